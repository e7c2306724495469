//! The Cube tab: a board, the attempt on it, and the aid on screen.

mod assist;
mod commands;
mod ghost;
mod optimal_proof;
mod solution_tracker;
mod timeline;
pub mod view;

use std::time::Instant;

use self::assist::Aid;
use self::ghost::Ghost;
use self::optimal_proof::Prover;
use self::solution_tracker::Adviser;
use self::timeline::Timeline;
use super::{KeyUse, TabCommands, TabLifecycle};
use crate::components::attempt::{Attempt, ScrambleOrigin};
use crate::components::board::{Board, History};
use crate::components::coach::{Coach, Course};
use crate::components::review_links;
use crate::context::Context;
use crate::context::input::Bindings;
use crate::event::Event;
use crate::puzzle::{Moves, PuzzleState, Turn};
use crate::timing::{TimeSource, UnfinishedAttempt};

pub use commands::CubeCommand;

#[derive(Debug)]
pub struct CubeTab {
    pub board: Board,
    pub attempt: Attempt,
    pub aid: Aid,
    pub adviser: Adviser,
    pub prover: Prover,
    pub ghost: Option<Box<Ghost>>,
    /// The user asked for a scramble before it was ready.
    pub awaits_scramble: bool,
    timeline: Timeline,
    /// When the attempt was solved, until the user moves on.
    solved_at: Option<Instant>,
    /// What the coach teaches when no method is named.
    course: Course,
}

impl CubeTab {
    pub fn new(event: Event, scramble: Option<Moves>, now: Instant) -> CubeTab {
        let (attempt, history) = match scramble {
            Some(scramble) => Attempt::scrambled(event, scramble, ScrambleOrigin::Practice, now),
            None => (
                Attempt::new(event, TimeSource::Virtual),
                History::new(PuzzleState::solved(event.puzzle())),
            ),
        };
        CubeTab {
            board: Board::new(history),
            attempt,
            aid: Aid::None,
            adviser: Adviser::new(),
            prover: Prover::new(),
            ghost: None,
            awaits_scramble: false,
            timeline: Timeline::default(),
            solved_at: None,
            course: Course::default(),
        }
    }

    pub fn coach(&self) -> Option<&Coach> {
        match &self.aid {
            Aid::Coach(coach) => Some(coach),
            Aid::None | Aid::Hint(_) | Aid::Solution => None,
        }
    }

    /// The move that a hint, the solution or the coach asks for.
    pub fn wanted_move(&self) -> Option<Turn> {
        match &self.aid {
            Aid::None => None,
            Aid::Hint(_) | Aid::Solution => self.adviser.guide.as_ref()?.rest().first().copied(),
            Aid::Coach(coach) => coach.wanted_move().map(Turn::from),
        }
    }

    /// The congratulations wait for the picture to reach the solved cube.
    pub fn is_celebrating(&self) -> bool {
        self.solved_at.is_some() && self.board.playback.behind() == 0
    }

    /// The kept solve, which is on offer while the board has no scramble.
    pub fn resumable<'a>(&self, ctx: &'a Context) -> Option<&'a UnfinishedAttempt> {
        ctx.records.database.unfinished.as_ref().filter(|_| self.attempt.scramble.is_none())
    }

    pub fn total_moves(&self) -> usize {
        self.timeline.earlier_moves() + self.board.history().tally().moves
    }

    /// The user has been shown a solution from this state.
    pub fn note_seen(&mut self, start: &PuzzleState) {
        if [&self.board.history().start, self.board.state()].contains(&start) {
            self.mark_helped();
        }
    }

    fn mark_helped(&mut self) {
        self.attempt.mark_helped();
        self.timeline.mark_helped(self.attempt.scramble_moves());
    }

    fn deal_awaited_scramble(&mut self, ctx: &mut Context) {
        let event = self.attempt.event;
        if let Some(scramble) = ctx.scramble_queue.pop(event) {
            self.begin_attempt(event, scramble, ScrambleOrigin::Generated, ctx);
        } else if ctx.scramble_queue.has_failed(event) {
            self.awaits_scramble = false;
            ctx.notify_job_failed();
        }
    }
}

impl TabCommands for CubeTab {
    type Command = CubeCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, CubeCommand> {
        let mut bindings = ctx.bindings();
        bindings.include(
            review_links::paste_bindings(Some(self.board.history()), ctx),
            CubeCommand::App,
        );
        bindings.append(self.board.offers_around(self.own_bindings(ctx), CubeCommand::Board, ctx));
        bindings
    }

    fn run(&mut self, command: CubeCommand, ctx: &mut Context) {
        self.carry_out(command, ctx);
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
            self.deal_awaited_scramble(ctx);
        }
        self.update_aid(ctx);
    }

    fn finish_animations(&mut self) {
        self.board.come_to_rest();
    }

    fn is_attempting(&self) -> bool {
        self.attempt.is_running()
    }

    /// Keeps the running attempt to resume, or else one that undo has only stepped out of.
    fn on_quit(&mut self, ctx: &mut Context) {
        if self.attempt.is_running() {
            self.attempt.save_unfinished(self.board.history(), ctx);
        } else if let Some(undone) = self.timeline.take_undone_attempt() {
            let (mut attempt, history) = undone.resume(ctx);
            attempt.save_unfinished(&history, ctx);
        }
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let tick = self.attempt.clock.next_change(ctx.now);
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.replay.next_frame(ctx));
        [self.board.next_frame(ctx), tick, ghost].into_iter().flatten().min()
    }
}
