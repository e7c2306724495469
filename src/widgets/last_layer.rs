//! Draws the top layer from above, with the side stickers around it.

use itertools::iproduct;
use ratatui::layout::{Constraint, Rect};

use super::figure;
use super::screen::{Cells, Screen};
use super::theme::Theme;
use crate::cube::{Face, Size};
use crate::picture::{Emphasis, PuzzleView, last_layer};

/// In text, the top stickers grow by a row for each this many rows of room.
const ROWS_PER_SCALE: Cells = 7;
const MAX_SCALE: Cells = 4;

/// The height of the smallest diagram in text. It is three times as many columns wide.
pub fn rows(size: Size) -> Cells {
    Cells::from(size.layers()) + 2
}

/// The height to give a diagram that may have this many rows. In text it grows only in steps.
pub fn rows_within(size: Size, room: Cells, theme: &Theme) -> Cells {
    match room / ROWS_PER_SCALE {
        _ if theme.render_target.is_pixels() => room.max(rows(size)),
        0 | 1 => rows(size),
        scale => scale * ROWS_PER_SCALE,
    }
}

/// The view must be of a cube.
pub fn draw(view: &PuzzleView, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let Some(cube) = view.state.as_cube() else { return };
    let size = cube.size();
    if theme.render_target.is_pixels() {
        return figure::show_drawing(last_layer::draw(view, size, &theme.palette), screen, area);
    }
    let scale = (area.height.min(area.width / 2) / ROWS_PER_SCALE).clamp(1, MAX_SCALE);
    let side = Cells::from(size.layers());
    // The rim keeps its thickness: one row above and below, and two columns and a gap at each side.
    let column_of = |x: Cells| x.checked_sub(1).map_or(0, |x| 3 + x * (2 * scale + 1));
    let row_of = |y: Cells| y.checked_sub(1).map_or(0, |y| 1 + y * scale);
    let diagram = area.centered(
        Constraint::Length(column_of(side + 1) + 2),
        Constraint::Length(row_of(side + 1) + 1),
    );
    for (sticker, cell) in last_layer::cells(size) {
        let (blocks, across, down) = match sticker.face(size) {
            Face::U | Face::D => (["▇▇", "██"], scale, scale),
            Face::B => (["▄▄"; 2], scale, 1),
            Face::F => (["▀▀"; 2], scale, 1),
            Face::L => ([" ▇", " █"], 1, scale),
            Face::R => (["▇ ", "█ "], 1, scale),
        };
        let is_shown = view.emphasis[sticker.index()] != Emphasis::Dimmed;
        for (x, y) in iproduct!(0..across, 0..down) {
            let block = blocks[usize::from(y > 0)];
            let (glyphs, style) =
                theme.small_sticker(is_shown.then(|| cube.sticker(sticker)), block);
            let (x, y) = (column_of(cell.x as Cells) + 2 * x, row_of(cell.y as Cells) + y);
            screen.text_at(&glyphs, style, x.into(), y.into(), diagram);
        }
    }
}
