//! Reads CubeDesk's JSON export, which has one list of sessions and one list of all their solves.

use std::collections::HashMap;

use serde_json::Value;

use super::error::{ImportError, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile, NameSource};
use super::json::{self, RawObject, to_number, to_text};
use super::{dates, puzzles};
use crate::timing::{Penalty, ScrambleTypeId, Solve, SolveResult};

pub fn read(object: &RawObject, options: &ImportOptions) -> Result<ImportedFile> {
    let listed = object.get("sessions").ok_or(ImportError::UnknownFormat)?;
    let listed: Vec<Value> = serde_json::from_str(listed.get())
        .map_err(|_| ImportError::InvalidSession("sessions".into()))?;
    let names = distinct_names(&listed);
    let mut builder = FileBuilder::new(options);
    let mut cube_types: HashMap<(String, Option<ScrambleTypeId>), String> = HashMap::new();
    for (_, solves) in object.0.iter().filter(|(key, _)| key == "solves") {
        json::for_each_solve(solves.get(), "solves", |entry| {
            // Solves made in CubeDesk's trainer belong to no session.
            let named = to_text(&entry["session_id"]).and_then(|id| names.get(&id).cloned());
            let mut name = named.or(to_text(&entry["trainer_name"])).unwrap_or("CubeDesk".into());
            let cube_type = to_text(&entry["cube_type"]).unwrap_or_default();
            let puzzle =
                (!cube_type.is_empty()).then(|| puzzles::parse_scramble_type_name(&cube_type));
            // A mirror cube has a 3x3's scrambles, but its times do not belong among the 3x3's.
            let first =
                cube_types.entry((name.clone(), puzzle.clone())).or_insert(cube_type.clone());
            if *first != cube_type {
                name = format!("{name} ({cube_type})");
            }
            let solve = parse_solve(entry)?;
            let sort_key = solve.date;
            builder.session(&name, puzzle, NameSource::User).push(solve, sort_key);
            Some(())
        })?;
    }
    builder.finish(EditInfo::Complete, Vec::new())
}

/// Maps each session's id to its name. Repeated names are numbered, because many users leave them as "New Session".
fn distinct_names(sessions: &[Value]) -> HashMap<String, String> {
    let mut name_counts: HashMap<String, usize> = HashMap::new();
    let mut names = HashMap::new();
    for session in sessions {
        let (Some(id), Some(name)) = (to_text(&session["id"]), to_text(&session["name"])) else {
            continue;
        };
        let count = name_counts.entry(name.clone()).or_default();
        *count += 1;
        names.insert(id, if *count == 1 { name } else { format!("{name} ({count})") });
    }
    names
}

/// `raw_time` is in seconds, without the penalty. Older solves have only `time`, which includes it and is -1 for a DNF.
fn parse_solve(entry: &Value) -> Option<Solve> {
    let is_set = |flag: &str| entry[flag] == true || entry[flag] == 1;
    let penalty = match (is_set("dnf"), is_set("plus_two")) {
        (true, _) => Penalty::Dnf,
        (false, true) => Penalty::PLUS_TWO,
        (false, false) => Penalty::None,
    };
    let time = json::seconds_to_millis(&entry["time"]);
    let ms = match json::seconds_to_millis(&entry["raw_time"]) {
        Some(raw) => raw,
        None if penalty == Penalty::Dnf => time.unwrap_or(0),
        None => time?.checked_sub(penalty.added_ms())?,
    };
    let result = SolveResult::timed(ms, penalty);
    let date = to_number(&entry["started_at"]).or(to_number(&entry["ended_at"]));
    Some(Solve {
        comment: to_text(&entry["notes"]).unwrap_or_default(),
        date: date.map(dates::to_unix_time),
        ..Solve::new(result, to_text(&entry["scramble"]).unwrap_or_default())
    })
}
