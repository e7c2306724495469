//! Single keys that turn the cube at once.

use std::time::{Duration, Instant};

use super::speed_keys::{self, Depths, Hand, Role};
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::settings::{KeyMode, Settings};

const LIT_FOR: Duration = Duration::from_millis(200);

/// A key of an instant key mode, read.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    meaning: Meaning,
    /// The speed key to light on the diagram.
    lights: Option<char>,
}

#[derive(Clone, Copy, Debug)]
enum Meaning {
    Turn(Move),
    /// The next face turn takes this many layers.
    Widen(u8),
    Deepen(Hand, i8),
    /// It names a layer that this cube lacks.
    Nothing,
}

impl Stroke {
    /// As if a key had made this move.
    pub fn turning(turn: Move) -> Stroke {
        Stroke { meaning: Meaning::Turn(turn), lights: None }
    }

    pub fn without_effect(self) -> Stroke {
        Stroke { meaning: Meaning::Nothing, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct TurnKeys {
    /// In `letters` mode, a digit makes the next face turn take that many layers.
    pub width: Option<u8>,
    pub depths: Depths,
    /// The speed key that is lit on the diagram, and until when.
    pub lit: Option<(char, Instant)>,
}

impl TurnKeys {
    /// `None` if the mode does not use this key.
    pub fn read(&self, key: char, size: Size, settings: &Settings) -> Option<Stroke> {
        match settings.keys {
            KeyMode::Typed => None,
            KeyMode::Letters => Some(Stroke { meaning: self.letter(key, size)?, lights: None }),
            KeyMode::Speed => {
                let key = key.to_ascii_lowercase();
                Some(Stroke { meaning: self.speed(key, size, settings)?, lights: Some(key) })
            }
        }
    }

    /// Returns the move to make, if the stroke is one.
    pub fn strike(&mut self, stroke: Stroke, size: Size, now: Instant) -> Option<Move> {
        self.lit = stroke.lights.map(|key| (key, now + LIT_FOR));
        self.width = None;
        match stroke.meaning {
            Meaning::Turn(turn) => return Some(turn),
            Meaning::Widen(layers) => self.width = Some(layers),
            Meaning::Deepen(hand, by) => self.depths.change(hand, by, size),
            Meaning::Nothing => {}
        }
        None
    }

    pub fn advance(&mut self, now: Instant) {
        self.lit.take_if(|(_, until)| *until <= now);
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.lit.map(|(_, until)| until)
    }

    fn speed(&self, key: char, size: Size, settings: &Settings) -> Option<Meaning> {
        let (_, role) = speed_keys::keys(settings).into_iter().find(|(known, _)| *known == key)?;
        Some(match role {
            Role::Turn(turn, hand) => {
                self.depths.adapted(turn, hand, size).map_or(Meaning::Nothing, Meaning::Turn)
            }
            Role::Deepen(hand, by) => Meaning::Deepen(hand, by),
        })
    }

    fn letter(&self, key: char, size: Size) -> Option<Meaning> {
        if let Some(layers) = key.to_digit(10).map(|digit| digit as u8) {
            let is_wide_turn = (2..size.layers()).contains(&layers);
            return Some(if is_wide_turn { Meaning::Widen(layers) } else { Meaning::Nothing });
        }
        let name = key.to_ascii_uppercase();
        let clockwise = match Face::from_letter(name) {
            Some(face) => {
                Move::unchecked(face, Layers::outer(self.width.unwrap_or(1)), Amount::Clockwise)
            }
            None if "MESXYZ".contains(name) => {
                *Sequence::parse(&name.to_string(), Size::THREE).ok()?.first()?
            }
            // Any other key takes a digit back.
            None => return self.width.map(|_| Meaning::Nothing),
        };
        let turn = if key == name { clockwise.inverse() } else { clockwise };
        Some(if turn.fits(size) { Meaning::Turn(turn) } else { Meaning::Nothing })
    }
}
