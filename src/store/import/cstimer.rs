//! Reads csTimer's JSON export, and CubeTime's imitation of it. Older exports hold each part as JSON inside a string.

use std::borrow::Cow;

use serde_json::Value;
use serde_json::value::RawValue;

use super::file::{Context, Edits, File, Naming, Sessions};
use super::json::{self, Parts, number, words};
use super::problems::{Broken, Note};
use super::{dates, puzzles};
use crate::timing::{
    MovesLabel, Penalty, PhaseCount, ScrambleType, Solve, SolveResult, Source, TimedMoves, Way,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Writer {
    CsTimer,
    /// CubeTime's solves are in no order, and its scramble type is beside the name instead of under `opt`.
    CubeTime,
}

/// The parts of `properties` that describe sessions, each keyed by session number.
struct Properties {
    data: Value,
    old_names: Value,
    old_puzzles: Value,
}

struct About {
    name: String,
    naming: Naming,
    puzzle: ScrambleType,
    rank: u64,
    way: Way,
    writer: Writer,
}

pub fn read(object: &Parts, options: &Context) -> Result<File, Broken> {
    let mut warnings = Vec::new();
    let properties = Properties::read(object, &mut warnings)?;
    let mut listed = Vec::new();
    for (key, solves) in &object.0 {
        if let Some(number) = key.strip_prefix("session").and_then(|number| number.parse().ok()) {
            listed.push((properties.about(number), number, key, *solves));
        }
    }
    if listed.is_empty() {
        return Err(Broken::UnknownFormat);
    }
    listed.sort_by_key(|(session, number, ..)| (session.rank, *number));

    let mut builder = Sessions::default();
    for (session, _, key, solves) in listed {
        let mut sink = builder.another(&session.name, Some(session.puzzle), session.naming);
        sink.timed(session.way);
        let solves = unwrapped(solves, &mut warnings);
        if solves != "null" {
            json::each_solve(&solves, key, |entry| {
                let solve = solve(entry)?;
                let sort_key = solve.date.filter(|_| session.writer == Writer::CubeTime);
                sink.push(solve, sort_key);
                Some(())
            })?;
        }
    }
    builder.into_file(Edits::Current, warnings, options)
}

/// Returns the JSON that a value holds, either directly or inside a string.
fn unwrapped<'a>(value: &'a RawValue, warnings: &mut Vec<Note>) -> Cow<'a, str> {
    match serde_json::from_str::<String>(value.get()) {
        Ok(mut inner) => {
            json::mend_half_characters(&mut inner, warnings);
            inner.into()
        }
        Err(_) => value.get().into(),
    }
}

impl Properties {
    fn read(object: &Parts, warnings: &mut Vec<Note>) -> Result<Properties, Broken> {
        let text = object.get("properties").map(|value| unwrapped(value, warnings));
        let text = text.filter(|text| text != "null").unwrap_or("{}".into());
        let all = Parts::of(&text).map_err(|_| Broken::Session("properties".into()))?;
        let mut property = |name: &str| match all.get(name) {
            Some(value) => {
                unwrapped(value, warnings).parse().map_err(|_| Broken::Session(name.into()))
            }
            None => Ok(Value::Null),
        };
        Ok(Properties {
            data: property("sessionData")?,
            old_names: property("sessionName")?,
            old_puzzles: property("sessionScr")?,
        })
    }

    fn about(&self, number: u32) -> About {
        let key = number.to_string();
        let data = &self.data[&key];
        let is_cubetime = data["scrType"].is_string() && data["opt"].is_null();
        let exporter = if is_cubetime { Writer::CubeTime } else { Writer::CsTimer };
        let name =
            words(&data["name"]).or(words(&self.old_names[&key])).map(|name| match exporter {
                Writer::CsTimer => html_escape::decode_html_entities(&name).into_owned(),
                Writer::CubeTime => name,
            });
        let types =
            [&data["opt"]["scrType"], &data["scrType"], &data["scr"], &self.old_puzzles[&key]];
        let puzzle = match types.into_iter().find_map(words).as_deref() {
            // csTimer leaves out the options that have their default values.
            None => puzzles::scramble_type("333"),
            Some("333bld") if is_cubetime => puzzles::scramble_type("333ni"),
            Some(named) => puzzles::scramble_type(named),
        };
        About {
            naming: if name.is_some() { Naming::ByUser } else { Naming::StandIn },
            name: name.unwrap_or(key),
            puzzle,
            way: way(&data["opt"]),
            rank: data["rank"].as_u64().unwrap_or(number.into()),
            writer: exporter,
        }
    }
}

fn way(options: &Value) -> Way {
    let source = match options["input"].as_str() {
        Some("i") => Source::Typed,
        Some("v" | "q") => Source::Virtual,
        _keys_or_a_device => Source::Keys,
    };
    let phases =
        number(&options["phases"]).and_then(|count| PhaseCount::try_from(count as u8).ok());
    Way { source, phases: phases.unwrap_or(PhaseCount::ONE) }
}

/// An entry is `[[penalty, ms, ...splits], scramble, comment, date, [moves, puzzle, count]]`.
fn solve(entry: &Value) -> Option<Solve> {
    let millis = |value| json::millis(number(value)?);
    let [penalty, total, splits @ ..] = &entry.as_array()?.first()?.as_array()?[..] else {
        return None;
    };
    let date = match &entry[3] {
        Value::Null => None,
        date => Some(dates::since_1970(number(date)?)),
    };
    let record = &entry[4];
    let label =
        |puzzle| Box::new(MovesLabel { puzzle: ScrambleType(puzzle), count: record[2].as_u64() });
    let penalty = Penalty::try_from(number(penalty)? as i64).ok()?;
    let result = SolveResult::timed(millis(total)?, penalty);
    let phase_ends = splits.iter().rev().filter(|end| !end.is_null());
    Some(Solve {
        comment: words(&entry[2]).unwrap_or_default(),
        date,
        moves: TimedMoves(record[0].as_str().unwrap_or_default().into()),
        moves_label: words(&record[1]).map(label),
        phases: phase_ends.map(millis).collect::<Option<_>>()?,
        ..Solve::new(result, words(&entry[1]).unwrap_or_default())
    })
}
