//! One row, with its cells known by their columns.

use std::borrow::Cow;

use super::layout::{Header, Layout, plain_name};
use super::split::{Cells, End};
use crate::store::import::cells;
use crate::store::import::problems::{Broken, LineNumber};
use crate::store::import::solve_list::Rank;
use crate::timing::{ScrambleType, Solve};

/// What a row holds, but for its date.
pub struct Read {
    pub session: Option<String>,
    pub puzzle: ScrambleType,
    pub solve: Solve,
}

pub struct Row<'a> {
    pub line: LineNumber,
    header: &'a Header,
    cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// `None` for a blank row, or the header again.
    pub fn new(
        Cells { line, cells, end }: Cells<'a>,
        header: &'a Header,
    ) -> Result<Option<Row<'a>>, Broken> {
        let filled =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let is_header = || {
            cells.iter().zip(&header.columns).all(|(cell, name)| name.chars().eq(plain_name(cell)))
        };
        if end != End::Cut && (filled == 0 || filled == header.columns.len() && is_header()) {
            return Ok(None);
        }
        // A spreadsheet leaves out empty cells at a row's end, but then it ends the line.
        let needed = match (end, header.layout) {
            (End::Cut, _) => return Err(Broken::Row { line }),
            (_, Layout::TwistyShort) => header.columns.len() - 1,
            (End::File, _) => header.columns.len(),
            (End::Line | End::Delimiter, _) => {
                header.place_of("Scramble").map_or(1, |place| place + 1)
            }
        };
        if cells.len() < needed || filled > header.columns.len() {
            return Err(Broken::Row { line });
        }
        Ok(Some(Row { line, header, cells }))
    }

    /// Empty if the file has no such column.
    pub fn get(&self, column: &str) -> &str {
        self.header.place_of(column).and_then(|place| self.cells.get(place)).map_or("", |cell| cell)
    }

    pub fn has(&self, column: &str) -> bool {
        self.header.place_of(column).is_some()
    }

    pub fn number(&self) -> Option<Rank> {
        self.get("No.").trim().parse().ok()
    }

    pub fn parse<T>(
        &self,
        column: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Broken> {
        let cell = self.get(column);
        parse(cell).ok_or_else(|| Broken::Cell {
            line: self.line,
            column: column.into(),
            found: cell.into(),
        })
    }

    pub fn optional<T>(
        &self,
        column: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Broken> {
        if cells::is_blank(self.get(column)) {
            Ok(None)
        } else {
            self.parse(column, parse).map(Some)
        }
    }

    pub fn flag(&self, column: &str) -> Result<bool, Broken> {
        Ok(self.optional(column, cells::flag)?.unwrap_or(false))
    }
}
