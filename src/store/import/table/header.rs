//! Finds a table's header, and recognises from it which timer wrote the table and how it quotes cells.

use super::columns::{self, Column, Heading};
use super::conventions::{Conventions, PRISMA};
use crate::store::import::cells;
use crate::store::import::file::Edits;
use crate::store::import::problems::{LineNumber, Note};

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];
/// How far down the header may be, under titles and blank rows.
const HEADER_SEARCH: usize = 20;
/// A line with more cells is not a header.
const MOST_COLUMNS: usize = 1000;

/// The timers whose tables need special rules for quoting, order or missing columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    CsTimer,
    CubeTime,
    /// Twisty Timer's backup, and Cubic Timer's, which extends it.
    Twisty,
    /// Twisty Timer's export for other timers, which has no header.
    TwistyShort,
    Other,
}

/// How a table uses quotation marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    Standard,
    /// Only a cell with a semicolon or a line break is quoted. Any other quotation marks are part of the text.
    CsTimer,
    /// Every cell is quoted, and quotation marks inside a cell are not escaped.
    Twisty,
    /// Like `Twisty`, but quotation marks inside a cell are escaped with a backslash.
    CubicTimer,
}

pub struct Header {
    pub layout: Layout,
    pub quoting: Quoting,
    /// The delimiter of the rows. Twisty Timer's header line uses a different one.
    pub delimiter: char,
    /// The delimiter of a spreadsheet that did not split at the semicolons, and wrapped each row in its own cells.
    pub wrapped_by: Option<char>,
    pub headings: Vec<Heading>,
    pub conventions: Conventions,
    /// The byte at which the rows start.
    pub body: usize,
    pub first_line: LineNumber,
}

fn headings_of(line: &str) -> Vec<Heading> {
    let names = line.trim_end().trim_end_matches(DELIMITERS).split(DELIMITERS);
    if names.clone().nth(MOST_COLUMNS).is_some() { Vec::new() } else { columns::headings(names) }
}

/// Whether the first line names a known column, but none for the time.
pub fn starts_with_headings(text: &str) -> bool {
    let headings = headings_of(text.lines().next().unwrap_or_default());
    let columns: Vec<Column> = headings.iter().filter_map(|heading| heading.column).collect();
    headings.len() > 1 && !columns.is_empty() && !columns.contains(&Column::Time)
}

/// Returns `None` unless the headings include a time and the `needed` column, or any other known one if that is `None`.
fn layout_of(headings: &[Heading], needed: Option<Column>) -> Option<Layout> {
    let names: Vec<&str> = headings.iter().map(|heading| heading.plain.as_str()).collect();
    let has = |name: &str| names.contains(&name);
    let time = headings.iter().find(|heading| heading.column == Some(Column::Time))?;
    let mut columns = headings.iter().filter_map(|heading| heading.column);
    columns.find(|&other| other != Column::Time && needed.is_none_or(|needed| other == needed))?;
    Some(if time.written.to_lowercase().contains("(millis)") && has("puzzle") && has("category") {
        Layout::Twisty
    } else if has("no") && has("comment") && has("scramble") {
        Layout::CsTimer
    } else if names == ["time", "comment", "scramble", "date"] {
        Layout::CubeTime
    } else {
        Layout::Other
    })
}

fn first_delimiter(line: &str) -> Option<char> {
    line.split('"').step_by(2).flat_map(str::chars).find(|c| DELIMITERS.contains(c))
}

/// Recognises the two tables that have no header. Twisty Timer's short export has rows such as `"15.20";"R U
/// F";"2024-03-02T10:00:00.000+01:00"`, and Prisma Puzzle Timer has five tab-separated cells.
fn without_header(text: &str) -> Option<Header> {
    // Some spreadsheets name their delimiter in a first line.
    let first_line = text.split_inclusive('\n').next();
    let body = first_line.filter(|line| line.starts_with("sep=")).map_or(0, str::len);
    let first_row = text[body..].lines().find(|line| !line.trim().is_empty())?;
    let delimiter = first_delimiter(first_row)?;
    let first_cells: Vec<&str> =
        first_row.split(delimiter).take(6).map(|cell| cell.trim().trim_matches('"')).collect();
    let is_result = |cell: &str| cells::result(cell, &[]).is_some() || cell == "--";
    let is_date = |cell: &str| cell.trim().trim_matches('"').parse::<jiff::Timestamp>().is_ok();
    // The first date may be further down, because a Megaminx scramble takes seven lines.
    let has_date =
        || text.lines().take(HEADER_SEARCH).flat_map(|line| line.split(delimiter)).any(is_date);
    let (layout, conventions, names) = match first_cells[..] {
        [number, date, time, _, _] | [number, date, time, _, _, ""]
            if delimiter == '\t'
                && cells::is_digits(number)
                && date.contains(':')
                && is_result(time) =>
        {
            (Layout::Other, PRISMA, "No. Date Time Penalty Scramble")
        }
        [time, ..] if is_result(time) && has_date() => {
            (Layout::TwistyShort, Conventions::default(), "Time Scramble Date Penalty")
        }
        _ => return None,
    };
    Some(Header {
        layout,
        quoting: Quoting::Standard,
        delimiter,
        wrapped_by: None,
        headings: columns::headings(names.split(' ')),
        conventions,
        body,
        first_line: 1 + usize::from(body > 0),
    })
}

impl Header {
    /// A title above the header may contain a column's name, so a line that also names the scramble is preferred.
    pub fn find(text: &str) -> Option<Header> {
        Header::with(Some(Column::Scramble), text)
            .or_else(|| without_header(text))
            .or_else(|| Header::with(None, text))
    }

    fn with(needed: Option<Column>, text: &str) -> Option<Header> {
        let mut body = 0;
        for (number, line) in (1..).zip(text.split_inclusive('\n').take(HEADER_SEARCH)) {
            body += line.len();
            let headings = headings_of(line);
            let Some(layout) = layout_of(&headings, needed) else { continue };
            let rows = &text[body..];
            let first_row =
                rows.lines().find(|row| row.contains(char::is_alphanumeric)).unwrap_or_default();
            let own_delimiter = line.chars().find(|c| DELIMITERS.contains(c))?;
            let delimiter = match layout {
                Layout::Twisty => first_delimiter(first_row).unwrap_or(own_delimiter),
                _any_other => own_delimiter,
            };
            return Some(Header {
                layout,
                quoting: quoting(layout, line.trim(), delimiter),
                delimiter,
                wrapped_by: wrapper(layout, line.trim_end_matches(['\r', '\n']), rows, first_row),
                conventions: Conventions::of(&headings),
                headings,
                body,
                first_line: number + 1,
            });
        }
        None
    }

    pub fn places_of(&self, column: Column) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(move |index| self.headings[*index].column == Some(column))
    }

    pub fn place_of(&self, column: Column) -> Option<usize> {
        self.places_of(column).next()
    }

    /// Whether the table is not from any known timer.
    pub fn is_hand_made(&self) -> bool {
        self.layout == Layout::Other && !self.conventions.is_known
    }

    /// In such a table, a row without a date is not a solve but something like a total, and is an error.
    pub fn always_has_dates(&self) -> bool {
        matches!(self.layout, Layout::CubeTime | Layout::TwistyShort) || self.conventions.is_known
    }

    pub fn edits(&self) -> Edits {
        let keeps_all =
            matches!(self.layout, Layout::CsTimer | Layout::Twisty) || self.conventions.is_known;
        let has_comments = self.place_of(Column::Comment).is_some();
        if keeps_all && has_comments { Edits::Current } else { Edits::Partial }
    }

    pub fn notes(&self) -> Vec<Note> {
        let is_unread = |heading: &&Heading| heading.column.is_none() && !heading.plain.is_empty();
        let unread: Vec<String> =
            self.headings.iter().filter(is_unread).map(|heading| heading.written.clone()).collect();
        if self.layout == Layout::CubeTime {
            vec![Note::NoPenalties]
        } else if unread.is_empty() || self.conventions.is_known {
            Vec::new()
        } else {
            vec![Note::IgnoredColumns(unread)]
        }
    }
}

/// A table that a spreadsheet saved has standard quoting. Its header shows that by quotes, a new delimiter or padding.
fn quoting(layout: Layout, header: &str, delimiter: char) -> Quoting {
    match (layout, delimiter) {
        (Layout::CsTimer, ';') if !header.contains('"') => Quoting::CsTimer,
        (Layout::Twisty, ';') if !header.contains([';', '"']) => Quoting::Twisty,
        (Layout::Twisty, ';') if header.starts_with("\"Puzzle\";") => Quoting::CubicTimer,
        _saved_by_another => Quoting::Standard,
    }
}

fn wrapper(layout: Layout, header: &str, rows: &str, first_row: &str) -> Option<char> {
    // In a wrapped row, the first quoted cell holds the timer's first cell and the semicolon after it.
    let wrapped_cell = |row: &str| -> Option<String> {
        let first = row.strip_prefix('"')?.split(['"', ',', '\t']).next()?;
        Some(first.split_once(';')?.0.into())
    };
    let is_wrapped = match layout {
        Layout::CsTimer if header.contains(';') => {
            let is_padded = header.ends_with([',', '\t']);
            let has_wrapped_row =
                || rows.lines().filter_map(wrapped_cell).any(|number| cells::is_digits(&number));
            is_padded || wrapped_cell(header).is_some() || has_wrapped_row()
        }
        Layout::Twisty if !header.contains(';') => {
            let is_padded = first_delimiter(first_row) == Some(';') && first_row.ends_with(',');
            is_padded || wrapped_cell(first_row).is_some()
        }
        _any_other => false,
    };
    is_wrapped.then_some(if header.contains('\t') { '\t' } else { ',' })
}
