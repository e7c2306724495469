//! What a review charges for, and the easier moves that it suggests.

use std::collections::HashSet;

use super::*;
use crate::common::{assert_shows, cube_after};
use crate::home::run_ok;

#[test]
fn crosses_are_as_short_as_trying_every_sequence_finds() {
    let turns: Vec<Sequence> = "U R F D L B"
        .split(' ')
        .flat_map(|face| ["", "2", "'"].map(|suffix| moves(&format!("{face}{suffix}"))))
        .collect();
    let colours = [
        ("white", Face::U),
        ("yellow", Face::D),
        ("green", Face::F),
        ("blue", Face::B),
        ("red", Face::R),
        ("orange", Face::L),
    ];
    for scramble in ["R U F' D", "F2 L' B U2", "D' R2 y B L'", "U"] {
        for (method, pairs) in [("cross", 0), ("xcross", 1)] {
            let printed = run_ok(&format!("solve --method {method}"), scramble);
            assert_eq!(printed.lines().count(), 6);
            for (line, (name, colour)) in printed.lines().zip(colours) {
                assert!(line.ends_with(&format!("// {name} {method}")), "{line}");
                let is_done = |cube: &Cube| pairs_on_cross(cube, colour) >= Some(pairs);
                assert!(
                    is_done(&cube_after(3, &format!("{scramble} {line}"))),
                    "{scramble}: {line}"
                );
                let (rotations, solution): (Vec<_>, Vec<_>) =
                    moves(line).iter().partition(|turn| turn.is_rotation(Size::THREE));
                assert!(solution.len() <= 4);
                let mut reached = HashSet::from([cube_after(
                    3,
                    &format!("{scramble} {}", Sequence::from(rotations)),
                )]);
                for depth in 1..=solution.len() {
                    assert!(!reached.iter().any(is_done), "{scramble}: {line}");
                    for cube in reached.clone().into_iter().filter(|_| depth < solution.len()) {
                        reached.extend(turns.iter().map(|turn| {
                            let mut next = cube.clone();
                            next.apply_all(turn);
                            next
                        }));
                    }
                }
            }
        }
    }
}

#[test]
fn a_pause_is_charged_only_beyond_the_solvers_usual_one() {
    let slow_pll =
        |wait| [&CFOP[..2], &[(300, "y U' R' U R")], &CFOP[3..6], &[(wait, CFOP[6].1)]].concat();
    let review = |last| {
        let earlier = (1..=6).map(|id| solve_line(id, &slow_pll(2000))).collect::<String>();
        let journal = format!("{SESSION}{earlier}{}", solve_line(7, &slow_pll(last)));
        let mut app = Driver::with_journal("", &journal);
        app.press("Shift+Tab Shift+Tab e");
        app
    };
    assert!(!review(2300).screen(120, 60).contains("looked longer"));
    assert_eq!(row(&review(3000), "PLL T:").last().unwrap(), "+1.00");
}

#[test]
fn a_two_look_last_layer_is_held_against_the_algorithm() {
    let app = open_review(
        &[&CFOP[..5], &[(300, "F R U R' U' F' R U R' U R U2 R' R U R' U R U2 R'")], &CFOP[6..]]
            .concat(),
    );
    assert!(app.screen(120, 60).contains("there is an easier algorithm"));
}

#[test]
fn easier_moves_do_the_same_and_are_fit_for_hands() {
    let clumsy = (300, "y2 B' U B U2 B' U' B U B' U2 B y2");
    let mut app = open_review(&[&CFOP[..1], &[clumsy], &CFOP[2..]].concat());
    let easier = select_easier(&mut app, "╭ pair 1");
    assert!(easier.len() < 12 && easier.iter().all(|turn| turn.face() != Face::B), "{easier}");
    assert_eq!(pairs_on_cross(app.reviewed_cube(), Face::U), Some(0));
    assert_eq!(pairs_on_cross(app.press("b").wait_ms(9000).reviewed_cube(), Face::U), Some(1));
}

#[test]
fn the_coachs_own_pairs_and_algorithms_are_not_called_too_long() {
    for seed in 1..=4 {
        let scramble = run_ok(&format!("scramble --seed {seed}"), "");
        let solution = moves(&run_ok("solve --method cfop", scramble)).to_string();
        let screen = open_review(&[(0, &solution)]).screen(120, 60);
        assert!(screen.contains("pair 4") && !screen.contains("easier algorithm"), "{screen}");
        assert!(
            !screen.lines().any(|line| line.contains("pair") && line.contains("easier moves")),
            "{screen}"
        );
    }
}

#[test]
fn an_easier_pair_is_named_and_its_moves_solve_one() {
    // The second pair needs three moves all along, while the first takes eleven.
    let hard_first =
        [(0, "x2 D R' F D2 L"), (300, "R U' R' U R U2 R' U R U' R'"), (300, "L' U' L")];
    let mut app = (0..4)
        .map(|turns| {
            let spaced = format!("{} L' U' L", ["", "U", "U2", "U'"][turns]);
            open_review(
                &[
                    &hard_first[..2],
                    &[(300, &*spaced), (300, "R' U2 R U R' U' R"), (300, "F U F' B' U B")],
                    &CFOP[5..],
                ]
                .concat(),
            )
        })
        .find(|app| app.screen(120, 60).contains("easier pair: "))
        .unwrap();
    select_easier(&mut app, "easier pair: ");
    let before = pairs_on_cross(app.reviewed_cube(), Face::U).unwrap();
    assert_eq!(
        pairs_on_cross(app.press("b").wait_ms(9000).reviewed_cube(), Face::U),
        Some(before + 1)
    );
}

#[test]
fn zz_stages_are_compared_without_breaking_the_edge_orientation() {
    let line = (0, "x2 F B' D R' F D2 B L' R D");
    let left = (300, "L U L' U' L U L' U' L U L' U' L U L' U' L U' R U L2 U L'");
    let right = (300, "R2 U R' U2 R U' R' U R");
    let mut app = open_review(&[line, left, right, CFOP[5], CFOP[6]]);
    assert_shows(&app, "ZZ on white");
    assert_shows(&app, "EOLine");
    let easier = select_easier(&mut app, "╭ block 1");
    assert!(easier.iter().all(|turn| !matches!(turn.face(), Face::F | Face::B)), "{easier}");
}

#[test]
fn rotations_that_cancel_are_wasted_and_a_pasted_solve_says_so_at_the_top() {
    let written = as_written(CFOP).replace("y U' U U' R' U R", "y y' y U' R' U R");
    let mut app = Driver::launch("");
    assert_shows(app.paste(&written), "pair 2: 2 turns wasted");
    assert_shows(&app, "Step 1 of");
}

#[test]
fn a_second_block_is_advised_a_pair_at_a_time_and_roux_gets_no_crosses() {
    let clumsy = (300, "U R U R' U2 R U' R' U R U R' U' R U2 R' U R U' R'");
    let mut app = open_review(&[ROUX[0], (300, "R' U2 R U R' U' R"), clumsy, ROUX[2], ROUX[3]]);
    assert!(!app.screen(120, 60).contains("Shortest cross"));
    let easier = select_easier(&mut app, "╭ block 2");
    assert_shows(&app, "for the last pair");
    let mut cube = app.reviewed_cube().clone();
    easier.iter().for_each(|&turn| cube.apply(turn));
    for side in [Face::L, Face::R].map(|face| cube.face(face)) {
        assert!(side[3..].iter().all(|&colour| colour == side[4]), "{easier}");
    }
    assert_shows(app.press("C"), "Shortest cross");
}
