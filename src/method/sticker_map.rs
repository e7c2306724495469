//! The current position of every sticker of a 2x2 or 3x3, which the stage searches start from.

use glam::IVec3;

use super::solved_pieces::{Colour, centre, slot_stickers};
use crate::cube::{Cube, Face, Sticker, geometry};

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
        let size = cube.size();
        let mut positions: Vec<Sticker> = Sticker::all(size).collect();
        for slot in slot_stickers(size) {
            let normal = |sticker| geometry::face_frame(face_for(sticker)).normal;
            let piece = slot.iter().map(normal).sum::<IVec3>() * (i32::from(size.layers()) - 1);
            for sticker in slot {
                positions[Sticker::at_point(size, face_for(sticker), piece).index()] = *sticker;
            }
        }
        StickerMap(positions)
    }

    pub fn position_of(&self, home: Sticker) -> Sticker {
        self.0[home.index()]
    }
}
