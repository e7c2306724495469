//! Reads DCTimer's text export: a line with a session's number, and then one tab-separated line for each solve.

use super::cells::{self, MAX_TIME};
use super::dates::DateFormat;
use super::error::{ImportError, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile, NameSource};
use crate::timing::{Penalty, Solve, SolveResult};

pub fn is_dctimer(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_solve =
        |line: &str| line.split('\t').take(3).filter(|cell| cells::is_digits(cell)).count() == 3;
    lines.next().is_some_and(cells::is_digits)
        && lines.find(|line| !cells::is_digits(line)).is_some_and(is_solve)
}

pub fn read(text: &str, options: &ImportOptions) -> Result<ImportedFile> {
    let rows = || (1..).zip(text.lines().map(str::trim)).filter(|(_, row)| !row.is_empty());
    let dates = rows().filter_map(|(line, row)| Some((line, row.split('\t').nth(4)?)));
    let date_format = DateFormat::detect(dates, options.zone)?;
    let mut builder = FileBuilder::new(options);
    let mut name = "";
    for (line, row) in rows() {
        if cells::is_digits(row) {
            name = row;
        } else {
            let solve = parse_solve(row, &date_format).ok_or(ImportError::InvalidRow(line))?;
            builder.session(name, None, NameSource::Fallback).push(solve, None);
        }
    }
    builder.finish(EditInfo::Complete, Vec::new())
}

/// The cells are: milliseconds without the penalty, a +2 flag, a finished flag, the scramble, the date and a comment.
fn parse_solve(row: &str, date_format: &DateFormat) -> Option<Solve> {
    let mut row = row.split('\t').map(str::trim);
    let ms = cells::parse_integer(row.next()?).filter(|ms| *ms < MAX_TIME)?;
    let penalty = match (cells::parse_flag(row.next()?)?, cells::parse_flag(row.next()?)?) {
        (_, false) => Penalty::Dnf,
        (true, true) => Penalty::PLUS_TWO,
        (false, true) => Penalty::None,
    };
    let [scramble, date, comment] = [(); 3].map(|()| row.next().unwrap_or_default());
    Some(Solve {
        date: if cells::is_blank(date) { None } else { Some(date_format.parse(date)?) },
        comment: comment.into(),
        ..Solve::new(SolveResult::timed(ms, penalty), scramble.into())
    })
}
