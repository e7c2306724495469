//! Moves made by the clock. The place is worked out from the time, so a slow frame loses nothing.

use std::time::{Duration, Instant};

use super::flight::Flight;
use super::speed::Speed;
use crate::context::FRAME;
use crate::hanoi::{Move, MoveCount};

/// A move shorter than this is not seen to fly.
const SHORTEST_FLIGHT: Duration = Duration::from_millis(60);
const LONGEST_FLIGHT: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug)]
pub struct Run {
    pub from: MoveCount,
    /// When the move after `from` starts.
    pub since: Instant,
    pub speed: Speed,
}

impl Run {
    /// The number of the last move that has started.
    pub fn reached(&self, now: Instant) -> MoveCount {
        match now.checked_duration_since(self.since) {
            Some(elapsed) => &self.from + self.speed.moves_in(elapsed) + 1u8,
            None => self.from.clone(),
        }
    }

    pub fn flight(&self, number: &MoveCount, of: Move) -> Option<Flight> {
        let duration = self.speed.time_for(&1u8.into()).mul_f32(0.8).min(LONGEST_FLIGHT);
        (duration >= SHORTEST_FLIGHT)
            .then(|| Flight { duration, ..Flight::quick(of, self.start_after(&(number - 1u8))) })
    }

    pub fn next_frame(&self, made: &MoveCount, now: Instant) -> Instant {
        self.start_after(made).max(now + FRAME)
    }

    fn start_after(&self, number: &MoveCount) -> Instant {
        self.since + self.speed.time_for(&(number - &self.from))
    }
}
