//! The sets that the trainer drills, how each case has gone, and which comes next.

use std::time::Duration;

use crate::cube::random::SeededRng;
use crate::method::cases::{Case, CustomSet, StandardSet};
use crate::method::drills::Drill;
use crate::timing::{Millis, SolveDatabase};

/// A case is judged by its last few tries.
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
    /// None for a file with a mistake, or for those that only a review knows.
    pub fn drills(self) -> Vec<Drill> {
        match self {
            Set::Cross => vec![Drill::Cross],
            Set::TwoLook(set) => set.two_look().map(Drill::Case).collect(),
            Set::Whole(set) => Case::all(set.set()).map(Drill::Case).collect(),
            Set::Own(own) => own.result.iter().flat_map(Case::all).map(Drill::Case).collect(),
            Set::Reviewed => Vec::new(),
        }
    }
}

pub fn is_ticked(drill: Drill, book: &SolveDatabase) -> bool {
    book.ticked.contains(&name(drill))
}

/// Slow and failed cases come more often, but `last` does not come twice running.
pub fn draw(
    drills: &[Drill],
    last: Option<Drill>,
    rng: &mut SeededRng,
    book: &SolveDatabase,
) -> Drill {
    let forms: Vec<Form> = drills.iter().map(|&drill| Form::of(drill, book)).collect();
    let mut means: Vec<Duration> = forms.iter().filter_map(|form| form.whole()).collect();
    means.sort();
    let usual = means.get(means.len() / 2).copied().unwrap_or_default();
    let mut tickets = Vec::new();
    for (&drill, form) in drills.iter().zip(forms) {
        if drills.len() == 1 || last != Some(drill) {
            tickets.extend(std::iter::repeat_n(drill, form.weight(usual)));
        }
    }
    rng.choose(&tickets)
}

/// The name under which a drill's tries are stored.
pub fn name(drill: Drill) -> String {
    match drill {
        Drill::Case(case) => case.to_string(),
        Drill::Cross => "cross".into(),
    }
}

/// How a drill has gone lately.
#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    pub tries: usize,
    pub recent_failures: usize,
    pub recognition: Option<Duration>,
    pub execution: Option<Duration>,
}

fn mean(times: impl Iterator<Item = Millis>) -> Option<Duration> {
    let times: Vec<Duration> =
        times.map(|ms| Duration::from_millis(ms.min(u32::MAX.into()))).collect();
    times.iter().sum::<Duration>().checked_div(times.len() as u32)
}

impl Form {
    pub fn of(drill: Drill, book: &SolveDatabase) -> Form {
        let all = book.trainer_attempts(&name(drill));
        let recent = &all[all.len().saturating_sub(RECENT)..];
        let solved = || recent.iter().filter(|rep| !rep.failed);
        Form {
            tries: all.len(),
            recent_failures: recent.len() - solved().count(),
            recognition: mean(solved().filter_map(|rep| rep.recognition)),
            execution: mean(solved().map(|rep| rep.ms)),
        }
    }

    fn whole(self) -> Option<Duration> {
        Some(self.execution? + self.recognition.unwrap_or_default())
    }

    /// An ordinary case weighs 100, one twice as slow 400, and each recent failure adds 300.
    fn weight(self, usual: Duration) -> usize {
        let slowness = self.whole().map_or(2.0, |mean| {
            mean.div_duration_f32(usual.max(Duration::from_millis(1))).clamp(0.5, 3.0)
        });
        (100.0 * slowness * slowness) as usize + 300 * self.recent_failures
    }
}
