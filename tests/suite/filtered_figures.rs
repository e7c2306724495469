//! With a filter on, the figures are those of the solves that are listed.

use proptest::prelude::*;
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, seeded_config};

/// The date at which a driver starts: 2026-09-21, a Monday, in the afternoon.
const NOW: i64 = 1_790_000_000;
const DAY: i64 = 86_400;

/// Each solve is its age in days and its time, with 0 for a DNF.
fn journal(solves: &[(i64, u64)]) -> String {
    let session = r#"{"v":3,"session":{"id":"1","name":"Main","puzzle":"333"}}"#.to_string();
    let line = |(index, &(age, ms)): (usize, &(i64, u64))| {
        let (date, penalty) = (NOW - age * DAY - 1000 + index as i64, if ms == 0 { -1 } else { 0 });
        format!(
            r#"{{"v":3,"solve":{{"id":"a{index}","session":"1","ms":{ms},"penalty":{penalty},"scramble":"","date":{date}}}}}"#
        )
    };
    [session]
        .into_iter()
        .chain(solves.iter().enumerate().map(line))
        .map(|line| line + "\n")
        .collect()
}

fn solves_tab(solves: &[(i64, u64)]) -> Driver {
    let mut app = Driver::with_journal("timer", &journal(solves));
    app.enter(":solves");
    app
}

/// The line of the statistics that starts with `name`.
fn figure(app: &Driver, name: &str) -> String {
    let screen = app.current_screen();
    let cell = screen
        .lines()
        .filter_map(|line| line.split('│').nth(3))
        .find(|cell| cell.trim().starts_with(name));
    cell.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn dates_and_times_narrow_the_figures() {
    let mut app = solves_tab(&[
        (400, 9000),
        (30, 30_000),
        (3, 15_000),
        (1, 14_000),
        (0, 12_000),
        (0, 0),
        (0, 16_000),
    ]);
    for (query, listed, mean) in [
        ("today", 3, "14.00"),
        ("this month", 5, "14.25"),
        ("this week", 3, "14.00"),
        ("last week", 2, "14.50"),
        ("last month", 1, "30.00"),
        ("under 15 seconds", 3, "11.67"),
        ("sub-15", 3, "11.67"),
        ("<=15", 4, "12.50"),
        ("서브 15", 3, "11.67"),
        ("이번 달 15초 미만", 2, "13.00"),
        ("over 15", 2, "23.00"),
        ("this year <15", 2, "13.00"),
    ] {
        assert_shows(app.enter(&format!(":filter {query}")), &format!(": {listed} of 7"));
        assert!(figure(&app, "mean").starts_with(&format!("mean {mean}")), "{query}");
    }
    assert_eq!(figure(&app, "single"), "single 12.00 12.00");
    assert_hides(app.enter(":chart days"), "2025-");
    assert!(app.enter(":filter <fast").was_rejected());
    assert_shows(app.press("Esc").enter(":filter underhand"), "0 of 7");
}

#[test]
fn the_share_and_the_longest_run_are_for_the_target() {
    let times = [14_000, 14_990, 15_000, 13_000, 12_000, 11_000, 0, 14_000];
    let mut app = solves_tab(
        &times
            .iter()
            .enumerate()
            .map(|(index, &ms)| (i64::from(index < 4), ms))
            .collect::<Vec<_>>(),
    );
    assert_eq!(figure(&app, "sub"), "sub-13 25% (2) · longest run 2");
    assert_eq!(figure(app.enter(":target sub-15"), "sub"), "sub-15 75% (6) · longest run 3");
    assert_eq!(figure(app.enter(":filter today"), "sub"), "sub-15 75% (3) · longest run 2");
    assert!(app.enter(":target fast").was_rejected());
}

proptest! {
    #![proptest_config(seeded_config(24))]

    /// Edits update the list and its figures in place. Setting the filter again builds them afresh.
    #[test]
    fn edits_under_a_filter_give_what_a_new_filter_does(
        solves in prop::collection::vec((0..2_i64, 12_000..17_000_u64), 20..300),
        query in prop::sample::select(&["today", "<15", "bests", ""][..]),
        order in prop::sample::select(&["newest", "oldest", "fastest", "slowest"][..]),
        keys in prop::collection::vec(prop::sample::select(&["2", "d", "0", "x", "Left", "Down", "PageDown"][..]), 1..25),
    ) {
        let mut app = solves_tab(&solves);
        app.enter(&format!(":sort {order}")).enter(&format!(":filter {query}")).press(&keys.join(" "));
        let panes = |app: &Driver| app.screen(160, 48).lines().take(44).collect::<Vec<_>>().join("\n");
        let edited = panes(app.press("Home"));
        prop_assert_eq!(edited, panes(app.enter(&format!(":filter {query}"))));
    }
}

#[test]
fn a_filter_that_lists_nothing_says_so_in_place_of_the_charts() {
    let mut app = solves_tab(&[(1, 14_000), (0, 12_000)]);
    let screen = app.enter(":filter <5").screen(160, 48);
    assert!(
        screen.contains("No solve of this session matches") && !screen.contains("no dates"),
        "{screen}"
    );
}
