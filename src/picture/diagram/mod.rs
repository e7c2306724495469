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
    MegaminxTopAndFront,
    Square1,
    Clock,
}

#[derive(Clone, Copy, Debug)]
pub struct DiagramLayout {
    puzzle: DiagramPuzzle,
    target: RenderTarget,
    dimensions: Dimensions,
    /// Scene units per puzzle unit.
    scale: Vec2,
    /// Only the Square-1 uses this.
    stacking: Stacking,
}

/// A diagram's size in the puzzle's own units, and the scales at which cells can show it.
#[derive(Clone, Copy, Debug)]
struct Dimensions {
    extent: Vec2,
    /// The smallest scale at which every sticker gets a cell.
    min_scale: Length,
    legible_scale: Length,
}

impl DiagramLayout {
    pub fn for_pixels(puzzle: DiagramPuzzle, room: Vec2) -> DiagramLayout {
        DiagramLayout::new(puzzle, RenderTarget::Pixels, room / PIXEL_WIDTH_RATIO)
    }

    pub fn for_cells(puzzle: DiagramPuzzle, room: Vec2) -> Option<DiagramLayout> {
        let layout = DiagramLayout::new(puzzle, RenderTarget::Cells, room);
        let Dimensions { extent, min_scale, legible_scale } = layout.dimensions;
        let max_scale = room / extent;
        let uniform = max_scale.min_element();
        let scale = match puzzle {
            // The dials must be a whole number of rows apart.
            DiagramPuzzle::Clock => Vec2::splat((uniform / 2.0).floor() * 2.0),
            DiagramPuzzle::Polyhedral(_)
            | DiagramPuzzle::MegaminxTopAndFront
            | DiagramPuzzle::Square1 => {
                max_scale.min(Vec2::splat(legible_scale.clamp(uniform, uniform * MAX_STRETCH)))
            }
        };
        (scale.min_element() >= min_scale).then_some(DiagramLayout { scale, ..layout })
    }

    fn new(puzzle: DiagramPuzzle, target: RenderTarget, room: Vec2) -> DiagramLayout {
        let stacking = Stacking::for_room(room);
        let dimensions = match puzzle {
            DiagramPuzzle::Polyhedral(puzzle) => polyhedral::dimensions(puzzle),
            DiagramPuzzle::MegaminxTopAndFront => polyhedral::top_and_front_dimensions(),
            DiagramPuzzle::Square1 => stacking.dimensions(),
            DiagramPuzzle::Clock => clock::DIMENSIONS,
        };
        DiagramLayout { puzzle, target, dimensions, scale: Vec2::splat(PIXEL_SCALE), stacking }
    }

    pub fn extent(self) -> Vec2 {
        self.dimensions.extent * self.scale
    }

    pub fn is_legible(self, columns: u16) -> bool {
        let width = self.dimensions.extent.x;
        let scale = match self.target {
            RenderTarget::Pixels => Length::from(columns) / width / PIXEL_WIDTH_RATIO,
            RenderTarget::Cells => self.scale.min_element(),
        };
        scale >= self.dimensions.legible_scale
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
            DiagramPuzzle::MegaminxTopAndFront => {
                polyhedral::tile_action(tile, Polyhedral::Megaminx)
            }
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
