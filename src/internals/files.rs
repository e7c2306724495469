//! The store without the command line.

use std::path::PathBuf;
use std::time::Duration;

use jiff::tz::TimeZone;

use super::driver::Driver;
use crate::store::export::{self, Columns};
use crate::store::merge::{Output, Stored, merge};
use crate::store::{Journal, import};
use crate::timing::{Book, Entry, Id, Session};

/// Appends what a driver has recorded to a real file.
pub fn appender(path: PathBuf) -> impl FnMut(&mut Driver) {
    let mut journal = Journal::new(path);
    move |driver| {
        let (mut writer, _) = journal.writer(Duration::ZERO, drop).expect("the file opens");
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

/// `None` if it is refused.
fn import_and_export(bytes: &[u8]) -> Option<Imported> {
    let zone = &TimeZone::UTC;
    let context = import::Context {
        name: "file",
        event: None,
        zone,
        legacy_encoding: encoding_rs::WINDOWS_1252,
    };
    let file = import::read(bytes.to_vec(), &context).ok()?;
    let mut ids = (1 << 60..).map(Id);
    let mut merged_into = |earlier: &[Entry]| {
        let mut stored = Stored::default();
        for entry in earlier {
            stored.apply(entry.clone());
        }
        let mut entries = Vec::new();
        let new_id = &mut || ids.next().unwrap_or(Id(0));
        merge(
            stored,
            &file,
            Output { now: 1, new_id, write: &mut |entry| entries.push(entry.clone()) },
        );
        entries
    };
    let entries = merged_into(&[]);
    let added_again = merged_into(&entries).len();
    let book = Book::from_iter(entries);
    let parts = export::parts(&book);
    let mut json = Vec::new();
    let mut csv = Vec::new();
    export::cstimer(&parts, &mut json).ok()?;
    export::csv(&parts, Columns::WithSessions, zone, &mut csv).ok()?;
    let mut results: Vec<String> =
        book.open_sessions().flat_map(Session::solves).map(|solve| solve.result.brief()).collect();
    results.sort();
    Some(Imported { results, added_again, json, csv })
}
