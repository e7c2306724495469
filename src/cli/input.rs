//! Reads a command's input from an argument, a file or standard input.

use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;

use super::arguments::InputArguments;
use super::console::BadInputError;
use crate::cube::notation::MAX_BYTES;
use crate::settings::Language;
use crate::text::encoding::Utf8Reader;
use crate::text::{Text, t};

/// The file name that stands for standard input.
pub const STDIN: &str = "-";
/// Just enough bytes past the notation parser's limit for the parser to report that the text is too long.
const READ_LIMIT: u64 = MAX_BYTES as u64 + 8;
/// How many bytes of an overlong line are skipped to find its end, so that the lines after it can still be read.
const SKIP_LIMIT: u64 = 64 << 20;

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

/// Reads UTF-8, or UTF-16 with a BOM, either whole or line by line.
pub struct Reader {
    /// The file's name, for error messages.
    name: String,
    utf8: Utf8Reader,
    /// Lines that have been read but not yet returned. Lines that end in a lone CR are read together.
    pending: VecDeque<String>,
}

impl Reader {
    pub fn stdin() -> Reader {
        Reader::new(STDIN, io::stdin())
    }

    pub fn open(source: &InputArguments, text: &Text) -> Result<Reader, BadInputError> {
        Ok(match (&source.moves, &source.file) {
            (Some(moves), _) => Reader::new(STDIN, Cursor::new(moves.clone())),
            (None, Some(path)) => Reader::new(path.display(), open(path, text)?),
            (None, None) => Reader::stdin(),
        })
    }

    fn new(name: impl Display, bytes: impl Read + Send + 'static) -> Reader {
        let utf8 = Utf8Reader::new(bytes, Language::English);
        Reader { name: name.to_string(), utf8, pending: VecDeque::new() }
    }

    pub fn read_all(self, text: &Text) -> Result<String, BadInputError> {
        let mut bytes = Vec::new();
        let read = self.utf8.take(READ_LIMIT).read_to_end(&mut bytes);
        read.map_err(|error| read_error(&self.name, &error, text))?;
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
    }

    /// Returns the next line without its line ending. An overlong line is cut short, and an endless one is an error.
    pub fn read_line(&mut self, text: &Text) -> Result<Option<String>, BadInputError> {
        if self.pending.is_empty() {
            let mut bytes = Vec::new();
            let mut read = (&mut self.utf8).take(READ_LIMIT).read_until(b'\n', &mut bytes);
            if bytes.len() as u64 == READ_LIMIT && !bytes.ends_with(b"\n") {
                read = (&mut self.utf8).take(SKIP_LIMIT).skip_until(b'\n');
                if read.as_ref().is_ok_and(|skipped| *skipped as u64 == SKIP_LIMIT) {
                    return Err(BadInputError(t!(text, NotationTooLong)));
                }
            }
            read.map_err(|error| read_error(&self.name, &error, text))?;
            // Files that were joined with `cat` have a BOM at the start of a later line.
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}');
            self.pending.extend(line.split('\r').filter(|_| !bytes.is_empty()).map(String::from));
        }
        Ok(self.pending.pop_front())
    }
}
