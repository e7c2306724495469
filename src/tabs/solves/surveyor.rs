//! The review of a whole session. Its solves go to a worker in batches, so that progress shows.

use crate::components::scroll::Window;
use crate::components::{list, setup};
use crate::context::input::Action;
use crate::context::input::{Offers, Rank, Row, Target};
use crate::context::{AppCommand, Asker, Errand, Failed, Opening, Refusal, Shell};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::survey::{CrossColour, Studied, Survey};
use crate::puzzle::Puzzle;
use crate::text::Phrase;
use crate::text::survey::{Link, Section};
use crate::timing::{Count, Id, Solve};

const BATCH: usize = 1000;

/// A session as it was, and how many of its solves have been studied.
type Question = (Id, u64, Count);

#[derive(Debug)]
enum Answer {
    Studied(Vec<Studied>),
    Survey(Box<Survey>),
}

#[derive(Debug)]
pub struct Surveyor {
    pub session: Id,
    pub survey: Option<Box<Survey>>,
    /// Of the session's listed solves.
    pub done: Count,
    pub selected: Row,
    pub window: Window,
    cross: CrossColour,
    revision: Option<u64>,
    studied: Vec<Studied>,
    errand: Errand<Question, Answer>,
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
            errand: Errand::new(Asker::SolvesSurvey),
        }
    }

    pub fn sections(&self, shell: &Shell) -> Vec<Section> {
        self.survey
            .as_ref()
            .map(|survey| shell.text.survey(survey, shell.settings.colours()))
            .unwrap_or_default()
    }

    pub fn selected_solve<'a>(&self, shell: &'a Shell) -> Option<&'a Solve> {
        let row =
            self.sections(shell).into_iter().flat_map(|section| section.rows).nth(self.selected)?;
        row.link?.solve(&shell.records.book)
    }

    /// Takes in the last batch, and orders the next. What is finished stays as it is while it is being read.
    pub fn work_on(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        let Some(session) =
            shell.records.book.session(self.session).filter(|_| self.survey.is_none())
        else {
            return Ok(());
        };
        let answer = self.errand.collect(&mut shell.jobs)?;
        if self.revision.replace(session.revision) != Some(session.revision) {
            self.done = 0;
            self.studied.clear();
        } else if let Some((_, answer)) = answer {
            match answer {
                Answer::Studied(batch) => {
                    self.studied.extend(batch);
                    self.done = (self.done + BATCH).min(session.listed());
                }
                Answer::Survey(survey) => {
                    self.survey = Some(survey);
                    return Ok(());
                }
            }
        }
        let question = (self.session, session.revision, self.done);
        if self.errand.is_asked(&question) {
            return Ok(());
        }
        if self.done < session.listed() {
            let counted = session
                .solves()
                .skip(self.done)
                .take(BATCH)
                .filter(|solve| solve.practice.is_none());
            let batch: Vec<Solve> = counted.cloned().collect();
            self.errand.ask(question, &mut shell.jobs, move |_, _| {
                Some(Answer::Studied(batch.iter().filter_map(Studied::of).collect()))
            });
        } else {
            let studied = std::mem::take(&mut self.studied);
            let cross = self.cross;
            self.errand.ask(question, &mut shell.jobs, move |_, _| {
                Some(Answer::Survey(Box::new(Survey::of(&studied, cross))))
            });
        }
        Ok(())
    }

    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, SurveyCommand> {
        let links: Vec<Option<Link>> =
            self.sections(shell).iter().flat_map(|it| &it.rows).map(|row| row.link).collect();
        let link = links.get(self.selected).copied().flatten();
        let mut offers = shell.offers();
        let app = SurveyCommand::App;
        let (open, label) = match link {
            Some(Link::Solve(id)) => {
                (Some(AppCommand::Review(id, Opening::Crosses)), Phrase::HintCrosses)
            }
            Some(Link::Case(case)) => (Some(AppCommand::Drill(vec![case])), Phrase::HintTrain),
            None => (None, Phrase::HintOpen),
        };
        if let Some(open) = &open {
            offers.click_on(Target::Row(self.selected), app(open.clone()));
        }
        offers.include(
            list::offers(self.selected, links.len(), Rank::Main, shell),
            SurveyCommand::Select,
        );
        offers
            .checked(Action::Replay, move || open.clone().map(app).ok_or(Refusal::Idle))
            .label(label)
            .about(Phrase::HereOpenLine);
        let retry = move || {
            let solve = link
                .and_then(|link| link.solve(&shell.records.book))
                .ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
            let scramble = Puzzle::THREE.parse(&solve.scramble).ok();
            let scramble =
                setup::checked_scramble(scramble.unwrap_or_default(), Puzzle::THREE, shell)?;
            Ok(app(AppCommand::Retry(Event::speed(Puzzle::THREE), scramble)))
        };
        offers.checked(Action::Retry, retry).label(Phrase::HintRetry);
        let train = move || {
            let slowest: Vec<Case> =
                self.survey.iter().flat_map(|survey| &survey.cases).map(|loss| loss.what).collect();
            if !slowest.is_empty() {
                Ok(app(AppCommand::Drill(slowest)))
            } else if self.survey.as_ref().is_some_and(|survey| survey.stages.is_empty()) {
                Err(shell.refusal(Phrase::NoCasesKnown))
            } else {
                Err(shell.refusal(Phrase::NoSlowCases))
            }
        };
        offers.checked(Action::Train, train).label(Phrase::HintTrainSlowest);
        let copy = move || {
            let survey = self.survey.as_ref().ok_or(Refusal::Idle)?;
            Ok(app(AppCommand::Copy(shell.text.survey_page(
                survey,
                shell.settings.colours(),
                &shell.records.book,
            ))))
        };
        offers
            .checked(Action::Copy, copy)
            .label(Phrase::HintCopy)
            .about(Phrase::HereCopySurvey)
            .rank(Rank::Common);
        offers
    }
}
