//! The flat pictures of the puzzles that are not cubes.

mod clock;
mod painter;
mod polyhedral;
mod square1;

use glam::Vec2;

use self::painter::Paper;
use self::square1::Stacking;
use super::palette::Inks;
use super::puzzle_view::{Grip, Handle, Portrait};
use super::scene::{Grain, Length, Scene, TileId};
use crate::puzzle::State;
use crate::puzzle::carved::Carved;

/// Of a picture in pixels. Any would do.
const SMOOTH_SCALE: Length = 30.0;
/// Rows are few, so a picture that is small for want of columns is drawn this much too tall.
const MOST_STRETCH: f32 = 1.4;
/// Pixels show as much as cells do in this share of their width.
const FOR_PIXELS: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Carved(Carved),
    Square1,
    Clock,
}

/// The measures of one way to draw a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    subject: Subject,
    grain: Grain,
    /// Scene units to one of the puzzle's.
    scale: Vec2,
    stacking: Stacking,
}

/// Scales in cells: the least at which every sticker has a cell, and the least at which it looks well.
struct Limits {
    least: Length,
    roomy: Length,
}

impl Subject {
    fn extent(self, stacking: Stacking) -> Vec2 {
        match self {
            Subject::Carved(puzzle) => polyhedral::extent(puzzle),
            Subject::Square1 => stacking.extent(),
            Subject::Clock => clock::EXTENT,
        }
    }

    fn limits(self) -> Limits {
        match self {
            Subject::Carved(puzzle) => polyhedral::limits(puzzle),
            Subject::Square1 => square1::LIMITS,
            Subject::Clock => clock::LIMITS,
        }
    }

    /// The usual one, unless that is cramped and the other is not as much.
    fn stacking(self, room: Vec2) -> Stacking {
        let scale = |stacking| (room / self.extent(stacking)).min_element();
        let is_cramped =
            scale(Stacking::Upright) < self.limits().roomy.min(scale(Stacking::Sideways));
        if is_cramped { Stacking::Sideways } else { Stacking::Upright }
    }
}

impl Sheet {
    pub fn smooth(subject: Subject, room: Vec2) -> Sheet {
        let stacking = subject.stacking(room / FOR_PIXELS);
        Sheet { subject, grain: Grain::Pixels, scale: Vec2::splat(SMOOTH_SCALE), stacking }
    }

    pub fn in_cells(subject: Subject, room: Vec2) -> Option<Sheet> {
        let stacking = subject.stacking(room);
        let Limits { least, roomy } = subject.limits();
        let most = room / subject.extent(stacking);
        let even = most.min_element();
        let scale = match subject {
            // Its dials must be whole rows apart.
            Subject::Clock => Vec2::splat((even / 2.0).floor() * 2.0),
            Subject::Carved(_) | Subject::Square1 => {
                most.min(Vec2::splat(roomy.clamp(even, even * MOST_STRETCH)))
            }
        };
        let sheet = Sheet { subject, grain: Grain::Cells, scale, stacking };
        (scale.min_element() >= least).then_some(sheet)
    }

    pub fn extent(self) -> Vec2 {
        self.subject.extent(self.stacking) * self.scale
    }

    pub fn is_roomy(self, columns: u16) -> bool {
        let width = self.subject.extent(self.stacking).x;
        let scale = match self.grain {
            Grain::Pixels => Length::from(columns) / width / FOR_PIXELS,
            Grain::Cells => self.scale.min_element(),
        };
        scale >= self.subject.limits().roomy
    }

    /// Whether most cells would hold parts of three stickers or more.
    pub fn is_crowded(self) -> bool {
        self.grain.is_cells()
            && self.subject == Subject::Carved(Carved::Megaminx)
            && !self.is_roomy(0)
    }

    pub fn scene(self, portrait: &Portrait, inks: &Inks) -> Scene {
        let mut paper = Paper::new(self, portrait, inks);
        match &portrait.state {
            State::Carved(stickers) => polyhedral::draw(stickers.puzzle(), &mut paper),
            State::Square1(square) => square1::draw(*square, self.stacking, &mut paper),
            State::Clock(dials) => clock::draw(*dials, &mut paper),
            State::Cube(_) => {}
        }
        paper.scene
    }

    pub fn handle(self, tile: TileId) -> Handle {
        let mut handle = match self.subject {
            Subject::Carved(puzzle) => polyhedral::handle(tile, puzzle),
            Subject::Square1 => square1::handle(tile),
            Subject::Clock => clock::handle(tile),
        };
        if let Handle::Grips(grips) = &mut handle {
            for Grip { pull, .. } in grips {
                *pull *= self.scale;
            }
        }
        handle
    }
}
