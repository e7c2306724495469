//! Square pixels, two to a cell, drawn with half blocks.

use glam::IVec2;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::screen::Screen;

/// A length or a coordinate in pixels.
pub type Pixels = i32;

pub struct Canvas {
    area: Rect,
    pixels: Vec<Option<Color>>,
}

impl Canvas {
    pub fn new(area: Rect) -> Canvas {
        Canvas { area, pixels: vec![None; 2 * area.area() as usize] }
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.area.width.into(), 2 * Pixels::from(self.area.height))
    }

    /// Whatever lies outside the canvas is left out.
    pub fn fill(&mut self, corner: IVec2, size: IVec2, colour: Color) {
        let bounds = self.size();
        let start = corner.clamp(IVec2::ZERO, bounds);
        let end = (corner + size).clamp(start, bounds);
        for y in start.y..end.y {
            let row = y * bounds.x;
            self.pixels[(row + start.x) as usize..(row + end.x) as usize].fill(Some(colour));
        }
    }

    pub fn render(&self, screen: &mut Screen) {
        let width = usize::from(self.area.width);
        for (y, rows) in (self.area.y..).zip(self.pixels.chunks_exact(2 * width.max(1))) {
            let (upper, lower) = rows.split_at(width);
            let lower = if screen.theme.is_ascii { upper } else { lower };
            for (x, halves) in (self.area.x..).zip(upper.iter().copied().zip(lower.iter().copied()))
            {
                let (glyph, fg, bg) = match halves {
                    (None, None) => continue,
                    (Some(Color::Reset), Some(Color::Reset)) => ("█", Color::Reset, Color::Reset),
                    // A space shows no seam, whatever the font.
                    (Some(upper), Some(lower)) if upper == lower => (" ", Color::Reset, upper),
                    (Some(upper), lower) => ("▀", upper, lower.unwrap_or_default()),
                    (None, Some(lower)) => ("▄", lower, Color::Reset),
                };
                if let Some(cell) = screen.buffer.cell_mut((x, y)) {
                    cell.set_symbol(glyph).set_fg(fg).set_bg(bg);
                }
            }
        }
    }
}
