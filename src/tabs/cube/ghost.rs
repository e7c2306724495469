//! An earlier solve, which turns a second cube by the clock of the attempt.

use std::time::Duration;

use crate::components::board::Playback;
use crate::components::replay::{Replay, ReplayCommand};
use crate::context::Context;
use crate::method::transcript::Transcript;
use crate::timing::{Solve, Timer};

#[derive(Debug)]
pub struct Ghost {
    pub replay: Replay,
    /// Without a penalty. `None` if it was given up.
    pub time: Option<Duration>,
}

impl Ghost {
    /// It has made the rotations of its inspection.
    pub fn new(solve: Transcript, ctx: &Context) -> Ghost {
        let time = solve.stored_solve().map(Solve::time).filter(|_| solve.ends_solved());
        let puzzle = solve.solve.start.puzzle();
        let rotations =
            solve.solve.moves.iter().take_while(|played| played.turn.is_rotation(puzzle)).count();
        let mut replay = Replay::paused(solve.solve);
        replay.run(ReplayCommand::GoTo(rotations), ctx);
        replay.playback = Playback::still(replay.history.state());
        Ghost { replay, time }
    }

    /// It starts with the attempt's timer, and then runs to its own end.
    pub fn follow(&mut self, timer: Timer, ctx: &Context) {
        if timer.is_running() && self.replay.history.can_redo() {
            self.replay.timer = timer;
        }
        self.replay.advance(ctx);
    }
}
