//! Background jobs, for work that is too slow for a frame.
//!
//! A tab submits a job through its [`JobHandle`]. The event loop runs the [`Job`] on a worker thread and delivers each
//! [`JobReport`] to [`Jobs`], where the handle polls for it.

use std::any::Any;
use std::collections::HashMap;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::solver::Cancel;

/// Each worker has its own thread. A new job cancels only the previous job of the same worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorkerId {
    ScrambleQueue,
    ScrambleGuide,
    CubeSolver,
    CubeCoach,
    OptimalProof,
    HanoiCheck,
    HanoiDebug,
    HanoiSearch,
    LearnDrill,
    LearnSetUp,
    LearnCoach,
    LearnFind,
    StageShares,
    SolveReview,
    SessionReview,
}

/// Counts up from 1. The empty job that cancels another has the id 0.
type JobId = u64;

/// A value of the type that the job's handle expects.
type JobOutput = Box<dyn Any + Send>;
/// A job's function. Its second argument sends progress reports.
type JobFn = Box<dyn FnOnce(&Cancel, &mut dyn FnMut(JobOutput)) -> Option<JobOutput> + Send>;

pub struct Job {
    pub worker: WorkerId,
    id: JobId,
    work: JobFn,
}

/// The job panicked, or found no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobError;

#[derive(Debug)]
pub struct JobReport {
    pub worker: WorkerId,
    id: JobId,
    result: Result<JobOutput, JobError>,
    /// False for a progress report.
    is_final: bool,
}

impl Job {
    /// Runs the job. After it is cancelled, it sends no more reports.
    pub fn run(self, cancel: &Cancel, mut send: impl FnMut(JobReport)) {
        if cancel.is_cancelled() {
            return;
        }
        let Job { worker, id, work } = self;
        let mut report = |result, is_final| {
            if !cancel.is_cancelled() {
                send(JobReport { worker, id, result, is_final });
            }
        };
        let work = || work(cancel, &mut |progress| report(Ok(progress), false));
        let output = catch_unwind(AssertUnwindSafe(work)).ok().flatten();
        report(output.ok_or(JobError), true);
    }

    #[cfg(feature = "test-support")]
    pub fn made_to_fail(self) -> Job {
        Job { work: Box::new(|_, _| None), ..self }
    }
}

/// The jobs that the event loop has yet to start, and each worker's latest report until it is polled.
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

/// Runs one job at a time, which computes an `Out` from an `In`.
#[derive(Debug)]
pub struct JobHandle<In, Out> {
    worker: WorkerId,
    state: JobState<In>,
    output: PhantomData<Out>,
}

#[derive(Debug)]
enum JobState<In> {
    Idle,
    Running(In, JobId),
    /// The input is kept, or a job that always fails would be submitted for ever.
    Failed(In),
}

impl<In: Clone + PartialEq + Send + 'static, Out: Send + 'static> JobHandle<In, Out> {
    pub fn new(worker: WorkerId) -> JobHandle<In, Out> {
        JobHandle { worker, state: JobState::Idle, output: PhantomData }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, JobState::Running(..))
    }

    pub fn has_failed(&self, input: &In) -> bool {
        matches!(&self.state, JobState::Failed(failed) if failed == input)
    }

    pub fn is_submitted(&self, input: &In) -> bool {
        matches!(&self.state, JobState::Running(sent, _) | JobState::Failed(sent) if sent == input)
    }

    /// Starts a job, unless one with the same input is running or has failed.
    pub fn submit(
        &mut self,
        input: In,
        jobs: &mut Jobs,
        work: impl FnOnce(&In, &Cancel) -> Option<Out> + Send + 'static,
    ) {
        self.submit_with_progress(input, jobs, |input, cancel, _| work(input, cancel));
    }

    /// Like [`Self::submit`], but `work` can send intermediate results through its third argument.
    pub fn submit_with_progress(
        &mut self,
        input: In,
        jobs: &mut Jobs,
        work: impl FnOnce(&In, &Cancel, &mut dyn FnMut(Out)) -> Option<Out> + Send + 'static,
    ) {
        if self.is_submitted(&input) {
            return;
        }
        jobs.last_id += 1;
        self.state = JobState::Running(input.clone(), jobs.last_id);
        let work: JobFn = Box::new(move |cancel, send| {
            Some(Box::new(work(&input, cancel, &mut |progress| send(Box::new(progress)))?))
        });
        jobs.outgoing.push(Job { worker: self.worker, id: jobs.last_id, work });
    }

    /// Cancels the running job, by sending an empty job to the same worker.
    pub fn cancel(&mut self, jobs: &mut Jobs) {
        if self.is_running() {
            jobs.outgoing.push(Job { worker: self.worker, id: 0, work: Box::new(|_, _| None) });
        }
        self.state = JobState::Idle;
    }

    /// Lets a failed input be submitted again. Call this when the user asks again.
    pub fn clear_error(&mut self) {
        if matches!(self.state, JobState::Failed(_)) {
            self.state = JobState::Idle;
        }
    }

    /// Takes the current job's latest output, with its input. Reports from earlier jobs are dropped.
    pub fn poll(&mut self, jobs: &mut Jobs) -> Result<Option<(In, Out)>, JobError> {
        let JobState::Running(input, id) = &self.state else { return Ok(None) };
        let report = jobs.reports.remove(&self.worker).filter(|report| report.id == *id);
        let Some(report) = report else { return Ok(None) };
        let input = input.clone();
        let Some(output) = report.result.ok().and_then(|output| output.downcast().ok()) else {
            self.state = JobState::Failed(input);
            return Err(JobError);
        };
        if report.is_final {
            self.state = JobState::Idle;
        }
        Ok(Some((input, *output)))
    }
}
