use std::time::{Duration, Instant};

use crate::hanoi::Move;
use crate::picture::tower::Takeoff;

/// A disk on its way. The position already has it on the peg where it lands.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub of: Move,
    pub started: Instant,
    pub duration: Duration,
    pub takeoff: Takeoff,
}

impl Flight {
    /// For a move made by a key.
    pub fn quick(of: Move, now: Instant) -> Flight {
        Flight { of, started: now, duration: Duration::from_millis(380), takeoff: Takeoff::OnPeg }
    }

    pub fn from_the_air(of: Move, takeoff: Takeoff, now: Instant) -> Flight {
        Flight { duration: Duration::from_millis(240), takeoff, ..Flight::quick(of, now) }
    }

    /// From 0 at lift-off to 1 on landing.
    pub fn progress(&self, now: Instant) -> f32 {
        now.saturating_duration_since(self.started).div_duration_f32(self.duration).min(1.0)
    }

    pub fn landing(&self) -> Instant {
        self.started + self.duration
    }
}
