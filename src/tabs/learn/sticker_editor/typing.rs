//! Assigns typed colours to stickers. On a 3x3 some people type nine letters a face, and others leave out the centre.

use super::Stickers;
use super::layout::{ColourIndex, EntryLayout, Tile};

/// How the letters so far are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    WithCentres,
    WithoutCentres,
    /// An earlier centre was typed, but this letter is not its centre's colour. Either the user has slipped, or they are
    /// leaving out the centres and the earlier match was chance. The letters from here on wait until that is known.
    StoppedAt(usize),
}

/// A run of typed letters. All of them are assigned again after each letter, because the reading may have changed.
#[derive(Clone, Debug)]
pub struct Typing {
    /// The stickers as they were before the first letter.
    before: Stickers,
    /// The stickers from the first letter's on, each with whether it is a fixed centre.
    targets: Vec<(Tile, bool)>,
    letters: Vec<ColourIndex>,
    has_no_centres: bool,
}

impl Typing {
    pub fn new(layout: &EntryLayout, before: Stickers, start: Tile) -> Typing {
        let onward = layout.entry_order().skip_while(|&tile| tile != start);
        let targets = onward.map(|tile| (tile, layout.is_fixed(tile))).collect();
        Typing { before, targets, letters: Vec::new(), has_no_centres: false }
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn has_several_letters(&self) -> bool {
        self.letters.len() > 1
    }

    pub fn push(&mut self, colour: ColourIndex) {
        self.letters.push(colour);
        self.letters.truncate(self.targets.len());
    }

    /// Takes back the last letter, or all those that are waiting.
    pub fn pop(&mut self) {
        let kept = match self.reading() {
            Reading::StoppedAt(index) => index,
            Reading::WithCentres | Reading::WithoutCentres => self.letters.len().saturating_sub(1),
        };
        self.letters.truncate(kept);
        self.has_no_centres &= self.reading() != Reading::WithCentres;
    }

    pub fn without_centres(self) -> Typing {
        Typing { has_no_centres: true, ..self }
    }

    pub fn reading(&self) -> Reading {
        let first_centre = self.targets.iter().position(|&(_, is_fixed)| is_fixed);
        let mut typed = self.targets.iter().zip(&self.letters);
        match typed
            .position(|(&(tile, is_fixed), &colour)| is_fixed && self.before[tile] != Some(colour))
        {
            Some(index) if self.has_no_centres || Some(index) == first_centre => {
                Reading::WithoutCentres
            }
            Some(index) => Reading::StoppedAt(index),
            None => Reading::WithCentres,
        }
    }

    /// Returns the stickers with the letters applied, and the sticker that the next letter is for, if one is left.
    pub fn apply(&self) -> (Stickers, Option<Tile>) {
        let (mut stickers, reading) = (self.before.clone(), self.reading());
        let count =
            if let Reading::StoppedAt(index) = reading { index } else { self.letters.len() };
        let targets = self
            .targets
            .iter()
            .filter(|(_, is_fixed)| reading != Reading::WithoutCentres || !is_fixed);
        let mut targets = targets.map(|&(tile, _)| tile);
        for (&colour, tile) in self.letters[..count].iter().zip(&mut targets) {
            stickers[tile] = Some(colour);
        }
        (stickers, targets.next())
    }
}
