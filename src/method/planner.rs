//! A cube, and the steps that a method has made on it so far.

use super::look::{self, Piece};
use super::progress::{Colour, Progress};
use super::step::{Phase, Step, Why};
use crate::cube::{Cube, Sequence};

pub(super) struct Planner {
    pub cube: Cube,
    pub base: Colour,
    pub steps: Vec<Step>,
}

impl Planner {
    pub fn after(&self, parts: &[&Sequence]) -> Cube {
        self.cube.clone().after(&look::joined(parts))
    }

    /// Makes the moves as a step, unless there are none.
    pub fn step(
        &mut self,
        phase: Phase,
        why: Why,
        [setup, moves]: [Sequence; 2],
        pieces: Vec<Piece>,
    ) -> Option<&mut Step> {
        let mut step =
            Step { phase, why, setup, moves, base: self.base, pieces, case: None, breaks: false };
        // A piece that is home by chance may go for good, and needs no warning.
        let after = Progress::of(&self.after(&[&step.all_moves()]));
        let kept = Progress::of(&self.cube).shared_with(after).without(self.base.opposite());
        for &turn in &step.all_moves() {
            self.cube.apply(turn);
            step.breaks |= phase != Phase::Short && !Progress::of(&self.cube).includes(kept);
        }
        if step.all_moves().is_empty() {
            return None;
        }
        Some(self.steps.push_mut(step))
    }
}
