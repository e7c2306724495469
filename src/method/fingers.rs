//! Finger tricks: which finger makes each move, so that the cube can stay in the same grip.

use strum::{IntoStaticStr, VariantArray};

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Amount, Move, Size, Sticker, pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Finger {
    RightWrist,
    LeftWrist,
    RightIndex,
    LeftIndex,
    RightThumb,
    RightRing,
    LeftRing,
}

/// How a move is made from the home grip: thumbs on the front, and the other fingers on the back.
#[derive(Clone, Copy, Debug)]
pub struct FingerTrick {
    pub finger: Finger,
    /// The corner that the finger pushes. A wrist turns its whole side.
    pub corner: Option<[Face; 3]>,
}

impl FingerTrick {
    /// `None` for a move that has no usual finger trick, such as a rotation.
    pub fn for_move(turn: Move) -> Option<FingerTrick> {
        let is_reversed = turn.amount == Amount::Anticlockwise;
        let (finger, corner) = match (turn.face, is_reversed) {
            _ if turn.depths(Size::THREE) != (0..1) => return None,
            (R, _) => (Finger::RightWrist, None),
            (L, _) => (Finger::LeftWrist, None),
            (U, false) => (Finger::RightIndex, Some([U, B, R])),
            (U, true) => (Finger::LeftIndex, Some([U, B, L])),
            (F, false) => (Finger::RightIndex, Some([U, F, R])),
            (F, true) => (Finger::RightThumb, Some([D, F, R])),
            (D, false) => (Finger::LeftRing, Some([D, B, L])),
            (D, true) => (Finger::RightRing, Some([D, B, R])),
            (B, _) => return None,
        };
        Some(FingerTrick { finger, corner })
    }

    pub fn pushed_stickers(self) -> impl Iterator<Item = Sticker> {
        self.corner.into_iter().flat_map(|corner| pieces::stickers(corner, Size::THREE))
    }
}
