//! A single move: which layers turn, and how far.

use std::fmt;
use std::ops::Range;

use super::{Face, Size};

/// A layer's distance from a face. The face's own layer has depth 0.
pub type Depth = u8;

/// How far a move turns, as seen from the move's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// A clockwise quarter turn, as in `R`.
    Clockwise = 1,
    /// A half turn, as in `R2`.
    Half = 2,
    /// An anticlockwise quarter turn, as in `R'`.
    Anticlockwise = 3,
}

impl Amount {
    pub(crate) const ALL: [Amount; 3] = [Amount::Clockwise, Amount::Half, Amount::Anticlockwise];

    /// Converts a number of clockwise quarter turns, which may be negative. Returns `None` for a multiple of 4.
    pub fn from_quarters(quarters: i64) -> Option<Amount> {
        Some(Amount::ALL[quarters.rem_euclid(4).unsigned_abs().checked_sub(1)? as usize])
    }

    /// Returns the number of clockwise quarter turns: 1, 2 or -1.
    pub const fn quarters(self) -> i64 {
        match self {
            Amount::Clockwise => 1,
            Amount::Half => 2,
            Amount::Anticlockwise => -1,
        }
    }

    /// Returns the amount that undoes this one.
    pub const fn inverse(self) -> Amount {
        match self {
            Amount::Clockwise => Amount::Anticlockwise,
            Amount::Half => Amount::Half,
            Amount::Anticlockwise => Amount::Clockwise,
        }
    }
}

/// The layers that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layers {
    /// The layers from `first` to `last` inclusive, as in `R`, `Rw`, `2R` or `2-3Rw`.
    Block {
        /// The layer nearest to the face.
        first: Depth,
        /// The deepest layer.
        last: Depth,
    },
    /// The middle layer of an odd cube: `M`, `E` or `S`.
    Middle,
    /// All the inner layers: `m`, `e` or `s`.
    Inner,
    /// The whole cube: `x`, `y` or `z`.
    Whole,
}

impl Layers {
    /// The face's own layer, as in `R`.
    pub const FACE: Layers = Layers::single(0);

    pub(crate) const fn outer(count: u8) -> Layers {
        Layers::Block { first: 0, last: count - 1 }
    }

    pub(crate) const fn single(depth: Depth) -> Layers {
        Layers::Block { first: depth, last: depth }
    }
}

/// A turn of some layers, or a rotation of the whole cube. It prints in SiGN notation.
///
/// # Examples
///
/// ```
/// use twistack::cube::{Amount, Face, Layers, Move};
///
/// let wide = Move::new(Face::R, Layers::Block { first: 0, last: 1 }, Amount::Clockwise)?;
/// assert_eq!(wide.inverse().to_string(), "Rw'");
/// # Ok::<(), twistack::cube::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) face: Face,
    pub(crate) layers: Layers,
    pub(crate) amount: Amount,
}

/// Error when a move is invalid, or does not fit a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The block's `first` is greater than its `last`.
    #[error("a range of layers starts with the smaller number")]
    BackwardRange,
    /// A cube of this size lacks a layer that the move names.
    #[error("a {0} cube has no such layer")]
    NoSuchLayer(Size),
}

/// The letter of each slice and rotation, with the face whose direction it follows.
pub(super) const SLICES: [(Face, char); 3] = [(Face::L, 'M'), (Face::D, 'E'), (Face::F, 'S')];
pub(super) const ROTATIONS: [(Face, char); 3] = [(Face::R, 'x'), (Face::U, 'y'), (Face::F, 'z')];

fn letter_for(face: Face, letters: [(Face, char); 3]) -> Option<char> {
    letters.into_iter().find(|&(followed, _)| followed == face).map(|(_, letter)| letter)
}

impl Move {
    /// Creates a move. Slices and rotations are normalised to the face that they follow, so that equal moves compare
    /// equal. For example, the middle layer turned clockwise as seen from R becomes `M'`, whose face is L.
    ///
    /// # Errors
    ///
    /// Returns [`MoveError`] if a block runs backwards, or is deeper than a 7x7.
    pub fn new(face: Face, layers: Layers, amount: Amount) -> Result<Move, MoveError> {
        match layers {
            Layers::Block { first, last } if first > last => Err(MoveError::BackwardRange),
            Layers::Block { last, .. } if last >= Size::MAX.layers() => {
                Err(MoveError::NoSuchLayer(Size::MAX))
            }
            _ => Ok(Move::new_unchecked(face, layers, amount)),
        }
    }

    pub(crate) fn new_unchecked(face: Face, layers: Layers, amount: Amount) -> Move {
        let is_normalised = match layers {
            Layers::Block { .. } => true,
            Layers::Middle | Layers::Inner => letter_for(face, SLICES).is_some(),
            Layers::Whole => letter_for(face, ROTATIONS).is_some(),
        };
        if is_normalised {
            Move { face, layers, amount }
        } else {
            Move { face: face.opposite(), layers, amount: amount.inverse() }
        }
    }

    /// Returns the face from which the layers are counted and the direction is seen.
    pub const fn face(self) -> Face {
        self.face
    }

    /// Returns the layers that turn.
    pub const fn layers(self) -> Layers {
        self.layers
    }

    /// Returns how far the layers turn.
    pub const fn amount(self) -> Amount {
        self.amount
    }

    /// Returns the move that undoes this one.
    pub fn inverse(self) -> Move {
        Move { amount: self.amount.inverse(), ..self }
    }

    /// Returns this move made `times` times over, or `None` if that leaves the layers where they were.
    pub(crate) fn times(self, times: i64) -> Option<Move> {
        Amount::from_quarters(times * self.amount.quarters()).map(|amount| Move { amount, ..self })
    }

    /// Tests whether a cube of this size has the layers that the move turns.
    pub fn fits(self, size: Size) -> bool {
        match self.layers {
            Layers::Block { last, .. } => last < size.layers(),
            Layers::Middle => size.layers() % 2 == 1,
            Layers::Inner => size > Size::TWO,
            Layers::Whole => true,
        }
    }

    /// Tests whether the move turns all the layers of a cube of this size, as `x` does, or `3Rw` on a 3x3.
    pub fn is_rotation(self, size: Size) -> bool {
        self.depths(size) == (0..size.layers())
    }

    /// Returns the layers that turn, counted from the move's face. The range is empty if the move does not fit.
    pub(crate) fn depths(self, size: Size) -> Range<Depth> {
        let count = size.layers();
        match self.layers {
            _ if !self.fits(size) => 0..0,
            Layers::Block { first, last } => first..last + 1,
            Layers::Middle => count / 2..count / 2 + 1,
            Layers::Inner => 1..count - 1,
            Layers::Whole => 0..count,
        }
    }

    /// Returns the layers and the amount as seen from U, R or F, so that moves on one axis can be compared.
    pub(crate) fn along_axis(self, size: Size) -> (Range<Depth>, Amount) {
        let depths = self.depths(size);
        if self.face == self.face.axis() {
            (depths, self.amount)
        } else {
            let count = size.layers();
            (count - depths.end..count - depths.start, self.amount.inverse())
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let face = self.face;
        let letter_in = |letters| letter_for(face, letters).unwrap_or('?');
        match self.layers {
            Layers::Block { first: 0, last: 0 } => write!(f, "{face}"),
            Layers::Block { first: 0, last: 1 } => write!(f, "{face}w"),
            Layers::Block { first: 0, last } => write!(f, "{}{face}w", last + 1),
            Layers::Block { first, last } if first == last => write!(f, "{}{face}", first + 1),
            Layers::Block { first, last } => write!(f, "{}-{}{face}w", first + 1, last + 1),
            Layers::Middle => write!(f, "{}", letter_in(SLICES)),
            Layers::Inner => write!(f, "{}", letter_in(SLICES).to_ascii_lowercase()),
            Layers::Whole => write!(f, "{}", letter_in(ROTATIONS)),
        }?;
        f.write_str(match self.amount {
            Amount::Clockwise => "",
            Amount::Half => "2",
            Amount::Anticlockwise => "'",
        })
    }
}
