//! For a new best.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::cube::Face;
use crate::tabs::timer::CELEBRATION;
use crate::widgets::{Cells, Screen};
use ratatui::layout::Position;
use std::ops::Range;

/// One piece to so many cells.
const SPARSENESS: u32 = 6;

/// It falls beside whatever is drawn there.
pub fn draw(elapsed: Duration, screen: &mut Screen, area: Rect) {
    let done = elapsed.div_duration_f32(CELEBRATION);
    let taken: Vec<Range<Cells>> = area.rows().map(|row| taken_of(row, screen)).collect();
    for piece in 0..area.area() / SPARSENESS {
        // Multiples of irrational numbers are spread evenly, with no pattern to be seen.
        let [across, delay, sway] =
            [0.754_877_7, 0.569_840_3, 0.414_213_6].map(|step| (piece as f32 * step).fract());
        let fallen = 2.0 * done - delay;
        let x = across * f32::from(area.width) + 1.5 * (9.0 * done + 6.0 * sway).sin();
        let place = (area.x + x as u16, area.y + (fallen * f32::from(area.height)) as u16);
        let colour = screen.theme.sticker(Face::ALL[piece as usize % Face::ALL.len()]);
        if (0.0..1.0).contains(&fallen)
            && area.contains(place.into())
            && !taken[usize::from(place.1 - area.y)].contains(&place.0)
            && let Some(cell) = screen.buffer.cell_mut(place)
        {
            cell.set_char(['*', '·', '+', '°'][piece as usize % 4]).set_fg(colour);
        }
    }
}

/// From the first thing that is drawn in a row to the last, with a margin.
fn taken_of(row: Rect, screen: &Screen) -> Range<Cells> {
    let is_drawn = |place: &Position| {
        screen
            .buffer
            .cell(*place)
            .is_some_and(|cell| cell.symbol() != " " || cell.bg != Color::Reset)
    };
    let drawn: Vec<Cells> = row.positions().filter(is_drawn).map(|place| place.x).collect();
    drawn.first().zip(drawn.last()).map_or(0..0, |(first, last)| first.saturating_sub(2)..last + 3)
}
