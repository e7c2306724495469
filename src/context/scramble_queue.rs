//! The seed's scrambles in order, with the next one always made ahead.
//!
//! The Cube and Timer tabs draw from one deck, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{Asker, Errand, Jobs};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Serial};
use crate::event::Event;
use crate::event::ScrambleTypeInfo;
use crate::puzzle::{Moves, Puzzle};
use crate::solver;

type Series = &'static ScrambleTypeInfo;

#[derive(Debug)]
pub struct Deck {
    seed: Seed,
    /// How many full scrambles of each series have been dealt, and how many short ones.
    dealt: HashMap<Series, Serial>,
    short_dealt: Serial,
    ready: HashMap<Series, Moves>,
    errand: Errand<(Series, Serial), Moves>,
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

    /// Orders the event's next scramble, unless it is there.
    pub fn stock(&mut self, event: Event, jobs: &mut Jobs) {
        if self.peek(event).is_none() {
            let seed = self.seed;
            self.errand.ask(self.next(event), jobs, move |&(series, serial), _| {
                Some(series.scramble(seed, serial))
            });
        }
    }

    /// A failure shows in [`Deck::has_failed`], to whoever waits for that scramble.
    pub fn receive(&mut self, jobs: &mut Jobs) {
        if let Ok(Some(((series, _), scramble))) = self.errand.collect(jobs) {
            self.ready.insert(series, scramble);
        }
    }

    pub fn has_failed(&self, event: Event) -> bool {
        self.errand.has_failed(&self.next(event))
    }

    pub fn try_again(&mut self) {
        self.errand.forgive();
    }

    pub fn peek(&self, event: Event) -> Option<&Moves> {
        self.ready.get(&event.scramble_type)
    }

    pub fn deal(&mut self, event: Event) -> Option<Moves> {
        let series = event.scramble_type;
        let scramble = self.ready.remove(&series)?;
        *self.dealt.entry(series).or_default() += 1;
        Some(scramble)
    }

    /// Random moves need no search, and so no job.
    pub fn deal_short(&mut self, puzzle: Puzzle, length: ScrambleLength) -> Moves {
        let scramble = solver::short_scramble(puzzle, length, self.seed, self.short_dealt);
        self.short_dealt += 1;
        scramble
    }

    fn next(&self, event: Event) -> (Series, Serial) {
        let series = event.scramble_type;
        (series, self.dealt.get(&series).copied().unwrap_or(0))
    }
}
