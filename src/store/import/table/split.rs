//! Splits text into rows of cells.
//!
//! This does not use the csv crate, which silently swallows the rows that follow an unmatched quotation mark.

use std::borrow::Cow;

use itertools::Itertools;

use super::columns::Column;
use super::header::{Header, Quoting, TableLayout};
use crate::store::import::cells;
use crate::store::import::error::LineNumber;

/// What follows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellEnd {
    Delimiter,
    Line,
    File,
    /// The cell is not properly closed, as when the file stops inside its quotes.
    Truncated,
}

pub struct RawRow<'a> {
    pub line: LineNumber,
    pub cells: Vec<Cow<'a, str>>,
    pub end: CellEnd,
}

#[derive(Clone)]
pub struct RowSplitter<'a> {
    rest: &'a str,
    line: LineNumber,
    delimiter: char,
    quoting: Quoting,
    layout: TableLayout,
    comment_column: Option<usize>,
    scramble_column: Option<usize>,
    column_count: usize,
    /// If rows end in `\r\n`, a lone `\n` is a line break inside a cell.
    row_end: &'static str,
}

/// Splits off a quoted cell, which may have spaces around it. Returns `None` unless it is quoted and properly closed.
fn split_quoted(text: &str, delimiter: char) -> Option<(&str, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += inside[end..].find('"')?;
        let after = &inside[end + 1..];
        if !after.starts_with('"') {
            let after = after.trim_start_matches(' ');
            let is_closed = after.is_empty() || after.starts_with([delimiter, '\r', '\n']);
            return is_closed.then_some((&inside[..end], after));
        }
        end += 2;
    }
}

fn split_unquoted(text: &str, delimiter: char) -> (&str, &str) {
    let (cell, _) = text.split_at(text.find([delimiter, '\n']).unwrap_or(text.len()));
    text.split_at(cell.trim_end_matches('\r').len())
}

fn after_line_end(text: &str) -> Option<&str> {
    text.trim_start_matches([' ', '\r']).strip_prefix('\n')
}

/// Restores each line to what it was before a spreadsheet split it at `delimiter` and quoted the pieces.
pub fn unwrap_rows(text: &str, delimiter: char) -> String {
    let mut lines = String::with_capacity(text.len());
    for line in text.lines() {
        let mut rest = line.trim_end_matches(delimiter);
        while !rest.is_empty() {
            if let Some((cell, after)) = split_quoted(rest, delimiter) {
                lines += &cell.replace("\"\"", "\"");
                rest = after;
            } else {
                let (cell, after) = rest.split_at(rest.find(delimiter).unwrap_or(rest.len()));
                lines += cell;
                rest = after;
            }
            if let Some(after) = rest.strip_prefix(delimiter) {
                lines.push(delimiter);
                rest = after;
            }
        }
        lines.push('\n');
    }
    lines
}

impl<'a> RowSplitter<'a> {
    pub fn new(text: &'a str, header: &Header) -> RowSplitter<'a> {
        let (above, rest) = text.split_at(header.body_offset);
        RowSplitter {
            rest,
            line: header.first_line,
            delimiter: header.delimiter,
            quoting: header.quoting,
            layout: header.layout,
            comment_column: header.index_of(Column::Comment),
            scramble_column: header.index_of(Column::Scramble),
            column_count: header.headings.len(),
            row_end: if above.ends_with("\r\n") { "\r\n" } else { "\n" },
        }
    }

    /// Whether `text` starts with cells that only the start of a row can have in this layout.
    fn starts_row(&self, text: &str) -> bool {
        let line = text.lines().next().unwrap_or_default();
        let cell =
            |index| line.split(self.delimiter).nth(index).unwrap_or_default().trim_matches('"');
        match self.layout {
            TableLayout::CsTimer => {
                cells::is_digits(cell(0)) && cells::parse_result(cell(1), &[]).is_some()
            }
            TableLayout::CubeTime => {
                line.contains(self.delimiter) && cells::parse_duration(cell(0)).is_some()
            }
            TableLayout::Twisty => {
                [2, 3].map(cell).iter().all(|number| cells::parse_integer(number).is_some())
            }
            TableLayout::TwistyShort | TableLayout::Other => false,
        }
    }

    fn next_cell(&self, column: usize) -> Option<(Cow<'a, str>, &'a str)> {
        match self.quoting {
            Quoting::Standard | Quoting::CsTimer => self.standard_cell(column),
            Quoting::Twisty => self.twisty_cell(column).map(|(cell, rest)| (cell.into(), rest)),
            Quoting::CubicTimer => self.twisty_cell(column).map(|(cell, rest)| {
                let unescape = |piece: &str| piece.replace("\"\"", "\"").replace("\\\"", "\"");
                (cell.split(r"\\").map(unescape).join(r"\").into(), rest)
            }),
        }
    }

    fn standard_cell(&self, column: usize) -> Option<(Cow<'a, str>, &'a str)> {
        let is_comment = Some(column) == self.comment_column;
        let are_literal_quotes = |cell: &str| {
            self.quoting == Quoting::CsTimer && is_comment && !cell.contains([';', '\n', '\r', '"'])
        };
        let holds_rows =
            |cell: &str| cell.split(self.row_end).skip(1).any(|line| self.starts_row(line));
        match split_quoted(self.rest, self.delimiter) {
            Some((cell, rest)) if !are_literal_quotes(cell) && !holds_rows(cell) => {
                Some((cell.replace("\"\"", "\"").into(), rest))
            }
            _ if self.rest.starts_with('"') && !is_comment => None,
            _ if Some(column) == self.scramble_column => Some(self.unquoted_scramble(column)),
            _ => {
                let (cell, rest) = split_unquoted(self.rest, self.delimiter);
                Some((cell.into(), rest))
            }
        }
    }

    /// CubeTime and older csTimer versions do not quote a scramble, even if it contains line breaks or commas.
    fn unquoted_scramble(&self, column: usize) -> (Cow<'a, str>, &'a str) {
        let (_, mut rest) = split_unquoted(self.rest, self.delimiter);
        let never_quotes = self.quoting == Quoting::CsTimer || self.layout == TableLayout::CubeTime;
        let may_continue = never_quotes && column + 1 < self.column_count;
        loop {
            let next_cell =
                rest.strip_prefix(self.delimiter).filter(|_| self.layout == TableLayout::CubeTime);
            // A comma inside brackets belongs to a Square-1 scramble.
            let so_far = &self.rest[..self.rest.len() - rest.len()];
            let is_in_brackets =
                || so_far.rsplit([',', ')']).next().is_some_and(|last| last.contains('('));
            let next_line =
                after_line_end(rest).filter(|next| !next.is_empty() && !self.starts_row(next));
            let more = next_cell.filter(|_| is_in_brackets()).or(next_line);
            let Some(more) = more.filter(|_| may_continue) else { break };
            (_, rest) = split_unquoted(more, self.delimiter);
        }
        (self.rest[..self.rest.len() - rest.len()].into(), rest)
    }

    /// Twisty Timer does not escape quotes. The comment comes last, and reaches to the next row whatever it contains.
    fn twisty_cell(&self, column: usize) -> Option<(&'a str, &'a str)> {
        let Some(inside) = self.rest.strip_prefix('"') else {
            return Some(split_unquoted(self.rest, ';'));
        };
        let is_row_end = |after: &str| {
            let Some(below) = after_line_end(after) else { return after.trim_start().is_empty() };
            // A spreadsheet's blank rows hold delimiters and quotes.
            let next = below.trim_start_matches(['\r', '\n', ' ', ';', '"']);
            next.is_empty() || self.starts_row(next)
        };
        let is_last = column + 1 >= self.column_count;
        for (at, found) in inside.match_indices(['"', '\n']) {
            let after = &inside[at + 1..];
            if found == "\n" && self.starts_row(after) {
                break;
            }
            if found == "\"" && (!is_last && after.starts_with(';') || is_row_end(after)) {
                // A later line that contains `";"` but does not start like a row is a damaged row, not part of this
                // cell.
                let mut later_lines = inside[..at].lines().skip(1);
                return (!later_lines.any(|line| line.contains("\";\"")))
                    .then_some((&inside[..at], after));
            }
        }
        None
    }
}

impl<'a> Iterator for RowSplitter<'a> {
    type Item = RawRow<'a>;

    fn next(&mut self) -> Option<RawRow<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let before = self.rest;
        let mut row = RawRow {
            line: self.line,
            cells: Vec::with_capacity(self.column_count),
            end: CellEnd::Delimiter,
        };
        while row.end == CellEnd::Delimiter {
            let Some((cell, rest)) = self.next_cell(row.cells.len()) else {
                self.rest = "";
                return Some(RawRow { end: CellEnd::Truncated, ..row });
            };
            let cell = if cell.contains('\r') { cell.replace("\r\n", "\n").into() } else { cell };
            row.cells.push(cell);
            (row.end, self.rest) = match (rest.strip_prefix(self.delimiter), after_line_end(rest)) {
                (Some(rest), _) => (CellEnd::Delimiter, rest),
                (None, Some(rest)) => (CellEnd::Line, rest),
                (None, None) if rest.trim().is_empty() => (CellEnd::File, ""),
                (None, None) => (CellEnd::Truncated, ""),
            };
        }
        self.line += before[..before.len() - self.rest.len()].matches('\n').count();
        Some(row)
    }
}
