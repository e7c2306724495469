//! The stages' shares of a session. Each solve is replayed for them once, on a worker.

use std::collections::HashMap;

use crate::context::{JobError, JobHandle, Jobs, WorkerId};
use crate::method::stage_totals::{StageTimes, StageTotals, stage_times};
use crate::puzzle::Puzzle;
use crate::timing::{Id, Session, Solve, SolveHandle};

/// So many solves are copied for one job, and at most their work is lost by turning to another session.
const BATCH: usize = 2000;

type Batch = Vec<(SolveHandle, StageTimes)>;

/// A session, and the arrival at which the batch ends.
type Question = (Id, SolveHandle);

/// Of a session's first solves, deleted or not.
#[derive(Debug, Default)]
struct WorkedOut {
    solves: usize,
    times: HashMap<SolveHandle, StageTimes>,
    shares: StageTotals,
}

#[derive(Debug)]
pub struct SharesBySession {
    sessions: HashMap<Id, WorkedOut>,
    job: JobHandle<Question, Batch>,
}

impl SharesBySession {
    pub fn new() -> SharesBySession {
        SharesBySession { sessions: HashMap::new(), job: JobHandle::new(WorkerId::SolvesShares) }
    }

    /// As far as they are worked out.
    pub fn of(&self, session: &Session) -> StageTotals {
        let Some(known) = self.sessions.get(&session.info.id) else {
            return StageTotals::default();
        };
        let deleted = session.deleted_handles().filter_map(|arrival| known.times.get(&arrival));
        let mut shares = known.shares.clone();
        for times in deleted {
            shares.remove(times);
        }
        shares
    }

    pub fn forgive(&mut self) {
        self.job.clear_error();
    }

    /// Takes in the last batch, and orders the next.
    pub fn work_on(&mut self, session: &Session, jobs: &mut Jobs) -> Result<(), JobError> {
        if let Some(((id, end), batch)) = self.job.poll(jobs)? {
            let known = self.sessions.entry(id).or_default();
            known.solves = end;
            for (_, times) in &batch {
                known.shares.add(times);
            }
            known.times.extend(batch);
        }
        let known = self.sessions.entry(session.info.id).or_default();
        let is_wanted = |solve: &Solve| {
            solve.practice.is_none()
                && !solve.moves.is_empty()
                && solve.puzzle_in(&session.info) == Some(Puzzle::THREE)
        };
        let unknown = (known.solves..).zip(&session.recorded()[known.solves..]);
        let wanted: Vec<_> = unknown.filter(|(_, solve)| is_wanted(solve)).take(BATCH).collect();
        let Some(&(last, _)) = wanted.last() else {
            known.solves = session.recorded().len();
            return Ok(());
        };
        let question = (session.info.id, last + 1);
        if !self.job.is_submitted(&question) {
            let solves: Vec<(SolveHandle, Solve)> =
                wanted.into_iter().map(|(arrival, solve)| (arrival, solve.clone())).collect();
            self.job.submit(question, jobs, move |_, _| {
                let split = |(arrival, solve)| Some((arrival, stage_times(&solve)?));
                Some(solves.into_iter().filter_map(split).collect())
            });
        }
        Ok(())
    }
}
