//! Entering a real cube's stickers.

use glam::IVec2;

use crate::app::Shell;
use crate::cube::geometry::net_place;
use crate::cube::legal::Flaw;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Face, LegalCube, Size, StateError, Sticker};
use crate::method::{Colour, look};
use crate::settings::{Colours, Key};

const SIZE: Size = Size::THREE;
/// Once round the cube, then its top and bottom.
const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

#[derive(Debug)]
pub struct Paint {
    pub stickers: Vec<Option<Colour>>,
    pub cursor: Sticker,
    /// The verdict, once every sticker has a colour.
    pub checked: Option<Result<Cube, StateError>>,
}

fn is_centre(sticker: Sticker) -> bool {
    sticker.index() % 9 == 4
}

fn in_order() -> impl DoubleEndedIterator<Item = Sticker> + Clone {
    ORDER
        .into_iter()
        .flat_map(|face| (0..9).map(move |place| Sticker::at(SIZE, face, place / 3, place % 3)))
        .filter(|&sticker| !is_centre(sticker))
}

fn on_net(sticker: Sticker) -> IVec2 {
    let place = i32::from(sticker.0 % 9);
    3 * net_place(sticker.face(SIZE)) + IVec2::new(place % 3, place / 3)
}

impl Default for Paint {
    fn default() -> Paint {
        let stickers = Sticker::all(SIZE)
            .map(|sticker| is_centre(sticker).then(|| sticker.face(SIZE)))
            .collect();
        Paint { stickers, cursor: Sticker::at(SIZE, ORDER[0], 0, 0), checked: None }
    }
}

impl Paint {
    /// With the blank stickers as on a solved cube.
    pub fn cube(&self) -> Cube {
        Cube::from_stickers(
            SIZE,
            Sticker::all(SIZE)
                .map(|sticker| self.stickers[sticker.index()].unwrap_or(sticker.face(SIZE))),
        )
    }

    /// Returns whether the key was used.
    pub fn key(&mut self, key: Key, shell: &Shell) -> bool {
        let colours = shell.settings.colours();
        let colour = |letter: char| {
            Face::ALL
                .into_iter()
                .find(|face| colours.letters()[face.index()] == letter.to_ascii_uppercase())
        };
        match key {
            Key::Left => self.walk(IVec2::NEG_X),
            Key::Right => self.walk(IVec2::X),
            Key::Up => self.walk(IVec2::NEG_Y),
            Key::Down => self.walk(IVec2::Y),
            Key::Delete => self.stickers[self.cursor.index()] = None,
            Key::Backspace => {
                if self.stickers[self.cursor.index()].is_none() {
                    self.cursor = in_order()
                        .take_while(|sticker| *sticker != self.cursor)
                        .last()
                        .unwrap_or(self.cursor);
                }
                self.stickers[self.cursor.index()] = None;
            }
            Key::Char(letter) if colour(letter).is_some() => {
                self.stickers[self.cursor.index()] = colour(letter);
                let onward =
                    in_order().skip_while(|sticker| *sticker != self.cursor).chain(in_order());
                self.cursor = onward
                    .into_iter()
                    .find(|sticker| self.stickers[sticker.index()].is_none())
                    .unwrap_or(self.cursor);
            }
            _ => return false,
        }
        self.check(colours);
        true
    }

    fn walk(&mut self, direction: IVec2) {
        let at = |steps: i32| {
            in_order().find(|&sticker| on_net(sticker) == on_net(self.cursor) + steps * direction)
        };
        self.cursor = at(1).or(at(2)).unwrap_or(self.cursor);
    }

    fn check(&mut self, colours: Colours) {
        let letters: Option<String> = self
            .stickers
            .iter()
            .map(|colour| Some(colours.letters()[(*colour)?.index()]))
            .collect();
        self.checked =
            letters.map(|letters| LegalCube::from_facelets(&letters, SIZE).map(|_| self.cube()));
    }

    /// The stickers worth checking against the real cube.
    pub fn suspects(&self) -> Vec<Sticker> {
        let Some(Err(StateError(flaw))) = &self.checked else { return Vec::new() };
        let cube = self.cube();
        let corners = CORNERS.iter().map(|faces| &faces[..]);
        let edges = EDGES.iter().map(|faces| &faces[..]);
        let slots = corners.clone().chain(edges.clone());
        let stickers = |faces: &[Face]| look::home_of(&cube, faces);
        let colours = |faces: &[Face]| {
            let mut colours: Vec<Colour> =
                stickers(faces).iter().map(|&sticker| cube.sticker(sticker)).collect();
            colours.sort();
            colours
        };
        // A wrong colour makes a piece that does not exist, or the twin of another.
        let is_odd = |faces: &&[Face]| {
            let exists = slots.clone().any(|home| {
                home.len() == faces.len() && home.iter().all(|face| colours(faces).contains(face))
            });
            !exists || slots.clone().filter(|other| colours(other) == colours(faces)).count() > 1
        };
        let suspects: Vec<&[Face]> = match flaw {
            Flaw::NoSuchPiece(slot) => vec![slot],
            Flaw::Twisted => corners.collect(),
            Flaw::Flipped => edges.collect(),
            Flaw::Swapped => slots.clone().collect(),
            _ => slots.clone().filter(is_odd).collect(),
        };
        suspects.into_iter().flat_map(stickers).collect()
    }
}
