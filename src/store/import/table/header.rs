//! Finds a table's header, and recognises from it which timer wrote the table and how it quotes cells.

use super::columns::{self, Column, Heading};
use super::conventions::{Conventions, PRISMA};
use crate::store::import::cells;
use crate::store::import::error::{ImportWarning, LineNumber};
use crate::store::import::file::EditInfo;

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];
/// How far down the header may be, under titles and blank rows.
const MAX_HEADER_LINE: usize = 20;
/// A line with more cells is not a header.
const MAX_COLUMNS: usize = 1000;

/// The timers whose tables need special rules for quoting, order or missing columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableLayout {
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
    pub layout: TableLayout,
    pub quoting: Quoting,
    /// The delimiter of the rows. Twisty Timer's header line uses a different one.
    pub delimiter: char,
    /// The delimiter of a spreadsheet that did not split at the semicolons, and wrapped each row in its own cells.
    pub wrapped_by: Option<char>,
    pub headings: Vec<Heading>,
    pub conventions: Conventions,
    /// The byte at which the rows start.
    pub body_offset: usize,
    pub first_line: LineNumber,
}

fn split_headings(line: &str) -> Vec<Heading> {
    let names = line.trim_end().trim_end_matches(DELIMITERS).split(DELIMITERS);
    let is_too_long = names.clone().nth(MAX_COLUMNS).is_some();
    if is_too_long { Vec::new() } else { columns::parse_headings(names) }
}

/// Whether the first line names a known column, but none for the time.
pub fn starts_with_headings(text: &str) -> bool {
    let headings = split_headings(text.lines().next().unwrap_or_default());
    let columns: Vec<Column> = headings.iter().filter_map(|heading| heading.column).collect();
    headings.len() > 1 && !columns.is_empty() && !columns.contains(&Column::Time)
}

/// Returns `None` unless the headings include a time and the `needed` column, or any other known one if that is `None`.
fn detect_layout(headings: &[Heading], needed: Option<Column>) -> Option<TableLayout> {
    let names: Vec<&str> = headings.iter().map(|heading| heading.normalised.as_str()).collect();
    let has = |name: &str| names.contains(&name);
    let time = headings.iter().find(|heading| heading.column == Some(Column::Time))?;
    let mut columns = headings.iter().filter_map(|heading| heading.column);
    columns.find(|&other| other != Column::Time && needed.is_none_or(|needed| other == needed))?;
    Some(if time.original.to_lowercase().contains("(millis)") && has("puzzle") && has("category") {
        TableLayout::Twisty
    } else if has("no") && has("comment") && has("scramble") {
        TableLayout::CsTimer
    } else if names == ["time", "comment", "scramble", "date"] {
        TableLayout::CubeTime
    } else {
        TableLayout::Other
    })
}

fn first_delimiter(line: &str) -> Option<char> {
    line.split('"').step_by(2).flat_map(str::chars).find(|c| DELIMITERS.contains(c))
}

/// Recognises the two tables that have no header. Twisty Timer's short export has rows such as `"15.20";"R U
/// F";"2024-03-02T10:00:00.000+01:00"`, and Prisma Puzzle Timer has five tab-separated cells.
fn detect_headerless(text: &str) -> Option<Header> {
    // Some spreadsheets name their delimiter in a first line.
    let first_line = text.split_inclusive('\n').next();
    let body_offset = first_line.filter(|line| line.starts_with("sep=")).map_or(0, str::len);
    let first_row = text[body_offset..].lines().find(|line| !line.trim().is_empty())?;
    let delimiter = first_delimiter(first_row)?;
    let first_cells: Vec<&str> =
        first_row.split(delimiter).take(6).map(|cell| cell.trim().trim_matches('"')).collect();
    let is_result = |cell: &str| cells::parse_result(cell, &[]).is_some() || cell == "--";
    let is_date = |cell: &str| cell.trim().trim_matches('"').parse::<jiff::Timestamp>().is_ok();
    // The first date may be further down, because a Megaminx scramble takes seven lines.
    let has_date =
        || text.lines().take(MAX_HEADER_LINE).flat_map(|line| line.split(delimiter)).any(is_date);
    let (layout, conventions, names) = match first_cells[..] {
        [number, date, time, _, _] | [number, date, time, _, _, ""]
            if delimiter == '\t'
                && cells::is_digits(number)
                && date.contains(':')
                && is_result(time) =>
        {
            (TableLayout::Other, PRISMA, "No. Date Time Penalty Scramble")
        }
        [time, ..] if is_result(time) && has_date() => {
            (TableLayout::TwistyShort, Conventions::default(), "Time Scramble Date Penalty")
        }
        _ => return None,
    };
    Some(Header {
        layout,
        quoting: Quoting::Standard,
        delimiter,
        wrapped_by: None,
        headings: columns::parse_headings(names.split(' ')),
        conventions,
        body_offset,
        first_line: 1 + usize::from(body_offset > 0),
    })
}

impl Header {
    /// A title above the header may contain a column's name, so a line that also names the scramble is preferred.
    pub fn find(text: &str) -> Option<Header> {
        Header::find_with(Some(Column::Scramble), text)
            .or_else(|| detect_headerless(text))
            .or_else(|| Header::find_with(None, text))
    }

    fn find_with(needed: Option<Column>, text: &str) -> Option<Header> {
        let mut body_offset = 0;
        for (number, line) in (1..).zip(text.split_inclusive('\n').take(MAX_HEADER_LINE)) {
            body_offset += line.len();
            let headings = split_headings(line);
            let Some(layout) = detect_layout(&headings, needed) else { continue };
            let rows = &text[body_offset..];
            let first_row =
                rows.lines().find(|row| row.contains(char::is_alphanumeric)).unwrap_or_default();
            let own_delimiter = line.chars().find(|c| DELIMITERS.contains(c))?;
            let delimiter = match layout {
                TableLayout::Twisty => first_delimiter(first_row).unwrap_or(own_delimiter),
                _any_other => own_delimiter,
            };
            return Some(Header {
                layout,
                quoting: detect_quoting(layout, line.trim(), delimiter),
                delimiter,
                wrapped_by: detect_wrapping(layout, line, rows, first_row),
                conventions: Conventions::detect(&headings),
                headings,
                body_offset,
                first_line: number + 1,
            });
        }
        None
    }

    pub fn indices_of(&self, column: Column) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(move |index| self.headings[*index].column == Some(column))
    }

    pub fn index_of(&self, column: Column) -> Option<usize> {
        self.indices_of(column).next()
    }

    pub fn has(&self, column: Column) -> bool {
        self.index_of(column).is_some()
    }

    /// Whether the table is not from any known timer.
    pub fn is_hand_made(&self) -> bool {
        self.layout == TableLayout::Other && !self.conventions.is_known
    }

    /// In such a table, a row without a date is not a solve but something like a total, and is an error.
    pub fn always_has_dates(&self) -> bool {
        matches!(self.layout, TableLayout::CubeTime | TableLayout::TwistyShort)
            || self.conventions.is_known
    }

    pub fn edit_info(&self) -> EditInfo {
        let keeps_all = matches!(self.layout, TableLayout::CsTimer | TableLayout::Twisty)
            || self.conventions.is_known;
        if keeps_all && self.has(Column::Comment) { EditInfo::Complete } else { EditInfo::Partial }
    }

    pub fn warnings(&self) -> Vec<ImportWarning> {
        let is_unread =
            |heading: &&Heading| heading.column.is_none() && !heading.normalised.is_empty();
        let unread = self.headings.iter().filter(is_unread);
        let unread: Vec<String> = unread.map(|heading| heading.original.clone()).collect();
        if self.layout == TableLayout::CubeTime {
            vec![ImportWarning::NoPenalties]
        } else if unread.is_empty() || self.conventions.is_known {
            Vec::new()
        } else {
            vec![ImportWarning::IgnoredColumns(unread)]
        }
    }
}

/// A table that a spreadsheet saved has standard quoting. Its header shows that by quotes, a new delimiter or padding.
fn detect_quoting(layout: TableLayout, header: &str, delimiter: char) -> Quoting {
    match (layout, delimiter) {
        (TableLayout::CsTimer, ';') if !header.contains('"') => Quoting::CsTimer,
        (TableLayout::Twisty, ';') if !header.contains([';', '"']) => Quoting::Twisty,
        (TableLayout::Twisty, ';') if header.starts_with("\"Puzzle\";") => Quoting::CubicTimer,
        _saved_by_another => Quoting::Standard,
    }
}

fn detect_wrapping(layout: TableLayout, header: &str, rows: &str, first_row: &str) -> Option<char> {
    let header = header.trim_end_matches(['\r', '\n']);
    // In a wrapped row, the first quoted cell holds the timer's first cell and the semicolon after it.
    let wrapped_cell = |row: &str| -> Option<String> {
        let first = row.strip_prefix('"')?.split(['"', ',', '\t']).next()?;
        Some(first.split_once(';')?.0.into())
    };
    let is_wrapped = match layout {
        TableLayout::CsTimer if header.contains(';') => {
            let is_padded = header.ends_with([',', '\t']);
            let has_wrapped_row =
                || rows.lines().filter_map(wrapped_cell).any(|number| cells::is_digits(&number));
            is_padded || wrapped_cell(header).is_some() || has_wrapped_row()
        }
        TableLayout::Twisty if !header.contains(';') => {
            let is_padded = first_delimiter(first_row) == Some(';') && first_row.ends_with(',');
            is_padded || wrapped_cell(first_row).is_some()
        }
        _any_other => false,
    };
    is_wrapped.then_some(if header.contains('\t') { '\t' } else { ',' })
}
