//! `twistack solve --method`, for each method that people use.

use serde_json::Value;
use twistack::cube::{Cube, Face, Metric, Sequence, Size};

use crate::common::cube_after;
use crate::home::{Home, run_ok};

use crate::learn_menu::STAGES;

/// How many of cross, corners, middle layer, top cross and top edges are done, with the first layer down.
fn stages_done(cube: &Cube) -> usize {
    let sides = [Face::F, Face::R, Face::B, Face::L];
    let done = |faces: &[Face], indices: &[usize]| {
        faces
            .iter()
            .all(|&face| indices.iter().all(|&index| cube.face(face)[index] == cube.face(face)[4]))
    };
    let stages = [
        done(&[Face::D], &[1, 3, 5, 7]) && done(&sides, &[7]),
        done(&[Face::D], &[0, 2, 6, 8]) && done(&sides, &[6, 8]),
        done(&sides, &[3, 5]),
        done(&[Face::U], &[1, 3, 5, 7]),
        done(&sides, &[1]),
    ];
    stages.into_iter().take_while(|is_done| *is_done).count()
}

/// Calls `check` with each line's stage and moves, and the cube before them.
fn mean_length(method: &str, check: impl Fn(&str, &str, &Cube)) -> f64 {
    let orientations = ["", "x", "y2 z", "M E'"].iter().cycle();
    let scrambles: Vec<String> = run_ok("scramble --length 80 --count 1000 --seed 4", "")
        .lines()
        .zip(orientations)
        .map(|(moves, orientations)| format!("{moves} {orientations}"))
        .collect();
    let plans = run_ok(&format!("solve --method {method}"), scrambles.join("\n"));
    assert_eq!(plans.split("\n\n").count(), 1000);
    let mut turns = 0;
    for (scramble, plan) in scrambles.iter().zip(plans.split("\n\n")) {
        let mut cube = cube_after(3, scramble);
        for line in plan.lines() {
            let (notation, comment) = line.split_once(" // ").unwrap();
            check(comment.split_once(':').unwrap().0, notation, &cube);
            let moves = Sequence::parse(notation, Size::THREE).unwrap();
            cube.apply_all(&moves);
            turns += moves.length(Metric::Half, Size::THREE);
        }
        assert!(cube.is_solved(), "{scramble}\n{plan}");
    }
    println!("{method}: {} moves", turns as f64 / 1000.0);
    turns as f64 / 1000.0
}

fn algorithms() -> Vec<String> {
    let sheet: Value = serde_json::from_str(&run_ok("sheet --json", "")).unwrap();
    sheet["algorithms"]
        .as_array()
        .unwrap()
        .iter()
        .map(|algorithm| algorithm["moves"].as_str().unwrap().into())
        .collect()
}

#[test]
fn the_sheets_algorithms_solve_a_thousand_cubes() {
    let mut algorithms = algorithms();
    assert!(algorithms.len() <= 6 && algorithms.join(" ").split(' ').count() <= 36);
    algorithms.sort_by_key(|moves| std::cmp::Reverse(moves.len()));
    let mean = mean_length("beginner", |stage, moves, cube| {
        let number = STAGES.iter().position(|name| *name == stage).unwrap();
        assert!(number == 7 || stages_done(cube) >= number.saturating_sub(1), "{stage}");
        let rest = algorithms.iter().fold(format!("{moves} "), |rest, algorithm| {
            rest.replace(&format!("{algorithm} "), "| ")
        });
        assert!(
            number < 2
                || rest
                    .split_whitespace()
                    .all(|turn| turn.starts_with(['U', 'D', 'x', 'y', 'z', '|'])),
            "{moves}"
        );
    });
    assert!(mean <= 220.0);
}

#[test]
fn cfop_solves_a_thousand_cubes() {
    let mean = mean_length("cfop", |stage, _, cube| {
        let (_, earlier) = [("Cross", 0), ("Pairs", 1), ("OLL", 3), ("PLL", 4)]
            .into_iter()
            .find(|(name, _)| *name == stage)
            .unwrap();
        assert!(stages_done(cube) >= earlier);
    });
    assert!(mean <= 62.0);
}

#[test]
fn cfop_explains_each_pair_in_the_ideas_of_f2l() {
    // Each of these is a standard F2L algorithm, backwards.
    for (algorithm, ideas) in [
        ("U R U' R'", "insert (U R U' R')"),
        ("R U R'", "pair and insert (R U R')"),
        ("U' R U R' U2 R U' R'", "hide the corner, and pair (U' R U R'); insert ("),
        ("U R U2 R' U R U' R'", "hide the edge, and pair (U R U2 R'); insert ("),
        ("U' R U R' U R U R'", "hide the corner, and move the edge (U' R U R'); pair and insert ("),
        ("R U R' U' R U R'", "take out the corner (R U R'); pair and insert ("),
        ("U R U R' U2 R U R'", "take out the edge (U R U R'); pair and insert ("),
    ] {
        let plan = run_ok("solve --method cfop", format!("z2 ({algorithm})'"));
        assert!(plan.contains(&format!(" pair: {ideas}")), "{plan}");
    }
}

#[test]
fn the_2x2_is_solved_with_two_of_the_same_algorithms() {
    let scrambles = run_ok("scramble --size 2 --count 200 --seed 3", "");
    let plans = run_ok("solve --size 2 --method beginner", &scrambles);
    assert_eq!(plans.split("\n\n").count(), 200);
    for (scramble, plan) in scrambles.lines().zip(plans.split("\n\n")) {
        assert!(cube_after(2, &format!("{scramble}\n{plan}")).is_solved(), "{plan}");
    }
    let sheet = run_ok("sheet --course 2x2", "");
    let used: Vec<String> =
        algorithms().into_iter().filter(|moves| sheet.contains(moves)).collect();
    assert_eq!(used, ["R U R' U'", "U R U' L' U R' U' L"]);
    let facelets = cube_after(2, "R U F").to_string();
    let plan = run_ok("solve --size 2 --method beginner --facelets", facelets);
    assert!(cube_after(2, &format!("R U F\n{plan}")).is_solved());
    let refused = Home::new().run(&["solve", "--size", "2", "--method", "cfop", "R"], "");
    assert!(
        refused.code == 2 && refused.err.contains("cfop is not for the 2x2"),
        "{}",
        refused.err
    );
}
