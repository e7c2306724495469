//! Reads text from an argument, a file or standard input, in UTF-8 or, after a BOM, UTF-16.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::arguments::Source;
use super::console::BadInput;
use crate::cube::notation::MAX_BYTES;
use crate::text::{Text, t};

/// Enough past the limit for the parser to see that the text is too long, and no more.
const READ_LIMIT: u64 = MAX_BYTES as u64 + 8;
/// How far the end of an overlong line is looked for, so that the lines after it can still be read.
const MOST_SKIPPED: u64 = 64 << 20;

pub struct Reader {
    name: String,
    bytes: Box<dyn BufRead + Send>,
    is_sniffed: bool,
    /// Lines that ended in a lone CR, and so were read together.
    waiting: VecDeque<String>,
}

impl Reader {
    pub fn stdin() -> Reader {
        Reader::new("-".into(), io::stdin())
    }

    pub fn open(source: &Source, text: &Text) -> Result<Reader, BadInput> {
        match (&source.moves, &source.file) {
            (Some(moves), _) => Ok(Reader::new("-".into(), Cursor::new(moves.clone()))),
            (None, Some(path)) if path.as_os_str() != "-" => {
                let name = path.display().to_string();
                let file = File::open(path).map_err(|error| unreadable(&name, &error, text))?;
                Ok(Reader::new(name, file))
            }
            _ => Ok(Reader::stdin()),
        }
    }

    fn new(name: String, bytes: impl Read + Send + 'static) -> Reader {
        Reader {
            name,
            bytes: Box::new(BufReader::new(bytes)),
            is_sniffed: false,
            waiting: VecDeque::new(),
        }
    }

    /// Only UTF-16 goes through the decoder, which waits for three bytes and would stall on a typed `0`.
    fn bytes(&mut self) -> io::Result<io::Take<&mut (dyn BufRead + Send)>> {
        if !std::mem::replace(&mut self.is_sniffed, true)
            && matches!(self.bytes.fill_buf()?, [0xFE | 0xFF, ..])
        {
            let raw = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
            self.bytes = Box::new(BufReader::new(DecodeReaderBytes::new(raw)));
        }
        Ok(Read::take(self.bytes.as_mut(), READ_LIMIT))
    }

    pub fn all(mut self, text: &Text) -> Result<String, BadInput> {
        let mut bytes = Vec::new();
        let read = self.bytes().and_then(|mut source| source.read_to_end(&mut bytes));
        read.map_err(|error| unreadable(&self.name, &error, text))?;
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
    }

    /// The next line without its end. Of an overlong line only the start is kept, and one without end is refused.
    pub fn line(&mut self, text: &Text) -> Result<Option<String>, BadInput> {
        if self.waiting.is_empty() {
            let mut bytes = Vec::new();
            let mut read = self.bytes().and_then(|mut source| source.read_until(b'\n', &mut bytes));
            if bytes.len() as u64 == READ_LIMIT && !bytes.ends_with(b"\n") {
                read = Read::take(self.bytes.as_mut(), MOST_SKIPPED).skip_until(b'\n');
                if read.as_ref().is_ok_and(|skipped| *skipped as u64 == MOST_SKIPPED) {
                    return Err(BadInput(t!(text, NotationTooLong)));
                }
            }
            read.map_err(|error| unreadable(&self.name, &error, text))?;
            let read = String::from_utf8_lossy(&bytes);
            let lines =
                read.trim_end_matches(['\r', '\n']).trim_start_matches('\u{feff}').split('\r');
            self.waiting.extend(lines.filter(|_| !bytes.is_empty()).map(String::from));
        }
        Ok(self.waiting.pop_front())
    }
}

fn unreadable(name: &str, error: &io::Error, text: &Text) -> BadInput {
    BadInput(t!(text, CannotRead, file = name, reason = error.to_string()))
}
