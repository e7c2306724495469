//! The `speed` key mode: csTimer's two-handed layout, from `assets/speed-keys.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::cube::{Face, Layers, Move, Sequence, Size};
use crate::event::Event;
use crate::puzzle::clock::Pins;
use crate::puzzle::{Puzzle, Steps, Turn};
use crate::settings::{Choice, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

/// What a speed key does.
#[derive(Clone, Copy, Debug)]
pub enum KeyRole {
    /// The key's move on a 3x3, and the hand whose depth the move follows on bigger cubes.
    Cube(Move, Option<Hand>),
    Depth(Hand, i8),
    Turn(Turn),
    Pin(Pins),
    /// Turns the Clock's wheel at this corner by this many hours.
    Wheel(Pins, Steps),
    Unused,
}

#[derive(Deserialize)]
struct SpeedKeysFile {
    turns: Vec<String>,
    puzzles: HashMap<String, Vec<String>>,
    layouts: HashMap<String, Vec<String>>,
}

static SPEED_KEYS: LazyLock<SpeedKeysFile> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/speed-keys.toml"))
        .expect("the built-in keys are valid")
});
static CUBE_ROLES: LazyLock<Vec<KeyRole>> =
    LazyLock::new(|| words(&SPEED_KEYS.turns).map(parse_cube_role).collect());

static OTHER_PUZZLE_ROLES: LazyLock<HashMap<Puzzle, Vec<KeyRole>>> = LazyLock::new(|| {
    let roles = |(name, rows): (&String, &Vec<String>)| {
        let puzzle = Event::parse(name)?.puzzle();
        Some((puzzle, words(rows).map(|word| parse_role(word, puzzle)).collect::<Option<_>>()?))
    };
    SPEED_KEYS
        .puzzles
        .iter()
        .map(roles)
        .collect::<Option<_>>()
        .expect("the built-in keys are notation")
});

fn words(rows: &[String]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| row.split(' '))
}

fn parse_role(word: &str, puzzle: Puzzle) -> Option<KeyRole> {
    Some(if word == "." {
        KeyRole::Unused
    } else if let Some(pin) = word.strip_prefix('*') {
        KeyRole::Pin(Pins::from_name(pin)?)
    } else if let Some((corner, hours)) = word.split_once('@') {
        KeyRole::Wheel(Pins::from_name(corner)?, hours.parse().ok()?)
    } else {
        KeyRole::Turn(*puzzle.parse(word).ok()?.first()?)
    })
}

fn parse_cube_role(word: &str) -> KeyRole {
    let left = word.starts_with('<').then_some(Hand::Left);
    let hand = left.or(word.starts_with('>').then_some(Hand::Right));
    match (hand, word.trim_start_matches(['<', '>'])) {
        (Some(hand), "+") => KeyRole::Depth(hand, 1),
        (Some(hand), "-") => KeyRole::Depth(hand, -1),
        (_, turn) => KeyRole::Cube(
            Sequence::parse(turn, Size::THREE).expect("the built-in keys are notation")[0],
            hand,
        ),
    }
}

/// The keyboard's four rows of ten keys, each with its role.
pub fn layout(puzzle: Puzzle, settings: &Settings) -> Vec<(char, KeyRole)> {
    let built_in = || SPEED_KEYS.layouts[settings.layout.name()].concat().chars().collect();
    let keys = settings.speed_keys.clone().unwrap_or_else(built_in);
    let roles = if puzzle.size().is_some() { &*CUBE_ROLES } else { &OTHER_PUZZLE_ROLES[&puzzle] };
    keys.into_iter().zip(roles.iter().copied()).collect()
}

/// How many layers each hand turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandDepths(pub [u8; 2]);

impl Default for HandDepths {
    fn default() -> HandDepths {
        HandDepths([1, 1])
    }
}

impl HandDepths {
    pub fn change(&mut self, hand: Hand, by: i8, size: Size) {
        let depth = &mut self.0[hand as usize];
        *depth = depth.saturating_add_signed(by).clamp(1, size.layers() - 1);
    }

    /// Converts a key's 3x3 move for this cube. At depth 2, `R` is `Rw`, `Rw` is `3Rw`, and on a 7x7 `M` is `3L`.
    /// Returns `None` if the cube lacks the layers.
    pub fn apply_to(self, turn: Move, hand: Option<Hand>, size: Size) -> Option<Move> {
        let depth = hand.map_or(1, |hand| self.0[hand as usize]);
        let is_off_middle = 2 * depth + 1 != size.layers() && size > Size::TWO;
        let Move { face, layers, amount, .. } = turn;
        let (face, layers, amount) = match (layers, hand) {
            (Layers::Block { last, .. }, _) => {
                let count = depth + last;
                let is_whole = count == size.layers();
                (face, if is_whole { Layers::Whole } else { Layers::outer(count) }, amount)
            }
            (Layers::Middle, Some(hand)) if is_off_middle => match hand {
                Hand::Left => (Face::L, Layers::single(depth), amount),
                Hand::Right => (Face::R, Layers::single(depth), amount.inverse()),
            },
            (Layers::Middle, None) if size > Size::THREE => (face, Layers::Inner, amount),
            _ => (face, layers, amount),
        };
        Some(Move::new_unchecked(face, layers, amount)).filter(|turn| turn.fits(size))
    }
}
