//! The time that each stage takes over a whole session. A worker replays each solve once to find its stages.

use std::collections::HashMap;

use crate::context::{JobError, JobHandle, Jobs, WorkerId};
use crate::method::stage_totals::{StageTimes, StageTotals, stage_times};
use crate::puzzle::Puzzle;
use crate::timing::{Id, Session, Solve, SolveHandle};

/// The number of solves copied for one job. Switching sessions loses at most one batch of work.
const BATCH_SIZE: usize = 2000;

/// A session, and the handle just after the batch's last solve.
type BatchKey = (Id, SolveHandle);

/// The results for the solves that a session recorded first, including deleted ones.
#[derive(Debug, Default)]
struct SessionProgress {
    /// The first solve that has not been analysed.
    next: SolveHandle,
    times: HashMap<SolveHandle, StageTimes>,
    totals: StageTotals,
}

#[derive(Debug)]
pub struct StageShares {
    sessions: HashMap<Id, SessionProgress>,
    job: JobHandle<BatchKey, Vec<(SolveHandle, StageTimes)>>,
}

impl StageShares {
    pub fn new() -> StageShares {
        StageShares { sessions: HashMap::new(), job: JobHandle::new(WorkerId::StageShares) }
    }

    /// The totals of the solves analysed so far, without the deleted ones.
    pub fn totals(&self, session: &Session) -> StageTotals {
        let Some(progress) = self.sessions.get(&session.info.id) else {
            return StageTotals::default();
        };
        let mut totals = progress.totals.clone();
        for times in session.deleted_handles().filter_map(|handle| progress.times.get(&handle)) {
            totals.remove(times);
        }
        totals
    }

    pub fn clear_error(&mut self) {
        self.job.clear_error();
    }

    /// Collects the batch that has finished, if any, and submits the next one.
    pub fn poll(&mut self, session: &Session, jobs: &mut Jobs) -> Result<(), JobError> {
        if let Some(((id, end), batch)) = self.job.poll(jobs)? {
            let progress = self.sessions.entry(id).or_default();
            progress.next = end;
            for (_, times) in &batch {
                progress.totals.add(times);
            }
            progress.times.extend(batch);
        }
        let progress = self.sessions.entry(session.info.id).or_default();
        let is_eligible = |solve: &Solve| {
            solve.practice.is_none()
                && !solve.moves.is_empty()
                && solve.puzzle_in(&session.info) == Some(Puzzle::THREE)
        };
        let pending = (progress.next..).zip(&session.recorded()[progress.next..]);
        let batch: Vec<_> =
            pending.filter(|(_, solve)| is_eligible(solve)).take(BATCH_SIZE).collect();
        let Some(&(last, _)) = batch.last() else {
            progress.next = session.recorded().len();
            return Ok(());
        };
        let key = (session.info.id, last + 1);
        if !self.job.is_submitted(&key) {
            let solves: Vec<(SolveHandle, Solve)> =
                batch.into_iter().map(|(handle, solve)| (handle, solve.clone())).collect();
            self.job.submit(key, jobs, move |_, _| {
                let analyse = |(handle, solve)| Some((handle, stage_times(&solve)?));
                Some(solves.into_iter().filter_map(analyse).collect())
            });
        }
        Ok(())
    }
}
