//! A stored solve played back, in real time or a move at a time.

use std::time::{Duration, Instant};

use crate::app::Shell;
use crate::app::cube::history::History;
use crate::app::cube::{Playback, Tempo};
use crate::cube::Move;
use crate::method::splits::Reconstruction;
use crate::timing::Timer;

#[derive(Debug)]
pub struct Replay {
    pub solve: Reconstruction,
    pub history: History,
    pub playback: Playback,
    pub timer: Timer,
}

impl Replay {
    pub fn new(solve: Reconstruction) -> Replay {
        let mut history = History::new(solve.start.clone());
        for &played in solve.moves.iter() {
            history.push(played);
        }
        while history.undo().is_some() {}
        Replay { playback: Playback::still(&solve.start), solve, history, timer: Timer::Idle }
    }

    fn next_time(&self) -> Option<Duration> {
        self.solve.moves.get(self.history.position()).map(|played| played.at)
    }

    pub fn toggle(&mut self, shell: &Shell) {
        if self.timer.is_running() {
            return self.timer.stop(shell.now);
        }
        if self.next_time().is_none() {
            self.step(History::undo, usize::MAX, shell);
        }
        self.timer.resume(shell.now);
    }

    /// Pauses, and makes or takes back up to `count` moves.
    pub fn step(&mut self, step: fn(&mut History) -> Option<Move>, count: usize, shell: &Shell) {
        let last = std::iter::from_fn(|| step(&mut self.history)).take(count).last();
        self.playback.play(last.as_slice(), self.history.cube(), Tempo::Keys, shell);
        self.timer =
            Timer::Stopped(self.history.made().last().map_or(Duration::ZERO, |played| played.at));
    }

    pub fn advance(&mut self, shell: &Shell) {
        self.playback.advance(shell.now);
        let running = self.timer;
        if running.is_running() {
            let due = self.solve.moves[self.history.position()..]
                .iter()
                .take_while(|played| played.at <= running.elapsed(shell.now));
            self.step(History::redo, due.count(), shell);
            self.timer = if self.next_time().is_some() { running } else { self.timer };
        }
    }

    pub fn next_frame(&self, shell: &Shell) -> Option<Instant> {
        let next_move = self
            .next_time()
            .filter(|_| self.timer.is_running())
            .map(|at| shell.now + at.saturating_sub(self.timer.elapsed(shell.now)));
        [next_move, self.timer.next_change(shell.now), self.playback.next_frame(shell)]
            .into_iter()
            .flatten()
            .min()
    }
}
