use std::fmt;

use super::{Face, Move, MoveError, Size, Sticker, geometry};

/// The stickers of a cube, as it is held.
///
/// It prints as a facelet string: the faces U R F D L B, each row by row as on the net.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cube {
    size: Size,
    stickers: Box<[Face]>,
}

impl Cube {
    /// A solved cube with every face at home.
    pub fn solved(size: Size) -> Cube {
        Cube { size, stickers: Sticker::all(size).map(|sticker| sticker.face(size)).collect() }
    }

    /// The cube's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Makes a move. One that does not [fit](Move::fits) this cube changes nothing.
    pub fn apply(&mut self, turn: Move) {
        geometry::permute(&mut self.stickers, self.size, turn);
    }

    /// Makes a move, unless this cube lacks its layers.
    pub fn try_apply(&mut self, turn: Move) -> Result<(), MoveError> {
        if !turn.fits(self.size) {
            return Err(MoveError::NoSuchLayer(self.size));
        }
        self.apply(turn);
        Ok(())
    }

    /// Makes the moves in order.
    pub fn apply_all(&mut self, moves: &[Move]) {
        for &turn in moves.iter() {
            self.apply(turn);
        }
    }

    /// The stickers on one face, row by row as on the net.
    pub fn face(&self, face: Face) -> &[Face] {
        let count = self.size.stickers_per_face();
        &self.stickers[face.index() * count..][..count]
    }

    /// Whether every face is one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        let mut faces = Face::ALL.into_iter().map(|face| self.face(face));
        faces.all(|stickers| stickers.iter().all(|sticker| *sticker == stickers[0]))
    }

    /// Unchecked: the caller has made sure that they are a cube.
    pub(crate) fn from_stickers(size: Size, stickers: impl Iterator<Item = Face>) -> Cube {
        Cube { size, stickers: stickers.collect() }
    }

    pub(crate) fn after(mut self, moves: &[Move]) -> Cube {
        self.apply_all(moves);
        self
    }

    pub(crate) fn sticker(&self, place: Sticker) -> Face {
        self.stickers[place.index()]
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers.iter().try_for_each(|sticker| write!(f, "{sticker}"))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
