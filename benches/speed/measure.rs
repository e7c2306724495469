//! Two things timed in alternating rounds, so that a noisy machine slows both alike.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Sampling {
    pub rounds: usize,
    pub calls: u32,
}

pub fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|left, right| left.partial_cmp(right).expect("no measurement is NaN"));
    values[values.len() / 2]
}

pub fn mean_time(calls: u32, mut work: impl FnMut()) -> Duration {
    let started = Instant::now();
    for _ in 0..calls {
        work();
    }
    started.elapsed() / calls
}

/// Prints the median time of each, and the median of the rounds' ratios.
pub fn compare(
    label: &str,
    sampling: Sampling,
    mut ours: impl FnMut(),
    mut baseline: impl FnMut(),
) {
    let rounds = (0..sampling.rounds)
        .map(|_| (mean_time(sampling.calls, &mut ours), mean_time(sampling.calls, &mut baseline)));
    report(label, rounds.collect());
}

pub fn report(label: &str, rounds: Vec<(Duration, Duration)>) {
    let ratio =
        median(rounds.iter().map(|(ours, baseline)| ours.div_duration_f64(*baseline)).collect());
    let (ours, baseline): (Vec<_>, Vec<_>) = rounds.into_iter().unzip();
    let verdict = if ratio < 0.67 {
        format!("{:.1}× as fast", 1.0 / ratio)
    } else {
        format!("{ratio:.2}× the time")
    };
    println!("  {label:<58} {:>9.2?} against {:>9.2?}  {verdict}", median(ours), median(baseline));
}
