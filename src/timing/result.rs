//! The result of an attempt: a time, a DNF, a DNS, a move count or a multi-blind score.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::multi_blind::MultiBlindScore;
use super::penalty::{Penalty, format_with_penalty};
use super::timer::{Millis, format_whole_seconds};

/// The length of a fewest-moves solution.
pub type SolutionLength = u32;

/// `ms` never includes the penalty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredResult", try_from = "StoredResult")]
pub enum SolveResult {
    /// With [`Penalty::Dnf`], this is a DNF that has a time.
    Time { ms: Millis, penalty: Penalty },
    /// A DNF without a time.
    #[default]
    Dnf,
    /// Did not start.
    Dns,
    /// The solution is empty where only the count is known.
    Moves { count: SolutionLength, solution: Box<str>, is_dnf: bool },
    /// A multi-blind score, with the time of the whole attempt.
    MultiBlind { cubes: MultiBlindScore, ms: Millis, penalty: Penalty },
}

impl SolveResult {
    /// Other timers store a DNF without a time as 0 ms, which this turns into `Dnf`.
    pub fn timed(ms: Millis, penalty: Penalty) -> SolveResult {
        match (ms, penalty) {
            (0, Penalty::Dnf) => SolveResult::Dnf,
            _ => SolveResult::Time { ms, penalty },
        }
    }

    pub fn moves(count: SolutionLength, solution: &str) -> SolveResult {
        SolveResult::Moves { count, solution: solution.into(), is_dnf: false }
    }

    /// Returns the time on the clock, if the result has one.
    pub fn ms(&self) -> Option<Millis> {
        match *self {
            SolveResult::Time { ms, .. } | SolveResult::MultiBlind { ms, .. } => Some(ms),
            SolveResult::Dnf | SolveResult::Dns | SolveResult::Moves { .. } => None,
        }
    }

    /// Returns the time with its penalty. `None` for a DNF, and for a result without a time.
    pub fn final_time(&self) -> Option<Duration> {
        self.penalty().applied_to(Duration::from_millis(self.ms()?))
    }

    /// Returns [`Penalty::Dnf`] for everything that ranks as a DNF, including a DNS and a failed multi-blind score.
    pub fn penalty(&self) -> Penalty {
        match *self {
            SolveResult::MultiBlind { cubes, .. } if cubes.is_dnf() => Penalty::Dnf,
            _ => self.given_penalty(),
        }
    }

    /// Like `penalty`, but ignores a failed multi-blind score. This is the penalty to keep when a score is corrected.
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

    /// Sets the penalty where the result can carry it: a DNF without a time stays a DNF, and a move count takes no +2.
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

    /// Like `to_string`, but every DNF is only `DNF`, without its time or score.
    pub fn to_short_string(&self) -> String {
        if self.is_dnf() && *self != SolveResult::Dns { "DNF".into() } else { self.to_string() }
    }
}

/// Writes `12.34`, `14.34+`, `DNF(12.34)`, `DNF`, `DNS`, `24` (moves) or `3/5 40:30`.
impl fmt::Display for SolveResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = match self {
            SolveResult::Time { ms, penalty } => {
                return f.pad(&format_with_penalty(Duration::from_millis(*ms), *penalty));
            }
            SolveResult::Dnf => return f.pad("DNF"),
            SolveResult::Dns => return f.pad("DNS"),
            SolveResult::Moves { count, .. } => count.to_string(),
            SolveResult::MultiBlind { cubes, ms, .. } => {
                let time = self.final_time().unwrap_or(Duration::from_millis(*ms));
                format!("{cubes} {}", format_whole_seconds(time))
            }
        };
        f.pad(&if self.is_dnf() { format!("DNF({score})") } else { score })
    }
}

/// The keys under which the journal stores a result. Each unit has its own key.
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
    move_count: Option<SolutionLength>,
    #[serde(skip_serializing_if = "is_default")]
    solution: Box<str>,
    #[serde(skip_serializing_if = "is_default")]
    cubes: Option<MultiBlindScore>,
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
