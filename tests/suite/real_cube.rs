//! Entering the cube in one's hands, and following the coach on it.

use twistack::cube::{Cube, Face};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::learn_menu::{assert_says, next_move, open};

const COACH: &str = "Teach me on my 3x3";
const SCRAMBLE: &str = "R U2 F' L D B2 R' F";

fn sticker_letters(cube: &Cube, skipped: Option<usize>) -> String {
    let faces = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
    let stickers = faces.into_iter().flat_map(|face| cube.face(face).iter().enumerate());
    stickers
        .filter(|(index, _)| Some(*index) != skipped)
        .map(|(_, face)| b"wrgyob"[*face as usize] as char)
        .collect()
}

fn open_activity(journal: &str, name: &str) -> Driver {
    let mut app = Driver::with_journal("", journal);
    app.enter(":real-cube skewb").press("Esc");
    open(&mut app, "", name);
    app
}

fn app_with_entered_cube() -> Driver {
    let mut app = open_activity("", COACH);
    app.type_text(&sticker_letters(&cube_after(3, SCRAMBLE), None)).press("Enter");
    app
}

#[test]
fn nine_letters_a_face_are_taken_and_so_are_eight() {
    // In the second, the sticker after the first centre has the centre's colour.
    for scramble in [SCRAMBLE, "U D2 B"] {
        let cube = cube_after(3, scramble);
        for skipped in [None, Some(4)] {
            let mut app = open_activity("", COACH);
            assert_eq!(
                *app.type_text(&sticker_letters(&cube, skipped)).press("Enter").learn_cube(),
                cube
            );
        }
    }
}

#[test]
fn a_wrong_centre_is_named_and_can_be_taken_back() {
    let cube = cube_after(3, SCRAMBLE);
    let typed = sticker_letters(&cube, None);
    let mut app = open_activity("", COACH);
    assert_shows(app.type_text(&typed[..13]).type_text("b"), "The centre here is red");
    assert_eq!(*app.press("Backspace").type_text(&typed[13..]).press("Enter").learn_cube(), cube);
}

#[test]
fn the_entry_and_the_place_survive_esc_other_tabs_and_quitting() {
    let cube = cube_after(3, SCRAMBLE);
    let typed = sticker_letters(&cube, None);
    let mut app = open_activity("", COACH);
    app.type_text(&typed[..20]).press("Esc Enter Tab Shift+Tab").type_text(&typed[20..30]);
    let journal = app.saved_on_quit();
    let mut app = open_activity(&journal, COACH);
    assert_eq!(*app.type_text(&typed[30..]).press("Enter").learn_cube(), cube);

    let reached = app.press(&"Space ".repeat(12)).press("Right Right").learn_cube().clone();
    let wanted = next_move(&app);
    assert!(wanted.is_some());
    assert_eq!(*app.press("Esc Enter").learn_cube(), reached);
    let later = open_activity(&(journal + &app.saved_on_quit()), COACH);
    assert_eq!((later.learn_cube(), next_move(&later)), (&reached, wanted));
}

#[test]
fn after_each_stage_it_asks_and_a_cube_that_differs_is_corrected() {
    let mut app = app_with_entered_cube();
    let mut asked = 0;
    while !app.learn_cube().is_solved() {
        assert_shows(&app, " front, ");
        asked += usize::from(app.current_screen().contains("Does your cube look like this?"));
        if asked == 3 && next_move(&app).is_none() {
            let expected = app.learn_cube().clone();
            assert_shows(app.press("Ctrl+D"), "Compare each face");
            let mut turned = expected.clone();
            turned.apply_all(&twistack::cube::Sequence::parse("U", expected.size()).unwrap());
            assert_eq!(
                *app.type_text(&sticker_letters(&turned, None)).press("Enter").learn_cube(),
                turned
            );
            assert_hides(&app, "Daisy");
        }
        app.press("Space");
    }
    assert!(asked >= 6);
    assert_shows(app.press("Esc Enter"), "1/9 white");
}

#[test]
fn after_a_slip_it_says_what_to_turn_back() {
    let mut app = app_with_entered_cube();
    let turn = next_move(&app).unwrap();
    assert_eq!(turn, "z2");
    assert_shows(app.press("Right Left"), "On your own cube, turn back: z2");
    app.press(&"Space ".repeat(12));
    assert_says(app.enter("B D"), "D' B'");
}

#[test]
fn stored_lines_keep_their_meaning() {
    let journal = r#"{"v":1,"real_cube":{"puzzle":"222so","stickers":"UFUFRRRRFDFDDBDBLLLLUBUB","method":"short","moves":"U"},"at":5}
{"v":1,"rep":{"id":"01","case":"course top-cross try","ms":0,"failed":false}}
"#;
    let mut app = open_activity(journal, "My 2x2");
    assert_eq!(*app.learn_cube(), cube_after(2, "R U"));
    assert_shows(&app, "Move 1 of 3");
    assert_shows(app.enter(":course beginner"), "Top cross        ●●○");
    for damage in [("UFUF", "UF"), ("UFUF", "\\u001bFUF"), ("\"U\"", "\"7R\"")] {
        assert_hides(&open_activity(&journal.replace(damage.0, damage.1), "My 2x2"), "Move 1 of");
    }
}

#[test]
fn an_entry_that_was_left_beside_a_centre_goes_on_in_step() {
    let cube = cube_after(3, SCRAMBLE);
    let typed = sticker_letters(&cube, None);
    assert_ne!(typed[13..14], typed[14..15]);
    for cut in [13, 14] {
        let mut app = open_activity("", COACH);
        app.type_text(&typed[..cut]).press("Esc Enter").type_text(&typed[cut..]);
        assert_eq!(*app.press("Enter").learn_cube(), cube);
    }
}

#[test]
fn a_cube_that_lacks_one_turn_is_given_that_turn() {
    let mut app = open_activity("", COACH);
    app.type_text(&sticker_letters(&cube_after(3, "U"), None)).press("Enter");
    assert_eq!(next_move(&app).as_deref(), Some("U'"));
}

#[test]
fn the_coach_on_a_real_cube_makes_one_move_for_each_key() {
    let mut app = app_with_entered_cube();
    for _ in 0..60 {
        let (mut wanted, turn) = (app.learn_cube().clone(), next_move(&app).unwrap_or_default());
        wanted.apply_all(&twistack::cube::Sequence::parse(&turn, wanted.size()).unwrap());
        assert_eq!(*app.press("Space").learn_cube(), wanted);
    }
    let reached = app.learn_cube().clone();
    assert_shows(app.enter(":coach short").press("Space"), "Move 1 of");
    assert_eq!(*app.press("Left").learn_cube(), reached);
}

#[test]
fn typing_over_the_colours_is_checked_only_when_it_ends() {
    let mut app = app_with_entered_cube();
    let other = sticker_letters(&cube_after(3, "D L2 B"), None);
    assert_hides(app.press("Ctrl+D").type_text(&other[..12]), "is like this");
    assert_says(app.press("Enter"), "No 3x3 is like this");
    // One sticker that is put wrong is still reported at once.
    let mut app = app_with_entered_cube();
    let first = sticker_letters(app.learn_cube(), None).remove(0);
    app.press("Ctrl+D").type_text(if first == 'w' { "y" } else { "w" });
    assert_says(&app, "No 3x3 is like this");
}
