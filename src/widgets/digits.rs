//! A time as large as the room allows: in a real typeface where there are pixels, and otherwise in seven-segment digits.
//!
//! Bitmap fonts come in fixed sizes, and at the sizes that fit a side pane their pixels are not square.

use glam::{IVec2, ivec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::block_font::{self, BlockText};
use super::canvas::{Canvas, Pixels, pixel_size};
use super::large_text;
use super::screen::Screen;
use super::theme::{Theme, text_colour};

/// Each digit's segments. From bit 0: top, upper right, lower right, bottom, lower left, upper left, middle.
const SEGMENTS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];

/// The width of `00.00` in the typeface. The digits get that much room, so that they keep their size for the first minute.
const TIME_EMS: f32 = 2.6;

#[derive(Clone, Copy)]
struct Font {
    stroke: Pixels,
    digit_size: IVec2,
}

impl Font {
    fn advance(self, c: char) -> Pixels {
        self.stroke + if c.is_ascii_digit() || c == '/' { self.digit_size.x } else { self.stroke }
    }

    fn width(self, time: &str) -> Pixels {
        time.chars().map(|c| self.advance(c)).sum::<Pixels>() - self.stroke
    }

    /// The rectangles that make up a character, each as its corner and its size.
    fn rectangles(self, c: char) -> Vec<([Pixels; 2], [Pixels; 2])> {
        let Font { stroke, digit_size: IVec2 { x: width, y: height } } = self;
        let [right, mid, bottom] = [width - stroke, (height - stroke) / 2, height - stroke];
        let [across, upright, dot] = [[width, stroke], [stroke, mid + stroke], [stroke, stroke]];
        let corners = [[0, 0], [right, 0], [right, mid], [0, bottom], [0, mid], [0, 0], [0, mid]];
        let sizes = [across, upright, upright, across, upright, upright, across];
        match c.to_digit(10) {
            Some(1) => {
                vec![([right - stroke, 0], [stroke, height]), ([right - 2 * stroke, stroke], dot)]
            }
            Some(digit) => {
                let lit = (0..7).filter(|segment| SEGMENTS[digit as usize] >> segment & 1 == 1);
                lit.map(|segment| (corners[segment], sizes[segment])).collect()
            }
            None if c == '/' => {
                let rows = 0..=bottom;
                rows.map(|y| ([(right * (bottom - y) + bottom / 2) / bottom, y], dot)).collect()
            }
            None if c == ':' => vec![([0, mid - stroke], dot), ([0, mid + stroke], dot)],
            None => vec![([0, bottom], dot)],
        }
    }
}

/// A time, or a word such as `DNF`, in the middle of its area. It is one bold line if nothing larger fits.
struct BigDigits<'a> {
    time: &'a str,
    style: Style,
    theme: &'a Theme,
}

impl Widget for BigDigits<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let BigDigits { time, style, theme } = self;
        let (room, colour) = (pixel_size(area), text_colour(style));
        // Without half blocks, strokes must be whole cells tall.
        let is_drawable = |stroke: &Pixels| *stroke > 0 && (stroke % 2 == 0 || !theme.is_ascii);
        if time.contains(char::is_alphabetic) {
            let size = ivec2(block_font::width(time).unwrap_or(1), block_font::HEIGHT);
            let scale = (room / (size + ivec2(7, 2))).min_element();
            if is_drawable(&scale) {
                let words = [(time, (room - size * scale) / 2)];
                return BlockText { words, scale, colour, theme }.render(area, buffer);
            }
        } else if let Some(font) = (1..=room.y / 7)
            .rev()
            .filter(is_drawable)
            .flat_map(|stroke| [4, 3].map(|x| Font { stroke, digit_size: stroke * ivec2(x, 7) }))
            // Leave room for 00.00 at least, so that the digits keep their size for the first minute.
            .find(|font| font.width(time).max(font.width("00.00")) <= room.x)
        {
            let mut canvas = Canvas::new(area, theme);
            let mut origin = (room - ivec2(font.width(time), font.digit_size.y)) / 2;
            for c in time.chars() {
                for (corner, size) in font.rectangles(c) {
                    canvas.fill(origin + IVec2::from(corner), size.into(), colour);
                }
                origin.x += font.advance(c);
            }
            return canvas.render(area, buffer);
        }
        let row = area.centered_vertically(Constraint::Length(1));
        Line::styled(time, style.bold()).centered().render(row, buffer);
    }
}

pub fn draw(time: &str, style: Style, screen: &mut Screen, area: Rect) {
    if area.height > 1 && large_text::is_available(time, screen) {
        // The picture is no taller than the digits, which leaves the rest of the pane to the confetti.
        let rows =
            (f32::from(area.width) * 1.1 / TIME_EMS / screen.theme.cell_size.y).ceil() as u16;
        let area = area.centered_vertically(Constraint::Length(rows));
        return large_text::draw(time, TIME_EMS, style, screen, area);
    }
    screen.render(BigDigits { time, style, theme: screen.theme }, area);
}
