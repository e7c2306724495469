//! Single keys that turn the cube at once.

use std::time::{Duration, Instant};

use super::speed_keys::{self, Depths, Role};
use crate::app::Shell;
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::settings::KeyMode;

const LIT_FOR: Duration = Duration::from_millis(200);

/// What a key means in an instant key mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Turn(Move),
    /// It set up the next turn, or names a layer that this cube lacks.
    NoTurn,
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
    pub fn press(&mut self, key: char, size: Size, shell: &Shell) -> Option<Meaning> {
        let turn = match shell.settings.keys {
            KeyMode::Typed => return None,
            KeyMode::Letters => self.letter(key, size)?,
            KeyMode::Speed => self.speed(key.to_ascii_lowercase(), size, shell)?,
        };
        Some(turn.filter(|turn| turn.fits(size)).map_or(Meaning::NoTurn, Meaning::Turn))
    }

    fn speed(&mut self, key: char, size: Size, shell: &Shell) -> Option<Option<Move>> {
        let (_, role) =
            speed_keys::keys(&shell.settings).into_iter().find(|(known, _)| *known == key)?;
        self.lit = Some((key, shell.now + LIT_FOR));
        Some(match role {
            Role::Turn(turn, hand) => self.depths.adapted(turn, hand, size),
            Role::Deepen(hand, by) => {
                self.depths.change(hand, by, size);
                None
            }
        })
    }

    fn letter(&mut self, key: char, size: Size) -> Option<Option<Move>> {
        let width = self.width.take();
        if let Some(digit) = key.to_digit(10) {
            self.width = Some(digit as u8).filter(|width| (2..size.layers()).contains(width));
            return Some(None);
        }
        let name = key.to_ascii_uppercase();
        let clockwise = match Face::from_letter(name) {
            Some(face) => {
                Move::unchecked(face, Layers::outer(width.unwrap_or(1)), Amount::Clockwise)
            }
            None if "MESXYZ".contains(name) => {
                *Sequence::parse(&name.to_string(), Size::THREE).ok()?.first()?
            }
            None => return None,
        };
        Some(Some(if key == name { clockwise.inverse() } else { clockwise }))
    }
}
