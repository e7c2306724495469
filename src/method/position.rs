//! Where every sticker of a 3x3 has got to.

use super::solved_pieces::{Colour, SLOTS, centre};
use crate::cube::{Cube, Face, Size, Sticker, geometry};

/// The colour that belongs on each face.
pub type Frame = [Colour; 6];

/// For each sticker of the solved cube.
pub struct Position(Vec<Sticker>);

impl Position {
    /// The centres say where each colour belongs.
    pub fn of(cube: &Cube) -> Position {
        Position::within(cube, Face::ALL.map(|face| centre(cube, face)))
    }

    pub fn within(cube: &Cube, frame: Frame) -> Position {
        let mut belongs = Face::ALL;
        for face in Face::ALL {
            belongs[frame[face.index()].index()] = face;
        }
        let face_for = |&sticker: &Sticker| belongs[cube.sticker(sticker).index()];
        let centres = Face::ALL.map(|face| [Sticker::at(Size::THREE, face, 1, 1)]);
        let mut places: Vec<Sticker> = Sticker::all(Size::THREE).collect();
        for slot in SLOTS.iter().map(Vec::as_slice).chain(centres.iter().map(|centre| &centre[..]))
        {
            let piece =
                slot.iter().map(|sticker| geometry::frame(face_for(sticker)).normal * 2).sum();
            for sticker in slot {
                places[Sticker::at_point(Size::THREE, face_for(sticker), piece).index()] = *sticker;
            }
        }
        Position(places)
    }

    pub fn place_of(&self, home: Sticker) -> Sticker {
        self.0[home.index()]
    }
}
