//! The puzzles that can be shown in 3D.

use glam::Vec2;

use super::{Form, Lens, cube, polyhedral};
use crate::cube::{Size, Sticker};
use crate::picture::camera::{Degrees, Staging};
use crate::picture::palette::Inks;
use crate::picture::puzzle_view::{Grip, Portrait};
use crate::picture::scene::{Grain, Length, Scene, TileId};
use crate::puzzle::Puzzle;
use crate::puzzle::carved::Carved;
use crate::settings::Stance;

/// From the angle that shows a cube's corner, a Pyraminx would show only a sliver of its right face.
const FURTHER_ROUND_A_PYRAMINX: Degrees = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Cube(Size),
    Carved(Carved),
}

impl Body {
    /// `None` for a puzzle that has only a 2D view.
    pub fn of(puzzle: Puzzle) -> Option<Body> {
        match puzzle {
            Puzzle::Cube(size) => Some(Body::Cube(size)),
            Puzzle::Carved(kind) => Some(Body::Carved(kind)),
            Puzzle::Square1 | Puzzle::Clock => None,
        }
    }

    fn form(self) -> &'static Form {
        match self {
            Body::Cube(size) => cube::form(size),
            Body::Carved(puzzle) => polyhedral::form(puzzle),
        }
    }

    pub fn lens(self, mut options: Staging, target: Grain, room: Vec2) -> Lens {
        let is_pyraminx = self == Body::Carved(Carved::Pyraminx);
        if is_pyraminx && options.camera.stance == Stance::Corner {
            options.camera.yaw += FURTHER_ROUND_A_PYRAMINX;
        }
        Lens::fitting(self.form(), options, target, room)
    }

    pub fn scene(self, view: &Portrait, proj: Lens, palette: &Inks) -> Scene {
        let model = match self {
            Body::Cube(size) => cube::model(view, size, palette),
            Body::Carved(puzzle) => polyhedral::model(view, puzzle, palette),
        };
        super::scene(&model, proj, palette)
    }

    /// The width of the narrowest tile, in scene units.
    pub fn tile_width(self, proj: Lens) -> Length {
        self.form().tile_width() * proj.scale
    }

    pub fn grips(self, tile: TileId, proj: Lens) -> Vec<Grip> {
        let along = |at, vector| proj.along(at, vector);
        match self {
            Body::Cube(size) => cube::grips(Sticker(tile as u16), size, proj),
            Body::Carved(puzzle) => polyhedral::grips(tile, puzzle, along),
        }
    }
}
