//! Checks the incremental statistics against values computed from scratch.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::timing::window::{AO5, WINDOWS};

fn random_value(rng: &mut StdRng) -> StatValue {
    match rng.random_range(0..40) {
        0 => StatValue::Counted(Centis::DNF),
        1..5 => StatValue::Deleted,
        5..9 => StatValue::Practice,
        _ => StatValue::Counted(Centis(rng.random_range(500..3000))),
    }
}

fn every_average(results: &[Centis], window: Window) -> impl Iterator<Item = Centis> {
    results.windows(window.length).filter_map(move |results| {
        let mut sorted = results.to_vec();
        sorted.sort();
        average_of_sorted(&sorted, window)
    })
}

#[test]
fn statistics_after_edits_equal_those_computed_from_scratch() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut stats = Stats::default();
    for step in 0..1600 {
        if step < 1350 || step % 3 == 0 {
            stats.push(random_value(&mut rng));
            continue;
        }
        let index = rng.random_range(0..stats.values.len());
        if step % 10 == 1 {
            stats.insert(index, random_value(&mut rng));
        } else {
            stats.set(index, random_value(&mut rng));
        }
        let results: Vec<_> = stats.values.iter().filter_map(|value| value.result()).collect();
        let unusual = ["mo5", "ao25", "ao200"].map(|name| Window::from_name(name).unwrap());
        for window in WINDOWS.into_iter().chain(unusual) {
            assert_eq!(stats.best(window), every_average(&results, window).min());
            assert_eq!(stats.latest_average(window), every_average(&results, window).last());
        }
        let target = results[step % 7];
        let runs = results.split(|result| *result >= target).map(<[Centis]>::len).collect_vec();
        let Runs { total, under, longest, current, .. } = stats.runs_under(target);
        assert_eq!([total, under], [results.len(), runs.iter().sum()]);
        assert_eq!([Some(&longest), Some(&current)], [runs.iter().max(), runs.last()]);

        let mut records: Vec<Centis> = Vec::new();
        for average in every_average(&results, AO5) {
            if average < *records.last().unwrap_or(&Centis::DNF) {
                records.push(average);
            }
        }
        assert!(stats.pbs(AO5).into_iter().map(|(_, record)| record).eq(records));
        assert_eq!(stats.average_at(stats.index_of_best(AO5).unwrap(), AO5), stats.best(AO5));
        let mut times: Vec<_> = results.into_iter().filter(|time| *time != Centis::DNF).collect();
        assert_eq!(stats.mean_of(200..201), Some(times[200]));
        times.sort();
        assert!(stats.histogram.iter().flat_map(|(time, count)| vec![*time; *count]).eq(times));
        let mut listed = (0..).filter(|&index| stats.values[index] != StatValue::Deleted);
        assert_eq!(stats.nth_listed(200), listed.nth(200));
    }
}

fn stats_of(results: &[u64]) -> Stats {
    let mut stats = Stats::default();
    for &result in results {
        stats.push(StatValue::Counted(Centis(result)));
    }
    stats
}

#[test]
fn the_forecast_gives_the_best_and_worst_next_average_and_the_time_for_a_pb() {
    let forecast = |results: &[u64]| {
        let Forecast { best, worst, target } = stats_of(results).forecast(AO5)?;
        Some((best.0, worst.0, target.map(|time| time.0)))
    };
    assert_eq!(forecast(&[1000, 1100, 1200]), None);
    assert_eq!(forecast(&[1000, 1100, 1200, 1300]), Some((1100, 1200, None)));
    // The PB is 12.00, and (x + 1100 + 1200) / 3 rounds to less up to x = 12.98.
    assert_eq!(forecast(&[1400, 1000, 1100, 1200, 1300]), Some((1100, 1200, Some(1298))));
    assert_eq!(forecast(&[1400, 1500, 1000, 1100, 1200, 1300]).unwrap().2, Some(1298));
    // The PB is 11.33, and (x + 1000 + 1000) / 3 rounds to less up to x = 13.97.
    assert_eq!(forecast(&[1400, 1400, 1400, 1400, 1000, 1000, 1000]).unwrap().2, Some(1397));
    assert_eq!(forecast(&[900, 900, 900, 900, 2000, 2000, 2000]).unwrap().2, None);
    assert_eq!(forecast(&[1000, 1100, u64::MAX, 1300]).unwrap().1, u64::MAX);
}

#[test]
fn the_deviation_leaves_out_dnfs() {
    // Their squared distances from 5.00 add up to 32, and √(32 / 7) is 2.138.
    assert_eq!(
        stats_of(&[200, 400, 400, 400, u64::MAX, 500, 500, 700, 900]).total.deviation(),
        Some(Centis(214))
    );
}
