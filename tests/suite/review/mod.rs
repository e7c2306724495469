//! Solves to review, and helpers that read the review's screen.

mod advice;
mod methods;
mod screen;

use twistack::cube::{Cube, Face, Sequence, Size};
use twistack::internals::Driver;

/// A solve's stages, each with the wait before it in ms. Every other move takes 200.
pub type Stages<'a> = &'a [(u64, &'a str)];

pub const CFOP: Stages = &[
    (0, "x2 D R' F D2 L"),
    (300, "U R U' R'"),
    (2500, "y U' U U' R' U R"),
    (300, "F' U2 F U F' U' F"),
    (300, "U L U L' U2 L U L'"),
    (300, "R U R' U R U2 R'"),
    (900, "R U R' U' R' F R2 U' R' U' R U R' F'"),
];

pub const ROUX: Stages = &[
    (0, "F' D2 R U2 B' L' U F"),
    (300, "U R U' M' U2 r U' r' U2 R' U R U M' U r' U' r"),
    (300, "U R U2 R' U' R U R' U2 R' F R F'"),
    (300, "M' U M U' M' U M' U2 M U M2 U' M U2 M' U2 M2 U M2 U2 M2 U M2"),
];

pub fn moves(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).unwrap()
}

/// The stored line of a solve whose scramble is its moves backwards, with white on top.
pub fn solve_line(id: usize, stages: Stages) -> String {
    let all = moves(&stages.iter().map(|(_, moves)| *moves).collect::<Vec<_>>().join(" "));
    let rotations: Sequence =
        all.iter().copied().filter(|turn| turn.is_rotation(Size::THREE)).collect();
    let mut timed = Vec::new();
    let mut at = 0;
    for (wait, stage) in stages {
        for (index, turn) in moves(stage).iter().enumerate() {
            at += if index == 0 { *wait } else { 200 };
            timed.push(format!("{turn}@{at}"));
        }
    }
    let solve = serde_json::json!({
        "id": format!("{id:x}"), "session": "01", "ms": at, "date": 1_700_000_000 + id,
        "scramble": format!("{rotations} {}", all.inverse()), "moves": timed.join(" "),
    });
    format!("{{\"v\":1,\"solve\":{solve}}}\n")
}

pub const SESSION: &str =
    "{\"v\":1,\"session\":{\"id\":\"01\",\"name\":\"smart\",\"puzzle\":\"333\"}}\n";

pub fn open_review(stages: Stages) -> Driver {
    let mut app = Driver::with_journal("", &format!("{SESSION}{}", solve_line(1, stages)));
    app.press("Shift+Tab Shift+Tab e");
    app
}

/// The words of the first line of the list that starts so.
pub fn row(app: &Driver, start: &str) -> Vec<String> {
    let screen = app.screen(120, 60);
    let mut cells = screen.lines().flat_map(|line| line.split('│')).map(str::trim);
    let found = cells.find(|cell| cell.starts_with(start)).unwrap_or_else(|| panic!("{screen}"));
    found[start.len()..].split_whitespace().map(String::from).collect()
}

/// How many pairs stand beside a whole cross of this colour at the bottom.
pub fn pairs_on_cross(cube: &Cube, colour: Face) -> Option<usize> {
    let sides = [Face::F, Face::R, Face::B, Face::L].map(|face| cube.face(face));
    let bottom = cube.face(Face::D);
    let has_cross = [1, 3, 4, 5, 7].iter().all(|&at| bottom[at] == colour)
        && sides.iter().all(|side| side[7] == side[4]);
    let is_pair = |slot: &usize| {
        let [left, right] = [sides[*slot], sides[(slot + 1) % 4]];
        [left[5], left[8]] == [left[4]; 2]
            && [right[3], right[6]] == [right[4]; 2]
            && bottom[[2, 8, 6, 0][*slot]] == colour
    };
    has_cross.then(|| (0..4).filter(is_pair).count())
}

/// The moves that the details pane offers, once a line that has some is selected.
pub fn select_easier(app: &mut Driver, title: &str) -> Sequence {
    while !(app.screen(200, 60).contains("easier  ") && app.screen(200, 60).contains(title)) {
        assert!(!app.press("Down").was_rejected(), "{}", app.screen(200, 60));
    }
    let screen = app.screen(200, 60);
    moves(screen.split("easier  ").last().unwrap().split(['(', '│']).next().unwrap())
}

/// The stages as a reconstruction to paste.
pub fn as_written(stages: Stages) -> String {
    stages
        .iter()
        .enumerate()
        .map(|(step, (_, moves))| format!("{moves} // step {step}\n"))
        .collect()
}
