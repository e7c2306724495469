//! The shortest solution of a Square-1 that is near to solved, counting each twist and each slash as a move.

use super::shapes::{SHAPES, Shape, Slashes, twisted};
use crate::puzzle::Steps;
use crate::puzzle::square1::{SLOTS, Square1, Turn};
use crate::solver::Length;

/// A slash cuts each layer in two places, so it joins at most this many neighbours.
const JOINED_BY_A_SLASH: u8 = 4;

/// `None` if it takes more than `longest` moves.
pub fn shortest(square: Square1, shape: Shape, longest: Length) -> Option<Vec<Turn>> {
    // Nearly always there is none, and one search shows that.
    search(square, shape, longest, Opening::Free)?;
    let mut turns =
        (0..=longest).find_map(|length| search(square, shape, length, Opening::Free))?;
    turns.reverse();
    Some(turns)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Free,
    /// A slash has just been made.
    Twist,
}

/// The turns, last first.
fn search(square: Square1, shape: Shape, togo: Length, opening: Opening) -> Option<Vec<Turn>> {
    if square == Square1::SOLVED {
        return Some(Vec::new());
    }
    for (twist, slashed_shape) in SHAPES.slashes(shape).skip(usize::from(opening == Opening::Twist))
    {
        let turn = Turn::of_layers(twist.map(Steps::from));
        let Some(left) = togo.checked_sub(turn.is_some().into()) else { break };
        if SHAPES.distance(shape) == 0 && twisted(square, twist) == Square1::SOLVED {
            return Some(turn.into_iter().collect());
        }
        let Some(left) = left.checked_sub(1) else { continue };
        let slashes: Slashes = left / 2;
        if SHAPES.distance(slashed_shape) > slashes {
            continue;
        }
        let slashed = twisted(square, twist).after([Turn::Slash]);
        if parted_neighbours(&slashed) <= JOINED_BY_A_SLASH * slashes
            && let Some(mut turns) = search(slashed, slashed_shape, left, Opening::Twist)
        {
            turns.push(Turn::Slash);
            turns.extend(turn);
            return Some(turns);
        }
    }
    None
}

/// How many pieces are not followed by the one that follows them when solved.
fn parted_neighbours(square: &Square1) -> u8 {
    let pairs = square
        .layers
        .iter()
        .flat_map(|slots| (0..SLOTS).map(|slot| (slots[slot], slots[(slot + 1) % SLOTS])));
    pairs.filter(|&(piece, next)| next != piece && next != piece.next()).count() as u8
}
