//! A cube, and the steps that a method has made on it so far.

use super::look::{self, Piece};
use super::solved_pieces::Colour;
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
        let step = Step {
            phase,
            why,
            setup,
            moves,
            chunks: Vec::new(),
            base: self.base,
            pieces,
            case: None,
        };
        self.cube.apply_all(&step.all_moves());
        if step.all_moves().is_empty() {
            return None;
        }
        Some(self.steps.push_mut(step))
    }
}
