//! How an attempt on the Timer tab ends, and what is stored for it.

use super::{Task, TimerTab};
use crate::components::attempt::{ScrambleOrigin, StopwatchCommand};
use crate::components::solve_edits;
use crate::context::{Context, Effect, StoredEdit, Tone, UndoEntry};
use crate::event::Scoring;
use crate::text::t;
use crate::timing::{DeletionCause, Id, Record, Solve, SolveResult, TimeSource};

impl TimerTab {
    /// Sets the attempt up for the scramble on screen and the session's way of timing, which any command may change.
    pub(super) fn prepare_attempt(&mut self, ctx: &Context) {
        let scoring = self.info(ctx).scramble_type.scoring();
        let is_typed = self.way(ctx).source == TimeSource::Typed || scoring == Scoring::Moves;
        self.attempt.scoring = scoring;
        self.attempt.source = if is_typed { TimeSource::Typed } else { TimeSource::Keys };
        self.attempt.reset(self.scrambles.current().cloned(), ctx.now);
    }

    /// Whether a time is typed again for the scramble of the last one, which was deleted. That is no second try.
    fn replaces_typo(&self, solve: &Solve, ctx: &Context) -> bool {
        let book = &ctx.records.database;
        let last = self.latest.and_then(|id| book.solve(id));
        self.way(ctx).source == TimeSource::Typed
            && last.is_some_and(|(session, last)| {
                last.scramble == solve.scramble
                    && last.practice.is_none()
                    && book.deleted_from(session, DeletionCause::Solve).any(|it| it.id == last.id)
            })
    }

    /// Stores the attempt's solve, and goes on to the next scramble.
    fn store(&mut self, solve: Solve, ctx: &mut Context) -> Id {
        self.attempt.is_same_try = self.replaces_typo(&solve, ctx);
        let id = self.attempt.store_and_announce(solve, ctx);
        self.remember_session(ctx);
        self.latest = Some(id);
        self.scrambles.go_to(self.scrambles.place() + 1);
        ctx.undo.forget_scrambles();
        self.celebrate_if_best(ctx);
        let origin = self.attempt.scramble.as_ref().map(|scramble| scramble.origin);
        if matches!(origin, Some(ScrambleOrigin::Pasted { number, of }) if number == of && of > 1)
            && ctx.notice.is_none()
        {
            ctx.notify(Tone::Plain, t!(ctx.text, LastPasted));
        }
        id
    }

    pub(super) fn run_stopwatch(&mut self, command: StopwatchCommand, ctx: &mut Context) {
        if self.attempt.run_stopwatch(command, self.way(ctx).phases, ctx) {
            self.store_timed(ctx);
        }
    }

    fn celebrate_if_best(&mut self, ctx: &Context) {
        let is_best = self.session(ctx).is_some_and(|session| !session.new_pbs().is_empty());
        self.celebration =
            (is_best && ctx.shows_motion() && ctx.records.is_loaded()).then_some(ctx.now);
    }

    fn store_timed(&mut self, ctx: &mut Context) {
        let id = self.store(self.attempt.timed_solve(ctx), ctx);
        if let Some(attempted) = self.attempt.cube_count() {
            self.task = Task::Cubes(id, attempted);
            self.celebration = None;
            ctx.notice = None;
        }
    }

    /// A slip of the finger is undone like any other edit.
    pub(super) fn enter(&mut self, result: SolveResult, ctx: &mut Context) {
        let solve = match std::mem::replace(&mut self.task, Task::Nothing) {
            Task::Solution(hour) => self.solve_of_hour(&hour, result, ctx),
            Task::Nothing | Task::Cubes(..) => Solve {
                date: Some(ctx.records.date),
                ..Solve::new(result, self.attempt.written_scramble())
            },
        };
        self.editor.commit();
        self.attempt.finish(ctx.now);
        let id = self.store(solve, ctx);
        let inverses = vec![Record::deletion(id, DeletionCause::Solve)];
        let edit =
            StoredEdit::new(solve_edits::name_of(id, ctx), vec![Record::restoration(id)], inverses);
        ctx.undo.push(UndoEntry::Edit(edit));
    }

    /// Gives a timed multi-blind attempt its score.
    pub(super) fn count_cubes(&mut self, id: Id, result: SolveResult, ctx: &mut Context) {
        self.editor.commit();
        self.task = Task::Nothing;
        solve_edits::correct(id, result, ctx);
        self.celebrate_if_best(ctx);
    }

    /// What is under way ends as a DNF.
    pub(super) fn abandon(&mut self, ctx: &mut Context) {
        if self.attempt.is_stopwatch_running() {
            self.run_stopwatch(StopwatchCommand::Fail, ctx);
        }
        if let Task::Solution(_) = self.task {
            self.enter(SolveResult::Dnf, ctx);
        }
        self.task = Task::Nothing;
    }

    /// When its time is up, an attempt stands as it is.
    pub(super) fn enforce_limit(&mut self, ctx: &mut Context) {
        if !self.attempt.finish_at_limit(ctx.now) {
            return;
        }
        match self.task {
            Task::Solution(_) => self.enter(self.result_so_far(ctx), ctx),
            Task::Nothing | Task::Cubes(..) => self.store_timed(ctx),
        }
        ctx.request(Effect::Bell);
        ctx.notify(Tone::Warning, t!(ctx.text, TimeIsUp));
    }
}
