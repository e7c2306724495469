//! The list's filter, which matches solves by date, by comment, or by having been a best.

use std::ops::Range;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use crate::context::{Context, ParseResult};
use crate::text::Phrase;
use crate::timing::{AO12, SINGLE, Session, Solve, SolveIndex, UnixTime};

#[derive(Clone, Debug)]
pub struct Filter {
    /// The text as the user typed it.
    pub query: String,
    criterion: Criterion,
}

#[derive(Clone, Debug)]
enum Criterion {
    Dates(Range<UnixTime>),
    /// A part of the comment, in lower case.
    Comment(String),
    /// The solves that set a best single or average when they were made.
    Bests,
}

impl Filter {
    pub fn parse(query: &str, ctx: &Context) -> ParseResult<Filter> {
        let lowercase = query.to_lowercase();
        let looks_like_date = lowercase.len() > 4
            && lowercase.contains('-')
            && lowercase.chars().all(|c| "0123456789-.".contains(c));
        let criterion = match parse_date_range(&lowercase, ctx) {
            Some(dates) => Criterion::Dates(dates),
            None if looks_like_date => return Err(ctx.rejection(Phrase::BadDate)),
            None if lowercase == "bests" => Criterion::Bests,
            None => Criterion::Comment(lowercase.trim_matches('"').into()),
        };
        Ok(Filter { query: query.into(), criterion })
    }

    /// Returns the solves that match, oldest first.
    pub fn matching_solves(&self, session: &Session) -> Vec<SolveIndex> {
        let solves_where = |is_match: &dyn Fn(&Solve) -> bool| {
            let matches = session.indexed_solves().filter(|(_, solve)| is_match(solve));
            matches.map(|(index, _)| index).collect()
        };
        match &self.criterion {
            Criterion::Dates(dates) => {
                solves_where(&|solve| solve.date.is_some_and(|date| dates.contains(&date)))
            }
            Criterion::Comment(text) => solves_where(&|solve| {
                !solve.comment.is_empty() && solve.comment.to_lowercase().contains(text)
            }),
            Criterion::Bests => {
                let windows = [SINGLE, session.ranked_average(), AO12];
                let pbs = windows.into_iter().flat_map(|window| session.stats().pbs(window));
                pbs.map(|(index, _)| index).sorted_unstable().dedup().collect()
            }
        }
    }
}

/// Parses one period, or a range such as `2026-03-01..2026-03-14`. A range includes both ends, and may omit either.
fn parse_date_range(text: &str, ctx: &Context) -> Option<Range<UnixTime>> {
    let zone = &ctx.detected.time_zone;
    let today = zone.to_datetime(Timestamp::from_second(ctx.records.date).ok()?).date();
    let period = |text: &str| parse_period(text.trim(), today);
    let midnight =
        |date: Date| Some(date.to_zoned_datetime(zone.clone()).ok()?.timestamp().as_second());
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let start = if first.is_empty() { UnixTime::MIN } else { midnight(period(first)?.start)? };
    let end = if last.is_empty() { UnixTime::MAX } else { midnight(period(last)?.end)? };
    Some(start..end)
}

/// Parses `2025`, `2025-03`, `2025-03-14`, `today` or `yesterday` into the days that it covers.
fn parse_period(text: &str, today: Date) -> Option<Range<Date>> {
    let numbers: Option<Vec<i16>> = text.split('-').map(|part| part.parse().ok()).collect();
    let (first, length) = match (text, numbers.as_deref()) {
        ("today", _) => (today, 1.day()),
        ("yesterday", _) => (today.yesterday().ok()?, 1.day()),
        (_, Some(&[year @ 1000..=9998])) => (Date::new(year, 1, 1).ok()?, 1.year()),
        (_, Some(&[year @ 1000..=9998, month @ 1..=12])) => {
            (Date::new(year, month as i8, 1).ok()?, 1.month())
        }
        (_, Some(&[year @ 1000..=9998, month @ 1..=12, day @ 1..=31])) => {
            (Date::new(year, month as i8, day as i8).ok()?, 1.day())
        }
        _ => return None,
    };
    Some(first..first.checked_add(length).ok()?)
}
