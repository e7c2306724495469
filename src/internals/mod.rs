//! Access to the crate's private parts for tests, benchmarks and fuzzers. This module is built only with the
//! `test-support` feature, and its API is not stable.

mod driver;
mod inspect;
mod mouse;
mod pixels;
mod screenshot;
mod storage;

pub use driver::Driver;
pub use mouse::Drawing;
pub use pixels::GraphicsTerminal;
pub use screenshot::Recording;
pub use storage::{JournalText, ListedSolve, check_import, journal_appender};

pub use crate::app::view::key_reference;
use crate::cube::{Cube, Face, LegalCube, Sequence};
pub use crate::method::shortest::cross_lengths;
use crate::solver::Table;
pub use crate::term::Protocol;

pub fn action_names() -> &'static [&'static str] {
    <crate::context::input::Action as crate::settings::Choice>::NAMES
}

pub fn scramble_type_ids() -> impl Iterator<Item = &'static str> {
    crate::event::SCRAMBLE_TYPES.iter().map(|row| row.id)
}

pub fn shortest_crosses(cube: &Cube) -> [Sequence; 6] {
    Face::ALL.map(|colour| crate::method::shortest::cross(cube, colour))
}

/// Finds a shortest solution, with the proof table if one is given, and with no known solution to start from.
pub fn bare_proof(cube: &LegalCube, table: Option<&Table>, threads: usize) -> Option<Sequence> {
    crate::solver::bare_proof(cube, table, threads)
}
