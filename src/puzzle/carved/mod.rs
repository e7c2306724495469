//! Puzzles that are a regular solid with cuts through it: Pyraminx, Skewb and Megaminx.

mod aliases;
mod definition;
mod geometry;
mod net;
mod polygon;
mod turn;

use std::fmt;

pub(super) use aliases::word;
pub use definition::{Carved, Colouring, Spelling};
pub use geometry::Place;
pub use turn::Turn;

/// The face on which a sticker started, by its place in the solid's list.
pub type Home = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stickers {
    puzzle: Carved,
    homes: Box<[Home]>,
}

impl Stickers {
    pub fn solved(puzzle: Carved) -> Stickers {
        Stickers {
            puzzle,
            homes: puzzle.carving().tiles.iter().map(|tile| tile.face as Home).collect(),
        }
    }

    pub fn puzzle(&self) -> Carved {
        self.puzzle
    }

    /// By place.
    pub fn homes(&self) -> &[Home] {
        &self.homes
    }

    fn faces(&self) -> impl Iterator<Item = &[Home]> {
        self.homes.chunks(self.homes.len() / self.puzzle.carving().faces.len())
    }

    pub fn is_solved(&self) -> bool {
        self.faces().all(|face| face.iter().all(|home| *home == face[0]))
    }

    /// Another puzzle's turn changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        if turn.puzzle() == self.puzzle {
            turn.permute(&mut self.homes);
        }
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.puzzle.definition().letters.as_bytes();
        let face = |homes: &[Home]| -> String {
            homes.iter().map(|&home| char::from(letters[usize::from(home)])).collect()
        };
        f.write_str(&self.faces().map(face).collect::<Vec<_>>().join(" "))
    }
}
