//! Draws the confetti for a solved cube or a new personal best.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::screen::{Cells, Screen};
use crate::cube::Face;

pub const DURATION: Duration = Duration::from_millis(1800);
const CELLS_PER_PIECE: u32 = 6;

/// The confetti falls on either side of what is already drawn in `area`.
pub fn draw(elapsed: Duration, screen: &mut Screen, area: Rect) {
    let progress = elapsed.div_duration_f32(DURATION);
    let occupied: Vec<_> = area.rows().map(|row| occupied_columns(row, screen)).collect();
    for piece in 0..area.area() / CELLS_PER_PIECE {
        // Multiples of irrational numbers are spread evenly, with no visible pattern.
        let [across, delay, sway] =
            [0.754_877_7, 0.569_840_3, 0.414_213_6].map(|step| (piece as f32 * step).fract());
        let fallen = 2.0 * progress - delay;
        let x = across * f32::from(area.width) + 1.5 * (9.0 * progress + 6.0 * sway).sin();
        let (x, y) = (area.x + x as u16, area.y + (fallen * f32::from(area.height)) as u16);
        let colour = screen.theme.sticker_colour(Face::ALL[piece as usize % Face::ALL.len()]);
        if (0.0..1.0).contains(&fallen)
            && area.contains(Position { x, y })
            && !occupied[usize::from(y - area.y)].contains(&x)
            && let Some(cell) = screen.buffer.cell_mut((x, y))
        {
            cell.set_char(['*', '·', '+', '°'][piece as usize % 4]).set_fg(colour);
        }
    }
}

/// The columns from the first cell that is drawn in a row to the last, with a margin of two.
fn occupied_columns(row: Rect, screen: &Screen) -> Range<Cells> {
    let is_drawn = |position: &Position| {
        let cell = screen.buffer.cell(*position);
        let mut images =
            screen.layout.figures.iter().filter(|figure| figure.render_target.is_pixels());
        cell.is_some_and(|cell| cell.symbol() != " " || cell.bg != Color::Reset)
            || images.any(|image| image.area.contains(*position))
    };
    let drawn: Vec<Cells> = row.positions().filter(is_drawn).map(|position| position.x).collect();
    drawn.first().zip(drawn.last()).map_or(0..0, |(first, last)| first.saturating_sub(2)..last + 3)
}
