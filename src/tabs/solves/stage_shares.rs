//! The time that each stage takes over a whole session. A worker replays each solve once to find its stages.

use std::collections::HashMap;

use super::solve_list::{ListChange, SolveList};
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
    /// The totals of the solves that a filter lists, and the first solve that had not been analysed when they were added up.
    filtered: Option<(SolveHandle, StageTotals)>,
    job: JobHandle<BatchKey, Vec<(SolveHandle, StageTimes)>>,
}

impl StageShares {
    pub fn new() -> StageShares {
        StageShares {
            sessions: HashMap::new(),
            filtered: None,
            job: JobHandle::new(WorkerId::StageShares),
        }
    }

    /// Keeps the totals of a filtered list up to date. Call this after each refresh of the list, and after `poll`.
    pub fn follow_list(&mut self, list: &SolveList, change: ListChange, session: &Session) {
        let progress = self.sessions.get(&session.info.id).filter(|_| list.has_own_figures());
        let Some(progress) = progress else { return self.filtered = None };
        let times = |index| progress.times.get(&session.handle_at(index));
        match (&mut self.filtered, change) {
            (Some((next, totals)), ListChange::Edited(changes)) if *next == progress.next => {
                for (times, has_joined) in
                    changes.into_iter().filter_map(|(index, joined)| Some((times(index)?, joined)))
                {
                    if has_joined { totals.add(times) } else { totals.remove(times) }
                }
            }
            _ => {
                let mut totals = StageTotals::default();
                let listed = list.view(session).listed().take_while(|_| !progress.times.is_empty());
                listed.filter_map(|(index, _)| times(index)).for_each(|times| totals.add(times));
                self.filtered = Some((progress.next, totals));
            }
        }
    }

    /// The totals of the listed solves that have been analysed so far.
    pub fn totals(&self, session: &Session) -> StageTotals {
        if let Some((_, totals)) = &self.filtered {
            return totals.clone();
        }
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
