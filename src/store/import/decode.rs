//! From a file's bytes to its text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::problems::Note;

pub fn text(bytes: Vec<u8>, legacy: &'static Encoding, notes: &mut Vec<Note>) -> String {
    let encoding = match (Encoding::for_bom(&bytes), bytes.as_slice()) {
        (Some((marked, _)), _) => marked,
        (None, [1..=u8::MAX, 0, ..]) => UTF_16LE,
        (None, [0, 1..=u8::MAX, ..]) => UTF_16BE,
        (None, _) if is_mostly_utf8(&bytes) => UTF_8,
        (None, _) => {
            notes.push(Note::LegacyEncoding(legacy.name()));
            legacy
        }
    };
    // Whole UTF-8 is not copied.
    let whole = if encoding == UTF_8 {
        String::from_utf8(bytes).map_err(|it| it.into_bytes())
    } else {
        Err(bytes)
    };
    let mut text = whole.unwrap_or_else(|bytes| decoded(&bytes, encoding, notes));
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // Old spreadsheets on the Mac end lines with a return alone.
    if !text.contains('\n') && text.contains('\r') { text.replace('\r', "\n") } else { text }
}

fn decoded(bytes: &[u8], encoding: &'static Encoding, notes: &mut Vec<Note>) -> String {
    let (text, had_errors) = encoding.decode_without_bom_handling(bytes);
    if had_errors && let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
        let count = text.matches(char::REPLACEMENT_CHARACTER).count();
        notes.push(Note::BadBytes { count, first: before.matches('\n').count() + 1 });
    }
    text.into_owned()
}

/// Text in another encoding seldom forms UTF-8's sequences by chance, so a few stray bytes do not outweigh them.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let mut continuations = 0;
    let mut strays = 0;
    for chunk in bytes.utf8_chunks() {
        continuations += chunk.valid().len() - chunk.valid().chars().count();
        strays += usize::from(!chunk.invalid().is_empty());
    }
    strays == 0 || continuations > strays
}
