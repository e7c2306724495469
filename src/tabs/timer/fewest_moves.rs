//! The hour of a fewest-moves attempt. It outlasts quitting, as a draft.

use super::{Task, TimerTab};
use crate::components::attempt::{Origin, Scramble};
use crate::components::typed_result;
use crate::context::Shell;
use crate::timing::{Draft, Id, Millis, Practice, Record, Solve, SolveResult, UnixTime, fewest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hour {
    /// That of its draft, and of the solve that it ends as.
    id: Id,
    /// When it began.
    date: UnixTime,
    /// The draft that it goes on with.
    resumes: Option<Box<Draft>>,
}

impl Hour {
    /// A break gives time to think, so a solution that is changed once the real hour has passed is practice.
    fn practice(&self, solution: &str, now: UnixTime) -> Option<Practice> {
        let draft = self.resumes.as_deref()?;
        let is_late = now > self.date + fewest::TIME_LIMIT.as_secs() as UnixTime;
        draft.practice.or((is_late && solution != draft.solution).then_some(Practice::Resumed))
    }
}

impl TimerTab {
    /// The attempt that was left unfinished in the session on screen.
    pub fn draft<'a>(&self, shell: &'a Shell) -> Option<&'a Draft> {
        shell.records.book.draft_in(self.info(shell).id).filter(|_| self.task == Task::Nothing)
    }

    pub(super) fn start_hour(&mut self, shell: &mut Shell) {
        let id = shell.records.new_id();
        self.attempt.start(shell.now);
        self.task = Task::Solution(Hour { id, date: shell.records.date, resumes: None });
    }

    pub(super) fn resume_hour(&mut self, draft: Draft, shell: &mut Shell) {
        let cubes = self.event().puzzle().parse(&draft.scramble).into_iter().collect();
        let origin = if draft.practice == Some(Practice::Scramble) {
            Origin::Practice
        } else {
            Origin::Dealt
        };
        self.scrambles.bring_in(vec![Scramble { written: draft.scramble.clone(), cubes, origin }]);
        shell.edits.forget_scrambles();
        self.editor.set(draft.solution.clone());
        self.prepare_attempt(shell);
        // The clock stood still while the app was closed.
        self.attempt.start_from(draft.ms, shell.now);
        let hour = Hour { id: draft.id, date: draft.date, resumes: Some(Box::new(draft)) };
        self.task = Task::Solution(hour);
    }

    /// The solve that the hour ends as, with this result.
    pub(super) fn solve_of_hour(&self, hour: &Hour, result: SolveResult, shell: &Shell) -> Solve {
        // A DNF has no solution, so what was written so far is kept as a note.
        let comment = if result.is_dnf() { self.editor.text().into() } else { String::new() };
        Solve {
            id: hour.id,
            date: Some(hour.date),
            practice: hour.practice(self.editor.text(), shell.records.date),
            comment,
            ..Solve::new(result, self.attempt.written_scramble())
        }
    }

    /// What stands when the hour is up: the solution if it is a good one, and otherwise a DNF.
    pub(super) fn result_so_far(&self, shell: &Shell) -> SolveResult {
        let scramble = self.to_solve(shell);
        typed_result::solution(self.editor.text(), scramble.as_ref(), shell)
            .unwrap_or(SolveResult::Dnf)
    }

    /// Stores the running hour, to go on with in a later run.
    pub(super) fn keep_hour(&mut self, shell: &mut Shell) {
        let Task::Solution(hour) = &self.task else { return };
        let session = self.info(shell);
        let draft = Draft {
            id: hour.id,
            session: session.id,
            scramble: self.attempt.written_scramble(),
            solution: self.editor.text().into(),
            ms: self.attempt.elapsed(shell.now).as_millis() as Millis,
            date: hour.date,
            practice: self
                .attempt
                .practice
                .or(hour.practice(self.editor.text(), shell.records.date)),
        };
        shell.records.ensure_session(&session);
        shell.records.add(Record::Draft(draft));
        self.remember_session(shell);
        self.attempt.reset(None, shell.now);
        self.task = Task::Nothing;
        self.editor.commit();
    }
}
