//! A solve as the list of cube states that it passes through, and the methods and stages into which it can be split.

use std::ops::RangeInclusive;

use super::solved_pieces::{Colour, SolvedPieces};
use super::sticker_map::FaceColours;
use crate::cube::{Cube, Face, Move};
use crate::timing::MethodName;

/// A point in a solve, as the number of moves made so far.
pub type MoveIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveMethod {
    /// CFOP, with the cross on this colour.
    Cfop(Colour),
    /// ZZ, with the line or cross on `base`. The edges are oriented for the colour `front` in front or behind.
    Zz {
        base: Colour,
        front: Colour,
    },
    Roux(FaceColours),
    Unknown,
}

impl SolveMethod {
    /// Returns the colour of the first layer.
    pub fn base(self) -> Option<Colour> {
        match self {
            SolveMethod::Cfop(base) | SolveMethod::Zz { base, .. } => Some(base),
            SolveMethod::Roux(colours) => Some(colours[Face::D.index()]),
            SolveMethod::Unknown => None,
        }
    }

    pub fn name(self) -> Option<MethodName> {
        match self {
            SolveMethod::Cfop(_) => Some(MethodName::Cfop),
            SolveMethod::Zz { .. } => Some(MethodName::Zz),
            SolveMethod::Roux(_) => Some(MethodName::Roux),
            SolveMethod::Unknown => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SplitStage {
    Cross,
    /// The cross with this many pairs: 1 for an XCross, and 2 for an XXCross.
    XCross(usize),
    /// ZZ's cross, with all edges oriented.
    EoCross,
    /// ZZ's two bottom edges at the front and back, with all edges oriented.
    EoLine,
    /// An F2L pair, numbered from 1 in the order of solving.
    Pair(usize),
    /// One side's block after an EOLine, numbered from 1.
    ZzBlock(usize),
    Oll,
    Coll,
    Zbll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    Lse,
}

/// The cube and its solved pieces, before the first move and after each move.
pub struct SolveTimeline {
    pub moves: Vec<Move>,
    pub states: Vec<Cube>,
    pub solved: Vec<SolvedPieces>,
}

impl SolveTimeline {
    pub fn new(start: &Cube, moves: &[Move]) -> SolveTimeline {
        let mut states = vec![start.clone()];
        for &turn in moves {
            states.push(states[states.len() - 1].clone().after(&[turn]));
        }
        let solved = states.iter().map(SolvedPieces::new).collect();
        SolveTimeline { moves: moves.into(), solved, states }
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
