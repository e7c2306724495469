//! `twistack import`, `export` and `stats`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::arguments::ExportFormat;
use super::console::{BadInput, Console};
use crate::settings::Language;
use crate::store::import::{self, Context, MAX_BYTES};
use crate::store::{self, Journal, export};
use crate::text::{Text, printable, t};
use crate::timing::{Book, Centis, Id, Record, Session, Trouble, WINDOWS};

fn about(journal: &Journal, trouble: &Trouble, text: &Text) -> String {
    format!("{}: {}", printable(&journal.path().to_string_lossy()), text.trouble(trouble))
}

fn warn(journal: &Journal, text: &Text) {
    if let Some(trouble) = journal.trouble() {
        let _ = writeln!(io::stderr(), "{}", about(journal, &trouble, text));
    }
}

fn load(text: &Text) -> Result<Book> {
    let mut journal = Journal::new(store::journal_path()?);
    let mut book = Book::default();
    journal
        .read(|record| book.apply(record))
        .map_err(|trouble| anyhow!(about(&journal, &trouble, text)))?;
    warn(&journal, text);
    Ok(book)
}

fn contents(path: &Path, text: &Text) -> Result<Vec<u8>, BadInput> {
    let file = path.display().to_string();
    let too_large = || BadInput(t!(text, ImportTooLarge, file = &file));
    if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(too_large());
    }
    let source: io::Result<Box<dyn Read>> = if file == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 > MAX_BYTES => Err(too_large()),
        Ok(_) => Ok(bytes),
        Err(error) => Err(BadInput(t!(text, CannotRead, file = &file, reason = error.to_string()))),
    }
}

pub fn import(path: &Path, console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let is_korean = console.settings.language(&console.detected) == Language::Korean;
    let context = Context {
        name: &path.file_stem().unwrap_or_default().to_string_lossy(),
        zone: &console.detected.zone,
        legacy_encoding: if is_korean { encoding_rs::EUC_KR } else { encoding_rs::WINDOWS_1252 },
    };
    let (sessions, own) = import::read(&contents(path, text)?, &context).map_err(|broken| {
        BadInput(t!(
            text,
            ImportRefused,
            file = path.display().to_string(),
            reason = broken.in_words(text)
        ))
    })?;

    let mut journal = Journal::new(store::journal_path()?);
    let mut added = 0;
    let found: usize = sessions.iter().map(|session| session.solves.len()).sum();
    let saved = journal.append(&mut Book::default(), Book::apply, |book| {
        let records = import::merge(book, sessions, || Id(rand::random()));
        added = records.iter().filter(|record| matches!(record, Record::Solve(_))).count();
        [records, book.training_missing_from(&own)].concat()
    });
    saved.map_err(|trouble| anyhow!(about(&journal, &trouble, text)))?;
    warn(&journal, text);
    Ok(writeln!(console.out, "{}", t!(text, Imported, added = added, known = found - added))?)
}

pub fn export(format: ExportFormat, only: Option<&str>, console: &mut Console) -> Result<()> {
    let book = load(&console.text)?;
    let sessions: Vec<&Session> = book
        .sessions
        .iter()
        .filter(|session| only.is_none_or(|name| name == session.info.name))
        .collect();
    if let Some(name) = only.filter(|_| sessions.is_empty()) {
        return Err(BadInput(t!(console.text, NoSuchSession, name = name)).into());
    }
    let mut bytes = Vec::new();
    match format {
        ExportFormat::Cstimer => export::cstimer(&sessions, &mut bytes),
        ExportFormat::Csv => export::csv(&sessions, &console.detected.zone, &mut bytes),
    }?;
    Ok(console.write_users_text(&String::from_utf8_lossy(&bytes))?)
}

/// Each figure's key, and its value where there are enough solves.
fn figures(session: &Session) -> Vec<(String, Option<Centis>)> {
    let stats = &session.summary().stats;
    let averages = || WINDOWS.iter().zip(&stats.rolling).skip(1);
    let mut figures = vec![("best".into(), stats.rolling[0].best), ("mean".into(), stats.mean())];
    figures.extend(averages().map(|(window, rolling)| (window.name.into(), rolling.current)));
    figures.extend(
        averages().map(|(window, rolling)| (format!("best_{}", window.name), rolling.best)),
    );
    figures
}

pub fn stats(json: bool, console: &mut Console) -> Result<()> {
    let book = load(&console.text)?;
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
    let stats = &session.summary().stats;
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
        stats.results.len(),
        stats.dnfs,
        times.collect::<String>()
    )
}

fn table(book: &Book) -> String {
    let keys = book.sessions.first().map(figures).into_iter().flatten().map(|(key, _)| key);
    let mut rows: Vec<Vec<String>> =
        vec![["name", "count", "dnf"].map(String::from).into_iter().chain(keys).collect()];
    rows.extend(book.sessions.iter().map(|session| {
        let stats = &session.summary().stats;
        let times = figures(session)
            .into_iter()
            .map(|(_, figure)| figure.map_or("-".into(), |time| time.to_string()));
        [printable(&session.info.name), stats.results.len().to_string(), stats.dnfs.to_string()]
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
