//! The courses' lessons.

use twistack::cube::{Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::run_ok;
use crate::learn_menu::{assert_says, next_move, open, open_stage, side_text};

use crate::learn_menu::{COURSES, STAGES};

fn open_lesson(number: usize, help: &str) -> Driver {
    let mut app = Driver::launch("");
    open_stage(&mut app, "beginner", STAGES[number], help);
    app
}

/// Makes the moves of the first stage that the command line's coach names, as someone who knows the rules would.
fn solve_stage(app: &mut Driver, flags: &str) {
    let plan = run_ok(&format!("solve {flags} --facelets"), app.learn_cube().to_string());
    let name =
        |line: &str| line.split(" // ").nth(1).unwrap().split(':').next().unwrap().to_owned();
    let first = name(plan.lines().next().unwrap());
    for line in plan.lines().take_while(|line| name(line) == first) {
        app.wait_ms(1000).enter(line.split(" //").next().unwrap());
    }
}

#[test]
fn a_learner_follows_the_screen_to_a_solved_cube() {
    for method in ["beginner", "two-look", "cfop"] {
        let mut app = Driver::launch("");
        app.press("Space").enter("M x").enter(&format!(":coach {method}"));
        for _ in 0..400 {
            match next_move(&app) {
                _ if app.cube().is_solved() => break,
                Some(turn) => app.enter(&turn),
                None => app.press("Space"),
            };
        }
        assert_shows(app.wait_ms(2000).resize(200, 60), "Congratulations");
        assert_shows(&app, "with help");
    }
}

#[test]
fn any_way_of_holding_white_down_is_right() {
    for method in ["beginner", "cfop"] {
        for (rotation, front) in [("z2", "green"), ("x2", "blue"), ("x y2 x", "green")] {
            let mut app = Driver::launch("--scramble RUFLD");
            assert_says(
                app.enter(&format!(":coach {method}")),
                "until the white centre is at the bottom",
            );
            assert_hides(app.enter(rotation), "go back");
            if rotation.len() == 2 {
                assert_shows(&app, &format!("{front} front, yellow top"));
            }
        }
    }
}

#[test]
fn each_stage_is_shown_tried_and_done_alone_and_that_is_stored() {
    for (course, flags, stages) in COURSES {
        for stage in stages {
            let mut app = Driver::launch("");
            open_stage(&mut app, course, stage, "Show");
            while next_move(&app).is_some() {
                assert_shows(&app, "Goal  ");
                app.press("Space");
            }
            assert_shows(&app, "●●●●");
            assert_says(&app, "a cube to try");
            solve_stage(app.press("Space"), flags);
            assert_says(&app, "a cube to do without hints");
            assert_says(app.press("Space"), "a hint, but then this does not count as done alone");
            assert_eq!(next_move(&app), None);
            solve_stage(&mut app, flags);
            assert_says(&app, "goes on with the course");
            let mut later = Driver::with_journal("", &app.saved_on_quit());
            let menu = later.enter(&format!(":course {course}")).current_screen();
            assert!(
                menu.lines().any(|line| line.contains(stage) && line.contains("●●●")),
                "{menu}"
            );
        }
    }
}

#[test]
fn the_first_hint_has_the_turn_of_the_whole_cube_and_stays_after_a_wrong_move() {
    let mut rotations = 0;
    for seed in 1..=12 {
        let mut app = Driver::launch(&format!("--seed {seed}"));
        assert_hides(open_stage(&mut app, "beginner", "First corners", "Alone"), "□");
        let hint = side_text(app.press("F4"));
        let piece = hint.split("□ ").nth(1).unwrap().split(" corner").next().unwrap().to_owned();
        if hint.contains("Turn the whole cube") {
            assert!(next_move(&app).unwrap().starts_with('y'), "{hint}");
            rotations += 1;
        }
        for harmless in ["U", "y'", "U2"] {
            assert_says(app.enter(harmless), &piece);
        }
        assert!(next_move(app.press("F4")).is_some());
    }
    assert!(rotations > 0);
}

#[test]
fn try_gives_the_instruction_but_not_how_far_to_turn() {
    let app = open_lesson(3, "Try");
    assert_says(&app, "Turn the top until the edge's side colour is above the centre");
    assert_says(&app, "Type U or U'");
    assert_eq!(next_move(&app), None);
}

#[test]
fn the_goal_is_judged_and_not_the_moves() {
    // CFOP's pairs keep the cross and bring the corners home, by moves that the course never teaches.
    let mut app = open_lesson(2, "Alone");
    let plan = run_ok("solve --method cfop --facelets", app.learn_cube().to_string());
    for line in plan.lines().filter(|line| line.contains("Pairs")) {
        assert_hides(app.enter(line.split(" //").next().unwrap()), "go back");
    }
    // The last pair goes in by `R U R'`, which is Righty without its last move.
    assert!(app.saved_on_quit().contains("course corners alone"));
}

#[test]
fn it_speaks_up_when_earlier_work_is_really_broken_or_on_request() {
    let mut app = open_lesson(3, "Alone");
    let whole = app.learn_cube().clone();
    assert_hides(app.enter("B F"), "urn back");
    assert_says(app.press("F4"), "turn back: F' B'");
    assert_eq!(*app.press("Space").learn_cube(), whole);

    let mut app = open_lesson(3, "Alone");
    assert_says(app.enter("(B F D L R D)3"), "has come apart");
    assert_shows(app.press("F5"), "1 of 8 · Daisy");
}

#[test]
fn a_solve_alone_ends_with_its_time_its_moves_and_a_next_step() {
    for (keys, is_passed) in [("F4", false), ("F9 Esc", true)] {
        let mut app = Driver::launch("");
        open(&mut app, ":course beginner", "A solve alone").press(keys);
        let plan = run_ok("solve --method beginner --facelets", app.learn_cube().to_string());
        let moves = Sequence::parse(&plan, Size::THREE).unwrap();
        let turns = moves.iter().filter(|turn| !turn.is_rotation(Size::THREE)).count();
        for (index, turn) in moves.iter().enumerate() {
            // Time spent on another tab does not count.
            if index == 20 {
                app.press("Tab").wait_ms(50_000).press("Shift+Tab");
            }
            app.wait_ms(100).enter(&turn.to_string());
        }
        let card = side_text(app.wait_ms(5000));
        let tenths = moves.len() - 2;
        assert!(card.contains(&format!("{}.{} s in ", tenths / 10, tenths % 10)), "{card}");
        let shown: usize =
            card.split(" s in ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        assert!((turns * 9 / 10..=turns).contains(&shown), "{card}");
        assert_eq!(card.contains("without a single hint"), is_passed);
        assert_eq!(card.contains("“Direct cross” in the second course"), is_passed);
        assert_eq!(
            app.press("Space").current_screen().contains("1 of 6 · Direct cross"),
            is_passed
        );
    }
}

#[test]
fn a_lesson_goes_on_with_the_same_cube_after_leaving_and_after_quitting() {
    let mut app = Driver::launch("");
    open(&mut app, ":course beginner", "A guided solve");
    while !app.current_screen().contains("3 of 8") {
        app.press("Space");
    }
    let cube = app.press("Right Right").learn_cube().clone();
    assert_says(app.press("Esc"), "goes on with the cube that you left");
    open(&mut app, ":course 2x2", "First layer").press("Space Right");
    assert_eq!(*open(&mut app, ":course beginner", "A guided solve").learn_cube(), cube);

    let journal = app.wait_ms(5000).press("Right Left Right").saved_on_quit();
    let (cube, pane) = (app.learn_cube().clone(), side_text(&app));
    let mut later = Driver::with_journal("--seed 2", &journal);
    later.press("Shift+Tab Enter");
    assert_eq!((later.learn_cube(), side_text(&later)), (&cube, pane));
    assert_shows(later.enter(":reset"), "1 of 8");
}

#[test]
fn quitting_or_reopening_the_coach_does_not_wipe_out_a_hint() {
    let mut app = open_lesson(2, "Alone");
    let mut later = Driver::with_journal("", &app.press("F4").saved_on_quit());
    solve_stage(
        open(&mut later, ":course beginner", "First corners").press("F5 F5"),
        "--method beginner",
    );
    let saved = later.saved_on_quit();
    assert!(
        saved.contains("course corners try") && !saved.contains("course corners alone"),
        "{saved}"
    );
}

#[test]
fn closing_the_coach_loses_nothing() {
    let mut app = Driver::launch("");
    assert_shows(open(&mut app, ":trainer", "A solve by CFOP").press("F5"), "The coach is closed");
    assert_shows(app.press("F5"), "1 of 4 · Cross");
    assert_says(app.enter("F2 B"), "B' F2");
}

#[test]
fn choosing_a_view_does_not_leave_the_menu() {
    assert_eq!(Driver::launch("").press("Shift+Tab").enter(":view net").tab(), "Learn");
}

/// The instruction and its moves are the last paragraphs, so if the moves are there, nothing is cut off.
#[test]
fn every_step_fits_80x24_with_its_goal_in_both_languages() {
    for (course, lang) in COURSES.iter().flat_map(|(course, ..)| [(course, "en"), (course, "ko")]) {
        for seed in 1..=3 {
            let mut app = Driver::launch(&format!("--seed {seed}"));
            open(&mut app, &format!(":course {course}"), "A guided solve")
                .enter(&format!(":lang {lang}"));
            while !app.learn_cube().is_solved() {
                let screen = app.current_screen();
                assert!(next_move(&app).is_some() || screen.contains("●●●●"), "{screen}");
                assert!(screen.contains(['●', '○']), "{screen}");
                app.press("Space");
            }
        }
    }
}

#[test]
fn esc_does_not_take_back_a_stage_that_the_open_line_has_finished() {
    let mut app = Driver::launch("--seed 1");
    open(&mut app, ":course beginner", "A guided solve");
    let start = app.press("Space").learn_cube().clone();
    while let Some(turn) = next_move(&app) {
        app.type_text(&format!("{turn} "));
    }
    let finished = app.learn_cube().clone();
    assert_ne!(finished, start);
    let mut later = Driver::with_journal("", &app.press("Esc").saved_on_quit());
    open(&mut later, ":course beginner", "A guided solve");
    assert_eq!(*later.learn_cube(), finished);
}
