//! Checks a list of letters against a cube. Cycles may be broken into in any order, and at any sticker.

use super::places::{PieceKind, Place};
use super::tracing::{Expected, Tracer};
use crate::cube::Face::{self, B, F, L, R, U};

/// With parity, some solvers memorise one of these pairs of edges as if each belonged in the other's place.
const PARITY_SWAPS: [[[Face; 2]; 2]; 2] = [[[U, F], [U, R]], [[U, B], [U, L]]];
/// A wrong letter may fit such a swap by chance, so the swap has to explain this many more letters.
const MIN_SWAP_LEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The letters solve everything but this many flipped or twisted pieces, which they leave alone.
    Right { misoriented: usize, swapped: Option<[Place; 2]> },
    /// The index of the first wrong letter.
    Wrong(usize, Expected),
    /// Every letter is right, but more are needed.
    Incomplete(Expected),
}

/// A letter is `None` if the scheme does not have it.
pub fn check(start: &Tracer, letters: &[Option<Place>]) -> Verdict {
    let swapped = parity_swaps(start).map(|pair @ [first, second]| {
        (check_one(&start.with_homes_swapped(first, second), letters, Some(pair)), 0)
    });
    let score = |(verdict, lead): &(Verdict, usize)| match verdict {
        Verdict::Right { .. } => usize::MAX,
        Verdict::Wrong(index, _) => index + lead,
        Verdict::Incomplete(_) => letters.len() + lead,
    };
    let plain = (check_one(start, letters, None), MIN_SWAP_LEAD - 1);
    swapped.fold(plain, |best, other| if score(&other) > score(&best) { other } else { best }).0
}

/// The pairs of edges that a memo of this cube may swap. Without parity there are none.
pub fn parity_swaps(start: &Tracer) -> impl Iterator<Item = [Place; 2]> {
    let has_parity = start.letters().len() % 2 == 1;
    let is_open = has_parity && start.buffer.kind == PieceKind::Edge;
    PARITY_SWAPS.iter().filter(move |_| is_open).filter_map(|[first, second]| {
        Some([PieceKind::Edge.place_between(first)?, PieceKind::Edge.place_between(second)?])
    })
}

fn check_one(start: &Tracer, letters: &[Option<Place>], swapped: Option<[Place; 2]>) -> Verdict {
    let known: Option<Vec<Place>> = letters.iter().copied().collect();
    if let Some(misoriented) = known.and_then(|letters| left_misoriented(start, &letters)) {
        return Verdict::Right { misoriented, swapped };
    }
    let mut tracer = *start;
    // Flips and twists may be left for last, so they are suggested last.
    let expected =
        |tracer: &Tracer| match tracer.expected_among(|place| !tracer.is_misoriented(place)) {
            Expected::Nothing => tracer.expected(),
            other => other,
        };
    for (index, &letter) in letters.iter().enumerate() {
        match letter.filter(|&letter| tracer.accepts(letter)) {
            Some(letter) => tracer.solve_letter(letter),
            None => return Verdict::Wrong(index, expected(&tracer)),
        }
    }
    Verdict::Incomplete(expected(&tracer))
}

/// If the letters solve all but some flipped or twisted pieces that they never touch, returns how many those are.
pub fn left_misoriented(start: &Tracer, letters: &[Place]) -> Option<usize> {
    let mut end = *start;
    for &letter in letters {
        if letter.shares_piece(start.buffer) {
            return None;
        }
        end.solve_letter(letter);
    }
    let is_untouched = |place: Place| {
        start.is_misoriented(place) && !letters.iter().any(|letter| letter.shares_piece(place))
    };
    let left: Vec<Place> =
        end.unsolved().filter(|place| !place.shares_piece(start.buffer)).collect();
    left.iter()
        .all(|&place| is_untouched(place))
        .then(|| left.len() / start.buffer.kind.stickers_per_piece())
}

/// How many letters from the start are what tracing gives.
pub fn traced_length(start: &Tracer, letters: &[Place]) -> usize {
    let mut tracer = *start;
    let is_right = |&&letter: &&Place| {
        let accepts = tracer.accepts(letter);
        tracer.solve_letter(letter);
        accepts
    };
    letters.iter().take_while(is_right).count()
}
