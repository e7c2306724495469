//! A 3x3 at the cubie level, as 32 bytes, so that two cubes compose with one SIMD shuffle (see `kernel`).

use crate::cube::pieces::{OrientedPiece, Pieces};

/// Byte `i` of each array describes slot `i`: the piece in the low four bits, and its flip or twist above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(32))]
pub struct Cubie {
    pub edges: [u8; 16],
    pub corners: [u8; 16],
}

pub const PIECE_MASK: u8 = 0x0F;
/// One flip of an edge, or one twist of a corner.
pub const TWIST_UNIT: u8 = 0x10;

const IDENTITY: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

impl Cubie {
    pub const SOLVED: Cubie = Cubie { edges: IDENTITY, corners: IDENTITY };

    pub fn inverse(self) -> Cubie {
        let invert = |slots: [u8; 16], modulus: u8| {
            let mut inverse = IDENTITY;
            for (slot, byte) in (0..).zip(slots) {
                inverse[usize::from(byte & PIECE_MASK)] =
                    slot | ((modulus - byte / TWIST_UNIT) % modulus * TWIST_UNIT);
            }
            inverse
        };
        Cubie { edges: invert(self.edges, 2), corners: invert(self.corners, 3) }
    }

    /// Turns clockwise twists into anticlockwise ones, as a mirror does.
    #[inline(always)]
    pub fn with_twists_reversed(self) -> Cubie {
        let mut corners = self.corners;
        for byte in &mut corners {
            // One twist and two differ in both of their bits, so those bits are swapped.
            *byte = (*byte & PIECE_MASK) | (*byte & TWIST_UNIT) << 1 | (*byte >> 1 & TWIST_UNIT);
        }
        Cubie { corners, ..self }
    }
}

impl From<Pieces> for Cubie {
    fn from(pieces: Pieces) -> Cubie {
        let pack = |slots: &[OrientedPiece]| {
            std::array::from_fn(|slot| {
                slots.get(slot).map_or(IDENTITY[slot], |placed| {
                    placed.piece | (placed.orientation * TWIST_UNIT)
                })
            })
        };
        Cubie { edges: pack(&pieces.edges), corners: pack(&pieces.corners) }
    }
}

impl From<Cubie> for Pieces {
    fn from(cubie: Cubie) -> Pieces {
        let unpack =
            |byte: u8| OrientedPiece { piece: byte & PIECE_MASK, orientation: byte / TWIST_UNIT };
        Pieces {
            corners: std::array::from_fn(|slot| unpack(cubie.corners[slot])),
            edges: std::array::from_fn(|slot| unpack(cubie.edges[slot])),
        }
    }
}
