//! Every round so far. Undo runs back through a round's moves, and then into the round before.

use super::round::{Round, Stage};
use crate::cube::Move;

#[derive(Debug)]
pub struct Timeline {
    rounds: Vec<Round>,
    current: usize,
}

/// What one undo or redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepped {
    Move(Move),
    Round,
}

impl Timeline {
    pub fn new(first: Round) -> Timeline {
        Timeline { rounds: vec![first], current: 0 }
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.current]
    }

    /// The current round, for a change that ends what could be redone.
    pub fn branch(&mut self) -> &mut Round {
        self.rounds.truncate(self.current + 1);
        self.round_mut()
    }

    pub fn begin(&mut self, round: Round) {
        self.branch();
        self.rounds.push(round);
        self.current += 1;
    }

    pub fn undo(&mut self) -> Option<Stepped> {
        self.round_mut().history.undo().map(Stepped::Move).or_else(|| {
            self.current = self.current.checked_sub(1)?;
            Some(Stepped::Round)
        })
    }

    pub fn redo(&mut self) -> Option<Stepped> {
        self.round_mut().history.redo().map(Stepped::Move).or_else(|| {
            self.rounds.get(self.current + 1)?;
            self.current += 1;
            Some(Stepped::Round)
        })
    }

    /// Marks every unfinished round with this scramble, or giving up and undoing that would hide the help.
    pub fn mark_helped(&mut self) {
        if !self.round().was_helped && self.round().stage != Stage::Solved {
            let scramble = self.round().scramble.clone();
            let alike = self
                .rounds
                .iter_mut()
                .filter(|round| round.scramble == scramble && round.stage != Stage::Solved);
            alike.for_each(|round| round.was_helped = true);
        }
    }

    /// The moves made in all rounds up to this one.
    pub fn total_moves(&self) -> usize {
        self.rounds[..=self.current].iter().map(|round| round.history.tally().moves).sum()
    }
}
