//! `twistack stats`: prints each session's bests and averages, as a table or as JSON.

use std::collections::HashMap;

use anyhow::Result;
use itertools::{Itertools, chain};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use super::database;
use crate::event::Scoring;
use crate::text::{printable, t};
use crate::timing::{Centis, SINGLE, Session, WINDOWS, Window};

const MAX_WIDTH: usize = 100;
const MIN_NAME_WIDTH: usize = 10;
/// The statistics in the table, by their keys in the JSON. The message `stats-heading` has their titles.
const TABLE_COLUMNS: [&str; 8] =
    ["best", "mean", "ao5", "ao12", "ao100", "best_ao5", "best_ao12", "best_ao100"];

/// Returns each statistic's key, with its value if the session has enough solves. Scripts rely on the order.
fn statistics(session: &Session) -> Vec<(String, Option<Centis>)> {
    let stats = session.stats();
    let scoring = session.info.scramble_type.scoring();
    // Multi-blind has no averages, and its best attempt is not its fastest.
    let average = |value: Option<Centis>| value.filter(|_| scoring != Scoring::Points);
    let single = session
        .view()
        .best_single()
        .and_then(|index| scoring.value(&session.solve_at(index).result));
    let current = |window: &Window| (window.to_string(), average(stats.latest_average(*window)));
    let best = |window: &Window| (format!("best_{window}"), average(stats.best(*window)));
    let [_, averages @ .., longest] = &WINDOWS;
    // The best is a DNF only if every solve counts. With an unranked solve, which was finished, the best is unknown.
    let all_failed = stats.best(SINGLE).filter(|_| stats.total.counted == stats.total.attempts);
    chain!(
        [("best".into(), single.or(all_failed)), ("mean".into(), average(stats.total.mean()))],
        averages.iter().map(current),
        averages.iter().map(best),
        [current(longest), best(longest), ("deviation".into(), average(stats.total.deviation()))],
    )
    .collect()
}

pub fn run(json: bool, console: &mut Console) -> Result<()> {
    let database = database::load(console)?;
    let sessions = database.open_sessions().collect_vec();
    if json {
        let objects = sessions.into_iter().map(json_object).join(",\n ");
        return Ok(console.write_json(&format!("[{objects}]\n"))?);
    }
    let text = &console.text;
    let report = if sessions.is_empty() {
        t!(text, NoSolvesYet) + "\n"
    } else {
        let header = t!(text, StatsHeading).split(" | ").map(String::from).collect();
        align_table(&chain([header], sessions.into_iter().map(table_row)).collect_vec())
    };
    Ok(console.write_untrusted(&report)?)
}

fn best_result(session: &Session) -> Option<String> {
    session.view().best_single().map(|index| session.solve_at(index).result.to_string())
}

/// The JSON is written by hand, to keep the keys in order and both decimals of 7.00.
fn json_object(session: &Session) -> String {
    let (info, total) = (&session.info, session.stats().total);
    let mut json =
        format!(r#"{{"name":{},"puzzle":{}"#, json!(info.name), json!(info.scramble_type.0));
    json += &format!(r#","count":{},"dnf":{}"#, total.attempts, total.dnfs());
    for (key, value) in statistics(session) {
        json += &match value.map(Centis::seconds) {
            Some(Some(seconds)) => format!(r#","{key}":{seconds:.2}"#),
            Some(None) => format!(r#","{key}":"DNF""#),
            None => format!(r#","{key}":null"#),
        };
    }
    let scoring = match info.scramble_type.scoring() {
        Scoring::Time => "time",
        Scoring::Moves => "moves",
        Scoring::Points => "points",
    };
    format!(r#"{json},"scoring":"{scoring}","best_result":{}}}"#, json!(best_result(session)))
}

fn table_row(session: &Session) -> Vec<String> {
    let (scoring, total) = (session.info.scramble_type.scoring(), session.stats().total);
    let statistics: HashMap<String, Option<Centis>> = statistics(session).into_iter().collect();
    let values = TABLE_COLUMNS.map(|key| match best_result(session) {
        Some(best) if key == "best" && scoring != Scoring::Time => best,
        _ => scoring.format(statistics.get(key).copied().flatten(), WINDOWS[1]),
    });
    let name = printable(&session.info.name);
    chain([name, total.attempts.to_string(), total.dnfs().to_string()], values).collect()
}

/// Aligns the first column to the left and the others to the right. To keep within `MAX_WIDTH`, a long name gets a line
/// of its own, and the last columns are left out if the results are very long.
fn align_table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let mut widths = (1..rows[0].len()).map(|column| width(column) + 2).collect_vec();
    while MIN_NAME_WIDTH + widths.iter().sum::<usize>() > MAX_WIDTH {
        widths.pop();
    }
    let name_width = width(0).min(MAX_WIDTH - widths.iter().sum::<usize>());
    let space = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
    let line = |row: &Vec<String>| {
        let numbers =
            row[1..].iter().zip(&widths).map(|(cell, &width)| space(cell, width) + cell).join("");
        let name = &row[0];
        if name.width() > name_width {
            format!("{name}\n{}{numbers}\n", space("", name_width))
        } else {
            format!("{name}{}{numbers}\n", space(name, name_width))
        }
    };
    rows.iter().map(line).collect()
}
