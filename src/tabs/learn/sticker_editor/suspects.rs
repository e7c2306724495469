//! Finds the stickers of an impossible cube that may have been entered wrongly.

use itertools::Itertools;

use crate::cube::legal::Flaw;
use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::{Cube, Size, Sticker};

pub fn find(error: &Flaw, cube: &Cube) -> Vec<Sticker> {
    let size = cube.size();
    let mut slots = CORNERS.map(|faces| pieces::stickers(faces, size).to_vec()).to_vec();
    if size == Size::THREE {
        slots.extend(EDGES.map(|faces| pieces::stickers(faces, size).to_vec()));
    }
    let colours = |slot: &[Sticker]| slot.iter().map(|&s| cube.sticker(s)).sorted().collect_vec();
    let is_suspect = |slot: &&Vec<Sticker>| match error {
        Flaw::NoSuchPiece(faces) => {
            slot.len() == faces.len() && slot.iter().all(|s| faces.contains(&s.face(size)))
        }
        Flaw::Twisted => slot.len() == 3,
        Flaw::Flipped => slot.len() == 2,
        Flaw::Swapped => true,
        // A wrong colour gives a piece two equal or opposite colours, or makes it a copy of another piece.
        _wrong_colours => {
            let piece = colours(slot);
            !piece.iter().map(|colour| colour.axis()).all_unique()
                || slots.iter().filter(|other| colours(other) == piece).count() > 1
        }
    };
    slots.iter().filter(is_suspect).flatten().copied().collect()
}
