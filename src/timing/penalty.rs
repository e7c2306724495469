//! The penalties that a time can carry: any number of +2s, or a DNF.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::timer::{Millis, Precision, format_time};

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

/// Formats a result as other timers do: `12.34`, `14.34+` with the penalty included, or `DNF(12.34)`.
pub fn format_with_penalty(time: Duration, penalty: Penalty) -> String {
    let shown = format_time(penalty.applied_to(time).unwrap_or(time), Precision::Hundredths);
    match penalty {
        Penalty::None => shown,
        Penalty::Plus(_) => format!("{shown}+"),
        Penalty::Dnf => format!("DNF({shown})"),
    }
}
