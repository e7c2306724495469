//! Exports solves in csTimer's JSON and CSV formats.

mod inner_turns;
mod json;
mod sessions;
mod table;

pub use inner_turns::is_inner_turn;
pub use json::write_json;
pub use sessions::{ExportSession, PRACTICE_SUFFIX, sessions};
pub use table::{CsvColumns, write_csv};
