//! Divides an attempt's moves into algorithms, and reads from their effects which letters were solved.

use itertools::Itertools;

use super::check::parity_swaps;
use super::places::{PieceKind, Place};
use super::tracing::{MemoScheme, Tracer};
use crate::cube::{Cube, Move};
use crate::method::timeline::MoveIndex;

/// An algorithm moves at most this many pieces. The second number is for two algorithms whose moves cancel into each other.
const MAX_PIECES: [usize; 2] = [4, 6];

#[derive(Clone, Copy, Debug)]
pub struct SolvedLetter {
    pub place: Place,
    /// Where the letter's algorithm starts.
    pub move_index: MoveIndex,
}

pub struct Execution {
    /// The letters of the edges, and those of the corners.
    pub letters: [Vec<SolvedLetter>; 2],
    /// Where the last whole algorithm ends.
    pub end: MoveIndex,
    /// Whether most algorithms move a buffer, as they do if the scheme's buffers are the user's.
    pub uses_buffers: bool,
}

impl Execution {
    pub fn new(start: &Cube, moves: &[Move], scheme: &MemoScheme) -> Execution {
        let cubes = moves.iter().scan(start.clone(), |cube, &turn| {
            cube.apply(turn);
            Some(cube.clone())
        });
        let tracers = |cube: Cube| PieceKind::ALL.map(|kind| Tracer::new(&cube, kind, scheme));
        let states = [start.clone()].into_iter().chain(cubes).map(tracers).collect_vec();
        // An algorithm's effect is the cube that it would solve.
        let effect = |from: MoveIndex, to: MoveIndex| {
            [0, 1].map(|kind| states[from][kind].towards(&states[to][kind]))
        };
        let next_end = |from: MoveIndex| {
            let moved = |to| effect(from, to).iter().map(Tracer::unsolved_pieces).sum::<usize>();
            MAX_PIECES
                .iter()
                .find_map(|&most| (from + 1..states.len()).find(|&to| moved(to) <= most))
        };

        let [mut letters, mut postponed]: [[Vec<SolvedLetter>; 2]; 2] = Default::default();
        let (mut from, mut with_buffer, mut without_buffer) = (0, 0, 0);
        while let Some(to) = next_end(from) {
            let effects = effect(from, to);
            let moves_buffer = |effect: &Tracer| effect.home(effect.buffer) != effect.buffer;
            with_buffer += usize::from(effects.iter().any(moves_buffer));
            without_buffer += usize::from(
                !effects.iter().any(moves_buffer)
                    && effects.iter().any(|e| e.unsolved_pieces() > 0),
            );
            for (kind, effect) in effects.iter().enumerate() {
                let solved = letters_of(effect)
                    .into_iter()
                    .map(|place| SolvedLetter { place, move_index: from });
                // An odd number of letters without the buffer is the swap that Old Pochmann's algorithms make on the side.
                match (moves_buffer(effect), solved.len() % 2) {
                    (true, _) => letters[kind].extend(solved),
                    // A flip, a twist or a cycle from another buffer may be done at any time. Tracing would leave it for last.
                    (false, 0) => postponed[kind].extend(solved),
                    (false, _) => {}
                }
            }
            from = to;
        }
        letters
            .iter_mut()
            .zip(postponed)
            .for_each(|(letters, postponed)| letters.extend(postponed));
        Execution { letters, end: from, uses_buffers: with_buffer >= without_buffer }
    }
}

/// The letters that an algorithm solves. M2's parity algorithm also swaps two edges on the side, and those are no letters.
fn letters_of(effect: &Tracer) -> Vec<Place> {
    let mut rest = *effect;
    let own_cycle = rest.trace(|_| false);
    let is_side_swap = parity_swaps(&rest)
        .any(|[first, second]| rest.with_homes_swapped(first, second).unsolved_pieces() == 0);
    if is_side_swap { own_cycle } else { [own_cycle, rest.letters()].concat() }
}
