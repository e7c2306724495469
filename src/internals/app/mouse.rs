//! Mouse input for the `Driver`. Points are measured in columns and rows, and may be fractional.

use glam::Vec2;
use unicode_width::UnicodeWidthStr;

use super::Driver;
use crate::app::Input;
use crate::context::input::{MouseAction, MouseEvent};
use crate::cube::{Face, Sticker};
use crate::hanoi::Direction;
use crate::picture::ShapeKind;
use crate::puzzle::Puzzle;
use crate::widgets::{CellPoint, FigureContent};

/// One of the two ways to draw a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Solid,
    Net,
}

impl Driver {
    fn mouse(&mut self, action: MouseAction, point: CellPoint) -> &mut Driver {
        self.send(Input::Mouse(self.layout().mouse_event(action, point)))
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

    /// Abandons the current drag without completing it, by pressing on nothing.
    pub fn cancel_drag(&mut self) -> &mut Driver {
        let press = MouseEvent { action: MouseAction::Press, at: Vec2::ZERO, over: None };
        self.send(Input::Mouse(press))
    }

    pub fn click(&mut self, point: CellPoint) -> &mut Driver {
        self.button_down(point).button_up(point)
    }

    pub fn drag(&mut self, from: CellPoint, to: CellPoint) -> &mut Driver {
        self.button_down(from).drag_to(from.midpoint(to)).drag_to(to).button_up(to)
    }

    /// Scrolls down, or up if `notches` is negative.
    pub fn wheel(&mut self, point: CellPoint, notches: i8) -> &mut Driver {
        let direction = if notches < 0 { Direction::Back } else { Direction::Forward };
        (0..notches.abs())
            .fold(self, |driver, _| driver.mouse(MouseAction::Wheel(direction), point))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Driver {
        self.click(self.position_of(text))
    }

    /// The centre of the cell where the first occurrence of `text` on the screen begins.
    pub fn position_of(&self, text: &str) -> CellPoint {
        let screen = self.current_screen();
        let column = |line: &str| Some(line[..line.find(text)?].width());
        let found = screen.lines().enumerate().find_map(|(y, line)| Some((column(line)?, y)));
        let (x, y) = found.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"));
        Vec2::new(x as f32, y as f32) + 0.5
    }

    /// The centre of a cube's sticker. `row` and `column` count as on the net.
    pub fn sticker_position(&self, drawing: Drawing, face: Face, row: u8, column: u8) -> CellPoint {
        self.find_tile(drawing, |puzzle| {
            Some(Sticker::at(puzzle.size()?, face, row, column).index())
        })
    }

    /// The centre of a tile of any puzzle. `tile` is its index in the printed state.
    pub fn tile_position(&self, drawing: Drawing, tile: usize) -> CellPoint {
        self.find_tile(drawing, |_| Some(tile))
    }

    fn find_tile(&self, drawing: Drawing, tile_of: impl Fn(Puzzle) -> Option<usize>) -> CellPoint {
        let layout = self.layout();
        let found = layout.figures.iter().find_map(|figure| {
            let view = match (&figure.content, drawing) {
                (FigureContent::Solid { view, .. }, Drawing::Solid)
                | (FigureContent::Net(view, _), Drawing::Net) => view,
                _another_figure => return None,
            };
            let tile = ShapeKind::Tile(tile_of(view.state.puzzle())?);
            let shape = figure.scene.shapes().find(|shape| shape.kind == tile)?;
            Some(figure.viewport.to_surface(shape.outline.centroid()))
        });
        found.expect("the sticker is on the screen")
    }
}
