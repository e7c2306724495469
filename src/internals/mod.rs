//! Access to the crate's private parts for tests, benchmarks and fuzzers. This module is built only with the
//! `test-support` feature, and its API is not stable.

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "app")]
pub use self::app::*;
use crate::cube::random::{ScrambleLength, SeededRng, random_moves};
use crate::cube::{LegalCube, Seed, Sequence, Serial, Size};
use crate::event::ScrambleType;
use crate::solver::Table;

pub fn scramble_type_ids() -> impl Iterator<Item = &'static str> {
    crate::event::SCRAMBLE_TYPES.iter().map(|row| row.id)
}

pub fn event_scramble(id: &str, seed: Seed, serial: Serial) -> String {
    ScrambleType::find(id).expect("a known scramble type").scramble(seed, serial).to_string()
}

/// Scrambles of the 3x3 that owe nothing to the solver.
pub fn random_turns(length: usize, seed: Seed) -> impl Iterator<Item = Sequence> {
    let length = ScrambleLength::new(length).expect("a length within the limit");
    (0..).map(move |serial| random_moves(Size::THREE, length, &mut SeededRng::new(seed, serial)))
}

/// Finds a shortest solution, with the proof table if one is given, and with no known solution to start from.
pub fn bare_proof(cube: &LegalCube, table: Option<&Table>, threads: usize) -> Option<Sequence> {
    crate::solver::bare_proof(cube, table, threads)
}
