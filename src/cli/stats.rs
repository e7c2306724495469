//! `twistack stats`.

use anyhow::Result;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use super::stored;
use crate::event::Scoring;
use crate::text::{printable, t};
use crate::timing::{Book, Centis, SINGLE, Session, WINDOWS, Window};

/// Each figure's key, and its value where there are enough solves. Scripts rely on the order.
fn figures(session: &Session) -> Vec<(String, Option<Centis>)> {
    let stats = session.stats();
    let scoring = session.info.puzzle.scoring();
    // Multi-blind has no averages, and its best attempt is not its fastest.
    let average = |figure: Option<Centis>| figure.filter(|_| scoring != Scoring::Points);
    let single = session.best_single().and_then(|slot| scoring.value(&session.at(slot).result));
    let current = |window: &Window| (window.name.into(), average(stats.current()[window.index()]));
    let best =
        |window: &Window| (format!("best_{}", window.name), average(stats.best[window.index()]));
    let [_, averages @ .., longest] = &WINDOWS;
    // An unranked result was finished, so the best is then unknown, and not a DNF.
    let all_failed =
        stats.best[SINGLE.index()].filter(|_| stats.total.counted == stats.total.attempts);
    let mut figures =
        vec![("best".into(), single.or(all_failed)), ("mean".into(), average(stats.mean()))];
    figures.extend(averages.iter().map(current).chain(averages.iter().map(best)));
    figures.extend([
        current(longest),
        best(longest),
        ("deviation".into(), average(stats.total.deviation())),
    ]);
    figures
}

pub fn run(json: bool, console: &mut Console) -> Result<()> {
    let book = stored::load(console)?;
    let report = match (json, book.open_sessions().next().is_none()) {
        (true, _) => format!(
            "[{}]\n",
            book.open_sessions().map(json_object).collect::<Vec<_>>().join(",\n ")
        ),
        (false, true) => t!(console.text, NoSolvesYet) + "\n",
        (false, false) => table(&book),
    };
    Ok(console.write_users_text(&report)?)
}

/// By hand, to keep the keys in order and both decimals of 7.00.
fn json_object(session: &Session) -> String {
    let total = session.stats().total;
    let times =
        figures(session).into_iter().map(|(key, figure)| match figure.map(Centis::seconds) {
            Some(Some(seconds)) => format!(",\"{key}\":{seconds:.2}"),
            Some(None) => format!(",\"{key}\":\"DNF\""),
            None => format!(",\"{key}\":null"),
        });
    let best = Value::from(session.best_single().map(|slot| session.at(slot).result.to_string()));
    let scoring = match session.info.puzzle.scoring() {
        Scoring::Time => "time",
        Scoring::Moves => "moves",
        Scoring::Points => "points",
    };
    let [name, puzzle] =
        [&session.info.name, &session.info.puzzle.0].map(|text| Value::from(text.as_str()));
    format!(
        "{{\"name\":{name},\"puzzle\":{puzzle},\"count\":{},\"dnf\":{}{},\"scoring\":\"{scoring}\",\"best_result\":{best}}}",
        total.attempts,
        total.dnfs(),
        times.collect::<String>()
    )
}

fn table(book: &Book) -> String {
    let keys = book.open_sessions().next().map(figures).into_iter().flatten().map(|(key, _)| key);
    let mut rows: Vec<Vec<String>> =
        vec![["name", "count", "dnf"].map(String::from).into_iter().chain(keys).collect()];
    rows.extend(book.open_sessions().map(|session| {
        let total = session.stats().total;
        let scoring = session.info.puzzle.scoring();
        let times = figures(session).into_iter().map(|(key, figure)| {
            match (key.as_str(), session.best_single()) {
                ("best", Some(best)) if scoring != Scoring::Time => {
                    session.at(best).result.to_string()
                }
                _an_average => scoring.figure(figure, WINDOWS[1]),
            }
        });
        [printable(&session.info.name), total.attempts.to_string(), total.dnfs().to_string()]
            .into_iter()
            .chain(times)
            .collect()
    }));
    let widths: Vec<usize> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let numbers: String = row
            .iter()
            .zip(&widths)
            .skip(1)
            .map(|(cell, width)| format!("  {cell:>width$}"))
            .collect();
        format!("{}{}{numbers}\n", row[0], " ".repeat(widths[0] - row[0].width()))
    };
    rows.iter().map(line).collect()
}
