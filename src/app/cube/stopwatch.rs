//! Timing a real cube: Space starts, any key stops.
//!
//! Most terminals report no key release, only a run of repeats while a key is held. So a run of Spaces counts as
//! one hold, which ends with the last of them. Where a release has been seen, the release itself starts the timer.

use std::time::{Duration, Instant};

use crate::timing::AttemptClock;

/// Longer than the usual wait before a held key starts to repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug)]
struct Hold {
    last_heard: Instant,
    /// The clock as it was when the key went down, if the hold is to start something.
    from: Option<AttemptClock>,
}

#[derive(Debug, Default)]
pub struct Stopwatch {
    pub clock: AttemptClock,
    hold: Option<Hold>,
    hears_releases: bool,
}

impl Stopwatch {
    /// Space is down, and letting go will start the clock.
    pub fn is_primed(&self) -> bool {
        self.hears_releases && self.hold.is_some_and(|hold| hold.from.is_some())
    }

    pub fn is_busy(&self) -> bool {
        self.clock.timer.is_running() || self.clock.inspection.is_some()
    }

    /// Returns whether it stopped the timer.
    pub fn space(&mut self, inspects: bool, now: Instant) -> bool {
        let ongoing =
            self.hold.filter(|hold| now < hold.last_heard + REPEAT_DELAY || self.is_primed());
        let stops = ongoing.is_none() && self.clock.timer.is_running();
        let from = ongoing.map_or((!stops).then_some(self.clock), |hold| hold.from);
        self.hold = Some(Hold { last_heard: now, from });
        if let Some(from) = from.filter(|_| !self.hears_releases) {
            self.begin(from, inspects, now);
        }
        stops
    }

    pub fn release(&mut self, inspects: bool, now: Instant) {
        self.hears_releases = true;
        if let Some(from) = self.hold.take().and_then(|hold| hold.from) {
            self.begin(from, inspects, now);
        }
    }

    pub fn stop(&mut self, now: Instant) {
        self.clock.timer.stop(now);
        self.hold = self.hold.map(|hold| Hold { from: None, ..hold });
    }

    pub fn cancel(&mut self) {
        (self.clock, self.hold) = (AttemptClock::default(), None);
    }

    fn begin(&mut self, from: AttemptClock, inspects: bool, now: Instant) {
        self.clock = from;
        if inspects && from.inspection.is_none() {
            self.clock = AttemptClock::inspecting(now);
        } else {
            self.clock.start(now);
        }
    }
}
