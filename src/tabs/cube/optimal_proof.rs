//! Shortens the solution on screen until it is proven shortest. It runs for as long as the cube stays as it is.

use std::sync::Arc;
use std::time::Duration;

use crate::context::{JobError, JobHandle, Jobs, WorkerId};
use crate::cube::{Cube, LegalCube, Sequence};
use crate::solver::cache::{CacheError, TableCache};
use crate::solver::{self, Cancel, Length, Options, Progress, SolveExtras};

#[derive(Debug)]
pub struct Prover {
    job: JobHandle<Cube, Standing>,
    /// While a proof runs: its cube, and its latest word.
    pub running: Option<(Cube, Option<Standing>)>,
}

/// How far a proof has come.
#[derive(Clone, Debug)]
pub struct Standing {
    pub best: Sequence,
    pub lower_bound: Length,
    pub remaining: Duration,
    pub remaining_at_most: Duration,
    pub table: TableUse,
}

#[derive(Clone, Debug)]
pub enum TableUse {
    Used,
    NotBuilt,
    Failed(Arc<CacheError>),
}

impl Standing {
    pub fn is_proven(&self) -> bool {
        self.best.len() <= self.lower_bound.into()
    }
}

impl Prover {
    pub fn new() -> Prover {
        Prover { job: JobHandle::new(WorkerId::CubeProver), running: None }
    }

    /// `known` solves the cube.
    pub fn start(
        &mut self,
        cube: &Cube,
        known: Option<Sequence>,
        cache: Option<TableCache>,
        jobs: &mut Jobs,
    ) {
        self.job.clear_error();
        self.job.submit_with_progress(cube.clone(), jobs, move |cube, cancel, send| {
            prove(cube, known, cache, cancel, send)
        });
        self.running = Some((cube.clone(), None));
    }

    /// Returns its last word.
    pub fn stop(&mut self, jobs: &mut Jobs) -> Option<Standing> {
        self.job.cancel(jobs);
        self.running.take()?.1
    }

    /// The word that has come, if any.
    pub fn receive(&mut self, jobs: &mut Jobs) -> Result<Option<Standing>, JobError> {
        let word = self.job.poll(jobs).inspect_err(|_| self.running = None)?;
        let Some((cube, standing)) = word else { return Ok(None) };
        self.running = self.job.is_running().then(|| (cube, Some(standing.clone())));
        Ok(Some(standing))
    }
}

/// The table is in memory for this proof only, so that the app stays small.
fn prove(
    cube: &Cube,
    known: Option<Sequence>,
    cache: Option<TableCache>,
    cancel: &Cancel,
    send: &mut dyn FnMut(Standing),
) -> Option<Standing> {
    let threads = solver::cores();
    let (table, table_use) =
        match cache.filter(TableCache::has_file).map(|cache| cache.load(threads, cancel)) {
            Some(Ok(table)) => (Some(table), TableUse::Used),
            Some(Err(trouble)) => (None, TableUse::Failed(Arc::new(trouble))),
            None => (None, TableUse::NotBuilt),
        };
    let mut report = |progress: Progress| {
        let Progress { lower_bound, remaining, remaining_at_most, .. } = progress;
        if let Some(best) = progress.unproven_best().cloned() {
            send(Standing {
                best,
                lower_bound,
                remaining,
                remaining_at_most,
                table: table_use.clone(),
            });
        }
    };
    let crew = || threads.get();
    let aids =
        SolveExtras { known, thread_count: Some(&crew), ..SolveExtras::with_table(table.as_ref()) };
    let options = Options { optimal: true, ..Options::default() };
    let cube = LegalCube::try_from(cube).ok()?;
    let solution = solver::solve_with_progress(&cube, &options, aids, cancel, &mut report).ok()?;
    Some(Standing {
        best: solution.moves().clone(),
        lower_bound: solution.lower_bound(),
        remaining: Duration::ZERO,
        remaining_at_most: Duration::ZERO,
        table: table_use,
    })
}
