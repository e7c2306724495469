//! The methods, their stages, and one step that a person can follow.

use strum::{VariantArray, VariantNames};

use super::cases::Case;
use super::look::{self, Piece};
use super::rule::{Chunk, Rule};
use super::solved_pieces::Colour;
use crate::cube::{Sequence, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    #[default]
    Beginner,
    Cfop,
    /// The solver's twenty moves or so.
    Short,
}

/// A stage of a method. Its name is stored with the course's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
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
    pub fn is_for(self, size: Size) -> bool {
        size == Size::THREE || size == Size::TWO && self == Method::Short
    }

    pub fn phases(self) -> &'static [Phase] {
        use Phase::{
            Corners, Cross, Daisy, Middle, Oll, Pairs, Pll, Short, TopCorners, TopCross, TopEdges,
            Twist,
        };
        match self {
            Method::Beginner => {
                &[Daisy, Cross, Corners, Middle, TopCross, TopEdges, TopCorners, Twist]
            }
            Method::Cfop => &[Cross, Pairs, Oll, Pll],
            Method::Short => &[Short],
        }
    }
}

/// The reason for a step. Each has a sentence, `why-…` in the catalogues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Hold,
    Rule(Rule),
    Align,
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
    /// `moves` in parts that have names, for the beginner's method.
    pub chunks: Vec<Chunk>,
    /// The colour of the first layer.
    pub base: Colour,
    /// The pieces that it is about, and that have a place to go to.
    pub pieces: Vec<Piece>,
    pub case: Option<Case>,
}

impl Step {
    pub fn all_moves(&self) -> Sequence {
        look::joined(&[&self.setup, &self.moves])
    }
}
