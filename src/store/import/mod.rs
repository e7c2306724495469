//! Reads other timers' files. Each is known by its own marks, and read by its own rules.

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

pub fn read(bytes: Vec<u8>, context: &Context) -> Result<File, Broken> {
    let mut notes = Vec::new();
    let mut text = decode::text(bytes, context.legacy_encoding, &mut notes)?;
    let mut file = if journal::is_one(&text) {
        journal::read(&text)?
    } else if text.trim_start().starts_with('{') {
        json::mend_half_characters(&mut text, &mut notes);
        let parts = json::Parts::of(&text)?;
        if parts.get("solves").is_some() {
            cubedesk::read(&parts, context)?
        } else if parts.get("puzzles").is_some() {
            blockkeeper::read(&parts, context)?
        } else {
            cstimer::read(&parts, context)?
        }
    } else if dctimer::is_one(&text) {
        dctimer::read(&text, context)?
    } else if qqtimer::is_one(&text) {
        qqtimer::read(&text, context)?
    } else if let Some(table) = table::Table::find(&mut text) {
        table.read(context)?
    } else {
        let is_table = |why: &Broken| {
            matches!(why, Broken::UnknownFormat | Broken::Cell { .. })
                && table::starts_with_headings(&text)
        };
        time_list::read(&text, context)
            .map_err(|why| if is_table(&why) { Broken::NoTimeColumn } else { why })?
    };
    file.notes.splice(..0, notes);
    Ok(file)
}
