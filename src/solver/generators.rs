//! The scramble generators that `event::SCRAMBLE_TYPES` names. They follow the WCA's regulations.
//!
//! A seed's scrambles must never change, so no generator may draw its random numbers in another order.

use super::polyhedral::PolyhedralSolver;
use super::scramble::{random_cubie, scramble_3x3_where};
use super::{fto, orientation, reduction, square1};
use crate::cube::random::{ScrambleLength, Seed, SeededRng, Serial, random_moves};
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::puzzle::clock::{self, HOURS, Pins, Side};
use crate::puzzle::polyhedral::Polyhedral;
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle, PuzzleState, Steps, Turn};

const MEGAMINX_ROWS: usize = 7;

/// A random state, except for the Megaminx, which gets random moves.
pub fn polyhedral(puzzle: Polyhedral, rng: &mut SeededRng) -> Moves {
    match PolyhedralSolver::for_puzzle(puzzle) {
        Some(solver) => solver.scramble(rng),
        None if puzzle == Polyhedral::Fto => fto::scramble(rng),
        None => megaminx(rng),
    }
}

pub fn square1(rng: &mut SeededRng) -> Moves {
    square1::scramble(rng)
}

/// The regulations allow no scramble that is solved, or one move from solved.
pub fn is_within_one_move(puzzle: Puzzle, scramble: &Moves) -> bool {
    let state = PuzzleState::solved(puzzle).after(scramble);
    let steps = unit_turns(puzzle).into_iter();
    let mut turns =
        steps.flat_map(|step| (1..step.order()).filter_map(move |count| step.times(count)));
    state.is_solved() || turns.any(|turn| state.clone().after(&[turn]).is_solved())
}

/// The smallest turn of each layer that competition notation can turn, such as `R` and `Rw` on a 4x4.
fn unit_turns(puzzle: Puzzle) -> Vec<Turn> {
    match puzzle {
        Puzzle::Cube(size) => {
            let blocks =
                (1..=size.layers() / 2).flat_map(|width| Face::ALL.map(|face| (face, width)));
            blocks
                .map(|(face, width)| {
                    Move::new_unchecked(face, Layers::outer(width), Amount::Clockwise).into()
                })
                .collect()
        }
        Puzzle::Polyhedral(polyhedron) => {
            let layers = polyhedron.basic_turns().filter(|step| step.named_layer().is_outer());
            layers.map(Turn::from).collect()
        }
        Puzzle::Square1 => {
            use crate::puzzle::square1::Turn::{Layers, Slash};
            [Layers([1, 0]), Layers([0, 1]), Slash].map(Turn::from).into()
        }
        Puzzle::Clock => {
            let sides = [Side::Front, Side::Back].into_iter();
            sides
                .flat_map(|side| {
                    Pins::NAMED.map(|(_, pins)| clock::Turn::wheel(side, pins, 1).into())
                })
                .collect()
        }
    }
}

/// A random state up to the 4x4, and random moves for larger cubes.
pub fn sighted(size: Size, rng: &mut SeededRng) -> Sequence {
    match size {
        Size::THREE => scramble_3x3_where(rng, random_cubie, |_| true),
        Size::FOUR => reduction::scramble(rng),
        larger => random_moves(larger, ScrambleLength::competition(larger), rng),
    }
}

/// A sighted scramble, followed by wide moves or rotations that leave the cube in a random orientation.
pub fn blindfolded(size: Size, rng: &mut SeededRng) -> Sequence {
    let has_centres = size.layers() % 2 == 1;
    let layers = if has_centres { Layers::outer(size.layers().div_ceil(2)) } else { Layers::Whole };
    let mut suffixes: Vec<Vec<Move>> = orientation::by_turning(layers).collect();
    let suffix = suffixes.swap_remove(rng.below(suffixes.len()));
    let is_on_suffix_axis =
        |turn: &Move| suffix.first().is_some_and(|first| first.face.axis() == turn.face.axis());
    let mut moves = match size {
        Size::THREE => scramble_3x3_where(rng, random_cubie, |moves| {
            !moves.last().is_some_and(is_on_suffix_axis)
        }),
        larger => sighted(larger, rng),
    }
    .to_vec();
    // Drop a final move that turns just the layers that the suffix leaves, such as `Lw` before `3Rw` on a 5x5. Together
    // the two would be one move and a rotation.
    let merges = |turn: &Move| {
        suffix[0].face == turn.face.opposite()
            && turn.depths(size).len() + suffix[0].depths(size).len() == usize::from(size.layers())
    };
    let run_start =
        moves.len() - moves.iter().rev().take_while(|turn| is_on_suffix_axis(turn)).count();
    if let Some(index) = moves[run_start..].iter().position(merges) {
        moves.remove(run_start + index);
    }
    moves.into_iter().chain(suffix).collect()
}

/// A 3x3 scramble with `R' U' F` at both ends, so that a good solution is unlikely to resemble the scramble's inverse.
pub fn fewest_moves(rng: &mut SeededRng) -> Sequence {
    let padding = [
        (Face::R, Amount::Anticlockwise),
        (Face::U, Amount::Anticlockwise),
        (Face::F, Amount::Clockwise),
    ]
    .map(|(face, amount)| Move::new_unchecked(face, Layers::FACE, amount));
    let has_axis = |turn: Option<&Move>, axis| turn.is_some_and(|turn| turn.face.axis() == axis);
    let middle = scramble_3x3_where(rng, random_cubie, |moves| {
        !has_axis(moves.first(), Face::F) && !has_axis(moves.last(), Face::R)
    });
    [&padding[..], &middle, &padding].concat().into()
}

/// Each row alternates `R++` or `R--` with `D++` or `D--`, and ends with `U` or `U'` in the direction of its last move.
fn megaminx(rng: &mut SeededRng) -> Moves {
    let [right, down, up] = ["R+", "D+", "U"]
        .map(|name| Polyhedral::Megaminx.basic_turns().find(|step| step.to_string() == name));
    let mut turns = Vec::new();
    for _ in 0..MEGAMINX_ROWS {
        let mut direction: Steps = 1;
        for step in [right, down].into_iter().flatten().cycle().take(MEGAMINX_ROW - 1) {
            direction = rng.choose(&[1, -1]);
            turns.extend(step.times(2 * direction));
        }
        turns.extend(up.and_then(|up| up.times(direction)));
    }
    turns.into_iter().collect()
}

/// These fourteen turns are independent, so uniform amounts give a uniform state.
pub fn clock(rng: &mut SeededRng) -> Moves {
    let turn = |name| match Pins::from_name(name) {
        Some(pins) => clock::Turn::wheel(Side::Front, pins, rng.below(HOURS as usize) as Steps),
        None => clock::Turn::Flip,
    };
    "UR DR DL UL U R D L ALL y2 U R D L ALL".split(' ').map(turn).collect()
}

/// A few random moves, for an easy game. No move merges with or undoes the one before it.
pub fn short_scramble(puzzle: Puzzle, length: ScrambleLength, seed: Seed, serial: Serial) -> Moves {
    let rng = &mut SeededRng::new(seed, serial);
    if let Some(size) = puzzle.size() {
        return random_moves(size, length, rng).into();
    }
    let mut steps = unit_turns(puzzle);
    // Turning one of the Skewb's last four corners is the same as turning one of the first four, plus a rotation.
    steps.truncate(if puzzle == Puzzle::SKEWB { 4 } else { steps.len() });
    loop {
        let mut state = PuzzleState::solved(puzzle);
        let mut turns: Vec<Turn> = Vec::new();
        while turns.len() < length.moves() {
            let step = rng.choose(&steps);
            let Some(turn) = step.times(rng.below(step.order() as usize) as Steps) else {
                continue;
            };
            let next = state.clone().after(&[turn]);
            // Skip a Square-1 twist that blocks the slash. Only a twist could follow, and the two would merge.
            let can_continue = steps.iter().all(|&step| next.obstacle(step).is_none());
            if can_continue && turns.last().is_none_or(|last| last.merge(turn).is_err()) {
                state = next;
                turns.push(turn);
            }
        }
        if !state.is_solved() {
            return turns.into_iter().collect();
        }
    }
}
