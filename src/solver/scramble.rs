//! Scrambles by the competition rules.
//!
//! A seed's scrambles must never change. So they come from one fixed search, on the small tables, with no clock.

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

const LONGEST: Length = 21;
/// The competition rules allow no 2x2 nearer to solved than this.
const NEAREST_POCKET: Length = 4;

/// Scramble number `serial` of a seed, from 0. It is the same on every machine and in every version.
///
/// A 2x2 or 3x3 gets a uniformly random state, and a larger cube random moves.
pub fn scramble(size: Size, seed: Seed, serial: Serial) -> Sequence {
    scramble_of_length(size, None, seed, serial)
}

/// As [`scramble`], or else `length` random moves.
pub fn scramble_of_length(
    size: Size,
    length: Option<ScrambleLength>,
    seed: Seed,
    serial: Serial,
) -> Sequence {
    let rng = &mut SeededRng::new(seed, serial);
    let solve_a_random_state = match (length, size) {
        (None, Size::TWO) => pocket_solution,
        (None, Size::THREE) => standard_solution,
        _ => return random_moves(size, length.unwrap_or(ScrambleLength::competition(size)), rng),
    };
    loop {
        if let Some(solution) = solve_a_random_state(rng) {
            return undone(solution, size);
        }
    }
}

/// `None` for a state under 2 moves from solved.
fn standard_solution(rng: &mut SeededRng) -> Option<Vec<FaceTurn>> {
    let cubie = random_cubie(rng);
    let unlimited = &mut Budget::default();
    let is_too_easy = Proof::new(cubie).search(1, &*SMALL, unlimited).is_some();
    TwoPhase::new(cubie, LONGEST, &*SMALL).next_shorter(unlimited).filter(|_| !is_too_easy)
}

/// For a uniformly random 3x3. The state stays while solutions are tried, or states would not be equally likely.
pub(super) fn standard_scramble_where(
    rng: &mut SeededRng,
    will_do: impl Fn(&[Move]) -> bool,
) -> Sequence {
    loop {
        let mut search = TwoPhase::new(random_cubie(rng), LONGEST, &*SMALL);
        while let Some(solution) = search.next_solution(&mut Budget::default()) {
            let scramble = undone(solution, Size::THREE);
            if will_do(&scramble) {
                return scramble;
            }
        }
    }
}

fn undone(solution: Vec<FaceTurn>, size: Size) -> Sequence {
    solution.into_iter().map(Move::from).collect::<Sequence>().inverse().simplified(size)
}

/// Always 11 moves, so that the length gives nothing away. `None` for a state under 4 moves from solved.
fn pocket_solution(rng: &mut SeededRng) -> Option<Vec<FaceTurn>> {
    let mut corners: [OrientedPiece; 8] = pieces::solved();
    // The anchor waits in the last slot while the other seven are mixed.
    corners.swap(ANCHOR, 7);
    mix(&mut corners[..7], 3, rng);
    corners.swap(ANCHOR, 7);
    let cubie = Cubie::from(Pieces { corners, edges: pieces::solved() });
    let is_too_easy =
        (0..NEAREST_POCKET).any(|length| pocket::solve_exact(cubie, length).is_some());
    pocket::solve_exact(cubie, pocket::MAX_LENGTH).filter(|_| !is_too_easy)
}

/// Every legal 3x3 is equally likely.
pub(super) fn random_cubie(rng: &mut SeededRng) -> Cubie {
    let mut corners: [OrientedPiece; 8] = pieces::solved();
    let mut edges: [OrientedPiece; 12] = pieces::solved();
    mix(&mut corners, 3, rng);
    mix(&mut edges, 2, rng);
    if pieces::is_odd_permutation(&corners) != pieces::is_odd_permutation(&edges) {
        edges.swap(0, 1);
    }
    Pieces { corners, edges }.into()
}

/// Shuffles pieces and turns them at random, the first so that the total is a whole turn.
pub(super) fn mix(slots: &mut [OrientedPiece], turns: u8, rng: &mut SeededRng) {
    for last in (1..slots.len()).rev() {
        slots.swap(last, rng.below(last + 1));
        slots[last].orientation = rng.below(turns.into()) as u8;
    }
    slots[0].orientation = (turns - pieces::orientation_sum(&slots[1..]) % turns) % turns;
}
