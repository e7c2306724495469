//! The goals of a method's stages, and of training scrambles. A goal is a set of stickers that have to be in place.

use strum::{IntoStaticStr, VariantArray};

use crate::cube::{Cube, Face, Size, Sticker};

/// A goal, for a cube whose first layer is down. Set files use these names in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Cross,
    /// The cross and the front right pair.
    Pair,
    /// The cross and all pairs except the front right one.
    ThreePairs,
    #[strum(serialize = "f2l")]
    F2l,
    TopCross,
    Oll,
    Coll,
    /// Roux's first block, on the left.
    Block,
    Blocks,
    Cmll,
    Face,
    /// The bottom and top faces.
    Faces,
    Layer,
    Solved,
}

impl Goal {
    /// Tests whether this sticker position is part of the goal.
    pub fn covers(self, sticker: Sticker, size: Size) -> bool {
        let piece = sticker.centre(size).signum();
        let sticker_count = piece.abs().element_sum();
        let face = sticker.face(size);
        let is_below_top = piece.y < 1;
        let is_in_slot = piece.x == 1 && piece.z == 1;
        let with = |earlier: Goal| earlier.covers(sticker, size);
        match self {
            Goal::Cross => {
                sticker_count == 1 && is_below_top || sticker_count == 2 && piece.y == -1
            }
            Goal::Pair => with(Goal::Cross) || is_below_top && is_in_slot,
            Goal::ThreePairs => is_below_top && !is_in_slot,
            Goal::F2l => is_below_top,
            Goal::TopCross => is_below_top || face == Face::U && sticker_count < 3,
            Goal::Oll => is_below_top || face == Face::U,
            Goal::Coll => with(Goal::Oll) || sticker_count == 3,
            Goal::Block => is_below_top && piece.x == -1,
            Goal::Blocks => is_below_top && piece.x != 0,
            Goal::Cmll => with(Goal::Blocks) || sticker_count == 3,
            Goal::Face => face == Face::D,
            Goal::Faces => face.axis() == Face::U,
            Goal::Layer => piece.y == -1,
            Goal::Solved => true,
        }
    }

    /// Tests whether every sticker of the goal is on its own face. Unlike `reached_colour`, this allows no AUF.
    pub fn is_exactly_reached(self, cube: &Cube) -> bool {
        let size = cube.size();
        Sticker::all(size).all(|s| !self.covers(s, size) || cube.sticker(s) == s.face(size))
    }
}
