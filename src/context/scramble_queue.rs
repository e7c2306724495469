//! The seed's scrambles in order, with the next one prefetched by a job.
//!
//! The Cube and Timer tabs share one queue, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{JobHandle, Jobs, WorkerId};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Serial};
use crate::event::{Event, ScrambleType};
use crate::puzzle::{Moves, Puzzle};
use crate::solver;

#[derive(Debug)]
pub struct ScrambleQueue {
    seed: Seed,
    /// How many scrambles of each type have been taken, which is the serial number of the next.
    popped: HashMap<&'static ScrambleType, Serial>,
    short_popped: Serial,
    ready: HashMap<&'static ScrambleType, Moves>,
    job: JobHandle<(&'static ScrambleType, Serial), Moves>,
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

    /// Starts a job for the event's next scramble, unless it is ready.
    pub fn prefetch(&mut self, event: Event, jobs: &mut Jobs) {
        if self.peek(event).is_none() {
            let seed = self.seed;
            self.job.submit(self.next_job(event), jobs, move |&(scramble_type, serial), _| {
                Some(scramble_type.scramble(seed, serial))
            });
        }
    }

    /// Collects a finished scramble. A tab that is waiting learns of a failure from [`Self::has_failed`].
    pub fn receive(&mut self, jobs: &mut Jobs) {
        if let Ok(Some(((scramble_type, _), scramble))) = self.job.poll(jobs) {
            self.ready.insert(scramble_type, scramble);
        }
    }

    pub fn has_failed(&self, event: Event) -> bool {
        self.job.has_failed(&self.next_job(event))
    }

    pub fn clear_error(&mut self) {
        self.job.clear_error();
    }

    pub fn peek(&self, event: Event) -> Option<&Moves> {
        self.ready.get(&event.scramble_type)
    }

    pub fn pop(&mut self, event: Event) -> Option<Moves> {
        let scramble = self.ready.remove(event.scramble_type)?;
        *self.popped.entry(event.scramble_type).or_default() += 1;
        Some(scramble)
    }

    /// A short scramble is random moves, so it needs no search and no job.
    pub fn pop_short(&mut self, puzzle: Puzzle, length: ScrambleLength) -> Moves {
        let scramble = solver::short_scramble(puzzle, length, self.seed, self.short_popped);
        self.short_popped += 1;
        scramble
    }

    fn next_job(&self, event: Event) -> (&'static ScrambleType, Serial) {
        (event.scramble_type, self.popped.get(event.scramble_type).copied().unwrap_or(0))
    }
}
