//! What an attempt came to.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::inspection::{Penalty, written};
use super::multi_blind::Cubes;
use super::timer::{Millis, whole_seconds};

/// The length of a fewest-moves solution.
pub type MoveCount = u32;

/// Times are without their penalties.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredResult", try_from = "StoredResult")]
pub enum SolveResult {
    /// With [`Penalty::Dnf`], this is a DNF that has a time.
    Time {
        ms: Millis,
        penalty: Penalty,
    },
    /// A DNF without a time.
    Dnf,
    Dns,
    /// The solution is empty where only the count is known.
    Moves {
        count: MoveCount,
        solution: Box<str>,
        is_dnf: bool,
    },
    MultiBlind {
        cubes: Cubes,
        ms: Millis,
        penalty: Penalty,
    },
}

impl SolveResult {
    /// Timers write a DNF that has no time as one of 0 ms.
    pub fn timed(ms: Millis, penalty: Penalty) -> SolveResult {
        match (ms, penalty) {
            (0, Penalty::Dnf) => SolveResult::Dnf,
            _ => SolveResult::Time { ms, penalty },
        }
    }

    pub fn moves(count: MoveCount, solution: &str) -> SolveResult {
        SolveResult::Moves { count, solution: solution.into(), is_dnf: false }
    }

    /// The time on the clock, for the results that have one.
    pub fn ms(&self) -> Option<Millis> {
        match *self {
            SolveResult::Time { ms, .. } | SolveResult::MultiBlind { ms, .. } => Some(ms),
            SolveResult::Dnf | SolveResult::Dns | SolveResult::Moves { .. } => None,
        }
    }

    /// The time with its penalty. `None` for a DNF, and for a result without a time.
    pub fn final_time(&self) -> Option<Duration> {
        self.penalty().applied_to(Duration::from_millis(self.ms()?))
    }

    /// [`Penalty::Dnf`] for everything that ranks as a DNF: a DNS too, and a failed multi-blind score.
    pub fn penalty(&self) -> Penalty {
        match *self {
            SolveResult::MultiBlind { cubes, .. } if cubes.is_dnf() => Penalty::Dnf,
            _ => self.given_penalty(),
        }
    }

    /// The penalty apart from the score, which stays when the score is corrected.
    pub fn given_penalty(&self) -> Penalty {
        match *self {
            SolveResult::Time { penalty, .. } | SolveResult::MultiBlind { penalty, .. } => penalty,
            SolveResult::Moves { is_dnf: false, .. } => Penalty::None,
            SolveResult::Dnf | SolveResult::Dns | SolveResult::Moves { .. } => Penalty::Dnf,
        }
    }

    pub fn is_dnf(&self) -> bool {
        self.penalty() == Penalty::Dnf
    }

    /// A result takes only what it can carry: a DNF without a time stays a DNF, and moves take no +2.
    pub fn with_penalty(mut self, new: Penalty) -> SolveResult {
        match &mut self {
            SolveResult::Time { penalty, .. } | SolveResult::MultiBlind { penalty, .. } => {
                *penalty = new;
            }
            SolveResult::Moves { is_dnf, .. } => *is_dnf = new == Penalty::Dnf,
            SolveResult::Dnf | SolveResult::Dns => {}
        }
        self
    }

    pub fn solution(&self) -> &str {
        if let SolveResult::Moves { solution, .. } = self { solution } else { "" }
    }

    /// As it is displayed, but of a DNF only those three letters.
    pub fn brief(&self) -> String {
        if self.is_dnf() && *self != SolveResult::Dns { "DNF".into() } else { self.to_string() }
    }
}

/// `12.34`, `14.34+` or `DNF(12.34)`; `DNF` or `DNS`; `24`; `3/5 40:30`.
impl fmt::Display for SolveResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = match self {
            SolveResult::Time { ms, penalty } => {
                return f.pad(&written(Duration::from_millis(*ms), *penalty));
            }
            SolveResult::Dnf => return f.pad("DNF"),
            SolveResult::Dns => return f.pad("DNS"),
            SolveResult::Moves { count, .. } => count.to_string(),
            SolveResult::MultiBlind { cubes, ms, .. } => {
                let time = self.final_time().unwrap_or(Duration::from_millis(*ms));
                format!("{cubes} {}", whole_seconds(time))
            }
        };
        f.pad(&if self.is_dnf() { format!("DNF({score})") } else { score })
    }
}

/// A result as the keys of a line in `solves.jsonl`. Each unit has a key of its own.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredResult {
    #[serde(skip_serializing_if = "is_default")]
    ms: Option<Millis>,
    #[serde(skip_serializing_if = "is_default")]
    penalty: Penalty,
    #[serde(skip_serializing_if = "is_default")]
    dns: bool,
    #[serde(skip_serializing_if = "is_default")]
    move_count: Option<MoveCount>,
    #[serde(skip_serializing_if = "is_default")]
    solution: Box<str>,
    #[serde(skip_serializing_if = "is_default")]
    cubes: Option<Cubes>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<SolveResult> for StoredResult {
    fn from(result: SolveResult) -> StoredResult {
        let plain =
            StoredResult { ms: result.ms(), penalty: result.given_penalty(), ..Self::default() };
        match result {
            SolveResult::Time { .. } | SolveResult::Dnf => plain,
            SolveResult::Dns => StoredResult { dns: true, ..Self::default() },
            SolveResult::Moves { count, solution, .. } => {
                StoredResult { move_count: Some(count), solution, ..plain }
            }
            SolveResult::MultiBlind { cubes, .. } => StoredResult { cubes: Some(cubes), ..plain },
        }
    }
}

impl TryFrom<StoredResult> for SolveResult {
    type Error = &'static str;

    fn try_from(stored: StoredResult) -> Result<SolveResult, Self::Error> {
        let StoredResult { ms, penalty, dns, move_count, solution, cubes } = stored;
        let is_dnf = penalty == Penalty::Dnf;
        match (ms, move_count, cubes) {
            (Some(ms), None, None) => Ok(SolveResult::timed(ms, penalty)),
            (Some(ms), None, Some(cubes)) => Ok(SolveResult::MultiBlind { cubes, ms, penalty }),
            (None, Some(count), None) => Ok(SolveResult::Moves { count, solution, is_dnf }),
            (None, None, None) if dns => Ok(SolveResult::Dns),
            (None, None, None) if is_dnf => Ok(SolveResult::Dnf),
            _mixed_or_missing => Err("not a result"),
        }
    }
}
