//! Single keys that turn the cube at once.

use std::time::{Duration, Instant};

use super::speed_keys::{self, Depths, Hand, Role};
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::puzzle::clock::Pins;
use crate::puzzle::{Puzzle, Turn};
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
    Turn(Turn),
    /// The next face turn takes this many layers.
    Widen(u8),
    Deepen(Hand, i8),
    Pin(Pins),
    /// It names a layer that this cube lacks.
    Nothing,
}

impl Stroke {
    /// As if a key had made this move.
    pub fn turning(turn: Turn) -> Stroke {
        Stroke { meaning: Meaning::Turn(turn), lights: None }
    }

    pub fn pushing(pin: Pins) -> Stroke {
        Stroke { meaning: Meaning::Pin(pin), lights: None }
    }

    pub fn turn(self) -> Option<Turn> {
        if let Meaning::Turn(turn) = self.meaning { Some(turn) } else { None }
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
    /// Those of the Clock that are up.
    pub pins: Pins,
    /// The speed key that is lit on the diagram, and until when.
    pub lit: Option<(char, Instant)>,
}

/// The Megaminx, the Square-1 and the Clock have no moves of one letter to go round, so there they are typed.
pub fn mode_for(puzzle: Puzzle, settings: &Settings) -> KeyMode {
    let has_letters =
        puzzle.size().is_some() || [Puzzle::PYRAMINX, Puzzle::SKEWB].contains(&puzzle);
    if settings.keys == KeyMode::Letters && !has_letters { KeyMode::Typed } else { settings.keys }
}

impl TurnKeys {
    /// `None` if the mode does not use this key.
    pub fn read(&self, key: char, puzzle: Puzzle, settings: &Settings) -> Option<Stroke> {
        match mode_for(puzzle, settings) {
            KeyMode::Typed => None,
            KeyMode::Letters => {
                let meaning = match puzzle.size() {
                    Some(size) => self.letter_on_cube(key, size),
                    None => self.letter(key, puzzle),
                };
                // Any other key takes a digit back.
                let meaning = meaning.or(self.width.map(|_| Meaning::Nothing))?;
                Some(Stroke { meaning, lights: None })
            }
            KeyMode::Speed => {
                let key = key.to_ascii_lowercase();
                let (_, role) = speed_keys::keys(puzzle, settings)
                    .into_iter()
                    .find(|(known, _)| *known == key)?;
                Some(Stroke { meaning: self.speed(role, puzzle), lights: Some(key) })
            }
        }
    }

    /// Returns the move to make, if the stroke is one.
    pub fn strike(&mut self, stroke: Stroke, puzzle: Puzzle, now: Instant) -> Option<Turn> {
        self.lit = stroke.lights.map(|key| (key, now + LIT_FOR));
        self.width = None;
        match stroke.meaning {
            Meaning::Turn(turn) => {
                if puzzle == Puzzle::Clock && turn.is_rotation(puzzle) {
                    self.pins = self.pins.up_on_other_side();
                }
                return Some(turn);
            }
            Meaning::Pin(pin) => self.pins = self.pins.toggled(pin),
            Meaning::Widen(layers) => self.width = Some(layers),
            Meaning::Deepen(hand, by) => self.depths.change(hand, by, puzzle.size()?),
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

    /// The move that a speed key would make now.
    pub fn turn_of(&self, role: Role, puzzle: Puzzle) -> Option<Turn> {
        match role {
            Role::OfCube(turn, hand) => {
                self.depths.adapted(turn, hand, puzzle.size()?).map(Turn::from)
            }
            Role::Turn(turn) => Some(turn),
            Role::Wheel(corner, hours) => Some(self.pins.turn_at(corner, hours).into()),
            Role::Deepen(..) | Role::Pin(_) | Role::Unused => None,
        }
    }

    fn speed(&self, role: Role, puzzle: Puzzle) -> Meaning {
        match role {
            Role::Deepen(hand, by) => Meaning::Deepen(hand, by),
            Role::Pin(pin) => Meaning::Pin(pin),
            Role::OfCube(..) | Role::Turn(_) | Role::Wheel(..) | Role::Unused => {
                self.turn_of(role, puzzle).map_or(Meaning::Nothing, Meaning::Turn)
            }
        }
    }

    /// On the Pyraminx, 1 first makes it the tip.
    fn letter(&self, key: char, puzzle: Puzzle) -> Option<Meaning> {
        if key == '1' && puzzle == Puzzle::PYRAMINX {
            return Some(Meaning::Widen(1));
        }
        let name =
            if self.width.is_some() { key.to_ascii_lowercase() } else { key.to_ascii_uppercase() };
        let clockwise = *puzzle.parse(&name.to_string()).ok()?.first()?;
        Some(Meaning::Turn(if key.is_ascii_uppercase() { clockwise.inverse() } else { clockwise }))
    }

    fn letter_on_cube(&self, key: char, size: Size) -> Option<Meaning> {
        if let Some(layers) = key.to_digit(10).map(|digit| digit as u8) {
            let is_wide_turn = (2..size.layers()).contains(&layers);
            return Some(if is_wide_turn { Meaning::Widen(layers) } else { Meaning::Nothing });
        }
        let name = key.to_ascii_uppercase();
        let clockwise = match Face::from_letter(name) {
            Some(face) => {
                Move::new_unchecked(face, Layers::outer(self.width.unwrap_or(1)), Amount::Clockwise)
            }
            None if "MESXYZ".contains(name) => {
                *Sequence::parse(&name.to_string(), Size::THREE).ok()?.first()?
            }
            None => return None,
        };
        let turn = if key == name { clockwise.inverse() } else { clockwise };
        Some(if turn.fits(size) { Meaning::Turn(turn.into()) } else { Meaning::Nothing })
    }
}
