//! Reads other timers' files into an `ImportedFile`, which `store::merge` then adds to the journal.
//!
//! The format is detected from the content, and each format has its own reader. docs/importing.md lists them.

mod blockkeeper;
mod cells;
mod cstimer;
mod cubedesk;
mod dates;
mod dctimer;
mod decode;
mod error;
mod file;
mod journal;
mod json;
mod puzzles;
mod qqtimer;
mod solve_list;
mod table;
mod time_list;

pub use error::ImportError;
pub use file::{EditInfo, ImportOptions, ImportedFile, ImportedSession, NameSource, PuzzleSource};

pub const MAX_BYTES: u64 = 256 << 20;
pub const MAX_SESSIONS: usize = 10_000;

pub fn read(bytes: Vec<u8>, options: &ImportOptions) -> Result<ImportedFile, ImportError> {
    let mut warnings = Vec::new();
    let mut text = decode::text(bytes, options.language, &mut warnings)?;
    let mut file = if journal::is_journal(&text) {
        journal::read(&text)?
    } else if text.trim_start().starts_with('{') {
        json::replace_lone_surrogates(&mut text, &mut warnings);
        let object = json::RawObject::parse(&text)?;
        if object.get("solves").is_some() {
            cubedesk::read(&object, options)?
        } else if object.get("puzzles").is_some() {
            blockkeeper::read(&object, options)?
        } else {
            cstimer::read(&object, options)?
        }
    } else if dctimer::is_dctimer(&text) {
        dctimer::read(&text, options)?
    } else if qqtimer::is_qqtimer(&text) {
        qqtimer::read(&text, options)?
    } else if let Some(table) = table::Table::find(&mut text) {
        table.read(options)?
    } else {
        let is_table = |error: &ImportError| {
            matches!(error, ImportError::UnknownFormat | ImportError::InvalidCell { .. })
                && table::starts_with_headings(&text)
        };
        time_list::read(&text, options)
            .map_err(|error| if is_table(&error) { ImportError::NoTimeColumn } else { error })?
    };
    file.warnings.splice(..0, warnings);
    Ok(file)
}
