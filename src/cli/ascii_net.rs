//! Draws a puzzle's net in plain text, with a colour's initial for each sticker.

use glam::{IVec2, Vec2};
use itertools::Itertools;

use crate::cube::{Cube, Face};
use crate::picture::{FlatLayout, PuzzleView, ResolvedPalette, ShapeKind};
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::{Background, ColourScheme, Settings, Switch};

const FACE_GAP: &str = "   ";

pub fn draw(state: PuzzleState, settings: &Settings) -> String {
    if let Some(cube) = state.as_cube() {
        return draw_cube(cube, settings.colours());
    }
    // The size is in columns and half rows.
    let size = match state.puzzle() {
        Puzzle::MEGAMINX => IVec2::new(78, 44),
        Puzzle::FTO => IVec2::new(78, 38),
        Puzzle::Square1 => IVec2::new(48, 56),
        _ => IVec2::new(48, 32),
    };
    let Some(net) = FlatLayout::for_cells(state.puzzle(), Switch::On, size) else {
        return String::new();
    };
    let mut palette = ResolvedPalette::new(settings, Background::Dark);
    palette.lettering = Switch::On;

    // Dots fill the stickers around their letters, to show their shapes.
    let has_dots = state.puzzle() != Puzzle::Clock;
    let scene = net.draw(&PuzzleView::new(state), &palette);
    let filler = |x: i32, y: i32| match scene.hit_test(Vec2::new(x as f32 + 0.5, y as f32)) {
        Some(ShapeKind::Tile(_)) if has_dots => '.',
        Some(ShapeKind::Tile(_) | ShapeKind::Body | ShapeKind::Mark) | None => ' ',
    };
    let row = |y| (0..size.x + 2).map(|x| filler(x, y)).collect_vec();
    let mut rows = (1..size.y).step_by(2).map(row).collect_vec();
    for label in scene.labels() {
        let start = (label.at.x as usize).saturating_sub(label.text.chars().count() / 2);
        let cells = rows[label.at.y as usize / 2][start..].iter_mut();
        cells.zip(label.text.chars()).for_each(|(cell, letter)| *cell = letter);
    }
    let mut lines = rows.into_iter().map(|row| String::from_iter(row).trim_end().to_owned());
    lines.join("\n").trim_matches('\n').into()
}

/// Draws U above the row L F R B, and D below it.
pub fn draw_cube(cube: &Cube, colours: ColourScheme) -> String {
    let side = usize::from(cube.size().layers());
    let letters = colours.letters();
    let face_row = |face: Face, row: usize| {
        let stickers = &cube.face(face)[row * side..][..side];
        stickers.iter().map(|sticker| letters[sticker.index()]).join(" ")
    };
    let band = |indent: &str, faces: &[Face]| {
        let line = |row| faces.iter().map(|&face| face_row(face, row)).join(FACE_GAP);
        (0..side).map(|row| format!("{indent}{}", line(row))).join("\n")
    };
    let indent = " ".repeat(2 * side - 1) + FACE_GAP;
    let middle = band("", &[Face::L, Face::F, Face::R, Face::B]);
    [band(&indent, &[Face::U]), middle, band(&indent, &[Face::D])].join("\n\n")
}
