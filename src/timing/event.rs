//! How an event is timed and scored.

use std::fmt;

use super::average::{AO5, MO3, Window};
use crate::puzzle::{Challenge, Event};

/// What a result measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Time,
    Moves,
    /// Cubes solved less those unsolved.
    Points,
}

impl Event {
    /// The average that competitions rank.
    pub fn format(self) -> Window {
        let largest_with_five_tries = match self.challenge {
            Challenge::Speed | Challenge::OneHanded => 5,
            Challenge::Blindfolded => 3,
            Challenge::FewestMoves | Challenge::MultiBlind => return MO3,
        };
        let is_slow =
            self.puzzle.size().is_some_and(|size| size.layers() > largest_with_five_tries);
        if is_slow { MO3 } else { AO5 }
    }

    pub fn scoring(self) -> Scoring {
        match self.challenge {
            Challenge::Speed | Challenge::OneHanded | Challenge::Blindfolded => Scoring::Time,
            Challenge::MultiBlind => Scoring::Points,
            Challenge::FewestMoves => Scoring::Moves,
        }
    }
}

/// How an attempt is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timing {
    /// By the turns of the cube on screen.
    Virtual,
    /// By keys, for a real cube.
    Stopwatch,
}

/// Each has a session of its own, so a virtual cube never mixes with a real one, nor sighted with blindfolded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Discipline {
    pub event: Event,
    pub timing: Timing,
}

/// `3x3 blindfold stopwatch`. It is stored, and names the first session, so it must never change.
impl fmt::Display for Discipline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.timing {
            Timing::Virtual => write!(f, "{}", self.event),
            Timing::Stopwatch => write!(f, "{} stopwatch", self.event),
        }
    }
}
