//! Reads a row of any table except Twisty Timer's backup.

use itertools::Itertools;

use super::columns::Column;
use super::conventions::{PlusTwo, TimeUnit};
use super::header::TableLayout;
use super::row::{ParsedRow, Row};
use crate::store::import::cells::{self, MAX_TIME};
use crate::store::import::error::{ImportError, Result};
use crate::store::import::puzzles;
use crate::store::spreadsheet::unescape;
use crate::timing::{Millis, Penalty, ScrambleTypeId, Solve, SolveResult, TimedMoves, fmc};

pub fn read(row: &Row) -> Result<ParsedRow> {
    // A row with text in place of its number is something like a total, and is an error.
    row.parse_optional(Column::Number, cells::parse_integer)?;
    let lengths = phase_lengths(row)?;
    let result = attach_solution(parse_result(row, &lengths)?, row);
    let solve = Solve {
        comment: unescape(row.get(Column::Comment)),
        phases: cells::phase_ends(&lengths),
        moves: timed_moves(row),
        method: row.get(Column::Method).parse().ok(),
        ..Solve::new(result, unescape(row.get(Column::Scramble)))
    };
    // A timer keeps comments apart from penalties, but in a hand-made table a comment such as `DNF` may be the penalty.
    let has_no_penalty = solve.result.penalty() == Penalty::None;
    if row.header.is_hand_made() && has_no_penalty && is_penalty(&solve.comment) {
        return Err(ImportError::AmbiguousPenalty(row.line));
    }
    Ok(ParsedRow { session: session_name(row), scramble_type: parse_puzzle(row)?, solve })
}

fn session_name(row: &Row) -> Option<String> {
    let column = if row.header.has(Column::Session) { Column::Session } else { Column::SessionId };
    let parts = row.get_all(column).map(|(_, cell)| unescape(cell));
    let name = parts.filter(|part| !part.is_empty()).join(" ");
    (!name.is_empty()).then_some(name)
}

fn parse_puzzle(row: &Row) -> Result<Option<ScrambleTypeId>> {
    let named = |(_, cell): (_, &str)| match row.header.layout {
        // twistack's export has csTimer's scramble types, in which `444` is not `444wca`.
        TableLayout::CsTimer if ScrambleTypeId(cell.into()).event().is_some() => {
            puzzles::parse_scramble_type_id(cell)
        }
        _any_name => puzzles::parse_scramble_type_name(&unescape(cell)),
    };
    // If one column says `3x3` and another `3x3 one-handed`, the more specific one wins.
    let detail = |puzzle: &ScrambleTypeId| puzzle.event().map(|event| !event.variant().is_empty());
    let all = row.get_all(Column::Puzzle).filter(|(_, cell)| !cell.is_empty()).map(named);
    let only_type = row.header.conventions.scramble_type.map(puzzles::parse_scramble_type_id);
    let puzzle = all.max_by_key(detail).or(only_type);
    if row.flag(Column::Blindfolded)?
        && let Some(event) = puzzle.as_ref().and_then(ScrambleTypeId::event)
    {
        return Ok(Some(ScrambleTypeId::from_event(event.with_blindfold(true))));
    }
    Ok(puzzle)
}

/// What the penalty columns say about a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowPenalty {
    Penalty(Penalty),
    Dns,
}

fn parse_penalty(cell: &str) -> Option<RowPenalty> {
    let word: String = cell.to_lowercase().chars().filter(|c| !" _".contains(*c)).collect();
    Some(RowPenalty::Penalty(match word.as_str() {
        "" | "0" | "-" | "ok" | "none" | "no" | "n" | "false" | "solved" | "nopenalty" => {
            Penalty::None
        }
        "dnf" | "-1" => Penalty::Dnf,
        "dns" => return Some(RowPenalty::Dns),
        "+" | "2000" | "plus2" | "plustwo" | "+2s" => Penalty::PLUS_TWO,
        // A bare 2 is a DNF in Twisty Timer, and two seconds elsewhere.
        added => Penalty::parse_seconds(added.strip_prefix('+')?)?,
    }))
}

/// Whether a cell can only be a penalty.
pub fn is_penalty(cell: &str) -> bool {
    !cells::is_digits(cell)
        && cell != "-1"
        && parse_penalty(cell).is_some_and(|penalty| penalty != RowPenalty::Penalty(Penalty::None))
}

/// Returns the row's penalty, and the index of the column that it came from.
fn find_penalty(row: &Row) -> Result<(RowPenalty, usize)> {
    let index = |column| row.header.index_of(column).unwrap_or_default();
    if row.flag(Column::Dns)? {
        return Ok((RowPenalty::Dns, index(Column::Dns)));
    } else if row.flag(Column::Dnf)? {
        return Ok((RowPenalty::Penalty(Penalty::Dnf), index(Column::Dnf)));
    }
    let is_yes = |cell: &str| cells::parse_flag(cell).filter(|_| !is_penalty(cell));
    if row.parse_optional(Column::Solved, is_yes)? == Some(false) {
        return Ok((RowPenalty::Penalty(Penalty::Dnf), index(Column::Solved)));
    }
    let named = row.parse_optional(Column::Penalty, parse_penalty)?;
    if let Some(named) = named.filter(|named| *named != RowPenalty::Penalty(Penalty::None)) {
        return Ok((named, index(Column::Penalty)));
    }
    let mut found = (Penalty::None, 0);
    for (index, cell) in row.get_all(Column::PlusTwo).filter(|(_, cell)| !cells::is_blank(cell)) {
        if cells::parse_flag(cell).ok_or_else(|| row.cell_error(index))? {
            found = (found.0.plus(Penalty::PLUS_TWO), index);
        }
    }
    Ok((RowPenalty::Penalty(found.0), found.1))
}

fn parse_result(row: &Row, lengths: &[Millis]) -> Result<SolveResult> {
    let (found, index) = find_penalty(row)?;
    let RowPenalty::Penalty(penalty) = found else { return Ok(SolveResult::Dns) };
    let raw = parse_time_cell(row, Column::RawTime, &[])?.and_then(|raw| raw.ms());
    let parsed = match parse_time_cell(row, Column::Time, lengths)? {
        Some(parsed) => parsed,
        None if penalty == Penalty::Dnf => SolveResult::Dnf,
        None => return row.parse(Column::Time, |_| None),
    };
    let SolveResult::Time { ms, penalty: Penalty::None } = parsed else {
        return Ok(match (parsed, raw) {
            (SolveResult::Dnf, Some(raw)) => SolveResult::timed(raw, Penalty::Dnf),
            (parsed, _) if penalty == Penalty::Dnf || parsed.penalty() == Penalty::None => {
                parsed.with_penalty(penalty)
            }
            (parsed, _) => parsed,
        });
    };
    let added = penalty.added_ms();
    let without_penalty = match (penalty, row.header.conventions.plus_two, raw) {
        (Penalty::Dnf, ..) => raw.unwrap_or(ms),
        (Penalty::None, ..) | (_, Some(PlusTwo::NotInTime), _) => ms,
        (_, Some(PlusTwo::InTime), _) => row.parse(Column::Time, |_| ms.checked_sub(added))?,
        (_, None, Some(raw)) => raw,
        (_, None, None) => {
            let column = row.header.headings[index].original.clone();
            return Err(ImportError::AmbiguousPlusTwo { line: row.line, column });
        }
    };
    Ok(SolveResult::timed(without_penalty, penalty))
}

/// Returns `None` for a blank cell.
fn parse_time_cell(row: &Row, column: Column, lengths: &[Millis]) -> Result<Option<SolveResult>> {
    let cell = row.get(column);
    if matches!(cell, "--" | "-1") {
        return Ok(Some(SolveResult::Dnf));
    }
    let unit = row.header.conventions.unit;
    if unit == Some(TimeUnit::Milliseconds) && cell.starts_with(|c: char| c.is_ascii_digit()) {
        let ms =
            row.parse(column, |cell| cells::parse_integer(cell).filter(|ms| *ms < MAX_TIME))?;
        return Ok(Some(SolveResult::timed(ms, Penalty::None)));
    }
    // A spreadsheet saves 12.00 as 12. But 950 may be milliseconds, and 0.00072 is a fraction of a day.
    let time = cell.trim_end_matches('+');
    let most_digits = if row.header.is_hand_made() { 2 } else { 3 };
    let is_in_days =
        ["0.00", "0,00"].iter().any(|start| time.starts_with(start)) && time.len() > "0.000".len();
    // 1.45 minutes may be 1:45 or 1:27.
    let says_minutes =
        row.get_all(column).any(|(index, _)| row.header.headings[index].says_minutes);
    let is_in_minutes =
        says_minutes && !time.contains(':') && time.contains(|c: char| c.is_ascii_digit());
    let may_be_millis = unit.is_none() && cells::is_digits(time) && time.len() > most_digits;
    if is_in_days || is_in_minutes || may_be_millis {
        return Err(ImportError::AmbiguousUnit { line: row.line, found: time.into() });
    }
    row.parse_optional(column, |cell| cells::parse_result(cell, lengths))
}

fn phase_lengths(row: &Row) -> Result<Vec<Millis>> {
    let mut lengths = Vec::new();
    for column in (1..=u8::MAX).map(Column::Phase).take_while(|column| row.header.has(*column)) {
        match row.parse_optional(column, cells::parse_duration) {
            Ok(length) => lengths.extend(length),
            // A lone `P.1` column only repeats the time, so an error in it does not matter.
            Err(_) if !row.header.has(Column::Phase(2)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(lengths)
}

/// Reads moves written as `D'[0] B'[21500]`, or with the moves in one column and their times in another.
fn timed_moves(row: &Row) -> TimedMoves {
    let solution = row.get(Column::Solution);
    let [moves, times] = [solution, row.get(Column::MoveTimes)].map(str::split_whitespace);
    if solution.ends_with(']') && moves.clone().all(|word| word.contains('[')) {
        TimedMoves(solution.replace('[', "@").replace(']', ""))
    } else if moves.clone().count() == times.clone().count() {
        TimedMoves(moves.zip(times).map(|(turn, at)| format!("{turn}@{at}")).join(" "))
    } else {
        TimedMoves::default()
    }
}

/// A whole number beside a solution of that many moves is a fewest-moves result.
fn attach_solution(result: SolveResult, row: &Row) -> SolveResult {
    let solution = unescape(row.get(Column::Solution));
    let cell = row.get(Column::Time).trim_start_matches("DNF(").trim_end_matches(')');
    match fmc::check_solution(&solution, None) {
        Ok(count) if !row.header.has(Column::MoveTimes) && cell.parse() == Ok(count) => {
            SolveResult::moves(count, &solution).with_penalty(result.penalty())
        }
        Ok(_) | Err(_) => result,
    }
}
