//! `twistack import`: adds the solves in another timer's file to the journal.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::console::{BadInputError, Console, print_stderr};
use super::input;
use crate::event::Event;
use crate::store::import::{self, ImportOptions, MAX_BYTES};
use crate::store::merge::{self, MergeOutput, MergeReport, StoredData};
use crate::store::{self, Journal};
use crate::text::{Text, printable, t};
use crate::timing::Id;

/// Long enough for another import of the largest allowed file to finish.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
/// The name of the session for solves that come from standard input and name no session.
const STDIN_SESSION: &str = "imported";

fn read_bytes(path: &Path, text: &Text) -> Result<Vec<u8>, BadInputError> {
    let too_large = || BadInputError(t!(text, ImportTooLarge, file = path.display().to_string()));
    if path.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    let read = input::open(path, text)?.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| input::read_error(path.display(), &error, text))?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub fn read(path: &Path, event: Option<Event>, console: &Console) -> Result<import::ImportedFile> {
    let text = &*console.text;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let options = ImportOptions {
        default_name: if stem == input::STDIN { STDIN_SESSION } else { &stem },
        event,
        zone: &console.detected.time_zone,
        language: console.settings.language(&console.detected),
    };
    let file = path.display().to_string();
    import::read(read_bytes(path, text)?, &options).map_err(|error| {
        BadInputError(t!(text, ImportRejected, file, reason = error.message(text))).into()
    })
}

/// Merges a file into the journal, waiting up to `lock_timeout` for another program that is writing to it.
pub fn add(
    file: &import::ImportedFile,
    lock_timeout: Duration,
    console: &Console,
) -> Result<MergeReport> {
    let mut journal = Journal::new(store::journal_path()?);
    let mut stored = StoredData::default();
    let writer = journal.begin_write(lock_timeout, |entry| stored.apply(entry));
    let merged = writer.and_then(|(mut writer, _)| {
        let output = MergeOutput {
            now: jiff::Timestamp::now().as_second(),
            new_id: &mut || Id(rand::random()),
            write: &mut |entry| writer.push(entry),
        };
        let report = merge::merge(stored, file, output);
        writer.commit().map(|()| report)
    });
    console.check_journal(&journal, merged)
}

pub fn run(path: &Path, event: Option<Event>, console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let file = read(path, event, console)?;
    let report = add(&file, LOCK_TIMEOUT, console)?;
    for warning in &file.warnings {
        print_stderr(format!("{}: {}", printable(&path.to_string_lossy()), warning.message(text)));
    }
    Ok(writeln!(console.out, "{}", report.lines(text, &console.detected.time_zone).join("\n"))?)
}
