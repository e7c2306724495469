//! The parts of the beginner's method: its rules by name, and the few sequences that are learnt by heart.

use strum::{VariantArray, VariantNames};

use super::cases;
use crate::cube::Sequence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    Righty,
    Lefty,
    Sandwich,
    Fish,
    Seesaw,
}

/// In the order of the sheet.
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

/// Moves that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// `None` for a plain turn.
    pub name: Option<Algorithm>,
    pub moves: Sequence,
    pub times: usize,
}

impl Algorithm {
    pub fn moves(self) -> &'static Sequence {
        cases::beginner(<Algorithm as VariantNames>::VARIANTS[self as usize])
    }

    pub(super) fn times(self, times: usize) -> Chunk {
        Chunk { name: Some(self), moves: self.moves().clone(), times }
    }
}

impl Chunk {
    pub(super) fn plain(moves: Sequence) -> Chunk {
        Chunk { name: None, moves, times: 1 }
    }

    pub fn all_moves(&self) -> Sequence {
        self.moves.repeat(self.times).into()
    }
}
