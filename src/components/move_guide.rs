//! Moves for the user to follow, and how far along them the puzzle is.

use crate::puzzle::{Moves, PuzzleState, Turn};

#[derive(Clone, Debug)]
pub struct MoveGuide {
    pub moves: Moves,
    /// The puzzle before each move, and after the last.
    states: Vec<PuzzleState>,
    /// How many of the moves are made.
    pub done: usize,
    /// What is left of a move that is being made in several goes.
    remainder: Option<Turn>,
    is_shortest: bool,
}

impl MoveGuide {
    pub fn new(start: PuzzleState, moves: Moves, is_shortest: bool) -> MoveGuide {
        let mut states = vec![start];
        for &turn in moves.iter() {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        MoveGuide { states, moves, done: 0, remainder: None, is_shortest }
    }

    pub fn is_shortest(&self) -> bool {
        self.is_shortest && self.remainder.is_none()
    }

    pub fn rest(&self) -> Moves {
        self.remainder
            .into_iter()
            .chain(self.moves[self.done + usize::from(self.remainder.is_some())..].iter().copied())
            .collect()
    }

    /// Up to `count` of the moves that are left.
    pub fn next(&self, count: usize) -> Moves {
        self.rest().iter().take(count).copied().collect()
    }

    /// Returns whether the puzzle is anywhere along the way.
    pub fn follow(&mut self, state: &PuzzleState) -> bool {
        let whole =
            (0..self.states.len()).filter(|&at| self.states[at] == *state).map(|at| (at, None));
        let near = self.done.saturating_sub(1)..self.moves.len().min(self.done + 1);
        let halves =
            near.flat_map(|at| self.moves[at].remainders().into_iter().map(move |rest| (at, rest)));
        let halfway = halves
            .filter(|&(at, turn)| state.clone().after(&[turn]) == self.states[at + 1])
            .map(|(at, turn)| (at, Some(turn)));
        let found = whole.chain(halfway).min_by_key(|(at, remainder)| {
            (remainder.is_some(), at.abs_diff(self.done), *at < self.done)
        });
        let Some((done, remainder)) = found else { return false };
        self.done = done;
        self.remainder = remainder;
        true
    }
}
