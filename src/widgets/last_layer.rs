//! Draws the top layer from above, with the side stickers around it.

use ratatui::layout::{Constraint, Rect};

use super::figure;
use super::screen::{Cells, Screen};
use crate::cube::{Face, Size};
use crate::picture::{Emphasis, PuzzleView, last_layer};

/// The height of the diagram in text. It is three times as many columns wide.
pub fn rows(size: Size) -> Cells {
    Cells::from(size.layers()) + 2
}

/// The view must be of a cube.
pub fn draw(view: &PuzzleView, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let Some(cube) = view.state.as_cube() else { return };
    let size = cube.size();
    if theme.render_target.is_pixels() {
        return figure::show_drawing(last_layer::draw(view, size, &theme.palette), screen, area);
    }
    let diagram =
        area.centered(Constraint::Length(3 * rows(size) - 1), Constraint::Length(rows(size)));
    for (sticker, cell) in last_layer::cells(size) {
        let block = match sticker.face(size) {
            Face::U | Face::D => "▇▇",
            Face::B => "▄▄",
            Face::F => "▀▀",
            Face::L => " ▇",
            Face::R => "▇ ",
        };
        let is_shown = view.emphasis[sticker.index()] != Emphasis::Dimmed;
        let (glyphs, style) = theme.small_sticker(is_shown.then(|| cube.sticker(sticker)), block);
        screen.text_at(&glyphs, style, 3 * cell.x as i32, cell.y as i32, diagram);
    }
}
