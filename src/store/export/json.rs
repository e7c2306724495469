//! Writes csTimer's JSON format.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::inner_turns::with_ranges;
use super::sessions::Part;
use crate::event::Scoring;
use crate::puzzle::Puzzle;
use crate::store::cstimer_result;
use crate::timing::{SessionInfo, Solve, Source};

/// csTimer merges a file only if it begins with `{"session1"`, so the keys are written in order by hand.
pub fn cstimer(sessions: &[Part], out: &mut impl Write) -> io::Result<()> {
    let mut data = Map::new();
    out.write_all(if sessions.is_empty() { b"{\"session1\":[]," } else { b"{" })?;
    for (number, session) in (1..).zip(sessions) {
        let scoring = session.session.puzzle.scoring();
        let solves = session.solves.iter().map(|solve| entry(solve, session.session, scoring));
        write!(out, "\"session{number}\":[{}],", solves.format(","))?;
        let mut options = json!({"scrType": session.session.puzzle});
        let phases = session.way.map_or(session.phases(), |mode| mode.phases.get());
        if phases > 1 {
            options["phases"] = phases.into();
        }
        match session.way.map(|mode| mode.source) {
            Some(Source::Typed) => options["input"] = "i".into(),
            Some(Source::Virtual) => options["input"] = "v".into(),
            Some(Source::Keys) | None => {}
        }
        // csTimer renders a session's name as HTML.
        let name = html_escape::encode_text(&session.name);
        data.insert(number.to_string(), json!({"name": name, "opt": options, "rank": number}));
    }
    let properties =
        json!({"sessionData": Value::from(data).to_string(), "sessionN": sessions.len().max(1)});
    writeln!(out, "\"properties\":{properties}}}")
}

fn entry(solve: &Solve, info: &SessionInfo, scoring: Scoring) -> Value {
    let mut times =
        vec![json!(i64::from(solve.result.penalty())), json!(cstimer_result::ms(&solve.result))];
    times.extend(solve.phases.iter().rev().map(|end| json!(end)));
    let size = solve.puzzle_in(info).and_then(Puzzle::size);
    let mut entry = vec![
        json!(times),
        json!(with_ranges(&solve.scramble, size)),
        json!(cstimer_result::comment(solve, scoring)),
        json!(solve.date),
    ];
    if !solve.moves.is_empty() {
        let moves = with_ranges(&solve.moves.0, size);
        let count = moves.split(' ').count();
        entry.push(match (solve.moves_label.as_deref(), size) {
            (Some(label), _) => match label.count {
                Some(count) => json!([moves, label.puzzle, count]),
                None => json!([moves, label.puzzle]),
            },
            (None, Some(size)) => json!([moves, size.layers().to_string().repeat(3), count]),
            (None, None) => json!([moves]),
        });
    }
    entry.into()
}
