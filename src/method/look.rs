//! Looking at a 3x3 as a person does, with the first layer down.

use std::sync::LazyLock;

use super::solved_pieces::{Colour, SLOTS, centre};
use crate::cube::{Cube, Face, Sequence, Size, Sticker, pieces};

/// A piece, named by its colours.
pub type Piece = Vec<Colour>;

pub const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// Notation that is part of the program.
pub fn moves(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).expect("built-in moves are notation")
}

/// Each list has the shortest first.
pub static TOP_TURNS: LazyLock<[Sequence; 4]> = LazyLock::new(|| ["", "U", "U'", "U2"].map(moves));
pub static BOTTOM_TURNS: LazyLock<[Sequence; 4]> =
    LazyLock::new(|| ["", "D", "D'", "D2"].map(moves));
pub static SPINS: LazyLock<[Sequence; 4]> = LazyLock::new(|| ["", "y", "y'", "y2"].map(moves));
pub static TILTS: LazyLock<[Sequence; 6]> =
    LazyLock::new(|| ["", "x", "x'", "z", "z'", "x2"].map(moves));

pub fn joined(parts: &[&Sequence]) -> Sequence {
    parts.iter().flat_map(|part| part.iter().copied()).collect()
}

/// The rotation that brings this colour's centre down.
pub fn tilt(cube: &Cube, base: Colour) -> Sequence {
    TILTS
        .iter()
        .find(|tilt| centre(&cube.clone().after(tilt), Face::D) == base)
        .cloned()
        .unwrap_or_default()
}

/// The piece that belongs between these faces.
pub fn piece_for(cube: &Cube, faces: &[Face]) -> Piece {
    faces.iter().map(|&face| centre(cube, face)).collect()
}

/// Those of the piece between these faces, in their order.
pub fn colours<const N: usize>(cube: &Cube, faces: [Face; N]) -> [Colour; N] {
    pieces::stickers(faces, cube.size()).map(|sticker| cube.sticker(sticker))
}

pub fn is_home<const N: usize>(cube: &Cube, faces: [Face; N]) -> bool {
    colours(cube, faces) == faces.map(|face| centre(cube, face))
}

/// Between the centres of its colours, however it is turned.
pub fn is_in_place<const N: usize>(cube: &Cube, faces: [Face; N]) -> bool {
    colours(cube, faces)
        .iter()
        .all(|colour| faces.iter().any(|&face| centre(cube, face) == *colour))
}

/// The stickers of the slot in which `colour_of` gives this piece, in the order of its colours.
fn find(piece: &[Colour], colour_of: impl Fn(Sticker) -> Colour) -> Vec<Sticker> {
    let slots = SLOTS.iter().filter(|slot| slot.len() == piece.len());
    let matched = |slot: &Vec<Sticker>| {
        piece
            .iter()
            .map(|colour| slot.iter().copied().find(|&sticker| colour_of(sticker) == *colour))
            .collect()
    };
    slots.filter_map(matched).next().unwrap_or_default()
}

pub fn place_of(cube: &Cube, piece: &[Colour]) -> Vec<Sticker> {
    find(piece, |sticker| cube.sticker(sticker))
}

pub fn home_of(cube: &Cube, piece: &[Colour]) -> Vec<Sticker> {
    find(piece, |sticker| centre(cube, sticker.face(Size::THREE)))
}

/// The turn of the top that solves the cube, if one does.
pub fn last_turn(cube: &Cube) -> Option<&'static Sequence> {
    TOP_TURNS.iter().find(|turn| cube.clone().after(turn).is_solved())
}
