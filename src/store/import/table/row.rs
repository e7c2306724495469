//! One row of a table, whose cells are looked up by column.

use std::borrow::Cow;

use super::columns::{Column, plain_name};
use super::header::{Header, Layout};
use super::split::{Cells, End};
use crate::store::import::cells;
use crate::store::import::problems::{Broken, LineNumber};
use crate::store::import::solve_list::Rank;
use crate::timing::{ScrambleType, Solve};

/// Everything that a row holds except its date.
pub struct Read {
    pub session: Option<String>,
    /// `None` if the row does not name its puzzle.
    pub puzzle: Option<ScrambleType>,
    pub solve: Solve,
}

pub struct Row<'a> {
    pub line: LineNumber,
    pub header: &'a Header,
    cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// Returns `None` for a blank row, or a repeat of the header.
    pub fn new(
        Cells { line, mut cells, end }: Cells<'a>,
        header: &'a Header,
    ) -> Result<Option<Row<'a>>, Broken> {
        let columns = header.headings.len();
        if header.conventions.has_bare_comment
            && header.place_of(Column::Comment) == Some(columns - 1)
            && cells.len() > columns
        {
            let comment = cells.split_off(columns - 1).join(&header.delimiter.to_string());
            cells.push(comment.trim_end_matches(header.delimiter).to_owned().into());
        }
        let filled =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let is_header = || {
            let mut pairs = cells.iter().zip(&header.headings);
            pairs.all(|(cell, heading)| plain_name(&heading.written).eq(plain_name(cell)))
        };
        if end != End::Cut && (filled == 0 || filled == columns && is_header()) {
            return Ok(None);
        }
        // A spreadsheet may omit empty cells at the end of a row. A short row without a line end was cut off, though.
        let needed = match (end, header.layout) {
            (End::Cut, _) => return Err(Broken::Row { line }),
            (_, Layout::TwistyShort) => columns - 1,
            (End::File, _) => columns,
            (End::Line | End::Delimiter, _) => {
                header.place_of(Column::Scramble).map_or(1, |index| index + 1)
            }
        };
        if cells.len() < needed || filled > columns {
            return Err(Broken::Row { line });
        }
        Ok(Some(Row { line, header, cells }))
    }

    /// Returns the trimmed cell, or `""` if the row is shorter.
    pub fn at(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell.trim())
    }

    /// Returns `""` if the table has no such column.
    pub fn get(&self, column: Column) -> &str {
        self.header.place_of(column).map_or("", |index| self.at(index))
    }

    /// Iterates over the indices and cells of a column that may repeat.
    pub fn all(&self, column: Column) -> impl Iterator<Item = (usize, &str)> {
        self.header.places_of(column).map(|index| (index, self.at(index)))
    }

    pub fn has(&self, column: Column) -> bool {
        self.header.place_of(column).is_some()
    }

    pub fn number(&self) -> Option<Rank> {
        self.get(Column::Number).parse().ok()
    }

    pub fn unreadable(&self, index: usize) -> Broken {
        let heading = self.header.headings.get(index);
        let column = heading.map(|heading| heading.written.clone()).unwrap_or_default();
        Broken::Cell { line: self.line, column, found: self.at(index).into() }
    }

    pub fn parse<T>(
        &self,
        column: Column,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Broken> {
        parse(self.get(column))
            .ok_or_else(|| self.unreadable(self.header.place_of(column).unwrap_or_default()))
    }

    pub fn optional<T>(
        &self,
        column: Column,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Broken> {
        let is_filled = !cells::is_blank(self.get(column));
        is_filled.then(|| self.parse(column, parse)).transpose()
    }

    pub fn flag(&self, column: Column) -> Result<bool, Broken> {
        Ok(self.optional(column, cells::flag)?.unwrap_or(false))
    }
}
