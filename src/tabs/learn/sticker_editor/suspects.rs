//! Which stickers of an impossible cube may have been entered wrongly.

use crate::cube::legal::Flaw;
use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::{Cube, Face, Size, Sticker};

pub fn of(flaw: &Flaw, cube: &Cube) -> Vec<Sticker> {
    let size = cube.size();
    let corners: Vec<Vec<Sticker>> =
        CORNERS.map(|faces| pieces::stickers(faces, size).into()).into();
    let edges = EDGES
        .iter()
        .filter(|_| size == Size::THREE)
        .map(|&faces| pieces::stickers(faces, size).into());
    let edges: Vec<Vec<Sticker>> = edges.collect();
    let slots = [&corners[..], &edges].concat();
    let colours = |slot: &[Sticker]| {
        let mut colours: Vec<Face> = slot.iter().map(|&sticker| cube.sticker(sticker)).collect();
        colours.sort();
        colours
    };
    // A wrong colour makes a piece that does not exist, or the twin of another.
    let is_odd = |slot: &Vec<Sticker>| {
        let own = colours(slot);
        let has_opposites =
            own.iter().any(|colour| own.iter().filter(|it| it.axis() == colour.axis()).count() > 1);
        has_opposites || slots.iter().filter(|other| colours(other) == own).count() > 1
    };
    let suspects = match flaw {
        Flaw::NoSuchPiece(faces) => {
            let is_there = |slot: &Vec<Sticker>| {
                slot.len() == faces.len() && slot.iter().all(|it| faces.contains(&it.face(size)))
            };
            slots.iter().filter(|slot| is_there(slot)).cloned().collect()
        }
        Flaw::Twisted => corners,
        Flaw::Flipped => edges,
        Flaw::Swapped => slots,
        Flaw::Size
        | Flaw::NetOrder
        | Flaw::Length { .. }
        | Flaw::SameCentres(_)
        | Flaw::UnknownColour(_)
        | Flaw::Counts(_)
        | Flaw::SamePiece(..) => slots.iter().filter(|slot| is_odd(slot)).cloned().collect(),
    };
    suspects.concat()
}
