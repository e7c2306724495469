//! Moves for the user to follow, and how far along them the puzzle is.

use crate::puzzle::{Moves, PuzzleState, Turn};

#[derive(Clone, Debug)]
pub struct MoveGuide {
    pub moves: Moves,
    /// The puzzle before each move, and after the last.
    states: Vec<PuzzleState>,
    /// How many of the moves are made.
    pub done: usize,
    /// What is left of a move that is made in parts, such as the second `R` of `R2`.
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

    pub fn remaining(&self) -> Moves {
        let later = &self.moves[self.done + usize::from(self.remainder.is_some())..];
        self.remainder.iter().chain(later).copied().collect()
    }

    /// Up to `count` of the moves that are left.
    pub fn next_moves(&self, count: usize) -> Moves {
        self.remaining().iter().take(count).copied().collect()
    }

    /// Like [`Self::follow`], for a state in which the layer of the move at `index` has been turned by the wrong amount.
    pub fn follow_wrong_amount(&mut self, state: &PuzzleState, index: usize) -> bool {
        let Some(step) = self.moves.get(index).map(|turn| turn.step()) else { return false };
        let mut amounts = (1..step.order()).filter_map(|times| step.times(times));
        let rest = amounts.find(|&turn| state.clone().after(&[turn]) == self.states[index + 1]);
        if rest.is_some() {
            (self.done, self.remainder) = (index, rest);
        }
        rest.is_some()
    }

    /// Updates the progress to match `state`. Returns false, and changes nothing, if the moves do not pass through it.
    pub fn follow(&mut self, state: &PuzzleState) -> bool {
        let exact = (0..self.states.len()).filter(|&i| self.states[i] == *state).map(|i| (i, None));
        let partial = (self.done.saturating_sub(1)..self.moves.len().min(self.done + 1))
            .flat_map(|i| self.moves[i].remainders().into_iter().map(move |turn| (i, turn)))
            .filter(|&(i, turn)| state.clone().after(&[turn]) == self.states[i + 1])
            .map(|(i, turn)| (i, Some(turn)));
        // A state may occur twice. Prefer whole moves, then the nearest match, then the later one.
        let best = exact
            .chain(partial)
            .min_by_key(|&(i, rest)| (rest.is_some(), i.abs_diff(self.done), i < self.done));
        let Some((done, remainder)) = best else { return false };
        self.done = done;
        self.remainder = remainder;
        true
    }
}
