//! Reads a command's input from an argument, a file or standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use super::arguments::InputArguments;
use super::console::BadInputError;
use super::search_progress::LineNumber;
use crate::cube::notation::MAX_BYTES;
use crate::text::encoding::{Utf8Reader, looks_like_utf16};
use crate::text::{Text, t};

/// The file name that stands for standard input.
pub const STDIN: &str = "-";
/// A few bytes past the notation parser's limit, so that the text is still too long for it once a BOM is removed.
const READ_LIMIT: usize = MAX_BYTES + 8;
/// How many bytes of an overlong line are skipped to find its end, so that the lines after it can still be read.
const SKIP_LIMIT: usize = 64 << 20;

/// Opens a file, or standard input if the path is `-`.
pub fn open(path: &Path, text: &Text) -> Result<Box<dyn Read + Send>, BadInputError> {
    if path.as_os_str() == STDIN {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| read_error(path.display(), &error, text))?))
}

pub fn read_error(file: impl Display, error: &io::Error, text: &Text) -> BadInputError {
    BadInputError(t!(text, CannotRead, file = file.to_string(), reason = error.to_string()))
}

pub fn utf16_error(file: impl Display, text: &Text) -> BadInputError {
    BadInputError(t!(
        text,
        CannotRead,
        file = file.to_string(),
        reason = t!(text, ImportUtf16WithoutBom)
    ))
}

/// Removes what shells add to a line, or to the whole input.
fn clean(bytes: &[u8], file: &str, text: &Text) -> Result<String, BadInputError> {
    if bytes.split(|byte| *byte == b'\n').any(looks_like_utf16) {
        return Err(utf16_error(file, text));
    }
    let line = String::from_utf8_lossy(bytes);
    // Files that were joined have a BOM at the start of a later line, and cmd's `copy` ends them with Ctrl+Z.
    let line = line.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    // cmd's `echo "R U"` keeps the quotes. Spaces take their place, so that an error's column stays right.
    let quoted = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_quoted = quoted.is_some_and(|inside| !inside.contains('"'));
    Ok(if is_quoted { line.replace('"', " ") } else { line.into() })
}

/// Reads text in any encoding that [`Utf8Reader`] knows, either whole or line by line.
pub struct Reader {
    /// The file's name, for error messages.
    name: String,
    utf8: Utf8Reader,
    /// The last line ended in a CR, so an LF may follow that belongs to it.
    ended_in_cr: bool,
}

impl Reader {
    pub fn stdin(text: &Text) -> Reader {
        Reader::new(STDIN, io::stdin(), text)
    }

    pub fn open(source: &InputArguments, text: &Text) -> Result<Reader, BadInputError> {
        Ok(match (&source.moves, &source.file) {
            (Some(moves), _) => Reader::new("MOVES", Cursor::new(moves.clone()), text),
            (None, Some(path)) => Reader::new(path.display(), open(path, text)?, text),
            (None, None) => Reader::stdin(text),
        })
    }

    fn new(name: impl Display, bytes: impl Read + Send + 'static, text: &Text) -> Reader {
        let utf8 = Utf8Reader::new(bytes, text.language);
        Reader { name: name.to_string(), utf8, ended_in_cr: false }
    }

    pub fn read_all(self, text: &Text) -> Result<String, BadInputError> {
        let mut bytes = Vec::new();
        let read = self.utf8.take(READ_LIMIT as u64).read_to_end(&mut bytes);
        read.map_err(|error| read_error(&self.name, &error, text))?;
        clean(&bytes, &self.name, text)
    }

    /// Returns the next line, which ends in LF, CR or both. An overlong line is cut short, and an endless one is an error.
    pub fn read_line(&mut self, text: &Text) -> Result<Option<String>, BadInputError> {
        let (mut line, mut length) = (Vec::new(), 0);
        loop {
            let buffer =
                self.utf8.fill_buf().map_err(|error| read_error(&self.name, &error, text))?;
            if buffer.is_empty() && length == 0 {
                return Ok(None);
            }
            // A program on Windows that writes CRLF in text mode ends its lines in CR CR LF.
            if std::mem::take(&mut self.ended_in_cr)
                && let Some(ending) =
                    [&b"\n"[..], b"\r\n"].iter().find(|ending| buffer.starts_with(ending))
            {
                self.utf8.consume(ending.len());
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let part = end.unwrap_or(buffer.len());
            line.extend(&buffer[..part.min(READ_LIMIT - line.len())]);
            length += part;
            self.ended_in_cr = buffer.get(part) == Some(&b'\r');
            let is_complete = end.is_some() || buffer.is_empty();
            self.utf8.consume(part + usize::from(end.is_some()));
            if is_complete {
                return clean(&line, &self.name, text).map(Some);
            } else if length > SKIP_LIMIT {
                return Err(BadInputError(t!(text, NotationTooLong)));
            }
        }
    }
}

pub type InputLine = (LineNumber, Result<String, BadInputError>);

/// Returns the lines that are neither blank nor comments. A blank `MOVES` argument is a solved cube, however.
pub fn cube_lines(
    input: &InputArguments,
    text: Arc<Text>,
) -> Result<impl Iterator<Item = InputLine> + use<>, BadInputError> {
    let is_solved_cube = input.moves.as_ref().is_some_and(|moves| moves.trim().is_empty());
    let mut reader = Reader::open(input, &text)?;
    let is_skipped = |line: &str| {
        let is_block_comment = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
        line.is_empty() || line.starts_with("//") || line.starts_with('#') || is_block_comment
    };
    let lines = (1..).zip(std::iter::from_fn(move || reader.read_line(&text).transpose()));
    let lines = lines.filter(move |(_, line)| !line.as_ref().is_ok_and(|s| is_skipped(s.trim())));
    Ok(is_solved_cube.then(|| (1, Ok(String::new()))).into_iter().chain(lines))
}
