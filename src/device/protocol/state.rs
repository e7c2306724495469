//! Builds the state that a packet describes. Only a cube that can be solved is accepted, which rejects most damage.

use crate::cube::pieces::Pieces;
use crate::cube::{Cube, Face, LegalCube, Size};

pub const STICKERS: usize = 54;

pub fn from_stickers(stickers: [Face; STICKERS]) -> Option<Cube> {
    let has_centres = Face::ALL.into_iter().all(|face| stickers[9 * face.index() + 4] == face);
    let cube = Cube::from_stickers(Size::THREE, stickers.into_iter());
    (has_centres && LegalCube::try_from(&cube).is_ok()).then_some(cube)
}

pub fn from_pieces(pieces: Pieces) -> Option<Cube> {
    let is_in_range = pieces.corners.iter().all(|slot| slot.piece < 8 && slot.orientation < 3)
        && pieces.edges.iter().all(|slot| slot.piece < 12);
    let homes = is_in_range.then(|| pieces.home_stickers(Size::THREE))?;
    from_stickers(std::array::from_fn(|index| homes[index].face(Size::THREE)))
}

/// The stickers of a solved cube, for a decoder to overwrite.
pub fn solved_stickers() -> [Face; STICKERS] {
    std::array::from_fn(|index| Face::ALL[index / 9])
}
