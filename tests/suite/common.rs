//! The tables in `tests/cases`, and helpers that many tests share.

use proptest::test_runner::{Config, RngSeed};
use twistack::cube::{Cube, Sequence, Size};
use twistack::internals::Driver;

pub fn read_cases(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn size(layers: u8) -> Size {
    Size::new(layers).unwrap()
}

pub fn cube_after(layers: u8, moves: &str) -> Cube {
    let mut cube = Cube::solved(size(layers));
    cube.apply_all(&Sequence::parse(moves, size(layers)).unwrap());
    cube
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
