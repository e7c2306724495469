//! Writes a solve's place in a round at the end of its comment, which is the only text that csTimer keeps for a solve.
//!
//! The tag is `[round 1767225600 ao5 #3 cutoff 15.00 limit 1:00.00]`. The number is when the round started.

use crate::settings::Choice;
use crate::timing::{Round, RoundAttempt, RoundFormat, Solve, typed};

const OPENING: &str = "[round ";

pub fn append(comment: String, solve: &Solve) -> String {
    let Some(&RoundAttempt { mut round, number }) = solve.round.as_deref() else { return comment };
    let rules = round.times_mut().map(|(name, time)| (name, *time)).into_iter();
    let rules: String =
        rules.filter_map(|(name, value)| Some(format!(" {name} {}", value?))).collect();
    let space = if comment.is_empty() { "" } else { " " };
    format!("{comment}{space}{OPENING}{} {} #{number}{rules}]", round.started, round.format.name())
}

/// Moves a tag from the comment into the solve. The user may have written more after it. Anything that is not a whole
/// tag stays a comment.
pub fn extract(solve: &mut Solve) {
    if let Some((before, rest)) = solve.comment.rsplit_once(OPENING)
        && let Some((tag, after)) = rest.split_once(']')
        && let Some(attempt) = parse(tag)
    {
        let after = if before.is_empty() { after.trim_start() } else { after };
        solve.comment = format!("{}{after}", before.strip_suffix(' ').unwrap_or(before));
        solve.round = Some(Box::new(attempt));
    }
}

fn parse(tag: &str) -> Option<RoundAttempt> {
    let mut words = tag.split(' ');
    let (started, format) = (words.next()?.parse().ok()?, RoundFormat::from_name(words.next()?)?);
    let number = words.next()?.strip_prefix('#')?.parse().ok()?;
    let mut round = Round::new(started, format);
    while let Some(name) = words.next() {
        *round.time_mut(name)? = Some(typed::parse_threshold(words.next()?)?);
    }
    (1..=format.attempts()).contains(&number).then_some(RoundAttempt { round, number })
}
