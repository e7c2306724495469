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

/// From where a cube shows its corner, a Pyraminx shows only a sliver of its right face.
const FURTHER_ROUND_A_PYRAMINX: Degrees = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Cube(Size),
    Carved(Carved),
}

impl Body {
    /// `None` for a puzzle that is only drawn flat.
    pub fn of(puzzle: Puzzle) -> Option<Body> {
        match puzzle {
            Puzzle::Cube(size) => Some(Body::Cube(size)),
            Puzzle::Carved(carved) => Some(Body::Carved(carved)),
            Puzzle::Square1 | Puzzle::Clock => None,
        }
    }

    fn form(self) -> &'static Form {
        match self {
            Body::Cube(size) => cube::form(size),
            Body::Carved(puzzle) => polyhedral::form(puzzle),
        }
    }

    pub fn lens(self, mut staging: Staging, grain: Grain, room: Vec2) -> Lens {
        let is_pyraminx = self == Body::Carved(Carved::Pyraminx);
        if is_pyraminx && staging.camera.stance == Stance::Corner {
            staging.camera.yaw += FURTHER_ROUND_A_PYRAMINX;
        }
        Lens::fitting(self.form(), staging, grain, room)
    }

    pub fn scene(self, portrait: &Portrait, lens: Lens, inks: &Inks) -> Scene {
        let model = match self {
            Body::Cube(size) => cube::model(portrait, size, inks),
            Body::Carved(puzzle) => polyhedral::model(portrait, puzzle, inks),
        };
        super::scene(&model, lens, inks)
    }

    /// How wide the narrowest sticker is in the scene.
    pub fn tile_width(self, lens: Lens) -> Length {
        self.form().tile_width() * lens.scale
    }

    pub fn grips(self, tile: TileId, lens: Lens) -> Vec<Grip> {
        let along = |at, step| lens.along(at, step);
        match self {
            Body::Cube(size) => cube::grips(Sticker(tile as u16), size, lens),
            Body::Carved(puzzle) => polyhedral::grips(tile, puzzle, along),
        }
    }
}
