//! The 2D diagrams of the puzzles that are not cubes.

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

/// The scale of a diagram in pixels. The value is arbitrary, as the scene is scaled again to fit.
const SMOOTH_SCALE: Length = 30.0;
/// In cells, a diagram that is too small to read is stretched by up to this factor along the axis that has room.
const MOST_STRETCH: f32 = 1.4;
/// A diagram in pixels needs only this fraction of the width that it needs in cells.
const FOR_PIXELS: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Carved(Carved),
    Square1,
    Clock,
}

#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    subject: Subject,
    grain: Grain,
    /// Scene units per puzzle unit.
    scale: Vec2,
    stacking: Stacking,
}

/// Scales in cells: the smallest at which every sticker gets a cell, and the smallest that is easy to read.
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

    /// Vertical, unless that is too small to read and horizontal is larger. Only the Square-1's size depends on this.
    fn stacking(self, room: Vec2) -> Stacking {
        let scale = |stacking| (room / self.extent(stacking)).min_element();
        let is_cramped =
            scale(Stacking::Upright) < self.limits().roomy.min(scale(Stacking::Sideways));
        if is_cramped { Stacking::Sideways } else { Stacking::Upright }
    }
}

impl Sheet {
    pub fn smooth(puzzle: Subject, room: Vec2) -> Sheet {
        let stacking = puzzle.stacking(room / FOR_PIXELS);
        let scale = Vec2::splat(SMOOTH_SCALE);
        Sheet { subject: puzzle, grain: Grain::Pixels, scale, stacking }
    }

    pub fn in_cells(puzzle: Subject, room: Vec2) -> Option<Sheet> {
        let stacking = puzzle.stacking(room);
        let Limits { least: min, roomy: legible } = puzzle.limits();
        let max_scale = room / puzzle.extent(stacking);
        let uniform = max_scale.min_element();
        let scale = match puzzle {
            // The dials must be a whole number of rows apart.
            Subject::Clock => Vec2::splat((uniform / 2.0).floor() * 2.0),
            Subject::Carved(_) | Subject::Square1 => {
                max_scale.min(Vec2::splat(legible.clamp(uniform, uniform * MOST_STRETCH)))
            }
        };
        let layout = Sheet { subject: puzzle, grain: Grain::Cells, scale, stacking };
        (scale.min_element() >= min).then_some(layout)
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

    pub fn scene(self, view: &Portrait, palette: &Inks) -> Scene {
        let mut painter = Paper::new(self, view, palette);
        match &view.state {
            State::Carved(stickers) => polyhedral::draw(stickers.puzzle(), &mut painter),
            State::Square1(square) => square1::draw(*square, self.stacking, &mut painter),
            State::Clock(dials) => clock::draw(*dials, &mut painter),
            State::Cube(_) => {}
        }
        painter.scene
    }

    pub fn handle(self, tile: TileId) -> Handle {
        let mut action = match self.subject {
            Subject::Carved(puzzle) => polyhedral::handle(tile, puzzle),
            Subject::Square1 => square1::handle(tile),
            Subject::Clock => clock::handle(tile),
        };
        if let Handle::Grips(turns) = &mut action {
            for Grip { pull: displacement, .. } in turns {
                *displacement *= self.scale;
            }
        }
        action
    }
}
