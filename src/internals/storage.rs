//! The store without the command line.

use std::path::PathBuf;
use std::time::Duration;

use jiff::tz::TimeZone;

use super::driver::{Driver, entries_of};
use crate::settings::Language;
use crate::store::export::{self, CsvColumns};
use crate::store::merge::{MergeOutput, StoredData, merge};
use crate::store::{self, Journal, import};
use crate::timing::{Id, JournalEntry, Session, Solve, SolveDatabase, UnixTime};

/// Appends what a driver has recorded to a real file.
pub fn appender(path: PathBuf) -> impl FnMut(&mut Driver) {
    let mut journal = Journal::new(path);
    move |driver| {
        let (mut writer, _) = journal.begin_write(Duration::ZERO, drop).expect("the file opens");
        for entry in driver.saved.drain(..) {
            writer.push(&entry);
        }
        writer.commit().expect("the file is writable");
    }
}

/// Panics unless the file is refused, or is stored once only and survives both kinds of export.
pub fn check_import(bytes: &[u8]) {
    let Some(first) = import_and_export(bytes) else { return };
    let file = String::from_utf8_lossy(bytes);
    assert_eq!(first.added_again, 0, "importing it again adds something: {file:?}");
    for export in [&first.json, &first.csv] {
        let again = import_and_export(export).map(|again| again.results);
        let export = String::from_utf8_lossy(export);
        assert_eq!(again.as_ref(), Some(&first.results), "{file:?} is exported as {export:?}");
    }
}

/// A file in an empty store.
struct Imported {
    /// Sorted.
    results: Vec<String>,
    /// The lines that importing it a second time would add.
    added_again: usize,
    json: Vec<u8>,
    csv: Vec<u8>,
}

/// What importing a file would add to these entries. `None` if it is refused.
fn additions(
    stored: Vec<JournalEntry>,
    file: &[u8],
    now: UnixTime,
    first_id: Id,
) -> Option<Vec<JournalEntry>> {
    let context = import::ImportOptions {
        default_name: "file",
        event: None,
        zone: &TimeZone::UTC,
        language: Language::English,
    };
    let file = import::read(file.to_vec(), &context).ok()?;
    let mut known = StoredData::default();
    for entry in stored {
        known.apply(entry);
    }
    let mut ids = (first_id.0..).map(Id);
    let mut entries = Vec::new();
    let new_id = &mut || ids.next().unwrap_or(first_id);
    merge(
        known,
        &file,
        MergeOutput { now, new_id, write: &mut |entry| entries.push(entry.clone()) },
    );
    Some(entries)
}

/// In csTimer's format, and as CSV.
fn exports(book: &SolveDatabase) -> Option<[Vec<u8>; 2]> {
    let parts = export::sessions(book);
    let [mut json, mut csv] = [Vec::new(), Vec::new()];
    export::write_json(&parts, &mut json).ok()?;
    export::write_csv(&parts, CsvColumns::WithSessions, &TimeZone::UTC, &mut csv).ok()?;
    Some([json, csv])
}

/// `None` if it is refused.
fn import_and_export(bytes: &[u8]) -> Option<Imported> {
    let entries = additions(Vec::new(), bytes, 1, Id(1 << 60))?;
    let added_again = additions(entries.clone(), bytes, 1, Id(1 << 61))?.len();
    let book = SolveDatabase::from_iter(entries);
    let [json, csv] = exports(&book)?;
    let mut results: Vec<String> = book
        .open_sessions()
        .flat_map(Session::solves)
        .map(|solve| solve.result.to_short_string())
        .collect();
    results.sort();
    Some(Imported { results, added_again, json, csv })
}

/// The text of a `solves.jsonl`, which is read, imported into and exported in memory.
#[derive(Clone, Default)]
pub struct JournalText(pub String);

/// A solve as the Solves tab lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub session: String,
    pub scramble: String,
    pub result: String,
    pub comment: String,
}

fn listed(book: &SolveDatabase) -> Vec<Listed> {
    let of_session = |session: &Session| -> Vec<Listed> {
        let listed = |solve: &Solve| Listed {
            session: format!("{} · {}", session.info.name, session.info.scramble_type.0),
            scramble: solve.scramble.to_string(),
            result: solve.result.to_short_string(),
            comment: solve.comment.to_string(),
        };
        session.solves().map(listed).collect()
    };
    book.open_sessions().flat_map(of_session).collect()
}

impl JournalText {
    pub fn listed(&self) -> Vec<Listed> {
        listed(&SolveDatabase::from_iter(entries_of(&self.0)))
    }

    /// In csTimer's format, and as CSV.
    pub fn exports(&self) -> [Vec<u8>; 2] {
        exports(&SolveDatabase::from_iter(entries_of(&self.0)))
            .expect("memory takes what is written")
    }

    /// The lines that importing a file would add. `None` if it is refused.
    pub fn additions(&self, file: &[u8], now: UnixTime, first_id: u64) -> Option<String> {
        additions(entries_of(&self.0), file, now, Id(first_id)).map(|added| store::to_lines(&added))
    }
}

impl Driver {
    /// The solves that this window knows of.
    pub fn listed(&self) -> Vec<Listed> {
        listed(&self.app.ctx.records.database)
    }
}
