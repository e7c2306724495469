//! The first screen's menu, and the ladder of challenges.

use std::collections::HashSet;

use twistack::cube::{Cube, Move, Sequence};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after, size};
use crate::home::Home;

#[test]
fn the_first_screen_says_how_to_turn_and_quit_and_leads_to_the_rest() {
    let app = Driver::launch("");
    assert_shows(&app, "Type r, u or f to turn.");
    assert_shows(&app, "Ctrl+C quit");
    for (row, name, tab, opens) in [
        (0, "1-move challenge", "Cube", "Challenge 1 of 20"),
        (1, "Learn to solve it", "Learn", "The pieces"),
        (2, "Solve my real cube", "Learn", "centre towards"),
        (3, "Time my real cube", "Timer", "scramble, then Space"),
        (4, "Watch the Tower", "Hanoi", "Move 0 of 31"),
    ] {
        let [mut by_keys, mut by_mouse] = [(); 2].map(|()| Driver::launch(""));
        for app in [by_keys.press(&"Down ".repeat(row)).press("Enter"), by_mouse.click_on(name)] {
            assert_eq!(app.tab(), tab);
            assert_shows(app, opens);
        }
    }
}

#[test]
fn the_menu_gives_way_to_the_history_and_only_a_newcomer_keeps_the_names_of_the_moves() {
    let mut app = Driver::launch("");
    assert_hides(app.enter("r"), "Start here");
    assert_shows(&app, "History · 1 move");
    assert_shows(&app, "l left");
    assert_hides(Driver::launch("").load(crate::storage::JOURNAL_V1).enter("r"), "l left");
}

/// Every cube within `depth` face turns of `start`, by plain breadth-first search.
fn within(start: &Cube, depth: usize) -> HashSet<Cube> {
    let turns =
        ["U", "D", "L", "R", "F", "B"].map(|face| format!("{face} {face}' {face}2")).join(" ");
    let turns: Vec<Move> = Sequence::parse(&turns, size(3)).unwrap().to_vec();
    let mut seen = HashSet::from([start.clone()]);
    let mut frontier = vec![start.clone()];
    for _ in 0..depth {
        let next = frontier.iter().flat_map(|cube| {
            turns.iter().map(|&turn| {
                let mut next = cube.clone();
                next.apply(turn);
                next
            })
        });
        frontier = next.filter(|cube| seen.insert(cube.clone())).collect();
    }
    seen
}

/// A search from both ends shows that no shorter solution exists.
#[test]
fn each_par_is_the_fewest_moves_and_the_ladder_only_grows() {
    let near_solved = [0, 1, 2, 3, 4].map(|depth| within(&cube_after(3, ""), depth));
    let mut pars = Vec::new();
    for number in 1..=20 {
        let mut app = Driver::launch("");
        let screen = app.enter(&format!(":challenge {number}")).current_screen();
        let par: usize = screen.split("solve it in ").nth(1).unwrap()[..1].parse().unwrap();
        let shorter = par - 1;
        let near_start = within(app.cube(), shorter / 2);
        assert!(near_start.is_disjoint(&near_solved[shorter - shorter / 2]), "{number}");
        let solution = app.scramble().inverse();
        assert_eq!(solution.len(), par);
        assert_shows(app.enter(&solution.to_string()).wait_ms(500), "★ In par");
        pars.push(par);
    }
    assert!(pars[0] == 1 && pars.is_sorted(), "{pars:?}");
}

#[test]
fn a_solve_ends_in_a_card_with_the_time_the_par_and_one_next_step() {
    let mut app = Driver::launch("");
    app.enter(":challenge 4").wait_ms(5000).type_text("r").wait_ms(2500).type_text("f f' u");
    for wanted in
        ["2.50 s in 4 moves", "after looking for 5.0 s", "par is 2", "Space next challenge"]
    {
        assert_shows(app.wait_ms(100), wanted);
    }
    assert!(!app.is_idle() && app.wait_ms(2000).is_idle());
    assert_shows(app.press("Space"), "Challenge 5 of 20");
    let last = app.enter(":challenge 20").scramble().inverse();
    assert_eq!(app.enter(&last.to_string()).press("Space").tab(), "Learn");
}

#[test]
fn progress_is_stored_and_reaches_another_machine() {
    let mut app = Driver::launch("");
    app.press("Enter").enter("r").press("Space Ctrl+T Right").wait_ms(1000);
    assert_shows(&app, "with help");
    let home = Home::new();
    home.run_ok(&["import", "-"], app.saved_on_quit());
    let journal = std::fs::read_to_string(home.path("data/twistack/solves.jsonl")).unwrap();
    let mut later = Driver::with_journal("", &journal);
    assert_shows(&later, "Play challenge 3");
    assert_shows(later.press("!"), "★●○○");
}

#[test]
fn leaving_a_challenge_costs_nothing_and_its_answer_stays_hidden() {
    let mut app = Driver::launch("");
    assert_hides(app.enter(":challenge 13"), "Scramble");
    assert_shows(app.press("$"), "stays hidden");
    let start = app.cube().clone();
    assert_eq!(*app.enter("r").press("Space").cube(), start);
    assert_shows(app.enter("r").press("Esc"), "Start here");
    assert!(app.press("!").enter("u").press("Tab q").has_quit());
    assert_eq!(app.saved_on_quit(), "");
}

#[test]
fn a_challenge_never_replaces_a_running_attempt() {
    let mut app = Driver::launch("--scramble RU");
    assert_shows(app.enter("f").press("!"), "The timer is running");
    assert_shows(Driver::launch("").enter(":challenge 21"), "from 1 to 20");
}

#[test]
fn the_challenge_key_gives_way_to_a_speed_key() {
    let mut app = Driver::launch("--keys speed");
    app.press("Ctrl+S Down Left Esc !");
    assert_eq!(app.history().len(), 1);
}

#[test]
fn a_played_hint_gives_way_to_the_next_and_the_coach_stays_out() {
    let mut app = Driver::launch("");
    assert_shows(app.enter(":challenge 7").press("*"), "The coach teaches a whole solve");
    assert_shows(app.press("Ctrl+T Right"), "Hint · 2 to go");
    assert_shows(app.press("Right Right"), "Congratulations");
}

#[test]
fn a_challenge_starts_from_the_usual_angle() {
    let [mut turned, mut still] = [(); 2].map(|()| Driver::launch(""));
    assert_shows(turned.enter(":view 3d").press("! Shift+Left Shift+Left"), "Ctrl+R straighten");
    assert_eq!(turned.press("!").buffer(80, 24), still.enter(":view 3d").press("!").buffer(80, 24));
}
