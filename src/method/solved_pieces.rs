//! Which pieces of a 3x3 are solved. Pieces are identified by their colours, so the cube's orientation does not matter.

use std::sync::LazyLock;

use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::{Cube, Face, Size, Sticker};

/// A sticker's colour, as the face on which it started.
pub type Colour = Face;

/// A set of colours, with one bit for each. It identifies a piece.
type ColourMask = u8;

/// The stickers of each corner of a 2x2 or 3x3, and then those of each edge and centre if it has any.
pub(super) fn slot_stickers(size: Size) -> &'static [Vec<Sticker>] {
    static SLOTS: LazyLock<[Vec<Vec<Sticker>>; 2]> = LazyLock::new(|| {
        let corners =
            |size| CORNERS.iter().map(move |&faces| pieces::stickers(faces, size).to_vec());
        let edges = EDGES.map(|faces| pieces::stickers(faces, Size::THREE).to_vec());
        let centres = Face::ALL.map(|face| pieces::stickers([face], Size::THREE).to_vec());
        [corners(Size::TWO).collect(), corners(Size::THREE).chain(edges).chain(centres).collect()]
    });
    &SLOTS[usize::from(size == Size::THREE)]
}

pub fn centre(cube: &Cube, face: Face) -> Colour {
    cube.face(face)[4]
}

fn colour_mask(colours: impl IntoIterator<Item = Colour>) -> ColourMask {
    colours.into_iter().map(|colour| 1 << colour.index()).sum()
}

/// The set of solved pieces. A piece's `ColourMask` is the index of its bit.
#[derive(Clone, Copy, Debug)]
pub struct SolvedPieces(u64);

impl SolvedPieces {
    pub fn new(cube: &Cube) -> SolvedPieces {
        let is_home =
            |sticker: &Sticker| cube.sticker(*sticker) == centre(cube, sticker.face(Size::THREE));
        let bit = |slot: &Vec<Sticker>| 1 << colour_mask(slot.iter().map(|&s| cube.sticker(s)));
        let slots = slot_stickers(Size::THREE)[..CORNERS.len() + EDGES.len()].iter();
        SolvedPieces(slots.filter(|slot| slot.iter().all(is_home)).map(bit).sum())
    }

    pub fn contains(self, piece: &[Colour]) -> bool {
        self.0 >> colour_mask(piece.iter().copied()) & 1 == 1
    }

    pub fn cross_edges(self, base: Colour) -> usize {
        Face::ALL.into_iter().filter(|&side| side != base && self.contains(&[base, side])).count()
    }

    pub fn corners(self, base: Colour) -> usize {
        f2l_edges(base).filter(|&[first, second]| self.contains(&[base, first, second])).count()
    }

    pub fn pairs(self, base: Colour) -> usize {
        f2l_edges(base).filter(|&pair| self.has_pair(base, pair)).count()
    }

    /// A pair is given by the colours of its edge.
    pub fn has_pair(self, base: Colour, [first, second]: [Colour; 2]) -> bool {
        self.contains(&[base, first, second]) && self.contains(&[first, second])
    }
}

/// Returns the colours of the four F2L edges when `base` is on the bottom.
pub fn f2l_edges(base: Colour) -> impl Iterator<Item = [Colour; 2]> {
    EDGES.into_iter().filter(move |edge| edge.iter().all(|colour| colour.axis() != base.axis()))
}
