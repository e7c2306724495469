//! What a puzzle adds to the brackets, comments and links that all notations share.

use super::lexemes::{Input, Parsed};
use super::{Fault, NotationError};

/// A move as it was read. `None` for one that comes to nothing, such as `R4`.
pub type Word<M> = Result<Option<M>, Fault>;

/// The moves that one word stands for. A few stand for two, such as the Clock's `R(3+,5-)`.
pub type Words<M> = Result<[Option<M>; 2], Fault>;

pub fn alone<M>(word: Word<M>) -> Words<M> {
    word.map(|turn| [turn, None])
}

pub trait Vocabulary {
    type Move: Copy;

    /// Reads one move with its suffix. Fails, to let other tokens be tried, if none starts here.
    fn word(&self, input: &mut Input) -> Parsed<Words<Self::Move>>;

    fn is_rotation(&self, turn: Self::Move) -> bool;

    fn inverse(turn: Self::Move) -> Self::Move;

    fn doubled(turn: Self::Move) -> Option<Self::Move>;

    /// For the puzzle that a link names.
    fn check_link(&self, puzzle: &str) -> Result<(), Fault>;

    /// For a puzzle on which one move can stand in the way of another.
    fn check(&self, _moves: &[Self::Move]) -> Result<(), NotationError> {
        Ok(())
    }
}
