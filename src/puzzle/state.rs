//! The state of any puzzle.

use super::clock::Clock;
use super::polyhedral::PolyhedralState;
use super::square1::{Layer, Square1};
use super::{Puzzle, Turn};
use crate::cube::Cube;

/// The state of a puzzle in its current orientation. It prints as `apply --format facelets` shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum PuzzleState {
    #[strum(transparent)]
    Cube(Cube),
    #[strum(transparent)]
    Polyhedral(PolyhedralState),
    #[strum(transparent)]
    Square1(Square1),
    #[strum(transparent)]
    Clock(Clock),
}

/// The reason why a turn cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    WrongPuzzle,
    /// A corner of this layer lies across the Square-1's cut.
    BlockingCorner(Layer),
}

impl PuzzleState {
    pub fn solved(puzzle: impl Into<Puzzle>) -> PuzzleState {
        match puzzle.into() {
            Puzzle::Cube(size) => PuzzleState::Cube(Cube::solved(size)),
            Puzzle::Polyhedral(kind) => PuzzleState::Polyhedral(PolyhedralState::solved(kind)),
            Puzzle::Square1 => PuzzleState::Square1(Square1::SOLVED),
            Puzzle::Clock => PuzzleState::Clock(Clock::default()),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            PuzzleState::Cube(cube) => Puzzle::Cube(cube.size()),
            PuzzleState::Polyhedral(state) => Puzzle::Polyhedral(state.puzzle()),
            PuzzleState::Square1(_) => Puzzle::Square1,
            PuzzleState::Clock(_) => Puzzle::Clock,
        }
    }

    /// Tests whether the puzzle is solved, in any orientation.
    pub fn is_solved(&self) -> bool {
        match self {
            PuzzleState::Cube(cube) => cube.is_solved(),
            PuzzleState::Polyhedral(state) => state.is_solved(),
            PuzzleState::Square1(square) => square.is_solved(),
            PuzzleState::Clock(clock) => clock.is_solved(),
        }
    }

    pub fn obstacle(&self, turn: Turn) -> Option<Obstacle> {
        if !turn.fits(self.puzzle()) {
            return Some(Obstacle::WrongPuzzle);
        }
        let (PuzzleState::Square1(square), Turn::Square1(turn)) = (self, turn) else { return None };
        square.blocking_layer(turn).map(Obstacle::BlockingCorner)
    }

    /// Applies a turn. A turn that has an [`Obstacle`] changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        match (self, turn) {
            (PuzzleState::Cube(cube), Turn::Cube(turn)) => cube.apply(turn),
            (PuzzleState::Polyhedral(state), Turn::Polyhedral(turn)) => state.apply(turn),
            (PuzzleState::Square1(square), Turn::Square1(turn)) => square.apply(turn),
            (PuzzleState::Clock(clock), Turn::Clock(turn)) => clock.apply(turn),
            _ => {} // The turn belongs to another puzzle.
        }
    }

    pub fn after(mut self, turns: &[Turn]) -> PuzzleState {
        for &turn in turns {
            self.apply(turn);
        }
        self
    }

    pub fn as_cube(&self) -> Option<&Cube> {
        if let PuzzleState::Cube(cube) = self { Some(cube) } else { None }
    }
}

impl From<Cube> for PuzzleState {
    fn from(cube: Cube) -> PuzzleState {
        PuzzleState::Cube(cube)
    }
}

impl From<&Cube> for PuzzleState {
    fn from(cube: &Cube) -> PuzzleState {
        PuzzleState::Cube(cube.clone())
    }
}
