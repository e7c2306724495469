//! Rolling averages (mo3, ao5, ao12 and longer) by the competition rules.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::timer::{Precision, format_time};
use super::window::{AO1000, WINDOWS, Window};

/// One value for each of [`WINDOWS`]. It is `None` where there are too few results.
pub type Averages = [Option<Centis>; WINDOWS.len()];

/// A single or an average, in hundredths of a second (or of a move, in FMC). A DNF sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Centis(pub u64);

impl Centis {
    pub const DNF: Centis = Centis(u64::MAX);

    /// Truncates to hundredths, as competitions do for a single.
    pub fn from_duration(time: Duration) -> Centis {
        Centis((time.as_millis() / 10) as u64)
    }

    pub fn to_duration(self) -> Duration {
        Duration::from_millis(self.0.saturating_mul(10))
    }

    /// Rounds to the nearest hundredth, as competitions do for an average.
    pub(super) fn mean(sum: u128, count: usize) -> Centis {
        Centis(((2 * sum + count as u128) / (2 * count as u128)) as u64)
    }

    /// Writes a whole number of seconds without its zeros, as people write a target: `15`, `1:30` or `12.50`.
    pub fn to_short_string(self) -> String {
        let full = self.to_string();
        full.strip_suffix(".00").unwrap_or(&full).into()
    }

    pub fn seconds(self) -> Option<f64> {
        (self != Centis::DNF).then_some(self.0 as f64 / 100.0)
    }
}

impl fmt::Display for Centis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.to_duration();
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
    /// `average_with` gives the average after a result. It must never fall as the result rises.
    pub(super) fn new(
        average_with: impl Fn(Centis) -> Option<Centis>,
        pb: Option<Centis>,
    ) -> Option<Self> {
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

/// The results of one window, as it slides along a session.
#[derive(Clone, Debug, Default)]
pub(super) struct SortedWindow {
    sorted: Vec<Centis>,
    sum: u128,
}

impl SortedWindow {
    pub fn new(results: &[Centis]) -> SortedWindow {
        SortedWindow {
            sorted: results.iter().copied().sorted_unstable().collect(),
            sum: sum_of(results),
        }
    }

    pub fn slide(&mut self, leaving: Option<Centis>, entering: Centis) {
        let SortedWindow { sorted, sum } = self;
        if let Some(leaving) = leaving {
            *sum -= u128::from(sorted.remove(sorted.partition_point(|known| *known < leaving)).0);
        }
        sorted.insert(sorted.partition_point(|known| *known < entering), entering);
        *sum += u128::from(entering.0);
    }

    pub fn average(&self, window: Window) -> Option<Centis> {
        trimmed_mean(&self.sorted, self.sum, window)
    }
}

impl RollingAverages {
    pub fn push(&mut self, result: Centis) {
        for (window, sorted) in WINDOWS.iter().zip(&mut self.windows) {
            let oldest = self.recent.len().checked_sub(window.length);
            sorted.slide(oldest.map(|oldest| self.recent[oldest]), result);
        }
        if self.recent.len() == AO1000.length {
            self.recent.pop_front();
        }
        self.recent.push_back(result);
    }

    pub fn current(&self) -> Averages {
        std::array::from_fn(|i| self.windows[i].average(WINDOWS[i]))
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
