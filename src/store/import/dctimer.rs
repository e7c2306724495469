//! Reads DCTimer's text export: a line with a session's number, and then one tab-separated line for each solve.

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

pub fn read(text: &str, options: &Context) -> Result<File, Broken> {
    let rows = || (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty());
    let dates = rows().filter_map(|(line, row)| Some((line, row.split('\t').nth(4)?)));
    let date_format = Calendar::of(dates, options.zone)?;
    let mut builder = Sessions::default();
    let mut name = "";
    for (line, row) in rows() {
        if cells::is_digits(row) {
            name = row;
        } else {
            let solve = solve(row, &date_format).ok_or(Broken::Row { line })?;
            builder.named(name, None, Naming::StandIn).push(solve, None);
        }
    }
    builder.into_file(Edits::Current, Vec::new(), options)
}

/// The cells are: milliseconds without the penalty, a +2 flag, a finished flag, the scramble, the date and a comment.
fn solve(row: &str, date_format: &Calendar) -> Option<Solve> {
    let mut row = row.split('\t').map(str::trim);
    let ms = cells::whole_number(row.next()?).filter(|ms| *ms < LONGEST_TIME)?;
    let penalty = match (cells::flag(row.next()?)?, cells::flag(row.next()?)?) {
        (_, false) => Penalty::Dnf,
        (true, true) => Penalty::PLUS_TWO,
        (false, true) => Penalty::None,
    };
    let [scramble, date, comment] = [(); 3].map(|()| row.next().unwrap_or_default());
    Some(Solve {
        date: if cells::is_blank(date) { None } else { Some(date_format.read(date)?) },
        comment: comment.into(),
        ..Solve::new(SolveResult::timed(ms, penalty), scramble.into())
    })
}
