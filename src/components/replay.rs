//! A stored solve played back, in real time or a move at a time.

use std::time::{Duration, Instant};

use super::board::{History, Playback, Tempo};
use crate::context::Context;
use crate::context::input::{Action, Bindings, ClickTarget};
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
    /// The replay pauses when this many moves are applied.
    pub pause_position: MoveIndex,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayCommand {
    Play,
    Pause,
    /// Pauses, and undoes or redoes until this many moves are applied.
    GoTo(usize),
}

impl Replay {
    pub fn playing(solve: Reconstruction, now: Instant) -> Replay {
        Replay { timer: Timer::Running { since: now }, ..Replay::paused(solve) }
    }

    pub fn paused(solve: Reconstruction) -> Replay {
        let mut history = History::new(solve.start.clone());
        history.extend(solve.moves.iter().copied());
        history.seek(0);
        let (playback, timer) = (Playback::at_rest(&solve.start), Timer::Stopped(Duration::ZERO));
        Replay { pause_position: solve.moves.len(), solve, history, playback, timer }
    }

    fn remaining_moves(&self) -> &[TimedMove] {
        self.solve.moves.get(self.history.position()..self.pause_position).unwrap_or_default()
    }

    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, ReplayCommand> {
        use ReplayCommand::{GoTo, Pause, Play};
        let history = &self.history;
        let mut bindings = ctx.bindings();
        if self.timer.is_running() {
            bindings.action(Action::Replay, Pause).label(Phrase::FooterPause);
        } else {
            let has_moves = !self.solve.moves.is_empty();
            bindings.action(Action::Replay, Play).label(Phrase::FooterPlay).only_if(has_moves);
        }
        let [back, next] = [history.position().saturating_sub(1), history.position() + 1].map(GoTo);
        bindings.action(Action::Undo, back).label(Phrase::FooterStep).only_if(history.can_undo());
        bindings.action(Action::Redo, next).label(Phrase::FooterStep).only_if(history.can_redo());
        bindings.action(Action::Start, GoTo(0));
        bindings.action(Action::End, GoTo(usize::MAX));
        bindings.wheel(back, next);
        bindings.click(|target| {
            let &ClickTarget::HistoryPosition(position) = target else { return None };
            Some(Ok(GoTo(position)))
        });
        bindings
    }

    pub fn run(&mut self, command: ReplayCommand, ctx: &Context) {
        match command {
            ReplayCommand::Play => {
                if !self.history.can_redo() {
                    self.pause_at(0, ctx);
                }
                self.timer.resume(ctx.now);
            }
            ReplayCommand::Pause => self.timer.stop(ctx.now),
            ReplayCommand::GoTo(position) => self.pause_at(position, ctx),
        }
    }

    /// Only the last move on the way to `position` is animated.
    fn pause_at(&mut self, position: MoveIndex, ctx: &Context) {
        let last = self.history.seek(position).pop();
        self.playback.play(last.as_slice(), self.history.state(), Tempo::Keys, ctx);
        let time = self.history.applied_moves().last().map(|timed| timed.at);
        self.timer = Timer::Stopped(time.unwrap_or_default());
    }

    pub fn advance(&mut self, ctx: &Context) {
        self.playback.advance(ctx);
        let timer = self.timer;
        if timer.is_running() {
            let elapsed = timer.elapsed(ctx.now);
            let due = self.remaining_moves().iter().take_while(|timed| timed.at <= elapsed).count();
            self.pause_at(self.history.position() + due, ctx);
            if !self.remaining_moves().is_empty() {
                self.timer = timer;
            }
        }
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let next = self.remaining_moves().first().filter(|_| self.timer.is_running());
        let due = next.map(|timed| ctx.now + timed.at.saturating_sub(self.timer.elapsed(ctx.now)));
        let changes = [due, self.timer.next_change(ctx.now), self.playback.next_frame(ctx)];
        changes.into_iter().flatten().min()
    }
}
