//! The 24 wings of the 4x4. Each edge has two.

use glam::IVec3;

use super::geometry::face_frame;
use super::{Face, Size, Sticker};

pub const EDGES: usize = 12;
pub const WINGS: usize = 2 * EDGES;

/// A wing's slot. The two wings of an edge are `i` and `i + 12`.
pub type Wing = u8;

/// The edges of the M slice come first. U, D, F and B turns always take an edge's first face to a first face.
const EDGE_FACES: [[Face; 2]; EDGES] = {
    use Face::{B, D, F, L, R, U};
    [[U, F], [U, B], [D, F], [D, B], [U, R], [U, L], [D, R], [D, L], [R, F], [L, F], [L, B], [R, B]]
};

/// Returns a wing's faces. A wing cannot flip in its slot, so the order of its colours tells it from its partner.
pub fn faces(wing: Wing) -> [Face; 2] {
    let [first, second] = EDGE_FACES[usize::from(wing) % EDGES];
    if usize::from(wing) < EDGES { [first, second] } else { [second, first] }
}

pub fn all() -> impl Iterator<Item = Wing> {
    0..WINGS as Wing
}

pub fn position(wing: Wing) -> IVec3 {
    let [first, second] = faces(wing).map(|face| face_frame(face).normal);
    3 * (first + second) + first.cross(second)
}

pub fn stickers(wing: Wing) -> [Sticker; 2] {
    faces(wing).map(|face| Sticker::at_point(Size::FOUR, face, position(wing)))
}

/// Returns the wing that shows these colours in this order, if there is one.
pub fn identify(colours: [Face; 2]) -> Option<Wing> {
    all().find(|&wing| faces(wing) == colours)
}
