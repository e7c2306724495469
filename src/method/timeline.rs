//! A solve as the list of cube states that it passes through, and the stages into which it can be split.

use std::ops::RangeInclusive;

use super::solved_pieces::SolvedPieces;
use crate::cube::{Cube, Move};

/// A point in a solve, as the number of moves made so far.
pub type MoveIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SplitStage {
    Cross,
    /// An F2L pair, numbered from 1 in the order of solving.
    Pair(usize),
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    Lse,
}

/// The cube and its solved pieces, before the first move and after each move.
pub struct SolveTimeline {
    pub states: Vec<Cube>,
    pub solved: Vec<SolvedPieces>,
}

impl SolveTimeline {
    pub fn new(start: &Cube, moves: &[Move]) -> SolveTimeline {
        let mut states = vec![start.clone()];
        for &turn in moves {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        SolveTimeline { solved: states.iter().map(SolvedPieces::new).collect(), states }
    }

    /// Returns the point at which each stage is first complete, no earlier than the end of the stage before it.
    pub fn stage_ends<T: Copy, const N: usize>(
        &self,
        stages: [T; N],
        is_done: impl Fn(T, MoveIndex) -> bool,
    ) -> Option<[MoveIndex; N]> {
        let mut ends = [0; N];
        for (i, stage) in stages.into_iter().enumerate() {
            let mut later = ends[i.saturating_sub(1)]..self.states.len();
            ends[i] = later.find(|&index| is_done(stage, index))?;
        }
        Some(ends)
    }

    /// Returns the fraction of the states in `span` that satisfy the predicate.
    pub fn fraction(
        &self,
        span: RangeInclusive<MoveIndex>,
        predicate: impl Fn(&Cube) -> bool,
    ) -> f32 {
        let states = &self.states[span];
        states.iter().filter(|cube| predicate(cube)).count() as f32 / states.len() as f32
    }
}
