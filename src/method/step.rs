//! The methods, their stages, and one step that a person can follow.

use strum::{VariantArray, VariantNames};

use super::cases::Case;
use super::look::{self, Piece};
use super::progress::Colour;
use crate::cube::Sequence;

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
