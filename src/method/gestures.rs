//! Groups the face turns that a smart cube sensed into motions of the hands: it reports `M2` as `R L' R L'`.

use std::time::Duration;

use crate::cube::{Layers, Move};
use crate::timing::TimedMove;

/// Turns of opposite faces that come this close together may be one slice move.
const SLICE_WINDOW: Duration = Duration::from_millis(100);

pub type Timed = TimedMove<Move>;

/// Sensed turns that are one motion of the hands: a face turned once or twice, or a slice turned once or twice.
pub struct Gesture<'a> {
    pub turns: &'a [Timed],
    pub is_slice: bool,
}

/// Returns the moves as cube moves if all are plain face turns, as a smart cube's are.
pub fn as_sensed(moves: &[TimedMove]) -> Option<Vec<Timed>> {
    let face_turn = |&TimedMove { turn, at }: &TimedMove| {
        Some(Timed { turn: turn.as_cube_move().filter(|turn| turn.layers == Layers::FACE)?, at })
    };
    moves.iter().map(face_turn).collect()
}

pub fn gestures(mut turns: &[Timed]) -> Vec<Gesture<'_>> {
    let mut gestures = Vec::new();
    while !turns.is_empty() {
        let is_slice_at =
            |start: usize, length| turns.get(start..start + length).is_some_and(is_slice);
        let is_repeated = turns.get(1).is_some_and(|next| next.turn == turns[0].turn);
        let (length, is_slice) = match [4, 2].into_iter().find(|&length| is_slice_at(0, length)) {
            Some(length) => (length, true),
            None => (if is_repeated && !is_slice_at(1, 2) { 2 } else { 1 }, false),
        };
        let (first, rest) = turns.split_at(length);
        gestures.push(Gesture { turns: first, is_slice });
        turns = rest;
    }
    gestures
}

/// Whether half of the turns are of one face, and the others turn the opposite face along with them.
fn is_slice(turns: &[Timed]) -> bool {
    let first = turns[0].turn;
    let partner = Move { face: first.face.opposite(), ..first.inverse() };
    let times_of =
        |turn| turns.iter().filter(move |timed| timed.turn == turn).map(|timed| timed.at);
    let pairs = times_of(first).zip(times_of(partner));
    2 * pairs.filter(|(one, other)| one.abs_diff(*other) <= SLICE_WINDOW).count() == turns.len()
}
