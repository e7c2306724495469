//! Training scrambles: uniformly random states of which a part is solved, written so that the moves hide the case.
//!
//! As with every generator, the order of the random numbers and of the searches' moves decides a seed's scrambles.

mod cross;
mod near_solved;
mod subgroup;
mod subset;

pub use subgroup::Subgroup;
pub use subset::{Slots, Subset};

use self::near_solved::NEAR_SOLVED;
use super::budget::Budget;
use super::cubie::Cubie;
use super::pocket;
use super::scramble::invert_solution;
use super::turns::{FaceTurn, Length};
use super::two_phase::TwoPhase;
use crate::cube::pieces::{self, Pieces};
use crate::cube::random::SeededRng;
use crate::cube::{Amount, Cube, Face, Layers, LegalCube, Move, Sequence, Size};

const MAX_LENGTH: Length = 22;
/// This many random moves end a disguised scramble, so that one state has hundreds of scrambles.
const RANDOM_MOVES: usize = 2;
/// With these limits on the phases, an easy case such as a U permutation gets as long a scramble as any other.
const DISGUISED_MIN_FIRST_PHASE: Length = 6;
const DISGUISED_MAX_SECOND_PHASE: Length = 11;
const DISGUISED_MIN_LENGTH: usize = 17;

/// The states that a training type draws from.
#[derive(Clone, Copy, Debug)]
pub enum States {
    Subset(Subset),
    /// The 3x3s whose cross on D needs exactly this many moves.
    Cross(Length),
    /// The 2x2s whose D face has one colour, and whose D layer has this many bars, or any number.
    Eg(Option<usize>),
}

impl States {
    pub const fn size(self) -> Size {
        if let States::Eg(_) = self { Size::TWO } else { Size::THREE }
    }

    pub fn random(self, rng: &mut SeededRng) -> Pieces {
        match self {
            States::Subset(subset) => subset.random(rng),
            States::Cross(moves) => cross::random(moves, rng),
            States::Eg(_) => loop {
                let mut corners = pieces::solved();
                subset::mix(&mut corners, Slots::TOP, Slots::TOP, 3, rng);
                subset::mix(&mut corners, Slots::BOTTOM_BUT_ANCHOR, Slots::NONE, 3, rng);
                let state = Pieces { corners, edges: pieces::solved() };
                if self.contains(&state) {
                    return state;
                }
            },
        }
    }

    pub fn contains(self, state: &Pieces) -> bool {
        match self {
            States::Subset(subset) => subset.contains(state),
            States::Cross(moves) => cross::distance(state) == moves,
            States::Eg(bars) => {
                state.corners[4..].iter().all(|corner| corner.piece >= 4 && corner.orientation == 0)
                    && bars.is_none_or(|bars| bottom_bars(state).count() == bars)
            }
        }
    }

    pub fn scramble(self, state: Pieces, rng: &mut SeededRng) -> Sequence {
        let cubie = Cubie::from(state);
        match self {
            States::Eg(_) => invert_solution(pocket::random_solution(cubie, rng), Size::TWO),
            States::Cross(_) => plain_scramble(cubie, rng),
            States::Subset(subset) if !subset.has_few_states() => plain_scramble(cubie, rng),
            States::Subset(subset) => {
                // `M` is `R L'` followed by `x'`, so the middle slice is turned without a slice move.
                let quarters = if subset.has_loose_middle { rng.below(4) } else { 0 };
                let turned = (0..quarters).fold(cubie, |cubie, _| with_sides_turned(cubie));
                let rotation = quarters.checked_sub(1).map(|index| {
                    Move::new_unchecked(Face::R, Layers::Whole, Amount::ALL[index].inverse())
                });
                let random_moves = if subset.repeats_soon() { RANDOM_MOVES } else { 0 };
                disguised_scramble(turned, random_moves, rng)
                    .iter()
                    .copied()
                    .chain(rotation)
                    .collect()
            }
        }
    }

    /// The state that a scramble makes, if it is one of these. The middle slice is aligned first, where it is loose.
    pub fn state_after(self, scramble: &str) -> Option<Pieces> {
        let cubie = after_face_turns(scramble).or_else(|| {
            let moves = Sequence::parse(scramble, self.size()).ok()?;
            Some(LegalCube::try_from(&Cube::solved(self.size()).after(&moves)).ok()?.pieces.into())
        });
        let is_loose = matches!(self, States::Subset(subset) if subset.has_loose_middle);
        let alignments = std::iter::successors(cubie, |&cubie| Some(with_sides_turned(cubie)));
        alignments
            .take(if is_loose { 4 } else { 1 })
            .map(Pieces::from)
            .find(|state| self.contains(state))
    }
}

/// The sides on which the two corners of a 2x2's D layer have one colour. The D face must have one colour too.
pub fn bottom_bars(state: &Pieces) -> impl Iterator<Item = Face> {
    let piece = |slot: usize| state.corners[4 + slot % 4].piece;
    let sides = [Face::F, Face::L, Face::B, Face::R].into_iter().enumerate();
    sides
        .filter(move |&(slot, _)| (piece(slot) + 1) % 4 == piece(slot + 1) % 4)
        .map(|(_, side)| side)
}

/// The cube after `R L'`.
fn with_sides_turned(cubie: Cubie) -> Cubie {
    let turn = |face, amount| FaceTurn::new(face, amount).cubie();
    cubie * turn(Face::R, Amount::Clockwise) * turn(Face::L, Amount::Anticlockwise)
}

/// Reads a scramble as generators write it, many times faster than the parser of all notation. A whole session's
/// scrambles are read to find their cases.
fn after_face_turns(scramble: &str) -> Option<Cubie> {
    let mut words = scramble.split_ascii_whitespace().peekable();
    let mut cubie = Cubie::SOLVED;
    while let Some(word) = words.next() {
        let (letter, amount) = match *word.as_bytes() {
            [letter] => (letter, Amount::Clockwise),
            [letter, b'2'] => (letter, Amount::Half),
            [letter, b'\''] => (letter, Amount::Anticlockwise),
            _ => return None,
        };
        match Face::ALL.into_iter().find(|face| face.letter() == char::from(letter)) {
            Some(face) => cubie = cubie * FaceTurn::new(face, amount).cubie(),
            None if letter == b'x' && words.peek().is_none() => {}
            None => return None,
        }
    }
    Some(cubie)
}

/// Where there are billions of states, the first solution that is found gives nothing away.
fn plain_scramble(cubie: Cubie, rng: &mut SeededRng) -> Sequence {
    let mut search = TwoPhase::new(cubie, MAX_LENGTH, &*NEAR_SOLVED);
    match search.next_solution(&mut Budget::default()) {
        Some(solution) => invert_solution(solution, Size::THREE),
        None => disguised_scramble(cubie, RANDOM_MOVES, rng),
    }
}

/// Solves the cube after some random moves, without undoing them. The scramble then resembles no algorithm.
fn disguised_scramble(cubie: Cubie, mut random_moves: usize, rng: &mut SeededRng) -> Sequence {
    loop {
        let mut start: Vec<FaceTurn> = Vec::new();
        let mut last = FaceTurn::NONE;
        while start.len() < random_moves {
            last = rng.choose(&last.followers().collect::<Vec<_>>());
            start.push(last);
        }
        let moved = start.iter().fold(cubie, |cubie, turn| cubie * turn.cubie());
        let mut search = TwoPhase::new(moved, MAX_LENGTH - random_moves as Length, &*NEAR_SOLVED)
            .following(last)
            .with_min_first_phase(DISGUISED_MIN_FIRST_PHASE)
            .with_max_second_phase(DISGUISED_MAX_SECOND_PHASE);
        while let Some(rest) = search.next_solution(&mut Budget::default()) {
            let scramble = invert_solution([&start[..], &rest].concat(), Size::THREE);
            if scramble.len() >= DISGUISED_MIN_LENGTH {
                return scramble;
            }
        }
        // Without random moves, the same search would fail again.
        random_moves = RANDOM_MOVES;
    }
}
