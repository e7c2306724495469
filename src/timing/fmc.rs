//! Checks a fewest-moves (FMC) solution by the WCA Regulations.

use std::time::Duration;

use super::result::SolutionLength;
use crate::cube::notation::Span;
use crate::cube::{Cube, Metric, Move, Sequence, Size};

pub const TIME_LIMIT: Duration = Duration::from_secs(3600);
/// The longest solution allowed, counting rotations.
pub const MAX_MOVES: usize = 80;
/// A solution whose first this many moves match the scramble's inverse counts as derived from the scramble.
pub const DERIVED_PREFIX: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FmcError {
    /// The text at this span is not a face turn, wide turn or rotation.
    NotAllowed(Span),
    TooLong,
    DerivedFromScramble,
    Unsolved,
}

/// Returns the time left of the hour, rounded up to whole seconds.
pub fn time_left(used: Duration) -> Duration {
    TIME_LIMIT.saturating_sub(Duration::from_secs(used.as_secs()))
}

/// Parses a solution as a judge does (WCA Regulations E2c4 and E2c6). Case is ignored, so `r` is `R`. Characters other
/// than letters, digits and apostrophes are skipped. `R22` and `(R U)2` are rejected.
pub fn parse_solution(text: &str) -> Result<Sequence, FmcError> {
    let is_suffix = |c: char| c.is_numeric() || "'’‘′`´".contains(c);
    let mut moves = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, letter)) = chars.next() {
        if !letter.is_alphabetic() && !is_suffix(letter) {
            continue;
        }
        let is_wide = chars.next_if(|(_, c)| c.eq_ignore_ascii_case(&'w')).is_some();
        let suffix: Vec<char> =
            std::iter::from_fn(|| Some(chars.next_if(|(_, c)| is_suffix(*c))?.1)).collect();
        let end = chars.peek().map_or(text.len(), |(next, _)| *next);
        moves.push(parse_move(letter, is_wide, &suffix).ok_or(FmcError::NotAllowed(start..end))?);
    }
    Ok(moves.into_iter().collect())
}

fn parse_move(letter: char, is_wide: bool, suffix: &[char]) -> Option<Move> {
    let name = match letter.to_ascii_uppercase() {
        face @ ('U' | 'D' | 'L' | 'R' | 'F' | 'B') if is_wide => format!("{face}w"),
        face @ ('U' | 'D' | 'L' | 'R' | 'F' | 'B') => face.into(),
        'X' | 'Y' | 'Z' if !is_wide => letter.to_ascii_lowercase().into(),
        _slice_or_no_move => return None,
    };
    let amount = match suffix {
        [] => "",
        ['2'] => "2",
        [c] if !c.is_numeric() => "'",
        _undefined => return None,
    };
    Sequence::parse(&(name + amount), Size::THREE).ok()?.first().copied()
}

/// Returns the length of a valid solution in the half-turn metric. Without a scramble, only the form is checked.
pub fn check_solution(text: &str, scramble: Option<&Sequence>) -> Result<SolutionLength, FmcError> {
    let moves = parse_solution(text)?;
    // Turns of opposite faces commute, so this compares the resulting cubes instead of the moves.
    let is_derived = |scramble: &Sequence| {
        let start = |moves: &Sequence| {
            Some(
                Cube::solved(Size::THREE)
                    .after(moves.to_face_turns().simplified(Size::THREE).get(..DERIVED_PREFIX)?),
            )
        };
        start(&moves).is_some_and(|own| start(&scramble.inverse()) == Some(own))
    };
    let solves =
        |scramble: &Sequence| Cube::solved(Size::THREE).after(scramble).after(&moves).is_solved();
    let length = moves.length(Metric::Half, Size::THREE);
    if moves.len() > MAX_MOVES {
        Err(FmcError::TooLong)
    } else if scramble.is_some_and(is_derived) {
        Err(FmcError::DerivedFromScramble)
    } else if length == 0 || !scramble.is_none_or(solves) {
        Err(FmcError::Unsolved)
    } else {
        Ok(length as SolutionLength)
    }
}
