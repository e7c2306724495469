//! The 2D diagrams of the puzzles that are not cubes.

mod clock;
mod painter;
mod polyhedral;
mod square1;

use glam::Vec2;

use self::painter::Painter;
use self::square1::Stacking;
use super::palette::ResolvedPalette;
use super::puzzle_view::{DragTurn, PuzzleView, TileAction};
use super::scene::{Length, RenderTarget, Scene, TileId};
use crate::puzzle::PuzzleState;
use crate::puzzle::polyhedral::Polyhedral;

/// The scale of a diagram in pixels. The value is arbitrary, as the scene is scaled again to fit.
const PIXEL_SCALE: Length = 30.0;
/// In cells, a diagram that is too small to read is stretched by up to this factor along the axis that has room.
const MAX_STRETCH: f32 = 1.4;
/// A diagram in pixels needs only this fraction of the width that it needs in cells.
const PIXEL_WIDTH_RATIO: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramPuzzle {
    Polyhedral(Polyhedral),
    Square1,
    Clock,
}

#[derive(Clone, Copy, Debug)]
pub struct DiagramLayout {
    puzzle: DiagramPuzzle,
    target: RenderTarget,
    /// Scene units per puzzle unit.
    scale: Vec2,
    stacking: Stacking,
}

/// Scales in cells: the smallest at which every sticker gets a cell, and the smallest that is easy to read.
struct ScaleLimits {
    min: Length,
    legible: Length,
}

impl DiagramPuzzle {
    fn extent(self, stacking: Stacking) -> Vec2 {
        match self {
            DiagramPuzzle::Polyhedral(puzzle) => polyhedral::extent(puzzle),
            DiagramPuzzle::Square1 => stacking.extent(),
            DiagramPuzzle::Clock => clock::EXTENT,
        }
    }

    fn scale_limits(self) -> ScaleLimits {
        match self {
            DiagramPuzzle::Polyhedral(puzzle) => polyhedral::scale_limits(puzzle),
            DiagramPuzzle::Square1 => square1::SCALE_LIMITS,
            DiagramPuzzle::Clock => clock::SCALE_LIMITS,
        }
    }

    /// Vertical, unless that is too small to read and horizontal is larger. Only the Square-1's size depends on this.
    fn choose_stacking(self, room: Vec2) -> Stacking {
        let scale = |stacking| (room / self.extent(stacking)).min_element();
        let is_cramped = scale(Stacking::Vertical)
            < self.scale_limits().legible.min(scale(Stacking::Horizontal));
        if is_cramped { Stacking::Horizontal } else { Stacking::Vertical }
    }
}

impl DiagramLayout {
    pub fn for_pixels(puzzle: DiagramPuzzle, room: Vec2) -> DiagramLayout {
        let stacking = puzzle.choose_stacking(room / PIXEL_WIDTH_RATIO);
        let scale = Vec2::splat(PIXEL_SCALE);
        DiagramLayout { puzzle, target: RenderTarget::Pixels, scale, stacking }
    }

    pub fn for_cells(puzzle: DiagramPuzzle, room: Vec2) -> Option<DiagramLayout> {
        let stacking = puzzle.choose_stacking(room);
        let ScaleLimits { min, legible } = puzzle.scale_limits();
        let max_scale = room / puzzle.extent(stacking);
        let uniform = max_scale.min_element();
        let scale = match puzzle {
            // The dials must be a whole number of rows apart.
            DiagramPuzzle::Clock => Vec2::splat((uniform / 2.0).floor() * 2.0),
            DiagramPuzzle::Polyhedral(_) | DiagramPuzzle::Square1 => {
                max_scale.min(Vec2::splat(legible.clamp(uniform, uniform * MAX_STRETCH)))
            }
        };
        let layout = DiagramLayout { puzzle, target: RenderTarget::Cells, scale, stacking };
        (scale.min_element() >= min).then_some(layout)
    }

    pub fn extent(self) -> Vec2 {
        self.puzzle.extent(self.stacking) * self.scale
    }

    pub fn is_legible(self, columns: u16) -> bool {
        let width = self.puzzle.extent(self.stacking).x;
        let scale = match self.target {
            RenderTarget::Pixels => Length::from(columns) / width / PIXEL_WIDTH_RATIO,
            RenderTarget::Cells => self.scale.min_element(),
        };
        scale >= self.puzzle.scale_limits().legible
    }

    /// Whether most cells would hold parts of three stickers or more.
    pub fn is_crowded(self) -> bool {
        self.target.is_cells()
            && self.puzzle == DiagramPuzzle::Polyhedral(Polyhedral::Megaminx)
            && !self.is_legible(0)
    }

    pub fn draw(self, view: &PuzzleView, palette: &ResolvedPalette) -> Scene {
        let mut painter = Painter::new(self, view, palette);
        match &view.state {
            PuzzleState::Polyhedral(stickers) => polyhedral::draw(stickers.puzzle(), &mut painter),
            PuzzleState::Square1(square) => square1::draw(*square, self.stacking, &mut painter),
            PuzzleState::Clock(dials) => clock::draw(*dials, &mut painter),
            PuzzleState::Cube(_) => {}
        }
        painter.scene
    }

    pub fn tile_action(self, tile: TileId) -> TileAction {
        let mut action = match self.puzzle {
            DiagramPuzzle::Polyhedral(puzzle) => polyhedral::tile_action(tile, puzzle),
            DiagramPuzzle::Square1 => square1::tile_action(tile),
            DiagramPuzzle::Clock => clock::tile_action(tile),
        };
        if let TileAction::Drag(turns) = &mut action {
            for DragTurn { displacement, .. } in turns {
                *displacement *= self.scale;
            }
        }
        action
    }
}
