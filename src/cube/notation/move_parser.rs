//! The trait through which each puzzle adds its own moves to the shared notation.

use super::lexemes::{Input, Parsed};
use super::{ErrorKind, NotationError};

/// One parsed move. `None` is a move that changes nothing, such as `R4`.
pub type ParsedMove<M> = Result<Option<M>, ErrorKind>;

/// The moves that one written move stands for. A few stand for two, such as the Clock's `R(3+,5-)`.
pub type ParsedMoves<M> = Result<[Option<M>; 2], ErrorKind>;

pub fn single<M>(parsed: ParsedMove<M>) -> ParsedMoves<M> {
    parsed.map(|turn| [turn, None])
}

pub trait MoveParser {
    type Move: Copy;

    /// Parses one move with its suffix. Fails if no move starts here, so that other tokens can be tried.
    fn parse_move(&self, input: &mut Input) -> Parsed<ParsedMoves<Self::Move>>;

    fn is_rotation(&self, turn: Self::Move) -> bool;

    /// Returns the move made `times` times over, or `None` if that changes nothing. -1 gives the inverse.
    fn times(turn: Self::Move, times: i64) -> Option<Self::Move>;

    /// Checks that a link's `puzzle` parameter names this puzzle.
    fn check_link(&self, puzzle: &str) -> Result<(), ErrorKind>;

    /// Checks that the moves can be made in this order. Only the Square-1 has moves that can be blocked.
    fn check_moves(&self, _moves: &[Self::Move]) -> Result<(), NotationError> {
        Ok(())
    }
}
