//! The 2D view of any puzzle, as on a competition's scramble sheet: a net for a cube, and a diagram for the others.

use glam::{IVec2, Vec2};

use super::diagram::{DiagramLayout, DiagramPuzzle};
use super::net::{self, NetLayout};
use super::palette::ResolvedPalette;
use super::puzzle_view::{PuzzleView, TileAction};
use super::scene::{Scene, TileId};
use crate::cube::{Size, Sticker};
use crate::puzzle::Puzzle;
use crate::settings::Switch;

#[derive(Clone, Copy, Debug)]
pub enum FlatLayout {
    Net(NetLayout),
    Diagram(DiagramLayout),
}

enum FlatKind {
    Net(Size),
    Diagram(DiagramPuzzle),
}

fn flat_kind(puzzle: Puzzle) -> FlatKind {
    match puzzle {
        Puzzle::Cube(size) => FlatKind::Net(size),
        Puzzle::Polyhedral(kind) => FlatKind::Diagram(DiagramPuzzle::Polyhedral(kind)),
        Puzzle::Square1 => FlatKind::Diagram(DiagramPuzzle::Square1),
        Puzzle::Clock => FlatKind::Diagram(DiagramPuzzle::Clock),
    }
}

impl FlatLayout {
    /// A layout that can be scaled freely. `room` is in cell widths, and only decides how a Square-1 is arranged.
    pub fn for_pixels(puzzle: Puzzle, room: Vec2) -> FlatLayout {
        match flat_kind(puzzle) {
            FlatKind::Diagram(puzzle) => {
                FlatLayout::Diagram(DiagramLayout::for_pixels(puzzle, room))
            }
            FlatKind::Net(size) => FlatLayout::Net(NetLayout::for_pixels(size)),
        }
    }

    /// The largest layout that fits `room`, which is in columns and half rows. `None` if no layout fits.
    pub fn for_cells(puzzle: Puzzle, lettering: Switch, room: IVec2) -> Option<FlatLayout> {
        match flat_kind(puzzle) {
            FlatKind::Diagram(puzzle) => {
                DiagramLayout::for_cells(puzzle, room.as_vec2()).map(FlatLayout::Diagram)
            }
            FlatKind::Net(size) => NetLayout::for_cells(size, lettering, room).map(FlatLayout::Net),
        }
    }

    /// Like [`Self::for_cells`], for only two faces of a Megaminx.
    pub fn megaminx_top_and_front(room: IVec2) -> Option<FlatLayout> {
        DiagramLayout::for_cells(DiagramPuzzle::MegaminxTopAndFront, room.as_vec2())
            .map(FlatLayout::Diagram)
    }

    pub fn extent(self) -> Vec2 {
        match self {
            FlatLayout::Net(layout) => layout.extent().as_vec2(),
            FlatLayout::Diagram(layout) => layout.extent(),
        }
    }

    /// Whether the puzzle is easy to read when it is shown this many columns wide.
    pub fn is_legible(self, columns: u16) -> bool {
        match self {
            FlatLayout::Net(layout) => layout.is_legible(columns),
            FlatLayout::Diagram(layout) => layout.is_legible(columns),
        }
    }

    /// False for a net whose faces were packed into a grid for lack of room.
    pub fn has_usual_shape(self) -> bool {
        match self {
            FlatLayout::Net(layout) => layout.is_cross(),
            FlatLayout::Diagram(_) => true,
        }
    }

    pub fn draw(self, view: &PuzzleView, palette: &ResolvedPalette) -> Scene {
        match self {
            FlatLayout::Net(layout) => net::draw(view, layout, palette),
            FlatLayout::Diagram(layout) => layout.draw(view, palette),
        }
    }

    pub fn tile_action(self, tile: TileId) -> TileAction {
        match self {
            FlatLayout::Net(layout) => {
                TileAction::Drag(net::drag_turns(Sticker(tile as u16), layout))
            }
            FlatLayout::Diagram(layout) => layout.tile_action(tile),
        }
    }
}
