//! Bests, averages, orders and filters on the Solves tab.

use serde_json::json;
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::importing::{home_with_import, read_sample, solve_field};
use crate::storage::{JOURNAL, stats};

/// Two a day from 1 March 2024.
const SECONDS: [u64; 8] = [20, 9, 14, 15, 16, 30, 25, 26];

fn solves_tab_with(file: impl AsRef<[u8]>) -> Driver {
    let journal = std::fs::read_to_string(home_with_import(file).path(JOURNAL)).unwrap();
    let mut app = Driver::with_journal("timer", &journal);
    app.press("Tab");
    app
}

fn cstimer_export(seconds: impl IntoIterator<Item = u64>) -> String {
    let solve = |(index, seconds): (u64, u64)| {
        json!([
            [0, 1000 * seconds],
            "R U",
            if seconds == 30 { "Pop" } else { "" },
            1_709_272_800 + 43_200 * index
        ])
    };
    json!({"session1": (0..).zip(seconds).map(solve).collect::<Vec<_>>()}).to_string()
}

fn sample_solves_tab() -> Driver {
    solves_tab_with(cstimer_export(SECONDS))
}

/// The numbers of the solves in the list, from the top.
fn listed_numbers(app: &Driver) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix('│')?.split_whitespace().next()?.parse().ok();
    app.screen(80, 24).lines().filter_map(number).collect()
}

#[test]
fn the_list_is_sorted_and_filtered() {
    let mut app = sample_solves_tab();
    assert_eq!(listed_numbers(app.enter(":sort fastest")), [2, 3, 4, 5, 1, 7, 8, 6]);
    assert_eq!(listed_numbers(app.enter(":filter 2024-03-02..2024-03-03")), [3, 4, 5, 6]);
    assert_eq!(listed_numbers(app.enter(":filter pop")), [6]);
    assert_eq!(listed_numbers(app.enter(":filter bests")), [2, 5, 1]);
    assert!(app.enter(":filter 2024-13").was_rejected());
}

#[test]
fn the_best_average_opens_and_is_copied_as_cstimer_does() {
    let mut app = sample_solves_tab();
    assert_shows(app.enter(":best ao5"), "ao5 15.00");
    let copied = app.press("y").clipboard();
    let list = "avg of 5: 15.00\n\nTime List:\n1. (20.00)   R U\n2. (9.00)   R U\n3. 14.00   R U\n4. 15.00   R U\n5. 16.00   R U";
    assert!(copied.ends_with(list), "{copied}");
    assert_eq!(
        solve_field(&home_with_import(copied), 0),
        json!([[0, 20000], [0, 9000], [0, 14000], [0, 15000], [0, 16000]])
    );
}

#[test]
fn days_bests_and_the_trend_have_dates() {
    let mut app = sample_solves_tab();
    assert_shows(&app, "★9.00");
    assert_shows(app.enter(":chart days"), "2024-03-03 23.00");
    assert_shows(app.enter(":chart bests"), "9.00 2024-03-01");
    assert_shows(app.enter(":chart trend"), "2024-03-04");
}

#[test]
fn the_deviation_and_ao1000() {
    // Half at 10 s and half at 20 s, so each is 5 s from the mean.
    let session =
        &stats(&home_with_import(cstimer_export((0..1000).map(|index| 10 + index % 2 * 10))))[0];
    assert_eq!([&session["ao1000"], &session["deviation"]], [15.0, 5.0]);
}

#[test]
fn the_histogram_names_its_outliers() {
    let mut app =
        solves_tab_with(cstimer_export((0..300).map(|index| 10 + index % 3).chain([2, 500])));
    assert_shows(app.enter(":chart histogram"), "< 10.0");
    assert_shows(&app, "≥ 12.5");
}

#[test]
fn times_over_an_hour_stay_apart() {
    let app = solves_tab_with(read_sample("hour-long.json"));
    let screen = app.screen(80, 24);
    assert!(screen.split_whitespace().all(|word| word.matches('.').count() < 2), "{screen}");
    assert_hides(&app, "…");
}
