//! The seed's scrambles in order, with the next one prefetched by a job.
//!
//! The Cube and Timer tabs share one queue, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{JobHandle, Jobs, WorkerId};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Serial};
use crate::event::{CaseChoice, ScrambleType};
use crate::puzzle::{Moves, Puzzle};
use crate::solver;

/// The scrambles that a session needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScrambleRequest {
    pub scramble_type: &'static ScrambleType,
    pub cases: CaseChoice,
}

#[derive(Debug)]
pub struct ScrambleQueue {
    seed: Seed,
    /// How many scrambles of each type have been taken, which is the serial number of the next.
    popped: HashMap<&'static ScrambleType, Serial>,
    short_popped: Serial,
    ready: HashMap<&'static ScrambleType, (CaseChoice, Moves)>,
    job: JobHandle<(ScrambleRequest, Serial), Moves>,
}

impl ScrambleQueue {
    pub fn new(seed: Seed) -> ScrambleQueue {
        ScrambleQueue {
            seed,
            popped: HashMap::new(),
            short_popped: 0,
            ready: HashMap::new(),
            job: JobHandle::new(WorkerId::ScrambleQueue),
        }
    }

    /// Starts a job for the next scramble, unless it is ready.
    pub fn prefetch(&mut self, request: &ScrambleRequest, jobs: &mut Jobs) {
        if self.peek(request).is_none() {
            let seed = self.seed;
            self.job.submit(self.next_job(request), jobs, move |(request, serial), _| {
                Some(request.scramble_type.scramble(&request.cases, seed, *serial))
            });
        }
    }

    /// Collects a finished scramble. A tab that is waiting learns of a failure from [`Self::has_failed`].
    pub fn receive(&mut self, jobs: &mut Jobs) {
        if let Ok(Some(((request, _), scramble))) = self.job.poll(jobs) {
            self.ready.insert(request.scramble_type, (request.cases, scramble));
        }
    }

    pub fn has_failed(&self, request: &ScrambleRequest) -> bool {
        self.job.has_failed(&self.next_job(request))
    }

    pub fn clear_error(&mut self) {
        self.job.clear_error();
    }

    /// A scramble that was made for other cases is not offered.
    pub fn peek(&self, request: &ScrambleRequest) -> Option<&Moves> {
        let (cases, scramble) = self.ready.get(request.scramble_type)?;
        (*cases == request.cases).then_some(scramble)
    }

    pub fn pop(&mut self, request: &ScrambleRequest) -> Option<Moves> {
        self.peek(request)?;
        *self.popped.entry(request.scramble_type).or_default() += 1;
        self.ready.remove(request.scramble_type).map(|(_, scramble)| scramble)
    }

    /// A short scramble is random moves, so it needs no search and no job.
    pub fn pop_short(&mut self, puzzle: Puzzle, length: ScrambleLength) -> Moves {
        let scramble = solver::short_scramble(puzzle, length, self.seed, self.short_popped);
        self.short_popped += 1;
        scramble
    }

    fn next_job(&self, request: &ScrambleRequest) -> (ScrambleRequest, Serial) {
        (request.clone(), self.popped.get(request.scramble_type).copied().unwrap_or(0))
    }
}
