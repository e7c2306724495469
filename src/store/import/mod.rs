//! Reads other timers' files, known by their content, and merges them into ours.

mod cells;
mod cstimer;
mod table;

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use jiff::tz::TimeZone;

use super::export::PRACTICE;
use super::journal::{self, Parsed};
use crate::text::{Text, printable, t};
use crate::timing::{Book, Id, Millis, Practice, Record, ScrambleType, Solve, UnixTime};

pub const MAX_BYTES: u64 = 256 << 20;
/// A year; anything longer is a misread column.
const LONGEST_TIME: Millis = 366 * 86_400_000;
/// A scramble this long is never drawn twice, so with the time it names one solve.
const UNIQUE_SCRAMBLE: usize = 40;

pub struct Imported {
    pub name: String,
    pub puzzle: ScrambleType,
    pub solves: Vec<Solve>,
}

/// What is needed to read a file besides its bytes.
pub struct Context<'a> {
    /// For a file that names no session.
    pub name: &'a str,
    pub zone: &'a TimeZone,
    /// For text that is not Unicode.
    pub legacy_encoding: &'static Encoding,
}

#[derive(Debug)]
pub enum Broken {
    UnknownFormat,
    Json { line: usize, column: usize },
    Entry { session: String, solve: usize },
    Session(String),
    Cell { line: usize, column: &'static str, found: String },
    Row { line: usize },
    AmbiguousDate { line: usize, found: String },
}

impl Broken {
    pub fn in_words(&self, text: &Text) -> String {
        let excerpt = |found: &str| printable(&found.chars().take(40).collect::<String>());
        match self {
            Broken::UnknownFormat => t!(text, ImportUnknown),
            Broken::Json { line, column } => t!(text, ImportJson, line = line, column = column),
            Broken::Entry { session, solve } => {
                t!(text, ImportEntry, session = excerpt(session), solve = solve)
            }
            Broken::Session(session) => t!(text, ImportSession, session = excerpt(session)),
            Broken::Cell { line, column, found } => {
                t!(text, ImportCell, line = line, column = *column, found = excerpt(found))
            }
            Broken::Row { line } => t!(text, ImportRow, line = line),
            Broken::AmbiguousDate { line, found } => {
                t!(text, ImportDate, line = line, found = excerpt(found))
            }
        }
    }
}

/// The file's sessions, and for one of our own files all that it holds.
pub fn read(bytes: &[u8], context: &Context) -> Result<(Vec<Imported>, Book), Broken> {
    let encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => context.legacy_encoding,
    };
    // A BOM overrules the guess.
    let (text, ..) = encoding.decode(bytes);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    match text.trim_start() {
        start if start.starts_with("{\"v\":") => own_records(text),
        start if start.starts_with('{') => Ok((cstimer::read(text)?, Book::default())),
        _ => Ok((table::read(text, context)?, Book::default())),
    }
}

/// A journal from another machine, or the solves rescued from a full disk.
fn own_records(text: &str) -> Result<(Vec<Imported>, Book), Broken> {
    let mut book = Book::default();
    for (line, written) in (1..).zip(text.lines()) {
        match journal::parse(written.as_bytes()) {
            Parsed::Record(Record::Solve(solve))
                if solve.phases.iter().chain([&solve.ms]).any(|ms| *ms >= LONGEST_TIME) =>
            {
                return Err(Broken::Row { line });
            }
            Parsed::Record(record) => book.apply(record),
            Parsed::Blank => {}
            Parsed::Newer | Parsed::Damaged => return Err(Broken::Row { line }),
        }
    }
    let sessions = book.sessions.iter().map(|session| Imported {
        name: session.info.name.clone(),
        puzzle: session.info.puzzle.clone(),
        solves: session.solves().cloned().collect(),
    });
    Ok((sessions.collect(), book))
}

/// What stays the same of a solve through every format, through edits, and through a spreadsheet.
fn fingerprint(solve: &Solve) -> (Millis, u64, Option<UnixTime>) {
    let minute = solve
        .date
        .filter(|_| solve.scramble.len() < UNIQUE_SCRAMBLE)
        .map(|date| date.div_euclid(60));
    (solve.ms / 10, solve.scramble_hash(), minute)
}

/// The records that add what the book lacks. Solves are counted off one against one, so twins stay twins,
/// and deleted ones count as known, so they stay deleted.
pub fn merge(book: &Book, sessions: Vec<Imported>, mut new_id: impl FnMut() -> Id) -> Vec<Record> {
    let mut known: HashMap<_, usize> = HashMap::new();
    for (solve, _) in book.sessions.iter().flat_map(|session| &session.all) {
        *known.entry(fingerprint(solve)).or_default() += 1;
    }
    let mut records = Vec::new();
    let mut namesakes = HashMap::new();
    for Imported { name, puzzle, solves } in sessions {
        let practice = name.ends_with(PRACTICE).then_some(Practice::Imported);
        let name = match namesakes
            .entry((name.clone(), puzzle.clone()))
            .and_modify(|count| *count += 1)
            .or_insert(1)
        {
            1 => name.trim_end_matches(PRACTICE).into(),
            count => format!("{name} ({count})"),
        };
        let info = book.named(&name, puzzle);
        let first = records.len();
        let mut latest = UnixTime::MIN;
        for solve in solves {
            latest = latest.max(solve.date.unwrap_or(0));
            match known.get_mut(&fingerprint(&solve)) {
                Some(count @ 1..) => *count -= 1,
                _ => {
                    let order = (solve.date.unwrap_or(0) != latest).then_some(latest);
                    let practice = solve.practice.or(practice);
                    records.push(Record::Solve(Solve {
                        id: new_id(),
                        session: info.id,
                        order,
                        practice,
                        ..solve
                    }));
                }
            }
        }
        if records.len() > first && book.session(info.id).is_none() {
            records.insert(first, Record::Session(info));
        }
    }
    records
}
