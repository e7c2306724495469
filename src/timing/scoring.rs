//! How a session ranks its results, and formats its singles and averages.

use std::cmp::Reverse;
use std::time::Duration;

use super::average::Centis;
use super::multi_blind::CubeCount;
use super::result::SolveResult;
use super::window::Window;
use crate::event::Scoring;

/// A result's sort key. A smaller rank is a better result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Value(Centis),
    MultiBlind {
        points: Reverse<i16>,
        seconds: u64,
        unsolved: CubeCount,
    },
    /// The result has no score in this event.
    Unranked,
    Dnf,
}

impl Scoring {
    /// The number that a result contributes to averages. It is `None` if the result has no score in this event, such as
    /// a fewest-moves attempt of which only the time is known, or a multi-blind attempt over its time limit.
    pub fn value(self, result: &SolveResult) -> Option<Centis> {
        match (self, result) {
            _ if result.is_dnf() => Some(Centis::DNF),
            (Scoring::Time, SolveResult::Time { .. }) => {
                result.final_time().map(Centis::from_duration)
            }
            (Scoring::Moves, SolveResult::Moves { count, .. }) => {
                Some(Centis(100 * u64::from(*count)))
            }
            (Scoring::Points, SolveResult::MultiBlind { cubes, ms, .. })
                if cubes.is_in_time(Duration::from_millis(*ms)) =>
            {
                result.final_time().map(|time| Centis(100 * time.as_secs()))
            }
            _ => None,
        }
    }

    pub fn rank(self, result: &SolveResult) -> Rank {
        match (self.value(result), result) {
            (None, _) => Rank::Unranked,
            (Some(Centis::DNF), _) => Rank::Dnf,
            (Some(Centis(centis)), SolveResult::MultiBlind { cubes, .. }) => Rank::MultiBlind {
                points: Reverse(cubes.points()),
                seconds: centis / 100,
                unsolved: cubes.attempted - cubes.solved,
            },
            (Some(value), _) => Rank::Value(value),
        }
    }

    /// Formats a single or an average. A missing one is a dash.
    pub fn format(self, value: Option<Centis>, window: Window) -> String {
        match (self, value) {
            (Scoring::Points, _) | (_, None) => "-".into(),
            (Scoring::Time, Some(value)) | (Scoring::Moves, Some(value @ Centis::DNF)) => {
                value.to_string()
            }
            (Scoring::Moves, Some(Centis(centis))) if window.length == 1 => {
                (centis / 100).to_string()
            }
            (Scoring::Moves, Some(Centis(centis))) => {
                format!("{}.{:02}", centis / 100, centis % 100)
            }
        }
    }
}
