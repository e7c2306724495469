//! Fewest moves (FMC): the 60-minute attempt. Quitting saves it as a draft, which a later run can resume.

use super::round::OpenRound;
use super::worksheet::{WorksheetEdit, WorksheetEditor};
use super::{Awaiting, TimerTab};
use crate::components::attempt::{Scramble, ScrambleOrigin};
use crate::context::input::{Action, Bindings, InvokedBy};
use crate::context::{Context, ParseResult, Rejection};
use crate::cube::Sequence;
use crate::event::Scoring;
use crate::puzzle::Moves;
use crate::text::Phrase;
use crate::timing::{
    FmcDraft, Id, Millis, PracticeReason, Record, Solve, SolveResult, UnixTime, fmc,
};

/// The actions that would take away a running attempt's scramble or session.
const REJECTED_WHILE_RUNNING: &[Action] = &[
    Action::Primary,
    Action::Scramble,
    Action::NextScramble,
    Action::PreviousScramble,
    Action::Reset,
    Action::Size,
    Action::Event,
    Action::Blindfold,
    Action::Time,
    Action::Entry,
    Action::Session,
    Action::Sessions,
    Action::Merge,
    Action::DeleteSession,
    Action::Cases,
    Action::Review,
    Action::Crosses,
    Action::SessionReview,
    Action::Race,
    Action::Round,
    Action::Extra,
    Action::Rounds,
];

#[derive(Clone, Debug)]
pub enum FmcCommand {
    Start,
    Resume(Box<FmcDraft>),
    Edit(WorksheetEdit),
    Submit(SolveResult),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FmcAttempt {
    /// The id of the attempt's draft, and later of its solve.
    id: Id,
    started_at: UnixTime,
    resumed_from: Option<Box<FmcDraft>>,
}

impl FmcAttempt {
    /// A break gives extra time to think. So a resumed attempt is practice if its solution is changed, and more than
    /// an hour of real time has passed since its start.
    fn practice_reason(&self, solution: &str, now: UnixTime) -> Option<PracticeReason> {
        let draft = self.resumed_from.as_deref()?;
        let is_late = now > self.started_at + fmc::TIME_LIMIT.as_secs() as UnixTime;
        let is_changed = solution != draft.solution.trim_end();
        draft.practice.or((is_late && is_changed).then_some(PracticeReason::Resumed))
    }
}

impl TimerTab {
    pub(super) fn is_fmc_running(&self) -> bool {
        matches!(self.awaiting, Awaiting::Solution(_))
    }

    /// The active session's unfinished attempt, if it can be resumed now.
    pub(super) fn fmc_draft<'a>(&self, ctx: &'a Context) -> Option<&'a FmcDraft> {
        let draft = ctx.records.database.draft_in(self.session_info(ctx).id);
        draft.filter(|_| self.awaiting == Awaiting::Nothing)
    }

    /// The scramble that a typed solution must solve.
    pub(super) fn fmc_scramble(&self, ctx: &Context) -> Option<Sequence> {
        self.scramble_moves(ctx).map(Moves::to_sequence)
    }

    /// A fewest-moves scramble is hidden until the attempt starts, unless the user keeps the time and types results.
    pub(super) fn hides_scramble(&self, ctx: &Context) -> bool {
        self.scoring(ctx) == Scoring::Moves
            && self.awaiting == Awaiting::Nothing
            && !self.has_typed_times(ctx)
    }

    pub(super) fn fmc_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, FmcCommand> {
        let mut bindings = ctx.bindings();
        if let Some(draft) = self.fmc_draft(ctx) {
            let resume = FmcCommand::Resume(Box::new(draft.clone()));
            let space = bindings.action(Action::Primary, resume.clone());
            space
                .invoked_by(InvokedBy::Keys)
                .label(Phrase::FooterResumeFmc)
                .about(Phrase::ActionResume);
            bindings.action(Action::Resume, resume);
        } else {
            let space = bindings.action(Action::Primary, FmcCommand::Start);
            space.invoked_by(InvokedBy::Keys).only_if(self.is_scramble_ready(ctx));
            space.label(Phrase::FooterStartFmc).about(Phrase::BindingStartFmc);
        }
        bindings
    }

    /// The worksheet takes every key that types, and the attempt ends only by a `:` command.
    pub(super) fn running_fmc_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, FmcCommand> {
        let mut bindings = ctx.bindings();
        bindings
            .try_action(Action::Submit, || Ok(FmcCommand::Submit(self.parse_fmc_solution(ctx)?)))
            .label(Phrase::FooterSubmit);
        bindings
            .action(Action::Dnf, FmcCommand::Submit(SolveResult::Dnf))
            .invoked_by(InvokedBy::Name)
            .label(Phrase::FooterGiveUp)
            .about(Phrase::BindingGiveUpFmc);
        bindings.include(self.worksheet.bindings(ctx), FmcCommand::Edit);
        bindings.reject_unlisted(&[Action::Hint], || ctx.rejection(Phrase::FmcNoHelp));
        bindings.reject_unlisted(REJECTED_WHILE_RUNNING, || ctx.rejection(Phrase::FmcRunning));
        bindings
    }

    pub(super) fn run_fmc(&mut self, command: FmcCommand, ctx: &mut Context) {
        match command {
            FmcCommand::Start => {
                self.attempt.start(ctx.now);
                self.worksheet = WorksheetEditor::new("", self.fmc_scramble(ctx).as_ref());
                let (id, started_at) = (ctx.records.new_id(), ctx.records.date);
                self.awaiting =
                    Awaiting::Solution(FmcAttempt { id, started_at, resumed_from: None });
            }
            FmcCommand::Resume(draft) => {
                self.load_fmc_draft(&draft, ctx);
                self.worksheet =
                    WorksheetEditor::new(&draft.solution, self.fmc_scramble(ctx).as_ref());
                self.round = draft.round.map(OpenRound::at);
                let (id, started_at) = (draft.id, draft.date);
                self.awaiting =
                    Awaiting::Solution(FmcAttempt { id, started_at, resumed_from: Some(draft) });
            }
            FmcCommand::Edit(edit) => {
                self.worksheet.run(edit, self.fmc_scramble(ctx).as_ref(), ctx)
            }
            FmcCommand::Submit(result) => self.store_typed(result, ctx),
        }
    }

    fn load_fmc_draft(&mut self, draft: &FmcDraft, ctx: &mut Context) {
        let cubes = self.event().puzzle().parse(&draft.scramble).into_iter().collect();
        let origin = match draft.practice {
            Some(PracticeReason::Scramble) => ScrambleOrigin::Practice,
            _ => ScrambleOrigin::Generated,
        };
        self.scrambles.insert_next(vec![Scramble::written_as(
            draft.scramble.clone(),
            cubes,
            origin,
        )]);
        ctx.undo.forget_scrambles();
        self.prepare_attempt(ctx);
        // The clock stood still while the app was closed.
        self.attempt.start_from(draft.ms, ctx.now);
    }

    /// The shortest solution on the worksheet.
    pub(super) fn parse_fmc_solution(&self, ctx: &Context) -> ParseResult<SolveResult> {
        let (count, moves) = self
            .worksheet
            .best
            .as_ref()
            .map_err(|error| Rejection::Reason(ctx.text.fmc_error(error)))?;
        Ok(SolveResult::moves(*count, &moves.to_string()))
    }

    /// The solve to store for an attempt that ends with this result.
    pub(super) fn fmc_solve(&self, fmc: &FmcAttempt, result: SolveResult, ctx: &Context) -> Solve {
        let written = self.worksheet.text();
        Solve {
            id: fmc.id,
            date: Some(fmc.started_at),
            practice: fmc.practice_reason(&written, ctx.records.date),
            // A DNF has no solution, so its comment is what other timers get of it.
            comment: if result.is_dnf() { written.replace('\n', " ") } else { String::new() },
            worksheet: (written != result.solution()).then(|| written.into()),
            ..Solve::new(result, self.attempt.scramble_text())
        }
    }

    /// Stores a running attempt as a draft, and leaves it.
    pub(super) fn save_fmc_draft(&mut self, ctx: &mut Context) {
        let Awaiting::Solution(fmc) = &self.awaiting else { return };
        let session = self.session_info(ctx);
        let practice = fmc.practice_reason(&self.worksheet.text(), ctx.records.date);
        let draft = FmcDraft {
            id: fmc.id,
            session: session.id,
            scramble: self.attempt.scramble_text(),
            // The empty lines at the end are kept, or the next moves would join the last line's comment.
            solution: self.worksheet.lines().join("\n"),
            ms: self.attempt.elapsed(ctx.now).as_millis() as Millis,
            date: fmc.started_at,
            round: self.next_in_round(ctx),
            practice: self.attempt.practice.or(practice),
        };
        ctx.records.ensure_session(&session);
        ctx.records.add(Record::Draft(draft));
        self.remember_session(ctx);
        self.attempt.reset(None, ctx.now);
        self.awaiting = Awaiting::Nothing;
    }
}
