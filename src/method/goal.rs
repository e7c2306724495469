//! What a stage of a method has to reach: certain stickers, all one colour on each face.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::{VariantArray, VariantNames};

use super::holding::{Holding, SIZES};
use super::solved_pieces::Colour;
use crate::cube::{Cube, Face, Size, Sticker};

/// Each is for a cube with its first layer down. The names are those in a file of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    Cross,
    /// The cross, and the front right pair.
    Pair,
    /// All but that pair.
    ThreePairs,
    #[strum(serialize = "f2l")]
    TwoLayers,
    TopCross,
    Oll,
    Coll,
    /// Roux's, on the left.
    Block,
    Blocks,
    Cmll,
    Face,
    /// The bottom and the top.
    Faces,
    Layer,
    Solved,
}

/// Stickers that must have the same colour. The last is the bottom's.
type Groups = Vec<Vec<Sticker>>;

impl Goal {
    pub const ALL: &[Goal] = <Goal as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Goal as VariantNames>::VARIANTS;

    pub fn covers(self, sticker: Sticker, size: Size) -> bool {
        let piece = sticker.centre(size).signum();
        let stickers = piece.abs().element_sum();
        let face = sticker.face(size);
        let is_below = piece.y < 1;
        let is_in_slot = piece.x == 1 && piece.z == 1;
        let with = |earlier: Goal| earlier.covers(sticker, size);
        match self {
            Goal::Cross => stickers == 1 && is_below || stickers == 2 && piece.y == -1,
            Goal::Pair => with(Goal::Cross) || is_below && is_in_slot,
            Goal::ThreePairs => is_below && !is_in_slot,
            Goal::TwoLayers => is_below,
            Goal::TopCross => is_below || face == Face::U && stickers < 3,
            Goal::Oll => is_below || face == Face::U,
            Goal::Coll => with(Goal::Oll) || stickers == 3,
            Goal::Block => is_below && piece.x == -1,
            Goal::Blocks => is_below && piece.x != 0,
            Goal::Cmll => with(Goal::Blocks) || stickers == 3,
            Goal::Face => face == Face::D,
            Goal::Faces => face.axis() == Face::U,
            Goal::Layer => piece.y == -1,
            Goal::Solved => true,
        }
    }

    /// A 2x2 has no edges or centres to ask for.
    pub fn is_for(self, size: Size) -> bool {
        size == Size::THREE || matches!(self, Goal::Face | Goal::Faces | Goal::Layer | Goal::Solved)
    }

    fn groups(self, size: Size) -> &'static Groups {
        static GROUPS: LazyLock<[Vec<Groups>; 2]> = LazyLock::new(|| {
            let groups = |goal: Goal, size| {
                let on = |face| {
                    Sticker::all(size)
                        .filter(|&it| it.face(size) == face && goal.covers(it, size))
                        .collect()
                };
                [Face::L, Face::F, Face::R, Face::B, Face::U, Face::D].map(on).into()
            };
            SIZES.map(|size| Goal::ALL.iter().map(|&goal| groups(goal, size)).collect())
        });
        &GROUPS[usize::from(size == Size::THREE)][self as usize]
    }

    /// The colour of the bottom, if the goal is reached when the cube is held so. A turn of the top may be left.
    pub fn base_in(self, cube: &Cube, holding: &Holding) -> Option<Colour> {
        let groups = self.groups(cube.size());
        let is_reached = Holding::of_the_top(cube.size()).iter().any(|top| {
            let colour = |&sticker: &Sticker| cube.sticker(holding.origin(top.origin(sticker)));
            groups.iter().all(|group| group.iter().map(colour).all_equal())
        });
        let bottom = *groups.last()?.first()?;
        is_reached.then(|| cube.sticker(holding.origin(bottom)))
    }

    /// As [`Goal::base_in`], for the cube as it is held.
    pub fn base(self, cube: &Cube) -> Option<Colour> {
        self.base_in(cube, &Holding::all(cube.size())[0])
    }

    /// However the cube is held. Only a solved cube may not have a turn of the top left.
    pub fn is_reached_on(self, base: Colour, cube: &Cube) -> bool {
        if self == Goal::Solved {
            return cube.is_solved();
        }
        Holding::all(cube.size()).iter().any(|holding| self.base_in(cube, holding) == Some(base))
    }
}
