//! The kinds of puzzle.

use std::fmt;

use super::polyhedral::Polyhedral;
use crate::cube::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Cube(Size),
    Polyhedral(Polyhedral),
    Square1,
    Clock,
}

impl Puzzle {
    pub const THREE: Puzzle = Puzzle::Cube(Size::THREE);
    pub const PYRAMINX: Puzzle = Puzzle::Polyhedral(Polyhedral::Pyraminx);
    pub const SKEWB: Puzzle = Puzzle::Polyhedral(Polyhedral::Skewb);
    pub const MEGAMINX: Puzzle = Puzzle::Polyhedral(Polyhedral::Megaminx);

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

/// These names are part of stored session names, so they must never change.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Puzzle::Cube(size) => size.fmt(f),
            Puzzle::Polyhedral(puzzle) => f.write_str(puzzle.definition().name),
            Puzzle::Square1 => f.write_str("Square-1"),
            Puzzle::Clock => f.write_str("Clock"),
        }
    }
}
