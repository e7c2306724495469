//! The net as colour letters.

use glam::{IVec2, Vec2};

use crate::cube::{Cube, Face};
use crate::picture::{Flat, Inks, Part, Portrait};
use crate::puzzle::{Puzzle, State};
use crate::settings::{Background, Colours, Settings, Switch};

const BETWEEN_FACES: &str = "   ";

pub fn of_any(state: State, settings: &Settings) -> String {
    if let Some(cube) = state.cube() {
        return letters(cube, settings.colours());
    }
    // In columns and half rows.
    let room = match state.puzzle() {
        Puzzle::MEGAMINX => IVec2::new(78, 44),
        Puzzle::Square1 => IVec2::new(48, 56),
        _smaller => IVec2::new(48, 32),
    };
    let Some(layout) = Flat::in_cells(state.puzzle(), Switch::On, room) else {
        return String::new();
    };
    let mut inks = Inks::new(settings, Background::Dark);
    inks.lettering = Switch::On;

    let is_dotted = state.puzzle() != Puzzle::Clock;
    let scene = layout.scene(&Portrait::of(state), &inks);
    // Dots give the letters their shape.
    let ground = |x: i32, y: i32| match scene.part_at(Vec2::new(x as f32 + 0.5, y as f32)) {
        Some(Part::Tile(_)) if is_dotted => '.',
        Some(Part::Tile(_) | Part::Body | Part::Mark) | None => ' ',
    };
    let row = |y| (0..room.x + 2).map(|x| ground(x, y)).collect();
    let mut rows: Vec<Vec<char>> = (1..room.y).step_by(2).map(row).collect();
    for label in scene.labels() {
        let first = (label.at.x as usize).saturating_sub(label.text.chars().count() / 2);
        for (cell, letter) in
            rows[label.at.y as usize / 2][first..].iter_mut().zip(label.text.chars())
        {
            *cell = letter;
        }
    }
    let lines: Vec<String> =
        rows.into_iter().map(|row| String::from_iter(row).trim_end().into()).collect();
    lines.join("\n").trim_matches('\n').to_string() + "\n"
}

pub fn letters(cube: &Cube, colours: Colours) -> String {
    let side = usize::from(cube.size().layers());
    let letters = colours.letters();
    let row = |face: Face, row: usize| {
        let stickers = &cube.face(face)[row * side..][..side];
        stickers
            .iter()
            .map(|sticker| letters[sticker.index()].to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let band = |indent: usize, faces: &[Face]| -> String {
        let line = |index| {
            faces.iter().map(|&face| row(face, index)).collect::<Vec<_>>().join(BETWEEN_FACES)
        };
        (0..side).map(|index| format!("{:indent$}{}\n", "", line(index))).collect()
    };
    let over_front = 2 * side - 1 + BETWEEN_FACES.len();
    let belt = band(0, &[Face::L, Face::F, Face::R, Face::B]);
    [band(over_front, &[Face::U]), belt, band(over_front, &[Face::D])].join("\n")
}
