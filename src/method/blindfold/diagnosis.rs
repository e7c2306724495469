//! Says why a blindfolded attempt whose moves are known did not solve the cube.

use itertools::Itertools;

use super::algorithms::{Execution, SolvedLetter};
use super::check::{left_misoriented, parity_swaps};
use super::letter_fault::{self, LetterFault};
use super::move_fault::{self, MoveFault};
use super::places::{PieceKind, Place};
use super::tracing::{Memo, MemoScheme, Tracer};
use crate::cube::{Cube, Move};
use crate::method::cube3::parse_moves;
use crate::method::timeline::MoveIndex;

/// Old Pochmann takes about 380 moves. A far longer attempt is not diagnosed.
const MAX_MOVES: usize = 1000;
/// A parity algorithm moves at most this many edges, apart from those of the slice that it turns.
const MAX_PARITY_EDGES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Move(MoveFault),
    /// A fault in the letters of this kind, at the algorithm that starts at this move.
    Letters(PieceKind, LetterFault, MoveIndex),
    ParityMissed,
    /// One place for each flipped or twisted piece that was never solved.
    MisorientedMissed(Vec<Place>),
    /// The algorithms were right up to this move, and from there on the moves make no whole algorithm.
    BrokenAlgorithm(MoveIndex),
    OtherBuffers,
    /// Nothing simple explains it.
    Unknown,
}

/// Returns `None` if the moves solve the cube.
pub fn diagnose(start: &Cube, moves: &[Move], scheme: &MemoScheme) -> Option<Diagnosis> {
    let end = start.clone().after(moves);
    if end.is_solved() {
        return None;
    } else if moves.len() > MAX_MOVES {
        return Some(Diagnosis::Unknown);
    } else if let Some(fault) = move_fault::find(start, moves) {
        return Some(Diagnosis::Move(fault));
    }
    let has_parity = Memo::new(start, PieceKind::Edge, scheme).has_parity();
    let execution = Execution::new(start, moves, scheme);
    let lacks_parity = |kind: PieceKind| {
        lacks_only_parity(&Tracer::new(start, kind, scheme), &execution.letters[kind as usize])
    };
    let is_broken = execution.end < moves.len();
    if has_parity
        && (has_slice_left(&end, scheme)
            || !is_broken && PieceKind::ALL.into_iter().all(lacks_parity))
    {
        return Some(Diagnosis::ParityMissed);
    } else if !execution.uses_buffers {
        return Some(Diagnosis::OtherBuffers);
    }
    let faults = PieceKind::ALL.into_iter().filter_map(|kind| {
        let solved = &execution.letters[kind as usize];
        let (fault, at) = letter_fault::find(&Tracer::new(start, kind, scheme), solved)?;
        Some((kind, fault, at))
    });
    // A fault without a move is at the end of its kind's letters.
    let first_fault = faults.min_by_key(|(kind, _, at)| {
        (at.is_none(), *at, execution.letters[*kind as usize].is_empty())
    });
    let left = PieceKind::ALL.map(|kind| Memo::new(&end, kind, scheme));
    Some(match first_fault {
        Some((kind, fault, Some(at))) => Diagnosis::Letters(kind, fault, at),
        _ if is_broken => Diagnosis::BrokenAlgorithm(execution.end),
        Some((kind, fault, None)) => Diagnosis::Letters(kind, fault, moves.len()),
        None if has_parity && left[0].has_parity() => Diagnosis::ParityMissed,
        None if left.iter().all(|memo| memo.cycles.is_empty()) => Diagnosis::MisorientedMissed(
            left.iter().flat_map(|memo| &memo.misoriented).map(|[place, _]| *place).collect(),
        ),
        None => Diagnosis::Unknown,
    })
}

/// Tests for whole pairs that solve everything but the swap that a parity algorithm makes.
fn lacks_only_parity(start: &Tracer, solved: &[SolvedLetter]) -> bool {
    let letters = solved.iter().map(|letter| letter.place).collect_vec();
    let is_last = |last| left_misoriented(start, &[&letters[..], &[last]].concat()).is_some();
    let is_swap = |[first, second]: [Place; 2]| {
        left_misoriented(&start.with_homes_swapped(first, second), &letters).is_some()
    };
    letters.len().is_multiple_of(2)
        && (start.buffer.kind.places().any(is_last) || parity_swaps(start).any(is_swap))
}

/// In the M2 method, an odd number of letters leaves the slice half a turn out, until the parity algorithm turns it back.
fn has_slice_left(end: &Cube, scheme: &MemoScheme) -> bool {
    parse_moves("M2 E2 S2").iter().any(|&slice| {
        let turned = end.clone().after(&[slice]);
        let unsolved = |kind| Tracer::new(&turned, kind, scheme).unsolved_pieces();
        unsolved(PieceKind::Corner) == 0 && unsolved(PieceKind::Edge) <= MAX_PARITY_EDGES
    })
}
