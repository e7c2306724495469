//! The palette that opens on `:`.

use twistack::internals::{Driver, action_names};

use crate::common::{assert_hides, assert_shows, cube_after};

/// The selected row, after typing this search.
fn top_row(arguments: &str, query: &str) -> String {
    let screen = Driver::launch(arguments).type_text(&format!(":{query}")).screen(120, 30);
    screen
        .lines()
        .find(|line| line.contains("│ ▸ "))
        .unwrap_or_else(|| panic!("{query}:\n{screen}"))
        .into()
}

#[test]
fn names_descriptions_and_values_are_found_in_both_languages() {
    for (query, command) in [
        ("blind", " blindfold "),
        ("colour-blind", " scheme colorblind "),
        ("pyraminx", " event pyram "),
        ("3d", " view "),
        ("exit", " quit "),
        ("scrmble", " scramble "),
        ("time my real cube", " timer "),
        ("solve my", " real-cube "),
        ("view n", " view net "),
        ("repeat", " loop "),
        ("keep playing", " loop "),
        ("solve it for me", " solve "),
        ("a bigger cube", " size "),
        ("normal colours", " scheme wca "),
        ("reset view", " camera-reset "),
        ("slow down", " slower "),
        ("7 disks", " disks 7 "),
        ("korean", " lang ko "),
        ("하노이", " hanoi "),
        ("색맹", " scheme colorblind "),
    ] {
        for arguments in ["", "--lang ko"] {
            let row = top_row(arguments, query);
            assert!(row.contains(command), "{query} {arguments}: {row}");
        }
    }
}

#[test]
fn what_fits_the_screen_comes_first_with_its_key() {
    let on_cube = top_row("--scramble R", "cop");
    assert!(!on_cube.contains("copy-code"), "{on_cube}");
    let on_hanoi = top_row("hanoi", "cop");
    assert!(on_hanoi.contains("copy-code") && on_hanoi.contains(" y │"), "{on_hanoi}");
    assert!(top_row("", "add a disk").contains("Hanoi ] │"));
    let mut app = Driver::launch("hanoi");
    assert_shows(app.press(":"), "Play or pause");
    assert_hides(&app, "Scramble");
}

#[test]
fn a_row_is_run_with_enter_or_a_click_and_a_choice_offers_its_values() {
    let mut app = Driver::launch("");
    assert_eq!(*app.enter(":cube's size").press("Down Enter").cube(), cube_after(2, ""));
    assert_eq!(app.type_text(":watch").click_on("Watch the Tower").tab(), "Hanoi");
    assert_shows(app.enter(":langu"), "Java");
}

#[test]
fn a_whole_command_runs_as_it_is_typed() {
    for name in action_names() {
        let row = top_row("", name);
        assert!(row.contains(&format!(" {name} ")), "{name}: {row}");
    }
    let mut app = Driver::launch("");
    assert_shows(app.enter(":size 9"), "from 2 to 7");
    assert_eq!(*app.press("Backspace 4 Enter").cube(), cube_after(4, ""));
    assert_shows(app.enter(":event x"), "There is no event");
    assert_shows(app.press("Esc").enter(":reset 2"), "takes no argument");
    assert_shows(app.press("Esc").enter(":zzz"), "no command “zzz”");
    assert!(app.press("Esc").enter(":q").has_quit());
}

#[test]
fn a_new_session_is_made_even_if_another_starts_with_its_name() {
    let mut app = Driver::launch("timer");
    app.enter(":session Homework").enter(":time 9");
    assert_shows(app.type_text(":session Home"), "Homework (3x3)");
    assert_shows(app.press("Enter"), "“Home”");
}

#[test]
fn tab_writes_out_the_row_and_up_recalls() {
    let mut app = Driver::launch("");
    assert_shows(app.type_text(":sche").press("Tab"), "│ :scheme  ");
    assert_shows(app.press("Tab Tab"), "▸ Use CodeSquad's colours");
    assert_shows(app.press("Esc").enter(":size 2").press(": Up"), "│ :size 2");
}

#[test]
fn a_blank_palette_runs_nothing() {
    let mut app = Driver::launch("");
    let before = app.current_screen();
    assert_eq!(app.press(": Enter").current_screen(), before);
}

#[test]
fn a_name_typed_with_the_korean_keyboard_on_is_understood() {
    assert_eq!(*Driver::launch("").enter(":냨ㄷ 2").cube(), cube_after(2, ""));
}

#[test]
fn letters_scattered_over_a_sentence_are_no_match() {
    for query in ["full screen", "bigger text"] {
        assert_shows(Driver::launch("").type_text(&format!(":{query}")), "Nothing has that name");
    }
}
