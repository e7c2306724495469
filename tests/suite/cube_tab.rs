use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::run_ok;

#[test]
fn a_pasted_line_applies_at_once_and_plays_a_move_at_a_time() {
    let mut app = Driver::launch("");
    assert_shows(app.paste("FRR'U2R"), "F R R' U2 R   5 moves");
    assert_eq!(*app.cube(), cube_after(3, "F R R' U2 R"));
    assert_eq!(*app.shown_cube(), cube_after(3, "F"));
    assert_eq!(*app.wait_ms(250).shown_cube(), cube_after(3, "F R"));
    assert_shows(app.press("Enter"), "History · 5 moves");
    assert_shows(&app, "6 quarter turns");
    app.enter("(R U)100");
    assert_eq!(app.shown_cube(), app.cube());
}

#[test]
fn a_line_with_an_error_turns_only_as_far_as_the_error_and_stays() {
    let mut app = Driver::launch("");
    app.enter("R K U");
    assert_eq!(app.history_text(), "R");
    let buffer = app.buffer(80, 24);
    let underlined = buffer
        .content
        .iter()
        .filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED));
    assert_eq!(underlined.map(|cell| cell.symbol()).collect::<String>(), "K");
    app.press("Left Left Backspace F Enter");
    assert_eq!(app.history().to_string(), "R F U");
}

#[test]
fn earlier_lines_are_recalled() {
    let mut app = Driver::launch("");
    assert_shows(app.enter("R").enter("U2").type_text("F").press("Up Up"), "CUBE> R  ");
    assert_shows(app.press("Down Down"), "CUBE> F  ");
}

#[test]
fn a_paste_past_the_limit_changes_nothing() {
    let mut app = Driver::launch("");
    assert_shows(app.type_text("U").paste(&"R".repeat(1 << 20)), "1 MiB");
    assert_eq!(app.press("Enter").history().to_string(), "U");
}

#[test]
fn letter_keys_turn_at_once() {
    let mut app = Driver::launch("--size 5 --keys letters");
    assert_eq!(app.type_text("rUmX3fkd").history().to_string(), "R U' M x' 3Fw D");
    assert!(app.enter("q").has_quit());
}

#[test]
fn a_korean_keyboard_still_turns_the_cube() {
    assert_eq!(Driver::launch("").enter("겨 // 감").history().to_string(), "R U");
    assert_eq!(
        Driver::launch("--keys letters").type_text("ㄲ렬").history().to_string(),
        "R' F U F"
    );
}

#[test]
fn undo_reaches_back_through_scrambles_and_resets() {
    let mut app = Driver::launch("");
    app.enter("R U").press("Space").enter(":reset").enter(":size 5");
    assert_eq!(*app.press("Left Left Ctrl+Z").cube(), cube_after(3, "R U"));
    assert!(app.press("Home").cube().is_solved());
    assert_shows(&app, "2 undone");
    assert_eq!(*app.press("End Right Right Ctrl+Y").cube(), cube_after(5, ""));
}

#[test]
fn the_timer_runs_from_the_first_turn_to_the_solve() {
    let mut app = Driver::launch("--scramble RU --keys letters");
    app.wait_ms(5000).type_text("yY").wait_ms(5000);
    assert_shows(&app, "starts as you turn");
    app.type_text("U").wait_ms(1239).type_text("R").type_text("f").wait_ms(3000);
    assert_shows(&app, "Congratulations");
    assert_shows(&app, "1.23 s in 2 moves");
    assert!(app.cube().is_solved() && app.is_idle());
    assert!(!app.press("Space").cube().is_solved());
    assert_hides(&app, "Congratulations");
}

#[test]
fn free_play_is_solved_quietly() {
    let mut app = Driver::launch("");
    assert_shows(app.enter("R").enter("R'"), "The cube is solved.");
    assert_hides(app.wait_ms(1000), "Congratulations");
}

#[test]
fn an_attempt_is_never_lost_by_accident() {
    let mut app = Driver::launch("--scramble RU");
    app.enter("U'").wait_ms(1000).press("Space");
    assert_eq!(app.scramble().to_string(), "R U");
    assert_shows(app.press("Esc"), "free play");
    assert!(!app.press("Left Tab q Esc").has_quit());
    assert_shows(app.press("Shift+Tab").wait_ms(1000).enter("R'"), "2.00 s in 2 moves");
    assert!(app.press("q").has_quit());
}

#[test]
fn scrambles_are_those_of_the_command_line() {
    let mut app = Driver::launch("--seed 42");
    for expected in run_ok("scramble --seed 42 --count 3", "").lines() {
        assert_eq!(app.press("Space").scramble().to_string(), expected);
        assert_shows(&app, expected);
    }
    assert_eq!(app.enter(":scramble 5").scramble().len(), 5);
    assert_shows(app.enter(":scramble R R'"), "leaves the cube solved");
}

#[test]
fn q_runs_the_moves_before_it() {
    let mut app = Driver::launch("");
    assert!(!app.enter("R // q").has_quit());
    assert!(app.wait_ms(61_000).enter("U2 Q F").has_quit());
    assert_eq!(app.exit_message(), "Elapsed time: 01:01\nMoves: 2\nThank you for playing!");
}

#[test]
fn the_history_scrolls() {
    let mut app = Driver::launch("");
    assert_hides(app.enter("B2 (R U)200"), "B2");
    assert_shows(app.press(&"PageUp ".repeat(30)), "B2");
    assert_hides(app.press("PageDown"), "B2");
}

#[test]
fn every_choice_is_read_in_any_case() {
    for line in [":view NET", ":rules Cyclic", ":COACH Cfop", ":Keys Speed", ":panel TREE"] {
        assert!(!Driver::launch("--scramble RU").enter(line).was_rejected(), "{line}");
    }
    assert_eq!(run_ok("hanoi moves 1 --rules Cyclic --lang EN", ""), "2\n1 2\n2 3\n");
}

#[test]
fn a_click_means_what_was_drawn_there() {
    let mut app = Driver::launch("");
    assert!(!app.click_on("scramble  ").cube().is_solved());
    assert_eq!(app.click_on("Timer").tab(), "Timer");
    // Nothing takes the keys from a running stopwatch.
    assert_eq!(app.click_on("Space start").click_on("Hanoi").tab(), "Timer");
    assert_shows(
        app.wait_ms(2000).click_on("DNF").wait_ms(1000).click_on("? help"),
        "white on top",
    );
}

#[test]
fn a_command_without_its_colon_is_pointed_out() {
    assert_shows(Driver::launch("").type_text("solve"), "Enter runs the command :solve");
}

#[test]
fn the_hint_key_leaves_the_coach_in_place() {
    let mut app = Driver::launch("");
    assert_shows(app.press("Space F5 F4"), "1 of 8 · Daisy");
}
