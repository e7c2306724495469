//! Turns the bytes of an imported file into text, and notes what the user should know about the decoding.

use encoding_rs::UTF_8;

use super::error::{ImportError, ImportWarning, Result};
use crate::settings::Language;
use crate::text::encoding::{detect, looks_like_utf16};

pub fn text(
    bytes: Vec<u8>,
    language: Language,
    warnings: &mut Vec<ImportWarning>,
) -> Result<String> {
    // A file may have 256 MiB, so valid UTF-8 is not copied.
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let (text, encoding, had_errors) =
            detect(error.as_bytes(), language).decode(error.as_bytes());
        if encoding.output_encoding() != UTF_8 {
            warnings.push(ImportWarning::LegacyEncoding(encoding.name()));
        }
        if had_errors && let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
            let count = text.matches(char::REPLACEMENT_CHARACTER).count();
            let first = before.matches('\n').count() + 1;
            warnings.push(ImportWarning::InvalidBytes { count, first });
        }
        text.into_owned()
    });
    // A crash can leave NULs at the end of a file, and DOS tools end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if looks_like_utf16(text.as_bytes()) {
        return Err(ImportError::Utf16WithoutBom);
    }
    // Old spreadsheets on the Mac end lines with a carriage return alone.
    Ok(if !text.contains('\n') && text.contains('\r') { text.replace('\r', "\n") } else { text })
}
