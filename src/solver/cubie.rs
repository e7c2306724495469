//! A cube as 32 bytes, which compose with one shuffle.

use crate::cube::pieces::{Pieces, Placed};

/// Byte `i` of a half is what slot `i` holds: the piece in the low four bits, its turn above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(32))]
pub struct Cubie {
    pub edges: [u8; 16],
    pub corners: [u8; 16],
}

pub const PIECE: u8 = 0x0F;
/// One flip of an edge, or one twist of a corner.
pub const TURN: u8 = 0x10;

const HOME: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

impl Cubie {
    pub const SOLVED: Cubie = Cubie { edges: HOME, corners: HOME };

    pub fn inverse(self) -> Cubie {
        let invert = |slots: [u8; 16], turns: u8| {
            let mut inverse = HOME;
            for (slot, held) in (0..).zip(slots) {
                inverse[usize::from(held & PIECE)] = slot | ((turns - held / TURN) % turns * TURN);
            }
            inverse
        };
        Cubie { edges: invert(self.edges, 2), corners: invert(self.corners, 3) }
    }

    /// A mirror makes clockwise twists anticlockwise.
    pub fn with_twists_reversed(self) -> Cubie {
        let corners = self.corners.map(|held| (held & PIECE) | ((3 - held / TURN) % 3 * TURN));
        Cubie { corners, ..self }
    }
}

impl From<Pieces> for Cubie {
    fn from(pieces: Pieces) -> Cubie {
        let pack = |slots: &[Placed]| {
            std::array::from_fn(|slot| {
                slots.get(slot).map_or(HOME[slot], |placed| placed.piece | (placed.turned * TURN))
            })
        };
        Cubie { edges: pack(&pieces.edges), corners: pack(&pieces.corners) }
    }
}
