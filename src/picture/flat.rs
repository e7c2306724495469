//! Any puzzle laid out flat, as on a competition's sheet.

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

/// `Err` for a cube, which has a net of its own.
fn subject(puzzle: Puzzle) -> Result<Subject, Size> {
    match puzzle {
        Puzzle::Cube(size) => Err(size),
        Puzzle::Carved(carved) => Ok(Subject::Carved(carved)),
        Puzzle::Square1 => Ok(Subject::Square1),
        Puzzle::Clock => Ok(Subject::Clock),
    }
}

impl Flat {
    /// For pixels, which can show it at any scale. `room` is in widths of a cell.
    pub fn smooth(puzzle: Puzzle, room: Vec2) -> Flat {
        match subject(puzzle) {
            Ok(subject) => Flat::Sheet(Sheet::smooth(subject, room)),
            Err(size) => Flat::Net(NetLayout::smooth(size)),
        }
    }

    /// The largest that fits so many columns and half rows.
    pub fn in_cells(puzzle: Puzzle, lettering: Switch, room: IVec2) -> Option<Flat> {
        match subject(puzzle) {
            Ok(subject) => Sheet::in_cells(subject, room.as_vec2()).map(Flat::Sheet),
            Err(size) => NetLayout::in_cells(size, lettering, room).map(Flat::Net),
        }
    }

    pub fn extent(self) -> Vec2 {
        match self {
            Flat::Net(layout) => layout.extent().as_vec2(),
            Flat::Sheet(sheet) => sheet.extent(),
        }
    }

    /// Whether it is well readable when it is shown so many columns wide.
    pub fn is_roomy(self, columns: u16) -> bool {
        match self {
            Flat::Net(layout) => layout.is_roomy(columns),
            Flat::Sheet(sheet) => sheet.is_roomy(columns),
        }
    }

    /// Whether it has its usual shape, and not one for want of room.
    pub fn is_whole(self) -> bool {
        match self {
            Flat::Net(layout) => layout.is_cross(),
            Flat::Sheet(_) => true,
        }
    }

    pub fn scene(self, portrait: &Portrait, inks: &Inks) -> Scene {
        match self {
            Flat::Net(layout) => net::scene(portrait, layout, inks),
            Flat::Sheet(sheet) => sheet.scene(portrait, inks),
        }
    }

    pub fn handle(self, tile: TileId) -> Handle {
        match self {
            Flat::Net(layout) => Handle::Grips(net::grips(Sticker(tile as u16), layout)),
            Flat::Sheet(sheet) => sheet.handle(tile),
        }
    }
}
