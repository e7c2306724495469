//! The 24 sticker places of the edges, and those of the corners, in Speffz order.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::cube::{Face, Size, Sticker};
use crate::method::solved_pieces::slot_stickers;
use crate::settings::MEMO_LETTER_COUNT;

pub const PLACES: usize = MEMO_LETTER_COUNT;

/// The faces U L F R B D have four places each, clockwise from the top edge or the top left corner.
const SPEFFZ: [[u16; PLACES]; 2] = [
    [1, 5, 7, 3, 37, 41, 43, 39, 19, 23, 25, 21, 10, 14, 16, 12, 46, 50, 52, 48, 28, 32, 34, 30],
    [0, 2, 8, 6, 36, 38, 44, 42, 18, 20, 26, 24, 9, 11, 17, 15, 45, 47, 53, 51, 27, 29, 35, 33],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Edge,
    Corner,
}

impl PieceKind {
    pub const ALL: [PieceKind; 2] = [PieceKind::Edge, PieceKind::Corner];

    pub fn stickers_per_piece(self) -> usize {
        self as usize + 2
    }

    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (0..PLACES).map(move |index| Place { kind: self, index })
    }

    /// The place of the sticker on the first of these faces, such as `[L, U, B]`.
    pub fn place_between(self, faces: &[Face]) -> Option<Place> {
        self.places().find(|place| {
            place.face() == faces[0] && place.piece().all(|sticker| faces.contains(&sticker.face()))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub kind: PieceKind,
    /// 0 is Speffz's A.
    pub index: usize,
}

/// For each place, the next one clockwise round its piece.
static CLOCKWISE: LazyLock<[[usize; PLACES]; 2]> = LazyLock::new(|| {
    SPEFFZ.map(|stickers| {
        let pairs =
            slot_stickers(Size::THREE).iter().flat_map(|slot| slot.iter().circular_tuple_windows());
        let index = |sticker: &Sticker| stickers.iter().position(|&own| own == sticker.0);
        let mut next = [0; PLACES];
        for (from, to) in pairs.filter_map(|(from, to)| index(from).zip(index(to))) {
            next[from] = to;
        }
        next
    })
});

impl Place {
    pub fn sticker(self) -> Sticker {
        Sticker(SPEFFZ[self.kind as usize][self.index])
    }

    fn face(self) -> Face {
        self.sticker().face(Size::THREE)
    }

    /// The places of this one's piece, clockwise from this one.
    pub fn piece(self) -> impl Iterator<Item = Place> + Clone {
        let next = |place: &Place| {
            Some(Place { index: CLOCKWISE[place.kind as usize][place.index], ..*place })
        };
        std::iter::successors(Some(self), next).take(self.kind.stickers_per_piece())
    }

    pub fn shares_piece(self, other: Place) -> bool {
        self.piece().contains(&other)
    }

    /// The sticker's usual name, which starts with its face, such as `LUB`.
    pub fn sticker_name(self) -> String {
        format!("{}{}", self.face(), self.piece_name().replace(self.face().letter(), ""))
    }

    /// The piece's usual name, such as `UFR`.
    pub fn piece_name(self) -> String {
        let order = |face: &Face| [0, 2, 1][face.axis().index()];
        self.piece().map(Place::face).sorted_by_key(order).join("")
    }
}
