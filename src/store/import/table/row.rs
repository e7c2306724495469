//! One row, with its cells known by their columns.

use std::borrow::Cow;

use super::columns::{Column, plain_name};
use super::header::{Header, Layout};
use super::split::{Cells, End};
use crate::store::import::cells;
use crate::store::import::problems::{Broken, LineNumber};
use crate::store::import::solve_list::Rank;
use crate::timing::{ScrambleType, Solve};

/// What a row holds, but for its date.
pub struct Read {
    pub session: Option<String>,
    /// `None` where the row does not say.
    pub puzzle: Option<ScrambleType>,
    pub solve: Solve,
}

pub struct Row<'a> {
    pub line: LineNumber,
    pub header: &'a Header,
    cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// `None` for a blank row, or the header again.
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
        // A spreadsheet leaves out empty cells at a row's end, but then it ends the line.
        let needed = match (end, header.layout) {
            (End::Cut, _) => return Err(Broken::Row { line }),
            (_, Layout::TwistyShort) => columns - 1,
            (End::File, _) => columns,
            (End::Line | End::Delimiter, _) => {
                header.place_of(Column::Scramble).map_or(1, |place| place + 1)
            }
        };
        if cells.len() < needed || filled > columns {
            return Err(Broken::Row { line });
        }
        Ok(Some(Row { line, header, cells }))
    }

    /// Without the spaces around it. Empty if the row stops before this place.
    pub fn at(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", |cell| cell.trim())
    }

    /// Empty if the file has no such column.
    pub fn get(&self, column: Column) -> &str {
        self.header.place_of(column).map_or("", |place| self.at(place))
    }

    /// Each cell of a column that may repeat, with its place.
    pub fn all(&self, column: Column) -> impl Iterator<Item = (usize, &str)> {
        self.header.places_of(column).map(|place| (place, self.at(place)))
    }

    pub fn has(&self, column: Column) -> bool {
        self.header.place_of(column).is_some()
    }

    pub fn number(&self) -> Option<Rank> {
        self.get(Column::Number).parse().ok()
    }

    pub fn unreadable(&self, place: usize) -> Broken {
        let column =
            self.header.headings.get(place).map(|it| it.written.clone()).unwrap_or_default();
        Broken::Cell { line: self.line, column, found: self.at(place).into() }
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
