//! The coach names the mistake that broke earlier work, and goes back to just before it.

use twistack::cube::{Cube, Sequence};
use twistack::internals::Driver;

use crate::common::cube_after;
use crate::learn_menu::{assert_says, next_move, open, side_text};

/// A lesson on the cube that `solution` solves, held with white down.
fn lesson(course: &str, stage: [&str; 2], help: &str, solution: &str) -> Driver {
    let scramble = format!("z2 ({solution})'");
    let [name, title] = stage;
    let saved = format!(
        r#"{{"v":3,"lesson":{{"name":"{name}","help":"{help}","scramble":"{scramble}","moves":"","ms":0,"helped":false}},"at":5}}"#
    );
    let mut app = Driver::with_journal("", &saved);
    open(&mut app, &format!(":course {course}"), title);
    if help == "show" {
        app.press("Space");
    }
    assert_eq!(*app.learn_cube(), cube_after(3, &scramble));
    app
}

fn after(cube: &Cube, moves: &str) -> Cube {
    let mut cube = cube.clone();
    cube.apply_all(&Sequence::parse(moves, cube.size()).unwrap());
    cube
}

const MIDDLE: [&str; 2] = ["middle", "Middle layer"];
const EDGE_IN: &str = "R U R' U' y L' U' L U";
const TOP_CROSS: [&str; 2] = ["top-cross", "Top cross"];
const SANDWICH: &str = "F R U R' U' F'";
const TOP_CORNERS: [&str; 2] = ["top-corners", "Top corners"];
const SEESAW: &str = "U R U' L' U R' U' L";
const TWIST: [&str; 2] = ["twist", "Last twists"];
const TWISTS: &str = "z2 (R U R' U')2 D (R U R' U')4 D' z2";

#[test]
fn each_kind_of_mistake_is_named_and_undone_to_just_before_it() {
    for (stage, solution, right, wrong, name) in [
        (
            TOP_CROSS,
            SANDWICH,
            "F R",
            "U' R' U' F'",
            "You turned U', the wrong way. It should be U.",
        ),
        (TOP_CROSS, SANDWICH, "F R U R'", "F'", "You left out U'."),
        (TOP_CROSS, SANDWICH, "F R", "U U' F'", "You left out R'."),
        (TOP_CROSS, SANDWICH, "F", "R R U R' U' F'", "You made R twice."),
        (TOP_CROSS, SANDWICH, "F R U", "L' U' F'", "You turned L'. It should be R'."),
        (
            ["top-edges", "Top edges"],
            "R U R' U R U2 R'",
            "R U R' U R",
            "U R'",
            "You made only half of U2.",
        ),
        (MIDDLE, EDGE_IN, "R U R' U'", "y' L' U' L U", "You turned y', the wrong way."),
        (MIDDLE, EDGE_IN, "R U R' U'", "L' U' L U", "You left out y."),
        (MIDDLE, EDGE_IN, "R U R' U' y", "R U R' U'", "That was the mirror image"),
        (MIDDLE, EDGE_IN, "U2", "L' U' L U y' R U R' U'", "That was the mirror image"),
        (MIDDLE, EDGE_IN, "y2", EDGE_IN, "not held or lined up"),
        (["corners", "First corners"], "R U R' U'", "y", "R U R' U'", "not held or lined up"),
        (
            TWIST,
            TWISTS,
            "z2 (R U R' U')2",
            "y'",
            "You turned the whole cube (y'). Turn only one layer (D).",
        ),
        (TWIST, TWISTS, "z2 R U R' U' R U R'", "D", "You left out U'."),
        (TWIST, TWISTS, "z2 (R U R' U')2", "U", "You turned U. It should be D."),
        (TWIST, TWISTS, "z2 (R U R' U')2", "R U R' U'", "You left out D."),
        (TWIST, TWISTS, "z2 (R U R' U')2", "(R U R' U')2", "You left out D."),
        (TOP_CORNERS, SEESAW, "U R U'", "L U R' U' L'", "You turned L, the wrong way."),
    ] {
        let mut app = lesson("beginner", stage, "alone", solution);
        let before = app.enter(right).learn_cube().clone();
        assert!(!side_text(&app).contains("goes back"), "{}", app.current_screen());
        assert_says(app.enter(wrong), name);
        assert_says(&app, "Space goes back to just before that");
        assert_eq!(*app.press("Space").learn_cube(), before, "{name}");
    }
}

#[test]
fn after_going_back_the_algorithm_goes_on_and_still_counts_as_alone() {
    let mut app = lesson("beginner", TOP_CROSS, "alone", SANDWICH);
    let screen = app.enter("F R U R' F'").press("Space").current_screen();
    assert!(screen.contains("Go on with U' F'"), "{screen}");
    assert!(app.enter("U' F'").saved_on_quit().contains("course top-cross alone"));
}

#[test]
fn a_shown_move_that_is_missed_is_named_at_once_and_the_instruction_comes_back() {
    let mut app = lesson("beginner", TOP_CROSS, "show", SANDWICH);
    let start = app.learn_cube().clone();
    assert_says(app.enter("F R'"), "You turned R', the wrong way");
    assert_eq!(*app.press("Space").learn_cube(), after(&start, "F"));
    assert_says(&app, "Do the Sandwich algorithm");
}

#[test]
fn the_r_of_an_r_prime_and_an_algorithm_of_ones_own_are_no_mistakes() {
    let mut app = lesson("beginner", MIDDLE, "alone", "U R U' R' U' F' U F");
    for key in "u r u' r' u' f' u f".chars() {
        assert!(
            !side_text(app.type_text(&key.to_string())).contains("goes back"),
            "{}",
            app.current_screen()
        );
    }
    assert!(app.saved_on_quit().contains("course middle alone"));

    let mut app = lesson("beginner", TOP_CROSS, "try", SANDWICH);
    for key in "f r u r' u' f'".chars() {
        assert!(
            !side_text(app.type_text(&key.to_string())).contains("goes back"),
            "{}",
            app.current_screen()
        );
    }
}

#[test]
fn in_a_line_the_offer_names_the_keys_that_work() {
    let mut app = lesson("beginner", TOP_CROSS, "alone", SANDWICH);
    let before = after(app.learn_cube(), "F R U R'");
    assert_says(app.type_text("f r u r' f'"), "Enter, then Space, goes back");
    assert_eq!(*app.press("Enter Space").learn_cube(), before);
}

#[test]
fn the_second_courses_mistakes_are_named_too() {
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let mut app = lesson("two-look", ["pll-corners", "PLL corners"], "alone", t_perm);
    assert_says(app.enter(&t_perm.replace("R2 U'", "R2")), "You left out U'.");
    let mut app = lesson("two-look", ["pairs", "Pairs (F2L)"], "alone", "U R U' R'");
    assert_says(app.enter("y U R U' R'"), "not held or lined up");
}

#[test]
fn a_coach_that_is_opened_between_two_twists_goes_on_with_them() {
    let mut app = lesson("beginner", TWIST, "try", TWISTS);
    assert_says(app.enter("z2 (R U R' U')2").press("F5 F5"), "Turn only the bottom");
}

#[test]
fn a_slip_in_a_later_repeat_is_not_blamed_on_the_earlier_ones() {
    let five_times = "(R U R' U')5";
    for (right, wrong, name) in [
        ("(R U R' U')3", "R R", "You made R twice"),
        ("(R U R' U')2 R", "U U' R U R U'", "You made R twice"),
        ("R U R' U'", "D", "You turned D. It should be R."),
        ("R U R' U' R", "x", "You turned the whole cube"),
    ] {
        let mut app = lesson("beginner", ["corners", "First corners"], "show", five_times);
        assert_says(app.enter(right).enter(wrong), name);
        assert_says(app.press("Space"), " of 5");
    }
}

#[test]
fn a_harmless_slip_is_mentioned_once() {
    let mut app = lesson("beginner", TOP_CROSS, "show", SANDWICH);
    assert_says(app.enter("U"), "That was U, not F. Nothing is broken");
    assert!(!side_text(app.press("Right")).contains("That was"));
}

#[test]
fn while_a_piece_is_hidden_the_top_may_be_turned_until_it_is_right() {
    let mut app = lesson("two-look", ["pairs", "Pairs (F2L)"], "try", "U' R U' R' U F' U' F");
    app.enter("U' R");
    for _ in 0..3 {
        assert_says(&app, "Turn the top until the edge is in front");
        app.enter("U");
    }
    assert_says(&app, "Bring the corner back");
}

#[test]
fn an_algorithm_that_is_begun_before_its_set_up_is_stopped_or_mentioned() {
    let mut app = lesson("beginner", TOP_CROSS, "show", &format!("U {SANDWICH}"));
    assert_says(app.enter("F"), "not held or lined up");
    let mut app = lesson("beginner", TOP_CROSS, "try", &format!("U {SANDWICH}"));
    assert_says(app.enter(SANDWICH), "lined up for them. Nothing is broken");
    assert_says(app.enter("U"), "Nothing is broken");
    let mut app = lesson("beginner", TOP_CORNERS, "try", SEESAW);
    assert_says(app.enter(&SEESAW[2..]), "You left out U. Nothing is broken");
}

#[test]
fn a_move_that_is_its_own_mirror_image_is_not_called_one() {
    let mut app = lesson("beginner", ["cross", "Cross"], "show", "U F2 R2 B2 L2");
    assert!(!side_text(app.enter("F2")).contains("mirror"), "{}", app.current_screen());
    assert_says(&app, "not held or lined up");
}

#[test]
fn only_the_rest_of_a_move_that_has_been_begun_is_shown() {
    let mut app = lesson("beginner", TWIST, "show", TWISTS);
    assert_eq!(next_move(&app).unwrap(), "z2");
    assert_eq!(next_move(app.enter("z")).unwrap(), "z");
}

#[test]
fn the_count_follows_each_turn_of_the_top() {
    let mut app = lesson("beginner", ["top-edges", "Top edges"], "try", "R U R' U R U2 R' U");
    let mut counts: Vec<usize> =
        (0..4).map(|_| side_text(app.enter("U")).matches('●').count()).collect();
    counts.sort();
    // Each of the four edges matches in exactly one of the top's positions.
    assert_eq!(counts, [0, 1, 1, 2]);
}

#[test]
fn mending_an_earlier_stage_does_not_end_the_lesson() {
    let mut app = lesson("beginner", MIDDLE, "show", EDGE_IN);
    app.enter("L' U' L").press("F5");
    assert!(app.current_screen().contains("may mean an earlier stage"), "{}", app.current_screen());
    assert_says(app.enter("L' U L"), "Next is stage 4, Middle layer");
}

#[test]
fn a_slip_is_judged_by_the_rule_on_screen_and_no_right_move_is_blamed() {
    let pairs = ["pairs", "Pairs (F2L)"];
    let solution = "y U' R U' R' U F' U' F y'";
    for (stage, solution, right, wrong, name) in [
        (pairs, solution, "y", "R", "You left out U'."),
        (pairs, solution, "y U'", "U' R", "not held or lined up"),
        (["cross", "Cross"], "U F2 R2 B2 L2", "U F2 U", "D", "You turned D. It should be "),
        (TOP_CROSS, "F U R U' R' F'", SANDWICH, "F'", "You turned F', the wrong way."),
    ] {
        let course = if stage == pairs { "two-look" } else { "beginner" };
        let mut app = lesson(course, stage, "try", solution);
        assert_says(app.enter(right).enter(wrong), name);
    }
}
