//! Results, and their averages by the competition rules.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use super::record::Solve;
use super::timer::{Precision, clock};

/// How many results in a row a figure takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub name: &'static str,
    pub length: usize,
}

pub const SINGLE: Window = Window { name: "single", length: 1 };
pub const MO3: Window = Window { name: "mo3", length: 3 };
pub const AO5: Window = Window { name: "ao5", length: 5 };
pub const AO12: Window = Window { name: "ao12", length: 12 };
const AO50: Window = Window { name: "ao50", length: 50 };
pub(super) const LONGEST: Window = Window { name: "ao100", length: 100 };
pub const WINDOWS: [Window; 6] = [SINGLE, MO3, AO5, AO12, AO50, LONGEST];

/// One for each of [`WINDOWS`]; `None` where there are too few results.
pub type Figures = [Option<Centis>; WINDOWS.len()];

/// A result in hundredths of a second. A DNF sorts worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Centis(pub u64);

impl Centis {
    pub const DNF: Centis = Centis(u64::MAX);

    /// A single is truncated.
    pub fn of(solve: &Solve) -> Centis {
        solve
            .penalty
            .applied_to(solve.time())
            .map_or(Centis::DNF, |time| Centis((time.as_millis() / 10) as u64))
    }

    /// An average is rounded to the nearest.
    pub(super) fn mean(sum: u128, count: usize) -> Centis {
        Centis(((2 * sum + count as u128) / (2 * count as u128)) as u64)
    }

    pub fn seconds(self) -> Option<f64> {
        (self != Centis::DNF).then_some(self.0 as f64 / 100.0)
    }
}

impl fmt::Display for Centis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Centis::DNF => f.pad("DNF"),
            Centis(centis) => f.pad(&clock(
                Duration::from_millis(centis.saturating_mul(10)),
                Precision::Hundredths,
            )),
        }
    }
}

/// The windows as they slide over results.
#[derive(Clone, Debug, Default)]
pub(super) struct Rolling {
    recent: VecDeque<Centis>,
    sorted: [Vec<Centis>; WINDOWS.len()],
}

impl Rolling {
    pub fn push(&mut self, result: Centis) {
        for (window, sorted) in WINDOWS.iter().zip(&mut self.sorted) {
            if let Some(oldest) = self.recent.len().checked_sub(window.length) {
                sorted.remove(sorted.partition_point(|known| *known < self.recent[oldest]));
            }
            sorted.insert(sorted.partition_point(|known| *known < result), result);
        }
        if self.recent.len() == LONGEST.length {
            self.recent.pop_front();
        }
        self.recent.push_back(result);
    }

    pub fn current(&self) -> Figures {
        std::array::from_fn(|window| average_of_sorted(&self.sorted[window], WINDOWS[window]))
    }
}

/// `None` unless the results fill the window.
pub(super) fn average_of_sorted(sorted: &[Centis], window: Window) -> Option<Centis> {
    if sorted.len() != window.length {
        return None;
    }
    let dropped = if window.length <= MO3.length { 0 } else { window.length.div_ceil(20) };
    let kept = &sorted[dropped..sorted.len() - dropped];
    if kept.last() == Some(&Centis::DNF) {
        return Some(Centis::DNF);
    }
    Some(Centis::mean(kept.iter().map(|result| u128::from(result.0)).sum(), kept.len()))
}

pub(super) fn better(first: Figures, second: Figures) -> Figures {
    std::array::from_fn(|window| first[window].into_iter().chain(second[window]).min())
}
