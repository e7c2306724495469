//! The `letters` and `speed` key modes, in which a single key turns the puzzle at once.

use std::time::{Duration, Instant};

use super::speed_keys::{self, Hand, HandDepths, KeyRole};
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::puzzle::clock::Pins;
use crate::puzzle::{Puzzle, Turn};
use crate::settings::{KeyMode, Settings};

const LIT_TIME: Duration = Duration::from_millis(200);

/// A parsed key press, or a click or drag that acts like one.
#[derive(Clone, Copy, Debug)]
pub struct KeyStroke {
    effect: KeyEffect,
    /// The speed key to light on the diagram.
    speed_key: Option<char>,
}

#[derive(Clone, Copy, Debug)]
pub enum KeyEffect {
    Turn(Turn),
    /// The next face turn takes this many layers.
    SetLayers(u8),
    Depth(Hand, i8),
    Pin(Pins),
    /// The key is consumed but does nothing, for example because the cube lacks its layer.
    Nothing,
}

impl KeyStroke {
    pub fn new(effect: KeyEffect) -> KeyStroke {
        KeyStroke { effect, speed_key: None }
    }

    pub fn turn(self) -> Option<Turn> {
        if let KeyEffect::Turn(turn) = self.effect { Some(turn) } else { None }
    }

    pub fn without_effect(self) -> KeyStroke {
        KeyStroke { effect: KeyEffect::Nothing, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct TurnKeys {
    /// In `letters` mode, a digit makes the next face turn take that many layers.
    pub pending_layers: Option<u8>,
    pub depths: HandDepths,
    /// The Clock's pins that are up.
    pub pins: Pins,
    /// The speed key that is lit on the diagram, and until when.
    pub lit_key: Option<(char, Instant)>,
}

/// The Megaminx, the FTO, the Square-1 and the Clock have too many moves for single letters, so `letters` becomes `typed`.
pub fn key_mode_for(puzzle: Puzzle, settings: &Settings) -> KeyMode {
    let has_letters =
        puzzle.size().is_some() || [Puzzle::PYRAMINX, Puzzle::SKEWB].contains(&puzzle);
    if settings.keys == KeyMode::Letters && !has_letters { KeyMode::Typed } else { settings.keys }
}

impl TurnKeys {
    /// `None` if the mode does not use this key.
    pub fn parse(&self, key: char, puzzle: Puzzle, settings: &Settings) -> Option<KeyStroke> {
        match key_mode_for(puzzle, settings) {
            KeyMode::Typed => None,
            KeyMode::Letters => {
                let effect = match puzzle.size() {
                    Some(size) => self.parse_cube_letter(key, size),
                    None => self.parse_letter(key, puzzle),
                };
                // Any other key cancels a pending digit.
                effect.or(self.pending_layers.map(|_| KeyEffect::Nothing)).map(KeyStroke::new)
            }
            KeyMode::Speed => {
                let key = key.to_ascii_lowercase();
                let layout = speed_keys::layout(puzzle, settings);
                let effect = match layout.into_iter().find(|&(c, _)| c == key)?.1 {
                    KeyRole::Depth(hand, by) => KeyEffect::Depth(hand, by),
                    KeyRole::Pin(pin) => KeyEffect::Pin(pin),
                    role => self.turn_for(role, puzzle).map_or(KeyEffect::Nothing, KeyEffect::Turn),
                };
                Some(KeyStroke { effect, speed_key: Some(key) })
            }
        }
    }

    /// Returns the move to make, if the stroke is one.
    pub fn apply(&mut self, stroke: KeyStroke, puzzle: Puzzle, now: Instant) -> Option<Turn> {
        self.lit_key = stroke.speed_key.map(|key| (key, now + LIT_TIME));
        self.pending_layers = None;
        match stroke.effect {
            KeyEffect::Turn(turn) => {
                if puzzle == Puzzle::Clock && turn.is_rotation(puzzle) {
                    self.pins = self.pins.up_on_other_side();
                }
                return Some(turn);
            }
            KeyEffect::Pin(pin) => self.pins = self.pins.toggled(pin),
            KeyEffect::SetLayers(layers) => self.pending_layers = Some(layers),
            KeyEffect::Depth(hand, by) => self.depths.change(hand, by, puzzle.size()?),
            KeyEffect::Nothing => {}
        }
        None
    }

    pub fn advance(&mut self, now: Instant) {
        self.lit_key.take_if(|(_, until)| *until <= now);
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.lit_key.map(|(_, until)| until)
    }

    /// The move that a speed key would make now.
    pub fn turn_for(&self, role: KeyRole, puzzle: Puzzle) -> Option<Turn> {
        match role {
            KeyRole::Cube(turn, hand) => {
                Some(self.depths.apply_to(turn, hand, puzzle.size()?)?.into())
            }
            KeyRole::Turn(turn) => Some(turn),
            KeyRole::Wheel(corner, hours) => Some(self.pins.turn_at(corner, hours).into()),
            KeyRole::Depth(..) | KeyRole::Pin(_) | KeyRole::Unused => None,
        }
    }

    /// For the Pyraminx and the Skewb. On the Pyraminx, `1` before a letter turns only the tip.
    fn parse_letter(&self, key: char, puzzle: Puzzle) -> Option<KeyEffect> {
        if key == '1' && puzzle == Puzzle::PYRAMINX {
            return Some(KeyEffect::SetLayers(1));
        }
        let is_tip = self.pending_layers.is_some();
        let name = if is_tip { key.to_ascii_lowercase() } else { key.to_ascii_uppercase() };
        let clockwise = *puzzle.parse(&name.to_string()).ok()?.first()?;
        let turn = if key.is_ascii_uppercase() { clockwise.inverse() } else { clockwise };
        Some(KeyEffect::Turn(turn))
    }

    fn parse_cube_letter(&self, key: char, size: Size) -> Option<KeyEffect> {
        if let Some(layers) = key.to_digit(10).map(|digit| digit as u8) {
            let is_wide = (2..size.layers()).contains(&layers);
            return Some(if is_wide { KeyEffect::SetLayers(layers) } else { KeyEffect::Nothing });
        }
        let name = key.to_ascii_uppercase();
        let layers = Layers::outer(self.pending_layers.unwrap_or(1));
        let clockwise = match Face::from_letter(name) {
            Some(face) => Move::new_unchecked(face, layers, Amount::Clockwise),
            None if "MESXYZ".contains(name) => {
                *Sequence::parse(&name.to_string(), Size::THREE).ok()?.first()?
            }
            None => return None,
        };
        let turn = if key == name { clockwise.inverse() } else { clockwise };
        Some(if turn.fits(size) { KeyEffect::Turn(turn.into()) } else { KeyEffect::Nothing })
    }
}
