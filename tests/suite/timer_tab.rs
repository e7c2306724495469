use twistack::internals::Driver;

use crate::attempts::StoredSolves;
use crate::common::cube_after;
use crate::common::{assert_hides, assert_shows};
use crate::home::run_ok;
use crate::importing::{export_json, home_with_import, read_sample};
use crate::storage::JOURNAL;
use serde_json::{Value, json};
use twistack::cube::LegalCube;
use twistack::solver::{Options, solve};

pub fn time_solve(app: &mut Driver, milliseconds: u64) -> &mut Driver {
    app.wait_ms(1000).press("Space").wait_ms(milliseconds).press("x").wait_ms(1000)
}

fn time_one(app: &mut Driver) -> &mut Driver {
    time_solve(app, 20_000)
}

/// Each solve's value for this key.
fn stored_field(app: &mut Driver, key: &str) -> Value {
    StoredSolves::parse(&app.saved_on_quit())
        .solves
        .iter()
        .map(|solve| solve[key].clone())
        .collect()
}

#[test]
fn it_comes_after_hanoi_and_f8_goes_there_and_back() {
    let mut app = Driver::launch("");
    assert_shows(&app, "Cube   Hanoi   Timer   Solves   Learn");
    assert_eq!(app.enter("R U").press("F8").tab(), "Timer");
    assert_eq!(app.enter(":stopwatch").tab(), "Cube");
    assert_eq!(app.history().to_string(), "R U");
    assert_eq!(app.press("Tab Ctrl+N").enter(":stopwatch on").tab(), "Timer");
    assert_eq!(app.press("F8").tab(), "Hanoi");
    assert_eq!(app.press("Tab").enter(":stopwatch off").tab(), "Cube");
    assert_eq!(app.enter(":timer").tab(), "Timer");
}

#[test]
fn both_tabs_take_a_seeds_scrambles_in_order_and_passing_through_takes_none() {
    let mut app = Driver::launch("--seed 5");
    let scrambles = ["Space", "Tab Tab Tab Tab Tab Space", "F8", "F8 Space"]
        .map(|keys| format!("{}\n", app.press(keys).scramble()));
    assert_eq!(scrambles.concat(), run_ok("scramble --seed 5 --count 4", ""));
}

#[test]
fn blindfolded_solves_have_their_own_session_and_no_inspection() {
    let mut app = Driver::launch("--size 2");
    time_one(app.press("F8"));
    time_one(app.enter(":inspection on").enter(":blindfold on"));
    time_one(app.press("F8").enter(":size 4").enter(":blindfold on").press("F8"));
    let solves = StoredSolves::parse(&app.saved_on_quit()).solves;
    let sessions: Vec<_> = solves.iter().map(|solve| solve["in"].as_str().unwrap()).collect();
    assert_eq!(sessions, ["2x2 stopwatch", "2x2 blindfold stopwatch", "4x4 blindfold stopwatch"]);
    assert!(solves.iter().all(|solve| solve["ms"] == 20_000 && solve["penalty"].is_null()));
}

#[test]
fn sessions_and_retries_are_for_the_tab_that_was_used_last() {
    let mut app = Driver::launch("");
    time_one(app.press("F8"));
    let first = app.scramble();
    assert_shows(app.enter(":session Real"), "Real");
    assert_shows(time_one(&mut app).press("Tab"), "Real · 333");
    assert_eq!((app.press("r").tab(), app.scramble()), ("Timer".into(), first));
    assert_hides(app.press("F8 Space").enter("R").press("Esc Tab Tab Tab"), "Real · 333");
    assert_eq!(app.press("r").tab(), "Cube");
}

#[test]
fn quitting_while_it_runs_stores_a_dnf() {
    let saved = Driver::launch("").press("F8 Space").wait_ms(5000).press("Ctrl+C").saved_on_quit();
    let solve = &StoredSolves::parse(&saved).solves[0];
    assert_eq!([&solve["ms"], &solve["penalty"]], [5000, -1]);
}

#[test]
fn a_palm_stops_it_once() {
    let mut app = Driver::launch("timer");
    app.press("Space").wait_ms(9000).press("k");
    for key in ["Space", "q", "x", "d", "Tab"] {
        app.wait_ms(50).press(key);
    }
    // The hand stays down, and one of its keys repeats.
    for _ in 0..60 {
        app.wait_ms(30).press("Space");
    }
    assert!(!app.has_quit() && !app.is_stopwatch_running() && app.tab() == "Timer");
    assert_eq!(
        (stored_field(&mut app, "ms"), stored_field(&mut app, "penalty")),
        (json!([9000]), json!([null]))
    );
}

#[test]
fn the_screen_says_what_starts_it() {
    let mut app = Driver::launch("timer");
    assert_shows(&app, "starts on press");
    assert_shows(
        app.press("Space").wait_ms(80).release_space().wait_ms(2000).press("x"),
        "starts on release",
    );
}

#[test]
fn one_key_each_edits_the_last_solve_and_is_undone() {
    let mut app = Driver::launch("timer");
    assert_shows(time_solve(time_solve(&mut app, 10_000), 12_340), "(+2.34)");
    assert_shows(app.press("2 2"), "16.34+");
    assert_eq!(stored_field(&mut app, "penalty"), json!([null, 4000]));
    assert_eq!(stored_field(app.press("d c").enter("pop"), "penalty"), json!([null, -1]));
    assert_eq!(stored_field(&mut app, "comment"), json!([null, "pop"]));
    assert_eq!(stored_field(app.press("x"), "ms"), json!([10_000]));
    assert_eq!(stored_field(app.press("Left Left Left Left"), "penalty"), json!([null, 2000]));
    let first = app.scramble();
    let second = app.press("n").scramble();
    assert_ne!(first, second);
    assert_eq!([app.press("p").scramble(), app.press("Left").scramble()], [first, second]);
}

#[test]
fn it_says_what_the_next_average_can_be() {
    let mut app = Driver::launch("timer");
    for result in ["10", "11", "12", "13", "14"] {
        app.enter(&format!(":time {result}"));
    }
    // With 11 to 14 kept, the ao5 is at best that of 11, 12 and 13, which only equals the best so far.
    assert_shows(&app, "12.00–13.00");
    // With 12, 13, 14 and 5 kept, 10.98 makes 11.99.
    assert_shows(app.enter(":time 5"), "New best");
    assert_shows(&app, "≤ 10.98");
    assert_hides(app.press("d"), "New best");
}

#[test]
fn a_best_average_is_not_titled_as_a_best_single() {
    let mut app = Driver::launch("timer");
    for result in ["12", "13", "14", "15", "16", "12.5"] {
        app.enter(&format!(":time {result}"));
    }
    // 12.20, 12.50 and the 14 to 16 give 13.83, which beats 14.00. The single of 12.00 stands.
    assert_shows(app.enter(":time 12.2"), "New best ao5!");
    assert_hides(app.enter(":time 9"), "New best ao5!");
}

#[test]
fn times_are_typed_as_on_a_mat() {
    let mut app = Driver::launch("timer");
    app.press("t").enter("1234").enter("10234").enter("950+2").enter("1500dnf").enter(":time 9.5");
    assert_shows(app.enter("1:99"), "12.34");
    assert!(app.was_rejected());
    assert_eq!(stored_field(&mut app, "ms"), json!([12_340, 62_340, 9500, 15_000, 9500]));
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [0, 0, 2000, -1, 0]);
    assert_shows(&Driver::with_journal("timer", &app.saved_on_quit()), "TIME>");
}

#[test]
fn phases_are_timed_shown_and_exported() {
    let mut app = Driver::launch("timer --event 333bf");
    app.enter(":phases 2").press("Space").wait_ms(21_500).press("x");
    assert_shows(app.wait_ms(40_000).press("x"), "21.50 + 40.00");
    assert_shows(app.wait_ms(1000).enter(":chart splits"), "memo");
    assert_eq!(
        export_json(&home_with_import(app.saved_on_quit()))["session1"][0][0],
        json!([0, 61_500, 21_500])
    );
    let journal =
        std::fs::read_to_string(home_with_import(read_sample("phases.json")).path(JOURNAL))
            .unwrap();
    assert_shows(&Driver::with_journal("timer", &journal), " + ");
}

#[test]
fn focus_leaves_only_the_time() {
    let mut app = Driver::launch("timer");
    assert_hides(app.press("F Space").wait_ms(3000), "Solves");
    assert_shows(app.press("x"), "Solves");
}

#[test]
fn fewest_moves_has_its_hour_and_its_rules() {
    let solution = |app: &Driver| {
        solve(
            &LegalCube::try_from(&cube_after(3, &app.scramble_text())).unwrap(),
            &Options::default(),
        )
        .unwrap()
        .moves()
        .clone()
    };
    let mut app = Driver::launch("timer --event 333fm");
    app.press("Space").wait_ms(60_000);
    for invalid in
        [app.scramble().inverse().to_string(), "R U".into(), format!("{} M", solution(&app))]
    {
        assert!(app.paste(&invalid).enter(":submit").was_rejected(), "{invalid}");
        app.press("Esc Ctrl+U");
    }
    let moves = solution(&app);
    app.paste(&format!("{moves} y")).enter(":submit");
    app.press("Space").type_text("R U").wait_ms(3_600_000);
    assert_eq!(stored_field(&mut app, "move_count"), json!([moves.len(), null]));
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [0, -1]);
}

#[test]
fn multi_blind_goes_by_points() {
    let mut app = Driver::launch("timer --event 333mbf");
    assert_shows(app.enter(":cubes 5"), "of 5");
    assert_shows(time_solve(&mut app, 2_430_000).enter("4"), "3 points · 40:30");
    assert_shows(time_solve(&mut app, 600_000).enter("2"), "DNF");
    assert_hides(time_solve(&mut app, 900_000).enter("3"), "New best");
    assert_shows(time_solve(&mut app, 2_900_000).enter("5"), "New best");
    assert_eq!(stored_field(&mut app, "cubes"), json!(["4/5", "2/5", "3/5", "5/5"]));
}

#[test]
fn a_deleted_solve_can_be_restored_after_quitting() {
    let mut app = Driver::launch("timer");
    app.enter(":session elsewhere").enter(":session mine");
    app.enter(":time 11.11").enter(":time 22.22").enter(":time 33.33").enter(":move elsewhere");
    assert_shows(app.press("x"), "22.22 in “mine”: deleted");
    let mut later = Driver::with_journal("timer --session mine", &app.saved_on_quit());
    assert_hides(&later, "22.22");
    assert_shows(later.enter(":restore"), "22.22 in “mine”: restored");
    assert!(later.enter(":restore").was_rejected(), "a solve that was moved is not deleted");
    assert_shows(later.press("Esc Left"), "mean 11.11");
}

#[test]
fn the_help_opens_with_the_keys_most_used_and_lists_none_that_is_dead() {
    let mut app = Driver::launch("timer");
    let first_page = app.press("?").screen(80, 24);
    assert!([":dnf", ":delete", ":undo", ":sessions"].iter().all(|name| first_page.contains(name)));
    let all = app.screen(120, 250);
    let keyed = |key: &str| all.lines().filter(|line| line.contains(&format!("│ {key}  "))).count();
    assert_eq!([keyed("n"), keyed("M")], [1, 0]);
}
