//! Slices, wide moves and rotations are recovered from the face turns.

use proptest::prelude::*;
use twistack::cube::{Cube, Move, Sequence, Size};
use twistack::internals::interpret_turns;

use super::rig::{after, parse, scramble_for, sensed};
use crate::common::seeded_config;

/// The moves come 200 ms apart, and the two sides of a slice 30 ms apart.
fn timed_turns(start: &Cube, moves: &[Move]) -> Vec<(Move, u64)> {
    let timed = |(at, turns): (u64, Vec<Move>)| turns.into_iter().zip([at, at + 30]);
    (0..).step_by(200).zip(sensed(start, moves)).flat_map(timed).collect()
}

/// Returns the hold at the first turn, and the moves from there.
fn split_hold(moves: &[Move]) -> (Cube, String) {
    let (rotations, rest) =
        moves.split_at(moves.iter().take_while(|turn| turn.is_rotation(Size::THREE)).count());
    (
        after(&Cube::solved(Size::THREE), rotations),
        Sequence::from(rest.to_vec()).simplified(Size::THREE).to_string(),
    )
}

#[track_caller]
fn assert_recovered(solution: &str) {
    let (scramble, moves) = (parse(&scramble_for(solution)), parse(solution));
    let recovered = interpret_turns(&scramble, &timed_turns(&Cube::solved(Size::THREE), &moves));
    assert_eq!(split_hold(&recovered), split_hold(&moves));
}

pub const CFOP: &str = "x y D R' F D2 R U R' U R' U' R U2 R U' R' U R U R' y R U' R' U R U R' U R' U2 R U' R' U R \
        r U R' U R U2 r' M2 U M2 U2 M2 U M2";

#[test]
fn a_cfop_solve_gets_its_hold_its_rotation_and_its_wide_moves() {
    assert_recovered(CFOP);
}

#[test]
fn a_roux_solve_gets_its_slices() {
    assert_recovered(
        "z2 F D' R U' F' U R2 U' R U R' U2 R' U' R U M' U2 R U R' U R U2 R' U M' U M U2 M' U' M2 U M' U2 M",
    );
}

#[test]
fn opposite_faces_that_are_turned_one_after_the_other_are_no_slice() {
    assert_recovered("R L' U F B' D R2 L2 U D' F");
}

proptest! {
    #![proptest_config(seeded_config(30))]

    #[test]
    fn the_recovered_moves_always_solve_the_scramble(
        moves in prop::collection::vec(prop::sample::select(parse("R U' F2 L D B' M E' S2 r u' f x y' z2").to_vec()), 1..40),
    ) {
        let scramble = parse(&scramble_for(&Sequence::from(moves.clone()).to_string()));
        let recovered = interpret_turns(&scramble, &timed_turns(&Cube::solved(Size::THREE), &moves));
        prop_assert!(after(&after(&Cube::solved(Size::THREE), &scramble), &recovered).is_solved());
    }
}

/// Prints the figures in docs/devices.md. `SOLVES` names a file with a JSON object a line, each with a `scramble` and a
/// `solution`.
#[test]
#[ignore = "needs a file of reconstructions"]
fn measure_on_reconstructions() {
    let (mut total, mut plain, mut same, mut same_holds, mut solves) = (0, 0, 0, 0, 0);
    for line in std::fs::read_to_string(std::env::var("SOLVES").unwrap()).unwrap().lines() {
        let solve: serde_json::Value = serde_json::from_str(line).unwrap();
        let [Ok(scramble), Ok(moves)] = ["scramble", "solution"]
            .map(|key| Sequence::parse(solve[key].as_str().unwrap(), Size::THREE))
        else {
            continue;
        };
        let start = after(&Cube::solved(Size::THREE), &scramble);
        if !after(&start, &moves).is_solved() {
            continue;
        }
        let turns = timed_turns(&start, &moves);
        let recovered = interpret_turns(&scramble, &turns);
        // Each sensed turn is named by the layers of the move that it is part of.
        let names = |moves: &[Move]| -> Vec<String> {
            let name = |turn: &Move| {
                vec![
                    turn.to_string().replace(['2', '\''], "");
                    sensed(&start, &[*turn]).concat().len()
                ]
            };
            moves.iter().flat_map(name).collect()
        };
        let matches = |other: &[Move]| {
            names(&moves).iter().zip(names(other)).filter(|(a, b)| *a == b).count()
        };
        total += turns.len();
        plain += matches(&turns.iter().map(|(turn, _)| *turn).collect::<Vec<_>>());
        same += matches(&recovered);
        same_holds += usize::from(split_hold(&moves).0 == split_hold(&recovered).0);
        solves += 1;
    }
    println!(
        "{solves} solves, {total} turns: {same} named as written ({plain} as sensed), {same_holds} first holds"
    );
    assert!(same > plain);
}
