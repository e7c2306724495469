//! Tests whether a goal is reached however the cube is held: its stickers must be a single colour on each face.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::VariantArray;

use super::orientation::{Orientation, SIZES};
use super::solved_pieces::Colour;
use crate::cube::{Cube, Face, Size, Sticker};

pub use crate::event::Goal;

/// For each face, the stickers that must match. The bottom face comes last.
type StickerGroups = Vec<Vec<Sticker>>;

impl Goal {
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
