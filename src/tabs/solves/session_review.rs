//! The review of a whole session. Its solves go to a worker in batches, so that progress shows.

use crate::components::scroll::Window;
use crate::components::{list, setup};
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank, Row};
use crate::context::{AppCommand, Context, JobError, JobHandle, Rejection, ReviewStart, WorkerId};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::session_review::{CrossColour, SessionReview, SolveAnalysis};
use crate::puzzle::Puzzle;
use crate::text::Phrase;
use crate::text::session_review::{Link, Section};
use crate::timing::{Count, Id, Solve};

const BATCH: usize = 1000;

/// A session as it was, and how many of its solves have been studied.
type Question = (Id, u64, Count);

#[derive(Debug)]
enum Answer {
    Studied(Vec<SolveAnalysis>),
    Survey(Box<SessionReview>),
}

#[derive(Debug)]
pub struct Surveyor {
    pub session: Id,
    pub survey: Option<Box<SessionReview>>,
    /// Of the session's listed solves.
    pub done: Count,
    pub selected: Row,
    pub window: Window,
    cross: CrossColour,
    revision: Option<u64>,
    studied: Vec<SolveAnalysis>,
    job: JobHandle<Question, Answer>,
}

#[derive(Clone, Debug)]
pub enum SurveyCommand {
    Select(Row),
    App(AppCommand),
}

impl Surveyor {
    pub fn new(session: Id, cross: CrossColour) -> Surveyor {
        Surveyor {
            session,
            survey: None,
            done: 0,
            selected: 0,
            window: Window::default(),
            cross,
            revision: None,
            studied: Vec::new(),
            job: JobHandle::new(WorkerId::SessionReview),
        }
    }

    pub fn sections(&self, ctx: &Context) -> Vec<Section> {
        self.survey
            .as_ref()
            .map(|survey| ctx.text.session_review(survey, ctx.settings.colours()))
            .unwrap_or_default()
    }

    pub fn selected_solve<'a>(&self, ctx: &'a Context) -> Option<&'a Solve> {
        let row =
            self.sections(ctx).into_iter().flat_map(|section| section.rows).nth(self.selected)?;
        row.link?.solve(&ctx.records.database)
    }

    /// Takes in the last batch, and orders the next. What is finished stays as it is while it is being read.
    pub fn work_on(&mut self, ctx: &mut Context) -> Result<(), JobError> {
        let Some(session) =
            ctx.records.database.session(self.session).filter(|_| self.survey.is_none())
        else {
            return Ok(());
        };
        let answer = self.job.poll(&mut ctx.jobs)?;
        if self.revision.replace(session.revision) != Some(session.revision) {
            self.done = 0;
            self.studied.clear();
        } else if let Some((_, answer)) = answer {
            match answer {
                Answer::Studied(batch) => {
                    self.studied.extend(batch);
                    self.done = (self.done + BATCH).min(session.solve_count());
                }
                Answer::Survey(survey) => {
                    self.survey = Some(survey);
                    return Ok(());
                }
            }
        }
        let question = (self.session, session.revision, self.done);
        if self.job.is_submitted(&question) {
            return Ok(());
        }
        if self.done < session.solve_count() {
            let counted = session
                .solves()
                .skip(self.done)
                .take(BATCH)
                .filter(|solve| solve.practice.is_none());
            let batch: Vec<Solve> = counted.cloned().collect();
            self.job.submit(question, &mut ctx.jobs, move |_, _| {
                Some(Answer::Studied(batch.iter().filter_map(SolveAnalysis::new).collect()))
            });
        } else {
            let studied = std::mem::take(&mut self.studied);
            let cross = self.cross;
            self.job.submit(question, &mut ctx.jobs, move |_, _| {
                Some(Answer::Survey(Box::new(SessionReview::new(&studied, cross))))
            });
        }
        Ok(())
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, SurveyCommand> {
        let links: Vec<Option<Link>> =
            self.sections(ctx).iter().flat_map(|it| &it.rows).map(|row| row.link).collect();
        let link = links.get(self.selected).copied().flatten();
        let mut bindings = ctx.bindings();
        let app = SurveyCommand::App;
        let (open, label) = match link {
            Some(Link::Solve(id)) => {
                (Some(AppCommand::Review(id, ReviewStart::Crosses)), Phrase::HintCrosses)
            }
            Some(Link::Case(case)) => (Some(AppCommand::Drill(vec![case])), Phrase::HintTrain),
            None => (None, Phrase::HintOpen),
        };
        if let Some(open) = &open {
            bindings.click_on(ClickTarget::Row(self.selected), app(open.clone()));
        }
        bindings.include(
            list::bindings(self.selected, links.len(), FooterRank::Main, ctx),
            SurveyCommand::Select,
        );
        bindings
            .try_action(Action::Replay, move || open.clone().map(app).ok_or(Rejection::NoEffect))
            .label(label)
            .about(Phrase::BindingOpenLine);
        let retry = move || {
            let solve = link
                .and_then(|link| link.solve(&ctx.records.database))
                .ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
            let scramble = Puzzle::THREE.parse(&solve.scramble).ok();
            let scramble =
                setup::checked_scramble(scramble.unwrap_or_default(), Puzzle::THREE, ctx)?;
            Ok(app(AppCommand::Retry(Event::speed(Puzzle::THREE), scramble)))
        };
        bindings.try_action(Action::Retry, retry).label(Phrase::HintRetry);
        let train = move || {
            let slowest: Vec<Case> = self
                .survey
                .iter()
                .flat_map(|survey| &survey.cases)
                .map(|loss| loss.subject)
                .collect();
            if !slowest.is_empty() {
                Ok(app(AppCommand::Drill(slowest)))
            } else if self.survey.as_ref().is_some_and(|survey| survey.stages.is_empty()) {
                Err(ctx.rejection(Phrase::NoCasesKnown))
            } else {
                Err(ctx.rejection(Phrase::NoSlowCases))
            }
        };
        bindings.try_action(Action::Train, train).label(Phrase::HintTrainSlowest);
        let copy = move || {
            let survey = self.survey.as_ref().ok_or(Rejection::NoEffect)?;
            Ok(app(AppCommand::Copy(ctx.text.session_review_page(
                survey,
                ctx.settings.colours(),
                &ctx.records.database,
            ))))
        };
        bindings
            .try_action(Action::Copy, copy)
            .label(Phrase::HintCopy)
            .about(Phrase::BindingCopySessionReview)
            .rank(FooterRank::Common);
        bindings
    }
}
