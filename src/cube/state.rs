//! The sticker (facelet) model of a cube.

use std::fmt;

use super::{Face, Move, MoveError, Size, Sticker, geometry};

/// The stickers of a cube, in its current orientation.
///
/// It prints as a facelet string: the faces U R F D L B, each row by row as on the net.
///
/// # Examples
///
/// ```
/// use twistack::cube::{Cube, Sequence, Size};
///
/// let mut cube = Cube::solved(Size::TWO);
/// cube.apply_all(&Sequence::parse("R", Size::TWO)?);
/// assert_eq!(cube.to_string(), "UFUFRRRRFDFDDBDBLLLLUBUB");
/// # Ok::<(), twistack::cube::NotationError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cube {
    size: Size,
    stickers: Box<[Face]>,
}

impl Cube {
    /// Creates a solved cube in the standard orientation.
    pub fn solved(size: Size) -> Cube {
        Cube { size, stickers: Sticker::all(size).map(|sticker| sticker.face(size)).collect() }
    }

    /// Returns the cube's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Applies a move. A move that does not [fit](Move::fits) this cube changes nothing.
    pub fn apply(&mut self, turn: Move) {
        geometry::permute(&mut self.stickers, self.size, turn);
    }

    /// Applies a move, or returns [`MoveError::NoSuchLayer`] if it does not [fit](Move::fits) this cube.
    pub fn try_apply(&mut self, turn: Move) -> Result<(), MoveError> {
        if !turn.fits(self.size) {
            return Err(MoveError::NoSuchLayer(self.size));
        }
        self.apply(turn);
        Ok(())
    }

    /// Applies the moves in order.
    pub fn apply_all(&mut self, moves: &[Move]) {
        for &turn in moves.iter() {
            self.apply(turn);
        }
    }

    /// Returns the stickers of one face, row by row as on the net.
    pub fn face(&self, face: Face) -> &[Face] {
        let count = self.size.stickers_per_face();
        &self.stickers[face.index() * count..][..count]
    }

    /// Tests whether every face is a single colour. The cube may be in any orientation.
    pub fn is_solved(&self) -> bool {
        let mut faces = Face::ALL.into_iter().map(|face| self.face(face));
        faces.all(|stickers| stickers.iter().all(|sticker| *sticker == stickers[0]))
    }

    /// The caller must make sure that the stickers form a cube of this size.
    pub(crate) fn from_stickers(size: Size, stickers: impl Iterator<Item = Face>) -> Cube {
        Cube { size, stickers: stickers.collect() }
    }

    pub(crate) fn after(mut self, moves: &[Move]) -> Cube {
        self.apply_all(moves);
        self
    }

    pub(crate) fn sticker(&self, sticker: Sticker) -> Face {
        self.stickers[sticker.index()]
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
