//! Says why a blindfolded attempt whose moves are known did not solve the cube.

use itertools::Itertools;

use super::algorithms::{Execution, SolvedLetter};
use super::check::{Verdict, check, left_misoriented, traced_length};
use super::move_fault::{self, MoveFault};
use super::places::{PieceKind, Place};
use super::tracing::{Expected, Memo, MemoScheme, Tracer};
use crate::cube::{Cube, Move};
use crate::method::timeline::MoveIndex;

/// Old Pochmann takes about 380 moves. A far longer attempt is not diagnosed.
const MAX_MOVES: usize = 1000;
/// A memo has at most 22 letters of a kind. Far more than that cannot be one mistake away from it.
const MAX_LETTERS: usize = 40;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LetterFault {
    /// Two letters in their right order, which were solved in the other.
    Reversed(Vec<Place>),
    Missed(Vec<Place>),
    Extra(Vec<Place>),
    Wrong {
        made: Vec<Place>,
        right: Vec<Place>,
    },
    /// The letters were right, but stopped before this one.
    Unfinished(Place),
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
    let execution = Execution::new(start, moves, scheme);
    if !execution.uses_buffers {
        return Some(Diagnosis::OtherBuffers);
    }
    let is_broken = execution.end < moves.len();
    let faults = PieceKind::ALL.into_iter().filter_map(|kind| {
        let solved = &execution.letters[kind as usize];
        let (index, fault) = letter_fault(&Tracer::new(start, kind, scheme), solved)?;
        Some((kind, fault, solved.get(index).map(|letter| letter.move_index)))
    });
    // A fault without a move is at the end of its kind's letters.
    let faults = faults
        .sorted_by_key(|(kind, _, at)| {
            (at.is_none(), *at, execution.letters[*kind as usize].is_empty())
        })
        .collect_vec();
    let is_last_letter = |(_, fault, at): &(_, LetterFault, Option<_>)| {
        at.is_none() && matches!(fault, LetterFault::Missed(letters) if letters.len() == 1)
    };
    let left = PieceKind::ALL.map(|kind| Memo::new(&end, kind, scheme));
    Some(match &faults[..] {
        [(kind, fault, Some(at)), ..] => Diagnosis::Letters(*kind, fault.clone(), *at),
        _ if is_broken => Diagnosis::BrokenAlgorithm(execution.end),
        _ if left[0].has_parity()
            && Memo::new(start, PieceKind::Edge, scheme).has_parity()
            && faults.iter().all(is_last_letter) =>
        {
            Diagnosis::ParityMissed
        }
        [(kind, fault, None), ..] => Diagnosis::Letters(*kind, fault.clone(), moves.len()),
        [] if left.iter().all(|memo| memo.cycles.is_empty()) => Diagnosis::MisorientedMissed(
            left.iter().flat_map(|memo| &memo.misoriented).map(|[place, _]| *place).collect(),
        ),
        [] => Diagnosis::Unknown,
    })
}

/// The first fault in the letters of one kind, with the index of its first letter.
fn letter_fault(start: &Tracer, solved: &[SolvedLetter]) -> Option<(usize, LetterFault)> {
    let letters = solved.iter().map(|letter| letter.place).collect_vec();
    if left_misoriented(start, &letters).is_some() {
        return None;
    }
    single_repair(start, &letters).or_else(|| {
        match check(start, &letters.iter().copied().map(Some).collect_vec()) {
            Verdict::Wrong(index, Expected::Letter(right) | Expected::Break(right)) => {
                Some((index, LetterFault::Wrong { made: vec![letters[index]], right: vec![right] }))
            }
            Verdict::Wrong(index, Expected::Nothing) => {
                Some((index, LetterFault::Extra(letters[index..].into())))
            }
            Verdict::Incomplete(Expected::Letter(next) | Expected::Break(next)) => {
                Some((letters.len(), LetterFault::Unfinished(next)))
            }
            Verdict::Incomplete(Expected::Nothing) | Verdict::Right { .. } => None,
        }
    })
}

/// Looks for up to two neighbouring letters that, replaced by up to two others, make the letters solve the cube.
fn single_repair(start: &Tracer, letters: &[Place]) -> Option<(usize, LetterFault)> {
    let places = || start.buffer.kind.places();
    let pairs = places().cartesian_product(places()).map(|(first, second)| vec![first, second]);
    let replacements = [Vec::new()]
        .into_iter()
        .chain(places().map(|place| vec![place]))
        .chain(pairs)
        .collect_vec();
    let spans = (0..=letters.len())
        .cartesian_product(0..=2)
        .filter(|(index, count)| index + count <= letters.len());
    let edits = spans.filter(|_| letters.len() <= MAX_LETTERS).cartesian_product(&replacements);
    let repairs = edits.filter_map(|((index, count), right)| {
        let repaired = [&letters[..index], right, &letters[index + count..]].concat();
        left_misoriented(start, &repaired)?;
        let (made, right) = (letters[index..index + count].to_vec(), right.clone());
        let (rank, fault) = match (made.len(), right.len()) {
            (2, 2) if made.iter().rev().eq(&right) => (0, LetterFault::Reversed(right)),
            (0, _) => (1, LetterFault::Missed(right)),
            (_, 0) => (1, LetterFault::Extra(made)),
            (made_count, right_count) => {
                (made_count + right_count, LetterFault::Wrong { made, right })
            }
        };
        // Three unsolved pieces can be put right at any point. The fault is where the repair gives a memo that tracing would.
        let traced = traced_length(start, &repaired);
        Some(((traced < repaired.len(), rank, usize::MAX - traced), index, fault))
    });
    repairs.min_by_key(|(order, ..)| *order).map(|(_, index, fault)| (index, fault))
}
