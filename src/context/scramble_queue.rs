//! The seed's scrambles in order, with the next one always made ahead.
//!
//! The Cube and Timer tabs draw from one deck, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{JobHandle, Jobs, WorkerId};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Serial};
use crate::event::Event;
use crate::event::ScrambleType;
use crate::puzzle::{Moves, Puzzle};
use crate::solver;

type Series = &'static ScrambleType;

#[derive(Debug)]
pub struct ScrambleQueue {
    seed: Seed,
    /// How many full scrambles of each series have been dealt, and how many short ones.
    popped: HashMap<Series, Serial>,
    short_popped: Serial,
    ready: HashMap<Series, Moves>,
    job: JobHandle<(Series, Serial), Moves>,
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

    /// Orders the event's next scramble, unless it is there.
    pub fn prefetch(&mut self, event: Event, jobs: &mut Jobs) {
        if self.peek(event).is_none() {
            let seed = self.seed;
            self.job.submit(self.next(event), jobs, move |&(series, serial), _| {
                Some(series.scramble(seed, serial))
            });
        }
    }

    /// A failure shows in [`Deck::has_failed`], to whoever waits for that scramble.
    pub fn receive(&mut self, jobs: &mut Jobs) {
        if let Ok(Some(((series, _), scramble))) = self.job.poll(jobs) {
            self.ready.insert(series, scramble);
        }
    }

    pub fn has_failed(&self, event: Event) -> bool {
        self.job.has_failed(&self.next(event))
    }

    pub fn clear_error(&mut self) {
        self.job.clear_error();
    }

    pub fn peek(&self, event: Event) -> Option<&Moves> {
        self.ready.get(&event.scramble_type)
    }

    pub fn pop(&mut self, event: Event) -> Option<Moves> {
        let series = event.scramble_type;
        let scramble = self.ready.remove(&series)?;
        *self.popped.entry(series).or_default() += 1;
        Some(scramble)
    }

    /// Random moves need no search, and so no job.
    pub fn pop_short(&mut self, puzzle: Puzzle, length: ScrambleLength) -> Moves {
        let scramble = solver::short_scramble(puzzle, length, self.seed, self.short_popped);
        self.short_popped += 1;
        scramble
    }

    fn next(&self, event: Event) -> (Series, Serial) {
        let series = event.scramble_type;
        (series, self.popped.get(&series).copied().unwrap_or(0))
    }
}
