//! The `CUBE>` prompt turns the cube while a line is typed.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::run_ok;

#[test]
fn each_key_turns_amends_or_turns_back() {
    let mut app = Driver::launch("");
    for (key, moves) in [
        ("r", "R"),
        ("'", "R'"),
        ("Space", "R'"),
        ("u", "R' U"),
        ("2", "R' U2"),
        ("Backspace", "R' U"),
        ("Backspace", "R'"),
    ] {
        assert_eq!(*app.press(key).shown_cube(), cube_after(3, moves), "after {key}");
    }
    assert!(app.press("Esc").cube().is_solved());
}

#[test]
fn enter_commits_the_line_to_the_history() {
    let mut app = Driver::launch("");
    assert_shows(app.enter("f").type_text("r u"), "History · 1 move");
    assert_shows(app.press("Enter"), "History · 3 moves");
    assert_eq!(app.press("Backspace Esc").history_text(), "F R U");
}

#[test]
fn small_letters_are_faces_unless_the_line_has_a_capital_or_a_paste() {
    for (line, moves, reading) in [
        ("r u r' u'", "R U R' U'", "small letters are faces"),
        ("rw m2 x [f]", "Rw M2 x z", "small letters are faces"),
        ("r u // OLL", "R U", "small letters are faces"),
        ("r U r'", "Rw U Rw'", "standard notation"),
        ("r M", "Rw M", "standard notation"),
    ] {
        let mut app = Driver::launch("");
        assert_shows(app.type_text(line), reading);
        assert_eq!(*app.cube(), cube_after(3, moves), "{line}");
    }
    let mut app = Driver::launch("");
    assert_shows(app.paste("r u"), "standard notation");
    assert_eq!(app.press("Enter Up Enter").enter("r u").history_text(), "Rw Uw Rw Uw R U");
    assert_eq!(Driver::launch("--event pyram").enter("u").history_text(), "u");
    assert_eq!(run_ok("apply --format moves", "r u"), "Rw Uw\n");
}

#[cfg(unix)]
#[test]
fn small_letters_that_a_slow_link_delivers_together_are_still_typed() {
    assert_eq!(Driver::launch("").type_burst("r u r' u'\n").history_text(), "R U R' U'");
}

#[test]
fn an_unfinished_bracket_shows_what_is_complete() {
    let mut app = Driver::launch("");
    assert_eq!(app.type_text("f [r, u").history_text(), "F R U");
    assert_hides(&app, "not closed");
    assert_shows(app.press("Enter"), "not closed");
    assert_eq!(app.type_text("]2").history_text(), "F R U R' U' R U R' U'");
    // The bracket's first move solves this cube, but the bracket goes on.
    let mut app = Driver::launch("--scramble R'");
    assert_hides(app.type_text("(r").wait_ms(500), "Congratulations");
}

#[test]
fn however_a_line_is_edited_the_cube_is_that_of_its_text() {
    let rng = &mut StdRng::seed_from_u64(3);
    let keys = ["r", "u", "F", "'", "2", "w", "Space", "(", ")", "Backspace", "Backspace"];
    for _ in 0..60 {
        let mut edited = Driver::launch("");
        edited.enter("b").type_text("d ");
        for _ in 0..12 {
            // On an empty line, Space scrambles.
            let is_empty = edited.current_screen().contains("Space scramble");
            edited.press(
                keys.choose(rng).filter(|key| !is_empty || **key != "Space").unwrap_or(&"r"),
            );
        }
        let screen = edited.screen(50, 24);
        let line = screen
            .split("CUBE> ")
            .nth(1)
            .unwrap()
            .split('\n')
            .next()
            .unwrap()
            .split("   ")
            .next()
            .unwrap();
        if !line.is_empty() && !screen.contains("type moves") {
            assert_eq!(
                Driver::launch("").enter("b").type_text(line).cube(),
                edited.cube(),
                "{line}"
            );
        }
        assert!(edited.is_consistent());
    }
}

#[test]
fn the_clock_starts_with_the_first_turn_shown_and_backspace_does_not_stop_it() {
    let mut app = Driver::launch("--scramble RU");
    assert_eq!(app.wait_ms(900).type_text("y").press("Backspace").wait_ms(900).timer_ms(), 0);
    assert_eq!(app.type_text("f").wait_ms(1000).press("Backspace").wait_ms(1000).timer_ms(), 2000);
    assert_shows(app.type_text("u' r'").wait_ms(500), "2.00 s in 2 moves");
}

#[test]
fn the_keys_that_follow_the_solving_move_leave_the_result_on_screen() {
    let mut app = Driver::launch("--scramble R");
    app.type_text("r' u").wait_ms(900).press("Enter");
    assert_shows(&app, "Congratulations");
    assert_shows(&app, "Stored as practice");
    assert!(app.cube().is_solved());
    assert_eq!(app.press("Enter").tab(), "Solves");
}

#[test]
fn a_paste_is_shown_but_solves_only_with_enter() {
    let mut app = Driver::launch("--scramble RU");
    assert!(app.paste("U' R'").wait_ms(1000).cube().is_solved());
    assert_eq!(app.take_saved(), "");
    assert_shows(app.press("Enter"), "1.00 s in 2 moves");
    let mut app = Driver::launch("--scramble RU --keys speed");
    assert_eq!(app.paste("U'").history_text(), "");
    assert_eq!(app.press("Enter").history_text(), "U'");
}

#[test]
fn the_screen_offers_space_as_a_scramble_only_when_it_is_one() {
    let mut app = Driver::launch("");
    assert_shows(&app, "Space scramble");
    assert_hides(app.press("r"), "Space scramble ");
    assert_shows(&app, "Keep these moves with Enter");
    assert!(!app.press("Enter Space").scramble().is_empty());
}

#[test]
fn help_the_palette_and_the_view_open_in_the_middle_of_a_line() {
    assert_shows(Driver::launch("").type_text("r u?"), "Most used");
    assert_eq!(*Driver::launch("").enter("r u:size 2").cube(), cube_after(2, ""));
    assert_shows(Driver::launch("").type_text("r#"), "View: 3d");
    assert_eq!(Driver::launch("").enter("R: [U, D]").history_text(), "R U D U' D' R'");
}

#[test]
fn a_hint_is_played_with_the_right_arrow_or_enter() {
    for key in ["Right", "Enter"] {
        let mut app = Driver::launch("--scramble RF2");
        assert_shows(app.press("Ctrl+T"), "F2: Turn the front face");
        assert_eq!(app.press(key).history_text(), "F2");
    }
}

#[test]
fn the_first_letter_of_a_prime_move_is_not_yet_wrong() {
    let mut app = Driver::launch("--scramble FR");
    assert_shows(app.press("Ctrl+T r"), "Type r'");
    let mut app = Driver::launch("--scramble FR");
    assert_hides(app.enter(":coach short").press("r"), "wrong move");
    assert_shows(app.press("Space u"), "wrong move");
}

#[test]
fn a_commands_name_runs_without_its_colon_unless_it_was_pasted() {
    let mut app = Driver::launch("");
    assert_shows(app.enter("help"), "Most used");
    assert!(app.press("Esc").enter("reset").is_solved());
    assert!(!app.paste("exit").press("Enter").has_quit());
    assert!(app.press("Esc").enter("exit").has_quit());
}

#[test]
fn after_enter_backspace_points_to_undo_and_escape_brings_the_menu_back() {
    let mut app = Driver::launch("");
    assert_shows(app.enter("r").press("Backspace"), "← takes back");
    assert_hides(&app, "Start here");
    assert_shows(app.press("Esc"), "Start here");
    assert_eq!(app.history_text(), "R");
    assert_shows(app.type_text("r U"), "with a capital, r is two layers");
}
