//! Puts aside the records that could not be saved by quitting time, and takes them in at the next start.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::console::Console;
use super::import;
use crate::app::{Notice, Tone};
use crate::store::{self, rescue};
use crate::text::{printable, t};
use crate::timing::Entry;

/// Whatever held the lock last time must not hold up this start.
const PATIENCE: Duration = Duration::from_millis(500);

/// In the temporary folder, or failing that on the screen.
pub fn put_aside(unsaved: &[Entry], console: &mut Console) -> Result<()> {
    if unsaved.is_empty() {
        return Ok(());
    }
    let lines = store::lines_of(unsaved);
    if let Ok(path) = rescue::write(&lines, &store::journal_path()?) {
        bail!(t!(console.text, RescuedToFile, file = path.display().to_string()));
    }
    console.write_users_text(&lines)?;
    bail!(t!(console.text, RescuedToScreen))
}

/// Returns what the user should be told. A file is deleted only once its records are safely in the journal.
pub fn take_in(console: &Console) -> Option<Notice> {
    let text = &console.text;
    let files = rescue::find(&store::journal_path().ok()?);
    let mut added = 0;
    for path in &files {
        match take_in_file(path, console) {
            Ok(count) => added += count,
            Err(_) => {
                let message = t!(text, RescueWaits, file = printable(&path.to_string_lossy()));
                return Some(Notice { tone: Tone::Warning, message });
            }
        }
    }
    (!files.is_empty())
        .then(|| Notice { tone: Tone::Good, message: t!(text, RescueTakenIn, count = added) })
}

fn take_in_file(path: &Path, console: &Console) -> Result<usize> {
    let report = import::add(&import::read(path, None, console)?, PATIENCE, &console.text)?;
    // Another copy that started at the same moment may have deleted it, and a second import adds nothing.
    let _ = std::fs::remove_file(path);
    Ok(report.added())
}
