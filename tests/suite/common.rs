//! Helpers that many tests share.

use proptest::test_runner::{Config, RngSeed};
use twistack::internals::Driver;

pub use crate::cubes::{cube_after, read_cases, size};

pub fn seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_shows(app: &Driver, wanted: &str) {
    let screen = app.current_screen();
    assert!(screen.contains(wanted), "{wanted:?} is not on the screen:\n{screen}");
}

#[track_caller]
pub fn assert_hides(app: &Driver, unwanted: &str) {
    let screen = app.current_screen();
    assert!(!screen.contains(unwanted), "{unwanted:?} is on the screen:\n{screen}");
}
