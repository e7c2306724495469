//! How a session ranks its results, and writes its figures.

use std::cmp::Reverse;
use std::time::Duration;

use super::average::{Centis, Window};
use super::event::Scoring;
use super::multi_blind::CubeCount;
use super::result::SolveResult;

/// Less is better. The variants are in that order too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Figure(Centis),
    MultiBlind { points: Reverse<i16>, seconds: u64, unsolved: CubeCount },
    Unranked,
    Dnf,
}

impl Scoring {
    /// What a result adds to the session's figures. It is `None` for one that has no score in this event: a
    /// fewest-moves or multi-blind attempt of which only the time is known, or one over its time limit.
    pub fn value(self, result: &SolveResult) -> Option<Centis> {
        match (self, result) {
            _ if result.is_dnf() => Some(Centis::DNF),
            (Scoring::Time, SolveResult::Time { .. }) => result.final_time().map(Centis::of),
            (Scoring::Moves, SolveResult::Moves { count, .. }) => {
                Some(Centis(100 * u64::from(*count)))
            }
            (Scoring::Points, SolveResult::MultiBlind { cubes, ms, .. })
                if cubes.is_in_time(Duration::from_millis(*ms)) =>
            {
                result.final_time().map(|time| Centis(100 * time.as_secs()))
            }
            _of_another_event => None,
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
            (Some(figure), _) => Rank::Figure(figure),
        }
    }

    /// A single or an average, or a dash for want of one.
    pub fn figure(self, figure: Option<Centis>, window: Window) -> String {
        match (self, figure) {
            (Scoring::Points, _) | (_, None) => "-".into(),
            (Scoring::Time, Some(figure)) | (Scoring::Moves, Some(figure @ Centis::DNF)) => {
                figure.to_string()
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
