//! The seed's scrambles in order, with the next one always made ahead.
//!
//! The Cube and Timer tabs draw from one deck, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{Asker, Errand, Jobs};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Sequence, Serial, Size};
use crate::solver;

#[derive(Debug)]
pub struct Deck {
    seed: Seed,
    /// How many full scrambles of each size have been dealt, and how many short ones.
    dealt: HashMap<Size, Serial>,
    short_dealt: Serial,
    ready: HashMap<Size, Sequence>,
    errand: Errand<(Size, Serial), Sequence>,
}

impl Deck {
    pub fn new(seed: Seed) -> Deck {
        Deck {
            seed,
            dealt: HashMap::new(),
            short_dealt: 0,
            ready: HashMap::new(),
            errand: Errand::new(Asker::Deck),
        }
    }

    /// Orders the next scramble of this size, unless it is there.
    pub fn stock(&mut self, size: Size, jobs: &mut Jobs) {
        if !self.ready.contains_key(&size) {
            let seed = self.seed;
            self.errand.ask(self.next(size), jobs, move |&(size, serial), _| {
                Some(solver::scramble(size, seed, serial))
            });
        }
    }

    /// A failure shows in [`Deck::has_failed`], to whoever waits for that scramble.
    pub fn receive(&mut self, jobs: &mut Jobs) {
        if let Ok(Some(((size, _), scramble))) = self.errand.collect(jobs) {
            self.ready.insert(size, scramble);
        }
    }

    pub fn has_failed(&self, size: Size) -> bool {
        self.errand.has_failed(&self.next(size))
    }

    pub fn try_again(&mut self) {
        self.errand.forgive();
    }

    pub fn peek(&self, size: Size) -> Option<&Sequence> {
        self.ready.get(&size)
    }

    pub fn deal(&mut self, size: Size) -> Option<Sequence> {
        let scramble = self.ready.remove(&size)?;
        *self.dealt.entry(size).or_default() += 1;
        Some(scramble)
    }

    /// Random moves need no search, and so no job.
    pub fn deal_short(&mut self, size: Size, length: ScrambleLength) -> Sequence {
        let scramble = solver::scramble_of_length(size, Some(length), self.seed, self.short_dealt);
        self.short_dealt += 1;
        scramble
    }

    fn next(&self, size: Size) -> (Size, Serial) {
        (size, self.dealt.get(&size).copied().unwrap_or(0))
    }
}
