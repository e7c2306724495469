//! Loads the stored solves, and rescues the records that could not be written to the journal.
//!
//! Records that are still unsaved when the app quits go to a rescue file, which the next start imports.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use super::console::{Console, print_stderr};
use super::import;
use crate::context::{Notice, Tone};
use crate::store::{self, Journal, rescue};
use crate::text::{printable, t};
use crate::timing::{JournalEntry, SolveDatabase};

/// Short, so that a program that held the journal's lock last time cannot delay this start too.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// Loads the solves for a command, and reports rescued records and damaged lines on standard error.
pub fn load(console: &Console) -> Result<SolveDatabase> {
    if let Some(notice) = import_rescued(console) {
        print_stderr(notice.message);
    }
    let mut journal = Journal::new(store::journal_path()?);
    let (database, outcome) = journal.load();
    console.check_journal(&journal, outcome)?;
    Ok(database)
}

/// Writes unsaved records to the temporary folder or, failing that, to the screen. The error says where they went.
pub fn rescue_unsaved(unsaved: &[JournalEntry], console: &mut Console) -> Result<()> {
    if unsaved.is_empty() {
        return Ok(());
    }
    let lines = store::to_lines(unsaved);
    if let Ok(path) = rescue::write(&lines, &store::journal_path()?) {
        bail!(t!(console.text, RescuedToFile, file = path.display().to_string()));
    }
    console.write_untrusted(&lines)?;
    bail!(t!(console.text, RescuedToScreen))
}

/// Imports any rescue files, and returns what to tell the user.
pub fn import_rescued(console: &Console) -> Option<Notice> {
    let files = rescue::find(&store::journal_path().ok()?);
    let mut count = 0;
    for path in &files {
        let Ok(added) = import_rescue_file(path, console) else {
            let message =
                t!(console.text, RescuePending, file = printable(&path.to_string_lossy()));
            return Some(Notice { tone: Tone::Warning, message });
        };
        count += added;
    }
    let message = || t!(console.text, RescueImported, count);
    (!files.is_empty()).then(|| Notice { tone: Tone::Good, message: message() })
}

/// Returns the number of solves added. The file is deleted only once its records are safely in the journal.
fn import_rescue_file(path: &Path, console: &Console) -> Result<usize> {
    let report = import::add(&import::read(path, None, console)?, LOCK_TIMEOUT, console)?;
    // Another twistack may have deleted the file just now. If the file stays, importing it again adds nothing.
    let _ = std::fs::remove_file(path);
    Ok(report.added())
}
