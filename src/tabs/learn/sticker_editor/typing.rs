//! Letters typed one after another. People type nine a face, and some leave the centre out.

use super::{Stickers, is_centre};
use crate::cube::{Face, Size, Sticker};
use crate::method::Colour;

/// Once round the cube, then its top and bottom.
const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

pub fn in_order(size: Size) -> impl Iterator<Item = Sticker> + Clone {
    let side = size.layers();
    let of_face = move |face| {
        (0..side * side).map(move |place| Sticker::at(size, face, place / side, place % side))
    };
    ORDER.into_iter().flat_map(of_face)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    WithCentres,
    WithoutCentres,
}

/// It is laid out afresh after every letter, so that a later one can show how the earlier ones were meant.
#[derive(Debug)]
pub struct Typing {
    size: Size,
    before: Stickers,
    start: Sticker,
    pub letters: Vec<Colour>,
}

impl Typing {
    pub fn new(size: Size, before: Stickers, start: Sticker) -> Typing {
        Typing { size, before, start, letters: Vec::new() }
    }

    fn places(&self, habit: Habit) -> impl Iterator<Item = Sticker> + '_ {
        let is_typed =
            move |sticker: &Sticker| habit == Habit::WithCentres || !is_centre(*sticker, self.size);
        in_order(self.size).skip_while(|sticker| *sticker != self.start).filter(is_typed)
    }

    pub fn habit(&self) -> Habit {
        let fits = |(sticker, colour): (Sticker, &Colour)| {
            !is_centre(sticker, self.size) || self.before[sticker.index()] == Some(*colour)
        };
        let has_centres = self.places(Habit::WithCentres).zip(&self.letters).all(fits);
        if has_centres { Habit::WithCentres } else { Habit::WithoutCentres }
    }

    /// The stickers, and the one that the next letter is for.
    pub fn laid(&self) -> (Stickers, Option<Sticker>) {
        let mut stickers = self.before.clone();
        let mut places = self.places(self.habit());
        for (colour, sticker) in self.letters.iter().zip(&mut places) {
            stickers[sticker.index()] = Some(*colour);
        }
        (stickers, places.next())
    }
}
