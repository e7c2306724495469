//! A solve as the cubes that it passes through, and the stages that it can be cut into.

use std::ops::RangeInclusive;

use super::solved_pieces::Progress;
use crate::cube::{Cube, Move};

/// A number of moves from the start.
pub type Made = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Cross,
    /// From 1.
    Pair(usize),
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    LastEdges,
}

/// The cube before the first move and after each.
pub struct Course {
    pub states: Vec<Cube>,
    pub progress: Vec<Progress>,
}

impl Course {
    pub fn new(start: &Cube, moves: &[Move]) -> Course {
        let mut states = vec![start.clone()];
        for &turn in moves {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        Course { progress: states.iter().map(Progress::of).collect(), states }
    }

    /// When each stage was first complete, given those before it.
    pub fn ends<const N: usize>(
        &self,
        stages: [Stage; N],
        is_done: impl Fn(Stage, Made) -> bool,
    ) -> Option<[Made; N]> {
        let mut ends = [0; N];
        for (place, stage) in stages.into_iter().enumerate() {
            let mut later = ends[place.saturating_sub(1)]..self.states.len();
            ends[place] = later.find(|&at| is_done(stage, at))?;
        }
        Some(ends)
    }

    /// The share of these cubes of which something is true.
    pub fn share(&self, span: RangeInclusive<Made>, is_true: impl Fn(&Cube) -> bool) -> f32 {
        let states = &self.states[span];
        states.iter().filter(|cube| is_true(cube)).count() as f32 / states.len() as f32
    }
}
