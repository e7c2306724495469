//! The 2D view of any puzzle, as on a competition's scramble sheet: a net for a cube, and a diagram for the others.

use glam::{IVec2, Vec2};

use super::diagram::{Sheet, Subject};
use super::net::{self, NetLayout};
use super::palette::Inks;
use super::puzzle_view::{Handle, Portrait};
use super::scene::{Scene, TileId};
use crate::cube::{Size, Sticker};
use crate::puzzle::Puzzle;
use crate::settings::Switch;

#[derive(Clone, Copy, Debug)]
pub enum Flat {
    Net(NetLayout),
    Sheet(Sheet),
}

/// Returns a cube's size as `Err`, since a cube is drawn as a net.
fn subject(puzzle: Puzzle) -> Result<Subject, Size> {
    match puzzle {
        Puzzle::Cube(size) => Err(size),
        Puzzle::Carved(kind) => Ok(Subject::Carved(kind)),
        Puzzle::Square1 => Ok(Subject::Square1),
        Puzzle::Clock => Ok(Subject::Clock),
    }
}

impl Flat {
    /// A layout that can be scaled freely. `room` is in cell widths, and only decides how a Square-1 is arranged.
    pub fn smooth(puzzle: Puzzle, room: Vec2) -> Flat {
        match subject(puzzle) {
            Ok(puzzle) => Flat::Sheet(Sheet::smooth(puzzle, room)),
            Err(size) => Flat::Net(NetLayout::smooth(size)),
        }
    }

    /// The largest layout that fits `room`, which is in columns and half rows. `None` if no layout fits.
    pub fn in_cells(puzzle: Puzzle, lettering: Switch, room: IVec2) -> Option<Flat> {
        match subject(puzzle) {
            Ok(puzzle) => Sheet::in_cells(puzzle, room.as_vec2()).map(Flat::Sheet),
            Err(size) => NetLayout::in_cells(size, lettering, room).map(Flat::Net),
        }
    }

    pub fn extent(self) -> Vec2 {
        match self {
            Flat::Net(layout) => layout.extent().as_vec2(),
            Flat::Sheet(layout) => layout.extent(),
        }
    }

    /// Whether the puzzle is easy to read when it is shown this many columns wide.
    pub fn is_roomy(self, columns: u16) -> bool {
        match self {
            Flat::Net(layout) => layout.is_roomy(columns),
            Flat::Sheet(layout) => layout.is_roomy(columns),
        }
    }

    /// False for a net whose faces were packed into a grid for lack of room.
    pub fn is_whole(self) -> bool {
        match self {
            Flat::Net(layout) => layout.is_cross(),
            Flat::Sheet(_) => true,
        }
    }

    pub fn scene(self, view: &Portrait, palette: &Inks) -> Scene {
        match self {
            Flat::Net(layout) => net::scene(view, layout, palette),
            Flat::Sheet(layout) => layout.scene(view, palette),
        }
    }

    pub fn handle(self, tile: TileId) -> Handle {
        match self {
            Flat::Net(layout) => Handle::Grips(net::grips(Sticker(tile as u16), layout)),
            Flat::Sheet(layout) => layout.handle(tile),
        }
    }
}
