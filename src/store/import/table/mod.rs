//! Reads CSV and similar tables, as timers write them and as spreadsheets save them again.
//!
//! `header` finds the header and the timer that wrote it, `split` cuts the rest into rows, and `inference` works out
//! the unclear columns. Then `twisty` or `general` turns each row into a solve.

mod columns;
mod conventions;
mod general;
mod header;
mod inference;
mod row;
mod split;
mod twisty;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use self::columns::Column;
pub use self::header::starts_with_headings;
use self::header::{Header, TableLayout};
use self::row::Row;
use self::split::RowSplitter;
use super::dates::DateFormat;
use super::error::{ImportError, ImportWarning, Result};
use super::file::{FileBuilder, ImportOptions, ImportedFile, NameSource};
use super::{cells, puzzles};
use crate::store::export::PRACTICE_SUFFIX;
use crate::store::spreadsheet::unescape;
use crate::timing::ScrambleTypeId;

pub struct Table<'a> {
    header: Header,
    body: RowSplitter<'a>,
}

impl<'a> Table<'a> {
    /// Returns `None` if the text is not a table. If a spreadsheet has wrapped the rows in cells, `text` is unwrapped.
    pub fn find(text: &'a mut String) -> Option<Table<'a>> {
        let mut header = Header::find(text)?;
        if let Some(delimiter) = header.wrapped_by {
            *text = split::unwrap_rows(text, delimiter);
            header = Header::find(text)?;
        }
        Some(Table { body: RowSplitter::new(text, &header), header })
    }

    fn rows(&self) -> impl Iterator<Item = Result<Row<'_>, ImportError>> {
        self.body.clone().filter_map(|cells| Row::new(cells, &self.header).transpose())
    }

    pub fn read(mut self, options: &ImportOptions) -> Result<ImportedFile> {
        let layout = self.header.layout;
        if layout != TableLayout::Twisty {
            let counts = inference::count_cells(&self.header, self.rows().flatten());
            inference::resolve_columns(&mut self.header, &counts)?;
        }
        let file_puzzle =
            puzzle_in_name(options.default_name).filter(|_| layout == TableLayout::TwistyShort);
        let dates = self.rows().flatten().map(|row| (row.line, row.get(Column::Date).to_owned()));
        let date_format = DateFormat::detect(dates, options.zone)?;
        let is_numbered = layout == TableLayout::CsTimer && self.has_distinct_numbers();

        let mut builder = FileBuilder::new(options);
        let mut warnings = self.header.warnings();
        let mut has_named_puzzle = false;
        for row in self.rows() {
            let row = row?;
            let parsed = match layout {
                TableLayout::Twisty => twisty::read(&row)?,
                _any_other => Some(general::read(&row)?),
            };
            let Some(row::ParsedRow { session, scramble_type, mut solve }) = parsed else {
                continue;
            };
            solve.date = if self.header.always_has_dates() && row.header.has(Column::Date) {
                Some(row.parse(Column::Date, |cell| date_format.parse(cell))?)
            } else {
                row.parse_optional(Column::Date, |cell| date_format.parse(cell))?
            };
            let losses = [
                (cells::is_rounded_date(row.get(Column::Date)), ImportWarning::RoundedDates),
                (cells::is_rounded_time(row.get(Column::Time)), ImportWarning::RoundedTimes),
            ];
            for (is_rounded, warning) in losses {
                if is_rounded && !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
            // csTimer's order need not be that of the dates, and a spreadsheet may have sorted the rows, so use `No.`.
            let sort_key = match layout {
                TableLayout::CsTimer => row.number().filter(|_| is_numbered),
                _any_other => solve.date,
            };
            // A sheet may name the puzzle only where it changes, so `--event` cannot stand in for an empty cell.
            let would_guess = solve.scramble.is_empty() || options.event.is_some();
            if has_named_puzzle && scramble_type.is_none() && would_guess {
                return Err(ImportError::BlankPuzzle(row.line));
            }
            has_named_puzzle |= scramble_type.is_some();
            let puzzle = scramble_type.or_else(|| file_puzzle.clone());
            let mut sink = match session {
                Some(name) => builder.session(&name, puzzle, NameSource::User),
                None => builder.unnamed_session(puzzle),
            };
            sink.push(solve, sort_key);
            builder.check_limit()?;
        }
        builder.finish(self.header.edit_info(), warnings)
    }

    /// Whether `No.` can order each session. Numbers repeat in concatenated exports, and in a session's practice
    /// solves.
    fn has_distinct_numbers(&self) -> bool {
        let hasher = RandomState::new();
        let row_key = |row: &Row| {
            let name = unescape(row.get(Column::Session));
            let session = name.trim_end_matches(PRACTICE_SUFFIX);
            hasher.hash_one((session, row.get(Column::Puzzle), row.number()))
        };
        let mut seen = HashSet::new();
        self.rows().flatten().all(|row| seen.insert(row_key(&row)))
    }
}

/// Twisty Timer names its short export `Solves_PUZZLE_CATEGORY_DATE`.
fn puzzle_in_name(name: &str) -> Option<ScrambleTypeId> {
    let (puzzle, _) = name.strip_prefix("Solves_")?.split_once('_')?;
    puzzles::parse_event(puzzle).map(ScrambleTypeId::from_event)
}
