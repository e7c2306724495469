//! How a 3x3 is held, and how moves as the cuber names them relate to the face turns that a smart cube senses.
//!
//! A smart cube senses only faces turning against its core, and names each by its centre's colour. So it reports `r` as a
//! turn of the left face, `M` as turns of both sides, and `y` not at all.

use super::orientation::Orientation;
use super::solved_pieces::{Colour, centre};
use crate::cube::{Cube, Face, Layers, Move, Size, Sticker, geometry};

/// The colour of the centre on each face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hold([Colour; 6]);

impl Hold {
    /// Every centre is on its own face.
    pub const STANDARD: Hold = Hold(Face::ALL);

    pub fn of(cube: &Cube) -> Hold {
        Hold(Face::ALL.map(|face| centre(cube, face)))
    }

    /// Each of the 24 holds.
    pub fn all() -> impl Iterator<Item = Hold> {
        Orientation::all(Size::THREE).iter().map(|orientation| {
            let origin = |face| orientation.origin(Sticker::at(Size::THREE, face, 1, 1));
            Hold(Face::ALL.map(|face| origin(face).face(Size::THREE)))
        })
    }

    pub fn colours(self) -> [Colour; 6] {
        self.0
    }

    pub fn colour(self, face: Face) -> Colour {
        self.0[face.index()]
    }

    pub fn face(self, colour: Colour) -> Face {
        Face::ALL.into_iter().find(|&face| self.colour(face) == colour).unwrap_or(colour)
    }

    pub fn after(mut self, turn: Move) -> Hold {
        for _ in (0..turn.amount as u8).filter(|_| turn.depths(Size::THREE).contains(&1)) {
            let before = self;
            for face in Face::ALL {
                self.0[geometry::rotate_face(face, turn.face).index()] = before.colour(face);
            }
        }
        self
    }

    pub fn after_all(self, moves: &[Move]) -> Hold {
        moves.iter().fold(self, |hold, &turn| hold.after(turn))
    }

    /// The face turns that a smart cube senses when this move is made.
    pub fn sensed(self, turn: Move) -> Vec<Move> {
        let is_turned = |depth| turn.depths(Size::THREE).contains(&depth);
        // If the core turns, the faces that stay behind turn the other way against it.
        let amount = if is_turned(1) { turn.amount.inverse() } else { turn.amount };
        let sides = [(0, turn.face, amount), (2, turn.face.opposite(), amount.inverse())];
        let moved = sides.into_iter().filter(|&(depth, ..)| is_turned(depth) != is_turned(1));
        moved
            .map(|(_, face, amount)| Move { face: self.colour(face), layers: Layers::FACE, amount })
            .collect()
    }

    /// A sensed turn as the plain face turn that it is in this hold.
    pub fn as_face_turn(self, sensed: Move) -> Move {
        Move { face: self.face(sensed.face), ..sensed }
    }

    /// The cube, rotated into this hold.
    pub fn rotate(self, cube: &Cube) -> Cube {
        let mut rotated =
            Orientation::all(Size::THREE).iter().map(|orientation| orientation.apply(cube));
        rotated.find(|cube| Hold::of(cube) == self).unwrap_or_else(|| cube.clone())
    }

    /// The same pattern of pieces as on `cube`, in the colours of this hold.
    pub fn recolour(self, cube: &Cube) -> Cube {
        let own = Hold::of(cube);
        let colours =
            Sticker::all(Size::THREE).map(|sticker| self.colour(own.face(cube.sticker(sticker))));
        Cube::from_stickers(Size::THREE, colours)
    }
}
