//! Large letters of half blocks. Each line of `assets/block-font.txt` has a character, and then its five rows.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::canvas::{Canvas, Pixels};
use super::theme::Theme;

const FONT: &str = include_str!("../../assets/block-font.txt");
pub const HEIGHT: Pixels = 5;
const LETTER_GAP: Pixels = 1;

fn glyph_rows(c: char) -> Option<impl Iterator<Item = &'static str>> {
    Some(FONT.lines().find(|line| line.starts_with(c))?.split(' ').skip(1))
}

fn advance(c: char) -> Option<Pixels> {
    let width = if c == ' ' { 0 } else { glyph_rows(c)?.next()?.len() };
    Some(width as Pixels + LETTER_GAP)
}

/// The text's width at scale 1, or `None` if the font lacks one of its characters.
pub fn width(text: &str) -> Option<Pixels> {
    Some(text.chars().map(advance).sum::<Option<Pixels>>()? - LETTER_GAP)
}

pub struct BlockText<'a, Words> {
    /// Each word, with its top left corner in pixels.
    pub words: Words,
    pub scale: Pixels,
    pub colour: Color,
    pub theme: &'a Theme,
}

impl<'a, Words: IntoIterator<Item = (&'a str, IVec2)>> Widget for BlockText<'_, Words> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(area, self.theme);
        let dot = IVec2::splat(self.scale);
        for (word, mut corner) in self.words {
            for c in word.chars() {
                for (y, row) in (0..).zip(glyph_rows(c).into_iter().flatten()) {
                    for (x, _) in (0..).zip(row.bytes()).filter(|&(_, byte)| byte == b'#') {
                        canvas.fill(corner + IVec2::new(x, y) * dot, dot, self.colour);
                    }
                }
                corner.x += advance(c).unwrap_or_default() * self.scale;
            }
        }
        canvas.render(area, buffer);
    }
}
