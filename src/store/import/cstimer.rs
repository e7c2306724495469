//! Reads csTimer's JSON export, and CubeTime's imitation of it. Older exports hold each part as JSON inside a string.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::{ImportError, ImportWarning, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile, NameSource};
use super::json::{self, RawObject, to_number, to_text};
use super::{dates, puzzles};
use crate::store::cstimer_extras::{self, SessionExtras};
use crate::timing::{
    MovesLabel, Penalty, PhaseCount, ScrambleTypeId, SessionOptions, Solve, SolveResult,
    TimeSource, TimedMoves, TimingMode,
};

/// The parts of `properties` that describe sessions, each keyed by session number.
struct Properties {
    data: Value,
    old_names: Value,
    old_scramble_types: Value,
}

struct SessionProperties {
    name: String,
    name_source: NameSource,
    scramble_type: ScrambleTypeId,
    rank: u64,
    timing_mode: TimingMode,
    options: SessionOptions,
    /// CubeTime's solves are in no order, and its scramble type is beside the name instead of under `opt`.
    is_cubetime: bool,
}

pub fn read(object: &RawObject, options: &ImportOptions) -> Result<ImportedFile> {
    let mut warnings = Vec::new();
    let properties = Properties::read(object, &mut warnings)?;
    let mut listed = Vec::new();
    for (key, solves) in &object.0 {
        if let Some(number) = key.strip_prefix("session").and_then(|number| number.parse().ok()) {
            listed.push((properties.session(number), number, key, *solves));
        }
    }
    if listed.is_empty() {
        return Err(ImportError::UnknownFormat);
    }
    listed.sort_by_key(|(session, number, ..)| (session.rank, *number));

    let mut builder = FileBuilder::new(options);
    for (session, _, key, solves) in listed {
        let mut sink =
            builder.new_session(&session.name, Some(session.scramble_type), session.name_source);
        sink.set_timing_mode(session.timing_mode);
        sink.set_options(session.options);
        let solves = unwrap_json(solves, &mut warnings);
        if solves != "null" {
            json::for_each_solve(&solves, key, |entry| {
                let solve = parse_solve(entry)?;
                let sort_key = solve.date.filter(|_| session.is_cubetime);
                sink.push(solve, sort_key);
                Some(())
            })?;
        }
    }
    builder.finish(EditInfo::Complete, warnings)
}

/// Returns the JSON that a value holds, either directly or inside a string.
fn unwrap_json<'a>(value: &'a RawValue, warnings: &mut Vec<ImportWarning>) -> Cow<'a, str> {
    match serde_json::from_str::<String>(value.get()) {
        Ok(mut inner) => {
            json::replace_lone_surrogates(&mut inner, warnings);
            inner.into()
        }
        Err(_) => value.get().into(),
    }
}

impl Properties {
    fn read(object: &RawObject, warnings: &mut Vec<ImportWarning>) -> Result<Properties> {
        let text = object.get("properties").map(|value| unwrap_json(value, warnings));
        let text = text.filter(|text| text != "null").unwrap_or("{}".into());
        let all = RawObject::parse(&text)
            .map_err(|_| ImportError::InvalidSession("properties".into()))?;
        let mut property = |name: &str| match all.get(name) {
            Some(value) => unwrap_json(value, warnings)
                .parse()
                .map_err(|_| ImportError::InvalidSession(name.into())),
            None => Ok(Value::Null),
        };
        Ok(Properties {
            data: property("sessionData")?,
            old_names: property("sessionName")?,
            old_scramble_types: property("sessionScr")?,
        })
    }

    fn session(&self, number: u32) -> SessionProperties {
        let key = number.to_string();
        let data = &self.data[&key];
        let is_cubetime = data["scrType"].is_string() && data["opt"].is_null();
        let mut name = to_text(&data["name"]).or(to_text(&self.old_names[&key]));
        if !is_cubetime {
            name = name.map(|name| html_escape::decode_html_entities(&name).into_owned());
        }
        let types = [
            &data["opt"]["scrType"],
            &data["scrType"],
            &data["scr"],
            &self.old_scramble_types[&key],
        ];
        let extras = SessionExtras::deserialize(&data[cstimer_extras::KEY]).unwrap_or_default();
        let puzzle = match types.into_iter().find_map(to_text).as_deref() {
            // csTimer leaves out the options that have their default values.
            None => puzzles::parse_scramble_type_id("333"),
            Some("333bld") if is_cubetime => puzzles::parse_scramble_type_id("333ni"),
            Some(cstimer_extras::EASY_CROSS) if let Some(own) = extras.scramble_type => own,
            Some(named) => puzzles::parse_scramble_type_id(named),
        };
        SessionProperties {
            name_source: if name.is_some() { NameSource::User } else { NameSource::Fallback },
            name: name.unwrap_or(key),
            scramble_type: puzzle,
            timing_mode: parse_timing_mode(&data["opt"]),
            options: extras.options,
            rank: data["rank"].as_u64().unwrap_or(number.into()),
            is_cubetime,
        }
    }
}

fn parse_timing_mode(options: &Value) -> TimingMode {
    let source = match options["input"].as_str() {
        Some("i") => TimeSource::Typed,
        Some("v" | "q") => TimeSource::Virtual,
        _keys_or_a_device => TimeSource::Keys,
    };
    let phases =
        to_number(&options["phases"]).and_then(|count| PhaseCount::try_from(count as u8).ok());
    TimingMode { source, phases: phases.unwrap_or(PhaseCount::ONE) }
}

/// An entry is `[[penalty, ms, ...splits], scramble, comment, date, [moves, puzzle, count]]`.
fn parse_solve(entry: &Value) -> Option<Solve> {
    let millis = |value| json::checked_millis(to_number(value)?);
    let [penalty, total, splits @ ..] = &entry.as_array()?.first()?.as_array()?[..] else {
        return None;
    };
    let date = match &entry[3] {
        Value::Null => None,
        date => Some(dates::to_unix_time(to_number(date)?)),
    };
    let record = &entry[4];
    let label = |puzzle| {
        Box::new(MovesLabel { scramble_type: ScrambleTypeId(puzzle), count: record[2].as_u64() })
    };
    let penalty = Penalty::try_from(to_number(penalty)? as i64).ok()?;
    let result = SolveResult::timed(millis(total)?, penalty);
    let phase_ends = splits.iter().rev().filter(|end| !end.is_null());
    Some(Solve {
        comment: to_text(&entry[2]).unwrap_or_default(),
        date,
        moves: TimedMoves(record[0].as_str().unwrap_or_default().into()),
        moves_label: to_text(&record[1]).map(label),
        phases: phase_ends.map(millis).collect::<Option<_>>()?,
        ..Solve::new(result, to_text(&entry[1]).unwrap_or_default())
    })
}
