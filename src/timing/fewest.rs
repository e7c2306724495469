//! The rules for a fewest-moves solution.

use std::time::Duration;

use super::result::MoveCount;
use crate::cube::geometry::turned_face;
use crate::cube::notation::Span;
use crate::cube::{Cube, Face, Layers, Metric, Move, Sequence, Size};

pub const TIME_LIMIT: Duration = Duration::from_secs(3600);
/// With rotations counted.
pub const MOST_MOVES: usize = 80;
/// A solution that starts with so many moves of the scramble's inverse counts as derived from it.
pub const SHARED_START: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// This word is no face turn, wide turn or rotation.
    NotAllowed(Span),
    TooLong,
    Derived,
    Unsolved,
}

/// In whole seconds.
pub fn time_left(used: Duration) -> Duration {
    TIME_LIMIT.saturating_sub(Duration::from_secs(used.as_secs()))
}

/// Reads a solution as a judge does (WCA Regulations E2c4 and E2c6). Capitals do not matter, so `r` is `R`, and
/// marks other than letters, digits and apostrophes are passed over. `R22` and `(R U)2` are not moves.
pub fn moves(written: &str) -> Result<Sequence, Foul> {
    let is_suffix = |mark: char| mark.is_numeric() || "'’‘′`´".contains(mark);
    let mut moves = Vec::new();
    let mut marks = written.char_indices().peekable();
    while let Some((start, letter)) = marks.next() {
        if !letter.is_alphabetic() && !is_suffix(letter) {
            continue;
        }
        let is_wide = marks.next_if(|(_, mark)| mark.eq_ignore_ascii_case(&'w')).is_some();
        let suffix: Vec<char> =
            std::iter::from_fn(|| Some(marks.next_if(|(_, mark)| is_suffix(*mark))?.1)).collect();
        let end = marks.peek().map_or(written.len(), |(next, _)| *next);
        moves.push(allowed_move(letter, is_wide, &suffix).ok_or(Foul::NotAllowed(start..end))?);
    }
    Ok(moves.into_iter().collect())
}

fn allowed_move(letter: char, is_wide: bool, suffix: &[char]) -> Option<Move> {
    let name = match letter.to_ascii_uppercase() {
        face @ ('U' | 'D' | 'L' | 'R' | 'F' | 'B') if is_wide => format!("{face}w"),
        face @ ('U' | 'D' | 'L' | 'R' | 'F' | 'B') => face.into(),
        'X' | 'Y' | 'Z' if !is_wide => letter.to_ascii_lowercase().into(),
        _slice_or_no_move => return None,
    };
    let amount = match suffix {
        [] => "",
        ['2'] => "2",
        [mark] if !mark.is_numeric() => "'",
        _undefined => return None,
    };
    Sequence::parse(&(name + amount), Size::THREE).ok()?.first().copied()
}

/// The same solution in face turns of the cube as it was first held, with whatever cancels left out.
fn as_face_turns(moves: &Sequence) -> Sequence {
    // Where each face of the scrambled cube is now.
    let mut places = Face::ALL;
    let mut turns = Vec::new();
    for turn in moves.iter() {
        let is_face_turn = turn.layers() == Layers::FACE;
        if !turn.is_rotation(Size::THREE) {
            // A wide turn is a turn of the opposite face, and a rotation.
            let place = if is_face_turn { turn.face() } else { turn.face().opposite() };
            let face = Face::ALL.into_iter().zip(places).find(|(_, now)| *now == place);
            turns.extend(face.map(|(face, _)| Move { face, layers: Layers::FACE, ..*turn }));
        }
        let quarters = if is_face_turn { 0 } else { turn.amount().quarters().rem_euclid(4) };
        for _ in 0..quarters {
            places = places.map(|place| turned_face(place, turn.face()));
        }
    }
    Sequence::from_iter(turns).simplified(Size::THREE)
}

/// The result, in moves. Without a scramble, only the form can be checked.
pub fn judge(written: &str, scramble: Option<&Sequence>) -> Result<MoveCount, Foul> {
    let moves = moves(written)?;
    // Turns of opposite faces may stand in either order, so the cubes are compared and not the moves.
    let is_derived = |scramble: &Sequence| {
        let start = |moves: &Sequence| {
            Some(Cube::solved(Size::THREE).after(as_face_turns(moves).get(..SHARED_START)?))
        };
        start(&moves).is_some_and(|own| start(&scramble.inverse()) == Some(own))
    };
    let solves =
        |scramble: &Sequence| Cube::solved(Size::THREE).after(scramble).after(&moves).is_solved();
    let length = moves.length(Metric::Half, Size::THREE);
    if moves.len() > MOST_MOVES {
        Err(Foul::TooLong)
    } else if scramble.is_some_and(is_derived) {
        Err(Foul::Derived)
    } else if length == 0 || !scramble.is_none_or(solves) {
        Err(Foul::Unsolved)
    } else {
        Ok(length as MoveCount)
    }
}
