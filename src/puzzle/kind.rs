//! The kinds of puzzle.

use super::polyhedral::Polyhedral;
use crate::cube::Size;

/// A puzzle prints as its name. The names are part of stored session names, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Puzzle {
    #[strum(transparent)]
    Cube(Size),
    #[strum(transparent)]
    Polyhedral(Polyhedral),
    #[strum(to_string = "Square-1")]
    Square1,
    Clock,
}

impl Puzzle {
    pub const THREE: Puzzle = Puzzle::Cube(Size::THREE);
    pub const PYRAMINX: Puzzle = Puzzle::Polyhedral(Polyhedral::Pyraminx);
    pub const SKEWB: Puzzle = Puzzle::Polyhedral(Polyhedral::Skewb);
    pub const MEGAMINX: Puzzle = Puzzle::Polyhedral(Polyhedral::Megaminx);
    pub const FTO: Puzzle = Puzzle::Polyhedral(Polyhedral::Fto);

    /// Returns the size of a cube, and `None` for any other puzzle.
    pub fn size(self) -> Option<Size> {
        if let Puzzle::Cube(size) = self { Some(size) } else { None }
    }
}

impl From<Size> for Puzzle {
    fn from(size: Size) -> Puzzle {
        Puzzle::Cube(size)
    }
}
