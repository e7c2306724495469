//! A sequence of moves for any puzzle.

use std::fmt;
use std::ops::Deref;

use super::{Puzzle, Turn};
use crate::cube::{Metric, Sequence, write_spaced};

/// A sequence of turns. For a cube, it prints exactly as a [`Sequence`] does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Turn>);

impl Moves {
    pub fn inverse(&self) -> Moves {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    pub fn followed_by(&self, more: &[Turn]) -> Moves {
        self.iter().chain(more).copied().collect()
    }

    /// Merges and cancels turns of the same layers.
    pub fn simplified(&self, puzzle: Puzzle) -> Moves {
        if let Some(size) = puzzle.size() {
            return self.to_sequence().simplified(size).into();
        }
        let mut kept: Vec<Turn> = Vec::with_capacity(self.len());
        // `times(1)` drops moves that do nothing, such as the Clock's `U0+`.
        for turn in self.iter().filter_map(|turn| turn.times(1)) {
            match kept.last().and_then(|last| last.merge(turn).ok()) {
                Some(merged) => {
                    kept.pop();
                    kept.extend(merged);
                }
                None => kept.push(turn),
            }
        }
        Moves(kept)
    }

    /// Writes the moves as a person would: `R R` becomes `R2`, but `R R'` stays. See [`Turn::merge_continuing`].
    pub fn merge_repeats(&self) -> Moves {
        let mut kept: Vec<Turn> = Vec::with_capacity(self.len());
        for &turn in self.iter() {
            match kept.last_mut().and_then(|last| Some((last.merge_continuing(turn)?, last))) {
                Some((merged, last)) => *last = merged,
                None => kept.push(turn),
            }
        }
        Moves(kept)
    }

    pub fn length(&self, metric: Metric, puzzle: Puzzle) -> usize {
        self.iter().map(|turn| turn.cost(metric, puzzle)).sum()
    }

    /// Returns the cube moves, and leaves out those of other puzzles.
    pub fn to_sequence(&self) -> Sequence {
        self.iter().filter_map(|turn| turn.as_cube_move()).collect()
    }
}

impl Deref for Moves {
    type Target = [Turn];

    fn deref(&self) -> &[Turn] {
        &self.0
    }
}

impl From<Sequence> for Moves {
    fn from(moves: Sequence) -> Moves {
        moves.iter().copied().collect()
    }
}

impl<T: Into<Turn>> FromIterator<T> for Moves {
    fn from_iter<I: IntoIterator<Item = T>>(turns: I) -> Moves {
        Moves(turns.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, self)
    }
}
