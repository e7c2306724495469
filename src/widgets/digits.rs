//! A time in seven-segment digits, as large as the room allows.
//!
//! Bitmap fonts come in fixed sizes, and their pixels are not square at the ones that fit a side pane.

use glam::IVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::block_font;
use super::canvas::{Canvas, Pixels};
use super::screen::Screen;
use super::theme::pen;

/// From bit 0: top, upper right, lower right, bottom, lower left, upper left, middle.
const SEGMENTS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];

#[derive(Clone, Copy)]
struct Font {
    stroke: Pixels,
    digit: IVec2,
}

impl Font {
    fn advance(self, glyph: char) -> Pixels {
        self.stroke + if glyph.is_ascii_digit() { self.digit.x } else { self.stroke }
    }

    fn width(self, reading: &str) -> Pixels {
        reading.chars().map(|glyph| self.advance(glyph)).sum::<Pixels>() - self.stroke
    }

    /// Each part's corner and size.
    fn parts(self, glyph: char) -> Vec<(IVec2, IVec2)> {
        let stroke = self.stroke;
        let IVec2 { x: width, y: height } = self.digit;
        let right = width - stroke;
        let middle = (height - stroke) / 2;
        let bottom = height - stroke;
        let across = (width, stroke);
        let upright = (stroke, middle + stroke);
        let dot = (stroke, stroke);
        let parts = match (glyph, glyph.to_digit(10)) {
            ('1', _) => {
                vec![((right - stroke, 0), (stroke, height)), ((right - 2 * stroke, stroke), dot)]
            }
            (_, Some(digit)) => {
                let corners = [
                    (0, 0),
                    (right, 0),
                    (right, middle),
                    (0, bottom),
                    (0, middle),
                    (0, 0),
                    (0, middle),
                ];
                let sizes = [across, upright, upright, across, upright, upright, across];
                let lit = (0..7).filter(|segment| SEGMENTS[digit as usize] >> segment & 1 == 1);
                lit.map(|segment| (corners[segment], sizes[segment])).collect()
            }
            (':', _) => vec![((0, middle - stroke), dot), ((0, middle + stroke), dot)],
            _ => vec![((0, bottom), dot)],
        };
        parts.into_iter().map(|(corner, size)| (corner.into(), size.into())).collect()
    }
}

pub fn draw(reading: &str, style: Style, screen: &mut Screen, area: Rect) {
    let mut canvas = Canvas::new(area);
    let room = canvas.size();
    // `DNF` and `DNS` take the letters of the block font.
    let is_word = reading.contains(char::is_alphabetic);
    if is_word {
        let shape = IVec2::new(block_font::width(reading).unwrap_or(1), block_font::HEIGHT);
        let scale = (room / (shape + IVec2::new(7, 2))).min_element();
        if scale > 0 && (scale % 2 == 0 || !screen.theme.is_ascii) {
            block_font::write(reading, (room - shape * scale) / 2, scale, pen(style), &mut canvas);
            return canvas.render(screen);
        }
    }
    let shapes = |stroke| [4, 3].map(|width| Font { stroke, digit: IVec2::new(width, 7) * stroke });
    // Room for 00.00 at least, so that the digits keep their size for the first minute.
    let fits = |font: &Font| !is_word && font.width(reading).max(font.width("00.00")) <= room.x;
    let Some(font) = (1..=room.y / 7)
        .rev()
        .filter(|stroke| stroke % 2 == 0 || !screen.theme.is_ascii)
        .flat_map(shapes)
        .find(fits)
    else {
        let line = Line::styled(reading, style.bold()).centered();
        return screen.line(line, area.centered_vertically(Constraint::Length(1)));
    };
    let mut pen_at = (room - IVec2::new(font.width(reading), font.digit.y)) / 2;
    for glyph in reading.chars() {
        for (corner, size) in font.parts(glyph) {
            canvas.fill(pen_at + corner, size, pen(style));
        }
        pen_at.x += font.advance(glyph);
    }
    canvas.render(screen);
}
