//! How long a solver usually looks in each stage. Nobody recognises a case at once, so only the time beyond this is lost.

use std::collections::HashMap;
use std::time::Duration;

use itertools::Itertools;

use super::session_review::MIN_STAGE_SAMPLE;
use super::splits::{Reconstruction, Split};
use super::timeline::SplitStage;
use crate::puzzle::Puzzle;
use crate::timing::Solve;

/// The usual times come from at most this many of the solves around the one under review.
pub const SAMPLE_SIZE: usize = 50;

/// The median time of each stage that has enough solves.
#[derive(Clone, Debug, Default)]
pub struct UsualLooking(HashMap<SplitStage, Duration>);

impl UsualLooking {
    pub fn new(solves: &[Solve]) -> UsualLooking {
        let recorded =
            solves.iter().filter_map(|solve| Reconstruction::from_solve(solve, Puzzle::THREE));
        let splits =
            recorded.flat_map(|solve| solve.splits).filter(|split| !split.moves.is_empty());
        let by_stage =
            splits.filter_map(|split| Some((split.name?, split.looking))).into_group_map();
        let sampled = by_stage.into_iter().filter(|(_, times)| times.len() >= MIN_STAGE_SAMPLE);
        UsualLooking(sampled.map(|(stage, times)| (stage, median(times))).collect())
    }

    /// Without enough other solves, it is the median of this solve's stages, but for the first, which inspection prepares.
    pub fn for_split(&self, split: &Split, solve: &Reconstruction) -> Duration {
        let later = solve.splits.iter().skip(1).filter(|split| !split.moves.is_empty());
        let own = || median(later.map(|split| split.looking).collect());
        split.name.and_then(|name| self.0.get(&name).copied()).unwrap_or_else(own)
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}
