//! How an attempt on the Timer tab ends, and what is stored for it.

use super::scrambles::Origin;
use super::{Task, TimerTab};
use crate::components::stopwatch::StopwatchCommand;
use crate::components::{results, solve_edits};
use crate::context::{Deed, Edit, Effect, Shell, Tone};
use crate::event::Scoring;
use crate::text::t;
use crate::timing::{
    AttemptClock, CubeCount, Cubes, DeletionCause, Id, Millis, Practice, Record, Solve,
    SolveResult, Source, Timer,
};

impl TimerTab {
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

    /// Stores a solve of the scramble on screen, and goes on to the next.
    fn store(&mut self, solve: Solve, shell: &mut Shell) -> Id {
        let scramble = self.scrambles.current();
        let origin = scramble.map(|scramble| scramble.origin);
        let solve =
            Solve { scramble: scramble.map(|it| it.written.clone()).unwrap_or_default(), ..solve };
        let practice = (origin == Some(Origin::Practice))
            .then_some(Practice::Scramble)
            .or(solve.practice)
            .or(results::as_repeat(&solve, shell).filter(|_| !self.replaces_typo(&solve, shell)));
        let id = results::store_and_tell(Solve { practice, ..solve }, self.discipline(), shell);
        self.remember_session(shell);
        self.latest = Some(id);
        self.scrambles.go_to(self.scrambles.place() + 1);
        shell.edits.forget_scrambles();
        self.celebrate_if_best(shell);
        if matches!(origin, Some(Origin::Pasted { number, of }) if number == of && of > 1)
            && shell.notice.is_none()
        {
            shell.say(Tone::Plain, t!(shell.text, LastPasted));
        }
        id
    }

    pub(super) fn run_stopwatch(&mut self, command: StopwatchCommand, shell: &mut Shell) {
        if let Some(clock) = self.stopwatch.run(command, self.way(shell).phases, shell) {
            self.finish_timed(clock, shell);
        }
    }

    fn celebrate_if_best(&mut self, shell: &Shell) {
        let is_best = self.session(shell).is_some_and(|session| !session.newly_beaten().is_empty());
        self.celebration =
            (is_best && shell.shows_motion() && shell.records.is_loaded()).then_some(shell.now);
    }

    fn attempted(&self, shell: &Shell) -> Option<CubeCount> {
        let count = self.scrambles.current().map(|scramble| scramble.cubes.len() as CubeCount);
        count.filter(|count| {
            *count >= Cubes::FEWEST && self.info(shell).puzzle.scoring() == Scoring::Points
        })
    }

    fn finish_timed(&mut self, clock: AttemptClock, shell: &mut Shell) {
        let attempted = self.attempted(shell);
        let phases = self.stopwatch.marks.iter().map(|mark| mark.as_millis() as Millis).collect();
        let id = self.store(Solve { phases, ..results::solve(clock, String::new(), shell) }, shell);
        if let Some(attempted) = attempted {
            self.task = Task::Cubes(id, attempted);
            self.celebration = None;
            shell.notice = None;
        }
    }

    /// A slip of the finger is undone like any other edit.
    pub(super) fn enter(&mut self, result: SolveResult, shell: &mut Shell) {
        let solve = match std::mem::replace(&mut self.task, Task::Nothing) {
            Task::Solution(hour) => self.solve_of_hour(&hour, result, shell),
            Task::Nothing | Task::Cubes(..) => {
                Solve { date: Some(shell.records.date), ..Solve::new(result, String::new()) }
            }
        };
        self.editor.commit();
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
        if self.stopwatch.clock.timer.is_running() {
            self.run_stopwatch(StopwatchCommand::Fail, shell);
        }
        if let Task::Solution(_) = self.task {
            self.enter(SolveResult::Dnf, shell);
        }
        self.task = Task::Nothing;
    }

    /// When its time is up, an attempt stands as it is.
    pub(super) fn enforce_limit(&mut self, shell: &mut Shell) {
        if matches!(&self.task, Task::Solution(hour) if hour.time_left(shell.now).is_zero()) {
            self.enter(self.result_so_far(shell), shell);
        } else if let Timer::Running { since } = self.stopwatch.clock.timer
            && let Some(limit) = self
                .attempted(shell)
                .map(Cubes::time_limit)
                .filter(|limit| shell.now >= since + *limit)
        {
            self.stopwatch.clock.timer = Timer::Stopped(limit);
            self.finish_timed(self.stopwatch.clock, shell);
        } else {
            return;
        }
        shell.request(Effect::Bell);
        shell.say(Tone::Warning, t!(shell.text, TimeIsUp));
    }
}
