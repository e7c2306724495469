//! Competition inspection, and an attempt's clock, which is an inspection followed by a timer.

use std::time::{Duration, Instant};

use super::penalty::Penalty;
use super::timer::Timer;

const INSPECTION_TIME: Duration = Duration::from_secs(15);
const DNF_AFTER: Duration = Duration::from_secs(17);
/// A judge calls "8 seconds" and "12 seconds" during inspection.
const CALL_SECONDS: [u64; 2] = [8, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub since: Instant,
}

impl Inspection {
    fn elapsed(self, now: Instant) -> Duration {
        now.saturating_duration_since(self.since)
    }

    /// What starting the solve now would cost.
    pub fn penalty(self, now: Instant) -> Penalty {
        match self.elapsed(now) {
            elapsed if elapsed < INSPECTION_TIME => Penalty::None,
            elapsed if elapsed < DNF_AFTER => Penalty::PLUS_TWO,
            _ => Penalty::Dnf,
        }
    }

    pub fn seconds_gone(self, now: Instant) -> u64 {
        self.elapsed(now).min(DNF_AFTER).as_secs()
    }

    pub fn seconds_left(self, now: Instant) -> u64 {
        INSPECTION_TIME.as_secs().saturating_sub(self.elapsed(now).as_secs())
    }

    /// The judge's latest call, which is 8 or 12 seconds. `None` before the first.
    pub fn latest_call(self, now: Instant) -> Option<u64> {
        CALL_SECONDS.into_iter().rfind(|call| self.elapsed(now).as_secs() >= *call)
    }

    /// When the countdown next changes. `None` once the attempt is a DNF.
    pub fn next_change(self, now: Instant) -> Option<Instant> {
        let next_second = Duration::from_secs(self.elapsed(now).as_secs() + 1);
        (next_second <= DNF_AFTER).then(|| self.since + next_second)
    }
}

/// The clock of one attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttemptClock {
    pub inspection: Option<Inspection>,
    pub timer: Timer,
    pub penalty: Penalty,
}

impl AttemptClock {
    pub fn inspecting(now: Instant) -> AttemptClock {
        AttemptClock { inspection: Some(Inspection { since: now }), ..AttemptClock::default() }
    }

    /// Ends the inspection and starts the timer, unless it is running already.
    pub fn start(&mut self, now: Instant) {
        if !self.timer.is_running() {
            self.penalty =
                self.inspection.take().map_or(Penalty::None, |inspection| inspection.penalty(now));
            self.timer = Timer::Running { since: now };
        }
    }

    pub fn next_change(self, now: Instant) -> Option<Instant> {
        self.inspection
            .map_or(self.timer.next_change(now), |inspection| inspection.next_change(now))
    }
}
