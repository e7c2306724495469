//! How an event is timed, and which average ranks it.

use std::fmt;

use super::round::RoundFormat;
use super::window::{AO5, MO3, Window};
use crate::event::{Event, Scoring};

impl Event {
    /// The average that competitions rank by: a mean of three for the slow events, and otherwise an average of five.
    pub fn ranking_average(self) -> Window {
        let largest_ao5_cube = if self.is_blindfolded { 3 } else { 5 };
        let is_large = self.puzzle().size().is_some_and(|size| size.layers() > largest_ao5_cube);
        if is_large || self.scoring() != Scoring::Time { MO3 } else { AO5 }
    }

    /// The format of a round at a competition. A blindfolded round is decided by its best single.
    pub fn round_format(self) -> RoundFormat {
        match (self.ranking_average(), self.is_blindfolded) {
            _ if self.scoring() == Scoring::Points => RoundFormat::Bo1,
            (AO5, false) => RoundFormat::Ao5,
            (AO5, true) => RoundFormat::Bo5,
            (_, false) => RoundFormat::Mo3,
            (_, true) => RoundFormat::Bo3,
        }
    }
}

/// Whether the puzzle is the one on screen or a real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleMode {
    /// The turns of the virtual puzzle start and stop the clock.
    Virtual,
    /// The puzzle is real, and its times are keyed or typed.
    Real,
}

/// Each discipline has its own sessions, so virtual solves never mix with real ones, nor sighted with blindfolded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Discipline {
    pub event: Event,
    pub mode: PuzzleMode,
}

/// `3x3 blindfold stopwatch`. It is stored, and names the first session, so it must never change.
impl fmt::Display for Discipline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mode {
            PuzzleMode::Virtual => write!(f, "{}", self.event),
            PuzzleMode::Real => write!(f, "{} stopwatch", self.event),
        }
    }
}
