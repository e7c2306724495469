//! The goals of a method's stages. A goal is a set of stickers that must be a single colour on each face.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::orientation::{Orientation, SIZES};
use super::solved_pieces::Colour;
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

/// For each face, the stickers that must match. The bottom face comes last.
type StickerGroups = Vec<Vec<Sticker>>;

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

    /// Lists the goals that make sense on this size. A 2x2 has no edges or centres.
    pub fn all_for(size: Size) -> &'static [Goal] {
        const GOALS_2X2: &[Goal] = &[Goal::Face, Goal::Faces, Goal::Layer, Goal::Solved];
        if size == Size::THREE { Goal::VARIANTS } else { GOALS_2X2 }
    }

    fn groups(self, size: Size) -> &'static StickerGroups {
        static GROUPS: LazyLock<[Vec<StickerGroups>; 2]> = LazyLock::new(|| {
            let groups = |goal: Goal, size| {
                let covered = || Sticker::all(size).filter(|&sticker| goal.covers(sticker, size));
                let on = |face| covered().filter(|sticker| sticker.face(size) == face).collect();
                [Face::L, Face::F, Face::R, Face::B, Face::U, Face::D].map(on).into()
            };
            SIZES.map(|size| Goal::VARIANTS.iter().map(|&goal| groups(goal, size)).collect())
        });
        &GROUPS[usize::from(size == Size::THREE)][self as usize]
    }

    /// Returns the bottom colour if the goal is reached, up to an AUF, when the cube is held in this orientation.
    pub fn reached_colour_in(self, cube: &Cube, orientation: &Orientation) -> Option<Colour> {
        let groups = self.groups(cube.size());
        let is_reached = Orientation::aufs(cube.size()).iter().any(|auf| {
            let colour = |&sticker: &Sticker| cube.sticker(orientation.origin(auf.origin(sticker)));
            groups.iter().all(|group| group.iter().map(colour).all_equal())
        });
        let bottom = *groups.last()?.first()?;
        is_reached.then(|| cube.sticker(orientation.origin(bottom)))
    }

    /// Like [`Goal::reached_colour_in`], for the cube as it is held now.
    pub fn reached_colour(self, cube: &Cube) -> Option<Colour> {
        self.reached_colour_in(cube, &Orientation::all(cube.size())[0])
    }

    /// Tests whether the goal is reached on this colour, in any orientation. An AUF may remain, except for `Solved`.
    pub fn is_reached_on(self, base: Colour, cube: &Cube) -> bool {
        if self == Goal::Solved {
            return cube.is_solved();
        }
        Orientation::all(cube.size())
            .iter()
            .any(|rotation| self.reached_colour_in(cube, rotation) == Some(base))
    }
}
