//! Whose table it is, by its header.

use crate::store::import::cells;
use crate::store::import::file::Edits;
use crate::store::import::problems::{LineNumber, Note};

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];
/// How far down the header may be, under titles and blank rows.
const HEADER_SEARCH: usize = 20;
const TWISTY_SHORT: [&str; 4] = ["time", "scramble", "date", "penalty"];
const UNDERSTOOD: [&str; 11] =
    ["", "no", "time", "comment", "scramble", "date", "session", "puzzle", "penalty", "dnf", "2"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    CsTimer,
    CubeTime,
    /// Also Cubic Timer, which extends it.
    Twisty,
    /// Twisty Timer's export for other timers, which has no header.
    TwistyShort,
    Cubeast,
    /// It has a time and a scramble. Whatever needs a guess is refused.
    Unknown,
}

impl Layout {
    /// Then a row without one is no solve, but something like a sum.
    pub fn always_has_dates(self) -> bool {
        matches!(self, Layout::Cubeast | Layout::CubeTime | Layout::TwistyShort)
    }

    pub fn date_column(self) -> &'static str {
        if self == Layout::Twisty { "Date(millis)" } else { "Date" }
    }
}

/// What quotation marks mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    Standard,
    /// Only around a cell with a semicolon or a line end. Any others are part of the text.
    CsTimer,
    /// Around every cell, and those inside are not escaped.
    Twisty,
    /// As Twisty Timer, but those inside have a backslash.
    CubicTimer,
}

pub struct Header {
    pub layout: Layout,
    pub quoting: Quoting,
    /// That of the rows. Twisty Timer's header has another.
    pub delimiter: char,
    /// A spreadsheet that did not split at the semicolons has wrapped each row in cells of its own.
    pub wrapped_by: Option<char>,
    /// In lower case, and only the letters and digits.
    pub columns: Vec<String>,
    /// Where the rows start.
    pub body: usize,
    pub first_line: LineNumber,
}

pub fn plain_name(column: &str) -> impl Iterator<Item = char> {
    column.chars().filter(|mark| mark.is_alphanumeric()).map(|mark| mark.to_ascii_lowercase())
}

fn columns_of(line: &str) -> Vec<String> {
    let names = line.trim_end().trim_end_matches(DELIMITERS).split(DELIMITERS);
    names.map(|name| plain_name(name).collect()).collect()
}

fn layout_of(columns: &[String]) -> Option<Layout> {
    let has = |name: &str| columns.iter().any(|column| column == name);
    Some(if !has("scramble") {
        return None;
    } else if has("timemillis") {
        Layout::Twisty
    } else if !has("time") {
        return None;
    } else if has("timertime") && has("dnf") {
        Layout::Cubeast
    } else if has("no") && has("comment") {
        Layout::CsTimer
    } else if columns == ["time", "comment", "scramble", "date"] {
        Layout::CubeTime
    } else {
        Layout::Unknown
    })
}

fn first_delimiter(line: &str) -> Option<char> {
    line.split('"').step_by(2).flat_map(str::chars).find(|mark| DELIMITERS.contains(mark))
}

/// `"15.20";"R U F";"2024-03-02T10:00:00.000+01:00"`, and the same without the quotes.
fn twisty_short(text: &str) -> Option<Header> {
    // Some spreadsheets name their delimiter in a first line.
    let body = text
        .split_inclusive('\n')
        .next()
        .filter(|line| line.starts_with("sep="))
        .map_or(0, str::len);
    let first_row = text[body..].lines().find(|line| !line.trim().is_empty())?;
    let delimiter = first_delimiter(first_row)?;
    let time = first_row.split(delimiter).next()?.trim_matches('"');
    let is_date = |cell: &str| cell.trim_matches('"').parse::<jiff::Timestamp>().is_ok();
    // A megaminx scramble takes seven lines.
    let has_date =
        text.lines().take(HEADER_SEARCH).flat_map(|line| line.split(delimiter)).any(is_date);
    (has_date && (cells::result(time, &[]).is_some() || time == "--")).then(|| Header {
        layout: Layout::TwistyShort,
        quoting: Quoting::Standard,
        delimiter,
        wrapped_by: None,
        columns: TWISTY_SHORT.map(String::from).into(),
        body,
        first_line: 1 + usize::from(body > 0),
    })
}

impl Header {
    pub fn find(text: &str) -> Option<Header> {
        let mut body = 0;
        for (number, line) in (1..).zip(text.split_inclusive('\n').take(HEADER_SEARCH)) {
            body += line.len();
            let columns = columns_of(line);
            let Some(layout) = layout_of(&columns) else { continue };
            let rows = &text[body..];
            let first_row =
                rows.lines().find(|row| row.contains(char::is_alphanumeric)).unwrap_or_default();
            let own_delimiter = line.chars().find(|mark| DELIMITERS.contains(mark))?;
            let delimiter = match layout {
                Layout::Twisty => first_delimiter(first_row).unwrap_or(own_delimiter),
                Layout::CsTimer
                | Layout::CubeTime
                | Layout::TwistyShort
                | Layout::Cubeast
                | Layout::Unknown => own_delimiter,
            };
            return Some(Header {
                layout,
                quoting: quoting(layout, line.trim(), delimiter),
                delimiter,
                wrapped_by: wrapper(layout, line.trim_end_matches(['\r', '\n']), rows, first_row),
                columns,
                body,
                first_line: number + 1,
            });
        }
        twisty_short(text)
    }

    pub fn place_of(&self, column: &str) -> Option<usize> {
        let plain =
            column.bytes().filter(u8::is_ascii_alphanumeric).map(|mark| mark.to_ascii_lowercase());
        self.columns.iter().position(|name| name.bytes().eq(plain.clone()))
    }

    pub fn edits(&self) -> Edits {
        match self.layout {
            Layout::CsTimer | Layout::Cubeast => Edits::Current,
            Layout::Twisty if self.place_of("Comment").is_some() => Edits::Current,
            Layout::Twisty | Layout::CubeTime | Layout::TwistyShort | Layout::Unknown => {
                Edits::Partial
            }
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        let is_phase = |name: &str| name.strip_prefix('p').is_some_and(cells::is_digits);
        let is_ignored = |name: &&String| !UNDERSTOOD.contains(&name.as_str()) && !is_phase(name);
        let ignored: Vec<String> = self.columns.iter().filter(is_ignored).cloned().collect();
        match self.layout {
            Layout::CubeTime => vec![Note::NoPenalties],
            Layout::CsTimer | Layout::Unknown if !ignored.is_empty() => {
                vec![Note::IgnoredColumns(ignored)]
            }
            Layout::CsTimer
            | Layout::Unknown
            | Layout::Twisty
            | Layout::TwistyShort
            | Layout::Cubeast => Vec::new(),
        }
    }
}

/// A spreadsheet leaves its mark on the header: quotes, another delimiter, or padding.
fn quoting(layout: Layout, header: &str, delimiter: char) -> Quoting {
    match (layout, delimiter) {
        (Layout::CsTimer, ';') if !header.contains('"') => Quoting::CsTimer,
        (Layout::Twisty, ';') if !header.contains([';', '"']) => Quoting::Twisty,
        (Layout::Twisty, ';') if header.starts_with("\"Puzzle\";") => Quoting::CubicTimer,
        _saved_by_another => Quoting::Standard,
    }
}

fn wrapper(layout: Layout, header: &str, rows: &str, first_row: &str) -> Option<char> {
    // Its first cell holds the first of the timer's own, and the semicolon after that.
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
        Layout::CsTimer
        | Layout::Twisty
        | Layout::CubeTime
        | Layout::TwistyShort
        | Layout::Cubeast
        | Layout::Unknown => false,
    };
    is_wrapped.then_some(if header.contains('\t') { '\t' } else { ',' })
}
