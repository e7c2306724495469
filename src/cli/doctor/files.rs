//! The report on the user's files: where they are, and whether they can be read and written. It changes none of them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Finding;
use crate::platform;
use crate::settings::ConfigError;
use crate::solver::Table;
use crate::solver::cache::TableCache;
use crate::store::{self, Journal, rescue};
use crate::text::{Phrase, Text, format_bytes, t};

pub fn findings(config_errors: &[ConfigError], text: &Text) -> Vec<Finding> {
    let config_advice = |path: &Path| {
        let error = config_errors.first().map(|error| text.config_error(error));
        write_advice(path, text).or(error.map(|error| t!(text, DoctorConfigAdvice, error)))
    };
    let config = |path: PathBuf| {
        let note = (!path.exists()).then(|| t!(text, DoctorNotCreated));
        (describe(&path, note), config_advice(&path))
    };
    [
        (Phrase::DoctorSettings, store::config_path().map(config)),
        (Phrase::DoctorSolves, store::journal_path().map(|path| journal(path, text))),
        (Phrase::DoctorTable, TableCache::for_user().map(|cache| table(&cache, text))),
    ]
    .map(|(label, status)| to_finding(label, status, text))
    .into()
}

/// A file's path and state, and any advice.
type FileStatus = (String, Option<String>);

/// The only error is that the home folder is unknown.
fn to_finding(label: Phrase, status: Result<FileStatus>, text: &Text) -> Finding {
    let (value, advice) =
        status.unwrap_or_else(|_| (t!(text, DoctorUnknown), Some(t!(text, DoctorNoHome))));
    Finding::new(label, value).with_advice(advice)
}

fn describe(path: &Path, note: Option<String>) -> String {
    format!("{}{}", path.display(), note.map(|note| format!(" ({note})")).unwrap_or_default())
}

fn journal(path: PathBuf, text: &Text) -> FileStatus {
    let mut journal = Journal::new(path.clone());
    let (database, outcome) = journal.load();
    let count: usize = database.open_sessions().map(|session| session.stats().total.attempts).sum();
    let note =
        if path.exists() { t!(text, DoctorSolveCount, count) } else { t!(text, DoctorNotCreated) };
    let error = outcome.err().or(journal.error()).map(|error| text.journal_error(&error));
    let rescued = rescue::find(&path).into_iter().next();
    let rescued =
        rescued.map(|file| t!(text, DoctorRescueAdvice, file = file.display().to_string()));
    (describe(&path, Some(note)), write_advice(&path, text).or(error).or(rescued))
}

fn table(cache: &TableCache, text: &Text) -> FileStatus {
    let path = cache.file();
    match cache.has_file().then(|| Table::size_of_file(&path)) {
        Some(Ok(size)) => (describe(&path, Some(format_bytes(size.bytes()))), None),
        Some(Err(error)) => (describe(&path, None), Some(text.table_error(&error.into(), cache))),
        None => {
            let advice = write_advice(&path, text).unwrap_or_else(|| t!(text, DoctorTableAdvice));
            (describe(&path, Some(t!(text, DoctorNotCreated))), Some(advice))
        }
    }
}

fn write_advice(path: &Path, text: &Text) -> Option<String> {
    check_writable(path).err().map(|error| t!(text, DoctorCannotWrite, reason = error.to_string()))
}

/// For a file that does not exist yet, this tries a temporary one in the nearest folder that does.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        return File::options().write(true).open(path).map(drop);
    }
    let first_missing = path.ancestors().take_while(|ancestor| !ancestor.exists()).last();
    platform::create_temp_file_beside(first_missing.unwrap_or(path)).map(drop)
}
