use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;
use crate::review::{CFOP, SESSION, solve_line};

fn home_with_import(journal: &str) -> Home {
    let home = Home::new();
    home.run_ok(&["import", "-"], journal);
    home
}

/// The white cross takes as many moves as the scramble has, and each costs half a second. The last went badly.
fn journal_of_times(solves: usize) -> String {
    let line = |id: usize| {
        let (scramble, ms) = [("R", 10_000), ("R F", 10_500), ("R F L", 11_000)][id % 3];
        let ms = if id + 1 == solves { 15_000 } else { ms };
        let solve = json!({"id": format!("{id:x}"), "session": "01", "ms": ms, "scramble": scramble, "date": id * 100});
        format!("{{\"v\":1,\"solve\":{solve}}}\n")
    };
    format!("{SESSION}{}", (0..solves).map(line).collect::<String>())
}

/// The T permutation takes two seconds longer to see than the Ua.
pub fn journal_with_moves(solves: usize) -> String {
    let last = [
        (2300, CFOP[6].1),
        (300, "R U' R U R U R U' R' U' R2"),
        (300, "R U' R U R U R U' R' U' R2"),
    ];
    let line = |id: usize| solve_line(id, &[&CFOP[..6], &[last[id % 3]]].concat());
    format!("{SESSION}{}", (0..solves).map(line).collect::<String>())
}

fn collapse_whitespace(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn times_are_held_against_the_cross_with_their_samples() {
    let page =
        collapse_whitespace(&home_with_import(&journal_of_times(600)).run_ok(&["review"], ""));
    for expected in [
        "1 move 10.00 200 2 moves 10.50 200 3 moves 11.00 200",
        "costs you 0.51 s",
        "over 600 solves",
        "white 2.00 100%",
        "15.00 10.50 3 R F L",
    ] {
        assert!(page.contains(expected), "{expected}: {page}");
    }
}

#[test]
fn too_small_a_sample_says_nothing() {
    let home = home_with_import(&journal_of_times(600));
    let page = home.run_ok(&["review", "--last", "11"], "");
    assert_eq!((page.lines().count(), page.contains("too few")), (2, true), "{page}");
    let page = home.run_ok(&["review", "--last", "30"], "");
    assert!(
        page.contains("over 30 scrambles")
            && !page.contains("median  solves")
            && !page.contains("costs you"),
        "{page}"
    );
    assert!(!home_with_import(&journal_with_moves(6)).run_ok(&["review"], "").contains("PLL T"));
}

#[test]
fn json_has_an_object_for_each_solve_oldest_first() {
    let home = home_with_import(&format!("{}{}", journal_of_times(2), solve_line(9, CFOP)));
    let all: Value =
        serde_json::from_str(&home.run_ok(&["review", "--json", "--session", "smart"], ""))
            .unwrap();
    let cross = json!({"white": 1, "yellow": 1, "green": 1, "blue": 1, "red": 1, "orange": 0});
    assert_eq!(all[0], json!({"scramble": "R", "time": 10.0, "cross": cross}));
    assert_eq!(all[2]["method"], "cfop");
    assert_eq!(
        all[2]["stages"][6],
        json!({"name": "pll", "done_as": "pll", "case": "PLL T", "moves": 14, "time": 3.5, "looking": 0.9, "turning": 2.6})
    );
    assert!(home.run_err(&["review", "--session", "other"], "").contains("other"));
    assert!(home.run_err(&["review", "--last", "0"], "").contains("--last"));
    assert!(Home::new().run_err(&["review"], "").contains("No solves yet"));
}

#[test]
fn the_slowest_cases_go_to_the_trainer() {
    let mut app = Driver::with_journal("", &journal_with_moves(9));
    assert!(
        collapse_whitespace(&app.press("Shift+Tab Shift+Tab E").screen(80, 24))
            .contains("PLL T 2.60 4.90 2.30 3")
    );
    assert_shows(app.press("T F9"), "PLL T");
    assert_hides(&app, "PLL Ua");
}

#[test]
fn progress_shows_and_an_easy_scramble_can_be_tried_again() {
    let mut app = Driver::with_journal("", &journal_of_times(2400));
    app.press("Shift+Tab Shift+Tab").hold_jobs().press("E");
    assert_shows(app.finish_one_job(), "1,000 of 2,400");
    while app.held_job_count() > 0 {
        app.finish_one_job();
    }
    assert_shows(app.press("End Enter").finish_one_job(), "Shortest cross");
    assert_shows(app.press("Esc"), "went badly");
    assert_eq!(app.press("r").scramble_text(), "R F L");
}
