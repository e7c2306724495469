//! Exports solves in csTimer's JSON and CSV formats.

mod inner_turns;
mod json;
mod sessions;
mod table;

pub use inner_turns::is_inner_turn;
pub use json::cstimer;
pub use sessions::{PRACTICE, Part, parts};
pub use table::{Columns, csv};
