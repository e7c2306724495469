//! The trainer's sets of cases, each case's recent statistics, and the weighted choice of the next case.

use std::iter::{repeat_n, zip};
use std::time::Duration;

use itertools::Itertools;

use crate::context::Context;
use crate::cube::random::SeededRng;
use crate::method::cases::{Case, CustomSet, StandardSet};
use crate::method::drills::Drill;
use crate::method::goal::Goal;
use crate::method::{Course, Hand, MethodStage, Rule};
use crate::timing::{Cues, Millis};

/// How many of a case's latest attempts its statistics cover.
const RECENT_ATTEMPTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingSet {
    Cross,
    TwoLook(StandardSet),
    Full(StandardSet),
    Custom(&'static CustomSet),
    /// Cases that a review has picked.
    FromReview,
}

impl TrainingSet {
    /// Empty for a set file with an error, and for `FromReview`, whose cases the review supplies.
    pub fn drills(self) -> Vec<Drill> {
        match self {
            TrainingSet::Cross => vec![Drill::Cross],
            TrainingSet::TwoLook(set) => set.two_look().map(Drill::Case).collect(),
            TrainingSet::Full(set) => Case::all(set.set()).map(Drill::Case).collect(),
            TrainingSet::Custom(set) => {
                set.result.iter().flat_map(Case::all).map(Drill::Case).collect()
            }
            TrainingSet::FromReview => Vec::new(),
        }
    }
}

/// What the case's algorithm has to reach. The first look of a two-look set ignores what the second look solves.
pub fn goal_of(case: Case, set: TrainingSet) -> Goal {
    match matches!(set, TrainingSet::TwoLook(_)).then(|| look_of(case).0) {
        Some(MethodStage::OllEdges) => Goal::TopCross,
        Some(MethodStage::PllCorners) => Goal::Coll,
        _ => case.set.goal,
    }
}

/// The look of two-look OLL or PLL that a case belongs to, with the course's rule for it. The dot has no rule of its
/// own, because the course solves it in two goes.
pub fn look_of(case: Case) -> (MethodStage, Option<Rule>) {
    let stages = Course::TwoLook.stages().iter();
    let mut rules = stages.flat_map(|&stage| stage.rules().iter().map(move |&rule| (stage, rule)));
    let is_for_case =
        |(_, rule): &(_, Rule)| rule.algorithms(Hand::Right).any(|one| one.case() == Some(case));
    rules
        .find(is_for_case)
        .map_or((MethodStage::OllEdges, None), |(stage, rule)| (stage, Some(rule)))
}

pub fn is_ticked(drill: Drill, ctx: &Context) -> bool {
    ctx.records.database.ticked.contains(&drill_name(drill))
}

/// Picks a random drill, favouring slow and failed ones. `drills` must not be empty.
pub fn pick_weighted(drills: &[Drill], rng: &mut SeededRng, ctx: &Context) -> Drill {
    let all_stats = drills.iter().map(|&drill| DrillStats::new(drill, ctx)).collect_vec();
    let means = all_stats.iter().filter_map(|stats| stats.total_time()).sorted().collect_vec();
    let median = means.get(means.len() / 2).copied().unwrap_or_default();
    let tickets: Vec<Drill> = zip(drills, all_stats)
        .flat_map(|(&drill, stats)| repeat_n(drill, stats.weight(median)))
        .collect();
    rng.choose(&tickets)
}

/// The name under which a drill's attempts are stored.
pub fn drill_name(drill: Drill) -> String {
    match drill {
        Drill::Case(case) => case.to_string(),
        Drill::Cross => "cross".into(),
    }
}

/// A drill's statistics, without the attempts that had cues. The times are means over the recent attempts that succeeded.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrillStats {
    pub tries: usize,
    pub recent_failures: usize,
    pub recognition: Option<Duration>,
    pub execution: Option<Duration>,
}

fn mean(times: impl Iterator<Item = Millis>) -> Option<Duration> {
    let times = times.map(|ms| Duration::from_millis(ms.min(u32::MAX.into()))).collect_vec();
    times.iter().sum::<Duration>().checked_div(times.len() as u32)
}

impl DrillStats {
    pub fn new(drill: Drill, ctx: &Context) -> DrillStats {
        let attempts = ctx.records.database.trainer_attempts(&drill_name(drill)).iter();
        // A failure from before the case was taught or first solved says nothing about the user.
        let all = attempts
            .skip_while(|one| one.failed)
            .filter(|one| one.cues == Cues::None)
            .collect_vec();
        let recent = &all[all.len().saturating_sub(RECENT_ATTEMPTS)..];
        let solved = || recent.iter().filter(|attempt| !attempt.failed);
        DrillStats {
            tries: all.len(),
            recent_failures: recent.len() - solved().count(),
            recognition: mean(solved().filter_map(|attempt| attempt.recognition)),
            execution: mean(solved().map(|attempt| attempt.ms)),
        }
    }

    fn total_time(self) -> Option<Duration> {
        Some(self.execution? + self.recognition.unwrap_or_default())
    }

    /// A case of median speed weighs 100. One that is twice as slow, or has no time, weighs 400. A failure adds 300.
    fn weight(self, median: Duration) -> usize {
        let slowness = self.total_time().map_or(2.0, |mean| {
            mean.div_duration_f32(median.max(Duration::from_millis(1))).clamp(0.5, 3.0)
        });
        (100.0 * slowness * slowness) as usize + 300 * self.recent_failures
    }
}
