//! `twistack stats`.

use anyhow::Result;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use super::stored;
use crate::text::{printable, t};
use crate::timing::{Book, Centis, Figures, Session, WINDOWS};

/// Each figure's key, and its value where there are enough solves.
fn figures(session: &Session) -> Vec<(String, Option<Centis>)> {
    let stats = session.stats();
    let averages = |figures: Figures| WINDOWS.into_iter().zip(figures).skip(1);
    let [best_single, ..] = stats.best;
    let mut figures = vec![("best".into(), best_single), ("mean".into(), stats.mean())];
    figures.extend(averages(stats.current()).map(|(window, now)| (window.name.into(), now)));
    figures
        .extend(averages(stats.best).map(|(window, best)| (format!("best_{}", window.name), best)));
    figures
}

pub fn run(json: bool, console: &mut Console) -> Result<()> {
    let book = stored::load(&console.text)?;
    let report = match (json, book.sessions.is_empty()) {
        (true, _) => format!(
            "[{}]\n",
            book.sessions.iter().map(json_object).collect::<Vec<_>>().join(",\n ")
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
    let [name, puzzle] =
        [&session.info.name, &session.info.puzzle.0].map(|text| Value::from(text.as_str()));
    format!(
        "{{\"name\":{name},\"puzzle\":{puzzle},\"count\":{},\"dnf\":{}{}}}",
        total.counted,
        total.dnfs(),
        times.collect::<String>()
    )
}

fn table(book: &Book) -> String {
    let keys = book.sessions.first().map(figures).into_iter().flatten().map(|(key, _)| key);
    let mut rows: Vec<Vec<String>> =
        vec![["name", "count", "dnf"].map(String::from).into_iter().chain(keys).collect()];
    rows.extend(book.sessions.iter().map(|session| {
        let total = session.stats().total;
        let times = figures(session)
            .into_iter()
            .map(|(_, figure)| figure.map_or("-".into(), |time| time.to_string()));
        [printable(&session.info.name), total.counted.to_string(), total.dnfs().to_string()]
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
