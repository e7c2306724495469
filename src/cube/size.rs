//! The size of a cube.

use std::fmt;
use std::str::FromStr;

/// The size of a cube, from 2x2 to 7x7. It parses from `4`, `4x4` or `4x4x4`, and prints as `4x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// Error when a size is not one from 2x2 to 7x7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cube size must be from 2 to 7")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The 2x2.
    pub const TWO: Size = Size(2);
    /// The 3x3.
    pub const THREE: Size = Size(3);
    pub(crate) const FOUR: Size = Size(4);
    pub(crate) const FIVE: Size = Size(5);
    pub(crate) const SIX: Size = Size(6);
    pub(crate) const MAX: Size = Size(7);

    /// Returns the size with this many layers along an edge, or [`SizeError`] unless that is from 2 to 7.
    pub fn new(layers: u8) -> Result<Size, SizeError> {
        let supported = Size::TWO.0..=Size::MAX.0;
        supported.contains(&layers).then_some(Size(layers)).ok_or(SizeError)
    }

    /// Returns the number of layers along an edge.
    pub const fn layers(self) -> u8 {
        self.0
    }

    pub(crate) const fn stickers_per_face(self) -> usize {
        self.0 as usize * self.0 as usize
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let mut sides = text.trim().split(['x', 'X', '×']);
        let first = sides.next().ok_or(SizeError)?;
        if sides.any(|side| side != first) {
            return Err(SizeError);
        }
        Size::new(first.parse().map_err(|_| SizeError)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}
