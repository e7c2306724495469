//! One go at one cube: free play, or an attempt at a scramble.

use std::time::Instant;

use super::history::History;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::timing::{AttemptClock, Id, Played, Practice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Free,
    Ready,
    Running,
    Solved,
}

/// What a cube that has just become solved means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    InFreePlay,
    OfAttempt,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub scramble: Option<Sequence>,
    pub history: History,
    pub stage: Stage,
    pub clock: AttemptClock,
    pub was_helped: bool,
    /// Why else it will not count.
    pub practice: Option<Practice>,
    /// The DNF that was stored when it was given up.
    pub given_up_as: Option<Id>,
    /// How many moves the solver takes for the scramble, once it has been asked.
    pub solver_length: Option<usize>,
}

impl Round {
    pub fn free(cube: Cube) -> Round {
        Round {
            scramble: None,
            history: History::new(cube),
            stage: Stage::Free,
            clock: AttemptClock::default(),
            was_helped: false,
            practice: None,
            given_up_as: None,
            solver_length: None,
        }
    }

    pub fn scrambled(size: Size, scramble: Sequence, practice: Option<Practice>) -> Round {
        let cube = Cube::solved(size).after(&scramble);
        Round { scramble: Some(scramble), stage: Stage::Ready, practice, ..Round::free(cube) }
    }

    pub fn cube(&self) -> &Cube {
        self.history.cube()
    }

    pub fn size(&self) -> Size {
        self.cube().size()
    }

    pub fn is_running(&self) -> bool {
        self.stage == Stage::Running
    }

    pub fn turn(&mut self, turn: Move, now: Instant) {
        if !turn.is_rotation(self.size()) {
            self.clock.start(now);
            self.stage = match self.stage {
                Stage::Ready | Stage::Running => Stage::Running,
                Stage::Free | Stage::Solved => Stage::Free,
            };
        }
        self.history.push(Played { turn, at: self.clock.timer.elapsed(now) });
    }

    /// Stops the timer if the cube is solved.
    pub fn settle(&mut self, now: Instant) -> Option<Finish> {
        if !self.clock.timer.is_running() || !self.cube().is_solved() {
            return None;
        }
        self.clock.timer.stop(now);
        if self.stage == Stage::Free {
            return Some(Finish::InFreePlay);
        }
        self.stage = Stage::Solved;
        Some(Finish::OfAttempt)
    }
}
