//! Access to the crate's private parts for tests, benchmarks and fuzzers. This module is built only with the
//! `test-support` feature, and its API is not stable.

#[cfg(feature = "app")]
mod app;

#[cfg(feature = "app")]
pub use self::app::*;
use crate::cube::random::ScrambleLength;
use crate::cube::{LegalCube, Seed, Sequence, Serial, Size};
use crate::event::{CaseChoice, ScrambleType};
use crate::solver::{Table, scramble_of_length};

pub fn scramble_type_ids() -> impl Iterator<Item = &'static str> {
    crate::event::SCRAMBLE_TYPES.iter().map(|row| row.id)
}

pub fn event_scramble(id: &str, seed: Seed, serial: Serial) -> String {
    ScrambleType::find(id)
        .expect("a known scramble type")
        .scramble(&CaseChoice::default(), seed, serial)
        .to_string()
}

/// Whether a scramble of a training type sets up the case, or a case of the group, that has this name.
pub fn sets_up_case(id: &str, name: &str, scramble: &str) -> bool {
    let scramble_type = ScrambleType::find(id).expect("a known scramble type");
    let cases = scramble_type.case_table().and_then(|table| table.choose([name]).ok());
    scramble_type.case_of(scramble).zip(cases).is_some_and(|(case, cases)| cases.contains(&case))
}

/// Random-move scrambles of the 3x3, as `scramble --length` prints them.
pub fn random_turns(length: usize, seed: Seed) -> impl Iterator<Item = Sequence> {
    let length = ScrambleLength::new(length).expect("a length within the limit");
    (0..).map(move |serial| scramble_of_length(Size::THREE, Some(length), seed, serial))
}

/// Finds a shortest solution, with the proof table if one is given, and with no known solution to start from.
pub fn bare_proof(cube: &LegalCube, table: Option<&Table>, threads: usize) -> Option<Sequence> {
    crate::solver::bare_proof(cube, table, threads)
}

/// Counts the solutions of a cube whose shortest has `length` moves, on one thread.
pub fn count_shortest(cube: &LegalCube, length: u8, table: &Table) -> Option<usize> {
    crate::solver::count_shortest(cube, length, table)
}
