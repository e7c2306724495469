//! Cube scrambles by the competition rules: random states for the 2x2 and the 3x3, and random moves for larger cubes.
//!
//! A seed's scrambles must never change. So they come from one fixed search, on the small tables, with no time limit.

use super::budget::Budget;
use super::cubie::Cubie;
use super::pocket;
use super::proof::Proof;
use super::tables::SMALL;
use super::turns::{FaceTurn, Length};
use super::two_phase::TwoPhase;
use crate::cube::pieces::{self, ANCHOR, OrientedPiece, Pieces};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, Serial, random_moves};
use crate::cube::{Move, Sequence, Size};

const MAX_3X3_LENGTH: Length = 21;
/// The competition rules require a 2x2 scramble to be at least this many moves from solved.
const MIN_2X2_DISTANCE: Length = 4;

/// Scramble number `serial` of a seed, from 0. It is the same on every machine and in every version.
///
/// A 2x2 or 3x3 gets a uniformly random state, and a larger cube random moves.
pub fn scramble(size: Size, seed: Seed, serial: Serial) -> Sequence {
    scramble_of_length(size, None, seed, serial)
}

/// `length` random moves. Without a length, this is the same as [`scramble`].
pub fn scramble_of_length(
    size: Size,
    length: Option<ScrambleLength>,
    seed: Seed,
    serial: Serial,
) -> Sequence {
    let rng = &mut SeededRng::new(seed, serial);
    let solve_random_state = match (length, size) {
        (None, Size::TWO) => solve_random_2x2,
        (None, Size::THREE) => solve_random_3x3,
        _ => return random_moves(size, length.unwrap_or(ScrambleLength::competition(size)), rng),
    };
    loop {
        if let Some(solution) = solve_random_state(rng) {
            return invert_solution(solution, size);
        }
    }
}

/// `None` for a state under 2 moves from solved.
fn solve_random_3x3(rng: &mut SeededRng) -> Option<Vec<FaceTurn>> {
    let cubie = random_cubie(rng);
    let unlimited = &mut Budget::default();
    let is_too_easy = Proof::new(cubie).search(1, &*SMALL, unlimited).is_some();
    TwoPhase::new(cubie, MAX_3X3_LENGTH, &*SMALL).next_shorter(unlimited).filter(|_| !is_too_easy)
}

/// A scramble that passes `is_acceptable`, for a 3x3 state that `random_state` draws.
///
/// A rejected scramble is replaced by another for the same state. Drawing a new state would favour some states.
pub(super) fn scramble_3x3_where(
    rng: &mut SeededRng,
    random_state: fn(&mut SeededRng) -> Cubie,
    is_acceptable: impl Fn(&[Move]) -> bool,
) -> Sequence {
    loop {
        let mut search = TwoPhase::new(random_state(rng), MAX_3X3_LENGTH, &*SMALL);
        while let Some(solution) = search.next_solution(&mut Budget::default()) {
            let scramble = invert_solution(solution, Size::THREE);
            if is_acceptable(&scramble) {
                return scramble;
            }
        }
    }
}

pub(super) fn invert_solution(solution: Vec<FaceTurn>, size: Size) -> Sequence {
    solution.into_iter().map(Move::from).collect::<Sequence>().inverse().simplified(size)
}

/// The solution always has 11 moves, so that its length is no hint. `None` for a state under 4 moves from solved.
fn solve_random_2x2(rng: &mut SeededRng) -> Option<Vec<FaceTurn>> {
    let mut corners: [OrientedPiece; 8] = pieces::solved();
    // The anchor corner must stay solved, so it is moved to the last slot while the other seven are shuffled.
    corners.swap(ANCHOR, 7);
    shuffle_and_orient(&mut corners[..7], 3, rng);
    corners.swap(ANCHOR, 7);
    let cubie = Cubie::from(Pieces { corners, edges: pieces::solved() });
    let is_too_easy =
        (0..MIN_2X2_DISTANCE).any(|length| pocket::solve_exact(cubie, length).is_some());
    pocket::solve_exact(cubie, pocket::MAX_LENGTH).filter(|_| !is_too_easy)
}

/// Every legal 3x3 is equally likely.
pub(super) fn random_cubie(rng: &mut SeededRng) -> Cubie {
    let mut corners: [OrientedPiece; 8] = pieces::solved();
    let mut edges: [OrientedPiece; 12] = pieces::solved();
    shuffle_and_orient(&mut corners, 3, rng);
    shuffle_and_orient(&mut edges, 2, rng);
    if pieces::is_odd_permutation(&corners) != pieces::is_odd_permutation(&edges) {
        edges.swap(0, 1);
    }
    Pieces { corners, edges }.into()
}

/// Shuffles the pieces and orients them at random. The first piece's orientation makes the sum legal.
///
/// `orientations` is 3 for corners and 2 for edges.
pub(super) fn shuffle_and_orient(
    slots: &mut [OrientedPiece],
    orientations: u8,
    rng: &mut SeededRng,
) {
    for last in (1..slots.len()).rev() {
        slots.swap(last, rng.below(last + 1));
        slots[last].orientation = rng.below(orientations.into()) as u8;
    }
    slots[0].orientation =
        (orientations - pieces::orientation_sum(&slots[1..]) % orientations) % orientations;
}
