//! The review of a whole session, with its commands. A worker analyses the solves in batches, so that progress shows.

use crate::components::{list, scroll, setup};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{
    AppCommand, Context, JobError, JobHandle, ParseResult, Rejection, ReviewStart, WorkerId,
};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::session_review::{CrossColour, SessionReview, SolveAnalysis};
use crate::puzzle::Puzzle;
use crate::text::Phrase;
use crate::text::session_review::{Link, Section};
use crate::timing::{Count, Id, Solve};

const BATCH_SIZE: usize = 1000;

/// A session's id and revision, and the number of its solves that are done.
type JobKey = (Id, u64, Count);

#[derive(Debug)]
enum JobOutput {
    Batch(Vec<SolveAnalysis>),
    Report(Box<SessionReview>),
}

#[derive(Debug)]
pub struct SessionReviewScreen {
    pub session: Id,
    /// `None` until every solve is analysed.
    pub report: Option<Box<SessionReview>>,
    /// How many of the session's solves are done, including the practice solves that were skipped.
    pub solves_done: Count,
    /// Rows are numbered on from one section to the next.
    pub selected: RowIndex,
    pub list_scroll: scroll::ListScroll,
    cross: CrossColour,
    /// The session's revision that `analyses` belongs to.
    revision: Option<u64>,
    analyses: Vec<SolveAnalysis>,
    job: JobHandle<JobKey, JobOutput>,
}

#[derive(Clone, Debug)]
pub enum SessionReviewCommand {
    Select(RowIndex),
    App(AppCommand),
}

impl SessionReviewScreen {
    pub fn new(session: Id, cross: CrossColour) -> SessionReviewScreen {
        SessionReviewScreen {
            session,
            report: None,
            solves_done: 0,
            selected: 0,
            list_scroll: scroll::ListScroll::default(),
            cross,
            revision: None,
            analyses: Vec::new(),
            job: JobHandle::new(WorkerId::SessionReview),
        }
    }

    pub fn sections(&self, ctx: &Context) -> Vec<Section> {
        let Some(report) = &self.report else { return Vec::new() };
        ctx.text.session_review(report, ctx.settings.colours())
    }

    /// What each row opens.
    fn links(&self, ctx: &Context) -> Vec<Option<Link>> {
        self.sections(ctx).iter().flat_map(|section| &section.rows).map(|row| row.link).collect()
    }

    pub fn selected_solve<'a>(&self, ctx: &'a Context) -> Option<&'a Solve> {
        self.links(ctx).get(self.selected)?.as_ref()?.solve(&ctx.records.database)
    }

    /// Collects the job that has finished, if any, and submits the next one.
    ///
    /// A change to the session restarts the analysis. A finished report is kept, so it never changes under the reader.
    pub fn poll(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let session = ctx.records.database.session(self.session);
        let Some(session) = session.filter(|_| self.report.is_none()) else { return Ok(()) };
        let has_changed = self.revision != Some(session.revision);
        match self.job.poll(&mut ctx.jobs)? {
            _ if has_changed => {
                self.revision = Some(session.revision);
                self.solves_done = 0;
                self.analyses.clear();
            }
            Some((_, JobOutput::Batch(batch))) => {
                self.analyses.extend(batch);
                self.solves_done = (self.solves_done + BATCH_SIZE).min(session.solve_count());
            }
            Some((_, JobOutput::Report(report))) => {
                self.report = Some(report);
                return Ok(());
            }
            None => {}
        }
        let key = (self.session, session.revision, self.solves_done);
        if self.job.is_submitted(&key) {
            return Ok(());
        }
        if self.solves_done < session.solve_count() {
            let batch = session.solves().skip(self.solves_done).take(BATCH_SIZE);
            let batch: Vec<Solve> = batch.filter(|solve| session.counts(solve)).cloned().collect();
            self.job.submit(key, &mut ctx.jobs, move |_, _| {
                Some(JobOutput::Batch(batch.iter().filter_map(SolveAnalysis::new).collect()))
            });
        } else {
            let (analyses, cross) = (std::mem::take(&mut self.analyses), self.cross);
            self.job.submit(key, &mut ctx.jobs, move |_, _| {
                Some(JobOutput::Report(Box::new(SessionReview::new(&analyses, cross))))
            });
        }
        Ok(())
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, SessionReviewCommand> {
        use SessionReviewCommand::{App, Select};
        let links = self.links(ctx);
        let link = links.get(self.selected).copied().flatten();
        let (open, label) = match link {
            Some(Link::Solve(id)) => {
                (Some(App(AppCommand::Review(id, ReviewStart::Crosses))), Phrase::FooterCrosses)
            }
            Some(Link::Case(case)) => {
                (Some(App(AppCommand::Drill(vec![case]))), Phrase::FooterTrain)
            }
            None => (None, Phrase::FooterOpen),
        };
        let mut bindings = ctx.bindings();
        if let Some(open) = &open {
            bindings.click_on(ClickTarget::Row(self.selected), open.clone());
        }
        bindings.include(list::bindings(self.selected, links.len(), FooterRank::Main, ctx), Select);
        bindings
            .try_action(Action::Replay, move || open.clone().ok_or(Rejection::NoEffect))
            .label(label)
            .about(Phrase::BindingOpenLine);
        bindings
            .try_action(Action::Retry, move || parse_retry(link, ctx).map(App))
            .label(Phrase::FooterRetry);
        bindings
            .try_action(Action::Train, || self.parse_train(ctx).map(App))
            .label(Phrase::FooterTrainSlowest);
        let copy = move || {
            let report = self.report.as_ref().ok_or(Rejection::NoEffect)?;
            let (colours, database) = (ctx.settings.colours(), &ctx.records.database);
            Ok(App(AppCommand::Copy(ctx.text.session_review_page(report, colours, database))))
        };
        bindings
            .try_action(Action::Copy, copy)
            .label(Phrase::FooterCopy)
            .about(Phrase::BindingCopySessionReview)
            .rank(FooterRank::Common);
        bindings
    }

    pub fn run(&mut self, command: SessionReviewCommand, ctx: &mut Context) {
        match command {
            SessionReviewCommand::Select(row) => self.selected = row,
            SessionReviewCommand::App(command) => ctx.send_to_app(command),
        }
    }

    fn parse_train(&self, ctx: &Context) -> ParseResult<AppCommand> {
        match &self.report {
            Some(report) if !report.cases.is_empty() => {
                let slowest: Vec<Case> = report.cases.iter().map(|loss| loss.subject).collect();
                Ok(AppCommand::Drill(slowest))
            }
            Some(report) if report.stages.is_empty() => Err(ctx.rejection(Phrase::NoCasesKnown)),
            _ => Err(ctx.rejection(Phrase::NoSlowCases)),
        }
    }
}

fn parse_retry(link: Option<Link>, ctx: &Context) -> ParseResult<AppCommand> {
    let solve = link.and_then(|link| link.solve(&ctx.records.database));
    let solve = solve.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
    let scramble = Puzzle::THREE.parse(&solve.scramble).unwrap_or_default();
    let scramble = setup::checked_scramble(scramble, Puzzle::THREE, ctx)?;
    Ok(AppCommand::Retry(Event::speed(Puzzle::THREE), scramble))
}
