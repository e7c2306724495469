//! Other communities' names for a definition's layers.

use winnow::Parser;
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::stream::Stream;

use super::definition::Carved;
use super::turn::{Turn, own_word};
use crate::cube::notation::lexemes::{Input, Parsed, suffix, symbol};
use crate::cube::notation::{Words, alone};
use crate::puzzle::Notation;

/// A name, and the one or two moves that it stands for.
type Alias = (&'static str, &'static [&'static str]);

const PYRAMINX: &[Alias] = &[
    ("y", &["[u]"]),
    ("z", &["[b']"]),
    ("oU", &["[u]"]),
    ("oL", &["[l]"]),
    ("oR", &["[r]"]),
    ("oB", &["[b]"]),
    ("d", &["U", "[u']"]),
];
const MEGAMINX: &[Alias] = &[("y", &["[u]"])];
/// Capitals are the upper corners, and small letters the ones below them.
const SARAH: &[Alias] = &[
    ("R", &["r"]),
    ("L", &["l"]),
    ("F", &["F"]),
    ("B", &["U"]),
    ("r", &["R"]),
    ("l", &["L"]),
    ("f", &["D"]),
    ("b", &["B"]),
    ("x", &["x"]),
    ("y", &["y"]),
    ("z", &["z"]),
];

pub fn word(input: &mut Input, puzzle: Carved, notation: Notation) -> Parsed<Words<Turn>> {
    let aliases = match puzzle {
        // None of the WCA's names is left to fall back on, since `U` could only be a mistake here.
        Carved::Skewb if notation == Notation::Sarah => return alias(input, puzzle, SARAH),
        Carved::Skewb => &[],
        Carved::Pyraminx => PYRAMINX,
        Carved::Megaminx => MEGAMINX,
    };
    match opt(|input: &mut Input| alias(input, puzzle, aliases)).parse_next(input)? {
        Some(words) => Ok(words),
        None => own_word(input, puzzle).map(alone),
    }
}

fn alias(input: &mut Input, puzzle: Carved, aliases: &[Alias]) -> Parsed<Words<Turn>> {
    let start = input.checkpoint();
    let is_next = |(name, _): &&Alias| {
        input.reset(&start);
        name.chars().all(|wanted| symbol(wanted).parse_next(input).is_ok())
    };
    let (_, meaning) = aliases.iter().find(is_next).ok_or(EmptyError)?;
    let turn = |place: usize| own_word(&mut Input::new(meaning.get(place)?), puzzle).ok()?.ok()?;
    // The two moves of an alias turn about one axis, so each can be repeated by itself.
    Ok(suffix(input)?.signed_times().map(|times| [0, 1].map(|place| turn(place)?.times(times))))
}
