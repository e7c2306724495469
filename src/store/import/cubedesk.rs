//! Reads CubeDesk's JSON export, which has one list of sessions and one list of all their solves.

use std::collections::HashMap;

use serde_json::Value;

use super::file::{Context, Edits, File, Naming, Sessions};
use super::json::{self, Parts, number, words};
use super::problems::Broken;
use super::{cells, dates, puzzles};
use crate::timing::{Penalty, ScrambleType, Solve, SolveResult};

pub fn read(object: &Parts, options: &Context) -> Result<File, Broken> {
    let listed = object.get("sessions").ok_or(Broken::UnknownFormat)?;
    let listed: Vec<Value> =
        serde_json::from_str(listed.get()).map_err(|_| Broken::Session("sessions".into()))?;
    let names = distinct_names(&listed);
    let mut builder = Sessions::default();
    let mut cube_types: HashMap<(String, Option<ScrambleType>), String> = HashMap::new();
    for (_, solves) in object.0.iter().filter(|(key, _)| key == "solves") {
        json::each_solve(solves.get(), "solves", |entry| {
            // Solves made in CubeDesk's trainer belong to no session.
            let named = words(&entry["session_id"]).and_then(|id| names.get(&id).cloned());
            let mut name = named.or(words(&entry["trainer_name"])).unwrap_or("CubeDesk".into());
            let cube_type = words(&entry["cube_type"]).unwrap_or_default();
            let puzzle = (!cube_type.is_empty()).then(|| puzzles::named(&cube_type));
            // A mirror cube has a 3x3's scrambles, but its times do not belong among the 3x3's.
            let first =
                cube_types.entry((name.clone(), puzzle.clone())).or_insert(cube_type.clone());
            if *first != cube_type {
                name = format!("{name} ({cube_type})");
            }
            let solve = solve(entry)?;
            let sort_key = solve.date;
            builder.named(&name, puzzle, Naming::ByUser).push(solve, sort_key);
            Some(())
        })?;
    }
    builder.into_file(Edits::Current, Vec::new(), options)
}

/// Maps each session's id to its name. Repeated names are numbered, because many users leave them as "New Session".
fn distinct_names(sessions: &[Value]) -> HashMap<String, String> {
    let mut name_counts: HashMap<String, usize> = HashMap::new();
    let mut names = HashMap::new();
    for session in sessions {
        let (Some(id), Some(name)) = (words(&session["id"]), words(&session["name"])) else {
            continue;
        };
        let count = name_counts.entry(name.clone()).or_default();
        *count += 1;
        names.insert(id, if *count == 1 { name } else { format!("{name} ({count})") });
    }
    names
}

/// `raw_time` is in seconds, without the penalty. Older solves have only `time`, which includes it and is -1 for a DNF.
fn solve(entry: &Value) -> Option<Solve> {
    let is_set = |flag: &str| entry[flag] == true || entry[flag] == 1;
    let penalty = match (is_set("dnf"), is_set("plus_two")) {
        (true, _) => Penalty::Dnf,
        (false, true) => Penalty::PLUS_TWO,
        (false, false) => Penalty::None,
    };
    let ms = match (json::seconds(&entry["raw_time"]), json::seconds(&entry["time"]), penalty) {
        (Some(raw), ..) => raw,
        (None, time, Penalty::Dnf) => time.unwrap_or(0),
        (None, time, Penalty::Plus(_)) => time?.checked_sub(cells::PLUS_TWO)?,
        (None, time, Penalty::None) => time?,
    };
    Some(Solve {
        comment: words(&entry["notes"]).unwrap_or_default(),
        date: number(&entry["started_at"]).or(number(&entry["ended_at"])).map(dates::since_1970),
        ..Solve::new(SolveResult::timed(ms, penalty), words(&entry["scramble"]).unwrap_or_default())
    })
}
