//! Parses the facelet string of a 4x4, and checks that it is solvable.

use super::legal::{self, Flaw, Letter};
use super::pieces::{self, CORNERS};
use super::wings::{self, WINGS, Wing};
use super::{Cube, Size, StateError};

/// The letters may be URFDLB, or `colours`, the colour letters of those faces.
pub fn parse_stickers(text: &str, colours: [Letter; 6]) -> Result<Cube, StateError> {
    check_stickers(&legal::parse_letters(text), colours).map_err(StateError)
}

/// Every permutation of a 4x4's pieces is solvable, so parity needs no check. Nor do the centres: once the colour
/// counts, corners and wings are right, four centres of each colour remain.
fn check_stickers(letters: &[Letter], colours: [Letter; 6]) -> Result<Cube, Flaw> {
    let faces = legal::letters_to_faces(letters, Size::FOUR, colours)?;
    let corners = legal::identify_pieces(&faces, Size::FOUR, &CORNERS)?;
    let colours_at = |slot: Wing| wings::stickers(slot).map(|sticker| faces[sticker.index()]);
    let mut slots: [Vec<Wing>; WINGS] = Default::default();
    for slot in wings::all() {
        let wing = wings::identify(colours_at(slot))
            .ok_or_else(|| Flaw::NoSuchPiece(wings::faces(slot).into()))?;
        slots[usize::from(wing)].push(slot);
    }
    for (wing, found) in wings::all().zip(&slots) {
        if let [first, second, ..] = found[..] {
            // A wing that is flipped in its slot looks like its partner.
            let partner = (usize::from(wing) + wings::EDGES) % WINGS;
            let is_flipped = found.len() == 2 && slots[partner].is_empty();
            let [first, second] = [first, second].map(|slot| wings::faces(slot).into());
            return Err(if is_flipped { Flaw::Flipped } else { Flaw::SamePiece(first, second) });
        }
    }
    if !pieces::orientation_sum(&corners).is_multiple_of(3) {
        return Err(Flaw::Twisted);
    }
    Ok(Cube::from_stickers(Size::FOUR, faces.into_iter()))
}
