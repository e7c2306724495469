//! The seed's scrambles in order, with the next one always made ahead.
//!
//! The Cube and Timer tabs draw from one deck, so that neither repeats a scramble of the other.

use std::collections::HashMap;

use super::jobs::{Asker, Errand, Jobs};
use crate::cube::random::ScrambleLength;
use crate::cube::{Seed, Serial, Size};
use crate::puzzle::{Challenge, Event, Moves, Puzzle};
use crate::solver::{self, Series};

/// What a cube's scrambles follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    ByEvent,
    /// For a seed that was given without an event: the scrambles of `scramble --seed --size`.
    BySize,
}

impl Dealing {
    pub fn series(self, event: Event) -> Series {
        match (self, event.puzzle, event.challenge) {
            (Dealing::BySize, Puzzle::Cube(size), Challenge::Speed | Challenge::Blindfolded) => {
                Series::Size(size)
            }
            (Dealing::BySize | Dealing::ByEvent, ..) => Series::of(event),
        }
    }
}

#[derive(Debug)]
pub struct Deck {
    seed: Seed,
    pub dealing: Dealing,
    /// How many full scrambles of each series have been dealt, and how many short ones.
    dealt: HashMap<Series, Serial>,
    short_dealt: Serial,
    ready: HashMap<Series, Moves>,
    errand: Errand<(Series, Serial), Moves>,
}

impl Deck {
    pub fn new(seed: Seed, dealing: Dealing) -> Deck {
        Deck {
            seed,
            dealing,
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
        self.ready.get(&self.series(event))
    }

    pub fn deal(&mut self, event: Event) -> Option<Moves> {
        let series = self.series(event);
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

    /// Whether they are random moves, where a competition has a random state.
    pub fn has_stand_ins(&self, event: Event) -> bool {
        self.series(event) == Series::Size(Size::FOUR)
    }

    pub fn series(&self, event: Event) -> Series {
        self.dealing.series(event)
    }

    fn next(&self, event: Event) -> (Series, Serial) {
        let series = self.series(event);
        (series, self.dealt.get(&series).copied().unwrap_or(0))
    }
}
