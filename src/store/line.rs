//! Reads and writes one line of the journal, which is one JSON object.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::migration::Migration;
use crate::timing::{Author, JournalEntry, Record, Version};

/// The version of the format that is written.
const FORMAT_VERSION: u32 = 3;

/// Every line carries the format version `v`, so that no single damaged line can hide it.
#[derive(Serialize, Deserialize)]
struct Line<R> {
    v: u32,
    #[serde(flatten)]
    record: R,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<Version>,
    #[serde(default, skip_serializing_if = "Not::not")]
    imported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    NewerFormat,
    Damaged,
}

/// Reads the lines of one file in order, and migrates those in older formats.
#[derive(Default)]
pub struct LineReader {
    migration: Migration,
}

impl LineReader {
    pub fn read(
        &mut self,
        line: &[u8],
        on_entry: &mut impl FnMut(JournalEntry),
    ) -> Result<(), LineError> {
        #[derive(Deserialize)]
        struct Format {
            v: u64,
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        match serde_json::from_slice::<Line<Record>>(line) {
            Ok(Line { v: format @ 1..=FORMAT_VERSION, record, at, imported }) => {
                let author = if imported { Author::OtherTimer } else { Author::User };
                let entry = JournalEntry { record, version: at, author };
                match format {
                    FORMAT_VERSION => on_entry(entry),
                    _older => self.migration.push(entry, on_entry),
                }
                Ok(())
            }
            _ if line.trim_ascii().is_empty() => Ok(()),
            _ if serde_json::from_slice(line)
                .is_ok_and(|Format { v }| v > FORMAT_VERSION.into()) =>
            {
                Err(LineError::NewerFormat)
            }
            Ok(_) | Err(_) => Err(LineError::Damaged),
        }
    }

    /// Must be called whenever the end of the file is reached, since a migration may hold entries back until then.
    pub fn finish(&mut self, on_entry: &mut impl FnMut(JournalEntry)) {
        self.migration.finish(on_entry);
    }
}

pub fn write_line(entry: &JournalEntry, out: &mut Vec<u8>) {
    let imported = entry.author == Author::OtherTimer;
    let line = Line { v: FORMAT_VERSION, record: &entry.record, at: entry.version, imported };
    serde_json::to_writer(&mut *out, &line).expect("a record is plain data");
    out.push(b'\n');
}

pub fn to_lines(entries: &[JournalEntry]) -> String {
    let mut lines = Vec::new();
    entries.iter().for_each(|entry| write_line(entry, &mut lines));
    String::from_utf8_lossy(&lines).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_key_and_value_keeps_its_spelling() {
        let journal = include_str!("../../tests/cases/every-record.jsonl");
        let mut entries = Vec::new();
        for line in journal.lines() {
            let read =
                LineReader::default().read(line.as_bytes(), &mut |entry| entries.push(entry));
            assert_eq!(read, Ok(()), "{line}");
        }
        assert_eq!(to_lines(&entries), journal);
    }
}
