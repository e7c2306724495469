//! The polyhedral puzzles: Pyraminx, Skewb, Megaminx and FTO. Each is a regular solid with plane cuts through it.

mod aliases;
mod definition;
mod fto_notation;
mod geometry;
mod net;
mod polygon;
mod turn;

use std::fmt;

pub(super) use aliases::{parse_move, parse_sarah_move};
pub use definition::{Colouring, MoveSyntax, Polyhedral};
pub(super) use fto_notation::FtoParser;
pub use geometry::StickerIndex;
pub use net::FaceIndex;
pub use turn::Turn;

/// A sticker's colour, as the index of the face on which it started.
pub type HomeFace = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PolyhedralState {
    puzzle: Polyhedral,
    colours: Box<[HomeFace]>,
}

impl PolyhedralState {
    pub fn solved(puzzle: Polyhedral) -> PolyhedralState {
        let colours =
            puzzle.geometry().stickers.iter().map(|sticker| sticker.face as HomeFace).collect();
        PolyhedralState { puzzle, colours }
    }

    /// `colours` has one entry for each sticker. The state may be impossible.
    pub fn from_colours(puzzle: Polyhedral, colours: Box<[HomeFace]>) -> PolyhedralState {
        PolyhedralState { puzzle, colours }
    }

    pub fn puzzle(&self) -> Polyhedral {
        self.puzzle
    }

    /// Returns the colour at each sticker position.
    pub fn colours(&self) -> &[HomeFace] {
        &self.colours
    }

    fn faces(&self) -> impl Iterator<Item = &[HomeFace]> {
        self.colours.chunks(self.colours.len() / self.puzzle.geometry().faces.len())
    }

    pub fn is_solved(&self) -> bool {
        self.faces().all(|face| face.iter().all(|colour| *colour == face[0]))
    }

    /// The same puzzle, held in one of [`Polyhedral::orientations`].
    pub fn reoriented(&self, sources: &[StickerIndex]) -> PolyhedralState {
        let colours = sources.iter().map(|&source| self.colours[source]).collect();
        PolyhedralState { colours, ..*self }
    }

    /// Applies a turn. A turn of another puzzle changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        if turn.puzzle() == self.puzzle {
            turn.permute(&mut self.colours);
        }
    }
}

impl fmt::Display for PolyhedralState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.puzzle.definition().letters.as_bytes();
        let face = |colours: &[HomeFace]| -> String {
            colours.iter().map(|&colour| char::from(letters[usize::from(colour)])).collect()
        };
        f.write_str(&self.faces().map(face).collect::<Vec<_>>().join(" "))
    }
}
