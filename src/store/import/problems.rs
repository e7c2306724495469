//! The errors that reject an import, the warnings that do not, and the messages for both.

use itertools::Itertools;

use super::MAX_SESSIONS;
use crate::event::Event;
use crate::store::detect::Undetected;
use crate::text::{Text, grouped, printable, t};

/// A line of the imported file, counted from 1.
pub type LineNumber = usize;

#[derive(Debug)]
pub enum Broken {
    /// No reader recognises the file.
    UnknownFormat,
    Utf16WithoutBom,
    /// The JSON has a syntax error.
    Json {
        line: LineNumber,
        column: usize,
    },
    /// A solve in a JSON file cannot be read. `solve` counts from 1.
    Entry {
        session: String,
        solve: usize,
    },
    /// This session, or other top-level part of a JSON file, cannot be read.
    Session(String),
    /// A cell does not hold what its column should.
    Cell {
        line: LineNumber,
        column: String,
        found: String,
    },
    /// A line is cut short or malformed.
    Row {
        line: LineNumber,
    },
    /// A newer version of twistack wrote this line of a journal.
    Newer {
        line: LineNumber,
    },
    /// A date such as `01/02/2024` may have the day or the month first.
    AmbiguousDate {
        line: LineNumber,
        found: String,
    },
    /// A time such as `950` has no clear unit.
    AmbiguousUnit {
        line: LineNumber,
        found: String,
    },
    /// A penalty stands apart from its time, as in `12.30 +2`.
    AmbiguousPenalty {
        line: LineNumber,
    },
    /// The column has a +2, and nothing says whether the time includes it.
    AmbiguousPlusTwo {
        line: LineNumber,
        column: String,
    },
    /// This column is not recognised, but may hold penalties, puzzles or sessions.
    UnreadColumn(String),
    /// The time may be in either column, or in both together.
    TwoTimes([String; 2]),
    /// This row names no puzzle, although rows above it do.
    BlankPuzzle {
        line: LineNumber,
    },
    /// The file starts like a table, but has no column for the time.
    NoTimeColumn,
    /// The file does not name a session's puzzle, and the scrambles do not show it.
    UnknownPuzzle {
        session: String,
        why: Undetected,
    },
    /// The file has more than `MAX_SESSIONS`.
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

/// Stops a file full of rubbish from filling the memory with warnings.
pub(super) const MOST_SKIPPED_LINES: usize = 1000;

fn excerpt(found: &str) -> String {
    printable(&found.chars().take(40).collect::<String>())
}

impl Note {
    pub(super) fn skip(
        line: LineNumber,
        found: &str,
        warnings: &mut Vec<Note>,
    ) -> Result<(), Broken> {
        if warnings.len() >= MOST_SKIPPED_LINES {
            return Err(Broken::Row { line });
        }
        warnings.push(Note::SkippedLine { line, found: excerpt(found.trim()) });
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
            Broken::UnknownPuzzle { session, why: cause } => {
                unknown_puzzle(&excerpt(session), cause, text)
            }
            Broken::TooManySessions => {
                t!(text, ImportTooManySessions, limit = grouped(MAX_SESSIONS))
            }
        }
    }
}

fn unknown_puzzle(session: &str, cause: &Undetected, text: &Text) -> String {
    match cause {
        Undetected::NoScrambles => t!(text, ImportNoScrambles, session = session),
        Undetected::NoOnePuzzle => t!(text, ImportNoOnePuzzle, session = session),
        Undetected::Ambiguous(puzzles) => {
            let ids = puzzles.iter().map(|puzzle| Event::speed(*puzzle).scramble_type);
            let flags = ids.map(|row| format!("--event {}", row.id)).join(", ");
            t!(text, ImportAmbiguousPuzzle, session = session, flags = flags)
        }
    }
}
