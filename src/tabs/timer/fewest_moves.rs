//! The hour of a fewest-moves attempt. It outlasts quitting, as a draft.

use super::{Task, TimerTab};
use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::components::typed_result;
use crate::context::Context;
use crate::timing::{
    FmcDraft, Id, Millis, PracticeReason, Record, Solve, SolveResult, UnixTime, fmc,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hour {
    /// That of its draft, and of the solve that it ends as.
    id: Id,
    /// When it began.
    date: UnixTime,
    /// The draft that it goes on with.
    resumes: Option<Box<FmcDraft>>,
}

impl Hour {
    /// A break gives time to think, so a solution that is changed once the real hour has passed is practice.
    fn practice(&self, solution: &str, now: UnixTime) -> Option<PracticeReason> {
        let draft = self.resumes.as_deref()?;
        let is_late = now > self.date + fmc::TIME_LIMIT.as_secs() as UnixTime;
        draft
            .practice
            .or((is_late && solution != draft.solution).then_some(PracticeReason::Resumed))
    }
}

impl TimerTab {
    /// The attempt that was left unfinished in the session on screen.
    pub fn draft<'a>(&self, ctx: &'a Context) -> Option<&'a FmcDraft> {
        ctx.records.database.draft_in(self.info(ctx).id).filter(|_| self.task == Task::Nothing)
    }

    pub(super) fn start_hour(&mut self, ctx: &mut Context) {
        let id = ctx.records.new_id();
        self.attempt.start(ctx.now);
        self.task = Task::Solution(Hour { id, date: ctx.records.date, resumes: None });
    }

    pub(super) fn resume_hour(&mut self, draft: FmcDraft, ctx: &mut Context) {
        let cubes = self.event().puzzle().parse(&draft.scramble).into_iter().collect();
        let origin = if draft.practice == Some(PracticeReason::Scramble) {
            ScrambleOrigin::Practice
        } else {
            ScrambleOrigin::Generated
        };
        self.scrambles.bring_in(vec![Scramble { text: draft.scramble.clone(), cubes, origin }]);
        ctx.undo.forget_scrambles();
        self.editor.set(draft.solution.clone());
        self.prepare_attempt(ctx);
        // The clock stood still while the app was closed.
        self.attempt.start_from(draft.ms, ctx.now);
        let hour = Hour { id: draft.id, date: draft.date, resumes: Some(Box::new(draft)) };
        self.task = Task::Solution(hour);
    }

    /// The solve that the hour ends as, with this result.
    pub(super) fn solve_of_hour(&self, hour: &Hour, result: SolveResult, ctx: &Context) -> Solve {
        // A DNF has no solution, so what was written so far is kept as a note.
        let comment = if result.is_dnf() { self.editor.text().into() } else { String::new() };
        Solve {
            id: hour.id,
            date: Some(hour.date),
            practice: hour.practice(self.editor.text(), ctx.records.date),
            comment,
            ..Solve::new(result, self.attempt.written_scramble())
        }
    }

    /// What stands when the hour is up: the solution if it is a good one, and otherwise a DNF.
    pub(super) fn result_so_far(&self, ctx: &Context) -> SolveResult {
        let scramble = self.to_solve(ctx);
        typed_result::solution(self.editor.text(), scramble.as_ref(), ctx)
            .unwrap_or(SolveResult::Dnf)
    }

    /// Stores the running hour, to go on with in a later run.
    pub(super) fn keep_hour(&mut self, ctx: &mut Context) {
        let Task::Solution(hour) = &self.task else { return };
        let session = self.info(ctx);
        let draft = FmcDraft {
            id: hour.id,
            session: session.id,
            scramble: self.attempt.written_scramble(),
            solution: self.editor.text().into(),
            ms: self.attempt.elapsed(ctx.now).as_millis() as Millis,
            date: hour.date,
            practice: self.attempt.practice.or(hour.practice(self.editor.text(), ctx.records.date)),
        };
        ctx.records.ensure_session(&session);
        ctx.records.add(Record::Draft(draft));
        self.remember_session(ctx);
        self.attempt.reset(None, ctx.now);
        self.task = Task::Nothing;
        self.editor.commit();
    }
}
