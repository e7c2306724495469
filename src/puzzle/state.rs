//! The state of any puzzle.

use std::fmt;

use super::carved::Stickers;
use super::clock::Clock;
use super::square1::{Layer, Square1};
use super::{Puzzle, Turn};
use crate::cube::Cube;

/// The state of a puzzle in its current orientation. It prints as `apply --format facelets` shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Cube(Cube),
    Carved(Stickers),
    Square1(Square1),
    Clock(Clock),
}

/// The reason why a turn cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotOfThisPuzzle,
    /// A corner of this layer lies across the Square-1's cut.
    Corner(Layer),
}

impl State {
    pub fn solved(puzzle: impl Into<Puzzle>) -> State {
        match puzzle.into() {
            Puzzle::Cube(size) => State::Cube(Cube::solved(size)),
            Puzzle::Carved(kind) => State::Carved(Stickers::solved(kind)),
            Puzzle::Square1 => State::Square1(Square1::SOLVED),
            Puzzle::Clock => State::Clock(Clock::default()),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            State::Cube(cube) => Puzzle::Cube(cube.size()),
            State::Carved(state) => Puzzle::Carved(state.puzzle()),
            State::Square1(_) => Puzzle::Square1,
            State::Clock(_) => Puzzle::Clock,
        }
    }

    /// Tests whether the puzzle is solved, in any orientation.
    pub fn is_solved(&self) -> bool {
        match self {
            State::Cube(cube) => cube.is_solved(),
            State::Carved(state) => state.is_solved(),
            State::Square1(square) => square.is_solved(),
            State::Clock(clock) => clock.is_solved(),
        }
    }

    pub fn obstacle(&self, turn: Turn) -> Option<Obstacle> {
        if !turn.fits(self.puzzle()) {
            return Some(Obstacle::NotOfThisPuzzle);
        }
        let (State::Square1(square), Turn::Square1(turn)) = (self, turn) else { return None };
        square.layer_in_the_way(turn).map(Obstacle::Corner)
    }

    /// Applies a turn. A turn that has an [`Obstacle`] changes nothing.
    pub fn apply(&mut self, turn: Turn) {
        match (self, turn) {
            (State::Cube(cube), Turn::Cube(turn)) => cube.apply(turn),
            (State::Carved(state), Turn::Carved(turn)) => state.apply(turn),
            (State::Square1(square), Turn::Square1(turn)) => square.apply(turn),
            (State::Clock(clock), Turn::Clock(turn)) => clock.apply(turn),
            _ => {} // The turn belongs to another puzzle.
        }
    }

    pub fn after(mut self, turns: &[Turn]) -> State {
        for &turn in turns {
            self.apply(turn);
        }
        self
    }

    pub fn cube(&self) -> Option<&Cube> {
        if let State::Cube(cube) = self { Some(cube) } else { None }
    }
}

impl From<Cube> for State {
    fn from(cube: Cube) -> State {
        State::Cube(cube)
    }
}

impl From<&Cube> for State {
    fn from(cube: &Cube) -> State {
        State::Cube(cube.clone())
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            State::Cube(cube) => cube.fmt(f),
            State::Carved(state) => state.fmt(f),
            State::Square1(square) => square.fmt(f),
            State::Clock(clock) => clock.fmt(f),
        }
    }
}
