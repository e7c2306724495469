//! A solve as the list of cube states that it passes through, and the stages into which it can be split.

use std::ops::RangeInclusive;

use super::solved_pieces::Progress;
use crate::cube::{Cube, Move};

/// A point in a solve, as the number of moves made so far.
pub type Made = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Cross,
    /// An F2L pair, numbered from 1 in the order of solving.
    Pair(usize),
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    LastEdges,
}

/// The cube and its solved pieces, before the first move and after each move.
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

    /// Returns the point at which each stage is first complete, no earlier than the end of the stage before it.
    pub fn ends<T: Copy, const N: usize>(
        &self,
        stages: [T; N],
        is_done: impl Fn(T, Made) -> bool,
    ) -> Option<[Made; N]> {
        let mut ends = [0; N];
        for (i, stage) in stages.into_iter().enumerate() {
            let mut later = ends[i.saturating_sub(1)]..self.states.len();
            ends[i] = later.find(|&index| is_done(stage, index))?;
        }
        Some(ends)
    }

    /// Returns the fraction of the states in `span` that satisfy the predicate.
    pub fn share(&self, span: RangeInclusive<Made>, predicate: impl Fn(&Cube) -> bool) -> f32 {
        let states = &self.states[span];
        states.iter().filter(|cube| predicate(cube)).count() as f32 / states.len() as f32
    }
}
