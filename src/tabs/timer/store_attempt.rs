//! How an attempt on the Timer tab ends, and what is stored for it.

use super::{Awaiting, TimerTab};
use crate::components::attempt::{ScrambleOrigin, StopwatchCommand};
use crate::components::solve_edits;
use crate::context::{Context, Effect, StoredEdit, Tone, UndoEntry};
use crate::event::Scoring;
use crate::text::t;
use crate::timing::{DeletionCause, Id, Penalty, Record, Solve, SolveResult, TimeSource};

impl TimerTab {
    /// Resets the attempt for the scramble on screen and the session's timing mode. Any command may change either.
    pub(super) fn prepare_attempt(&mut self, ctx: &Context) {
        let scoring = self.scoring(ctx);
        let is_typed = self.has_typed_times(ctx) || scoring == Scoring::Moves;
        let device = self.device_source(ctx);
        self.attempt.scoring = scoring;
        self.attempt.source =
            device.unwrap_or(if is_typed { TimeSource::Typed } else { TimeSource::Keys });
        self.attempt.reset(self.scrambles.current().cloned(), ctx.now);
        // A device reports the end a moment late, so only its own time can be held to the limit.
        self.attempt.time_limit = self.round_time_limit(ctx).filter(|_| device.is_none());
    }

    pub(super) fn run_stopwatch(&mut self, command: StopwatchCommand, ctx: &mut Context) {
        self.selected_row = None;
        if self.attempt.run_stopwatch(command, self.timing_mode(ctx).phases, ctx) {
            self.store_timed(ctx);
        }
    }

    /// Ends a running attempt as a DNF, and stops asking for a multi-blind score.
    pub(super) fn give_up(&mut self, ctx: &mut Context) {
        if self.attempt.is_running() && self.attempt.source.is_device() {
            self.give_up_device_solve(ctx);
        } else if self.attempt.is_stopwatch_running() {
            self.run_stopwatch(StopwatchCommand::Fail, ctx);
        }
        if self.is_fmc_running() {
            self.store_typed(SolveResult::Dnf, ctx);
        }
        self.awaiting = Awaiting::Nothing;
    }

    /// Ends an attempt whose time is up. In fewest moves, the solution typed so far counts if it is valid.
    pub(super) fn enforce_time_limit(&mut self, ctx: &mut Context) {
        if !self.attempt.finish_at_limit(ctx.now) {
            return;
        }
        if self.is_fmc_running() {
            self.store_typed(self.parse_fmc_solution(ctx).unwrap_or(SolveResult::Dnf), ctx);
        } else {
            self.store_timed(ctx);
        }
        ctx.request(Effect::Bell);
        ctx.notify(Tone::Warning, t!(ctx.text, TimeIsUp));
    }

    pub(super) fn store_timed(&mut self, ctx: &mut Context) {
        let id = self.store(self.attempt.timed_solve(ctx), ctx);
        self.ask_for_cubes_solved(id, ctx);
    }

    /// A typed result may have a typo, so it goes into the undo history like an edit.
    pub(super) fn store_typed(&mut self, result: SolveResult, ctx: &mut Context) {
        let solve = match std::mem::replace(&mut self.awaiting, Awaiting::Nothing) {
            Awaiting::Solution(fmc) => self.fmc_solve(&fmc, result, ctx),
            Awaiting::Nothing | Awaiting::CubesSolved(..) => Solve {
                date: Some(ctx.records.date),
                ..Solve::new(result, self.attempt.scramble_text())
            },
        };
        self.input.commit();
        self.attempt.finish(ctx.now);
        let id = self.store(solve, ctx);
        let description = solve_edits::describe_solve(id, ctx);
        let inverses = vec![Record::deletion(id, DeletionCause::Solve)];
        let edit = StoredEdit::new(description, vec![Record::restoration(id)], inverses);
        ctx.undo.push(UndoEntry::Edit(edit));
    }

    /// Stores the attempt's solve, and goes on to the next scramble.
    pub(super) fn store(&mut self, mut solve: Solve, ctx: &mut Context) -> Id {
        self.attempt.is_same_try = self.replaces_typo(&solve, ctx);
        let place = self.next_in_round(ctx);
        // The clock would have stopped a typed time at the limit too. A cumulative limit is left to the scorecard,
        // because an earlier time may yet be corrected.
        if place
            .and_then(|place| place.round.limit)
            .is_some_and(|limit| solve.time() >= limit.to_duration())
        {
            solve.result = solve.result.with_penalty(Penalty::Dnf);
        }
        self.selected_row = None;
        let id =
            self.attempt.store_and_announce(Solve { round: place.map(Box::new), ..solve }, ctx);
        self.advance_round(place, ctx);
        self.scrambles.mark_used();
        self.remember_session(ctx);
        self.last_stored = Some(id);
        self.scrambles.go_to(self.scrambles.index() + 1);
        ctx.undo.forget_scrambles();
        self.celebrate_if_best(ctx);
        if let Some(scramble) = &self.attempt.scramble
            && let ScrambleOrigin::Pasted { number, total: total @ 2.. } = scramble.origin
            && number == total
            && ctx.notice.is_none()
        {
            ctx.notify(Tone::Plain, t!(ctx.text, LastPasted));
        }
        id
    }

    /// Whether the user deleted the last typed time and is typing another for its scramble. That corrects a typo, so
    /// it must not be stored as practice the way a second try at a scramble is.
    fn replaces_typo(&self, solve: &Solve, ctx: &Context) -> bool {
        let database = &ctx.records.database;
        let Some((session, last)) = self.last_stored.and_then(|id| database.solve(id)) else {
            return false;
        };
        self.has_typed_times(ctx)
            && last.scramble == solve.scramble
            && last.practice.is_none()
            && database.deleted_from(session, DeletionCause::Solve).any(|solve| solve.id == last.id)
    }

    pub(super) fn celebrate_if_best(&mut self, ctx: &Context) {
        let is_best = self
            .session(ctx)
            .is_some_and(|session| !session.new_pbs(&ctx.settings.averages.windows()).is_empty());
        self.confetti_since =
            (is_best && ctx.shows_motion() && ctx.records.is_loaded()).then_some(ctx.now);
    }
}
