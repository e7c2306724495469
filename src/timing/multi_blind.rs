//! The score of a multi-blind attempt.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A number of cubes in one multi-blind attempt.
pub type CubeCount = u8;

/// The cubes solved and attempted. It is shown and stored as `3/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cubes {
    pub solved: CubeCount,
    pub attempted: CubeCount,
}

impl Cubes {
    pub const FEWEST: CubeCount = 2;
    pub const MOST: CubeCount = 99;

    pub fn new(solved: CubeCount, attempted: CubeCount) -> Option<Cubes> {
        (solved <= attempted && (Cubes::FEWEST..=Cubes::MOST).contains(&attempted))
            .then_some(Cubes { solved, attempted })
    }

    pub fn parse(text: &str) -> Option<Cubes> {
        let (solved, attempted) = text.split_once('/')?;
        Cubes::new(solved.trim().parse().ok()?, attempted.trim().parse().ok()?)
    }

    pub fn points(self) -> i16 {
        2 * i16::from(self.solved) - i16::from(self.attempted)
    }

    pub fn is_dnf(self) -> bool {
        self.points() < 0 || self.solved < Cubes::FEWEST
    }

    /// The limit is ten minutes per cube, and at most an hour.
    pub fn time_limit(attempted: CubeCount) -> Duration {
        Duration::from_secs(600 * u64::from(attempted.min(6)))
    }

    /// `time` excludes penalties. It is truncated to whole seconds, as all multi-blind times are.
    pub fn is_in_time(self, time: Duration) -> bool {
        time.as_secs() <= Cubes::time_limit(self.attempted).as_secs()
    }
}

impl fmt::Display for Cubes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.solved, self.attempted)
    }
}

impl From<Cubes> for String {
    fn from(cubes: Cubes) -> String {
        cubes.to_string()
    }
}

impl TryFrom<String> for Cubes {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Cubes, Self::Error> {
        Cubes::parse(&text).ok_or("not a multi-blind score")
    }
}
