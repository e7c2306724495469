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
mod file;
mod journal;
mod json;
mod problems;
mod puzzles;
mod qqtimer;
mod solve_list;
mod table;
mod time_list;

pub use file::{Context, Edits, File, Incoming, Naming, PuzzleSource};
pub use problems::Broken;

pub const MAX_BYTES: u64 = 256 << 20;
pub const MAX_SESSIONS: usize = 10_000;

pub fn read(bytes: Vec<u8>, options: &Context) -> Result<File, Broken> {
    let mut warnings = Vec::new();
    let mut text = decode::text(bytes, options.language, &mut warnings)?;
    let mut file = if journal::is_one(&text) {
        journal::read(&text)?
    } else if text.trim_start().starts_with('{') {
        json::mend_half_characters(&mut text, &mut warnings);
        let object = json::Parts::of(&text)?;
        if object.get("solves").is_some() {
            cubedesk::read(&object, options)?
        } else if object.get("puzzles").is_some() {
            blockkeeper::read(&object, options)?
        } else {
            cstimer::read(&object, options)?
        }
    } else if dctimer::is_one(&text) {
        dctimer::read(&text, options)?
    } else if qqtimer::is_one(&text) {
        qqtimer::read(&text, options)?
    } else if let Some(table) = table::Table::find(&mut text) {
        table.read(options)?
    } else {
        let is_table = |error: &Broken| {
            matches!(error, Broken::UnknownFormat | Broken::Cell { .. })
                && table::starts_with_headings(&text)
        };
        time_list::read(&text, options)
            .map_err(|error| if is_table(&error) { Broken::NoTimeColumn } else { error })?
    };
    file.notes.splice(..0, warnings);
    Ok(file)
}
