//! What is being timed, and how.

use std::fmt;

use super::average::{AO5, MO3, Window};
use crate::cube::Size;

/// A puzzle and the task on it, from which its scrambles, format and kind of result follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub size: Size,
    pub challenge: Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    Speed,
    /// The time includes memorising, and there is no inspection.
    Blindfolded,
    FewestMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrambling {
    Official,
    /// Random moves, where a competition has a random state.
    StandIn,
}

/// What a result measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Time,
    /// Stored as other timers do it: a second for each move.
    Moves,
}

impl Event {
    pub fn speed(size: Size) -> Event {
        Event { size, challenge: Challenge::Speed }
    }

    pub fn is_blindfolded(self) -> bool {
        self.challenge == Challenge::Blindfolded
    }

    pub fn has_inspection(self) -> bool {
        self.challenge == Challenge::Speed
    }

    pub fn scrambling(self) -> Scrambling {
        if self.size.layers() == 4 { Scrambling::StandIn } else { Scrambling::Official }
    }

    /// The average that competitions rank.
    pub fn format(self) -> Window {
        let largest_with_five_tries = match self.challenge {
            Challenge::Speed => 5,
            Challenge::Blindfolded => 3,
            Challenge::FewestMoves => return MO3,
        };
        if self.size.layers() <= largest_with_five_tries { AO5 } else { MO3 }
    }

    pub fn scoring(self) -> Scoring {
        match self.challenge {
            Challenge::Speed | Challenge::Blindfolded => Scoring::Time,
            Challenge::FewestMoves => Scoring::Moves,
        }
    }
}

/// How an attempt is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// By the turns of the cube on screen.
    Virtual,
    /// By keys, for a real cube.
    Stopwatch,
}

/// Each has a session of its own, so a virtual cube never mixes with a real one, nor sighted with blindfolded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discipline {
    pub event: Event,
    pub timing: Timing,
}

/// `3x3 blindfold stopwatch`. It is stored, and names the first session, so it must never change.
impl fmt::Display for Discipline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let challenge = match self.event.challenge {
            Challenge::Speed => "",
            Challenge::Blindfolded => " blindfold",
            Challenge::FewestMoves => " fewest moves",
        };
        let timing = match self.timing {
            Timing::Virtual => "",
            Timing::Stopwatch => " stopwatch",
        };
        write!(f, "{}{challenge}{timing}", self.event.size)
    }
}
