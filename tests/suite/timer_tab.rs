use twistack::internals::Driver;

use crate::attempts::Stored;
use crate::cases::{hides, shows};
use crate::home::print;

fn time_one(app: &mut Driver) -> &mut Driver {
    app.wait_ms(1000).press("Space").wait_ms(20_000).press("x")
}

#[test]
fn it_comes_after_hanoi_and_f8_goes_there_and_back() {
    let mut app = Driver::launch("");
    shows(&app, "Cube   Hanoi   Timer   Solves   Learn");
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
    let dealt = ["Space", "Tab Tab Tab Tab Tab Space", "F8", "F8 Space"]
        .map(|keys| format!("{}\n", app.press(keys).scramble()));
    assert_eq!(dealt.concat(), print("scramble --seed 5 --count 4", ""));
}

#[test]
fn blindfolded_solves_have_their_own_session_and_no_inspection() {
    let mut app = Driver::launch("--size 2");
    time_one(app.press("F8"));
    time_one(app.enter(":inspection on").enter(":blindfold on"));
    time_one(app.press("F8").enter(":size 4").enter(":blindfold on").press("F8"));
    let solves = Stored::of(&app.saved()).solves;
    let sessions: Vec<_> = solves.iter().map(|solve| solve["in"].as_str().unwrap()).collect();
    assert_eq!(sessions, ["2x2 stopwatch", "2x2 blindfold stopwatch", "4x4 blindfold stopwatch"]);
    assert!(solves.iter().all(|solve| solve["ms"] == 20_000 && solve["penalty"].is_null()));
}

#[test]
fn sessions_and_retries_are_for_the_tab_that_was_used_last() {
    let mut app = Driver::launch("");
    time_one(app.press("F8"));
    let first = app.scramble();
    shows(app.enter(":session Real"), "3x3 stopwatch solves go to");
    shows(time_one(app.press("Shift+Tab")).press("Tab"), "Real · 333");
    assert_eq!((app.press("r").tab(), app.scramble()), ("Timer".into(), first));
    hides(app.press("F8 Space").enter("R").press("Esc Tab Tab Tab"), "Real · 333");
    assert_eq!(app.press("r").tab(), "Cube");
}

#[test]
fn quitting_while_it_runs_stores_a_dnf() {
    let saved = Driver::launch("").press("F8 Space").wait_ms(5000).press("Ctrl+C").saved();
    let solve = &Stored::of(&saved).solves[0];
    assert_eq!([&solve["ms"], &solve["penalty"]], [5000, -1]);
}
