//! The polyhedral puzzles: Pyraminx, Skewb and Megaminx. Each is a regular solid with plane cuts through it.

mod aliases;
mod definition;
mod geometry;
mod net;
mod polygon;
mod turn;

use std::fmt;

pub(super) use aliases::{parse_sarah_move, word};
pub use definition::{Carved, Colouring, Spelling};
pub use geometry::Place;
pub use turn::Turn;

/// A sticker's colour, as the index of the face on which it started.
pub type Home = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stickers {
    puzzle: Carved,
    homes: Box<[Home]>,
}

impl Stickers {
    pub fn solved(puzzle: Carved) -> Stickers {
        let colours = puzzle.carving().tiles.iter().map(|sticker| sticker.face as Home).collect();
        Stickers { puzzle, homes: colours }
    }

    pub fn puzzle(&self) -> Carved {
        self.puzzle
    }

    /// Returns the colour at each sticker position.
    pub fn homes(&self) -> &[Home] {
        &self.homes
    }

    fn faces(&self) -> impl Iterator<Item = &[Home]> {
        self.homes.chunks(self.homes.len() / self.puzzle.carving().faces.len())
    }

    pub fn is_solved(&self) -> bool {
        self.faces().all(|face| face.iter().all(|colour| *colour == face[0]))
    }

    /// Applies a turn. A turn of another puzzle changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        if turn.puzzle() == self.puzzle {
            turn.permute(&mut self.homes);
        }
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.puzzle.definition().letters.as_bytes();
        let face = |colours: &[Home]| -> String {
            colours.iter().map(|&colour| char::from(letters[usize::from(colour)])).collect()
        };
        f.write_str(&self.faces().map(face).collect::<Vec<_>>().join(" "))
    }
}
