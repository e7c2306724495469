//! Reads Block Keeper's JSON export, which nests solves in sessions, and sessions in events.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::error::{ImportError, Result};
use super::file::{EditInfo, FileBuilder, ImportOptions, ImportedFile, NameSource};
use super::json::{self, RawObject, to_number, to_text};
use super::{dates, puzzles};
use crate::timing::{Penalty, ScrambleTypeId, Solve, SolveResult};

#[derive(Deserialize)]
struct EventGroup<'a> {
    /// The name that the user gave the event, such as `OH`.
    name: String,
    #[serde(default)]
    scrambler: String,
    #[serde(borrow)]
    sessions: Vec<RawSession<'a>>,
}

#[derive(Deserialize)]
struct RawSession<'a> {
    name: Value,
    #[serde(borrow)]
    records: &'a RawValue,
}

pub fn read(object: &RawObject, options: &ImportOptions) -> Result<ImportedFile> {
    let groups = object.get("puzzles").ok_or(ImportError::UnknownFormat)?;
    let groups: Vec<EventGroup> = serde_json::from_str(groups.get())
        .map_err(|_| ImportError::InvalidSession("puzzles".into()))?;
    let mut builder = FileBuilder::new(options);
    for group in groups {
        let event = puzzles::parse_event(&group.name);
        let puzzle =
            event.or(puzzles::parse_event(&group.scrambler)).map(ScrambleTypeId::from_event);
        for session in group.sessions {
            let own_name = to_text(&session.name).unwrap_or_default();
            let name =
                if event.is_some() { own_name } else { format!("{} {own_name}", group.name) };
            let mut sink = builder.new_session(&name, puzzle.clone(), NameSource::User);
            json::for_each_solve(session.records.get(), &name, |record| {
                sink.push(parse_solve(record)?, None);
                Some(())
            })?;
        }
    }
    builder.finish(EditInfo::Complete, Vec::new())
}

/// Times are in seconds, without the penalty. `split` has the reading at the end of each phase but the last.
fn parse_solve(record: &Value) -> Option<Solve> {
    let penalty = match record["result"].as_str()? {
        "OK" => Penalty::None,
        "+2" => Penalty::PLUS_TWO,
        "DNF" => Penalty::Dnf,
        _unknown => return None,
    };
    let result = SolveResult::timed(json::seconds_to_millis(&record["time"])?, penalty);
    let splits = record["split"].as_array().into_iter().flatten();
    Some(Solve {
        comment: to_text(&record["comment"]).unwrap_or_default(),
        date: to_number(&record["date"]).map(dates::to_unix_time),
        phases: splits.map(json::seconds_to_millis).collect::<Option<_>>()?,
        ..Solve::new(result, to_text(&record["scramble"]).unwrap_or_default())
    })
}
