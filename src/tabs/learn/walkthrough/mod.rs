//! "Just solve mine": the computer's solution of the user's real puzzle, one move for each key press.

mod smart_cube;

use std::time::{Duration, Instant};

use self::smart_cube::SmartProgress;
use crate::components::board::{Board, BoardCommand, History, Tempo};
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{Context, FRAME, JobError, JobHandle, WorkerId};
use crate::puzzle::{Moves, PuzzleState, Turn};
use crate::settings::Key;
use crate::solver;
use crate::text::Phrase;
use crate::timing::TimedMove;

#[derive(Debug)]
pub struct Walkthrough {
    /// The history holds the whole solution. The moves that have been shown are the applied ones.
    pub board: Board,
    /// Set after a step back. The move on screen is then the one that undoes the next.
    pub is_undoing: bool,
    /// `None` unless a smart cube is followed.
    pub smart: Option<SmartProgress>,
    job: JobHandle<PuzzleState, Moves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkthroughCommand {
    Next,
    Back,
    /// Shows the same move again.
    Repeat,
}

/// A history in which `made` is applied, and `remaining` can be redone.
fn history_with(start: PuzzleState, made: &[Turn], remaining: &[Turn]) -> History {
    let mut history = History::new(start);
    history
        .extend(made.iter().chain(remaining).map(|&turn| TimedMove { turn, at: Duration::ZERO }));
    history.seek(made.len());
    history
}

impl Walkthrough {
    /// `made` has been turned since the puzzle was `start`. If `remaining` does not solve it, a solution is looked for.
    pub fn new(
        start: PuzzleState,
        made: &[Turn],
        remaining: &[Turn],
        ctx: &mut Context,
    ) -> Walkthrough {
        let state = start.clone().after(made);
        let mut job = JobHandle::new(WorkerId::LearnCoach);
        let is_known = state.clone().after(remaining).is_solved();
        if !is_known {
            job.submit(state, &mut ctx.jobs, |state, cancel| {
                Some(solver::solve_puzzle(state, None, cancel)?.moves)
            });
        }
        let board = Board::new(history_with(start, made, if is_known { remaining } else { &[] }));
        Walkthrough { board, is_undoing: false, smart: None, job }
    }

    pub fn is_waiting(&self) -> bool {
        self.job.is_running()
    }

    /// While the cube is cut off, the keys step through the moves again.
    pub fn follows_smart_cube(&self, ctx: &Context) -> bool {
        self.smart.is_some() && ctx.has_smart_cube()
    }

    pub fn is_finished(&self) -> bool {
        !self.is_waiting() && !self.board.history().can_redo()
    }

    /// The move on screen, which the user is to copy. `None` before the first.
    pub fn current_move(&self) -> Option<Turn> {
        match self.is_undoing {
            true => self.remaining().first().map(|turn| turn.inverse()),
            false => self.board.history().applied_moves().last().map(|timed| timed.turn),
        }
    }

    pub fn remaining(&self) -> Moves {
        let history = self.board.history();
        history.all_moves()[history.position()..].iter().map(|timed| timed.turn).collect()
    }

    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, WalkthroughCommand> {
        let history = self.board.history();
        let mut bindings = ctx.bindings();
        if self.follows_smart_cube(ctx) {
            let steps = [Action::Redo, Action::Undo, Action::Primary];
            bindings.reject_unlisted(&steps, || ctx.rejection(Phrase::SmartMakeMove));
            let repeat =
                bindings.key(Key::Enter, WalkthroughCommand::Repeat).label(Phrase::FooterShowAgain);
            repeat.only_if(ctx.shows_motion() && !self.is_solved_on_smart_cube());
            return bindings;
        }
        let next = bindings.action(Action::Redo, WalkthroughCommand::Next);
        next.label(Phrase::FooterNext).about(Phrase::BindingNextMove).only_if(history.can_redo());
        let back = bindings.action(Action::Undo, WalkthroughCommand::Back);
        back.label(Phrase::FooterPrevious).about(Phrase::BindingPreviousMove);
        back.only_if(history.can_undo() && !self.is_waiting());
        let next = bindings.action(Action::Primary, WalkthroughCommand::Next);
        next.about(Phrase::BindingNextMove).only_if(history.can_redo());
        if self.current_move().is_some() {
            let repeat = bindings.key(Key::Enter, WalkthroughCommand::Repeat);
            repeat
                .label(Phrase::FooterShowAgain)
                .rank(FooterRank::Common)
                .only_if(ctx.shows_motion());
        } else {
            bindings.key(Key::Enter, WalkthroughCommand::Next).only_if(history.can_redo());
        }
        bindings
    }

    pub fn run(&mut self, command: WalkthroughCommand, ctx: &mut Context) {
        let position = self.board.history().position();
        let position = match command {
            WalkthroughCommand::Next => position + 1,
            WalkthroughCommand::Back => position.saturating_sub(1),
            WalkthroughCommand::Repeat => position,
        };
        self.is_undoing = command == WalkthroughCommand::Back
            || self.is_undoing && command == WalkthroughCommand::Repeat;
        self.board.run(BoardCommand::GoTo(position), Duration::ZERO, ctx);
        let (turn, state) = (self.current_move(), self.board.state().clone());
        self.board.playback.play(turn.as_slice(), &state, Tempo::Walkthrough, ctx);
    }

    /// Collects the solution. Returns whether it has just arrived.
    pub fn after_input(&mut self, ctx: &mut Context) -> Result<bool, JobError> {
        let Some((_, solution)) = self.job.poll(&mut ctx.jobs)? else { return Ok(false) };
        let history = self.board.history();
        self.board.replace(history_with(
            history.start.clone(),
            &history.applied_turns(),
            &solution,
        ));
        self.show_next_to_smart_cube(ctx);
        Ok(true)
    }

    /// The puzzle is always in 3D here, so it is animated whatever the `view` setting is.
    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let is_turning = self.board.playback.turning(ctx.now).is_some();
        if is_turning { Some(ctx.now + FRAME) } else { self.board.next_frame(ctx) }
    }
}
