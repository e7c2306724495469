//! Why a file is refused, and what a user should know of one that is not.

use itertools::Itertools;

use super::MAX_SESSIONS;
use crate::puzzle::Event;
use crate::store::detect::Undetected;
use crate::text::{Text, grouped, printable, t};

/// Counted from 1.
pub type LineNumber = usize;

#[derive(Debug)]
pub enum Broken {
    UnknownFormat,
    Utf16WithoutBom,
    Json {
        line: LineNumber,
        column: usize,
    },
    Entry {
        session: String,
        solve: usize,
    },
    Session(String),
    Cell {
        line: LineNumber,
        column: String,
        found: String,
    },
    Row {
        line: LineNumber,
    },
    Newer {
        line: LineNumber,
    },
    AmbiguousDate {
        line: LineNumber,
        found: String,
    },
    AmbiguousUnit {
        line: LineNumber,
        found: String,
    },
    AmbiguousPenalty {
        line: LineNumber,
    },
    /// The column has a +2, and nothing says whether the time includes it.
    AmbiguousPlusTwo {
        line: LineNumber,
        column: String,
    },
    /// It may hold a penalty, a puzzle or a session.
    UnreadColumn(String),
    /// The time may be in either column, or in both together.
    TwoTimes([String; 2]),
    /// Rows above it name their puzzles.
    BlankPuzzle {
        line: LineNumber,
    },
    /// It starts as a table does, but none of its columns is the time.
    NoTimeColumn,
    UnknownPuzzle {
        session: String,
        why: Undetected,
    },
    TooManySessions,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Note {
    LegacyEncoding(&'static str),
    BadBytes { count: usize, first: LineNumber },
    HalfCharacters { count: usize },
    SkippedLine { line: LineNumber, found: String },
    IgnoredColumns(Vec<String>),
    RoundedDates,
    RoundedTimes,
    NoPenalties,
    EventUnused,
}

/// Keeps a file full of rubbish from filling the memory with notes.
pub(super) const MOST_SKIPPED_LINES: usize = 1000;

fn excerpt(found: &str) -> String {
    printable(&found.chars().take(40).collect::<String>())
}

impl Note {
    pub(super) fn skip(line: LineNumber, found: &str, notes: &mut Vec<Note>) -> Result<(), Broken> {
        if notes.len() >= MOST_SKIPPED_LINES {
            return Err(Broken::Row { line });
        }
        notes.push(Note::SkippedLine { line, found: excerpt(found.trim()) });
        Ok(())
    }

    pub fn in_words(&self, text: &Text) -> String {
        match self {
            Note::LegacyEncoding(name) => t!(text, ImportEncoding, name = *name),
            Note::BadBytes { count, first } => {
                t!(text, ImportBadBytes, count = count, line = first)
            }
            Note::HalfCharacters { count } => t!(text, ImportHalfCharacters, count = count),
            Note::SkippedLine { line, found } => {
                t!(text, ImportSkippedLine, line = line, found = found)
            }
            Note::IgnoredColumns(names) => {
                let names: Vec<String> = names.iter().map(|name| excerpt(name)).collect();
                t!(text, ImportIgnoredColumns, names = names.join(", "))
            }
            Note::RoundedDates => t!(text, ImportRoundedDates),
            Note::RoundedTimes => t!(text, ImportRoundedTimes),
            Note::EventUnused => t!(text, ImportEventUnused),
            Note::NoPenalties => t!(text, ImportNoPenalties),
        }
    }
}

impl Broken {
    pub fn in_words(&self, text: &Text) -> String {
        match self {
            Broken::UnknownFormat => t!(text, ImportUnknown),
            Broken::Utf16WithoutBom => t!(text, ImportUtf16WithoutBom),
            Broken::Json { line, column } => t!(text, ImportJson, line = line, column = column),
            Broken::Entry { session, solve } => {
                t!(text, ImportEntry, session = excerpt(session), solve = solve)
            }
            Broken::Session(session) => t!(text, ImportSession, session = excerpt(session)),
            Broken::Cell { line, column, found } => {
                t!(text, ImportCell, line = line, column = excerpt(column), found = excerpt(found))
            }
            Broken::Row { line } => t!(text, ImportRow, line = line),
            Broken::Newer { line } => t!(text, ImportNewer, line = line),
            Broken::AmbiguousDate { line, found } => {
                t!(text, ImportDate, line = line, found = excerpt(found))
            }
            Broken::AmbiguousUnit { line, found } => {
                t!(text, ImportUnit, line = line, found = excerpt(found))
            }
            Broken::AmbiguousPenalty { line } => t!(text, ImportPenalty, line = line),
            Broken::AmbiguousPlusTwo { line, column } => {
                t!(text, ImportPlusTwo, line = line, column = excerpt(column))
            }
            Broken::UnreadColumn(column) => t!(text, ImportUnreadColumn, column = excerpt(column)),
            Broken::TwoTimes([first, second]) => {
                t!(text, ImportTwoTimes, first = excerpt(first), second = excerpt(second))
            }
            Broken::BlankPuzzle { line } => t!(text, ImportBlankPuzzle, line = line),
            Broken::NoTimeColumn => t!(text, ImportNoTimeColumn),
            Broken::UnknownPuzzle { session, why } => unknown_puzzle(&excerpt(session), why, text),
            Broken::TooManySessions => {
                t!(text, ImportTooManySessions, limit = grouped(MAX_SESSIONS))
            }
        }
    }
}

fn unknown_puzzle(session: &str, why: &Undetected, text: &Text) -> String {
    match why {
        Undetected::NoScrambles => t!(text, ImportNoScrambles, session = session),
        Undetected::NoOnePuzzle => t!(text, ImportNoOnePuzzle, session = session),
        Undetected::Ambiguous(puzzles) => {
            let ids = puzzles.iter().filter_map(|puzzle| Event::speed(*puzzle).official());
            let flags = ids.map(|row| format!("--event {}", row.id)).join(", ");
            t!(text, ImportAmbiguousPuzzle, session = session, flags = flags)
        }
    }
}
