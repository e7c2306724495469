//! Work too slow for a frame. Whoever wants some keeps an [`Errand`], and gets the answer or the failure from it.

use std::any::Any;
use std::collections::HashMap;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::solver::Cancel;

/// Each has a thread of its own, and its new job cancels only its own last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Asker {
    Deck,
    CubeAdviser,
    CubeCoach,
    CubeProver,
    HanoiCheck,
    HanoiSearch,
    LearnDrill,
    LearnCoach,
    SolvesShares,
    SolvesReview,
    SolvesSurvey,
}

/// Names one job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Ticket(u64);

/// Of the type that the job's errand expects.
type Answer = Box<dyn Any + Send>;
/// It may send word of how far it has come.
type Work = Box<dyn FnOnce(&Cancel, &mut dyn FnMut(Answer)) -> Option<Answer> + Send>;

pub struct Job {
    pub asker: Asker,
    ticket: Ticket,
    work: Work,
}

/// The job panicked, or found no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;

#[derive(Debug)]
pub struct Report {
    pub asker: Asker,
    ticket: Ticket,
    result: Result<Answer, Failed>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Interim,
    Final,
}

impl Job {
    /// Once it is cancelled it sends nothing more.
    pub fn run(self, cancel: &Cancel, mut send: impl FnMut(Report)) {
        if cancel.is_cancelled() {
            return;
        }
        let Job { asker, ticket, work } = self;
        let mut report = |result, stage| {
            if !cancel.is_cancelled() {
                send(Report { asker, ticket, result, stage });
            }
        };
        let work = || work(cancel, &mut |so_far| report(Ok(so_far), Stage::Interim));
        let answer = catch_unwind(AssertUnwindSafe(work)).ok().flatten();
        report(answer.ok_or(Failed), Stage::Final);
    }

    #[cfg(feature = "test-support")]
    pub fn sabotaged(self) -> Job {
        Job { work: Box::new(|_, _| None), ..self }
    }
}

/// Jobs on their way out, and reports that wait for their askers.
#[derive(Default)]
pub struct Jobs {
    last_ticket: Ticket,
    outgoing: Vec<Job>,
    reports: HashMap<Asker, Report>,
}

impl Jobs {
    pub fn take_outgoing(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn deliver(&mut self, report: Report) {
        self.reports.insert(report.asker, report);
    }
}

/// One question of type `Q` at a time, with an answer of type `A`.
#[derive(Debug)]
pub struct Errand<Q, A> {
    asker: Asker,
    state: State<Q>,
    answer: PhantomData<A>,
}

#[derive(Debug)]
enum State<Q> {
    Idle,
    Out(Q, Ticket),
    /// Remembered, or a question that always fails would be asked without end.
    Failed(Q),
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Errand<Q, A> {
    pub fn new(asker: Asker) -> Errand<Q, A> {
        Errand { asker, state: State::Idle, answer: PhantomData }
    }

    pub fn is_out(&self) -> bool {
        matches!(self.state, State::Out(..))
    }

    pub fn has_failed(&self, question: &Q) -> bool {
        matches!(&self.state, State::Failed(failed) if failed == question)
    }

    pub fn is_asked(&self, question: &Q) -> bool {
        matches!(&self.state, State::Out(asked, _) | State::Failed(asked) if asked == question)
    }

    /// Sends a job, unless this question is out already or has failed.
    pub fn ask(
        &mut self,
        question: Q,
        jobs: &mut Jobs,
        work: impl FnOnce(&Q, &Cancel) -> Option<A> + Send + 'static,
    ) {
        self.ask_in_stages(question, jobs, |question, cancel, _| work(question, cancel));
    }

    /// As [`Errand::ask`], for work that has answers on the way. The errand is out until the last.
    pub fn ask_in_stages(
        &mut self,
        question: Q,
        jobs: &mut Jobs,
        work: impl FnOnce(&Q, &Cancel, &mut dyn FnMut(A)) -> Option<A> + Send + 'static,
    ) {
        if self.is_asked(&question) {
            return;
        }
        jobs.last_ticket.0 += 1;
        self.state = State::Out(question.clone(), jobs.last_ticket);
        jobs.outgoing.push(Job {
            asker: self.asker,
            ticket: jobs.last_ticket,
            work: Box::new(move |cancel, send| {
                Some(Box::new(work(&question, cancel, &mut |so_far| send(Box::new(so_far)))?))
            }),
        });
    }

    /// Stops the job that is out, by sending an empty one after it.
    pub fn withdraw(&mut self, jobs: &mut Jobs) {
        if self.is_out() {
            jobs.outgoing.push(Job {
                asker: self.asker,
                ticket: Ticket::default(),
                work: Box::new(|_, _| None),
            });
        }
        self.state = State::Idle;
    }

    /// For when the user asks again: a question that failed may be sent once more.
    pub fn forgive(&mut self) {
        if matches!(self.state, State::Failed(_)) {
            self.state = State::Idle;
        }
    }

    /// The latest question with its answer, once. Reports on earlier questions are dropped.
    pub fn collect(&mut self, jobs: &mut Jobs) -> Result<Option<(Q, A)>, Failed> {
        let State::Out(question, ticket) = &self.state else { return Ok(None) };
        let report = jobs.reports.remove(&self.asker).filter(|report| report.ticket == *ticket);
        let Some(report) = report else { return Ok(None) };
        let question = question.clone();
        match report.result.and_then(|answer| answer.downcast().map_err(|_| Failed)) {
            Ok(answer) => {
                if report.stage == Stage::Final {
                    self.state = State::Idle;
                }
                Ok(Some((question, *answer)))
            }
            Err(Failed) => {
                self.state = State::Failed(question);
                Err(Failed)
            }
        }
    }
}
