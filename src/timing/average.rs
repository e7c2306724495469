//! Rolling averages (mo3, ao5, ao12 and longer) by the competition rules.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use super::timer::{Precision, format_time};

/// A number of consecutive results that are averaged, such as the five of an ao5. A single is a window of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub name: &'static str,
    pub length: usize,
}

impl Window {
    /// Returns the window's index in [`WINDOWS`].
    pub fn index(self) -> usize {
        WINDOWS.iter().take_while(|window| **window != self).count()
    }

    pub fn from_name(name: &str) -> Option<Window> {
        WINDOWS.into_iter().find(|window| window.name.eq_ignore_ascii_case(name))
    }

    /// Returns how many results are dropped at each end: 5% rounded up, or none for a single or a mo3.
    pub fn dropped(self) -> usize {
        if self.length <= MO3.length { 0 } else { self.length.div_ceil(20) }
    }
}

pub const WINDOW_NAMES: [&str; WINDOWS.len()] = {
    let mut names = [""; WINDOWS.len()];
    let mut i = 0;
    while i < names.len() {
        names[i] = WINDOWS[i].name;
        i += 1;
    }
    names
};

pub const SINGLE: Window = Window { name: "single", length: 1 };
pub const MO3: Window = Window { name: "mo3", length: 3 };
pub const AO5: Window = Window { name: "ao5", length: 5 };
pub const AO12: Window = Window { name: "ao12", length: 12 };
const AO50: Window = Window { name: "ao50", length: 50 };
pub const AO100: Window = Window { name: "ao100", length: 100 };
pub(super) const AO1000: Window = Window { name: "ao1000", length: 1000 };
pub const WINDOWS: [Window; 7] = [SINGLE, MO3, AO5, AO12, AO50, AO100, AO1000];

/// One value for each of [`WINDOWS`]. It is `None` where there are too few results.
pub type Averages = [Option<Centis>; WINDOWS.len()];

/// A single or an average, in hundredths of a second (or of a move, in FMC). A DNF sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Centis(pub u64);

impl Centis {
    pub const DNF: Centis = Centis(u64::MAX);

    /// Truncates to hundredths, as competitions do for a single.
    pub fn from_duration(time: Duration) -> Centis {
        Centis((time.as_millis() / 10) as u64)
    }

    /// Rounds to the nearest hundredth, as competitions do for an average.
    pub(super) fn mean(sum: u128, count: usize) -> Centis {
        Centis(((2 * sum + count as u128) / (2 * count as u128)) as u64)
    }

    pub fn seconds(self) -> Option<f64> {
        (self != Centis::DNF).then_some(self.0 as f64 / 100.0)
    }
}

impl fmt::Display for Centis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = Duration::from_millis(self.0.saturating_mul(10));
        if *self == Centis::DNF {
            f.pad("DNF")
        } else {
            f.pad(&format_time(time, Precision::Hundredths))
        }
    }
}

/// The best and the worst possible average after the next solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub best: Centis,
    pub worst: Centis,
    /// The slowest result that sets a PB: `DNF` if any time does, and `None` if none can or there is no PB yet.
    pub target: Option<Centis>,
}

impl Forecast {
    /// `earlier` must be sorted, and hold one result fewer than the window.
    pub(super) fn new(earlier: &[Centis], window: Window, pb: Option<Centis>) -> Option<Self> {
        let average_with = |next: Centis| {
            let (faster, slower) = earlier.split_at(earlier.partition_point(|known| *known < next));
            average_of_sorted(&[faster, &[next], slower].concat(), window)
        };
        let beats = |next| pb.is_some() && average_with(next) < pb;
        let slowest = || {
            // Binary search. The upper bound is beyond any stored time.
            let mut range = 1..u64::from(u32::MAX);
            while range.end - range.start > 1 {
                let middle = range.start.midpoint(range.end);
                range = if beats(Centis(middle)) { middle..range.end } else { range.start..middle };
            }
            Centis(range.start)
        };
        let best = average_with(Centis(0))?;
        let worst = average_with(Centis::DNF)?;
        let is_any_time = beats(Centis::DNF) || pb == Some(Centis::DNF) && best != Centis::DNF;
        let target = if is_any_time { Some(Centis::DNF) } else { beats(Centis(1)).then(slowest) };
        Some(Forecast { best, worst, target })
    }
}

/// The latest results of every window, kept sorted so that each new average is cheap.
#[derive(Clone, Debug, Default)]
pub(super) struct RollingAverages {
    recent: VecDeque<Centis>,
    windows: [SortedWindow; WINDOWS.len()],
}

#[derive(Clone, Debug, Default)]
struct SortedWindow {
    sorted: Vec<Centis>,
    sum: u128,
}

impl RollingAverages {
    pub fn push(&mut self, result: Centis) {
        for (window, SortedWindow { sorted, sum }) in WINDOWS.iter().zip(&mut self.windows) {
            if let Some(oldest) = self.recent.len().checked_sub(window.length) {
                let index = sorted.partition_point(|known| *known < self.recent[oldest]);
                *sum -= u128::from(sorted.remove(index).0);
            }
            sorted.insert(sorted.partition_point(|known| *known < result), result);
            *sum += u128::from(result.0);
        }
        if self.recent.len() == AO1000.length {
            self.recent.pop_front();
        }
        self.recent.push_back(result);
    }

    pub fn current(&self) -> Averages {
        std::array::from_fn(|i| {
            trimmed_mean(&self.windows[i].sorted, self.windows[i].sum, WINDOWS[i])
        })
    }
}

fn sum_of(results: &[Centis]) -> u128 {
    results.iter().map(|result| u128::from(result.0)).sum()
}

/// Returns `None` unless the results fill the window exactly.
pub(super) fn average_of_sorted(sorted: &[Centis], window: Window) -> Option<Centis> {
    trimmed_mean(sorted, sum_of(sorted), window)
}

/// Subtracts the dropped results from `sum`, which is faster than adding up the many that are kept.
fn trimmed_mean(sorted: &[Centis], sum: u128, window: Window) -> Option<Centis> {
    if sorted.len() != window.length {
        return None;
    }
    let (fastest, rest) = sorted.split_at(window.dropped());
    let (kept, slowest) = rest.split_at(rest.len() - window.dropped());
    if kept.last() == Some(&Centis::DNF) {
        return Some(Centis::DNF);
    }
    Some(Centis::mean(sum - sum_of(fastest) - sum_of(slowest), kept.len()))
}

/// Returns the better value for each window.
pub(super) fn best_of(first: Averages, second: Averages) -> Averages {
    std::array::from_fn(|window| first[window].into_iter().chain(second[window]).min())
}
