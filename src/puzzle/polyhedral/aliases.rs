//! The names that other notations use for the moves of polyhedral puzzles.

use winnow::Parser;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::stream::Stream;

use super::definition::Polyhedral;
use super::turn::{Turn, standard_move};
use crate::cube::notation::lexemes::{Input, Parsed, suffix, symbol};
use crate::cube::notation::{ParsedMoves, single};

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
const FTO: &[Alias] =
    &[("M", &["Rs'"]), ("E", &["Us'"]), ("S", &["Fs"]), ("N", &["Ls"]), ("n", &["Ls"])];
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
pub fn parse_move(input: &mut Input, puzzle: Polyhedral) -> Parsed<ParsedMoves<Turn>> {
    let aliases = match puzzle {
        Polyhedral::Skewb => &[],
        Polyhedral::Pyraminx => PYRAMINX,
        Polyhedral::Megaminx => MEGAMINX,
        Polyhedral::Fto => FTO,
    };
    let by_alias = |input: &mut Input| alias(input, puzzle, aliases);
    alt((by_alias, |input: &mut Input| standard_move(input, puzzle).map(single))).parse_next(input)
}

/// Parses one Skewb move in Sarah's notation. WCA names are not accepted, since a `U` could only be a slip here.
pub fn parse_sarah_move(input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
    alias(input, Polyhedral::Skewb, SARAH)
}

fn alias(input: &mut Input, puzzle: Polyhedral, aliases: &[Alias]) -> Parsed<ParsedMoves<Turn>> {
    let start = input.checkpoint();
    let is_next = |(name, _): &&Alias| {
        input.reset(&start);
        name.chars().all(|wanted| symbol(wanted).parse_next(input).is_ok())
    };
    let (_, meaning) = aliases.iter().find(is_next).ok_or(EmptyError)?;
    let turn = |i: usize| standard_move(&mut Input::new(meaning.get(i)?), puzzle).ok()?.ok()?;
    // The two moves of an alias turn about the same axis, so they commute and can be repeated separately.
    Ok(suffix(input)?.signed_times().map(|times| [0, 1].map(|i| turn(i)?.times(times))))
}
