//! The playback speed, from one move in four seconds to 10^48 moves a second.

use std::sync::LazyLock;
use std::time::Duration;

use num_traits::ToPrimitive;

use super::big_number::parse_scaled;
use crate::hanoi::MoveCount;
use crate::text::abbreviate;

const NANOS_PER_HUNDRED_SECONDS: u64 = 100_000_000_000;
/// At `:speed max`, the whole solution takes this many seconds.
const FASTEST_RUN_SECONDS: u8 = 3;

/// A speed in moves per 100 seconds, so that slow speeds are whole numbers too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(MoveCount);

/// The speeds that `-` and `+` step through. They double while the eye can follow, then grow by powers of ten.
static PRESETS: LazyLock<Vec<Speed>> = LazyLock::new(|| {
    let slow = [25u16, 50, 100, 200, 400, 800, 1600, 5000].map(MoveCount::from);
    let powers = (2..6).chain((6..51).step_by(3));
    let fast = powers.map(|power: u32| MoveCount::from(10u8).pow(power) * 100u8);
    slow.into_iter().chain(fast).map(Speed).collect()
});

impl Default for Speed {
    fn default() -> Speed {
        Speed(100u8.into())
    }
}

impl Speed {
    /// Parses moves per second: `0.5`, `20`, `1e9` or `max`. `total` is the length of the solution.
    pub fn parse(text: &str, total: &MoveCount) -> Option<Speed> {
        if text.eq_ignore_ascii_case("max") {
            return Some(Speed::max_for(total));
        }
        let speed = Speed(parse_scaled(text, 2)?);
        (speed.0 != MoveCount::ZERO).then(|| speed.capped(total))
    }

    fn max_for(total: &MoveCount) -> Speed {
        Speed((total * 100u8 / FASTEST_RUN_SECONDS).max(1600u16.into()))
    }

    /// The slowest preset that plays this many moves within ten seconds, but never less than the default.
    pub fn fast_enough_for(moves: &MoveCount) -> Speed {
        let is_enough = |preset: &&Speed| preset.seconds_for(moves) <= 10.0;
        PRESETS.iter().find(is_enough).cloned().unwrap_or_default().max(Speed::default())
    }

    pub fn capped(self, total: &MoveCount) -> Speed {
        self.min(Speed::max_for(total))
    }

    pub fn faster(&self, total: &MoveCount) -> Speed {
        PRESETS.iter().find(|preset| *preset > self).unwrap_or(self).clone().capped(total)
    }

    pub fn slower(&self) -> Speed {
        PRESETS.iter().rfind(|preset| *preset < self).unwrap_or(self).clone()
    }

    pub fn moves_in(&self, time: Duration) -> MoveCount {
        &self.0 * time.as_nanos() / NANOS_PER_HUNDRED_SECONDS
    }

    pub fn seconds_for(&self, moves: &MoveCount) -> f64 {
        100.0 * moves.to_f64().unwrap_or(f64::MAX) / self.0.to_f64().unwrap_or(f64::MAX)
    }

    pub fn time_for(&self, moves: &MoveCount) -> Duration {
        Duration::try_from_secs_f64(self.seconds_for(moves)).unwrap_or(Duration::MAX)
    }

    pub fn per_second(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::MAX) / 100.0
    }

    pub fn format_per_second(&self) -> String {
        match self.0.to_u16() {
            Some(slow) if slow < 1600 => (f32::from(slow) / 100.0).to_string(),
            _ => abbreviate(&self.0 / 100u8),
        }
    }
}
