//! No attempt is lost, and none counts that should not.

use serde_json::Value;
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};

/// What a journal adds up to, read from its JSON alone.
pub struct StoredSolves {
    /// Those that are not deleted, each with its session's name under `in`.
    pub solves: Vec<Value>,
    pub unfinished: Option<Value>,
}

impl StoredSolves {
    pub fn parse(journal: &str) -> StoredSolves {
        let lines: Vec<Value> = journal.lines().map(|line| line.parse().unwrap()).collect();
        let last_record = |key: &str, id: &Value| {
            lines.iter().rev().map(|line| &line[key]).find(|record| record["id"] == *id).cloned()
        };
        let is_live = |solve: &&Value| {
            last_record("deleted", &solve["id"]).is_none_or(|record| record["deleted"] == false)
        };
        let solves =
            lines.iter().filter_map(|line| line.get("solve")).filter(is_live).map(|solve| {
                let mut solve = solve.clone();
                solve["in"] = last_record("session", &solve["session"]).unwrap()["name"].clone();
                for (record, key) in
                    [("penalty", "penalty"), ("comment", "comment"), ("result", "cubes")]
                {
                    if let Some(edit) = last_record(record, &solve["id"]) {
                        solve[key] = edit[key].clone();
                    }
                }
                solve
            });
        let unfinished = lines.iter().rev().find_map(|line| line.get("unfinished"));
        StoredSolves {
            solves: solves.collect(),
            unfinished: unfinished.filter(|unfinished| !unfinished.is_null()).cloned(),
        }
    }

    pub fn penalties(&self) -> Vec<i64> {
        self.solves.iter().map(|solve| solve["penalty"].as_i64().unwrap_or(0)).collect()
    }
}

fn attempt_undone_past_its_start() -> Driver {
    let mut app = Driver::launch("");
    assert_shows(app.press("Space").enter("R U").press("Home Left"), "undid past");
    app
}

#[test]
fn an_attempt_that_undo_left_is_a_dnf_once_another_begins() {
    let stored =
        StoredSolves::parse(&attempt_undone_past_its_start().press("Space").saved_on_quit());
    assert_eq!((stored.penalties(), stored.unfinished), (vec![-1], None));
}

#[test]
fn an_attempt_that_undo_left_goes_on_by_redo_or_after_quitting() {
    assert_shows(attempt_undone_past_its_start().press("Right"), "solving");
    for keys in ["", "Right"] {
        let stored =
            StoredSolves::parse(&attempt_undone_past_its_start().press(keys).saved_on_quit());
        assert!(stored.solves.is_empty() && stored.unfinished.is_some());
    }
}

fn journal_with_unfinished_attempt() -> String {
    Driver::launch("--scramble RU").enter("U'").wait_ms(4000).saved_on_quit()
}

#[test]
fn a_kept_solve_outlasts_other_attempts() {
    let mut journal = journal_with_unfinished_attempt();
    let mut app = Driver::launch("");
    app.load(&journal).enter(":scramble F").enter("F'").press("Space").enter("R").press("Esc");
    journal += &app.press("F8 Space").wait_ms(1000).press("x").saved_on_quit();

    let mut app = Driver::launch("");
    assert_shows(app.load(&journal).press("Enter").enter("R'"), "4.00 s in 2 moves");
    let stored = StoredSolves::parse(&(journal + &app.saved_on_quit()));
    assert_eq!((stored.penalties(), stored.unfinished), (vec![0, -1, 0, 0], None));
}

#[test]
fn a_kept_solve_that_makes_room_for_another_is_stored() {
    let journal = journal_with_unfinished_attempt();
    let later = Driver::launch("--scramble FD").load(&journal).enter("D'").saved_on_quit();
    let stored = StoredSolves::parse(&(journal + &later));
    assert_eq!(stored.penalties(), [-1]);
    assert_eq!([&stored.solves[0]["scramble"], &stored.solves[0]["practice"]], ["R U", "resumed"]);
    assert_eq!(stored.unfinished.unwrap()["scramble"], "F D");
}

#[test]
fn a_blindfolded_time_includes_memorising_and_has_no_inspection() {
    let mut app = Driver::launch("");
    app.enter(":inspection on").enter(":blindfold on").enter(":scramble R U").wait_ms(20_000);
    assert_shows(&app, "memorise");
    assert_shows(app.enter("U'").wait_ms(3000).enter("R'"), "23.00 s in 2 moves");

    // Nor can a scramble be studied first.
    let mut app = Driver::launch("--scramble RU");
    assert_shows(
        app.wait_ms(9000).enter(":blindfold").enter("U'").enter("R'").wait_ms(999),
        "9.00 s in",
    );
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).solves[0]["in"], "3x3 blindfold");
}

#[test]
fn a_blindfolded_attempt_is_over_once_its_stickers_are_seen() {
    let mut app = Driver::launch("--color never --scramble RU");
    app.enter(":blindfold").enter("U'");
    for peek in ["Home", "F5", "y Enter"] {
        assert_hides(app.press(peek), "W W");
    }
    assert_shows(app.press("Esc"), "W W");
    assert_shows(app.press("Left"), "DNF");
    assert_shows(app.enter(":blindfold off").press("Right Left"), "DNF");
    assert_eq!(*app.enter("y' U' R'").cube(), cube_after(3, ""));
    assert_hides(app.wait_ms(2000), "Congratulations");
    let stored = StoredSolves::parse(&app.saved_on_quit());
    assert_eq!((stored.penalties(), stored.unfinished), (vec![-1], None));
}

#[test]
fn a_blindfolded_solve_is_resumed_blindfolded() {
    let journal = Driver::launch("--scramble RU").enter(":blindfold").enter("U'").saved_on_quit();
    let mut app = Driver::launch("--color never");
    assert_hides(app.load(&journal).press("Enter"), "W W");
    assert_eq!(
        StoredSolves::parse(&(journal + &app.enter("R'").saved_on_quit())).solves[0]["in"],
        "3x3 blindfold"
    );
}
