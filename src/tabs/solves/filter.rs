//! The list's filter, which matches solves by date, by result, by case, by comment, or by having been a best.

use std::ops::Range;

use itertools::Itertools;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use crate::context::{Context, ParseResult, Rejection};
use crate::event::{CaseChoice, ScrambleType};
use crate::text::Phrase;
use crate::timing::{AO12, Centis, SINGLE, Session, Solve, SolveIndex, UnixTime, typed};

#[derive(Clone, Debug)]
pub struct Filter {
    /// The text as the user typed it.
    pub query: String,
    /// A solve must meet all of them.
    criteria: Vec<Criterion>,
}

#[derive(Clone, Debug)]
enum Criterion {
    Dates(Range<UnixTime>),
    Results(Range<Centis>),
    Cases(&'static ScrambleType, CaseChoice),
    /// The attempts of the round that started at this time.
    Round(UnixTime),
    /// A part of the comment, in lower case.
    Comment(String),
    /// The solves that set a best single or average when they were made.
    Bests,
}

impl Filter {
    /// A query is a list of terms such as `today <15`. Anything else is looked for in the comments.
    pub fn parse(query: &str, session: &Session, ctx: &Context) -> ParseResult<Filter> {
        let lowercase = query.to_lowercase();
        let comment = || vec![Criterion::Comment(lowercase.trim_matches('"').into())];
        let criteria = match lowercase.as_str() {
            "bests" => vec![Criterion::Bests],
            terms => parse_terms(terms, session, ctx)?.unwrap_or_else(comment),
        };
        Ok(Filter { query: query.into(), criteria })
    }

    pub fn round(started: UnixTime, name: String) -> Filter {
        Filter { query: name, criteria: vec![Criterion::Round(started)] }
    }

    /// The personal bests, oldest first, if this filter lists those. Their figures are still those of the session.
    pub fn bests(&self, session: &Session) -> Option<Vec<SolveIndex>> {
        matches!(self.criteria[..], [Criterion::Bests]).then(|| {
            let windows = [SINGLE, session.ranked_average(), AO12];
            let pbs = windows.into_iter().flat_map(|window| session.stats().pbs(window));
            pbs.map(|(index, _)| index).sorted_unstable().dedup().collect()
        })
    }

    pub fn matches(&self, solve: &Solve, session: &Session) -> bool {
        self.criteria.iter().all(|criterion| match criterion {
            Criterion::Dates(dates) => solve.date.is_some_and(|date| dates.contains(&date)),
            Criterion::Results(range) => {
                session.scoring().value(&solve.result).is_some_and(|value| range.contains(&value))
            }
            Criterion::Cases(scramble_type, choice) => {
                scramble_type.case_of(&solve.scramble).is_some_and(|case| choice.allows(case))
            }
            Criterion::Round(started) => {
                solve.round.as_ref().is_some_and(|place| place.round.started == *started)
            }
            Criterion::Comment(text) => {
                !solve.comment.is_empty() && solve.comment.to_lowercase().contains(text)
            }
            Criterion::Bests => true,
        })
    }
}

/// `None` if the text is not made of terms. A term that was clearly meant, but is wrong, is an error.
fn parse_terms(
    text: &str,
    session: &Session,
    ctx: &Context,
) -> ParseResult<Option<Vec<Criterion>>> {
    let text = KOREAN_TERMS
        .iter()
        .fold(text.to_string(), |text, (korean, term)| text.replace(korean, term));
    let text = text
        .replace("this ", "this-")
        .replace("last ", "last-")
        .replace(" ..", "..")
        .replace(".. ", "..");
    let mut words = text.split_whitespace().collect_vec();
    // Korean puts the comparison after the time, as in `15초 미만`.
    for at in 1..words.len() {
        if let Some((_, sign)) = KOREAN_COMPARISONS.iter().find(|(word, _)| *word == words[at]) {
            (words[at - 1], words[at]) = (sign, words[at - 1].trim_end_matches('초'));
        }
    }
    let mut words = words.into_iter();
    let mut criteria = Vec::new();
    while let Some(word) = words.next() {
        let comparison =
            COMPARISONS.iter().find_map(|(name, range)| Some((word.strip_prefix(name)?, range)));
        let scramble_type = session.info.scramble_type.registered().filter(|row| row.has_cases());
        criteria.push(if let Some(dates) = parse_date_range(word, ctx) {
            Criterion::Dates(dates)
        } else if word.len() > 4
            && word.contains('-')
            && word.chars().all(|c| "0123456789-.".contains(c))
        {
            return Err(ctx.rejection(Phrase::BadDate));
        } else if let Some((rest, range)) = comparison {
            let time = if rest.is_empty() { words.next().unwrap_or_default() } else { rest };
            match typed::parse_threshold(time) {
                Some(time) => Criterion::Results(range(time)),
                None if word.starts_with(['<', '>']) => {
                    return Err(ctx.rejection(Phrase::BadFilterTime));
                }
                None => return Ok(None),
            }
        } else if let Some(scramble_type) = scramble_type.filter(|_| word == "case") {
            let names = words.next().unwrap_or_default().split(',');
            let cases = ctx.text.parse_cases(scramble_type, names).map_err(Rejection::Reason)?;
            Criterion::Cases(scramble_type, CaseChoice { cases, ..CaseChoice::default() })
        } else if matches!(word, "seconds" | "and") && !criteria.is_empty() {
            continue;
        } else {
            return Ok(None);
        });
    }
    Ok(Some(criteria))
}

const KOREAN_TERMS: [(&str, &str); 8] = [
    ("오늘", "today"),
    ("어제", "yesterday"),
    ("이번 주", "this-week"),
    ("지난주", "last-week"),
    ("이번 달", "this-month"),
    ("지난달", "last-month"),
    ("올해", "this-year"),
    ("서브", "sub"),
];
const KOREAN_COMPARISONS: [(&str, &str); 4] =
    [("미만", "<"), ("이하", "<="), ("초과", ">"), ("이상", ">=")];

/// The results that are under a time, or over it. A DNF is neither.
type Comparison = fn(Centis) -> Range<Centis>;
const UNDER: Comparison = |time| Centis(0)..time;
const OVER: Comparison = |time| Centis(time.0 + 1)..Centis::DNF;
const COMPARISONS: [(&str, Comparison); 8] = [
    ("<=", |time| Centis(0)..Centis(time.0 + 1)),
    (">=", |time| time..Centis::DNF),
    ("<", UNDER),
    ("under", UNDER),
    ("sub-", UNDER),
    ("sub", UNDER),
    (">", OVER),
    ("over", OVER),
];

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

/// Parses `2025`, `2025-03`, `2025-03-14`, `today`, `last-week` and the like into the days that it covers.
fn parse_period(text: &str, today: Date) -> Option<Range<Date>> {
    let numbers: Option<Vec<i16>> = text.split('-').map(|part| part.parse().ok()).collect();
    let monday = today.checked_sub(today.weekday().to_monday_zero_offset().days()).ok();
    let (first, length) = match (text, numbers.as_deref()) {
        ("today", _) => (today, 1.day()),
        ("yesterday", _) => (today.yesterday().ok()?, 1.day()),
        ("this-week", _) => (monday?, 1.week()),
        ("last-week", _) => (monday?.checked_sub(1.week()).ok()?, 1.week()),
        ("this-month", _) => (today.first_of_month(), 1.month()),
        ("last-month", _) => (today.first_of_month().checked_sub(1.month()).ok()?, 1.month()),
        ("this-year", _) => (today.first_of_year(), 1.year()),
        ("last-year", _) => (today.first_of_year().checked_sub(1.year()).ok()?, 1.year()),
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
