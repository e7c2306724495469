//! Reads Block Keeper's JSON export, which nests solves in sessions, and sessions in events.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::file::{Context, Edits, File, Naming, Sessions};
use super::json::{self, Parts, number, words};
use super::problems::Broken;
use super::{dates, puzzles};
use crate::timing::{Penalty, ScrambleType, Solve, SolveResult};

#[derive(Deserialize)]
struct Group<'a> {
    /// The name that the user gave the event, such as `OH`.
    name: String,
    #[serde(default)]
    scrambler: String,
    #[serde(borrow)]
    sessions: Vec<Session<'a>>,
}

#[derive(Deserialize)]
struct Session<'a> {
    name: Value,
    #[serde(borrow)]
    records: &'a RawValue,
}

pub fn read(object: &Parts, options: &Context) -> Result<File, Broken> {
    let groups = object.get("puzzles").ok_or(Broken::UnknownFormat)?;
    let groups: Vec<Group> =
        serde_json::from_str(groups.get()).map_err(|_| Broken::Session("puzzles".into()))?;
    let mut builder = Sessions::default();
    for group in groups {
        let event = puzzles::event(&group.name);
        let puzzle = event.or(puzzles::event(&group.scrambler)).map(ScrambleType::of);
        for session in group.sessions {
            let own_name = words(&session.name).unwrap_or_default();
            let name =
                if event.is_some() { own_name } else { format!("{} {own_name}", group.name) };
            let mut sink = builder.another(&name, puzzle.clone(), Naming::ByUser);
            json::each_solve(session.records.get(), &name, |record| {
                sink.push(solve(record)?, None);
                Some(())
            })?;
        }
    }
    builder.into_file(Edits::Current, Vec::new(), options)
}

/// Times are in seconds, without the penalty. `split` has the reading at the end of each phase but the last.
fn solve(record: &Value) -> Option<Solve> {
    let penalty = match record["result"].as_str()? {
        "OK" => Penalty::None,
        "+2" => Penalty::PLUS_TWO,
        "DNF" => Penalty::Dnf,
        _unknown => return None,
    };
    let result = SolveResult::timed(json::seconds(&record["time"])?, penalty);
    let splits = record["split"].as_array().into_iter().flatten();
    Some(Solve {
        comment: words(&record["comment"]).unwrap_or_default(),
        date: number(&record["date"]).map(dates::since_1970),
        phases: splits.map(json::seconds).collect::<Option<_>>()?,
        ..Solve::new(result, words(&record["scramble"]).unwrap_or_default())
    })
}
