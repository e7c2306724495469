//! The errors that reject an import, the warnings that do not, and the messages for both.

use itertools::Itertools;

use super::MAX_SESSIONS;
use crate::event::Event;
use crate::store::detect::DetectError;
use crate::text::{Text, group_digits, printable, t};

/// A line of the imported file, counted from 1.
pub type LineNumber = usize;

pub type Result<T, E = ImportError> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum ImportError {
    /// No reader recognises the file.
    UnknownFormat,
    Utf16WithoutBom,
    /// The JSON has a syntax error.
    InvalidJson {
        line: LineNumber,
        column: usize,
    },
    /// A solve in a JSON file cannot be read. `solve` counts from 1.
    InvalidSolve {
        session: String,
        solve: usize,
    },
    /// This session, or other top-level part of a JSON file, cannot be read.
    InvalidSession(String),
    /// A cell does not hold what its column should.
    InvalidCell {
        line: LineNumber,
        column: String,
        found: String,
    },
    /// A line is cut short or malformed.
    InvalidRow(LineNumber),
    /// A newer version of twistack wrote this line of a journal.
    NewerFormat(LineNumber),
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
    AmbiguousPenalty(LineNumber),
    /// The column has a +2, and nothing says whether the time includes it.
    AmbiguousPlusTwo {
        line: LineNumber,
        column: String,
    },
    /// This column is not recognised, but may hold penalties, puzzles or sessions.
    UnreadColumn(String),
    /// The time may be in either column, or in both together.
    TwoTimeColumns([String; 2]),
    /// This row names no puzzle, although rows above it do.
    BlankPuzzle(LineNumber),
    /// The file starts like a table, but has no column for the time.
    NoTimeColumn,
    /// The file does not name a session's puzzle, and the scrambles do not show it.
    UnknownPuzzle {
        session: String,
        cause: DetectError,
    },
    /// The file has more than `MAX_SESSIONS`.
    TooManySessions,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportWarning {
    LegacyEncoding(&'static str),
    InvalidBytes { count: usize, first: LineNumber },
    LoneSurrogates { count: usize },
    SkippedLine { line: LineNumber, found: String },
    IgnoredColumns(Vec<String>),
    RoundedDates,
    RoundedTimes,
    NoPenalties,
    EventUnused,
}

/// Stops a file full of rubbish from filling the memory with warnings.
pub(super) const MAX_SKIPPED_LINES: usize = 1000;

fn excerpt(found: &str) -> String {
    printable(&found.chars().take(40).collect::<String>())
}

impl ImportWarning {
    pub(super) fn skip_line(
        line: LineNumber,
        found: &str,
        warnings: &mut Vec<ImportWarning>,
    ) -> Result<()> {
        if warnings.len() >= MAX_SKIPPED_LINES {
            return Err(ImportError::InvalidRow(line));
        }
        warnings.push(ImportWarning::SkippedLine { line, found: excerpt(found.trim()) });
        Ok(())
    }

    pub fn message(&self, text: &Text) -> String {
        match self {
            ImportWarning::LegacyEncoding(name) => t!(text, ImportEncoding, name = *name),
            ImportWarning::InvalidBytes { count, first } => {
                t!(text, ImportBadBytes, count, line = first)
            }
            ImportWarning::LoneSurrogates { count } => t!(text, ImportLoneSurrogates, count),
            ImportWarning::SkippedLine { line, found } => t!(text, ImportSkippedLine, line, found),
            ImportWarning::IgnoredColumns(names) => {
                let names = names.iter().map(|name| excerpt(name)).join(", ");
                t!(text, ImportIgnoredColumns, names)
            }
            ImportWarning::RoundedDates => t!(text, ImportRoundedDates),
            ImportWarning::RoundedTimes => t!(text, ImportRoundedTimes),
            ImportWarning::EventUnused => t!(text, ImportEventUnused),
            ImportWarning::NoPenalties => t!(text, ImportNoPenalties),
        }
    }
}

impl ImportError {
    pub(super) fn invalid_cell(line: LineNumber, column: &str, found: &str) -> ImportError {
        ImportError::InvalidCell { line, column: column.into(), found: found.into() }
    }

    pub fn message(&self, text: &Text) -> String {
        match self {
            ImportError::UnknownFormat => t!(text, ImportUnknown),
            ImportError::Utf16WithoutBom => t!(text, ImportUtf16WithoutBom),
            ImportError::InvalidJson { line, column } => t!(text, ImportInvalidJson, line, column),
            ImportError::InvalidSolve { session, solve } => {
                t!(text, ImportInvalidSolve, session = excerpt(session), solve)
            }
            ImportError::InvalidSession(session) => {
                t!(text, ImportInvalidSession, session = excerpt(session))
            }
            ImportError::InvalidCell { line, column, found } => {
                let (column, found) = (excerpt(column), excerpt(found));
                t!(text, ImportInvalidCell, line, column, found)
            }
            ImportError::InvalidRow(line) => t!(text, ImportInvalidRow, line),
            ImportError::NewerFormat(line) => t!(text, ImportNewer, line),
            ImportError::AmbiguousDate { line, found } => {
                t!(text, ImportAmbiguousDate, line, found = excerpt(found))
            }
            ImportError::AmbiguousUnit { line, found } => {
                t!(text, ImportAmbiguousUnit, line, found = excerpt(found))
            }
            ImportError::AmbiguousPenalty(line) => t!(text, ImportAmbiguousPenalty, line),
            ImportError::AmbiguousPlusTwo { line, column } => {
                t!(text, ImportAmbiguousPlusTwo, line, column = excerpt(column))
            }
            ImportError::UnreadColumn(column) => {
                t!(text, ImportUnreadColumn, column = excerpt(column))
            }
            ImportError::TwoTimeColumns([first, second]) => {
                t!(text, ImportTwoTimes, first = excerpt(first), second = excerpt(second))
            }
            ImportError::BlankPuzzle(line) => t!(text, ImportBlankPuzzle, line),
            ImportError::NoTimeColumn => t!(text, ImportNoTimeColumn),
            ImportError::UnknownPuzzle { session, cause } => {
                unknown_puzzle_message(&excerpt(session), cause, text)
            }
            ImportError::TooManySessions => {
                t!(text, ImportTooManySessions, limit = group_digits(MAX_SESSIONS))
            }
        }
    }
}

fn unknown_puzzle_message(session: &str, cause: &DetectError, text: &Text) -> String {
    match cause {
        DetectError::NoScrambles => t!(text, ImportNoScrambles, session),
        DetectError::NoCommonPuzzle => t!(text, ImportNoCommonPuzzle, session),
        DetectError::Ambiguous(puzzles) => {
            let ids = puzzles.iter().map(|puzzle| Event::speed(*puzzle).scramble_type);
            let flags = ids.map(|row| format!("--event {}", row.id)).join(", ");
            t!(text, ImportAmbiguousPuzzle, session, flags)
        }
    }
}
