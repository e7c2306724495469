//! Letters of half blocks, from `assets/block-font.txt`: a character a line, and then its five rows.

use glam::IVec2;
use ratatui::style::Color;

use super::canvas::{Canvas, Pixels};

pub const HEIGHT: Pixels = 5;
const SPACE: Pixels = 1;

fn rows(character: char) -> Option<impl Iterator<Item = &'static str>> {
    let line = include_str!("../../assets/block-font.txt")
        .lines()
        .find(|line| line.starts_with(character))?;
    Some(line.split(' ').skip(1))
}

fn advance(character: char) -> Option<Pixels> {
    let width = if character == ' ' { 0 } else { rows(character)?.next()?.len() };
    Some(width as Pixels + SPACE)
}

/// `None` if the font lacks one of its characters.
pub fn width(text: &str) -> Option<Pixels> {
    Some(text.chars().map(advance).sum::<Option<Pixels>>()? - SPACE)
}

pub fn write(text: &str, mut corner: IVec2, scale: Pixels, colour: Color, canvas: &mut Canvas) {
    for character in text.chars() {
        for (y, row) in (0..).zip(rows(character).into_iter().flatten()) {
            for (x, _) in (0..).zip(row.bytes()).filter(|(_, dot)| *dot == b'#') {
                canvas.fill(corner + IVec2::new(x, y) * scale, IVec2::splat(scale), colour);
            }
        }
        corner.x += advance(character).unwrap_or_default() * scale;
    }
}
