//! Splits text into rows of cells.
//!
//! This does not use the csv crate, which silently swallows the rows that follow an unmatched quotation mark.

use std::borrow::Cow;

use itertools::Itertools;

use super::columns::Column;
use super::header::{Header, Layout, Quoting};
use crate::store::import::cells;
use crate::store::import::problems::LineNumber;

/// What follows a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Delimiter,
    Line,
    File,
    /// The cell is not properly closed, as when the file stops inside its quotes.
    Cut,
}

pub struct Cells<'a> {
    pub line: LineNumber,
    pub cells: Vec<Cow<'a, str>>,
    pub end: End,
}

#[derive(Clone)]
pub struct Splitter<'a> {
    rest: &'a str,
    line: LineNumber,
    delimiter: char,
    quoting: Quoting,
    layout: Layout,
    comment: Option<usize>,
    scramble: Option<usize>,
    columns: usize,
    /// If rows end in `\r\n`, a lone `\n` is a line break inside a cell.
    row_end: &'static str,
}

/// Splits off a quoted cell, which may have spaces around it. Returns `None` unless it is quoted and properly closed.
fn quoted(text: &str, delimiter: char) -> Option<(&str, &str)> {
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

fn bare(text: &str, delimiter: char) -> (&str, &str) {
    let (cell, _) = text.split_at(text.find([delimiter, '\n']).unwrap_or(text.len()));
    text.split_at(cell.trim_end_matches('\r').len())
}

fn after_line_end(text: &str) -> Option<&str> {
    text.trim_start_matches([' ', '\r']).strip_prefix('\n')
}

/// Restores each line to what it was before a spreadsheet split it at `delimiter` and quoted the pieces.
pub fn unwrapped(text: &str, delimiter: char) -> String {
    let mut lines = String::with_capacity(text.len());
    for line in text.lines() {
        let mut rest = line.trim_end_matches(delimiter);
        while !rest.is_empty() {
            if let Some((cell, after)) = quoted(rest, delimiter) {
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

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, header: &Header) -> Splitter<'a> {
        let (above, rest) = text.split_at(header.body);
        Splitter {
            rest,
            line: header.first_line,
            delimiter: header.delimiter,
            quoting: header.quoting,
            layout: header.layout,
            comment: header.place_of(Column::Comment),
            scramble: header.place_of(Column::Scramble),
            columns: header.headings.len(),
            row_end: if above.ends_with("\r\n") { "\r\n" } else { "\n" },
        }
    }

    /// Whether `text` starts with cells that only the start of a row can have in this layout.
    fn starts_row(&self, text: &str) -> bool {
        let line = text.lines().next().unwrap_or_default();
        let cell =
            |index| line.split(self.delimiter).nth(index).unwrap_or_default().trim_matches('"');
        match self.layout {
            Layout::CsTimer => cells::is_digits(cell(0)) && cells::result(cell(1), &[]).is_some(),
            Layout::CubeTime => line.contains(self.delimiter) && cells::duration(cell(0)).is_some(),
            Layout::Twisty => {
                [2, 3].map(cell).iter().all(|number| cells::whole_number(number).is_some())
            }
            Layout::TwistyShort | Layout::Other => false,
        }
    }

    fn cell(&self, column: usize) -> Option<(Cow<'a, str>, &'a str)> {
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
        let is_comment = Some(column) == self.comment;
        let are_literal_quotes = |cell: &str| {
            self.quoting == Quoting::CsTimer && is_comment && !cell.contains([';', '\n', '\r', '"'])
        };
        let holds_rows =
            |cell: &str| cell.split(self.row_end).skip(1).any(|line| self.starts_row(line));
        match quoted(self.rest, self.delimiter) {
            Some((cell, rest)) if !are_literal_quotes(cell) && !holds_rows(cell) => {
                Some((cell.replace("\"\"", "\"").into(), rest))
            }
            _ if self.rest.starts_with('"') && !is_comment => None,
            _ if Some(column) == self.scramble => Some(self.bare_scramble(column)),
            _ => {
                let (cell, rest) = bare(self.rest, self.delimiter);
                Some((cell.into(), rest))
            }
        }
    }

    /// CubeTime and older csTimer versions do not quote a scramble, even if it contains line breaks or commas.
    fn bare_scramble(&self, column: usize) -> (Cow<'a, str>, &'a str) {
        let (_, mut rest) = bare(self.rest, self.delimiter);
        let never_quotes = self.quoting == Quoting::CsTimer || self.layout == Layout::CubeTime;
        let may_continue = never_quotes && column + 1 < self.columns;
        loop {
            let next_cell =
                rest.strip_prefix(self.delimiter).filter(|_| self.layout == Layout::CubeTime);
            // A comma inside brackets belongs to a Square-1 scramble.
            let so_far = &self.rest[..self.rest.len() - rest.len()];
            let is_in_brackets =
                || so_far.rsplit([',', ')']).next().is_some_and(|last| last.contains('('));
            let next_line =
                after_line_end(rest).filter(|next| !next.is_empty() && !self.starts_row(next));
            let more = next_cell.filter(|_| is_in_brackets()).or(next_line);
            let Some(more) = more.filter(|_| may_continue) else { break };
            (_, rest) = bare(more, self.delimiter);
        }
        (self.rest[..self.rest.len() - rest.len()].into(), rest)
    }

    /// Twisty Timer does not escape quotes. The comment comes last, and reaches to the next row whatever it contains.
    fn twisty_cell(&self, column: usize) -> Option<(&'a str, &'a str)> {
        let Some(inside) = self.rest.strip_prefix('"') else { return Some(bare(self.rest, ';')) };
        let is_row_end = |after: &str| {
            let Some(below) = after_line_end(after) else { return after.trim_start().is_empty() };
            // A spreadsheet's blank rows hold delimiters and quotes.
            let next = below.trim_start_matches(['\r', '\n', ' ', ';', '"']);
            next.is_empty() || self.starts_row(next)
        };
        let is_last = column + 1 >= self.columns;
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

impl<'a> Iterator for Splitter<'a> {
    type Item = Cells<'a>;

    fn next(&mut self) -> Option<Cells<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let before = self.rest;
        let mut row =
            Cells { line: self.line, cells: Vec::with_capacity(self.columns), end: End::Delimiter };
        while row.end == End::Delimiter {
            let Some((cell, rest)) = self.cell(row.cells.len()) else {
                self.rest = "";
                return Some(Cells { end: End::Cut, ..row });
            };
            let cell = if cell.contains('\r') { cell.replace("\r\n", "\n").into() } else { cell };
            row.cells.push(cell);
            (row.end, self.rest) = match (rest.strip_prefix(self.delimiter), after_line_end(rest)) {
                (Some(rest), _) => (End::Delimiter, rest),
                (None, Some(rest)) => (End::Line, rest),
                (None, None) if rest.trim().is_empty() => (End::File, ""),
                (None, None) => (End::Cut, ""),
            };
        }
        self.line += before[..before.len() - self.rest.len()].matches('\n').count();
        Some(row)
    }
}
