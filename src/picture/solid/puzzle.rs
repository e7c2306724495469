//! The puzzles that can be shown in 3D.

use glam::Vec2;

use super::{Mesh, Projection, cube, polyhedral};
use crate::cube::{Size, Sticker};
use crate::picture::camera::{Degrees, ViewOptions};
use crate::picture::palette::ResolvedPalette;
use crate::picture::puzzle_view::{DragTurn, PuzzleView};
use crate::picture::scene::{Length, RenderTarget, Scene, TileId};
use crate::puzzle::Puzzle;
use crate::puzzle::polyhedral::Polyhedral;
use crate::settings::CameraPreset;

/// From the angle that shows a cube's corner, a Pyraminx would show only a sliver of its right face.
const PYRAMINX_EXTRA_YAW: Degrees = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidPuzzle {
    Cube(Size),
    Polyhedral(Polyhedral),
}

impl SolidPuzzle {
    /// `None` for a puzzle that has only a 2D view.
    pub fn from_puzzle(puzzle: Puzzle) -> Option<SolidPuzzle> {
        match puzzle {
            Puzzle::Cube(size) => Some(SolidPuzzle::Cube(size)),
            Puzzle::Polyhedral(kind) => Some(SolidPuzzle::Polyhedral(kind)),
            Puzzle::Square1 | Puzzle::Clock => None,
        }
    }

    fn mesh(self) -> &'static Mesh {
        match self {
            SolidPuzzle::Cube(size) => cube::mesh(size),
            SolidPuzzle::Polyhedral(puzzle) => polyhedral::mesh(puzzle),
        }
    }

    pub fn projection(
        self,
        mut options: ViewOptions,
        target: RenderTarget,
        room: Vec2,
    ) -> Projection {
        let is_pyraminx = self == SolidPuzzle::Polyhedral(Polyhedral::Pyraminx);
        if is_pyraminx && options.camera.preset == CameraPreset::Corner {
            options.camera.yaw += PYRAMINX_EXTRA_YAW;
        }
        Projection::fit(self.mesh(), options, target, room)
    }

    pub fn draw(self, view: &PuzzleView, proj: Projection, palette: &ResolvedPalette) -> Scene {
        let model = match self {
            SolidPuzzle::Cube(size) => cube::model(view, size, palette),
            SolidPuzzle::Polyhedral(puzzle) => polyhedral::model(view, puzzle, palette),
        };
        super::draw(&model, proj, palette)
    }

    /// The width of the narrowest tile, in scene units.
    pub fn tile_width(self, proj: Projection) -> Length {
        self.mesh().tile_width() * proj.scale
    }

    pub fn drag_turns(self, tile: TileId, proj: Projection) -> Vec<DragTurn> {
        let along = |at, vector| proj.project_delta(at, vector);
        match self {
            SolidPuzzle::Cube(size) => cube::drag_turns(Sticker(tile as u16), size, proj),
            SolidPuzzle::Polyhedral(puzzle) => polyhedral::drag_turns(tile, puzzle, along),
        }
    }
}
