//! Looks for the one mistake in the letters that an attempt solved: with it put right, they are a right memo.

use std::cmp::Reverse;

use itertools::Itertools;

use super::algorithms::SolvedLetter;
use super::check::{Verdict, check, left_misoriented, parity_swaps, traced_length};
use super::places::Place;
use super::tracing::{Expected, Tracer};
use crate::method::timeline::MoveIndex;

/// A memo has at most 22 letters of a kind. Far more than that cannot be one mistake away from it.
const MAX_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LetterFault {
    /// Two letters in their right order, which were solved in the other.
    Reversed(Vec<Place>),
    /// Two pairs in their right order, which were solved in the other.
    PairsSwapped(Vec<Place>),
    Missed(Vec<Place>),
    Extra(Vec<Place>),
    Wrong {
        made: Vec<Place>,
        right: Vec<Place>,
    },
    /// The letters were right, but stopped before this one.
    Unfinished(Place),
}

/// Three unsolved pieces can be put right at any point, so several repairs may work. The likeliest compares least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    /// The repaired letters are not a memo that tracing would give.
    is_untraced: bool,
    size: usize,
    traced: Reverse<usize>,
    /// How far they agree with the memo on screen.
    as_shown: Reverse<usize>,
    index: Reverse<usize>,
}

/// The first fault in the letters of one kind, and where its algorithm starts. A fault after the last letter has no move.
pub fn find(start: &Tracer, solved: &[SolvedLetter]) -> Option<(LetterFault, Option<MoveIndex>)> {
    let letters = places(solved);
    // With parity, an even number of edge letters leaves two edges for the corners' algorithms to swap.
    let swaps = parity_swaps(start).filter(|_| letters.len().is_multiple_of(2));
    let swapped = swaps.map(|[first, second]| start.with_homes_swapped(first, second));
    let starts = [*start].into_iter().chain(swapped).collect_vec();
    if starts.iter().any(|start| left_misoriented(start, &letters).is_some()) {
        return None;
    }
    let move_of = |solved: &[SolvedLetter], index| {
        solved.get(index).map(|letter: &SolvedLetter| letter.move_index)
    };
    let shorter = without_repeats(solved);
    let readings = [solved, &shorter].into_iter().unique_by(|reading| reading.len());
    let repairs = readings.filter(|_| letters.len() <= MAX_LETTERS).filter_map(|reading| {
        let (likelihood, fault) = single_repair(&starts, &places(reading))?;
        Some((likelihood, (fault, move_of(reading, likelihood.index.0))))
    });
    repairs.min_by_key(|(likelihood, _)| *likelihood).map(|(_, found)| found).or_else(|| {
        let (index, fault) = first_wrong_letter(start, &places(&shorter))?;
        Some((fault, move_of(&shorter, index)))
    })
}

fn places(solved: &[SolvedLetter]) -> Vec<Place> {
    solved.iter().map(|letter| letter.place).collect()
}

/// Some of M2's algorithms pass through another pair on their way, so `HI` may have been read as `HA AI`.
fn without_repeats(solved: &[SolvedLetter]) -> Vec<SolvedLetter> {
    let mut kept: Vec<SolvedLetter> = Vec::new();
    for &letter in solved {
        if kept.pop_if(|last| last.place == letter.place).is_none() {
            kept.push(letter);
        }
    }
    kept
}

fn first_wrong_letter(start: &Tracer, letters: &[Place]) -> Option<(usize, LetterFault)> {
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
}

/// Looks for up to two neighbouring letters that, replaced by up to two others, make the letters solve one of the starts,
/// or for two neighbouring pairs that do so in the other order. The first start is the cube as it is.
fn single_repair(starts: &[Tracer], letters: &[Place]) -> Option<(Likelihood, LetterFault)> {
    let plain = starts.first()?;
    let places = || plain.buffer.kind.places();
    let pairs = places().cartesian_product(places()).map(|(first, second)| vec![first, second]);
    let replacements = [Vec::new()]
        .into_iter()
        .chain(places().map(|place| vec![place]))
        .chain(pairs)
        .collect_vec();
    let spans = (0..=letters.len())
        .cartesian_product(0..=2)
        .filter(|(index, count)| index + count <= letters.len());
    let swapped_pairs =
        letters.windows(4).map(|four| [&four[2..], &four[..2]].concat()).collect_vec();
    let swaps = swapped_pairs.iter().enumerate().map(|(index, right)| ((index, 4), right));
    let shown = plain.letters();
    // A parity algorithm may have changed the last pair.
    let untraceable = if starts.len() > 1 { 2 } else { 0 };
    let edits = spans.cartesian_product(&replacements).chain(swaps);
    let repairs = edits.filter_map(|((index, count), right)| {
        let repaired = [&letters[..index], right, &letters[index + count..]].concat();
        let start = starts.iter().find(|start| left_misoriented(start, &repaired).is_some())?;
        let (made, right) = (letters[index..index + count].to_vec(), right.clone());
        let (size, fault) = match (made.len(), right.len()) {
            (2, 2) if made.iter().rev().eq(&right) => (0, LetterFault::Reversed(right)),
            (4, _) => (0, LetterFault::PairsSwapped(right)),
            (0, _) => (1, LetterFault::Missed(right)),
            (_, 0) => (1, LetterFault::Extra(made)),
            (made_count, right_count) => {
                (made_count + right_count, LetterFault::Wrong { made, right })
            }
        };
        let traced = traced_length(start, &repaired).max(traced_length(plain, &repaired));
        let as_shown = repaired.iter().zip(&shown).take_while(|(own, other)| own == other).count();
        let likelihood = Likelihood {
            is_untraced: traced + untraceable < repaired.len(),
            size,
            traced: Reverse(traced),
            as_shown: Reverse(as_shown),
            index: Reverse(index),
        };
        Some((likelihood, fault))
    });
    repairs.min_by_key(|(likelihood, _)| *likelihood)
}
