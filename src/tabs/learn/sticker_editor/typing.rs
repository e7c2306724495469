//! Assigns typed colours to stickers. On a 3x3 some people type nine letters a face, and others leave out the centre.

use super::Stickers;
use super::layout::{ColourIndex, EntryLayout, Tile};

/// A run of typed letters. All of them are assigned again after each letter, because a letter that does not match
/// its centre shows that the user has been leaving out the centres.
#[derive(Debug)]
pub struct Typing {
    /// The stickers as they were before the first letter.
    before: Stickers,
    /// The stickers from the first letter's on, each with whether it is a fixed centre.
    targets: Vec<(Tile, bool)>,
    pub letters: Vec<ColourIndex>,
}

impl Typing {
    pub fn new(layout: &EntryLayout, before: Stickers, start: Tile) -> Typing {
        let onward = layout.entry_order().skip_while(|&tile| tile != start);
        let targets = onward.map(|tile| (tile, layout.is_fixed(tile))).collect();
        Typing { before, targets, letters: Vec::new() }
    }

    /// Whether the letters so far can be read as including the centres.
    pub fn has_centres(&self) -> bool {
        let mut typed = self.targets.iter().zip(&self.letters);
        typed.all(|(&(tile, is_fixed), &colour)| !is_fixed || self.before[tile] == Some(colour))
    }

    /// Returns the stickers with the letters applied, and the sticker that the next letter is for, if one is left.
    pub fn apply(&self) -> (Stickers, Option<Tile>) {
        let (mut stickers, has_centres) = (self.before.clone(), self.has_centres());
        let targets = self.targets.iter().filter(|(_, is_fixed)| has_centres || !is_fixed);
        let mut targets = targets.map(|&(tile, _)| tile);
        for (&colour, tile) in self.letters.iter().zip(&mut targets) {
            stickers[tile] = Some(colour);
        }
        (stickers, targets.next())
    }
}
