//! A stored solve played back, in real time or a move at a time.

use std::time::{Duration, Instant};

use super::board::{History, HistoryStep, Playback, Tempo};
use crate::context::Context;
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget};
use crate::method::MoveIndex;
use crate::method::splits::Reconstruction;
use crate::text::Phrase;
use crate::timing::{TimedMove, Timer};

#[derive(Debug)]
pub struct Replay {
    pub solve: Reconstruction,
    pub history: History,
    pub playback: Playback,
    pub timer: Timer,
    /// Playing pauses when this many moves are made.
    pub stop: MoveIndex,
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

    fn still_to_play(&self) -> &[TimedMove] {
        self.solve.moves.get(self.history.position()..self.stop).unwrap_or_default()
    }

    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, ReplayCommand> {
        let mut bindings = ctx.bindings();
        if self.timer.is_running() {
            bindings.action(Action::Replay, ReplayCommand::Pause).label(Phrase::HintPause);
        } else {
            bindings
                .action(Action::Replay, ReplayCommand::Play)
                .label(Phrase::HintPlay)
                .only_if(!self.solve.moves.is_empty());
        }
        bindings
            .action(Action::Undo, ReplayCommand::Back)
            .label(Phrase::HintStep)
            .only_if(self.history.can_undo());
        bindings
            .action(Action::Redo, ReplayCommand::Forward)
            .label(Phrase::HintStep)
            .only_if(self.history.can_redo());
        bindings.action(Action::Start, ReplayCommand::Start);
        bindings.action(Action::End, ReplayCommand::End);
        bindings.wheel(ReplayCommand::Back, ReplayCommand::Forward);
        bindings.click(|target| {
            let &ClickTarget::Played(made) = target else { return None };
            Some(Ok(ReplayCommand::GoTo(made)))
        });
        bindings
    }

    pub fn run(&mut self, command: ReplayCommand, ctx: &Context) {
        match command {
            ReplayCommand::Play => {
                if !self.history.can_redo() {
                    self.step(History::undo, usize::MAX, ctx);
                }
                self.timer.resume(ctx.now);
            }
            ReplayCommand::Pause => self.timer.stop(ctx.now),
            ReplayCommand::Back => self.step(History::undo, 1, ctx),
            ReplayCommand::Forward => self.step(History::redo, 1, ctx),
            ReplayCommand::Start => self.step(History::undo, usize::MAX, ctx),
            ReplayCommand::End => self.step(History::redo, usize::MAX, ctx),
            ReplayCommand::GoTo(made) => {
                let (step, count) = self.history.way_to(made);
                self.step(step, count, ctx);
            }
        }
    }

    /// Pauses, and makes or takes back up to `count` moves.
    fn step(&mut self, step: HistoryStep, count: usize, ctx: &Context) {
        let last = std::iter::from_fn(|| step(&mut self.history)).take(count).last();
        self.playback.play(last.as_slice(), self.history.state(), Tempo::Keys, ctx);
        self.timer =
            Timer::Stopped(self.history.made().last().map_or(Duration::ZERO, |played| played.at));
    }

    pub fn advance(&mut self, ctx: &Context) {
        self.playback.advance(ctx);
        let running = self.timer;
        if running.is_running() {
            let due = self
                .still_to_play()
                .iter()
                .take_while(|played| played.at <= running.elapsed(ctx.now));
            self.step(History::redo, due.count(), ctx);
            self.timer = if self.next_time().is_some() { running } else { self.timer };
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let next_move = self
            .next_time()
            .filter(|_| self.timer.is_running())
            .map(|at| ctx.now + at.saturating_sub(self.timer.elapsed(ctx.now)));
        [next_move, self.timer.next_change(ctx.now), self.playback.next_frame(ctx)]
            .into_iter()
            .flatten()
            .min()
    }
}
