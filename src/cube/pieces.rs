//! The piece (cubie) model of the 3x3: which corner or edge is in each slot, and its orientation.

use super::geometry::face_frame;
use super::{Face, Size, Sticker};

/// A position for a piece, as an index into [`CORNERS`] or [`EDGES`]. A piece is identified by its home slot.
pub type Slot = u8;

/// Each corner's faces: U or D first, then clockwise. The U layer comes first.
pub const CORNERS: [[Face; 3]; 8] = {
    use Face::{B, D, F, L, R, U};
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]]
};

/// Each edge's faces: U or D first, or else F or B. The four of the middle layer come last.
pub const EDGES: [[Face; 2]; 12] = {
    use Face::{B, D, F, L, R, U};
    [[U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R]]
};

/// The slot of the DBL corner, which U, R and F turns do not move.
pub const ANCHOR: usize = 6;

/// A piece in a slot. `orientation` is the index, among the slot's faces, of the face with the piece's first sticker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OrientedPiece {
    pub piece: Slot,
    pub orientation: u8,
}

/// The piece in each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub corners: [OrientedPiece; 8],
    pub edges: [OrientedPiece; 12],
}

impl Pieces {
    /// Returns the state after this many turns of `U'`.
    pub fn with_top_turned(mut self, quarters: usize) -> Pieces {
        self.corners[..4].rotate_left(quarters);
        self.edges[..4].rotate_left(quarters);
        self
    }

    /// Returns, for each sticker position, where the sticker that is there now belongs.
    pub fn home_stickers(&self, size: Size) -> Vec<Sticker> {
        fn place<const N: usize>(
            slots: &[OrientedPiece],
            faces: &[[Face; N]],
            size: Size,
            homes: &mut [Sticker],
        ) {
            for (placed, &slot) in slots.iter().zip(faces) {
                let positions = stickers(slot, size);
                for (i, home) in
                    stickers(faces[usize::from(placed.piece)], size).into_iter().enumerate()
                {
                    homes[positions[(i + usize::from(placed.orientation)) % N].index()] = home;
                }
            }
        }
        let mut homes: Vec<Sticker> = Sticker::all(size).collect();
        place(&self.corners, &CORNERS, size, &mut homes);
        if size == Size::THREE {
            place(&self.edges, &EDGES, size, &mut homes);
        }
        homes
    }
}

/// Returns the stickers of the slot between these faces, in the same order.
pub fn stickers<const N: usize>(faces: [Face; N], size: Size) -> [Sticker; N] {
    let outermost = i32::from(size.layers()) - 1;
    let centre: glam::IVec3 = faces.iter().map(|&face| face_frame(face).normal * outermost).sum();
    faces.map(|face| Sticker::at_point(size, face, centre))
}

/// Returns the piece that shows these colours in this order, if there is one.
pub fn identify<const N: usize>(colours: [Face; N], homes: &[[Face; N]]) -> Option<OrientedPiece> {
    let mut candidates = (0..homes.len()).flat_map(|piece| (0..N).map(move |twist| (piece, twist)));
    let (piece, twist) = candidates
        .find(|&(piece, twist)| (0..N).all(|i| colours[(i + twist) % N] == homes[piece][i]))?;
    Some(OrientedPiece { piece: piece as Slot, orientation: twist as u8 })
}

/// Tests whether the pieces are in an odd permutation.
pub fn is_odd_permutation(slots: &[OrientedPiece]) -> bool {
    is_odd(slots.iter().map(|placed| placed.piece))
}

/// Whether an odd number of swaps sorts the values.
pub fn is_odd<T: Ord>(values: impl Iterator<Item = T> + Clone) -> bool {
    let greater_before =
        |(i, value): (usize, T)| values.clone().take(i).filter(|before| *before > value).count();
    values.clone().enumerate().map(greater_before).sum::<usize>() % 2 == 1
}

pub fn orientation_sum(slots: &[OrientedPiece]) -> u8 {
    slots.iter().map(|placed| placed.orientation).sum()
}

pub fn solved<const N: usize>() -> [OrientedPiece; N] {
    std::array::from_fn(|slot| OrientedPiece { piece: slot as Slot, orientation: 0 })
}
