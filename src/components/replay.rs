//! A stored solve played back, in real time or a move at a time.

use std::time::{Duration, Instant};

use super::board::{History, HistoryStep, Playback, Tempo};
use crate::context::Shell;
use crate::context::input::Action;
use crate::context::input::{Offers, Target};
use crate::method::Made;
use crate::method::splits::Reconstruction;
use crate::text::Phrase;
use crate::timing::{Played, Timer};

#[derive(Debug)]
pub struct Replay {
    pub solve: Reconstruction,
    pub history: History,
    pub playback: Playback,
    pub timer: Timer,
    /// Playing pauses when this many moves are made.
    pub stop: Made,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayCommand {
    Play,
    Pause,
    Back,
    Forward,
    Start,
    End,
    /// To where this many moves are made.
    GoTo(usize),
}

impl Replay {
    pub fn playing(solve: Reconstruction, now: Instant) -> Replay {
        Replay { timer: Timer::Running { since: now }, ..Replay::paused(solve) }
    }

    pub fn paused(solve: Reconstruction) -> Replay {
        let mut history = History::new(solve.start.clone());
        for &played in solve.moves.iter() {
            history.push(played);
        }
        while history.undo().is_some() {}
        Replay {
            playback: Playback::still(&solve.start),
            stop: solve.moves.len(),
            solve,
            history,
            timer: Timer::Stopped(Duration::ZERO),
        }
    }

    fn next_time(&self) -> Option<Duration> {
        self.still_to_play().first().map(|played| played.at)
    }

    fn still_to_play(&self) -> &[Played] {
        self.solve.moves.get(self.history.position()..self.stop).unwrap_or_default()
    }

    pub fn offers<'a>(&self, shell: &'a Shell) -> Offers<'a, ReplayCommand> {
        let mut offers = shell.offers();
        if self.timer.is_running() {
            offers.action(Action::Replay, ReplayCommand::Pause).label(Phrase::HintPause);
        } else {
            offers
                .action(Action::Replay, ReplayCommand::Play)
                .label(Phrase::HintPlay)
                .only_if(!self.solve.moves.is_empty());
        }
        offers
            .action(Action::Undo, ReplayCommand::Back)
            .label(Phrase::HintStep)
            .only_if(self.history.can_undo());
        offers
            .action(Action::Redo, ReplayCommand::Forward)
            .label(Phrase::HintStep)
            .only_if(self.history.can_redo());
        offers.action(Action::Start, ReplayCommand::Start);
        offers.action(Action::End, ReplayCommand::End);
        offers.wheel(ReplayCommand::Back, ReplayCommand::Forward);
        offers.click(|target| {
            let &Target::Played(made) = target else { return None };
            Some(Ok(ReplayCommand::GoTo(made)))
        });
        offers
    }

    pub fn run(&mut self, command: ReplayCommand, shell: &Shell) {
        match command {
            ReplayCommand::Play => {
                if !self.history.can_redo() {
                    self.step(History::undo, usize::MAX, shell);
                }
                self.timer.resume(shell.now);
            }
            ReplayCommand::Pause => self.timer.stop(shell.now),
            ReplayCommand::Back => self.step(History::undo, 1, shell),
            ReplayCommand::Forward => self.step(History::redo, 1, shell),
            ReplayCommand::Start => self.step(History::undo, usize::MAX, shell),
            ReplayCommand::End => self.step(History::redo, usize::MAX, shell),
            ReplayCommand::GoTo(made) => {
                let (step, count) = self.history.way_to(made);
                self.step(step, count, shell);
            }
        }
    }

    /// Pauses, and makes or takes back up to `count` moves.
    fn step(&mut self, step: HistoryStep, count: usize, shell: &Shell) {
        let last = std::iter::from_fn(|| step(&mut self.history)).take(count).last();
        self.playback.play(last.as_slice(), self.history.state(), Tempo::Keys, shell);
        self.timer =
            Timer::Stopped(self.history.made().last().map_or(Duration::ZERO, |played| played.at));
    }

    pub fn advance(&mut self, shell: &Shell) {
        self.playback.advance(shell);
        let running = self.timer;
        if running.is_running() {
            let due = self
                .still_to_play()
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
