//! The mouse, for the app without a terminal. Places are columns and rows, and may have decimals.

use glam::Vec2;
use unicode_width::UnicodeWidthStr;

use super::Driver;
use crate::app::Input;
use crate::context::input::{MouseAction, MouseEvent};
use crate::cube::{Face, Sticker};
use crate::hanoi::Direction;
use crate::picture::ShapeKind;
use crate::puzzle::Puzzle;
use crate::widgets::{CellPoint, Subject};

/// One of the two ways to draw a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Solid,
    Net,
}

impl Driver {
    fn mouse(&mut self, deed: MouseAction, point: CellPoint) -> &mut Driver {
        let mouse = self.placed().mouse(deed, point);
        self.send(Input::Mouse(mouse))
    }

    pub fn button_down(&mut self, point: CellPoint) -> &mut Driver {
        self.mouse(MouseAction::Press, point)
    }

    pub fn drag_to(&mut self, point: CellPoint) -> &mut Driver {
        self.mouse(MouseAction::Drag, point)
    }

    pub fn button_up(&mut self, point: CellPoint) -> &mut Driver {
        self.mouse(MouseAction::Release, point)
    }

    /// Ends a hold without dropping anything.
    pub fn let_go(&mut self) -> &mut Driver {
        self.send(Input::Mouse(MouseEvent {
            action: MouseAction::Press,
            at: Vec2::ZERO,
            over: None,
        }))
    }

    pub fn click(&mut self, point: CellPoint) -> &mut Driver {
        self.button_down(point).button_up(point)
    }

    pub fn drag(&mut self, from: CellPoint, to: CellPoint) -> &mut Driver {
        self.button_down(from).drag_to(from.midpoint(to)).drag_to(to).button_up(to)
    }

    /// Down the page, or up if negative.
    pub fn wheel(&mut self, point: CellPoint, notches: i8) -> &mut Driver {
        let direction = if notches < 0 { Direction::Back } else { Direction::Forward };
        (0..notches.abs())
            .fold(self, |driver, _| driver.mouse(MouseAction::Wheel(direction), point))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Driver {
        self.click(self.place_of(text))
    }

    /// The middle of the first cell where this text first stands.
    pub fn place_of(&self, text: &str) -> CellPoint {
        let screen = self.in_window();
        let column = |line: &str| Some(line[..line.find(text)?].width());
        let found = screen.lines().enumerate().find_map(|(y, line)| Some((column(line)?, y)));
        let (x, y) = found.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"));
        Vec2::new(x as f32, y as f32) + 0.5
    }

    /// The middle of a sticker, whose row and column are as on the net.
    pub fn sticker(&self, drawing: Drawing, face: Face, row: u8, column: u8) -> CellPoint {
        self.tile_in(drawing, |puzzle| Some(Sticker::at(puzzle.size()?, face, row, column).index()))
    }

    /// The middle of any puzzle's tile, by its place in the printed state.
    pub fn tile(&self, drawing: Drawing, tile: usize) -> CellPoint {
        self.tile_in(drawing, |_| Some(tile))
    }

    fn tile_in(&self, drawing: Drawing, tile_of: impl Fn(Puzzle) -> Option<usize>) -> CellPoint {
        let placed = self.placed();
        let found = placed.figures.iter().find_map(|figure| {
            let portrait = match (&figure.subject, drawing) {
                (Subject::Solid { portrait, .. }, Drawing::Solid)
                | (Subject::Net(portrait, _), Drawing::Net) => portrait,
                _another_figure => return None,
            };
            let tile = ShapeKind::Tile(tile_of(portrait.state.puzzle())?);
            let shape = figure.scene.shapes().find(|shape| shape.kind == tile)?;
            Some(figure.placing.to_surface(shape.outline.centroid()))
        });
        found.expect("the sticker is on the screen")
    }
}
