//! How long the rest of a proof will take, going by the last length that it ruled out.

use std::time::Duration;

/// There are this many times as many sequences of one move more.
const GROWTH: f64 = 13.35;
/// A length that overruns is taken to need this much more than it has had.
const OVERRUN: f64 = 1.1;

/// The part of some work that is done, from 0 to 1.
pub type Fraction = f64;

#[derive(Default)]
pub struct Pace {
    /// For the whole of the length in hand.
    expected: Duration,
    spent: Duration,
}

impl Pace {
    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn next_length(&mut self) {
        *self = Pace { expected: self.spent.mul_f64(GROWTH), spent: Duration::ZERO };
    }

    /// For a search that knows how far through its length it is.
    pub fn correct(&mut self, done: Fraction) {
        if done > 0.0 {
            self.expected = self.spent.div_f64(done);
        }
    }

    pub fn expected(&self) -> Duration {
        self.expected.max(self.spent.mul_f64(OVERRUN))
    }

    pub fn remaining(&self) -> Duration {
        self.expected().saturating_sub(self.spent)
    }

    /// For this length and so many more.
    pub fn remaining_with(&self, more: usize) -> Duration {
        let factor: f64 = (1..=more as i32).map(|step| GROWTH.powi(step)).sum();
        let later = Duration::try_from_secs_f64(self.expected().as_secs_f64() * factor);
        later.unwrap_or(Duration::MAX).saturating_add(self.remaining())
    }
}
