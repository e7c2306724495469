//! Draws a last-layer case from above, with the side stickers around it, as on an algorithm sheet.

use itertools::iproduct;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::cube::{Cube, Face, Sticker};
use crate::method::cases::{Case, CustomAlgorithms};
use crate::method::orientation::destinations;
use crate::widgets::{Cells, Screen, split_top};

/// For each sticker, whether it is relevant to the case: the solution takes it to a position that the goal checks.
pub fn relevant_stickers(case: Case, cube: &Cube) -> Vec<bool> {
    let size = case.set.size;
    let answer = case.answer(cube, &CustomAlgorithms::new()).unwrap_or_default();
    destinations(&answer, size).into_iter().map(|end| case.set.goal.covers(end, size)).collect()
}

/// Draws the diagram at the top of the area, and returns the rest of the area.
pub fn draw(case: Case, cube: &Cube, screen: &mut Screen, area: Rect) -> Rect {
    let theme = screen.theme;
    let size = cube.size();
    let side = size.layers();
    let (diagram, rest) = split_top(area, Cells::from(side) + 2);
    let is_relevant = relevant_stickers(case, cube);
    let top = iproduct!(0..side, 0..side)
        .map(|(row, column)| (Sticker::at(size, Face::U, row, column), column + 1, row + 1));
    let rim = (0..side).flat_map(|i| {
        let cells = [
            (Face::B, side - i, 0),
            (Face::L, 0, i + 1),
            (Face::R, side + 1, side - i),
            (Face::F, i + 1, side + 1),
        ];
        cells.map(|(face, column, row)| (Sticker::at(size, face, 0, i), column, row))
    });
    let left = (i32::from(diagram.width) - 3 * i32::from(side) - 5).max(0) / 2;
    for (sticker, column, row) in top.chain(rim) {
        let colour = Some(cube.sticker(sticker)).filter(|_| is_relevant[sticker.index()]);
        let (glyphs, style) = if theme.needs_letters() {
            let letter = colour.map_or('.', |colour| theme.sticker_letter(colour));
            let style =
                colour.map_or(theme.muted, |colour| theme.text_on(theme.sticker_colour(colour)));
            (format!("{letter} "), style)
        } else {
            let glyphs = match sticker.face(size) {
                Face::U | Face::D => "▇▇",
                Face::B => "▄▄",
                Face::F => "▀▀",
                Face::L => " ▇",
                Face::R => "▇ ",
            };
            let blank = theme.colour(theme.palette.blank);
            let colour = colour.map_or(blank, |colour| theme.sticker_colour(colour));
            (glyphs.into(), Style::new().fg(colour))
        };
        screen.text_at(&glyphs, style, left + 3 * i32::from(column), row.into(), diagram);
    }
    rest
}
