//! A widget of square pixels, two to a cell, drawn with half blocks.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::theme::Theme;

/// A length or a coordinate in pixels.
pub type Pixels = i32;

pub struct Canvas {
    size: IVec2,
    /// Row by row. `None` is transparent.
    pixels: Vec<Option<Color>>,
    /// Without half blocks, a cell takes the colour of its upper pixel.
    is_ascii: bool,
}

/// The number of pixels that an area holds, across and down.
pub fn pixel_size(area: Rect) -> IVec2 {
    IVec2::new(area.width.into(), 2 * Pixels::from(area.height))
}

impl Canvas {
    pub fn new(area: Rect, theme: &Theme) -> Canvas {
        let pixels = vec![None; 2 * area.area() as usize];
        Canvas { size: pixel_size(area), pixels, is_ascii: theme.is_ascii }
    }

    /// Fills a rectangle, clipped to the canvas.
    pub fn fill(&mut self, corner: IVec2, size: IVec2, colour: Color) {
        let start = corner.clamp(IVec2::ZERO, self.size);
        let end = (corner + size).clamp(start, self.size);
        for row in (start.y..end.y).map(|y| y * self.size.x) {
            self.pixels[(row + start.x) as usize..(row + end.x) as usize].fill(Some(colour));
        }
    }
}

impl Widget for Canvas {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = self.size.x.max(1) as usize;
        for (row, pixels) in area.rows().zip(self.pixels.chunks_exact(2 * width)) {
            let (upper, lower) = pixels.split_at(width);
            let lower = if self.is_ascii { upper } else { lower };
            for (x, (&upper, &lower)) in (row.x..row.right()).zip(upper.iter().zip(lower)) {
                let (glyph, fg, bg) = match (upper, lower) {
                    (None, None) => continue,
                    (Some(Color::Reset), Some(Color::Reset)) => ("█", Color::Reset, Color::Reset),
                    // A space shows no seam, whatever the font.
                    (Some(upper), Some(lower)) if upper == lower => (" ", Color::Reset, upper),
                    (Some(upper), lower) => ("▀", upper, lower.unwrap_or_default()),
                    (None, Some(lower)) => ("▄", lower, Color::Reset),
                };
                buffer[(x, row.y)].set_symbol(glyph).set_fg(fg).set_bg(bg);
            }
        }
    }
}
