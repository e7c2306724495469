//! The net as colour letters.

use crate::cube::{Cube, Face};
use crate::settings::Colours;

const BETWEEN_FACES: &str = "   ";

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
