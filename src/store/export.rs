//! Writes solves in csTimer's formats.

use std::io::{self, Write};

use jiff::tz::TimeZone;
use serde_json::{Map, Value, json};

use super::spreadsheet::guarded;
use crate::text::local_time;
use crate::timing::{Penalty, Session, Solve, written};

/// csTimer knows nothing of practice, so those solves go in a session of their own, under this suffix.
pub const PRACTICE: &str = " (practice)";

struct Part<'a> {
    session: &'a Session,
    name: String,
    solves: Vec<&'a Solve>,
}

fn parts<'a>(sessions: &[&'a Session]) -> Vec<Part<'a>> {
    let both = sessions.iter().flat_map(|&session| {
        let (counted, practice): (Vec<&Solve>, _) =
            session.solves().partition(|solve| solve.practice.is_none());
        let name = &session.info.name;
        let extra = (!practice.is_empty()).then(|| Part {
            session,
            name: format!("{name}{PRACTICE}"),
            solves: practice,
        });
        std::iter::once(Part { session, name: name.clone(), solves: counted }).chain(extra)
    });
    both.collect()
}

/// csTimer merges a file only if it begins with `{"session1"`, so the keys are written in order by hand.
pub fn cstimer(sessions: &[&Session], out: &mut impl Write) -> io::Result<()> {
    let parts = parts(sessions);
    let mut data = Map::new();
    out.write_all(if parts.is_empty() { b"{\"session1\":[]," } else { b"{" })?;
    for (number, part) in (1..).zip(&parts) {
        let puzzle = &part.session.info.puzzle;
        let solves = part.solves.iter().map(|solve| {
            let times: Vec<Value> = [solve.penalty.into(), solve.ms as i64]
                .into_iter()
                .map(Value::from)
                .chain(solve.phases.iter().rev().map(|&end| end.into()))
                .collect();
            let mut entry =
                vec![json!(times), json!(solve.scramble), json!(solve.comment), json!(solve.date)];
            if let Some(size) = puzzle.size().filter(|_| !solve.moves.is_empty()) {
                entry.push(json!([
                    solve.moves.0,
                    size.layers().to_string().repeat(3),
                    solve.moves.0.split(' ').count()
                ]));
            }
            entry
        });
        write!(out, "\"session{number}\":{},", Value::from_iter(solves))?;
        data.insert(
            number.to_string(),
            json!({"name": part.name, "opt": {"scrType": puzzle}, "rank": number}),
        );
    }
    let properties =
        json!({"sessionData": Value::from(data).to_string(), "sessionN": parts.len().max(1)});
    writeln!(out, "\"properties\":{properties}}}")
}

/// csTimer's columns. They cannot tell sessions apart, so several sessions get two columns more.
pub fn csv(sessions: &[&Session], zone: &TimeZone, out: &mut impl Write) -> io::Result<()> {
    let parts = parts(sessions);
    let columns = if parts.len() > 1 { 8 } else { 6 };
    let mut table = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    table.write_record(
        &["No.", "Time", "Comment", "Scramble", "Date", "P.1", "Session", "Puzzle"][..columns],
    )?;
    for part in &parts {
        for (number, solve) in (1..).zip(&part.solves) {
            // A single + cannot say how many penalties there are, but the time beside it can.
            let row = [
                format!("{number}"),
                written(solve.time(), solve.penalty),
                guarded(&solve.comment),
                guarded(&solve.scramble),
                solve.date.and_then(|date| local_time(date, zone)).unwrap_or_default(),
                written(solve.time(), Penalty::None),
                guarded(&part.name),
                guarded(&part.session.info.puzzle.0),
            ];
            table.write_record(&row[..columns])?;
        }
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}
