//! A case as its last layer from above, with the side stickers around it.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::cube::{Cube, Face, Sticker};
use crate::method::cases::{Case, CustomAlgorithms};
use crate::method::orientation::destinations;
use crate::widgets::{Cells, Screen, split_top};

/// For each sticker, whether the case's goal has a place for it.
pub fn what_matters(case: Case, cube: &Cube) -> Vec<bool> {
    let size = case.set.size;
    let answer = case.answer(cube, &CustomAlgorithms::new()).unwrap_or_default();
    destinations(&answer, size).into_iter().map(|end| case.set.goal.covers(end, size)).collect()
}

/// Returns the room left below.
pub fn draw(case: Case, cube: &Cube, screen: &mut Screen, area: Rect) -> Rect {
    let theme = screen.theme;
    let size = cube.size();
    let side = size.layers();
    let (own, rest) = split_top(area, Cells::from(side) + 2);
    let matters = what_matters(case, cube);
    let top = (0..side)
        .cartesian_product(0..side)
        .map(|(row, column)| (Sticker::at(size, Face::U, row, column), column + 1, row + 1));
    let rim = (0..side).flat_map(|along| {
        let places = [
            (Face::B, side - along, 0),
            (Face::L, 0, along + 1),
            (Face::R, side + 1, side - along),
            (Face::F, along + 1, side + 1),
        ];
        places.map(|(face, column, row)| (Sticker::at(size, face, 0, along), column, row))
    });
    let left = (i32::from(own.width) - 3 * i32::from(side) - 5).max(0) / 2;
    for (sticker, column, row) in top.chain(rim) {
        let colour = Some(cube.sticker(sticker)).filter(|_| matters[sticker.index()]);
        let (glyphs, style) = if theme.needs_letters() {
            let letter = colour.map_or('.', |colour| theme.letter(colour));
            (
                format!("{letter} "),
                colour.map_or(theme.muted, |colour| theme.on(theme.sticker(colour))),
            )
        } else {
            let glyphs = match sticker.face(size) {
                Face::U | Face::D => "▇▇",
                Face::B => "▄▄",
                Face::F => "▀▀",
                Face::L => " ▇",
                Face::R => "▇ ",
            };
            (
                glyphs.into(),
                Style::new()
                    .fg(colour.map_or(theme.colour(theme.inks.blank), |it| theme.sticker(it))),
            )
        };
        screen.label(&glyphs, style, left + 3 * i32::from(column), row.into(), own);
    }
    rest
}
