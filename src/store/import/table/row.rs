//! One row of a table, whose cells are looked up by column.

use std::borrow::Cow;

use super::columns::{Column, normalise};
use super::header::{Header, TableLayout};
use super::split::{CellEnd, RawRow};
use crate::store::import::cells;
use crate::store::import::error::{ImportError, LineNumber, Result};
use crate::store::import::solve_list::SortKey;
use crate::timing::{ScrambleTypeId, Solve};

/// Everything that a row holds except its date.
pub struct ParsedRow {
    pub session: Option<String>,
    /// `None` if the row does not name its puzzle.
    pub scramble_type: Option<ScrambleTypeId>,
    pub solve: Solve,
}

pub struct Row<'a> {
    pub line: LineNumber,
    pub header: &'a Header,
    cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// Returns `None` for a blank row, or a repeat of the header.
    pub fn new(raw: RawRow<'a>, header: &'a Header) -> Result<Option<Row<'a>>> {
        let RawRow { line, mut cells, end } = raw;
        let columns = header.headings.len();
        if header.conventions.has_unquoted_comment
            && header.index_of(Column::Comment) == Some(columns - 1)
            && cells.len() > columns
        {
            let comment = cells.split_off(columns - 1).join(&header.delimiter.to_string());
            cells.push(comment.trim_end_matches(header.delimiter).to_owned().into());
        }
        let filled =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let is_header = || {
            let mut pairs = cells.iter().zip(&header.headings);
            pairs.all(|(cell, heading)| normalise(&heading.original).eq(normalise(cell)))
        };
        if end != CellEnd::Truncated && (filled == 0 || filled == columns && is_header()) {
            return Ok(None);
        }
        // A spreadsheet may omit empty cells at the end of a row. A short row without a line end was cut off, though.
        let needed = match (end, header.layout) {
            (CellEnd::Truncated, _) => return Err(ImportError::InvalidRow(line)),
            (_, TableLayout::TwistyShort) => columns - 1,
            (CellEnd::File, _) => columns,
            (CellEnd::Line | CellEnd::Delimiter, _) => {
                header.index_of(Column::Scramble).map_or(1, |index| index + 1)
            }
        };
        if cells.len() < needed || filled > columns {
            return Err(ImportError::InvalidRow(line));
        }
        Ok(Some(Row { line, header, cells }))
    }

    /// Returns the trimmed cell, or `""` if the row is shorter.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell.trim())
    }

    /// Returns `""` if the table has no such column.
    pub fn get(&self, column: Column) -> &str {
        self.header.index_of(column).map_or("", |index| self.cell(index))
    }

    /// Iterates over the indices and cells of a column that may repeat.
    pub fn get_all(&self, column: Column) -> impl Iterator<Item = (usize, &str)> {
        self.header.indices_of(column).map(|index| (index, self.cell(index)))
    }

    pub fn number(&self) -> Option<SortKey> {
        self.get(Column::Number).parse().ok()
    }

    pub fn cell_error(&self, index: usize) -> ImportError {
        let heading = self.header.headings.get(index);
        let column = heading.map_or("", |heading| &heading.original);
        ImportError::invalid_cell(self.line, column, self.cell(index))
    }

    pub fn parse<T>(&self, column: Column, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        parse(self.get(column))
            .ok_or_else(|| self.cell_error(self.header.index_of(column).unwrap_or_default()))
    }

    pub fn parse_optional<T>(
        &self,
        column: Column,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let is_filled = !cells::is_blank(self.get(column));
        is_filled.then(|| self.parse(column, parse)).transpose()
    }

    pub fn flag(&self, column: Column) -> Result<bool> {
        Ok(self.parse_optional(column, cells::parse_flag)?.unwrap_or(false))
    }
}
