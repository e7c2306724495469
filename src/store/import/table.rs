//! csTimer's CSV and Twisty Timer's backup, also after a spreadsheet has saved them again.

use super::cells::{self, DateOrder};
use super::{Broken, Context, Imported, LONGEST_TIME};
use crate::store::spreadsheet::unguarded;
use crate::timing::{Penalty, ScrambleType, Solve, UnixTime};

const DELIMITERS: [char; 4] = [';', ',', '\t', '|'];
/// How far down the header may be, under titles and blank rows.
const HEADER_SEARCH: usize = 20;
const TWISTY_PUZZLES: [(&str, &str); 10] = [
    ("222", "222so"),
    ("444", "444wca"),
    ("555", "555wca"),
    ("666", "666wca"),
    ("777", "777wca"),
    ("skewb", "skbso"),
    ("mega", "mgmp"),
    ("pyra", "pyrso"),
    ("sq1", "sqrs"),
    ("clock", "clkwca"),
];

struct Row<'a> {
    line: usize,
    header: &'a [String],
    cells: Vec<String>,
}

impl Row<'_> {
    /// Empty if the file has no such column.
    fn get(&self, column: &str) -> &str {
        let place = self.header.iter().position(|name| *name == plain_name(column));
        place.and_then(|place| self.cells.get(place)).map_or("", String::as_str)
    }

    fn parse<T>(
        &self,
        column: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Broken> {
        parse(self.get(column)).ok_or_else(|| Broken::Cell {
            line: self.line,
            column,
            found: self.get(column).into(),
        })
    }

    fn optional<T>(
        &self,
        column: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Broken> {
        if self.get(column).trim().is_empty() {
            Ok(None)
        } else {
            self.parse(column, parse).map(Some)
        }
    }
}

fn plain_name(column: &str) -> String {
    column.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase()
}

pub fn read(text: &str, context: &Context) -> Result<Vec<Imported>, Broken> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let names = |line: &str| line.split(DELIMITERS).map(plain_name).collect::<Vec<_>>();
    let is_header = |names: &Vec<String>| {
        ["scramble", "time"].iter().all(|wanted| names.iter().any(|name| name.starts_with(wanted)))
    };
    let above = text
        .lines()
        .take(HEADER_SEARCH)
        .map(names)
        .position(|names| is_header(&names))
        .ok_or(Broken::UnknownFormat)?;
    let mut lines = text.splitn(above + 2, '\n').skip(above);
    let header = names(lines.next().unwrap_or_default());
    let rows = rows(lines.next().unwrap_or_default(), above + 1, &header)?;

    let is_twisty = header.contains(&"timemillis".into());
    let order = date_order(&rows)?;
    let mut sessions: Vec<Imported> = Vec::new();
    for row in &rows {
        let (name, puzzle, solve) =
            if is_twisty { twisty(row)? } else { cstimer(row, order, context)? };
        let solve = Solve { comment: unguarded(row.get("Comment").trim()), ..solve };
        match sessions.iter_mut().rfind(|session| session.name == name && session.puzzle == puzzle)
        {
            Some(session) => session.solves.push(solve),
            None => sessions.push(Imported { name, puzzle, solves: vec![solve] }),
        }
    }
    if is_twisty {
        for session in sessions.iter_mut() {
            session.solves.sort_by_key(Solve::place);
        }
    }
    Ok(sessions)
}

fn records(text: &str, delimiter: char) -> impl Iterator<Item = csv::StringRecord> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    // The text is already Unicode and rows may be of any length, so nothing can fail.
    reader.into_records().flatten()
}

fn rows<'a>(body: &str, lines_before: usize, header: &'a [String]) -> Result<Vec<Row<'a>>, Broken> {
    // Twisty Timer's rows use another delimiter than its header does.
    let first_row =
        body.lines().find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
    let delimiter = first_row
        .split('"')
        .step_by(2)
        .flat_map(str::chars)
        .find(|mark| DELIMITERS.contains(mark))
        .unwrap_or(',');
    let needed = header.iter().position(|name| name == "scramble").unwrap_or(0) + 1;
    let mut rows = Vec::new();
    for record in
        records(body, delimiter).filter(|record| record.iter().any(|cell| !cell.trim().is_empty()))
    {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blank_lines = body[start..].bytes().take_while(|byte| *byte == b'\n').count();
        let line = lines_before
            + record.position().map_or(0, |position| position.line() as usize)
            + blank_lines;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        // A spreadsheet that did not split at the semicolons has wrapped the whole row in its own cells.
        if delimiter != ';' && cells[0].contains(';') {
            let original = cells.join(&delimiter.to_string());
            cells = records(original.trim_end_matches(delimiter), ';')
                .flat_map(|inner| inner.iter().map(String::from).collect::<Vec<_>>())
                .collect();
        }
        if cells.len() < needed {
            return Err(Broken::Row { line });
        }
        if !cells.iter().map(|cell| plain_name(cell)).eq(header.iter().cloned()) {
            rows.push(Row { line, header, cells });
        }
    }
    // An odd quotation mark swallows the rest of the file into one cell, as does a file cut short.
    match rows.last() {
        Some(last) if body.matches('"').count() % 2 == 1 => Err(Broken::Row { line: last.line }),
        _ => Ok(rows),
    }
}

/// Whether `01/02/2024` has the day first, going by any date in the file that can be read only one way.
fn date_order(rows: &[Row]) -> Result<DateOrder, Broken> {
    let mut ambiguous = None;
    for row in rows {
        match [DateOrder::DayFirst, DateOrder::MonthFirst]
            .map(|order| cells::date(row.get("Date"), order))
        {
            [Some(_), None] => return Ok(DateOrder::DayFirst),
            [None, Some(_)] => return Ok(DateOrder::MonthFirst),
            [first, second] if first != second => ambiguous = ambiguous.or(Some(row)),
            _ => {}
        }
    }
    ambiguous.map_or(Ok(DateOrder::DayFirst), |row| {
        Err(Broken::AmbiguousDate { line: row.line, found: row.get("Date").into() })
    })
}

fn cstimer(
    row: &Row,
    order: DateOrder,
    context: &Context,
) -> Result<(String, ScrambleType, Solve), Broken> {
    let lengths: Vec<_> =
        (1..).map_while(|phase| cells::duration(row.get(&format!("P.{phase}")))).collect();
    let ends = lengths.iter().scan(0, |end, length| {
        *end += length;
        Some(*end)
    });
    let mut phases: Vec<_> = ends.collect();
    let bare = phases.pop();
    let (ms, penalty) = row.parse("Time", |cell| cells::result(cell, bare))?;
    let date = row.optional("Date", |cell| {
        Some(context.zone.to_timestamp(cells::date(cell, order)?).ok()?.as_second())
    })?;
    let or = |column, default: &str| {
        Some(unguarded(row.get(column))).filter(|cell| !cell.is_empty()).unwrap_or(default.into())
    };
    let solve =
        Solve { date, phases, ..Solve::new(ms, penalty, unguarded(row.get("Scramble").trim())) };
    Ok((or("Session", context.name), ScrambleType(or("Puzzle", "333")), solve))
}

fn twisty(row: &Row) -> Result<(String, ScrambleType, Solve), Broken> {
    let penalties = [Penalty::None, Penalty::PLUS_TWO, Penalty::Dnf];
    let penalty = row
        .optional("Penalty", |cell| penalties.get(cells::whole_number(cell)? as usize).copied())?
        .unwrap_or_default();
    // Its times already include the +2.
    let included = if penalty == Penalty::PLUS_TWO { 2000 } else { 0 };
    let ms = row.parse("Time(millis)", |cell| {
        cells::whole_number(cell)?.checked_sub(included).filter(|ms| *ms < LONGEST_TIME)
    })?;
    let date =
        row.optional("Date(millis)", |cell| Some((cells::whole_number(cell)? / 1000) as UnixTime))?;
    let written = row.get("Puzzle").trim();
    let puzzle =
        TWISTY_PUZZLES.iter().find(|(name, _)| *name == written).map_or(written, |(_, ours)| ours);
    let name = format!("{written} {}", row.get("Category").trim());
    Ok((
        name,
        ScrambleType(puzzle.into()),
        Solve { date, ..Solve::new(ms, penalty, row.get("Scramble").trim().into()) },
    ))
}
