//! The Cube tab: a virtual puzzle, the attempt on it, and any hint, solution or coach.

mod assist;
mod attempt_history;
mod challenges;
mod commands;
mod ghost;
mod optimal_proof;
mod smart_cube;
mod solution_tracker;
mod start_menu;
pub mod view;

use std::time::{Duration, Instant};

use self::assist::Assist;
use self::attempt_history::AttemptHistory;
use self::ghost::Ghost;
use self::optimal_proof::OptimalProof;
use self::solution_tracker::SolutionTracker;
use super::{KeyUse, TabLifecycle};
use crate::components::attempt::{Attempt, ScrambleOrigin};
use crate::components::board::Board;
use crate::components::coach::{Coach, CoachOptions};
use crate::components::smart_cube::Mirror;
use crate::context::input::RowIndex;
use crate::context::{Context, FRAME};
use crate::device::DeviceEvent;
use crate::event::Event;
use crate::puzzle::{Moves, PuzzleState, Turn};
use crate::timing::UnfinishedAttempt;
use crate::widgets::confetti;

pub use commands::CubeCommand;

#[derive(Debug)]
pub struct CubeTab {
    pub board: Board,
    pub attempt: Attempt,
    mirror: Mirror,
    assist: Assist,
    tracker: SolutionTracker,
    proof: OptimalProof,
    pub ghost: Option<Box<Ghost>>,
    /// The user asked for a scramble before it was ready.
    pub awaits_scramble: bool,
    attempts: AttemptHistory,
    /// When the attempt was solved. It is cleared once the user moves on.
    solved_at: Option<Instant>,
    /// What the coach teaches when the user names no method.
    coach_options: CoachOptions,
    /// The selected row of the first screen's menu. `None` once the user has played.
    start_menu: Option<RowIndex>,
}

impl CubeTab {
    pub fn new(event: Event, scramble: Option<Moves>, ctx: &Context) -> CubeTab {
        let start_menu = scramble.is_none().then_some(0);
        let (attempt, history) = match scramble {
            Some(scramble) => Attempt::scrambled(event, scramble, ScrambleOrigin::Practice, ctx),
            None => Attempt::free_play(event),
        };
        CubeTab {
            board: Board::new(history),
            attempt,
            mirror: Mirror::default(),
            assist: Assist::None,
            tracker: SolutionTracker::new(),
            proof: OptimalProof::new(),
            ghost: None,
            awaits_scramble: false,
            attempts: AttemptHistory::default(),
            solved_at: None,
            coach_options: CoachOptions::default(),
            start_menu,
        }
    }

    fn coach(&self) -> Option<&Coach> {
        if let Assist::Coach(coach) = &self.assist { Some(coach) } else { None }
    }

    /// The move that a hint or the solution asks for.
    fn hinted_move(&self) -> Option<Turn> {
        let is_shown = matches!(self.assist, Assist::Hint(_) | Assist::Solution);
        self.tracker.guide.as_ref().filter(|_| is_shown)?.remaining().first().copied()
    }

    /// Whether the congratulations are shown. They wait for the animation to reach the solved cube.
    fn shows_congratulations(&self) -> bool {
        self.solved_at.is_some() && self.board.playback.queued_count() == 0
    }

    /// For how long the confetti has been falling. `None` if there is none.
    fn confetti_time(&self, ctx: &Context) -> Option<Duration> {
        let since =
            self.solved_at.filter(|_| ctx.shows_motion() && self.shows_congratulations())?;
        Some(ctx.now.saturating_duration_since(since)).filter(|time| *time < confetti::DURATION)
    }

    /// The saved unfinished attempt. It can only be resumed while the board has no scramble.
    fn resumable_attempt<'a>(&self, ctx: &'a Context) -> Option<&'a UnfinishedAttempt> {
        ctx.records.database.unfinished.as_ref().filter(|_| self.attempt.scramble.is_none())
    }

    pub fn total_moves(&self) -> usize {
        self.attempts.earlier_moves() + self.board.history().counts().moves
    }

    /// Marks the attempt as helped if the user was shown a solution from the board's start or current state.
    pub fn mark_helped_if_seen(&mut self, start: &PuzzleState) {
        if [&self.board.history().start, self.board.state()].contains(&start) {
            self.mark_helped();
        }
    }

    fn mark_helped(&mut self) {
        self.attempt.mark_helped();
        self.attempts.mark_helped(self.attempt.scramble_moves());
    }

    fn begin_awaited_attempt(&mut self, ctx: &mut Context) {
        let (event, request) =
            (self.attempt.event, ctx.scramble_request(self.attempt.discipline()));
        if let Some(scramble) = ctx.scramble_queue.pop(&request) {
            self.begin_attempt(event, scramble, ScrambleOrigin::Generated, ctx);
        } else if ctx.scramble_queue.has_failed(&request) {
            self.awaits_scramble = false;
            ctx.notify_job_failed();
        }
    }
}

impl TabLifecycle for CubeTab {
    fn key_use(&self) -> KeyUse<'_> {
        KeyUse::Board(&self.board)
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.board.advance(ctx);
        self.attempt.ring_inspection_calls(ctx);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.attempt.clock.timer, ctx);
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        if self.awaits_scramble {
            self.begin_awaited_attempt(ctx);
        }
        self.update_assist(ctx);
    }

    fn on_device_event(&mut self, event: &DeviceEvent, ctx: &mut Context) {
        self.handle_device_event(event, ctx);
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if self.is_mirror(ctx) {
            self.show_real_cube(ctx);
        }
    }

    fn finish_animations(&mut self) {
        self.board.skip_animation();
    }

    fn is_attempting(&self) -> bool {
        self.attempt.is_at_stake()
    }

    /// Saves the running attempt to be resumed, or else a running attempt that the user left by undoing.
    fn on_quit(&mut self, ctx: &mut Context) {
        if self.attempt.is_at_stake() {
            self.attempt.save_unfinished(self.board.history(), ctx);
        } else if let Some(undone) = self.attempts.take_undone_attempt() {
            let (mut attempt, history) = undone.resume(ctx);
            attempt.save_unfinished(&history, ctx);
        }
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(ctx.now);
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.replay.next_frame(ctx));
        let confetti = self.confetti_time(ctx).map(|_| ctx.now + 3 * FRAME);
        [self.board.next_frame(ctx), tick, ghost, confetti].into_iter().flatten().min()
    }
}
