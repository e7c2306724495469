//! The algorithms that the courses teach by name, and mirroring them for the other hand.

use strum::{IntoStaticStr, VariantArray};

use super::cases::{Case, StandardSet};
use super::cube3::parse_moves;
use crate::cube::{Face, Move, Sequence};

/// The side of the cube on which a rule is carried out. Rules are written for the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Right,
    Left,
}

impl Hand {
    pub fn other(self) -> Hand {
        if self == Hand::Right { Hand::Left } else { Hand::Right }
    }

    pub fn face(self) -> Face {
        if self == Hand::Right { Face::R } else { Face::L }
    }

    /// Returns this hand's version of moves that are written for the right hand.
    pub fn adapt(self, moves: &[Move]) -> Sequence {
        moves.iter().map(|&turn| if self == Hand::Right { turn } else { mirrored(turn) }).collect()
    }
}

/// The move as seen in a mirror beside the cube: `R` becomes `L'`, and `U` becomes `U'`.
pub fn mirrored(turn: Move) -> Move {
    let face = if turn.face.axis() == Face::R { turn.face.opposite() } else { turn.face };
    Move::new_unchecked(face, turn.layers, turn.amount.inverse())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    Righty,
    Lefty,
    Sandwich,
    Fish,
    Seesaw,
    Hook,
    Sune,
    Antisune,
    H,
    Pi,
    Headlights,
    T,
    Bowtie,
    TPerm,
    YPerm,
    UaPerm,
    UbPerm,
    HPerm,
    ZPerm,
}

impl Algorithm {
    pub fn moves(self) -> Sequence {
        parse_moves(match self {
            Algorithm::Righty => "R U R' U'",
            Algorithm::Lefty => "L' U' L U",
            Algorithm::Sandwich => "F R U R' U' F'",
            Algorithm::Fish => "R U R' U R U2 R'",
            Algorithm::Seesaw => "U R U' L' U R' U' L",
            _ => return self.case().map(Case::standard_algorithm).cloned().unwrap_or_default(),
        })
    }

    /// The trainer's case that this algorithm solves, for those of two-look OLL and PLL.
    pub fn case(self) -> Option<Case> {
        use StandardSet::{Oll, Pll};
        let (set, name) = match self {
            Algorithm::Righty | Algorithm::Lefty | Algorithm::Fish | Algorithm::Seesaw => {
                return None;
            }
            Algorithm::Sandwich => (Oll, "45"),
            Algorithm::Hook => (Oll, "44"),
            Algorithm::Sune => (Oll, "27"),
            Algorithm::Antisune => (Oll, "26"),
            Algorithm::H => (Oll, "21"),
            Algorithm::Pi => (Oll, "22"),
            Algorithm::Headlights => (Oll, "23"),
            Algorithm::T => (Oll, "24"),
            Algorithm::Bowtie => (Oll, "25"),
            Algorithm::TPerm => (Pll, "T"),
            Algorithm::YPerm => (Pll, "Y"),
            Algorithm::UaPerm => (Pll, "Ua"),
            Algorithm::UbPerm => (Pll, "Ub"),
            Algorithm::HPerm => (Pll, "H"),
            Algorithm::ZPerm => (Pll, "Z"),
        };
        Case::all(set.set()).find(|case| case.name() == name)
    }

    /// Only Righty and Lefty are taught for both hands.
    pub fn for_hand(self, hand: Hand) -> Algorithm {
        match (self, hand) {
            (Algorithm::Righty, Hand::Left) => Algorithm::Lefty,
            (Algorithm::Lefty, Hand::Left) => Algorithm::Righty,
            _ => self,
        }
    }
}
