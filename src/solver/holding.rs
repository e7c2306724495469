//! The 24 ways to hold a cube.

use crate::cube::geometry::turned_face;
use crate::cube::{Amount, Cube, Face, Layers, Move, Sequence, Size};

/// Rotations that lead to each.
pub fn all() -> impl Iterator<Item = Vec<Move>> {
    by_turning(Layers::Whole)
}

/// The same, made by turning these layers, which must carry the cube's centres.
pub fn by_turning(layers: Layers) -> impl Iterator<Item = Vec<Move>> {
    use Amount::{Anticlockwise, Clockwise, Half};
    let turn = |face, amount| Some(Move::unchecked(face, layers, amount));
    let about = |face| [None, turn(face, Clockwise), turn(face, Half), turn(face, Anticlockwise)];
    // A tilt brings each face to the top, and a spin then turns the cube about the vertical axis.
    let tilts =
        about(Face::R).into_iter().chain([turn(Face::F, Clockwise), turn(Face::F, Anticlockwise)]);
    let spins = about(Face::U);
    tilts.flat_map(move |tilt| spins.map(|spin| tilt.into_iter().chain(spin).collect()))
}

/// The same moves for a cube that is never rotated, and whose halves are turned only from U, R and F.
/// It ends in the same state, held some other way.
pub fn without_rotations(moves: &[Move], size: Size) -> Sequence {
    // For each face that a move names, the face that is really there.
    let mut really = Face::ALL;
    let mut kept = Vec::new();
    for &turn in moves {
        let face = really[turn.face.index()];
        let is_far_half =
            2 * turn.depths(size).len() == usize::from(size.layers()) && face != face.axis();
        if !turn.is_rotation(size) {
            kept.push(Move { face: if is_far_half { face.opposite() } else { face }, ..turn });
        }
        if turn.is_rotation(size) || is_far_half {
            for _ in 0..turn.amount as usize {
                really =
                    Face::ALL.map(|named| really[turned_face(named, turn.face.opposite()).index()]);
            }
        }
    }
    Sequence::from(kept).simplified(size)
}

/// The inverse of a 3x3 scramble in face turns, for the cube as the scramble leaves it held.
pub fn undoing(scramble: &Sequence) -> Sequence {
    // Its centres show where the faces that are named have gone.
    let mut held = Cube::solved(Size::THREE);
    let mut turns = Vec::new();
    for turn in scramble.iter().rev().map(|turn| turn.inverse()) {
        let (depths, amount) = turn.along_axis(Size::THREE);
        let [near, middle, far] =
            [0, 1, 2].map(|depth| if depths.contains(&depth) { amount.quarters() } else { 0 });
        let axis = turn.face.axis();
        let centre = |face: Face| held.face(face)[4];
        for (face, quarters) in [(axis, near - middle), (axis.opposite(), middle - far)] {
            let face_turn = |amount| Move::unchecked(centre(face), Layers::FACE, amount);
            turns.extend(Amount::from_quarters(quarters).map(face_turn));
        }
        held.apply(turn);
    }
    Sequence::from(turns).simplified(Size::THREE)
}
