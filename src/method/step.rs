//! The methods that the coach teaches, their stages, and the steps that make up a solve.

use strum::{VariantArray, VariantNames};

use super::cases::{self, Case};
use super::cube3::{self, Piece};
use super::solved_pieces::Colour;
use crate::cube::{Sequence, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Beginner,
    Cfop,
    /// The solver's solution, of about twenty moves.
    Short,
}

/// A stage of one of the coach's methods. Its name is stored with the user's progress in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MethodStage {
    Daisy,
    Cross,
    Corners,
    Middle,
    TopCross,
    TopEdges,
    TopCorners,
    Twist,
    Pairs,
    Oll,
    Pll,
    Short,
}

impl Method {
    pub fn supports(self, size: Size) -> bool {
        size == Size::THREE || size == Size::TWO && self == Method::Short
    }

    pub fn stages(self) -> &'static [MethodStage] {
        use MethodStage::*;
        match self {
            Method::Beginner => {
                &[Daisy, Cross, Corners, Middle, TopCross, TopEdges, TopCorners, Twist]
            }
            Method::Cfop => &[Cross, Pairs, Oll, Pll],
            Method::Short => &[Short],
        }
    }
}

/// The five algorithms of the beginner's method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    Righty,
    Lefty,
    Sandwich,
    Fish,
    Seesaw,
}

impl Algorithm {
    pub fn moves(self) -> Sequence {
        cases::beginner_algorithm(<Algorithm as VariantNames>::VARIANTS[self as usize])
    }

    pub(super) fn times(self, times: usize) -> Chunk {
        Chunk { algorithm: Some(self), moves: self.moves(), times }
    }
}

/// The rules of the beginner's method, in the order of the sheet. The `rule-…` messages explain them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Rule {
    RightPetal,
    LeftPetal,
    BottomPetal,
    SidePetal,
    PetalDown,
    CornerIn,
    CornerOut,
    EdgeRight,
    EdgeLeft,
    EdgeOut,
    Line,
    Hook,
    Dot,
    LineUp,
    Neighbours,
    Opposites,
    OneCorner,
    NoCorner,
    TurnOver,
    TwistCorner,
    LastTurn,
}

/// A part of a beginner's step: an algorithm with a repeat count, or a single move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// `None` for a single move.
    pub algorithm: Option<Algorithm>,
    pub moves: Sequence,
    pub times: usize,
}

/// The reason for a step. The `why-…` messages explain each one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepReason {
    Rotate,
    Rule(Rule),
    Auf,
    Cross,
    Pair,
    Case,
    Short,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub stage: MethodStage,
    pub reason: StepReason,
    /// The rotation and the AUF that come before `moves`.
    pub setup: Sequence,
    pub moves: Sequence,
    /// For the beginner's method, `moves` divided into named parts.
    pub chunks: Vec<Chunk>,
    /// The colour of the first layer.
    pub base: Colour,
    /// The pieces that the step acts on, which the coach highlights.
    pub pieces: Vec<Piece>,
    pub case: Option<Case>,
}

impl Step {
    /// Creates a step without moves or pieces, for the caller to fill in.
    pub(super) fn new(stage: MethodStage, reason: StepReason, base: Colour) -> Step {
        let (setup, moves, chunks, pieces, case) = Default::default();
        Step { stage, reason, setup, moves, chunks, base, pieces, case }
    }

    pub fn all_moves(&self) -> Sequence {
        cube3::concat(&[&self.setup, &self.moves])
    }
}
