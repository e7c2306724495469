//! Which pieces of a 3x3 are home, by their colours, however the cube is held.

use std::sync::LazyLock;

use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::{Cube, Face, Size, Sticker};

/// The colour of a sticker, as the face where it started.
pub type Colour = Face;

/// A set of colours, which names a piece.
type Colours = u8;

pub(super) static SLOTS: LazyLock<Vec<Vec<Sticker>>> = LazyLock::new(|| {
    let corners = CORNERS.iter().map(|&faces| pieces::stickers(faces, Size::THREE).to_vec());
    corners
        .chain(EDGES.iter().map(|&faces| pieces::stickers(faces, Size::THREE).to_vec()))
        .collect()
});

pub fn centre(cube: &Cube, face: Face) -> Colour {
    cube.face(face)[4]
}

fn set_of(colours: impl IntoIterator<Item = Colour>) -> Colours {
    colours.into_iter().map(|colour| 1 << colour.index()).sum()
}

/// One bit for each piece that is home, at the place given by its colours.
#[derive(Clone, Copy, Debug)]
pub struct Progress(u64);

impl Progress {
    pub fn of(cube: &Cube) -> Progress {
        let is_home =
            |sticker: &Sticker| cube.sticker(*sticker) == centre(cube, sticker.face(Size::THREE));
        let home = SLOTS.iter().filter(|slot| slot.iter().all(is_home));
        Progress(
            home.map(|slot| 1 << set_of(slot.iter().map(|&sticker| cube.sticker(sticker)))).sum(),
        )
    }

    pub fn has(self, piece: &[Colour]) -> bool {
        self.0 >> set_of(piece.iter().copied()) & 1 == 1
    }

    pub fn cross_edges(self, base: Colour) -> usize {
        Face::ALL.into_iter().filter(|&side| side != base && self.has(&[base, side])).count()
    }

    pub fn corners(self, base: Colour) -> usize {
        columns(base).filter(|&[first, second]| self.has(&[base, first, second])).count()
    }

    pub fn pairs(self, base: Colour) -> usize {
        self.pairs_since(Progress(0), base).count()
    }

    /// The pairs that are home and were not before, each by the colours of its edge.
    pub fn pairs_since(self, before: Progress, base: Colour) -> impl Iterator<Item = [Colour; 2]> {
        columns(base).filter(move |&pair| self.has_pair(base, pair) && !before.has_pair(base, pair))
    }

    pub fn has_pair(self, base: Colour, [first, second]: [Colour; 2]) -> bool {
        self.has(&[base, first, second]) && self.has(&[first, second])
    }
}

/// The four edges that stand upright when `base` is down.
pub fn columns(base: Colour) -> impl Iterator<Item = [Colour; 2]> {
    EDGES.into_iter().filter(move |edge| edge.iter().all(|colour| colour.axis() != base.axis()))
}
