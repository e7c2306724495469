//! How fast the solution plays: from a move in four seconds to 10^48 in one.

use std::sync::LazyLock;
use std::time::Duration;

use num_traits::ToPrimitive;

use crate::hanoi::MoveCount;
use crate::text::abbreviate;

const NANOS_PER_HUNDRED_SECONDS: u64 = 100_000_000_000;
/// At full speed the whole solution takes this many seconds.
const SHORTEST_RUN: u8 = 3;

/// In seconds.
const SHORT_WHILE: f64 = 10.0;

/// Moves in a hundred seconds, which keeps slow speeds whole numbers too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(MoveCount);

/// The speeds that the keys go through: doubling while moves can be followed, then by powers of ten.
static LADDER: LazyLock<Vec<Speed>> = LazyLock::new(|| {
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
    /// Reads moves a second: `0.5`, `20`, `1e9` or `max`.
    pub fn parse(text: &str, total: &MoveCount) -> Option<Speed> {
        if text.eq_ignore_ascii_case("max") {
            return Some(Speed::fastest(total));
        }
        let speed = Speed(super::big_number::scaled(text, 2)?);
        (speed.0 != MoveCount::ZERO).then(|| speed.limited(total))
    }

    fn fastest(total: &MoveCount) -> Speed {
        Speed((total * 100u8 / SHORTEST_RUN).max(1600u16.into()))
    }

    /// The slowest of the keys' speeds, from the usual one up, that makes so many moves in a short while.
    pub fn covering(moves: &MoveCount) -> Speed {
        let is_enough = |rung: &&Speed| rung.seconds_for(moves) <= SHORT_WHILE;
        LADDER.iter().find(is_enough).cloned().unwrap_or_default().max(Speed::default())
    }

    pub fn limited(self, total: &MoveCount) -> Speed {
        self.min(Speed::fastest(total))
    }

    pub fn faster(&self, total: &MoveCount) -> Speed {
        LADDER.iter().find(|rung| *rung > self).unwrap_or(self).clone().limited(total)
    }

    pub fn slower(&self) -> Speed {
        LADDER.iter().rfind(|rung| *rung < self).unwrap_or(self).clone()
    }

    pub fn moves_in(&self, time: Duration) -> MoveCount {
        &self.0 * time.as_nanos() / NANOS_PER_HUNDRED_SECONDS
    }

    /// How long this many moves take, in seconds.
    pub fn seconds_for(&self, moves: &MoveCount) -> f64 {
        100.0 * moves.to_f64().unwrap_or(f64::MAX) / self.0.to_f64().unwrap_or(f64::MAX)
    }

    pub fn time_for(&self, moves: &MoveCount) -> Duration {
        Duration::try_from_secs_f64(self.seconds_for(moves)).unwrap_or(Duration::MAX)
    }

    /// Moves a second.
    pub fn per_second(&self) -> String {
        match self.0.to_u16() {
            Some(slow) if slow < 1600 => (f32::from(slow) / 100.0).to_string(),
            _ => abbreviate(&self.0 / 100u8),
        }
    }
}
