//! The trainer's sets of cases, each case's recent statistics, and the weighted choice of the next case.

use std::iter::{repeat_n, zip};
use std::time::Duration;

use itertools::Itertools;

use crate::context::Context;
use crate::cube::random::SeededRng;
use crate::method::cases::{Case, CustomSet, StandardSet};
use crate::method::drills::Drill;
use crate::timing::Millis;

/// How many of a case's latest attempts its statistics cover.
const RECENT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    Cross,
    TwoLook(StandardSet),
    Whole(StandardSet),
    Own(&'static CustomSet),
    /// Cases that a review has picked.
    Reviewed,
}

impl Set {
    /// Empty for a set file with an error, and for `FromReview`, whose cases the review supplies.
    pub fn drills(self) -> Vec<Drill> {
        match self {
            Set::Cross => vec![Drill::Cross],
            Set::TwoLook(set) => set.two_look().map(Drill::Case).collect(),
            Set::Whole(set) => Case::all(set.set()).map(Drill::Case).collect(),
            Set::Own(set) => set.result.iter().flat_map(Case::all).map(Drill::Case).collect(),
            Set::Reviewed => Vec::new(),
        }
    }
}

pub fn is_ticked(drill: Drill, ctx: &Context) -> bool {
    ctx.records.database.ticked.contains(&name(drill))
}

/// Picks a random drill, favouring slow and failed ones. It never picks `last`, unless there is no other.
pub fn draw(drills: &[Drill], last: Option<Drill>, rng: &mut SeededRng, ctx: &Context) -> Drill {
    let all_stats = drills.iter().map(|&drill| Form::of(drill, ctx)).collect_vec();
    let means = all_stats.iter().filter_map(|stats| stats.whole()).sorted().collect_vec();
    let median = means.get(means.len() / 2).copied().unwrap_or_default();
    let tickets: Vec<Drill> = zip(drills, all_stats)
        .filter(|&(&drill, _)| drills.len() == 1 || last != Some(drill))
        .flat_map(|(&drill, stats)| repeat_n(drill, stats.weight(median)))
        .collect();
    rng.choose(&tickets)
}

/// The name under which a drill's attempts are stored.
pub fn name(drill: Drill) -> String {
    match drill {
        Drill::Case(case) => case.to_string(),
        Drill::Cross => "cross".into(),
    }
}

/// A drill's statistics. The times are means over the recent attempts that succeeded.
#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    pub tries: usize,
    pub recent_failures: usize,
    pub recognition: Option<Duration>,
    pub execution: Option<Duration>,
}

fn mean(times: impl Iterator<Item = Millis>) -> Option<Duration> {
    let times = times.map(|ms| Duration::from_millis(ms.min(u32::MAX.into()))).collect_vec();
    times.iter().sum::<Duration>().checked_div(times.len() as u32)
}

impl Form {
    pub fn of(drill: Drill, ctx: &Context) -> Form {
        let all = ctx.records.database.trainer_attempts(&name(drill));
        let recent = &all[all.len().saturating_sub(RECENT)..];
        let solved = || recent.iter().filter(|attempt| !attempt.failed);
        Form {
            tries: all.len(),
            recent_failures: recent.len() - solved().count(),
            recognition: mean(solved().filter_map(|attempt| attempt.recognition)),
            execution: mean(solved().map(|attempt| attempt.ms)),
        }
    }

    fn whole(self) -> Option<Duration> {
        Some(self.execution? + self.recognition.unwrap_or_default())
    }

    /// A case of median speed weighs 100. One that is twice as slow, or has no time, weighs 400. A failure adds 300.
    fn weight(self, median: Duration) -> usize {
        let slowness = self.whole().map_or(2.0, |mean| {
            mean.div_duration_f32(median.max(Duration::from_millis(1))).clamp(0.5, 3.0)
        });
        (100.0 * slowness * slowness) as usize + 300 * self.recent_failures
    }
}
