//! Writes solves in csTimer's formats.

mod json;
mod layers;
mod parts;
mod table;

pub use json::cstimer;
pub use layers::is_inner_turn;
pub use parts::{PRACTICE, Part, parts};
pub use table::{Columns, csv};
