//! Competition inspection, and the penalties that a time can carry.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::timer::{Millis, Precision, Timer, format_time};

const INSPECTION_TIME: Duration = Duration::from_secs(15);
const DNF_AFTER: Duration = Duration::from_secs(17);
/// A judge calls "8 seconds" and "12 seconds" during inspection.
const CALL_SECONDS: [u64; 2] = [8, 12];

/// A penalty is stored as in csTimer: the milliseconds added, or -1 for a DNF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "i64", try_from = "i64")]
pub enum Penalty {
    #[default]
    None,
    /// The number of +2s: `Plus(2)` adds four seconds.
    Plus(u8),
    Dnf,
}

impl From<Penalty> for i64 {
    fn from(penalty: Penalty) -> i64 {
        if penalty == Penalty::Dnf { -1 } else { penalty.added_ms() as i64 }
    }
}

impl TryFrom<i64> for Penalty {
    type Error = &'static str;

    fn try_from(added: i64) -> Result<Penalty, Self::Error> {
        match added {
            -1 => Ok(Penalty::Dnf),
            0 => Ok(Penalty::None),
            _ => match (u8::try_from(added / 2000), added % 2000) {
                (Ok(times), 0) => Ok(Penalty::Plus(times)),
                _ => Err("not a penalty"),
            },
        }
    }
}

impl Penalty {
    pub const PLUS_TWO: Penalty = Penalty::Plus(1);

    /// Parses the seconds after a `+`, such as the `4` of `12.34+4`. `None` unless they are a whole number of +2s.
    pub fn parse_seconds(digits: &str) -> Option<Penalty> {
        Penalty::try_from(1000 * i64::from(digits.trim().parse::<u8>().ok()?)).ok()
    }

    /// Two time penalties add up. In every other case, `added` replaces this penalty.
    pub fn plus(self, added: Penalty) -> Penalty {
        match (self, added) {
            (Penalty::Plus(times), Penalty::Plus(more)) => {
                Penalty::Plus(times.saturating_add(more))
            }
            _ => added,
        }
    }

    pub fn added_ms(self) -> Millis {
        if let Penalty::Plus(times) = self { 2000 * Millis::from(times) } else { 0 }
    }

    /// The time that counts; `None` for a DNF.
    pub fn applied_to(self, time: Duration) -> Option<Duration> {
        (self != Penalty::Dnf).then(|| time + Duration::from_millis(self.added_ms()))
    }
}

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

/// Formats a result as other timers do: `12.34`, `14.34+` with the penalty included, or `DNF(12.34)`.
pub fn format_with_penalty(time: Duration, penalty: Penalty) -> String {
    let shown = format_time(penalty.applied_to(time).unwrap_or(time), Precision::Hundredths);
    match penalty {
        Penalty::None => shown,
        Penalty::Plus(_) => format!("{shown}+"),
        Penalty::Dnf => format!("DNF({shown})"),
    }
}
