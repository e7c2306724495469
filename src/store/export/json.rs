//! Writes csTimer's JSON format.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::inner_turns::to_range_notation;
use super::sessions::ExportSession;
use crate::event::Scoring;
use crate::puzzle::Puzzle;
use crate::store::cstimer_extras::{self, SessionExtras};
use crate::store::cstimer_result;
use crate::timing::{SessionInfo, Solve, TimeSource};

/// csTimer merges a file only if it begins with `{"session1"`, so the keys are written in order by hand.
pub fn write_json(sessions: &[ExportSession], out: &mut impl Write) -> io::Result<()> {
    let mut data = Map::new();
    out.write_all(if sessions.is_empty() { b"{\"session1\":[]," } else { b"{" })?;
    for (number, session) in (1..).zip(sessions) {
        let scoring = session.info.scramble_type.scoring();
        let solves = session.solves.iter().map(|solve| solve_to_json(solve, session.info, scoring));
        write!(out, "\"session{number}\":[{}],", solves.format(","))?;
        let mut options = json!({"scrType": session.info.scramble_type});
        let mut extras = SessionExtras { scramble_type: None, options: session.options.clone() };
        if let Some(length) = cstimer_extras::cross_length(&session.info.scramble_type) {
            options = json!({"scrType": cstimer_extras::EASY_CROSS, "scrLen": length});
            extras.scramble_type = Some(session.info.scramble_type.clone());
        }
        let phases = session.timing_mode.map_or(session.phase_count(), |mode| mode.phases.get());
        if phases > 1 {
            options["phases"] = phases.into();
        }
        match session.timing_mode.map(|mode| mode.source) {
            Some(TimeSource::Typed) => options["input"] = "i".into(),
            Some(TimeSource::Virtual) => options["input"] = "v".into(),
            Some(TimeSource::Keys | TimeSource::SmartCube | TimeSource::Mat) | None => {}
        }
        // csTimer renders a session's name as HTML.
        let name = html_escape::encode_text(&session.name);
        let mut properties = json!({"name": name, "opt": options, "rank": number});
        if extras != SessionExtras::default() {
            properties[cstimer_extras::KEY] = json!(extras);
        }
        data.insert(number.to_string(), properties);
    }
    let properties =
        json!({"sessionData": Value::from(data).to_string(), "sessionN": sessions.len().max(1)});
    writeln!(out, "\"properties\":{properties}}}")
}

fn solve_to_json(solve: &Solve, info: &SessionInfo, scoring: Scoring) -> Value {
    let mut times = vec![
        json!(i64::from(solve.result.penalty())),
        json!(cstimer_result::encode_ms(&solve.result)),
    ];
    times.extend(solve.phases.iter().rev().map(|end| json!(end)));
    let size = solve.puzzle_in(info).and_then(Puzzle::size);
    let mut entry = vec![
        json!(times),
        json!(to_range_notation(&solve.scramble, size)),
        json!(cstimer_result::encode_comment(solve, scoring)),
        json!(solve.date),
    ];
    if !solve.moves.is_empty() {
        let moves = to_range_notation(&solve.moves.0, size);
        let count = moves.split(' ').count();
        entry.push(match (solve.moves_label.as_deref(), size) {
            (Some(label), _) => match label.count {
                Some(count) => json!([moves, label.scramble_type, count]),
                None => json!([moves, label.scramble_type]),
            },
            (None, Some(size)) => json!([moves, size.layers().to_string().repeat(3), count]),
            (None, None) => json!([moves]),
        });
    }
    entry.into()
}
