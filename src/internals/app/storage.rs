//! Storing, importing and exporting solves without going through the command line.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use jiff::tz::TimeZone;

use super::driver::{Driver, parse_journal};
use crate::settings::Language;
use crate::store::export::{self, CsvColumns};
use crate::store::merge::{MergeOutput, StoredData, merge};
use crate::store::{self, Journal, import};
use crate::timing::{Id, JournalEntry, Session, SolveDatabase, UnixTime};

/// Returns a function that moves a driver's saved records into the journal file at `path`.
pub fn journal_appender(path: PathBuf) -> impl FnMut(&mut Driver) {
    let mut journal = Journal::new(path);
    move |driver| {
        let (mut writer, _) = journal.begin_write(Duration::ZERO, drop).expect("the file opens");
        for entry in driver.saved.drain(..) {
            writer.push(&entry);
        }
        writer.commit().expect("the file is writable");
    }
}

/// Panics unless the file is rejected, or else adds nothing on a second import and keeps its results in both exports.
pub fn check_import(bytes: &[u8]) {
    let import = |file: &[u8]| entries_to_import(Vec::new(), file, 1, Id(1 << 60));
    let results = |database: &SolveDatabase| {
        list_solves(database).into_iter().map(|solve| solve.result).sorted().collect_vec()
    };
    let Some(entries) = import(bytes) else { return };
    let file = String::from_utf8_lossy(bytes);
    let added = entries_to_import(entries.clone(), bytes, 1, Id(1 << 61)).map(|added| added.len());
    assert_eq!(added, Some(0), "importing it again adds something: {file:?}");
    let database = SolveDatabase::from_iter(entries);
    for export in export_json_and_csv(&database) {
        let again = import(&export).map(SolveDatabase::from_iter);
        let export = String::from_utf8_lossy(&export);
        let again = again.as_ref().map(results);
        assert_eq!(again, Some(results(&database)), "{file:?} is exported as {export:?}");
    }
}

/// Returns the entries that importing `file` would add to `stored`, or `None` if the file is rejected.
fn entries_to_import(
    stored: Vec<JournalEntry>,
    file: &[u8],
    now: UnixTime,
    first_id: Id,
) -> Option<Vec<JournalEntry>> {
    let options = import::ImportOptions {
        default_name: "file",
        event: None,
        zone: &TimeZone::UTC,
        language: Language::English,
    };
    let file = import::read(file.to_vec(), &options).ok()?;
    let mut known = StoredData::default();
    for entry in stored {
        known.apply(entry);
    }
    let mut ids = (first_id.0..).map(Id);
    let mut entries = Vec::new();
    let new_id = &mut || ids.next().unwrap_or(first_id);
    let write = &mut |entry: &JournalEntry| entries.push(entry.clone());
    merge(known, &file, MergeOutput { now, new_id, write });
    Some(entries)
}

fn export_json_and_csv(database: &SolveDatabase) -> [Vec<u8>; 2] {
    let sessions = export::sessions(database);
    let [mut json, mut csv] = [Vec::new(), Vec::new()];
    export::write_json(&sessions, &mut json).expect("writing to memory cannot fail");
    export::write_csv(&sessions, CsvColumns::WithSessions, &TimeZone::UTC, &mut csv)
        .expect("writing to memory cannot fail");
    [json, csv]
}

/// The text of a `solves.jsonl`, which is read, imported into and exported in memory.
#[derive(Clone, Default)]
pub struct JournalText(pub String);

/// A solve as the Solves tab lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedSolve {
    pub session: String,
    pub scramble: String,
    pub result: String,
    pub comment: String,
}

fn list_solves<'a>(database: &'a SolveDatabase) -> Vec<ListedSolve> {
    let list_session = |session: &'a Session| {
        session.solves().map(|solve| ListedSolve {
            session: format!("{} · {}", session.info.name, session.info.scramble_type.0),
            scramble: solve.scramble.to_string(),
            result: solve.result.to_short_string(),
            comment: solve.comment.to_string(),
        })
    };
    database.open_sessions().flat_map(list_session).collect()
}

impl JournalText {
    fn database(&self) -> SolveDatabase {
        SolveDatabase::from_iter(parse_journal(&self.0))
    }

    pub fn listed_solves(&self) -> Vec<ListedSolve> {
        list_solves(&self.database())
    }

    /// Exports every solve as csTimer's JSON, and as CSV.
    pub fn exports(&self) -> [Vec<u8>; 2] {
        export_json_and_csv(&self.database())
    }

    /// Returns the lines that importing `file` would add, or `None` if the file is rejected.
    pub fn lines_to_import(&self, file: &[u8], now: UnixTime, first_id: u64) -> Option<String> {
        Some(store::to_lines(&entries_to_import(parse_journal(&self.0), file, now, Id(first_id))?))
    }
}

impl Driver {
    /// The solves that this window knows of.
    pub fn listed_solves(&self) -> Vec<ListedSolve> {
        list_solves(&self.app.ctx.records.database)
    }
}
