//! Drilling cases: which comes next, and how it went.

use std::time::Duration;

use crate::app::Shell;
use crate::cube::Cube;
use crate::cube::random::Dice;
use crate::method::cases::{Case, Layer};
use crate::method::drills::Drill;
use crate::method::{Phase, Progress, look};
use crate::timing::{Id, Millis, Record, Rep};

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
        let (layer, is_two_look) = match self {
            Set::Cross => return vec![Drill::Stage(Phase::Cross)],
            Set::TwoLookOll => (Layer::Oll, true),
            Set::TwoLookPll => (Layer::Pll, true),
            Set::Oll => (Layer::Oll, false),
            Set::Pll => (Layer::Pll, false),
        };
        layer.cases().filter(|case| !is_two_look || case.is_two_look()).map(Drill::Case).collect()
    }
}

/// The name under which a drill's tries are stored.
pub fn name(drill: Drill) -> String {
    if let Drill::Case(case) = drill { case.to_string() } else { "cross".into() }
}

/// How a drill has gone lately.
#[derive(Clone, Copy, Debug, Default)]
pub struct Form {
    pub tries: usize,
    pub recent_failures: usize,
    pub mean: Option<Duration>,
}

impl Form {
    pub fn of(drill: Drill, shell: &Shell) -> Form {
        let all = shell.records.book.reps(&name(drill));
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

#[derive(Debug)]
pub struct Trainer {
    pub set: Set,
    pub drill: Drill,
    /// The user has looked at the answer, so this try is a failure.
    pub is_revealed: bool,
    pub last: Option<(Drill, Rep)>,
    /// While the list of cases is open, the line selected in it.
    pub browsing: Option<usize>,
}

impl Trainer {
    pub fn new(set: Set) -> Trainer {
        Trainer { set, drill: set.drills()[0], is_revealed: false, last: None, browsing: None }
    }

    /// The case that the diagram shows.
    pub fn case(&self) -> Option<Case> {
        match self.browsing.map_or(self.drill, |line| self.set.drills()[line]) {
            Drill::Case(case) => Some(case),
            Drill::Stage(_) => None,
        }
    }

    /// Slow and failed cases come more often, but none twice running.
    pub fn draw_next(&mut self, dice: &mut Dice, shell: &Shell) {
        let drills = self.set.drills();
        let forms: Vec<Form> = drills.iter().map(|&drill| Form::of(drill, shell)).collect();
        let mut means: Vec<Duration> = forms.iter().filter_map(|form| form.mean).collect();
        means.sort();
        let usual = means.get(means.len() / 2).copied().unwrap_or_default();
        let is_fresh = |drill: &Drill| {
            drills.len() == 1 || self.last.as_ref().is_none_or(|(last, _)| last != drill)
        };
        let tickets = drills
            .iter()
            .zip(forms)
            .filter(|(drill, _)| is_fresh(drill))
            .flat_map(|(&drill, form)| std::iter::repeat_n(drill, form.weight(usual)));
        self.drill = dice.pick(&tickets.collect::<Vec<_>>());
        self.is_revealed = false;
    }

    pub fn is_done(&self, cube: &Cube, shell: &Shell) -> bool {
        match self.drill {
            Drill::Stage(_) => Progress::of(cube).cross_edges(shell.white()) == 4,
            Drill::Case(case) if case.layer == Layer::Pll => cube.is_solved(),
            Drill::Case(case) => {
                case.layer.is_done(&cube.clone().after(&look::tilt(cube, shell.white())))
            }
        }
    }

    pub fn finish(&mut self, time: Duration, failed: bool, shell: &mut Shell) {
        let id: Id = shell.records.new_id();
        let rep = Rep {
            id,
            case: name(self.drill),
            ms: time.as_millis() as Millis,
            failed: failed || self.is_revealed,
        };
        shell.record(Record::Rep(rep.clone()));
        self.last = Some((self.drill, rep));
    }
}
