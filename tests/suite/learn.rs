use twistack::cube::{Face, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::course::stages_done;
use crate::home::run_ok;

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
fn the_notation_drill_marks_answers() {
    let mut app = Driver::launch("");
    assert_shows(app.press("Shift+Tab Enter Right"), "R': Turn the right face");
    assert_eq!(*app.learn_cube(), cube_after(3, "R'"));
    assert_shows(app.paste("r'").press("Enter"), "Type R' in capitals");
    assert_shows(app.enter("r'"), "Notation 3/18");
    assert_shows(app.press("End").enter("S"), "That was S");
    for _ in 0..10 {
        let screen = app.enter("S").screen(80, 24);
        app.enter(screen.split("asked for is ").nth(1).unwrap().split('.').next().unwrap());
    }
    assert_shows(&app, "11 mistakes");
}

#[test]
fn a_move_is_offered_again_only_where_it_can_be_seen_turning() {
    let mut app = Driver::launch("");
    assert_shows(app.press("Shift+Tab Enter"), "Space again");
    assert!(!app.enter(":view net").screen(80, 24).contains("Space again"));
    assert_shows(app.enter(":view 3d"), "Space again");
}

#[test]
fn the_trainer_times_cases_and_brings_failures_back() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab End Up Up Up Up Up Up Enter");
    for _ in 0..60 {
        assert!(
            stages_done(app.learn_cube()) >= 4
                && app
                    .learn_cube()
                    .face(Face::U)
                    .iter()
                    .all(|colour| *colour == app.learn_cube().face(Face::U)[4])
        );
        let solution = run_ok("solve --method cfop --facelets", app.learn_cube().to_string());
        assert!(app.learn_scramble().len() >= 18);
        if solution.contains("PLL Y") {
            app.press("F4 Space");
        } else {
            app.paste(&solution).press("Enter");
        }
    }
    let saved = app.saved_on_quit();
    let count = |case| saved.matches(&format!("\"PLL {case}\"")).count();
    assert_eq!((saved.lines().count(), saved.matches("true").count()), (60, count("Y")));
    assert!(
        ["T", "Ua", "Ub", "H", "Z"].into_iter().all(|case| 2 * count(case) < count("Y")),
        "{saved}"
    );
}

#[test]
fn an_own_algorithm_is_checked_stored_and_used() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab End Up Up Up Enter F9").press(&"Down ".repeat(8));
    assert_shows(app.enter(":algorithm R U"), "does not solve PLL H");
    app.press("Esc").enter(":algorithm R2 U2 R U2 R2 U2 R2 U2 R U2 R2");
    let mut later = Driver::launch("");
    later.load(&app.saved_on_quit()).enter("x2 M2 U M2 U2 M2 U M2").enter(":coach cfop");
    assert_shows(&later, "R2  U2  R   U2");
}

#[test]
fn the_answer_starts_from_the_case_as_it_was_set() {
    let mut app = Driver::launch("");
    let case = app.press("Shift+Tab End Up Up Up Enter").learn_cube().clone();
    assert_eq!(*app.enter("R F").press("F4").learn_cube(), case);
}

#[test]
fn typing_the_answer_finishes_the_case() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab End Up Up Up Enter");
    for done in 1..=8 {
        let screen = app.press("F4").screen(200, 60);
        let side = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
        let answer: String =
            side.take(14).filter(|line| Sequence::parse(line, Size::THREE).is_ok()).collect();
        assert_eq!(app.enter(answer.trim()).saved_on_quit().lines().count(), done, "{screen}");
    }
}

#[test]
fn the_footer_and_the_help_are_those_of_the_lesson() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab Down Enter F5");
    assert!(!app.screen(200, 60).contains("F4"));
    let help = app.press("F5 F1").screen(120, 200);
    let space_lines: Vec<&str> = help.lines().filter(|line| line.contains(" Space ")).collect();
    assert!(matches!(space_lines[..], [line] if line.contains("rest of this step")), "{help}");
}

#[test]
fn a_command_in_a_lesson_leaves_the_cube_tabs_attempt_alone() {
    let mut app = Driver::launch("--scramble RU");
    app.enter("U'").press("Shift+Tab Down Enter");
    for line in [":reset", ":size 4", ":scramble 5", ":solve"] {
        assert_shows(app.enter(line), "only on the Cube tab");
        app.press("Esc");
    }
    assert_hides(app.press("Tab").enter("R'").wait_ms(999), "with help");
    assert_shows(&app, "Congratulations");
}

#[test]
fn a_look_at_the_answer_is_a_failure_however_the_case_is_left() {
    for leaving in ["Space", "Esc", "F8", "F9 Enter"] {
        let saved = Driver::launch("")
            .press("Shift+Tab End Up Up Up Enter F4")
            .press(leaving)
            .saved_on_quit();
        assert_eq!(saved.matches("\"failed\":true").count(), 1, "{leaving}");
    }
}
