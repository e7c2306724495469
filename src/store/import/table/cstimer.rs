//! The tables that write a time as a person would: csTimer's, CubeTime's, Twisty Timer's short one, and users' own.

use super::layout::Layout;
use super::row::{Read, Row};
use crate::store::import::cells;
use crate::store::import::problems::Broken;
use crate::store::spreadsheet::unguarded;
use crate::timing::{Millis, Penalty, ScrambleType, Solve};

pub fn read(row: &Row, layout: Layout) -> Result<Read, Broken> {
    // A row that is named and not numbered is something like a sum.
    row.optional("No.", cells::whole_number)?;
    check_unit(row, layout)?;
    let lengths = phase_lengths(row)?;
    let (ms, penalty) = match row.get("Time").trim() {
        "--" if layout == Layout::TwistyShort => (0, Penalty::Dnf),
        _ => row.parse("Time", |cell| cells::result(cell, &lengths))?,
    };
    let solve = Solve {
        comment: unguarded(row.get("Comment").trim()),
        phases: cells::phase_ends(&lengths),
        ..Solve::new(ms, with_columns(penalty, row)?, unguarded(row.get("Scramble").trim()))
    };
    let filled = |column| Some(unguarded(row.get(column))).filter(|cell| !cell.is_empty());
    let named = filled("Puzzle").unwrap_or("333".into());
    let puzzle =
        if layout == Layout::Unknown { cells::puzzle(&named) } else { ScrambleType(named) };
    Ok(Read { session: filled("Session"), puzzle, solve })
}

/// A spreadsheet saves 12.00 as 12. But 950 may be milliseconds, and 0.00072 is a part of a day.
fn check_unit(row: &Row, layout: Layout) -> Result<(), Broken> {
    let time = row.get("Time").trim().trim_end_matches('+');
    let most_digits = if layout == Layout::Unknown { 2 } else { 3 };
    let is_in_days =
        ["0.00", "0,00"].iter().any(|start| time.starts_with(start)) && time.len() > "0.000".len();
    if is_in_days || cells::is_digits(time) && time.len() > most_digits {
        return Err(Broken::AmbiguousUnit { line: row.line, found: time.into() });
    }
    Ok(())
}

fn phase_lengths(row: &Row) -> Result<Vec<Millis>, Broken> {
    let mut lengths = Vec::new();
    for column in (1..).map(|phase| format!("P.{phase}")).take_while(|column| row.has(column)) {
        match row.optional(&column, cells::duration) {
            Ok(length) => lengths.extend(length),
            // Alone, it only repeats the time.
            Err(_) if !row.has("P.2") => {}
            Err(broken) => return Err(broken),
        }
    }
    Ok(lengths)
}

/// Some tables have the penalty in a column of its own.
fn with_columns(in_time: Penalty, row: &Row) -> Result<Penalty, Broken> {
    let named = row.get("Penalty").trim().to_ascii_uppercase();
    match named.as_str() {
        _ if row.flag("DNF")? => Ok(Penalty::Dnf),
        "DNF" => Ok(Penalty::Dnf),
        "" | "0" | "OK" | "NONE" | "-" if !row.flag("+2")? => Ok(in_time),
        _ if in_time != Penalty::None => Ok(in_time),
        _ => Err(Broken::AmbiguousPenalty { line: row.line }),
    }
}
