//! csTimer's JSON export. Older ones hold each part as JSON inside a string.

use serde_json::Value;

use super::{Broken, Imported, LONGEST_TIME};
use crate::timing::{Millis, Penalty, ScrambleType, Solve, TimedMoves};

pub fn read(text: &str) -> Result<Vec<Imported>, Broken> {
    let file: Value = text.parse().map_err(|error: serde_json::Error| Broken::Json {
        line: error.line(),
        column: error.column(),
    })?;
    let Value::Object(mut parts) = file else { return Err(Broken::UnknownFormat) };
    let part = |value: Option<Value>, name: &str| {
        unwrapped(value.unwrap_or_default()).ok_or_else(|| Broken::Session(name.into()))
    };
    let mut properties = part(parts.remove("properties"), "properties")?;
    let mut property = |name| part(properties.get_mut(name).map(Value::take), name);
    let data = property("sessionData")?;
    let old_names = property("sessionName")?;
    let old_puzzles = property("sessionScr")?;

    let mut sessions = Vec::new();
    for (key, value) in parts {
        let Some(number) =
            key.strip_prefix("session").and_then(|number| number.parse::<u32>().ok())
        else {
            continue;
        };
        let entries = match part(Some(value), &key)? {
            Value::Array(entries) => entries,
            Value::Null => Vec::new(),
            _ => return Err(Broken::Session(key)),
        };
        let solves = (1..).zip(&entries).map(|(place, entry)| {
            solve(entry).ok_or_else(|| Broken::Entry { session: key.clone(), solve: place })
        });
        let index = number.to_string();
        let about = &data[number.to_string()];
        let name =
            words(&about["name"]).or(words(&old_names[&index])).unwrap_or_else(|| index.clone());
        let puzzle = [&about["opt"]["scrType"], &about["scr"], &old_puzzles[&index]]
            .into_iter()
            .find_map(words);
        let session = Imported {
            name,
            puzzle: ScrambleType(puzzle.unwrap_or("333".into())),
            solves: solves.collect::<Result<_, _>>()?,
        };
        sessions.push(((about["rank"].as_u64().unwrap_or(number.into()), number), session));
    }
    sessions.sort_by_key(|(rank, _)| *rank);
    if sessions.is_empty() {
        Err(Broken::UnknownFormat)
    } else {
        Ok(sessions.into_iter().map(|(_, session)| session).collect())
    }
}

fn unwrapped(value: Value) -> Option<Value> {
    match value {
        Value::String(inner) => inner.parse().ok(),
        plain => Some(plain),
    }
}

/// Names and comments may be numbers.
fn words(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .filter(|number| number.is_finite())
}

/// `[[penalty, ms, ...splits], scramble, comment, date, reconstruction]`.
fn solve(entry: &Value) -> Option<Solve> {
    let millis = |value| {
        number(value).filter(|ms| (0.0..LONGEST_TIME as f64).contains(ms)).map(|ms| ms as Millis)
    };
    let [penalty, total, splits @ ..] = &entry.as_array()?.first()?.as_array()?[..] else {
        return None;
    };
    let date = match &entry[3] {
        Value::Null => None,
        date => Some(number(date)? as i64),
    };
    Some(Solve {
        comment: words(&entry[2]).unwrap_or_default(),
        date,
        moves: TimedMoves(entry[4][0].as_str().unwrap_or_default().into()),
        phases: splits
            .iter()
            .rev()
            .filter(|end| !end.is_null())
            .map(millis)
            .collect::<Option<_>>()?,
        ..Solve::new(
            millis(total)?,
            Penalty::try_from(number(penalty)? as i64).ok()?,
            words(&entry[1]).unwrap_or_default(),
        )
    })
}
