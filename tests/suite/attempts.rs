//! No attempt is lost, and none counts that should not.

use serde_json::Value;
use twistack::internals::Driver;

use crate::common::{cube_after, hides, shows};

/// What a journal adds up to, read from its JSON alone.
pub struct Stored {
    /// Those that are not deleted, each with its session's name under `in`.
    pub solves: Vec<Value>,
    pub kept: Option<Value>,
}

impl Stored {
    pub fn of(journal: &str) -> Stored {
        let lines: Vec<Value> = journal.lines().map(|line| line.parse().unwrap()).collect();
        let last = |key: &str, id: &Value| {
            lines.iter().rev().map(|line| &line[key]).find(|it| it["id"] == *id).cloned()
        };
        let is_there =
            |solve: &&Value| last("deleted", &solve["id"]).is_none_or(|it| it["deleted"] == false);
        let solves =
            lines.iter().filter_map(|line| line.get("solve")).filter(is_there).map(|solve| {
                let mut solve = solve.clone();
                solve["in"] = last("session", &solve["session"]).unwrap()["name"].clone();
                for (record, key) in
                    [("penalty", "penalty"), ("comment", "comment"), ("result", "cubes")]
                {
                    if let Some(edit) = last(record, &solve["id"]) {
                        solve[key] = edit[key].clone();
                    }
                }
                solve
            });
        let kept = lines.iter().rev().find_map(|line| line.get("unfinished"));
        Stored { solves: solves.collect(), kept: kept.filter(|kept| !kept.is_null()).cloned() }
    }

    pub fn penalties(&self) -> Vec<i64> {
        self.solves.iter().map(|solve| solve["penalty"].as_i64().unwrap_or(0)).collect()
    }
}

fn stepped_out() -> Driver {
    let mut app = Driver::launch("");
    shows(app.press("Space").enter("R U").press("Home Left"), "stepped out");
    app
}

#[test]
fn an_attempt_that_undo_left_is_a_dnf_once_another_begins() {
    let stored = Stored::of(&stepped_out().press("Space").saved_on_quit());
    assert_eq!((stored.penalties(), stored.kept), (vec![-1], None));
}

#[test]
fn an_attempt_that_undo_left_goes_on_by_redo_or_after_quitting() {
    shows(stepped_out().press("Right"), "solving");
    for keys in ["", "Right"] {
        let stored = Stored::of(&stepped_out().press(keys).saved_on_quit());
        assert!(stored.solves.is_empty() && stored.kept.is_some());
    }
}

fn left_in_the_middle() -> String {
    Driver::launch("--scramble RU").enter("U'").wait_ms(4000).saved_on_quit()
}

#[test]
fn a_kept_solve_outlasts_other_attempts() {
    let mut journal = left_in_the_middle();
    let mut app = Driver::launch("");
    app.load(&journal).enter(":scramble F").enter("F'").press("Space").enter("R").press("Esc");
    journal += &app.press("F8 Space").wait_ms(1000).press("x").saved_on_quit();

    let mut app = Driver::launch("");
    shows(app.load(&journal).press("Enter").enter("R'"), "4.00 in 2 moves");
    let stored = Stored::of(&(journal + &app.saved_on_quit()));
    assert_eq!((stored.penalties(), stored.kept), (vec![0, -1, 0, 0], None));
}

#[test]
fn a_kept_solve_that_makes_room_for_another_is_stored() {
    let journal = left_in_the_middle();
    let later = Driver::launch("--scramble FD").load(&journal).enter("D'").saved_on_quit();
    let stored = Stored::of(&(journal + &later));
    assert_eq!(stored.penalties(), [-1]);
    assert_eq!([&stored.solves[0]["scramble"], &stored.solves[0]["practice"]], ["R U", "resumed"]);
    assert_eq!(stored.kept.unwrap()["scramble"], "F D");
}

#[test]
fn a_blindfolded_time_includes_memorising_and_has_no_inspection() {
    let mut app = Driver::launch("");
    app.enter(":inspection on").enter(":blindfold on").enter(":scramble R U").wait_ms(20_000);
    shows(&app, "memorise");
    shows(app.enter("U'").wait_ms(3000).enter("R'"), "23.00 in 2 moves");

    // Nor can a scramble be studied first.
    let mut app = Driver::launch("--scramble RU");
    shows(app.wait_ms(9000).enter(":blindfold").enter("U'").enter("R'").wait_ms(999), "9.00 in");
    assert_eq!(Stored::of(&app.saved_on_quit()).solves[0]["in"], "3x3 blindfold");
}

#[test]
fn a_blindfolded_attempt_is_over_once_its_stickers_are_seen() {
    let mut app = Driver::launch("--color never --scramble RU");
    app.enter(":blindfold").enter("U'");
    for peek in ["Home", "F5", "y Enter"] {
        hides(app.press(peek), "W W");
    }
    shows(app.press("Esc"), "W W");
    shows(app.press("Left"), "DNF");
    shows(app.enter(":blindfold off").press("Right Left"), "DNF");
    assert_eq!(*app.enter("y' U' R'").cube(), cube_after(3, ""));
    hides(app.wait_ms(2000), "Congratulations");
    let stored = Stored::of(&app.saved_on_quit());
    assert_eq!((stored.penalties(), stored.kept), (vec![-1], None));
}

#[test]
fn a_blindfolded_solve_is_resumed_blindfolded() {
    let journal = Driver::launch("--scramble RU").enter(":blindfold").enter("U'").saved_on_quit();
    let mut app = Driver::launch("--color never");
    hides(app.load(&journal).press("Enter"), "W W");
    assert_eq!(
        Stored::of(&(journal + &app.enter("R'").saved_on_quit())).solves[0]["in"],
        "3x3 blindfold"
    );
}
