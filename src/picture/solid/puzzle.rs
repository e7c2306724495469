//! The puzzles that can be shown in 3D.

use glam::Vec2;

use super::{Mesh, Projection, cube, polyhedral};
use crate::cube::{Size, Sticker};
use crate::picture::camera::ViewOptions;
use crate::picture::palette::ResolvedPalette;
use crate::picture::puzzle_view::{DragTurn, PuzzleView};
use crate::picture::scene::{Length, RenderTarget, Scene, TileId};
use crate::puzzle::Puzzle;
use crate::puzzle::polyhedral::Polyhedral;
use crate::settings::CameraPreset;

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

    /// The presets' angles suit a cube. This gives the degrees of yaw and pitch that another puzzle adds to them.
    fn camera_offset(self, preset: CameraPreset) -> Vec2 {
        match (self, preset) {
            // A Pyraminx would show only a sliver of its right face.
            (SolidPuzzle::Polyhedral(Polyhedral::Pyraminx), CameraPreset::Corner) => {
                Vec2::new(14.0, 0.0)
            }
            // An FTO is held with a vertex straight ahead, so that the four faces around that vertex are in view.
            (SolidPuzzle::Polyhedral(Polyhedral::Fto), CameraPreset::Corner) => {
                Vec2::new(-38.0, -20.0)
            }
            (SolidPuzzle::Polyhedral(Polyhedral::Fto), CameraPreset::Front) => {
                Vec2::new(0.0, -30.0)
            }
            _ => Vec2::ZERO,
        }
    }

    pub fn projection(
        self,
        mut options: ViewOptions,
        target: RenderTarget,
        room: Vec2,
    ) -> Projection {
        let offset = self.camera_offset(options.camera.preset);
        options.camera.yaw += offset.x;
        options.camera.pitch += offset.y;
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
