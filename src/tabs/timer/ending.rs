//! How an attempt on the Timer tab ends, and what is stored for it.

use super::{Task, TimerTab};
use crate::components::attempt::{Origin, StopwatchCommand};
use crate::components::solve_edits;
use crate::context::{Deed, Edit, Effect, Shell, Tone};
use crate::event::Scoring;
use crate::text::t;
use crate::timing::{DeletionCause, Id, Record, Solve, SolveResult, Source};

impl TimerTab {
    /// Sets the attempt up for the scramble on screen and the session's way of timing, which any command may change.
    pub(super) fn prepare_attempt(&mut self, shell: &Shell) {
        let scoring = self.info(shell).puzzle.scoring();
        let is_typed = self.way(shell).source == Source::Typed || scoring == Scoring::Moves;
        self.attempt.scoring = scoring;
        self.attempt.source = if is_typed { Source::Typed } else { Source::Keys };
        self.attempt.reset(self.scrambles.current().cloned(), shell.now);
    }

    /// Whether a time is typed again for the scramble of the last one, which was deleted. That is no second try.
    fn replaces_typo(&self, solve: &Solve, shell: &Shell) -> bool {
        let book = &shell.records.book;
        let last = self.latest.and_then(|id| book.solve(id));
        self.way(shell).source == Source::Typed
            && last.is_some_and(|(session, last)| {
                last.scramble == solve.scramble
                    && last.practice.is_none()
                    && book.deleted_from(session, DeletionCause::Solve).any(|it| it.id == last.id)
            })
    }

    /// Stores the attempt's solve, and goes on to the next scramble.
    fn store(&mut self, solve: Solve, shell: &mut Shell) -> Id {
        self.attempt.is_same_try = self.replaces_typo(&solve, shell);
        let id = self.attempt.store_and_announce(solve, shell);
        self.remember_session(shell);
        self.latest = Some(id);
        self.scrambles.go_to(self.scrambles.place() + 1);
        shell.edits.forget_scrambles();
        self.celebrate_if_best(shell);
        let origin = self.attempt.scramble.as_ref().map(|scramble| scramble.origin);
        if matches!(origin, Some(Origin::Pasted { number, of }) if number == of && of > 1)
            && shell.notice.is_none()
        {
            shell.say(Tone::Plain, t!(shell.text, LastPasted));
        }
        id
    }

    pub(super) fn run_stopwatch(&mut self, command: StopwatchCommand, shell: &mut Shell) {
        if self.attempt.run_stopwatch(command, self.way(shell).phases, shell) {
            self.store_timed(shell);
        }
    }

    fn celebrate_if_best(&mut self, shell: &Shell) {
        let is_best = self.session(shell).is_some_and(|session| !session.newly_beaten().is_empty());
        self.celebration =
            (is_best && shell.shows_motion() && shell.records.is_loaded()).then_some(shell.now);
    }

    fn store_timed(&mut self, shell: &mut Shell) {
        let id = self.store(self.attempt.timed_solve(shell), shell);
        if let Some(attempted) = self.attempt.cube_count() {
            self.task = Task::Cubes(id, attempted);
            self.celebration = None;
            shell.notice = None;
        }
    }

    /// A slip of the finger is undone like any other edit.
    pub(super) fn enter(&mut self, result: SolveResult, shell: &mut Shell) {
        let solve = match std::mem::replace(&mut self.task, Task::Nothing) {
            Task::Solution(hour) => self.solve_of_hour(&hour, result, shell),
            Task::Nothing | Task::Cubes(..) => Solve {
                date: Some(shell.records.date),
                ..Solve::new(result, self.attempt.written_scramble())
            },
        };
        self.editor.commit();
        self.attempt.finish(shell.now);
        let id = self.store(solve, shell);
        let inverses = vec![Record::deletion(id, DeletionCause::Solve)];
        let edit =
            Edit::new(solve_edits::name_of(id, shell), vec![Record::restoration(id)], inverses);
        shell.edits.note(Deed::Edit(edit));
    }

    /// Gives a timed multi-blind attempt its score.
    pub(super) fn count_cubes(&mut self, id: Id, result: SolveResult, shell: &mut Shell) {
        self.editor.commit();
        self.task = Task::Nothing;
        solve_edits::correct(id, result, shell);
        self.celebrate_if_best(shell);
    }

    /// What is under way ends as a DNF.
    pub(super) fn abandon(&mut self, shell: &mut Shell) {
        if self.attempt.is_stopwatch_running() {
            self.run_stopwatch(StopwatchCommand::Fail, shell);
        }
        if let Task::Solution(_) = self.task {
            self.enter(SolveResult::Dnf, shell);
        }
        self.task = Task::Nothing;
    }

    /// When its time is up, an attempt stands as it is.
    pub(super) fn enforce_limit(&mut self, shell: &mut Shell) {
        if !self.attempt.finish_at_limit(shell.now) {
            return;
        }
        match self.task {
            Task::Solution(_) => self.enter(self.result_so_far(shell), shell),
            Task::Nothing | Task::Cubes(..) => self.store_timed(shell),
        }
        shell.request(Effect::Bell);
        shell.say(Tone::Warning, t!(shell.text, TimeIsUp));
    }
}
