//! Rewrites the face turns that a smart cube sensed as the moves that the cuber most likely made: with the rotation that
//! they started in, and with slices, wide moves and rotations. Every such reading has the same effect on the cube.
//!
//! Hands prefer some moves, so each has a cost, and the Viterbi algorithm finds the cheapest path through the 24 holds.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use super::cube3::parse_moves;
use super::gestures::{Gesture, Timed, as_sensed, gestures};
use super::hold::Hold;
use super::orientation::Orientation;
use super::splits::{Reconstruction, SolveMethod, TimerFacts};
use crate::cube::{Amount, Cube, Face, Layers, Move, Size};
use crate::timing::{Millis, TimedMove};

/// About minus the logarithm of how often speedcubers make a move.
type Cost = f32;

/// The costs of turning U, R, F, D, L and B alone, and together with the middle layer.
const FACE_COSTS: [Cost; 6] = [0.8, 0.9, 4.0, 4.3, 3.2, 5.5];
const WIDE_COSTS: [Cost; 6] = [7.0, 4.0, 6.5, 6.5, 5.5, 12.0];
/// The costs of E, M and S.
const SLICE_COSTS: [Cost; 3] = [6.0, 2.0, 6.0];
/// The costs of y, x and z.
const ROTATION_COSTS: [Cost; 3] = [4.0, 7.0, 9.0];
const HALF_ROTATION_COST: Cost = 3.0;
/// Paid for each move while the first layer is not at the bottom, or a Roux solver's first block not on the left.
const ODD_HOLD_COST: Cost = 0.6;
/// Without a method to go by, another hold than the scramble's has to make the solve this much cheaper.
const UNKNOWN_HOLD_COST: Cost = 25.0;

#[derive(Clone)]
struct Path {
    cost: Cost,
    moves: Vec<Timed>,
}

/// `start` is the cube as it was held for the scramble. The turns are named by the colours of their centres.
pub fn interpret(start: &Cube, turns: &[Timed]) -> Vec<TimedMove> {
    let scrambled_in = Hold::of(start);
    let plain = turns
        .iter()
        .map(|&Timed { turn, at }| TimedMove { turn: scrambled_in.as_face_turn(turn).into(), at });
    let method = Reconstruction::new(start.into(), plain.collect(), TimerFacts::default()).method;
    interpret_by_method(start, turns, method)
}

/// Other timers store a smart cube's turns as it sensed them. This rewrites those, and leaves any other solve as it is.
pub fn interpret_imported(solve: Reconstruction, phases: &[Millis]) -> Reconstruction {
    let start = solve.start.as_cube().filter(|_| !solve.splits.is_empty());
    let Some((start, turns)) = start.zip(as_sensed(&solve.moves)) else { return solve };
    let hold = Hold::of(start);
    let by_colour =
        |&Timed { turn, at }| Timed { turn: Move { face: hold.colour(turn.face), ..turn }, at };
    let moves =
        interpret_by_method(start, &turns.iter().map(by_colour).collect_vec(), solve.method);
    Reconstruction::new(solve.start, moves, TimerFacts { phases, method: solve.method.name() })
}

fn interpret_by_method(start: &Cube, turns: &[Timed], method: SolveMethod) -> Vec<TimedMove> {
    let scrambled_in = Hold::of(start);
    let mut paths = BTreeMap::new();
    for Orientation { moves, .. } in Orientation::all(Size::THREE) {
        let moves = &if *moves == parse_moves("x2 y2") { parse_moves("z2") } else { moves.clone() };
        let is_free = moves.is_empty() || method != SolveMethod::Unknown;
        // The tiny cost settles ties in favour of fewer rotations.
        let cost = if is_free { 0.01 * moves.len() as Cost } else { UNKNOWN_HOLD_COST };
        let timed = moves.iter().map(|&turn| Timed { turn, at: Duration::ZERO }).collect();
        paths.insert(scrambled_in.after_all(moves), Path { cost, moves: timed });
    }
    for (index, gesture) in gestures(turns).into_iter().enumerate() {
        if index > 0 && method != SolveMethod::Unknown {
            paths = extend(&paths, |_| rotations(gesture.turns[0].at));
        }
        paths = extend(&paths, |hold| readings(&gesture, hold, method));
    }
    let best = paths.into_values().min_by(|a, b| a.cost.total_cmp(&b.cost));
    let moves = best.into_iter().flat_map(|path| path.moves);
    moves.map(|Timed { turn, at }| TimedMove { turn: turn.into(), at }).collect()
}

/// Extends each path by each of its hold's steps, and keeps the cheapest that ends in each hold.
fn extend(paths: &BTreeMap<Hold, Path>, steps: impl Fn(Hold) -> Vec<Path>) -> BTreeMap<Hold, Path> {
    let mut best: BTreeMap<Hold, (Cost, &Path, Vec<Timed>)> = BTreeMap::new();
    for (&hold, path) in paths {
        for step in steps(hold) {
            let end = step.moves.iter().fold(hold, |hold, timed| hold.after(timed.turn));
            let cost = path.cost + step.cost;
            if best.get(&end).is_none_or(|(least, ..)| cost < *least) {
                best.insert(end, (cost, path, step.moves));
            }
        }
    }
    let join = |(cost, path, moves): (Cost, &Path, Vec<Timed>)| Path {
        cost,
        moves: [&path.moves[..], &moves].concat(),
    };
    best.into_iter().map(|(hold, parts)| (hold, join(parts))).collect()
}

/// No rotation, and each single one.
fn rotations(at: Duration) -> Vec<Path> {
    let rotation = |(axis, amount): (Face, Amount)| Path {
        cost: ROTATION_COSTS[axis.index()]
            + if amount == Amount::Half { HALF_ROTATION_COST } else { 0.0 },
        moves: vec![Timed { turn: Move::new_unchecked(axis, Layers::Whole, amount), at }],
    };
    let each = [Face::U, Face::R, Face::F].into_iter().cartesian_product(Amount::ALL).map(rotation);
    [Path { cost: 0.0, moves: Vec::new() }].into_iter().chain(each).collect()
}

/// The moves that would be sensed as this gesture in this hold.
fn readings(gesture: &Gesture, hold: Hold, method: SolveMethod) -> Vec<Path> {
    let is_odd = match method {
        SolveMethod::Cfop(base) | SolveMethod::Zz { base, .. } => hold.colour(Face::D) != base,
        SolveMethod::Roux(colours) => hold.colour(Face::L) != colours[Face::L.index()],
        SolveMethod::Unknown => false,
    };
    let path =
        |cost: Cost, moves| Path { cost: cost + if is_odd { ODD_HOLD_COST } else { 0.0 }, moves };
    let faces =
        gesture.turns.iter().map(|&Timed { turn, at }| Timed { turn: hold.as_face_turn(turn), at });
    let Move { face, amount, .. } = hold.as_face_turn(gesture.turns[0].turn);
    let (near, far) = (face.index(), face.opposite().index());
    if gesture.is_slice {
        let turn = Move::new_unchecked(face, Layers::Middle, amount.inverse());
        // A slice is made when its second side is, unless its first side started the clock.
        let at = |sides: &[Timed]| if sides[0].at.is_zero() { sides[0].at } else { sides[1].at };
        let slices = gesture.turns.chunks_exact(2).map(|sides| Timed { turn, at: at(sides) });
        let as_slice = path(SLICE_COSTS[face.axis().index()], slices.collect());
        return vec![as_slice, path(FACE_COSTS[near] + FACE_COSTS[far], faces.collect())];
    }
    let turn = Move::new_unchecked(face.opposite(), Layers::outer(2), amount);
    let wide = path(
        WIDE_COSTS[far],
        gesture.turns.iter().map(|timed| Timed { turn, at: timed.at }).collect(),
    );
    let wide = (method != SolveMethod::Unknown).then_some(wide);
    [path(FACE_COSTS[near], faces.collect())].into_iter().chain(wide).collect()
}
