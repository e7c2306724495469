//! The names that other notations use for the moves of polyhedral puzzles.

use winnow::Parser;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::stream::Stream;

use super::definition::Carved;
use super::turn::{Turn, own_word};
use crate::cube::notation::lexemes::{Input, Parsed, suffix, symbol};
use crate::cube::notation::{Words, alone};

/// A name, and the one or two moves that it stands for, in twistack's own notation.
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
/// Sarah's Skewb notation: upper-case letters are the top corners, and lower-case letters the corners below them.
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

/// Parses one move, by an alias or by its standard name.
pub fn word(input: &mut Input, puzzle: Carved) -> Parsed<Words<Turn>> {
    let aliases = match puzzle {
        Carved::Skewb => &[],
        Carved::Pyraminx => PYRAMINX,
        Carved::Megaminx => MEGAMINX,
    };
    let by_alias = |input: &mut Input| alias(input, puzzle, aliases);
    alt((by_alias, |input: &mut Input| own_word(input, puzzle).map(alone))).parse_next(input)
}

/// Parses one Skewb move in Sarah's notation. WCA names are not accepted, since a `U` could only be a slip here.
pub fn parse_sarah_move(input: &mut Input) -> Parsed<Words<Turn>> {
    alias(input, Carved::Skewb, SARAH)
}

fn alias(input: &mut Input, puzzle: Carved, aliases: &[Alias]) -> Parsed<Words<Turn>> {
    let start = input.checkpoint();
    let is_next = |(name, _): &&Alias| {
        input.reset(&start);
        name.chars().all(|wanted| symbol(wanted).parse_next(input).is_ok())
    };
    let (_, meaning) = aliases.iter().find(is_next).ok_or(EmptyError)?;
    let turn = |i: usize| own_word(&mut Input::new(meaning.get(i)?), puzzle).ok()?.ok()?;
    // The two moves of an alias turn about the same axis, so they commute and can be repeated separately.
    Ok(suffix(input)?.signed_times().map(|times| [0, 1].map(|i| turn(i)?.times(times))))
}
