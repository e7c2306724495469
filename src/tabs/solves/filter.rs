//! Which of a session's solves are listed.

use std::ops::Range;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use crate::context::{Context, ParseResult};
use crate::text::Phrase;
use crate::timing::{AO12, SINGLE, Session, Solve, SolveIndex, UnixTime};

#[derive(Clone, Debug)]
pub struct Filter {
    /// As it was typed.
    pub written: String,
    test: Test,
}

#[derive(Clone, Debug)]
enum Test {
    Dates(Range<UnixTime>),
    /// In lower case.
    Comment(String),
    /// Those that were a best when they were made.
    Bests,
}

/// `2025`, `2025-03` or `2025-03-14`, as its first day and the day after its last.
fn days(written: &str, today: Date) -> Option<Range<Date>> {
    let numbers: Option<Vec<i16>> = written.split('-').map(|part| part.parse().ok()).collect();
    let (first, length) = match (written, numbers.as_deref()) {
        ("today", _) => (today, 1.day()),
        ("yesterday", _) => (today.yesterday().ok()?, 1.day()),
        (_, Some(&[year @ 1000..=9998])) => (Date::new(year, 1, 1).ok()?, 1.year()),
        (_, Some(&[year @ 1000..=9998, month @ 1..=12])) => {
            (Date::new(year, month as i8, 1).ok()?, 1.month())
        }
        (_, Some(&[year @ 1000..=9998, month @ 1..=12, day @ 1..=31])) => {
            (Date::new(year, month as i8, day as i8).ok()?, 1.day())
        }
        _no_date => return None,
    };
    Some(first..first.checked_add(length).ok()?)
}

/// Also two of them with `..` between, of which either may be left out.
fn dates(written: &str, ctx: &Context) -> Option<Range<UnixTime>> {
    let zone = &ctx.detected.zone;
    let today = zone.to_datetime(Timestamp::from_second(ctx.records.date).ok()?).date();
    let time =
        |date: Date| Some(date.to_zoned_datetime(zone.clone()).ok()?.timestamp().as_second());
    let (first, last) = written.split_once("..").unwrap_or((written, written));
    let start =
        if first.is_empty() { UnixTime::MIN } else { time(days(first.trim(), today)?.start)? };
    let end = if last.is_empty() { UnixTime::MAX } else { time(days(last.trim(), today)?.end)? };
    Some(start..end)
}

impl Filter {
    pub fn read(written: &str, ctx: &Context) -> ParseResult<Filter> {
        let folded = written.to_lowercase();
        let is_meant_as_date = folded.len() > 4
            && folded.contains('-')
            && folded.chars().all(|mark| "0123456789-.".contains(mark));
        let test = match dates(&folded, ctx) {
            Some(dates) => Test::Dates(dates),
            None if is_meant_as_date => return Err(ctx.rejection(Phrase::BadDate)),
            None if folded == "bests" => Test::Bests,
            None => Test::Comment(folded.trim_matches('"').into()),
        };
        Ok(Filter { written: written.into(), test })
    }

    /// The oldest first.
    pub fn slots(&self, session: &Session) -> Vec<SolveIndex> {
        let passing = |test: &dyn Fn(&Solve) -> bool| {
            session
                .indexed_solves()
                .filter(|(_, solve)| test(solve))
                .map(|(slot, _)| slot)
                .collect()
        };
        match &self.test {
            Test::Dates(dates) => {
                passing(&|solve| solve.date.is_some_and(|date| dates.contains(&date)))
            }
            Test::Comment(text) => passing(&|solve| {
                !solve.comment.is_empty() && solve.comment.to_lowercase().contains(text)
            }),
            Test::Bests => {
                let records = [SINGLE, session.ranked_average(), AO12]
                    .into_iter()
                    .flat_map(|window| session.stats().pbs(window));
                let mut slots: Vec<SolveIndex> = records.map(|(slot, _)| slot).collect();
                slots.sort_unstable();
                slots.dedup();
                slots
            }
        }
    }
}
