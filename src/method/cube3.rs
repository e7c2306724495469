//! Helpers for the 3x3, most of which suit the 2x2 too: common moves, and finding pieces by their colours.

use std::sync::LazyLock;

use super::solved_pieces::{Colour, centre, slot_stickers};
use crate::cube::{Cube, Face, Sequence, Size, Sticker, pieces};

/// A piece, identified by its colours.
pub type Piece = Vec<Colour>;

pub const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];
/// The sides of each corner of a layer: front left, front right, back right and back left.
pub const CORNER_SIDES: [[Face; 2]; 4] =
    [[Face::F, Face::L], [Face::F, Face::R], [Face::B, Face::R], [Face::B, Face::L]];

/// Parses moves that are written into the program. Panics if they are invalid.
pub fn parse_moves(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).expect("built-in moves are notation")
}

/// The AUFs. This list and the next three start with no move at all, and end with the half turn.
pub static AUFS: LazyLock<[Sequence; 4]> = LazyLock::new(|| ["", "U", "U'", "U2"].map(parse_moves));
pub static D_TURNS: LazyLock<[Sequence; 4]> =
    LazyLock::new(|| ["", "D", "D'", "D2"].map(parse_moves));
pub static Y_ROTATIONS: LazyLock<[Sequence; 4]> =
    LazyLock::new(|| ["", "y", "y'", "y2"].map(parse_moves));
/// One rotation for each face that can be put on the bottom.
pub static BOTTOM_ROTATIONS: LazyLock<[Sequence; 6]> =
    LazyLock::new(|| ["", "x", "x'", "z", "z'", "x2"].map(parse_moves));

pub fn concat(parts: &[&Sequence]) -> Sequence {
    parts.iter().flat_map(|part| part.iter().copied()).collect()
}

/// Returns the rotation that puts this colour's centre on the bottom.
pub fn rotate_to_bottom(cube: &Cube, base: Colour) -> Sequence {
    let is_down = |rotation: &&Sequence| centre(&cube.clone().after(rotation), Face::D) == base;
    BOTTOM_ROTATIONS.iter().find(is_down).cloned().unwrap_or_default()
}

/// Returns the rotation that puts this face on the bottom. For the top, that is `z2`, which keeps the front in front.
pub fn turn_down(face: Face) -> Sequence {
    if face == Face::U {
        parse_moves("z2")
    } else {
        rotate_to_bottom(&Cube::solved(Size::THREE), face)
    }
}

/// Returns the piece that belongs between these faces.
pub fn piece_for(cube: &Cube, faces: &[Face]) -> Piece {
    faces.iter().map(|&face| centre(cube, face)).collect()
}

/// Returns the colours of the piece that is now between these faces, in the order of the faces.
pub fn colours<const N: usize>(cube: &Cube, faces: [Face; N]) -> [Colour; N] {
    pieces::stickers(faces, cube.size()).map(|sticker| cube.sticker(sticker))
}

pub fn is_solved_at<const N: usize>(cube: &Cube, faces: [Face; N]) -> bool {
    colours(cube, faces) == faces.map(|face| centre(cube, face))
}

/// Finds the slot whose stickers have the piece's colours under `colour_of`. Returns them in the piece's order.
fn find_slot(piece: &[Colour], size: Size, colour_of: impl Fn(Sticker) -> Colour) -> Vec<Sticker> {
    let has_piece = |slot: &&Vec<Sticker>| {
        slot.len() == piece.len() && slot.iter().all(|&s| piece.contains(&colour_of(s)))
    };
    let Some(slot) = slot_stickers(size).iter().find(has_piece) else { return Vec::new() };
    let sticker = |&colour| slot.iter().copied().find(|&sticker| colour_of(sticker) == colour);
    piece.iter().filter_map(sticker).collect()
}

/// Returns where the piece's stickers are now. It is empty if the cube has no such piece.
pub fn current_stickers(cube: &Cube, piece: &[Colour]) -> Vec<Sticker> {
    find_slot(piece, cube.size(), |sticker| cube.sticker(sticker))
}

/// Returns the face that shows each of the piece's colours.
pub fn current_faces(cube: &Cube, piece: &[Colour]) -> Vec<Face> {
    current_stickers(cube, piece).into_iter().map(|sticker| sticker.face(cube.size())).collect()
}

/// Returns where the piece's stickers belong on a 3x3.
pub fn home_stickers(cube: &Cube, piece: &[Colour]) -> Vec<Sticker> {
    find_slot(piece, Size::THREE, |sticker| centre(cube, sticker.face(Size::THREE)))
}

/// Returns the AUF that solves the cube, if there is one.
pub fn final_auf(cube: &Cube) -> Option<&'static Sequence> {
    AUFS.iter().find(|turn| cube.clone().after(turn).is_solved())
}
