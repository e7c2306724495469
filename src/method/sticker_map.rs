//! The current position of every sticker of a 3x3, which the stage searches start from.

use super::solved_pieces::{Colour, SLOT_STICKERS, centre};
use crate::cube::{Cube, Face, Size, Sticker, geometry};

/// The colour that belongs on each face, in the order U R F D L B.
pub type FaceColours = [Colour; 6];

/// For each sticker of the solved cube, where it is now.
pub struct StickerMap(Vec<Sticker>);

impl StickerMap {
    /// Lets the centres decide where each colour belongs.
    pub fn new(cube: &Cube) -> StickerMap {
        StickerMap::with_colours(cube, Face::ALL.map(|face| centre(cube, face)))
    }

    /// Lets `colours` decide where each colour belongs. Roux needs this, because its M moves displace the centres.
    pub fn with_colours(cube: &Cube, colours: FaceColours) -> StickerMap {
        let mut home_face = Face::ALL;
        for face in Face::ALL {
            home_face[colours[face.index()].index()] = face;
        }
        let face_for = |&sticker: &Sticker| home_face[cube.sticker(sticker).index()];
        let centres = Face::ALL.map(|face| vec![Sticker::at(Size::THREE, face, 1, 1)]);
        let mut positions: Vec<Sticker> = Sticker::all(Size::THREE).collect();
        for slot in SLOT_STICKERS.iter().chain(&centres) {
            let piece =
                slot.iter().map(|sticker| geometry::face_frame(face_for(sticker)).normal * 2).sum();
            for sticker in slot {
                positions[Sticker::at_point(Size::THREE, face_for(sticker), piece).index()] =
                    *sticker;
            }
        }
        StickerMap(positions)
    }

    pub fn position_of(&self, home: Sticker) -> Sticker {
        self.0[home.index()]
    }
}
