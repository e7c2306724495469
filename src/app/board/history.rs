//! A cube and the moves made on it, with a place to undo from.

use crate::cube::{Cube, Metric, Move};
use crate::timing::Played;

/// Kept up as moves come and go, so that a long history costs nothing to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub moves: usize,
    pub quarter_turns: usize,
}

#[derive(Clone, Debug)]
pub struct History {
    pub start: Cube,
    cube: Cube,
    played: Vec<Played>,
    /// How many of the moves are on the cube. The rest can be redone.
    position: usize,
    tally: Tally,
}

/// `History::undo` or `History::redo`.
pub type HistoryStep = fn(&mut History) -> Option<Move>;

impl History {
    pub fn new(start: Cube) -> History {
        History {
            cube: start.clone(),
            start,
            played: Vec::new(),
            position: 0,
            tally: Tally::default(),
        }
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    /// Every move, the undone ones too.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// The moves that are on the cube.
    pub fn made(&self) -> &[Played] {
        &self.played[..self.position]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position < self.played.len()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn push(&mut self, played: Played) {
        self.played.truncate(self.position);
        self.played.push(played);
        self.redo();
    }

    /// The steps that lead to where this many moves are made, and their number.
    pub fn way_to(&self, made: usize) -> (HistoryStep, usize) {
        let step = if made < self.position { History::undo } else { History::redo };
        (step, made.abs_diff(self.position))
    }

    /// Returns the move that took the last one back.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.position.checked_sub(1)?;
        Some(self.apply(self.played[self.position].turn.inverse(), usize::saturating_sub))
    }

    pub fn redo(&mut self) -> Option<Move> {
        let turn = self.played.get(self.position)?.turn;
        self.position += 1;
        Some(self.apply(turn, usize::saturating_add))
    }

    fn apply(&mut self, turn: Move, count: fn(usize, usize) -> usize) -> Move {
        let size = self.cube.size();
        self.cube.apply(turn);
        self.tally.moves = count(self.tally.moves, Metric::Slice.cost(turn, size));
        self.tally.quarter_turns =
            count(self.tally.quarter_turns, Metric::Quarter.cost(turn, size));
        turn
    }
}
