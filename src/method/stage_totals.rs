//! Totals the time spent in each stage over many solves.

use std::collections::BTreeMap;
use std::time::Duration;

use super::splits::Reconstruction;
use super::timeline::SplitStage;
use super::{detect_cfop, detect_roux};
use crate::puzzle::Puzzle;
use crate::timing::Solve;

pub type StageTimes = Vec<(SplitStage, Duration)>;

/// Returns the time of each stage of a 3x3 solve, or `None` unless it has CFOP's or Roux's stages.
pub fn stage_times(solve: &Solve) -> Option<StageTimes> {
    let splits = Reconstruction::from_solve(solve, Puzzle::THREE)?.splits;
    (splits.first()?.stage != SplitStage::EoLine)
        .then(|| splits.iter().map(|split| (split.stage, split.time)).collect())
}

/// For each stage, the total time and the number of solves that have that stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageTotals(BTreeMap<SplitStage, (Duration, usize)>);

impl StageTotals {
    pub fn add(&mut self, times: &StageTimes) {
        for &(stage, time) in times {
            let (total, solves) = self.0.entry(stage).or_default();
            *total += time;
            *solves += 1;
        }
    }

    /// Removes times that were added earlier.
    pub fn remove(&mut self, times: &StageTimes) {
        for &(stage, time) in times {
            let (total, solves) = self.0.entry(stage).or_default();
            *total -= time;
            *solves -= 1;
        }
    }

    /// Returns the number of solves that use the commonest method.
    pub fn solves(&self) -> usize {
        self.0.values().map(|(_, solves)| *solves).max().unwrap_or(0)
    }

    /// Returns the total time of each stage of the commonest method.
    pub fn totals(&self) -> StageTimes {
        let count = |stage| self.0.get(&stage).map_or(0, |(_, solves)| *solves);
        let stages: &[SplitStage] = if count(SplitStage::Cross) == self.solves() {
            &detect_cfop::STAGES
        } else {
            &detect_roux::STAGES
        };
        stages.iter().filter_map(|stage| Some((*stage, self.0.get(stage)?.0))).collect()
    }
}
