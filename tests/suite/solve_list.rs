//! Bests, averages, orders and filters on the Solves tab.

use serde_json::json;
use twistack::internals::Driver;

use crate::common::{hides, shows};
use crate::importing::{column, imported, sample};
use crate::storage::{JOURNAL, stats};

/// Two a day from 1 March 2024.
const SECONDS: [u64; 8] = [20, 9, 14, 15, 16, 30, 25, 26];

fn opened(file: impl AsRef<[u8]>) -> Driver {
    let journal = std::fs::read_to_string(imported(file).path(JOURNAL)).unwrap();
    let mut app = Driver::with_journal("timer", &journal);
    app.press("Tab");
    app
}

fn file_of(seconds: impl IntoIterator<Item = u64>) -> String {
    let solve = |(place, seconds): (u64, u64)| {
        json!([
            [0, 1000 * seconds],
            "R U",
            if seconds == 30 { "Pop" } else { "" },
            1_709_272_800 + 43_200 * place
        ])
    };
    json!({"session1": (0..).zip(seconds).map(solve).collect::<Vec<_>>()}).to_string()
}

fn a_week() -> Driver {
    opened(file_of(SECONDS))
}

/// The numbers of the solves in the list, from the top.
fn listed(app: &Driver) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix('│')?.split_whitespace().next()?.parse().ok();
    app.screen(80, 24).lines().filter_map(number).collect()
}

#[test]
fn the_list_is_sorted_and_filtered() {
    let mut app = a_week();
    assert_eq!(listed(app.enter(":sort fastest")), [2, 3, 4, 5, 1, 7, 8, 6]);
    assert_eq!(listed(app.enter(":filter 2024-03-02..2024-03-03")), [3, 4, 5, 6]);
    assert_eq!(listed(app.enter(":filter pop")), [6]);
    assert_eq!(listed(app.enter(":filter bests")), [2, 5, 1]);
    assert!(app.enter(":filter 2024-13").was_rejected());
}

#[test]
fn the_best_average_opens_and_is_copied_as_cstimer_does() {
    let mut app = a_week();
    shows(app.enter(":best ao5"), "ao5 15.00");
    let copied = app.press("y").clipboard();
    let list = "avg of 5: 15.00\n\nTime List:\n1. (20.00)   R U\n2. (9.00)   R U\n3. 14.00   R U\n4. 15.00   R U\n5. 16.00   R U";
    assert!(copied.ends_with(list), "{copied}");
    assert_eq!(
        column(&imported(copied), 0),
        json!([[0, 20000], [0, 9000], [0, 14000], [0, 15000], [0, 16000]])
    );
}

#[test]
fn days_bests_and_the_trend_have_dates() {
    let mut app = a_week();
    shows(&app, "★9.00");
    shows(app.enter(":chart days"), "2024-03-03 23.00");
    shows(app.enter(":chart bests"), "9.00 2024-03-01");
    shows(app.enter(":chart trend"), "2024-03-04");
}

#[test]
fn the_deviation_and_ao1000() {
    // Half at 10 s and half at 20 s, so each is 5 s from the mean.
    let session = &stats(&imported(file_of((0..1000).map(|place| 10 + place % 2 * 10))))[0];
    assert_eq!([&session["ao1000"], &session["deviation"]], [15.0, 5.0]);
}

#[test]
fn the_histogram_names_its_outliers() {
    let mut app = opened(file_of((0..300).map(|place| 10 + place % 3).chain([2, 500])));
    shows(app.enter(":chart histogram"), "< 10.0");
    shows(&app, "≥ 12.5");
}

#[test]
fn times_over_an_hour_stay_apart() {
    let app = opened(sample("hour-long.json"));
    let screen = app.screen(80, 24);
    assert!(screen.split_whitespace().all(|word| word.matches('.').count() < 2), "{screen}");
    hides(&app, "…");
}
