//! Moves for the user to follow, and how far along them the cube is.

use crate::cube::{Amount, Cube, Move, Sequence};

#[derive(Clone, Debug)]
pub struct Guide {
    pub moves: Sequence,
    /// The cube before each move, and after the last.
    states: Vec<Cube>,
    /// How many of the moves are made.
    pub done: usize,
    /// What is left of a half turn that is being made in two goes.
    remainder: Option<Move>,
    is_shortest: bool,
}

impl Guide {
    pub fn new(cube: &Cube, moves: Sequence, is_shortest: bool) -> Guide {
        let mut states = vec![cube.clone()];
        for &turn in &moves {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        Guide { states, moves, done: 0, remainder: None, is_shortest }
    }

    pub fn is_shortest(&self) -> bool {
        self.is_shortest && self.remainder.is_none()
    }

    pub fn rest(&self) -> Sequence {
        self.remainder
            .into_iter()
            .chain(self.moves[self.done + usize::from(self.remainder.is_some())..].iter().copied())
            .collect()
    }

    /// Up to `count` of the moves that are left.
    pub fn next(&self, count: usize) -> Sequence {
        self.rest().iter().take(count).copied().collect()
    }

    /// Returns whether the cube is anywhere along the way.
    pub fn follow(&mut self, cube: &Cube) -> bool {
        let whole =
            (0..self.states.len()).filter(|&at| self.states[at] == *cube).map(|at| (at, None));
        let near = self.done.saturating_sub(1)..self.moves.len().min(self.done + 1);
        let halves = near.filter(|&at| self.moves[at].amount == Amount::Half).flat_map(|at| {
            [Amount::Clockwise, Amount::Anticlockwise]
                .map(|amount| (at, Move { amount, ..self.moves[at] }))
        });
        let halfway = halves
            .filter(|&(at, turn)| cube.clone().after(&[turn]) == self.states[at + 1])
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
