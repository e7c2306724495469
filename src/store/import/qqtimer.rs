//! Reads qqTimer's saved session, such as `14200,15900+,8100-,13370>`.

use super::cells::MAX_TIME;
use super::error::{ImportError, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile};
use crate::timing::{Penalty, Solve, SolveResult};

const END: char = '>';

pub fn is_qqtimer(text: &str) -> bool {
    let list = text.trim().strip_suffix(END);
    list.and_then(|list| parse_solve(list.split(',').next()?)).is_some()
}

pub fn read(text: &str, options: &ImportOptions) -> Result<ImportedFile> {
    let mut builder = FileBuilder::new(options);
    let mut sink = builder.unnamed_session(None);
    for entry in text.trim().trim_end_matches(END).split(',') {
        let unreadable = || ImportError::invalid_cell(1, "Time", entry);
        sink.push(parse_solve(entry).ok_or_else(unreadable)?, None);
    }
    builder.finish(EditInfo::Partial, Vec::new())
}

/// An entry is milliseconds without the penalty, an optional `|comment`, and then `+` for a +2 or `-` for a DNF.
fn parse_solve(entry: &str) -> Option<Solve> {
    let entry = entry.trim();
    let (entry, penalty) = match (entry.strip_suffix('+'), entry.strip_suffix('-')) {
        (Some(rest), _) => (rest, Penalty::PLUS_TWO),
        (_, Some(rest)) => (rest, Penalty::Dnf),
        (None, None) => (entry, Penalty::None),
    };
    let (time, comment) = entry.split_once('|').unwrap_or((entry, ""));
    let ms = time.parse().ok().filter(|ms| *ms < MAX_TIME)?;
    let result = SolveResult::timed(ms, penalty);
    Some(Solve { comment: comment.into(), ..Solve::new(result, String::new()) })
}
