//! The 3x3 as corners and edges: which stickers make each one, and what sits where.

use super::geometry::frame;
use super::{Face, Size, Sticker};

/// A place for a piece, as its index in [`CORNERS`] or [`EDGES`]. A piece is named by its home slot.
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

/// The corner that U, R and F turns leave alone.
pub const ANCHOR: usize = 6;

/// A piece in a slot. `turned` counts how far along the slot's faces the piece's first sticker lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placed {
    pub piece: Slot,
    pub turned: u8,
}

/// What each slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub corners: [Placed; 8],
    pub edges: [Placed; 12],
}

/// The stickers of the piece between these faces, in their order.
pub fn stickers<const N: usize>(faces: [Face; N], size: Size) -> [Sticker; N] {
    let reach = i32::from(size.layers()) - 1;
    let centre: glam::IVec3 = faces.iter().map(|&face| frame(face).normal * reach).sum();
    faces.map(|face| Sticker::at_point(size, face, centre))
}

/// The piece that shows these colours in this order, if there is one.
pub fn identify<const N: usize>(colours: [Face; N], homes: &[[Face; N]]) -> Option<Placed> {
    let mut ways = (0..homes.len()).flat_map(|piece| (0..N).map(move |turned| (piece, turned)));
    let (piece, turned) = ways
        .find(|&(piece, turned)| (0..N).all(|at| colours[(at + turned) % N] == homes[piece][at]))?;
    Some(Placed { piece: piece as Slot, turned: turned as u8 })
}

pub fn is_odd(slots: &[Placed]) -> bool {
    let inversions = (0..slots.len())
        .map(|at| slots[..at].iter().filter(|before| before.piece > slots[at].piece).count());
    inversions.sum::<usize>() % 2 == 1
}

pub fn total_turn(slots: &[Placed]) -> u8 {
    slots.iter().map(|placed| placed.turned).sum()
}

pub fn at_home<const N: usize>() -> [Placed; N] {
    std::array::from_fn(|slot| Placed { piece: slot as Slot, turned: 0 })
}
