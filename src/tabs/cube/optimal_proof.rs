//! Shortens the solution on screen until it is proven shortest. It runs for as long as the cube stays as it is.

use std::sync::Arc;
use std::time::Duration;

use crate::context::{Context, JobError, JobHandle, Jobs, WorkerId};
use crate::cube::{Cube, LegalCube, Sequence};
use crate::solver::cache::{CacheError, Fallback, ProofTables, TableCache};
use crate::solver::{self, Cancel, Length, Options, Progress, SolveExtras, TableBuild};

#[derive(Debug)]
pub struct OptimalProof {
    job: JobHandle<Cube, ProofProgress>,
    /// The cube that is being proved, and the latest progress once there is any.
    pub running: Option<(Cube, Option<ProofProgress>)>,
}

/// How far a proof has come.
#[derive(Clone, Debug)]
pub struct ProofProgress {
    pub best: Sequence,
    pub lower_bound: Length,
    pub remaining: Duration,
    pub remaining_at_most: Duration,
    pub building: Option<TableBuild>,
    /// Why the stored table could not be used.
    pub table_error: Option<Arc<CacheError>>,
}

impl ProofProgress {
    pub fn is_proven(&self) -> bool {
        self.best.len() <= self.lower_bound.into()
    }
}

impl OptimalProof {
    pub fn new() -> OptimalProof {
        OptimalProof { job: JobHandle::new(WorkerId::OptimalProof), running: None }
    }

    /// `known` is a solution of the cube that was found earlier, if there is one.
    pub fn start(&mut self, cube: &Cube, known: Option<Sequence>, ctx: &mut Context) {
        let cache = ctx.table_cache.clone();
        self.job.clear_error();
        self.job.submit_with_progress(cube.clone(), &mut ctx.jobs, move |cube, cancel, send| {
            prove(cube, known, cache, cancel, send)
        });
        self.running = Some((cube.clone(), None));
    }

    /// Cancels the proof, and returns its last progress.
    pub fn stop(&mut self, jobs: &mut Jobs) -> Option<ProofProgress> {
        self.job.cancel(jobs);
        self.running.take()?.1
    }

    /// Returns the progress that has been reported since the last call, if any.
    pub fn poll(&mut self, jobs: &mut Jobs) -> Result<Option<ProofProgress>, JobError> {
        let report = self.job.poll(jobs).inspect_err(|_| self.running = None)?;
        let Some((cube, progress)) = report else { return Ok(None) };
        self.running = self.job.is_running().then(|| (cube, Some(progress.clone())));
        Ok(Some(progress))
    }
}

/// Runs on a worker. The tables are loaded or built for this proof only, to keep the app's memory use low.
fn prove(
    cube: &Cube,
    known: Option<Sequence>,
    cache: Option<TableCache>,
    cancel: &Cancel,
    send: &mut dyn FnMut(ProofProgress),
) -> Option<ProofProgress> {
    let threads = solver::cores();
    let tables = ProofTables::new(cache, Fallback::BuildInMemory, threads, cancel.clone());
    let mut table_error = None;
    let mut report = |progress: Progress| {
        let Progress { lower_bound, remaining, remaining_at_most, building, .. } = progress;
        if let Some((error, _)) = tables.take_error() {
            table_error = Some(Arc::clone(error));
        }
        if let Some(best) = progress.unproven_best().cloned() {
            let table_error = table_error.clone();
            send(ProofProgress {
                best,
                lower_bound,
                remaining,
                remaining_at_most,
                building,
                table_error,
            });
        }
    };
    let thread_count = || threads.get();
    let extras = SolveExtras { known, thread_count: Some(&thread_count), table: tables.source() };
    let options = Options { optimal: true, ..Options::default() };
    let cube = LegalCube::try_from(cube).ok()?;
    let solution =
        solver::solve_with_progress(&cube, &options, extras, cancel, &mut report).ok()?;
    Some(ProofProgress {
        best: solution.moves().clone(),
        lower_bound: solution.lower_bound(),
        remaining: Duration::ZERO,
        remaining_at_most: Duration::ZERO,
        building: None,
        table_error: None,
    })
}
