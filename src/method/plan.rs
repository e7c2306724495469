//! A solve as steps that a person can follow.

use strum::{VariantArray, VariantNames};

use super::cases::{Algorithms, Case};
use super::look::{self, Piece};
use super::progress::{Colour, Progress, centre};
use super::{beginner, cfop};
use crate::cube::{Cube, Face, LegalCube, Sequence};
use crate::solver::{self, Cancel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Beginner,
    Cfop,
    /// The solver's twenty moves or so.
    Short,
}

/// A stage of a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Cross,
    Corners,
    Middle,
    TopCross,
    TopFace,
    TopCorners,
    TopEdges,
    Pairs,
    Oll,
    Pll,
    Short,
}

impl Method {
    pub fn phases(self) -> &'static [Phase] {
        use Phase::{
            Corners, Cross, Middle, Oll, Pairs, Pll, Short, TopCorners, TopCross, TopEdges, TopFace,
        };
        match self {
            Method::Beginner => &[Cross, Corners, Middle, TopCross, TopFace, TopCorners, TopEdges],
            Method::Cfop => &[Cross, Pairs, Oll, Pll],
            Method::Short => &[Short],
        }
    }
}

/// The reason for a step. Each has a sentence, `why-…` in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Hold,
    CrossEdge,
    CornerRight,
    CornerFront,
    CornerUp,
    CornerOut,
    EdgeRight,
    EdgeLeft,
    EdgeOut,
    Dot,
    Hook,
    Line,
    NoCorner,
    OneCorner,
    TwoCorners,
    Headlights,
    NoHeadlights,
    Align,
    OneSide,
    NoSide,
    WholeCross,
    Pair,
    Case,
    Short,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub phase: Phase,
    pub why: Why,
    /// Turning the cube and its top, to set the scene.
    pub setup: Sequence,
    pub moves: Sequence,
    /// The colour of the first layer.
    pub base: Colour,
    /// The pieces that it is about, and that have a place to go to.
    pub pieces: Vec<Piece>,
    pub case: Option<Case>,
    /// What was solved comes apart on the way.
    pub breaks: bool,
}

impl Step {
    pub fn all_moves(&self) -> Sequence {
        look::joined(&[&self.setup, &self.moves])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// A legal 3x3.
    pub cube: Cube,
    pub method: Method,
    /// The colour to start with, unless another is clearly further on.
    pub white: Colour,
    pub algorithms: Algorithms,
}

pub(super) struct Planner {
    pub cube: Cube,
    pub base: Colour,
    steps: Vec<Step>,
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
        (!step.all_moves().is_empty()).then(|| self.steps.push_mut(step))
    }
}

pub fn plan(request: &Request) -> Vec<Step> {
    let Request { cube, method, white, algorithms } = request;
    let mut planner =
        Planner { cube: cube.clone(), base: base_colour(cube, *white), steps: Vec::new() };
    if cube.is_solved() {
        return Vec::new();
    }
    if *method == Method::Short {
        let solution =
            LegalCube::try_from(cube).ok().and_then(|cube| solver::hint(&cube, &Cancel::default()));
        planner.step(
            Phase::Short,
            Why::Short,
            [Sequence::default(), solution.map(|found| found.moves().clone()).unwrap_or_default()],
            Vec::new(),
        );
        return planner.steps;
    }
    planner.step(
        Phase::Cross,
        Why::Hold,
        [Sequence::default(), look::tilt(cube, planner.base)],
        Vec::new(),
    );
    if *method == Method::Cfop {
        cfop::solve(&mut planner, algorithms)
    } else {
        beginner::solve(&mut planner)
    }
    planner.steps
}

/// A piece or two may be home by chance. Three edges of a cross are somebody's work.
fn base_colour(cube: &Cube, white: Colour) -> Colour {
    let progress = Progress::of(cube);
    let score = |base: &Colour| match progress.cross_edges(*base) {
        4 => (4 + progress.corners(*base) + progress.pairs(*base), *base == white),
        edges => (
            if edges == 3 && centre(cube, Face::D) == *base || *base == white { edges } else { 0 },
            *base == white,
        ),
    };
    Face::ALL.into_iter().max_by_key(score).unwrap_or(white)
}
