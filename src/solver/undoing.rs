//! The solution that every scramble brings along: its own inverse.

use crate::cube::{Amount, Cube, Face, Layers, Move, Sequence, Size};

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
            turns.extend(
                Amount::from_quarters(quarters)
                    .map(|amount| Move::unchecked(centre(face), Layers::FACE, amount)),
            );
        }
        held.apply(turn);
    }
    Sequence::from(turns).simplified(Size::THREE)
}
