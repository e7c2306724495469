//! Estimates how long the rest of a proof will take, from the time of the last length that it ruled out.

use std::time::Duration;

use super::Length;

/// Each further move multiplies the number of sequences by this.
const GROWTH: f64 = 13.35;
/// A length that overruns its estimate is expected to take this multiple of the time spent on it so far.
const OVERRUN: f64 = 1.1;

/// The part of some work that is done, from 0 to 1.
pub type Fraction = f64;

/// An amount of searching, in units of all the sequences of 17 moves.
pub type Work = f64;

/// The work of searching every sequence of one length.
pub fn search_work(length: Length) -> Work {
    GROWTH.powi(i32::from(length) - 17)
}

#[derive(Default)]
pub struct TimeEstimate {
    /// The estimate for the whole of the current length.
    expected: Duration,
    spent: Duration,
}

impl TimeEstimate {
    pub fn new(expected: Duration) -> TimeEstimate {
        TimeEstimate { expected, spent: Duration::ZERO }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn next_length(&mut self) {
        *self = TimeEstimate { expected: self.spent.mul_f64(GROWTH), spent: Duration::ZERO };
    }

    /// Corrects the estimate, for a search that knows how much of the current length it has done.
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

    /// The time for the rest of this length and for `more` further lengths.
    pub fn remaining_with(&self, more: usize) -> Duration {
        let factor: f64 = (1..=more as i32).map(|step| GROWTH.powi(step)).sum();
        let later = Duration::try_from_secs_f64(self.expected().as_secs_f64() * factor);
        later.unwrap_or(Duration::MAX).saturating_add(self.remaining())
    }
}
