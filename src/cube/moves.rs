use std::fmt;
use std::ops::Range;

use super::{Face, Size};

/// How far a layer lies behind a face: 0 is the face's own layer.
pub type Depth = u8;

/// How far layers turn, seen from the move's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// A quarter turn, as in `R`.
    Clockwise = 1,
    /// `R2`.
    Half = 2,
    /// `R'`.
    Anticlockwise = 3,
}

impl Amount {
    pub(crate) const ALL: [Amount; 3] = [Amount::Clockwise, Amount::Half, Amount::Anticlockwise];

    /// `None` for a whole number of full turns.
    pub fn from_quarters(quarters: i64) -> Option<Amount> {
        let index = quarters.rem_euclid(4).checked_sub(1)?;
        Amount::ALL.get(usize::try_from(index).ok()?).copied()
    }

    /// Clockwise quarter turns, the short way round.
    pub const fn quarters(self) -> i64 {
        match self {
            Amount::Clockwise => 1,
            Amount::Half => 2,
            Amount::Anticlockwise => -1,
        }
    }

    /// The amount that undoes this one.
    pub const fn inverse(self) -> Amount {
        match self {
            Amount::Clockwise => Amount::Anticlockwise,
            Amount::Half => Amount::Half,
            Amount::Anticlockwise => Amount::Clockwise,
        }
    }
}

/// Which layers a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layers {
    /// From `first` to `last` inclusive: `R`, `Rw`, `2R`, `2-3Rw`.
    Block {
        /// The layer nearest to the face.
        first: Depth,
        /// The deepest layer.
        last: Depth,
    },
    /// `M`, `E`, `S`.
    Middle,
    /// `m`, `e`, `s`.
    Inner,
    /// `x`, `y`, `z`.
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

/// One turn of some layers, or a rotation of the whole cube. It prints in standard notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) face: Face,
    pub(crate) layers: Layers,
    pub(crate) amount: Amount,
}

/// Why a move cannot be built, or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// A block's first layer lies behind its last.
    #[error("a range of layers starts with the smaller number")]
    BackwardRange,
    /// A cube of this size lacks a layer that the move names.
    #[error("a {0} cube has no such layer")]
    NoSuchLayer(Size),
}

/// The faces that slices and rotations follow, with their letters.
pub(super) const SLICES: [(Face, char); 3] = [(Face::L, 'M'), (Face::D, 'E'), (Face::F, 'S')];
pub(super) const ROTATIONS: [(Face, char); 3] = [(Face::R, 'x'), (Face::U, 'y'), (Face::F, 'z')];

impl Move {
    /// A move of layers that some cube has.
    ///
    /// Slices and rotations are restated from the face they follow, so equal moves compare equal: the middle layer
    /// turned clockwise from R is `M'`, whose face is L.
    pub fn new(face: Face, layers: Layers, amount: Amount) -> Result<Move, MoveError> {
        match layers {
            Layers::Block { first, last } if first > last => Err(MoveError::BackwardRange),
            Layers::Block { last, .. } if last >= Size::MAX.layers() => {
                Err(MoveError::NoSuchLayer(Size::MAX))
            }
            Layers::Block { .. } | Layers::Middle | Layers::Inner | Layers::Whole => {
                Ok(Move::unchecked(face, layers, amount))
            }
        }
    }

    pub(crate) fn unchecked(face: Face, layers: Layers, amount: Amount) -> Move {
        let follows = |names: [(Face, char); 3]| names.iter().any(|(named, _)| *named == face);
        let as_given = match layers {
            Layers::Block { .. } => true,
            Layers::Middle | Layers::Inner => follows(SLICES),
            Layers::Whole => follows(ROTATIONS),
        };
        if as_given {
            Move { face, layers, amount }
        } else {
            Move { face: face.opposite(), layers, amount: amount.inverse() }
        }
    }

    /// The face from which the layers are counted and the turn is seen.
    pub const fn face(self) -> Face {
        self.face
    }

    /// Which layers turn.
    pub const fn layers(self) -> Layers {
        self.layers
    }

    /// How far they turn.
    pub const fn amount(self) -> Amount {
        self.amount
    }

    /// The move that undoes this one.
    pub fn inverse(self) -> Move {
        Move { amount: self.amount.inverse(), ..self }
    }

    /// Whether a cube of this size has the layers that the move names.
    pub fn fits(self, size: Size) -> bool {
        match self.layers {
            Layers::Block { last, .. } => last < size.layers(),
            Layers::Middle => size.layers() % 2 == 1,
            Layers::Inner => size > Size::TWO,
            Layers::Whole => true,
        }
    }

    /// Whether the move only changes how a cube of this size is held.
    pub fn is_rotation(self, size: Size) -> bool {
        self.depths(size) == (0..size.layers())
    }

    /// The layers that turn, counted from the move's face. Empty if the move does not fit.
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

    /// The layers and the amount as seen from U, R or F, to compare moves on one axis.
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
        let letter_in = |names: [(Face, char); 3]| {
            let named = names.into_iter().find(|(named, _)| *named == face);
            named.map_or('?', |(_, letter)| letter)
        };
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
