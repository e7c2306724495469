//! Tests of every puzzle's states and notation. The expected states come from TNoodle and csTimer.

use super::*;

use crate::cube::notation::ErrorKind;
use crate::event::Event;

const OTHERS: [Puzzle; 6] = [
    Puzzle::PYRAMINX,
    Puzzle::SKEWB,
    Puzzle::MEGAMINX,
    Puzzle::Square1,
    Puzzle::Clock,
    Puzzle::FTO,
];

fn after(puzzle: Puzzle, moves: &str) -> PuzzleState {
    PuzzleState::solved(puzzle).after(&puzzle.parse(moves).unwrap())
}

fn cases() -> impl Iterator<Item = (Puzzle, &'static str, &'static str)> {
    include_str!("../../tests/cases/puzzles.tsv").lines().skip(1).map(|line| {
        let [name, moves, state] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        (Event::parse(name).unwrap().puzzle(), moves, state)
    })
}

#[test]
fn states_are_those_of_the_official_scrambler() {
    for (puzzle, moves, state) in cases() {
        assert_eq!(after(puzzle, moves).to_string(), state, "{puzzle} {moves}");
        assert_eq!(after(puzzle, moves).is_solved(), moves.is_empty(), "{puzzle} {moves}");
    }
}

#[test]
fn fto_states_are_those_of_cubing_js_and_cstimer() {
    for line in include_str!("../../tests/cases/fto.tsv").lines().skip(1) {
        let (moves, state) = line.split_once('\t').unwrap();
        assert_eq!(after(Puzzle::FTO, moves).to_string().replace(' ', ""), state, "{moves}");
        assert_eq!(Puzzle::FTO.parse(moves).unwrap().to_string(), moves);
    }
    for (moves, order) in [("R U", 210), ("U F", 15), ("R U R' U'", 60), ("R' L R L'", 3)] {
        let is_solved =
            |times: &usize| after(Puzzle::FTO, &format!("({moves}){times}")).is_solved();
        assert_eq!((1..).find(is_solved), Some(order), "{moves}");
    }
}

#[test]
fn moves_print_as_they_are_read_and_their_inverse_undoes_them() {
    for (puzzle, written, _) in cases() {
        let moves = puzzle.parse(written).unwrap();
        assert_eq!(moves.to_string().replace(' ', ""), written.replace(' ', ""));
        assert_eq!(after(puzzle, written).after(&moves.inverse()), PuzzleState::solved(puzzle));
        assert!(moves.followed_by(&moves.inverse()).simplified(puzzle).is_empty(), "{written}");
    }
}

#[test]
fn notation_is_forgiving() {
    for (puzzle, typed, expected) in [
        (Puzzle::PYRAMINX, "RU’ri L2 // tips", "R U' r' L'"),
        (Puzzle::PYRAMINX, "[R, U]2 [u'] [b]2 R3", "R U R' U' R U R' U' [u'] [b']"),
        (Puzzle::PYRAMINX, "3. 7.01 (U l)'", "l' U'"),
        (Puzzle::SKEWB, "r R u b' y2 X [F: l]", "r R U B' y2 x F l F'"),
        (
            Puzzle::MEGAMINX,
            "R++D--U'\n  r−− d++ R— DBR2' dbl3 BRU",
            "R++ D-- U' R-- D++ R-- DBR2' DBL2' BR U",
        ),
        (Puzzle::MEGAMINX, "(R++ U)' R+ [f2] D R", "U' R-- R+ [f2] D R"),
        (Puzzle::Square1, "(1, 0)/(−1,-1)/ 0,1", "(1,0) / (-1,-1) / (0,1)"),
        (Puzzle::Square1, "1,0/3,3/ (0,0) (-6,7) (1,0)' y2", "(1,0) / (3,3) / (6,-5) (-1,0) y2"),
        (Puzzle::Square1, "(/ (3,3))2 // twice", "/ (3,3) / (3,3)"),
        (Puzzle::Square1, "[(1,0): /]", "(1,0) / (-1,0)"),
        (
            Puzzle::Clock,
            "Ur3+ DL-2 All7+ U6- R1 y2 UL_DR1- bU2+",
            "UR3+ DL2- ALL5- U6+ R1+ y2 UL_DR1- BU2+",
        ),
        (Puzzle::Clock, "U0+ (R1+ y2)' UR DL", "U0+ y2 R1-"),
        (Puzzle::FTO, "r br' bl2 l’ RW rs BRU B R", "Rw BRw' BLw' Lw' Rw Rs BR U B R"),
        (Puzzle::FTO, "[R] [BL'] [u]' Rv BRv' 2R 2BL' t", "Ro BLo' Uo' Ro BRo' Rs BLs' T"),
        (Puzzle::FTO, "R2 M E' S N T2 [R, U]", "R' Rs' Us Fs Ls T2 R U R' U'"),
        // These holds are examples from the tests of FTO Alg Finder, where the form comes from.
        (Puzzle::FTO, "{U,R} R U R' U'", "BR U BR' U'"),
        (Puzzle::FTO, "R' {U, L} R U R' U'", "R' F U F' U'"),
        (Puzzle::FTO, "{U,R} Rw {U,F} R T", "BRw R T"),
        (Puzzle::FTO, "https://alpha.twizzle.net/edit/?puzzle=fto&alg=r+BR%27", "Rw BR'"),
        (Puzzle::SKEWB, "https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R+U%27", "R U'"),
    ] {
        assert_eq!(
            puzzle.parse(typed).map(|moves| moves.to_string()),
            Ok(expected.into()),
            "{typed}"
        );
    }
}

#[test]
fn errors_point_at_their_cause() {
    for (puzzle, typed, kind, span) in [
        (Puzzle::Square1, "(1,0) / (1,0) / (3,0)", ErrorKind::TopBlocksSlash, 14..15),
        (Puzzle::Square1, "(0,1)/", ErrorKind::BottomBlocksSlash, 5..6),
        (Puzzle::Square1, "((1,0) /)2", ErrorKind::TopBlocksSlash, 7..8),
        (Puzzle::Square1, "/ (3,) /", ErrorKind::IncompletePair, 3..5),
        (Puzzle::Square1, "/ y /", ErrorKind::NotAHalfTurn, 2..3),
        (Puzzle::Square1, "(99999999999,0)", ErrorKind::NumberTooLarge, 0..15),
        (Puzzle::Square1, "R U", ErrorKind::UnknownMove('R'), 0..1),
        (Puzzle::Clock, "U3+ DR ALL1+", ErrorKind::MissingHours, 4..6),
        (Puzzle::Clock, "R", ErrorKind::MissingHours, 0..1),
        (Puzzle::PYRAMINX, "R F", ErrorKind::UnknownMove('F'), 2..3),
        (Puzzle::FTO, "R {U,D} R", ErrorKind::ImpossibleHold, 2..7),
        (Puzzle::FTO, "{F,U} T", ErrorKind::RotationAfterHold, 6..7),
        (Puzzle::FTO, "R x", ErrorKind::UnknownMove('x'), 2..3),
        (Puzzle::MEGAMINX, "U++", ErrorKind::UnknownMove('+'), 1..2),
        (
            Puzzle::SKEWB,
            "https://twizzle.net/?puzzle=3x3x3&alg=R",
            ErrorKind::LinkForOtherPuzzle,
            28..33,
        ),
    ] {
        assert_eq!(puzzle.parse(typed), Err(kind.at(span)), "{typed}");
    }
}

#[test]
fn a_rotation_keeps_a_puzzle_solved_and_renames_its_moves() {
    for (puzzle, rotated, same) in [
        (Puzzle::PYRAMINX, "[u] L [u']", "R"),
        (Puzzle::SKEWB, "y l y'", "F"),
        (Puzzle::SKEWB, "x r x'", "F"),
        (Puzzle::MEGAMINX, "[u] F [u']", "R"),
        (Puzzle::MEGAMINX, "R+ [l]", "L"),
        (Puzzle::MEGAMINX, "L+ [r]", "R"),
        (Puzzle::FTO, "T R T'", "U"),
        (Puzzle::FTO, "T2 R BL' U T2", "{F,U} R BL' U"),
        (Puzzle::FTO, "Rw BL'", "Ro"),
        (Puzzle::Square1, "z2 (1,0) z2", "(0,1)"),
        (Puzzle::Square1, "y2 / y2 /", "x2"),
        (Puzzle::Clock, "y2 UR2+ y2", "BUR2+"),
    ] {
        assert_eq!(after(puzzle, rotated), after(puzzle, same), "{rotated}");
    }
    for (puzzle, rotations) in
        OTHERS.into_iter().zip(["[r] [b']", "x y", "[f2] [l]", "x2 z2", "y2", "Ro T"])
    {
        assert!(after(puzzle, rotations).is_solved());
        assert_ne!(after(puzzle, rotations), PuzzleState::solved(puzzle));
        assert!(puzzle.parse(rotations).unwrap().iter().all(|turn| turn.is_rotation(puzzle)));
    }
}

#[test]
fn a_wheel_beside_a_pin_that_is_down_turns_the_back() {
    let [upper_left, upper_right, ..] = clock::Pins::CORNERS;
    assert_eq!(upper_left.turn_at(upper_left, 2).to_string(), "UL2+");
    let state =
        PuzzleState::solved(Puzzle::Clock).after(&[upper_left.turn_at(upper_right, 1).into()]);
    // On the front, only the other three corner dials turn. On the back, all turn except the one behind the pin.
    assert_eq!(state.to_string(), "0,0,1,0,0,0,1,0,1 11,11,0,11,11,11,11,11,11");
}
