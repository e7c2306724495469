//! Works out from their cells what the columns with vague or unknown names hold.
//!
//! A column that may hold a penalty, a puzzle or a session is never ignored: it is read, or the file is rejected.

use super::columns::{Column, Heading};
use super::general;
use super::header::{Header, Layout};
use super::row::Row;
use crate::store::import::problems::Broken;
use crate::store::import::{cells, puzzles};

/// How many of a column's cells are of each kind.
#[derive(Clone, Default)]
pub struct Counts {
    filled: usize,
    puzzles: usize,
    penalties: usize,
    times: usize,
    /// Times such as `10:15`, which may be a time of day.
    without_decimals: usize,
}

pub fn count<'a>(header: &Header, rows: impl Iterator<Item = Row<'a>>) -> Vec<Counts> {
    let is_vague = |index: &usize| match header.headings[*index].column {
        None => !header.conventions.is_known,
        Some(column) => {
            matches!(column, Column::Category | Column::Cube | Column::Penalty)
                || column == Column::Time && header.layout == Layout::Other
        }
    };
    let vague: Vec<usize> = (0..header.headings.len()).filter(is_vague).collect();
    let mut totals = vec![Counts::default(); header.headings.len()];
    if vague.is_empty() {
        return totals;
    }
    for row in rows {
        for &index in vague.iter().filter(|index| !cells::is_blank(row.at(**index))) {
            let cell = row.at(index);
            if header.headings[index].column == Some(Column::Time) {
                totals[index].filled += 1;
                totals[index].without_decimals +=
                    usize::from(cell.contains(':') && !cell.contains(['.', ',', '/']));
                continue;
            }
            // A number such as 3 or 333 is a puzzle only in a column whose name suggests one.
            let column = header.headings[index].column;
            let takes_numbers = column == Some(Column::Cube)
                || column.is_some() && cells::is_digits(cell) && cell.len() == 3;
            let event =
                if takes_numbers { puzzles::event(cell) } else { puzzles::event_in_words(cell) };
            let counts = &mut totals[index];
            counts.filled += 1;
            counts.puzzles += usize::from(event.is_some());
            counts.penalties += usize::from(general::is_penalty(cell));
            counts.times +=
                usize::from(cell.contains(['.', ',', ':']) && cells::result(cell, &[]).is_some());
        }
    }
    totals
}

pub fn settle(header: &mut Header, totals: &[Counts]) -> Result<(), Broken> {
    // `Result` beside `Time` may be the time with its penalty.
    let mut columns = header.headings.iter().zip(totals);
    let result =
        columns.position(|(heading, counts)| heading.plain == "result" && counts.times > 0);
    if let Some(result) = result.filter(|_| header.place_of(Column::RawTime).is_none())
        && let Some(time) = header.place_of(Column::Time)
    {
        header.headings[time].column = Some(Column::RawTime);
        header.headings[result].column = Some(Column::Time);
    }
    for (heading, counts) in header.headings.iter_mut().zip(totals) {
        heading.column = match heading.column {
            None | Some(Column::Category | Column::Cube) if counts.puzzles > 0 => {
                if counts.puzzles < counts.filled && heading.column != Some(Column::Category) {
                    return Err(Broken::UnreadColumn(heading.written.clone()));
                }
                Some(Column::Puzzle)
            }
            Some(Column::Category) => Some(Column::Session),
            Some(Column::Cube) => None,
            resolved => resolved,
        };
    }
    check_time(header, totals)?;
    let has_session =
        header.place_of(Column::Session).or(header.place_of(Column::SessionId)).is_some();
    for (heading, counts) in header.headings.iter().zip(totals) {
        let may_matter = match heading.may_hold() {
            Some(Column::Session) => !has_session,
            Some(Column::Puzzle) => header.place_of(Column::Puzzle).is_none(),
            other => other.is_some(),
        };
        if heading.column.is_none() && counts.filled > 0 && (may_matter || counts.penalties > 0) {
            return Err(Broken::UnreadColumn(heading.written.clone()));
        }
    }
    Ok(())
}

/// Rejects a table in which an unread column may hold the time, or the minutes of the time.
fn check_time(header: &Header, totals: &[Counts]) -> Result<(), Broken> {
    let Some(time) = header.place_of(Column::Time) else { return Ok(()) };
    let may_be_time_of_day =
        totals[time].filled > 0 && totals[time].without_decimals == totals[time].filled;
    let is_seconds = totals[time].filled > 0 && header.headings[time].plain.starts_with("sec");
    let may_hold_time = |(heading, counts): &(&Heading, &Counts)| {
        heading.column.is_none()
            && (may_be_time_of_day && counts.times > 0
                || is_seconds && heading.says_minutes && counts.filled > 0)
    };
    let Some((other, _)) = header.headings.iter().zip(totals).find(may_hold_time) else {
        return Ok(());
    };
    Err(Broken::TwoTimes([header.headings[time].written.clone(), other.written.clone()]))
}
