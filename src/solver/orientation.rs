//! The 24 orientations of a cube, and rewriting moves so that they need no rotations.

use crate::cube::geometry::rotate_face;
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};

/// The rotations that lead to each orientation.
pub fn all() -> impl Iterator<Item = Vec<Move>> {
    by_turning(Layers::Whole)
}

/// The moves of `layers` that lead to each orientation. The layers must carry the cube's centres.
pub fn by_turning(layers: Layers) -> impl Iterator<Item = Vec<Move>> {
    use Amount::{Anticlockwise, Clockwise, Half};
    let turn = |face, amount| Some(Move::new_unchecked(face, layers, amount));
    let about = |face| [None, turn(face, Clockwise), turn(face, Half), turn(face, Anticlockwise)];
    // A tilt brings each face to the top, and a spin then turns the cube about the vertical axis.
    let tilts =
        about(Face::R).into_iter().chain([turn(Face::F, Clockwise), turn(Face::F, Anticlockwise)]);
    let spins = about(Face::U);
    tilts.flat_map(move |tilt| spins.map(|spin| tilt.into_iter().chain(spin).collect()))
}

/// Rewrites moves without rotations, and so that half of the cube is turned only from U, R or F: on a 4x4, `Lw` becomes
/// `Rw`. The result reaches the same state, possibly in another orientation.
pub fn without_rotations(moves: &[Move], size: Size) -> Sequence {
    // For each face that a move names, the face that is really there.
    let mut actual = Face::ALL;
    let mut turns = Vec::new();
    for &turn in moves {
        let face = actual[turn.face.index()];
        let is_far_half =
            2 * turn.depths(size).len() == usize::from(size.layers()) && face != face.axis();
        if !turn.is_rotation(size) {
            turns.push(Move { face: if is_far_half { face.opposite() } else { face }, ..turn });
        }
        if turn.is_rotation(size) || is_far_half {
            for _ in 0..turn.amount as usize {
                actual =
                    Face::ALL.map(|named| actual[rotate_face(named, turn.face.opposite()).index()]);
            }
        }
    }
    Sequence::from(turns).simplified(size)
}
