//! Reads qqTimer's saved session, such as `14200,15900+,8100-,13370>`.

use super::cells::LONGEST_TIME;
use super::file::{Context, Edits, File, Naming, Sessions};
use super::problems::Broken;
use crate::timing::{Penalty, Solve, SolveResult};

const END: char = '>';

pub fn is_one(text: &str) -> bool {
    let list = text.trim().strip_suffix(END);
    list.and_then(|list| solve(list.split(',').next()?)).is_some()
}

pub fn read(text: &str, options: &Context) -> Result<File, Broken> {
    let mut builder = Sessions::default();
    let mut sink = builder.named(options.name, None, Naming::StandIn);
    for entry in text.trim().trim_end_matches(END).split(',') {
        let unreadable = || Broken::Cell { line: 1, column: "Time".into(), found: entry.into() };
        sink.push(solve(entry).ok_or_else(unreadable)?, None);
    }
    builder.into_file(Edits::Partial, Vec::new(), options)
}

/// An entry is milliseconds without the penalty, an optional `|comment`, and then `+` for a +2 or `-` for a DNF.
fn solve(entry: &str) -> Option<Solve> {
    let entry = entry.trim();
    let (entry, penalty) = match (entry.strip_suffix('+'), entry.strip_suffix('-')) {
        (Some(rest), _) => (rest, Penalty::PLUS_TWO),
        (_, Some(rest)) => (rest, Penalty::Dnf),
        (None, None) => (entry, Penalty::None),
    };
    let (time, comment) = entry.split_once('|').unwrap_or((entry, ""));
    let ms = time.parse().ok().filter(|ms| *ms < LONGEST_TIME)?;
    let result = SolveResult::timed(ms, penalty);
    Some(Solve { comment: comment.into(), ..Solve::new(result, String::new()) })
}
