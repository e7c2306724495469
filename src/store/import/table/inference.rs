//! Works out from their cells what the columns with vague or unknown names hold.
//!
//! A column that may hold a penalty, a puzzle or a session is never ignored: it is read, or the file is rejected.

use super::columns::{Column, Heading};
use super::general;
use super::header::{Header, TableLayout};
use super::row::Row;
use crate::store::import::error::{ImportError, Result};
use crate::store::import::{cells, puzzles};

/// How many of a column's cells are of each kind.
#[derive(Clone, Default)]
pub struct CellCounts {
    filled: usize,
    puzzles: usize,
    penalties: usize,
    times: usize,
    /// Times such as `10:15`, which may be a time of day.
    without_decimals: usize,
}

pub fn count_cells<'a>(header: &Header, rows: impl Iterator<Item = Row<'a>>) -> Vec<CellCounts> {
    let is_vague = |index: &usize| match header.headings[*index].column {
        None => !header.conventions.is_known,
        Some(column) => {
            matches!(column, Column::Category | Column::Cube | Column::Penalty)
                || column == Column::Time && header.layout == TableLayout::Other
        }
    };
    let vague: Vec<usize> = (0..header.headings.len()).filter(is_vague).collect();
    let mut totals = vec![CellCounts::default(); header.headings.len()];
    if vague.is_empty() {
        return totals;
    }
    for row in rows {
        for &index in vague.iter().filter(|index| !cells::is_blank(row.cell(**index))) {
            let cell = row.cell(index);
            let column = header.headings[index].column;
            let counts = &mut totals[index];
            counts.filled += 1;
            if column == Some(Column::Time) {
                counts.without_decimals +=
                    usize::from(cell.contains(':') && !cell.contains(['.', ',', '/']));
                continue;
            }
            // A number such as 3 or 333 is a puzzle only in a column whose name suggests one.
            let takes_numbers = column == Some(Column::Cube)
                || column.is_some() && cells::is_digits(cell) && cell.len() == 3;
            let event = if takes_numbers {
                puzzles::parse_event(cell)
            } else {
                puzzles::parse_event_in_heading(cell)
            };
            counts.puzzles += usize::from(event.is_some());
            counts.penalties += usize::from(general::is_penalty(cell));
            counts.times += usize::from(
                cell.contains(['.', ',', ':']) && cells::parse_result(cell, &[]).is_some(),
            );
        }
    }
    totals
}

pub fn resolve_columns(header: &mut Header, totals: &[CellCounts]) -> Result<()> {
    // `Result` beside `Time` may be the time with its penalty.
    let mut columns = header.headings.iter().zip(totals);
    let result =
        columns.position(|(heading, counts)| heading.normalised == "result" && counts.times > 0);
    if let Some(result) = result.filter(|_| !header.has(Column::RawTime))
        && let Some(time) = header.index_of(Column::Time)
    {
        header.headings[time].column = Some(Column::RawTime);
        header.headings[result].column = Some(Column::Time);
    }
    for (heading, counts) in header.headings.iter_mut().zip(totals) {
        heading.column = match heading.column {
            None | Some(Column::Category | Column::Cube) if counts.puzzles > 0 => {
                if counts.puzzles < counts.filled && heading.column != Some(Column::Category) {
                    return Err(ImportError::UnreadColumn(heading.original.clone()));
                }
                Some(Column::Puzzle)
            }
            Some(Column::Category) => Some(Column::Session),
            Some(Column::Cube) => None,
            resolved => resolved,
        };
    }
    check_time_column(header, totals)?;
    let has_session = header.has(Column::Session) || header.has(Column::SessionId);
    for (heading, counts) in header.headings.iter().zip(totals) {
        let may_matter = match heading.may_hold() {
            Some(Column::Session) => !has_session,
            Some(Column::Puzzle) => !header.has(Column::Puzzle),
            other => other.is_some(),
        };
        if heading.column.is_none() && counts.filled > 0 && (may_matter || counts.penalties > 0) {
            return Err(ImportError::UnreadColumn(heading.original.clone()));
        }
    }
    Ok(())
}

/// Rejects a table in which an unread column may hold the time, or the minutes of the time.
fn check_time_column(header: &Header, totals: &[CellCounts]) -> Result<()> {
    let Some(time) = header.index_of(Column::Time) else { return Ok(()) };
    let may_be_time_of_day =
        totals[time].filled > 0 && totals[time].without_decimals == totals[time].filled;
    let is_seconds = totals[time].filled > 0 && header.headings[time].normalised.starts_with("sec");
    let may_hold_time = |(heading, counts): &(&Heading, &CellCounts)| {
        heading.column.is_none()
            && (may_be_time_of_day && counts.times > 0
                || is_seconds && heading.says_minutes && counts.filled > 0)
    };
    if let Some((other, _)) = header.headings.iter().zip(totals).find(may_hold_time) {
        let names = [&header.headings[time], other].map(|heading| heading.original.clone());
        return Err(ImportError::TwoTimeColumns(names));
    }
    Ok(())
}
