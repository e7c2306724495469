use std::collections::HashSet;

use twistack::cube::Face;
use twistack::internals::{Drawing, Driver};

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::run_ok;
use crate::learn_menu::{assert_says, open, open_stage, side_text};

#[test]
fn what_is_solved_on_any_colour_is_kept() {
    let plan = run_ok("solve --method cfop", "z R U2 R' U' R U' R' x");
    assert_eq!(
        plan.lines().map(|line| line.split(" //").next().unwrap()).collect::<Vec<_>>(),
        ["x'", "R U R' U R U2 R'"]
    );
    assert!(plan.contains("OLL 27"));
}

#[test]
fn the_pieces_come_first_and_cannot_be_skipped_by_accident() {
    let mut app = Driver::launch("");
    assert_says(app.press("Shift+Tab Enter"), "A centre has one colour");
    assert_says(app.press(&"Space Enter ".repeat(20)), "Point at the green centre");
    assert_shows(&app, "That is the green-yellow-orange corner");

    // Someone who picks a later lesson is still led back to the pieces.
    open(&mut app, ":course beginner", "Notation").press("End");
    answer_the_quiz(&mut app);
    assert_says(app.press("Space"), "A centre has one colour");
}

#[test]
fn the_pieces_are_pointed_at_with_the_mouse_or_the_arrows() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab Enter Enter Right Up Enter");
    assert_shows(&app, "Right, that is the green centre");
    let point = |app: &mut Driver, face, row, column| {
        let at = app.sticker_position(Drawing::Solid, face, row, column);
        app.click(at).current_screen()
    };
    assert!(point(app.press("Enter"), Face::F, 0, 1).contains("That is the white-green edge"));
    assert!(point(&mut app, Face::U, 1, 2).contains("Right, that is the white-red edge"));
    assert!(
        point(app.press("Enter"), Face::R, 0, 0)
            .contains("Right, that is the white-green-red corner")
    );
    assert!(point(app.press("Enter"), Face::F, 0, 1).contains("Right, that is the green-red edge"));
    assert!(point(&mut app, Face::F, 0, 1).contains("That is the place of the white-green edge"));
    assert!(point(&mut app, Face::R, 1, 0).contains("the green-red edge belongs there"));
    assert!(point(&mut app, Face::U, 2, 2).contains("You know the pieces"));
    assert_shows(app.press("Space"), "Notation 1/17");
    let mut later = Driver::with_journal("", &app.saved_on_quit());
    assert_shows(later.press("Shift+Tab Enter"), "Notation 1/17");
}

#[test]
fn the_arrows_reach_every_piece_in_sight() {
    let (mut paths, mut places) = (vec![String::new()], HashSet::new());
    while let Some(path) = paths.pop() {
        let mut app = Driver::launch("");
        let marked = app.press("Shift+Tab Enter Enter").press(&path).buffer(80, 24);
        if places.insert(format!("{marked:?}")) {
            paths.extend(["Left", "Right", "Up", "Down"].map(|key| format!("{path} {key}")));
        }
    }
    assert!(places.len() >= 27);
}

/// Answers each question wrongly once, to be told the answer.
fn answer_the_quiz(app: &mut Driver) {
    for _ in 0..10 {
        let screen = app.enter("S").screen(80, 24);
        app.enter(screen.split("asked for is ").nth(1).unwrap().split('.').next().unwrap());
    }
}

#[test]
fn the_notation_drill_marks_answers() {
    let mut app = Driver::launch("");
    assert_shows(
        open(&mut app, ":course beginner", "Notation").press("Right"),
        "R': Turn the right face",
    );
    assert_eq!(*app.learn_cube(), cube_after(3, "R'"));
    assert_shows(app.paste("r'").press("Enter"), "Type R' in capitals");
    assert_eq!(*app.type_text("r'").learn_cube(), cube_after(3, "R'"));
    assert_shows(app.press("Enter"), "Notation 3/17");
    assert_shows(app.press("End").enter("S"), "That was S");
    answer_the_quiz(&mut app);
    assert_shows(&app, "11 mistakes");
}

#[test]
fn with_letter_keys_the_notation_lesson_says_which_key_to_press() {
    let mut app = Driver::launch("--keys letters");
    assert_says(open(&mut app, ":course beginner", "Notation"), "without Shift: r makes R");
    assert_shows(app.press("R"), "for R, press r.");
    assert_shows(app.press("r r"), "for R', press R.");
}

#[test]
fn a_move_is_offered_again_only_where_it_can_be_seen_turning() {
    let mut app = Driver::launch("");
    assert_shows(open(&mut app, ":course beginner", "Notation"), "Space again");
    assert!(!app.enter(":view net").screen(80, 24).contains("Space again"));
    assert_shows(app.enter(":view 3d"), "Space again");
}

#[test]
fn finger_tricks_are_shown_tried_and_done_alone() {
    let answer = |app: &mut Driver| {
        let turn =
            side_text(app).split("the move ").nth(1).unwrap().split('?').next().unwrap().to_owned();
        let row = ["R", "L", "U U2 F", "U'", "F'", "D'", "D"]
            .iter()
            .position(|moves| moves.split(' ').any(|one| one == turn));
        app.press(&format!("Home {} Enter", "Down ".repeat(row.unwrap())));
    };
    let mut app = Driver::launch("");
    assert_says(
        open_stage(&mut app, "two-look", "Finger tricks", "Show").press("Right Right"),
        "right index finger",
    );
    app.press(&"Right ".repeat(10)).press("Space");
    (0..9).for_each(|_| answer(&mut app));
    assert_shows(app.press("Space"), "Finger tricks · Alone");
    (0..9).for_each(|_| answer(&mut app));
    assert!(app.saved_on_quit().contains("course finger-tricks alone"));
}

#[test]
fn the_footer_and_the_help_are_those_of_the_lesson() {
    let mut app = Driver::launch("");
    open(&mut app, ":course beginner", "A guided solve").press("F5");
    assert!(!app.screen(200, 60).contains("F4"));
    let help = app.press("F5 F1").screen(120, 200);
    let space_lines: Vec<&str> = help.lines().filter(|line| line.contains(" Space ")).collect();
    assert!(matches!(space_lines[..], [line] if line.contains("of this instruction")), "{help}");
}

#[test]
fn a_command_in_a_lesson_leaves_the_cube_tabs_attempt_alone() {
    let mut app = Driver::launch("--scramble RU");
    open(app.enter("U'"), ":course beginner", "A guided solve").enter(":reset");
    for line in [":size 4", ":scramble 5", ":solve"] {
        assert_shows(app.enter(line), "only on the Cube tab");
        app.press("Esc");
    }
    assert_hides(app.press("Tab").enter("R'").wait_ms(999), "with help");
    assert_shows(&app, "Congratulations");
}

#[test]
fn the_coach_names_the_puzzle_that_it_does_not_teach() {
    for (event, name) in [("444", "4x4"), ("pyram", "Pyraminx")] {
        let mut app = Driver::launch(&format!("--event {event}"));
        assert_shows(app.press("Space F5"), &format!("The coach does not teach the {name}."));
        assert_hides(&app, "2x2");
    }
    assert_shows(Driver::launch("--size 2").press("Space F5"), "1 of 3 · First layer");
}
