//! Assigns typed colours to stickers. Some people type nine letters a face, and others leave out the centre.

use itertools::iproduct;

use super::{Stickers, is_centre};
use crate::cube::{Face, Size, Sticker};
use crate::method::Colour;

/// The order in which faces are entered: once round the cube, then the top and the bottom.
const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

pub fn entry_order(size: Size) -> impl Iterator<Item = Sticker> + Clone {
    iproduct!(ORDER, 0..size.layers(), 0..size.layers())
        .map(move |(face, row, column)| Sticker::at(size, face, row, column))
}

/// A run of typed letters. All of them are assigned again after each letter, because a letter that does not match
/// its centre shows that the user has been leaving out the centres.
#[derive(Debug)]
pub struct Typing {
    size: Size,
    /// The stickers as they were before the first letter.
    before: Stickers,
    start: Sticker,
    pub letters: Vec<Colour>,
}

impl Typing {
    pub fn new(size: Size, before: Stickers, start: Sticker) -> Typing {
        Typing { size, before, start, letters: Vec::new() }
    }

    fn targets(&self, has_centres: bool) -> impl Iterator<Item = Sticker> + '_ {
        let is_typed = move |sticker: &Sticker| has_centres || !is_centre(*sticker, self.size);
        entry_order(self.size).skip_while(|sticker| *sticker != self.start).filter(is_typed)
    }

    /// Whether the letters so far can be read as including the centres.
    pub fn has_centres(&self) -> bool {
        let fits = |(sticker, colour): (Sticker, &Colour)| {
            !is_centre(sticker, self.size) || self.before[sticker.index()] == Some(*colour)
        };
        self.targets(true).zip(&self.letters).all(fits)
    }

    /// Returns the stickers with the letters applied, and the sticker that the next letter is for, if one is left.
    pub fn apply(&self) -> (Stickers, Option<Sticker>) {
        let mut stickers = self.before.clone();
        let mut targets = self.targets(self.has_centres());
        for (colour, sticker) in self.letters.iter().zip(&mut targets) {
            stickers[sticker.index()] = Some(*colour);
        }
        (stickers, targets.next())
    }
}
