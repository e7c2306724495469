//! Work too slow for a frame. Whoever wants some keeps an [`Errand`], and gets the answer or the failure from it.

use std::any::Any;
use std::collections::HashMap;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::solver::Cancel;

/// Each has a thread of its own, and its new job cancels only its own last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkerId {
    ScrambleQueue,
    CubeSolver,
    CubeCoach,
    CubeProver,
    HanoiCheck,
    HanoiSearch,
    LearnDrill,
    LearnCoach,
    SolvesShares,
    SolvesReview,
    SessionReview,
}

/// Names one job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct JobId(u64);

/// Of the type that the job's errand expects.
type Output = Box<dyn Any + Send>;
/// It may send word of how far it has come.
type Work = Box<dyn FnOnce(&Cancel, &mut dyn FnMut(Output)) -> Option<Output> + Send>;

pub struct Job {
    pub worker: WorkerId,
    id: JobId,
    work: Work,
}

/// The job panicked, or found no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobError;

#[derive(Debug)]
pub struct JobReport {
    pub worker: WorkerId,
    id: JobId,
    result: Result<Output, JobError>,
    kind: ReportKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReportKind {
    Progress,
    Final,
}

impl Job {
    /// Once it is cancelled it sends nothing more.
    pub fn run(self, cancel: &Cancel, mut send: impl FnMut(JobReport)) {
        if cancel.is_cancelled() {
            return;
        }
        let Job { worker, id, work } = self;
        let mut report = |result, kind| {
            if !cancel.is_cancelled() {
                send(JobReport { worker, id, result, kind });
            }
        };
        let work = || work(cancel, &mut |so_far| report(Ok(so_far), ReportKind::Progress));
        let answer = catch_unwind(AssertUnwindSafe(work)).ok().flatten();
        report(answer.ok_or(JobError), ReportKind::Final);
    }

    #[cfg(feature = "test-support")]
    pub fn made_to_fail(self) -> Job {
        Job { work: Box::new(|_, _| None), ..self }
    }
}

/// Jobs on their way out, and reports that wait for their askers.
#[derive(Default)]
pub struct Jobs {
    last_id: JobId,
    outgoing: Vec<Job>,
    reports: HashMap<WorkerId, JobReport>,
}

impl Jobs {
    pub fn take_outgoing(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn deliver(&mut self, report: JobReport) {
        self.reports.insert(report.worker, report);
    }
}

/// One question of type `Q` at a time, with an answer of type `A`.
#[derive(Debug)]
pub struct JobHandle<Q, A> {
    worker: WorkerId,
    state: State<Q>,
    output: PhantomData<A>,
}

#[derive(Debug)]
enum State<Q> {
    Idle,
    Running(Q, JobId),
    /// Remembered, or a question that always fails would be asked without end.
    Failed(Q),
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> JobHandle<Q, A> {
    pub fn new(worker: WorkerId) -> JobHandle<Q, A> {
        JobHandle { worker, state: State::Idle, output: PhantomData }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(..))
    }

    pub fn has_failed(&self, question: &Q) -> bool {
        matches!(&self.state, State::Failed(failed) if failed == question)
    }

    pub fn is_submitted(&self, question: &Q) -> bool {
        matches!(&self.state, State::Running(asked, _) | State::Failed(asked) if asked == question)
    }

    /// Sends a job, unless this question is out already or has failed.
    pub fn submit(
        &mut self,
        question: Q,
        jobs: &mut Jobs,
        work: impl FnOnce(&Q, &Cancel) -> Option<A> + Send + 'static,
    ) {
        self.submit_with_progress(question, jobs, |question, cancel, _| work(question, cancel));
    }

    /// As [`Errand::ask`], for work that has answers on the way. The errand is out until the last.
    pub fn submit_with_progress(
        &mut self,
        question: Q,
        jobs: &mut Jobs,
        work: impl FnOnce(&Q, &Cancel, &mut dyn FnMut(A)) -> Option<A> + Send + 'static,
    ) {
        if self.is_submitted(&question) {
            return;
        }
        jobs.last_id.0 += 1;
        self.state = State::Running(question.clone(), jobs.last_id);
        jobs.outgoing.push(Job {
            worker: self.worker,
            id: jobs.last_id,
            work: Box::new(move |cancel, send| {
                Some(Box::new(work(&question, cancel, &mut |so_far| send(Box::new(so_far)))?))
            }),
        });
    }

    /// Stops the job that is out, by sending an empty one after it.
    pub fn cancel(&mut self, jobs: &mut Jobs) {
        if self.is_running() {
            jobs.outgoing.push(Job {
                worker: self.worker,
                id: JobId::default(),
                work: Box::new(|_, _| None),
            });
        }
        self.state = State::Idle;
    }

    /// For when the user asks again: a question that failed may be sent once more.
    pub fn clear_error(&mut self) {
        if matches!(self.state, State::Failed(_)) {
            self.state = State::Idle;
        }
    }

    /// The latest question with its answer, once. Reports on earlier questions are dropped.
    pub fn poll(&mut self, jobs: &mut Jobs) -> Result<Option<(Q, A)>, JobError> {
        let State::Running(question, ticket) = &self.state else { return Ok(None) };
        let report = jobs.reports.remove(&self.worker).filter(|report| report.id == *ticket);
        let Some(report) = report else { return Ok(None) };
        let question = question.clone();
        match report.result.and_then(|answer| answer.downcast().map_err(|_| JobError)) {
            Ok(answer) => {
                if report.kind == ReportKind::Final {
                    self.state = State::Idle;
                }
                Ok(Some((question, *answer)))
            }
            Err(JobError) => {
                self.state = State::Failed(question);
                Err(JobError)
            }
        }
    }
}
