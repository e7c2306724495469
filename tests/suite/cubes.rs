//! The tables in `tests/cases`, and cubes to test with. `tests/solver` shares this file.

use twistack::cube::{Cube, Sequence, Size};

pub const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

pub fn read_cases(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn size(layers: u8) -> Size {
    Size::new(layers).unwrap()
}

pub fn cube_after(layers: u8, moves: &str) -> Cube {
    let mut cube = Cube::solved(size(layers));
    cube.apply_all(&Sequence::parse(moves, size(layers)).unwrap());
    cube
}

pub fn eighteen_move_scramble() -> String {
    read_cases("optimal-long").pop().unwrap().remove(0)
}
