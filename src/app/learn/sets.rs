//! The sets that the trainer drills, how each case has gone, and which comes next.

use std::time::Duration;

use crate::cube::random::Dice;
use crate::method::cases::Layer;
use crate::method::drills::Drill;
use crate::timing::Book;

/// A case is judged by its last few tries.
const RECENT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    Cross,
    TwoLookOll,
    TwoLookPll,
    Oll,
    Pll,
}

impl Set {
    pub fn drills(self) -> Vec<Drill> {
        let all = |layer: Layer| layer.cases().map(Drill::Case).collect();
        let two_look = |layer: Layer| {
            layer.cases().filter(|case| case.is_two_look()).map(Drill::Case).collect()
        };
        match self {
            Set::Cross => vec![Drill::Cross],
            Set::TwoLookOll => two_look(Layer::Oll),
            Set::TwoLookPll => two_look(Layer::Pll),
            Set::Oll => all(Layer::Oll),
            Set::Pll => all(Layer::Pll),
        }
    }

    /// Slow and failed cases come more often, but `last` does not come twice running.
    pub fn draw(self, last: Option<Drill>, dice: &mut Dice, book: &Book) -> Drill {
        let drills = self.drills();
        let forms: Vec<Form> = drills.iter().map(|&drill| Form::of(drill, book)).collect();
        let mut means: Vec<Duration> = forms.iter().filter_map(|form| form.mean).collect();
        means.sort();
        let usual = means.get(means.len() / 2).copied().unwrap_or_default();
        let mut tickets = Vec::new();
        for (&drill, form) in drills.iter().zip(forms) {
            if drills.len() == 1 || last != Some(drill) {
                tickets.extend(std::iter::repeat_n(drill, form.weight(usual)));
            }
        }
        dice.pick(&tickets)
    }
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
    pub mean: Option<Duration>,
}

impl Form {
    pub fn of(drill: Drill, book: &Book) -> Form {
        let all = book.reps(&name(drill));
        let recent = &all[all.len().saturating_sub(RECENT)..];
        let times: Vec<Duration> = recent
            .iter()
            .filter(|rep| !rep.failed)
            .map(|rep| Duration::from_millis(rep.ms.min(u32::MAX.into())))
            .collect();
        Form {
            tries: all.len(),
            recent_failures: recent.len() - times.len(),
            mean: times.iter().sum::<Duration>().checked_div(times.len() as u32),
        }
    }

    /// An ordinary case weighs 100, one twice as slow 400, and each recent failure adds 300.
    fn weight(self, usual: Duration) -> usize {
        let slowness = self.mean.map_or(2.0, |mean| {
            mean.div_duration_f32(usual.max(Duration::from_millis(1))).clamp(0.5, 3.0)
        });
        (100.0 * slowness * slowness) as usize + 300 * self.recent_failures
    }
}
