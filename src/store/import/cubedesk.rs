//! CubeDesk's export: one list of sessions, and one of all their solves.

use std::collections::HashMap;

use serde_json::Value;

use super::file::{Edits, File, Naming, Sessions};
use super::json::{self, Parts, number, words};
use super::problems::Broken;
use super::{cells, dates};
use crate::timing::{Penalty, Solve};

pub fn read(parts: &Parts) -> Result<File, Broken> {
    let listed = parts.get("sessions").ok_or(Broken::UnknownFormat)?;
    let listed: Vec<Value> =
        serde_json::from_str(listed.get()).map_err(|_| Broken::Session("sessions".into()))?;
    let names = distinct_names(&listed);
    let mut sessions = Sessions::default();
    for (_, solves) in parts.0.iter().filter(|(key, _)| key == "solves") {
        json::each_solve(solves.get(), "solves", |entry| {
            // Solves made in its trainer belong to no session.
            let named = words(&entry["session_id"]).and_then(|id| names.get(&id).cloned());
            let name = named.or(words(&entry["trainer_name"])).unwrap_or("CubeDesk".into());
            let puzzle = cells::puzzle(&words(&entry["cube_type"]).unwrap_or("333".into()));
            let solve = solve(entry)?;
            let rank = solve.date;
            sessions.named(&name, puzzle, Naming::ByUser).push(solve, rank);
            Some(())
        })?;
    }
    Ok(sessions.into_file(Edits::Current, Vec::new()))
}

/// By the sessions' ids. Many are left at "New Session".
fn distinct_names(sessions: &[Value]) -> HashMap<String, String> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    let mut names = HashMap::new();
    for session in sessions {
        let (Some(id), Some(name)) = (words(&session["id"]), words(&session["name"])) else {
            continue;
        };
        let count = namesakes.entry(name.clone()).or_default();
        *count += 1;
        names.insert(id, if *count == 1 { name } else { format!("{name} ({count})") });
    }
    names
}

/// `raw_time` is in seconds, and without the penalty.
fn solve(entry: &Value) -> Option<Solve> {
    let is_set = |flag: &str| entry[flag] == true || entry[flag] == 1;
    let penalty = match (is_set("dnf"), is_set("plus_two")) {
        (true, _) => Penalty::Dnf,
        (false, true) => Penalty::PLUS_TWO,
        (false, false) => Penalty::None,
    };
    let ms = json::millis((number(&entry["raw_time"])? * 1000.0).round())?;
    Some(Solve {
        comment: words(&entry["notes"]).unwrap_or_default(),
        date: number(&entry["started_at"]).or(number(&entry["ended_at"])).map(dates::since_1970),
        ..Solve::new(ms, penalty, words(&entry["scramble"]).unwrap_or_default())
    })
}
