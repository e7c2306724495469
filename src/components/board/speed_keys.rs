//! csTimer's two-handed layout, from `assets/speed-keys.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::cube::{Amount, Face, Layers, Move, Sequence, Size};
use crate::event::Event;
use crate::puzzle::clock::Pins;
use crate::puzzle::{Puzzle, Steps, Turn};
use crate::settings::{Choice, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// As on a 3x3, and the hand whose depth it follows.
    OfCube(Move, Option<Hand>),
    Deepen(Hand, i8),
    Turn(Turn),
    Pin(Pins),
    /// The Clock's wheel at this corner, by so many hours.
    Wheel(Pins, Steps),
    Unused,
}

#[derive(Deserialize)]
struct Asset {
    turns: Vec<String>,
    puzzles: HashMap<String, Vec<String>>,
    layouts: HashMap<String, Vec<String>>,
}

static ASSET: LazyLock<Asset> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../assets/speed-keys.toml"))
        .expect("the built-in keys are valid")
});
static ROLES_ON_CUBES: LazyLock<Vec<Role>> =
    LazyLock::new(|| words(&ASSET.turns).map(role_on_cube).collect());

static OTHER_ROLES: LazyLock<HashMap<Puzzle, Vec<Role>>> = LazyLock::new(|| {
    let roles = |(name, rows): (&String, &Vec<String>)| {
        let puzzle = Event::parse(name)?.puzzle();
        Some((puzzle, words(rows).map(|word| role(word, puzzle)).collect::<Option<_>>()?))
    };
    ASSET.puzzles.iter().map(roles).collect::<Option<_>>().expect("the built-in keys are notation")
});

fn words(rows: &[String]) -> impl Iterator<Item = &str> {
    rows.iter().flat_map(|row| row.split(' '))
}

fn role(written: &str, puzzle: Puzzle) -> Option<Role> {
    Some(if written == "." {
        Role::Unused
    } else if let Some(pin) = written.strip_prefix('*') {
        Role::Pin(Pins::from_name(pin)?)
    } else if let Some((corner, hours)) = written.split_once('@') {
        Role::Wheel(Pins::from_name(corner)?, hours.parse().ok()?)
    } else {
        Role::Turn(*puzzle.parse(written).ok()?.first()?)
    })
}

fn role_on_cube(written: &str) -> Role {
    let hand = [('<', Hand::Left), ('>', Hand::Right)]
        .into_iter()
        .find(|(mark, _)| written.starts_with(*mark))
        .map(|(_, hand)| hand);
    match (hand, written.trim_start_matches(['<', '>'])) {
        (Some(hand), "+") => Role::Deepen(hand, 1),
        (Some(hand), "-") => Role::Deepen(hand, -1),
        (_, turn) => Role::OfCube(
            Sequence::parse(turn, Size::THREE).expect("the built-in keys are notation")[0],
            hand,
        ),
    }
}

/// The keyboard's four rows of ten.
pub fn keys(puzzle: Puzzle, settings: &Settings) -> Vec<(char, Role)> {
    let keys = settings
        .speed_keys
        .clone()
        .unwrap_or_else(|| ASSET.layouts[settings.layout.name()].concat().chars().collect());
    let roles = if puzzle.size().is_some() { &*ROLES_ON_CUBES } else { &OTHER_ROLES[&puzzle] };
    keys.into_iter().zip(roles.iter().copied()).collect()
}

/// How many layers each hand turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths(pub [u8; 2]);

impl Default for Depths {
    fn default() -> Depths {
        Depths([1, 1])
    }
}

impl Depths {
    pub fn change(&mut self, hand: Hand, by: i8, size: Size) {
        let depth = &mut self.0[hand as usize];
        *depth = depth.saturating_add_signed(by).clamp(1, size.layers() - 1);
    }

    /// What a key's 3x3 move becomes on this cube; `None` if it has no meaning here.
    pub fn adapted(self, turn: Move, hand: Option<Hand>, size: Size) -> Option<Move> {
        let depth = hand.map_or(1, |hand| self.0[hand as usize]);
        let is_middle = 2 * depth + 1 == size.layers();
        let (face, layers, amount): (Face, Layers, Amount) = match (turn.layers, hand) {
            (Layers::Block { last, .. }, _) if depth + last == size.layers() => {
                (turn.face, Layers::Whole, turn.amount)
            }
            (Layers::Block { last, .. }, _) => {
                (turn.face, Layers::outer(depth + last), turn.amount)
            }
            (Layers::Middle, Some(Hand::Left)) if !is_middle && size > Size::TWO => {
                (Face::L, Layers::single(depth), turn.amount)
            }
            (Layers::Middle, Some(Hand::Right)) if !is_middle && size > Size::TWO => {
                (Face::R, Layers::single(depth), turn.amount.inverse())
            }
            (Layers::Middle, None) if size > Size::THREE => (turn.face, Layers::Inner, turn.amount),
            (layers, _) => (turn.face, layers, turn.amount),
        };
        Some(Move::new_unchecked(face, layers, amount)).filter(|turn| turn.fits(size))
    }
}
