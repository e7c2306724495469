//! Works out when each turn was made.
//!
//! A cube's clock is steady, but up to a percent fast or slow. Ours is right, but packets reach us up to 50 ms apart from
//! when they were sent, and sometimes much later. So the cube's readings are fitted to the arrivals by least squares.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::event::CubeTurn;

/// No cube's clock is further off than this. Any other slope means that the packets came in a bunch.
const PLAUSIBLE_SLOPES: RangeInclusive<f64> = 0.95..=1.05;
/// A packet that is this many seconds from the line through most of the others was held up, and is left out.
const MAX_RESIDUAL: f64 = 0.08;
/// Pulls the slope towards 1 when a few quick turns say little about it. This is the square of an arrival's usual error,
/// 0.02 s, over a clock's usual error, 1%.
const SLOPE_PRIOR: f64 = 4.0;
/// No hands make this many quarter turns between two of the radio's transmissions.
const BUNCH_SIZE: usize = 5;
const BUNCH_TIME: Duration = Duration::from_millis(10);

/// A reading of the cube's clock and the arrival of its packet, in seconds from the first such pair.
type Sample = (f64, f64);

/// Returns when each turn was made, on our clock. A turn that has neither a reading nor an arrival gets `None`.
pub fn fit(turns: &[CubeTurn]) -> Vec<Option<Instant>> {
    turns.chunk_by(|_, next| !next.restarts_clock).flat_map(fit_run).collect()
}

fn fit_run(turns: &[CubeTurn]) -> Vec<Option<Instant>> {
    let pairs = turns.iter().filter_map(|turn| turn.cube_time.zip(turn.arrival)).collect_vec();
    let Some(&(first_reading, first_arrival)) = pairs.first() else {
        return arrivals(turns);
    };
    let x = |reading: Duration| reading.as_secs_f64() - first_reading.as_secs_f64();
    let y = |arrival: Instant| {
        (arrival - first_arrival).as_secs_f64() - (first_arrival - arrival).as_secs_f64()
    };
    let samples = pairs.iter().map(|&(reading, arrival)| (x(reading), y(arrival))).collect_vec();
    let (slope, intercept) = fit_line(&samples);
    let fitted = |reading: Duration| {
        let seconds = slope * x(reading) + intercept;
        let offset = Duration::try_from_secs_f64(seconds.abs()).ok()?;
        if seconds < 0.0 {
            first_arrival.checked_sub(offset)
        } else {
            first_arrival.checked_add(offset)
        }
    };
    turns.iter().map(|turn| turn.cube_time.map_or(turn.arrival, fitted)).collect()
}

/// The times of a cube that has no clock. Packets that came in a bunch were held up, so their times are not known.
fn arrivals(turns: &[CubeTurn]) -> Vec<Option<Instant>> {
    let mut times = turns.iter().map(|turn| turn.arrival).collect_vec();
    for (start, bunch) in turns.windows(BUNCH_SIZE).enumerate() {
        let ends = bunch[0].arrival.zip(bunch[BUNCH_SIZE - 1].arrival);
        if ends.is_some_and(|(first, last)| last.saturating_duration_since(first) < BUNCH_TIME) {
            times[start..start + BUNCH_SIZE].fill(None);
        }
    }
    times
}

/// Returns the slope and the intercept. `samples` must not be empty.
fn fit_line(samples: &[Sample]) -> (f64, f64) {
    let plausible = |slope: f64| if PLAUSIBLE_SLOPES.contains(&slope) { slope } else { 1.0 };
    // Medians give a first line that a few late packets cannot move.
    let apart = samples.iter().zip(&samples[samples.len().div_ceil(2)..]);
    let rough = plausible(median(apart.map(|(a, b)| (b.1 - a.1) / (b.0 - a.0))).unwrap_or(1.0));
    let offset = |&(x, y): &Sample| y - rough * x;
    let usual = median(samples.iter().map(offset)).unwrap_or_default();
    let kept = samples.iter().filter(|sample| (offset(sample) - usual).abs() <= MAX_RESIDUAL);

    let sum = |term: &dyn Fn(f64, f64) -> f64| kept.clone().map(|&(x, y)| term(x, y)).sum::<f64>();
    let count = sum(&|_, _| 1.0);
    let (mean_x, mean_y) = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
    let covariance = sum(&|x, y| (x - mean_x) * (y - mean_y));
    let variance = sum(&|x, _| (x - mean_x).powi(2));
    let slope = plausible((covariance + SLOPE_PRIOR) / (variance + SLOPE_PRIOR));
    (slope, mean_y - slope * mean_x)
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted.get(sorted.len().saturating_sub(1) / 2).copied()
}
