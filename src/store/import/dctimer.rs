//! DCTimer's text export: a line with a session's number, and then a line of cells for each of its solves.

use super::cells::{self, LONGEST_TIME};
use super::dates::Calendar;
use super::file::{Context, Edits, File, Naming, Sessions};
use super::problems::Broken;
use crate::timing::{Penalty, Solve, SolveResult};

pub fn is_one(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_solve =
        |line: &str| line.split('\t').take(3).filter(|cell| cells::is_digits(cell)).count() == 3;
    lines.next().is_some_and(cells::is_digits)
        && lines.find(|line| !cells::is_digits(line)).is_some_and(is_solve)
}

pub fn read(text: &str, context: &Context) -> Result<File, Broken> {
    let rows = || (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty());
    let dates = rows().filter_map(|(line, row)| Some((line, row.split('\t').nth(4)?)));
    let calendar = Calendar::of(dates, context.zone)?;
    let mut sessions = Sessions::default();
    let mut name = "";
    for (line, row) in rows() {
        if cells::is_digits(row) {
            name = row;
        } else {
            let solve = solve(row, &calendar).ok_or(Broken::Row { line })?;
            sessions.named(name, None, Naming::StandIn).push(solve, None);
        }
    }
    sessions.into_file(Edits::Current, Vec::new(), context)
}

/// Milliseconds without the penalty, whether it has a +2, whether it was finished, the scramble, the date, a note.
fn solve(row: &str, calendar: &Calendar) -> Option<Solve> {
    let mut row = row.split('\t').map(str::trim);
    let ms = cells::whole_number(row.next()?).filter(|ms| *ms < LONGEST_TIME)?;
    let penalty = match (cells::flag(row.next()?)?, cells::flag(row.next()?)?) {
        (_, false) => Penalty::Dnf,
        (true, true) => Penalty::PLUS_TWO,
        (false, true) => Penalty::None,
    };
    let [scramble, date, comment] = [(); 3].map(|()| row.next().unwrap_or_default());
    Some(Solve {
        date: if cells::is_blank(date) { None } else { Some(calendar.read(date)?) },
        comment: comment.into(),
        ..Solve::new(SolveResult::timed(ms, penalty), scramble.into())
    })
}
