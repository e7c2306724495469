//! The score of a multi-blind attempt.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A number of cubes in one multi-blind attempt.
pub type CubeCount = u8;

/// The cubes solved and attempted. It is shown and stored as `3/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MultiBlindScore {
    pub solved: CubeCount,
    pub attempted: CubeCount,
}

impl MultiBlindScore {
    pub const MIN_CUBES: CubeCount = 2;
    pub const MAX_CUBES: CubeCount = 99;

    pub fn new(solved: CubeCount, attempted: CubeCount) -> Option<MultiBlindScore> {
        let is_allowed = (Self::MIN_CUBES..=Self::MAX_CUBES).contains(&attempted);
        (is_allowed && solved <= attempted).then_some(MultiBlindScore { solved, attempted })
    }

    pub fn parse(text: &str) -> Option<MultiBlindScore> {
        let (solved, attempted) = text.split_once('/')?;
        MultiBlindScore::new(solved.trim().parse().ok()?, attempted.trim().parse().ok()?)
    }

    pub fn points(self) -> i16 {
        2 * i16::from(self.solved) - i16::from(self.attempted)
    }

    pub fn is_dnf(self) -> bool {
        self.points() < 0 || self.solved < MultiBlindScore::MIN_CUBES
    }

    /// The limit is ten minutes per cube, and at most an hour.
    pub fn time_limit(attempted: CubeCount) -> Duration {
        Duration::from_secs(600 * u64::from(attempted.min(6)))
    }

    /// `time` excludes penalties. It is truncated to whole seconds, as all multi-blind times are.
    pub fn is_in_time(self, time: Duration) -> bool {
        time.as_secs() <= MultiBlindScore::time_limit(self.attempted).as_secs()
    }
}

impl fmt::Display for MultiBlindScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.solved, self.attempted)
    }
}

impl From<MultiBlindScore> for String {
    fn from(cubes: MultiBlindScore) -> String {
        cubes.to_string()
    }
}

impl TryFrom<String> for MultiBlindScore {
    type Error = &'static str;

    fn try_from(text: String) -> Result<MultiBlindScore, Self::Error> {
        MultiBlindScore::parse(&text).ok_or("not a multi-blind score")
    }
}
