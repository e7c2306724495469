//! The opponent in a race: an earlier solve, replayed on a second cube by the current attempt's clock.

use std::time::Duration;

use crate::components::board::Playback;
use crate::components::replay::{Replay, ReplayCommand};
use crate::context::Context;
use crate::method::transcript::Transcript;
use crate::timing::{Solve, Timer};

#[derive(Debug)]
pub struct Ghost {
    pub replay: Replay,
    /// The solve's time without its penalty. `None` if the solve was given up or was never stored.
    pub time: Option<Duration>,
}

impl Ghost {
    /// The ghost starts with its inspection's rotations already made.
    pub fn new(solve: Transcript, ctx: &Context) -> Ghost {
        let time = solve.stored_solve().map(Solve::time).filter(|_| solve.ends_solved());
        let puzzle = solve.reconstruction.start.puzzle();
        let rotations = solve
            .reconstruction
            .moves
            .iter()
            .take_while(|played| played.turn.is_rotation(puzzle))
            .count();
        let mut replay = Replay::paused(solve.reconstruction);
        replay.run(ReplayCommand::GoTo(rotations), ctx);
        replay.playback = Playback::at_rest(replay.history.state());
        Ghost { replay, time }
    }

    /// The replay starts with the attempt's timer, and then runs to its own end even if that timer stops.
    pub fn follow(&mut self, timer: Timer, ctx: &Context) {
        if timer.is_running() && self.replay.history.can_redo() {
            self.replay.timer = timer;
        }
        self.replay.advance(ctx);
    }
}
