//! Bests and averages by the competition rules, kept up one result at a time.

use std::fmt;
use std::time::Duration;

use super::Solve;
use super::timer::{Precision, clock};

/// How many results in a row a figure takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub name: &'static str,
    pub length: usize,
}

pub const MO3: Window = Window { name: "mo3", length: 3 };
pub const AO5: Window = Window { name: "ao5", length: 5 };
pub const AO12: Window = Window { name: "ao12", length: 12 };
pub const WINDOWS: [Window; 6] = [
    Window { name: "single", length: 1 },
    MO3,
    AO5,
    AO12,
    Window { name: "ao50", length: 50 },
    Window { name: "ao100", length: 100 },
];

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
    fn mean(sum: u128, count: usize) -> Centis {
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

/// The last few results in order of size.
#[derive(Clone, Debug, Default)]
pub struct Rolling {
    sorted: Vec<Centis>,
    /// `None` while there are too few.
    pub current: Option<Centis>,
    pub best: Option<Centis>,
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub results: Vec<Centis>,
    pub dnfs: usize,
    sum: u128,
    /// One for each of [`WINDOWS`].
    pub rolling: [Rolling; WINDOWS.len()],
}

impl Stats {
    pub fn push(&mut self, result: Centis) {
        self.results.push(result);
        match result {
            Centis::DNF => self.dnfs += 1,
            Centis(centis) => self.sum += u128::from(centis),
        }
        for (window, rolling) in WINDOWS.iter().zip(&mut self.rolling) {
            let sorted = &mut rolling.sorted;
            if let Some(oldest) = self.results.len().checked_sub(window.length + 1) {
                sorted.remove(sorted.partition_point(|known| *known < self.results[oldest]));
            }
            sorted.insert(sorted.partition_point(|known| *known < result), result);
            rolling.current =
                (sorted.len() == window.length).then(|| average_of_sorted(sorted, *window));
            rolling.best = rolling.best.into_iter().chain(rolling.current).min();
        }
    }

    /// Of all results but the DNFs.
    pub fn mean(&self) -> Option<Centis> {
        match self.results.len() - self.dnfs {
            0 => self.results.first().copied(),
            finished => Some(Centis::mean(self.sum, finished)),
        }
    }

    /// The average that ends with the first `count` results.
    pub fn average_after(&self, count: usize, window: Window) -> Option<Centis> {
        let mut results = self.results[count.checked_sub(window.length)?..count].to_vec();
        results.sort_unstable();
        Some(average_of_sorted(&results, window))
    }
}

fn average_of_sorted(sorted: &[Centis], window: Window) -> Centis {
    let dropped = if window.length <= 3 { 0 } else { window.length.div_ceil(20) };
    let kept = &sorted[dropped..sorted.len() - dropped];
    if kept.last() == Some(&Centis::DNF) {
        return Centis::DNF;
    }
    Centis::mean(kept.iter().map(|result| u128::from(result.0)).sum(), kept.len())
}
