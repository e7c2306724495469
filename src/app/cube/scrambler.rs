//! The seed's scrambles in order, with the next one always made ahead.

use std::collections::HashMap;

use crate::app::jobs::{Job, ScrambleOrder};
use crate::cube::random::{ScrambleLength, Seed, Serial};
use crate::cube::{Sequence, Size};
use crate::solver;

#[derive(Debug)]
pub struct Scrambler {
    seed: Seed,
    /// How many full scrambles of each size have been used, and how many short ones.
    used: HashMap<Size, Serial>,
    short_used: Serial,
    ordered: Option<ScrambleOrder>,
    ready: Option<Sequence>,
    /// The user asked before it was ready.
    pub is_awaited: bool,
}

impl Scrambler {
    pub fn new(seed: Seed) -> Scrambler {
        Scrambler {
            seed,
            used: HashMap::new(),
            short_used: 0,
            ordered: None,
            ready: None,
            is_awaited: false,
        }
    }

    /// The job that would make the next scramble, unless it has been asked for.
    pub fn job(&mut self, size: Size) -> Option<Job> {
        let order = ScrambleOrder {
            size,
            seed: self.seed,
            serial: self.used.get(&size).copied().unwrap_or(0),
        };
        (self.ordered.replace(order) != Some(order)).then(|| {
            self.ready = None;
            Job::Scramble(order)
        })
    }

    pub fn receive(&mut self, order: ScrambleOrder, scramble: Sequence) {
        if self.ordered == Some(order) {
            self.ready = Some(scramble);
        }
    }

    pub fn take(&mut self, size: Size) -> Option<Sequence> {
        self.is_awaited = self.ready.is_none();
        self.ready.take().inspect(|_| *self.used.entry(size).or_default() += 1)
    }

    pub fn short(&mut self, size: Size, length: ScrambleLength) -> Sequence {
        self.short_used += 1;
        solver::scramble_of_length(size, Some(length), self.seed, self.short_used - 1)
    }
}
