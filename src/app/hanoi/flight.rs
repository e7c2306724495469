use std::time::{Duration, Instant};

use crate::hanoi::Move;

/// A disk on its way. The position already has it on the peg where it lands.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub of: Move,
    pub started: Instant,
    pub duration: Duration,
}

impl Flight {
    /// For a move made by a key.
    pub fn quick(of: Move, now: Instant) -> Flight {
        Flight { of, started: now, duration: Duration::from_millis(380) }
    }

    /// From 0 at lift-off to 1 on landing.
    pub fn progress(&self, now: Instant) -> f32 {
        now.saturating_duration_since(self.started).div_duration_f32(self.duration).min(1.0)
    }

    pub fn has_landed(&self, now: Instant) -> bool {
        now >= self.started + self.duration
    }
}
