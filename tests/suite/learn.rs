use twistack::cube::{Cube, Face, Metric, Sequence, Size};
use twistack::internals::Driver;

use crate::cases::{cube_after, hides, shows};
use crate::home::print;

/// How many stages of the beginner's method are done, with the first layer down. From the stickers alone.
fn stages_done(cube: &Cube) -> usize {
    let sides = [Face::F, Face::R, Face::B, Face::L];
    let done = |faces: &[Face], places: &[usize]| {
        faces
            .iter()
            .all(|&face| places.iter().all(|&place| cube.face(face)[place] == cube.face(face)[4]))
    };
    let stages = [
        done(&[Face::D], &[1, 3, 5, 7]) && done(&sides, &[7]),
        done(&[Face::D], &[0, 2, 6, 8]) && done(&sides, &[6, 8]),
        done(&sides, &[3, 5]),
        done(&[Face::U], &[1, 3, 5, 7]),
        done(&[Face::U], &[0, 2, 6, 8]),
        done(&sides, &[0, 2]),
        done(&sides, &[1]),
    ];
    stages.into_iter().take_while(|is_done| *is_done).count()
}

fn mean_length(method: &str, stages: &[(&str, usize)]) -> f64 {
    let held = ["", "x", "y2 z", "M E'"].iter().cycle();
    let scrambles: Vec<String> = print("scramble --length 80 --count 1000 --seed 4", "")
        .lines()
        .zip(held)
        .map(|(moves, held)| format!("{moves} {held}"))
        .collect();
    let (plans, mut turns) = (print(&format!("solve --method {method}"), scrambles.join("\n")), 0);
    assert_eq!(plans.split("\n\n").count(), 1000);
    for (scramble, plan) in scrambles.iter().zip(plans.split("\n\n")) {
        let mut cube = cube_after(3, scramble);
        for line in plan.lines() {
            let (_, earlier) =
                stages.iter().find(|(name, _)| line.contains(&format!("// {name}:"))).unwrap();
            let moves = Sequence::parse(line, Size::THREE).unwrap();
            assert!(stages_done(&cube) >= *earlier, "{scramble}\n{plan}");
            cube.apply_all(&moves);
            assert!(stages_done(&cube) >= *earlier, "{scramble}\n{plan}");
            turns += moves.length(Metric::Half, Size::THREE);
        }
        assert!(cube.is_solved(), "{scramble}\n{plan}");
    }
    turns as f64 / 1000.0
}

#[test]
fn the_beginners_method_solves_a_thousand_cubes() {
    let stages = [
        "Cross",
        "First corners",
        "Middle layer",
        "Top cross",
        "Top face",
        "Top corners",
        "Top edges",
    ];
    assert!(mean_length("beginner", &stages.into_iter().zip(0..).collect::<Vec<_>>()) <= 150.0);
}

#[test]
fn cfop_solves_a_thousand_cubes() {
    assert!(mean_length("cfop", &[("Cross", 0), ("Pairs", 1), ("OLL", 3), ("PLL", 5)]) <= 62.0);
}

#[test]
fn what_is_solved_on_any_colour_is_kept() {
    let plan = print("solve --method cfop", "z R U2 R' U' R U' R' x");
    assert_eq!(
        plan.lines().map(|line| line.split(" //").next().unwrap()).collect::<Vec<_>>(),
        ["x'", "R U R' U R U2 R'"]
    );
    assert!(plan.contains("OLL 27"));
}

/// The move that the coach's pane names next.
fn next_move(app: &Driver) -> Option<String> {
    let screen = app.screen(80, 24);
    Some(
        screen
            .lines()
            .find(|line| line.contains(": Turn"))?
            .split(": Turn")
            .next()?
            .rsplit(' ')
            .next()?
            .into(),
    )
}

#[test]
fn a_learner_follows_the_screen_to_a_solved_cube() {
    let mut app = Driver::launch("");
    app.press("Space").enter("M x").press("F5");
    shows(app.enter("B2 D"), "not the move");
    hides(app.press("Left Left"), "not the move");
    app.enter("B2 D").press("F5");
    while let Some(turn) = next_move(&app) {
        app.enter(&turn);
    }
    shows(app.wait_ms(2000), "Congratulations");
    shows(&app, "with help");
}

#[test]
fn each_stage_is_practised_alone() {
    for stage in 0..7 {
        let mut app = Driver::launch("");
        app.press(&format!("Shift+Tab {} Enter", "Down ".repeat(2 + stage)));
        assert_eq!(stages_done(app.bench()), stage);
        while next_move(&app).is_some() {
            app.press("Space");
        }
        assert!(stages_done(app.bench()) > stage);
        shows(&app, "Stage complete");
        assert_eq!(app.saved(), "");
    }
}

#[test]
fn the_notation_drill_marks_answers() {
    let mut app = Driver::launch("");
    shows(app.press("Shift+Tab Enter Right"), "R': Turn the right face");
    assert_eq!(*app.bench(), cube_after(3, "R'"));
    shows(app.enter("r'"), "Type R' in capitals");
    shows(app.enter("R'"), "Notation 3/18");
    shows(app.press("End").enter("S"), "That was S");
    for _ in 0..10 {
        let screen = app.enter("S").screen(80, 24);
        app.enter(screen.split("asked for is ").nth(1).unwrap().split('.').next().unwrap());
    }
    shows(&app, "11 mistakes");
}

#[test]
fn a_real_cube_is_entered_corrected_and_solved() {
    let cube = cube_after(3, "R U2 F' L D B2");
    let faces = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D]
        .map(|face| [&cube.face(face)[..4], &cube.face(face)[5..]].concat());
    let letters: String =
        faces.concat().iter().map(|face| b"wrgyob"[*face as usize] as char).collect();
    let mut app = Driver::launch("");
    app.press(&format!("Shift+Tab {} Enter", "Down ".repeat(9)));
    shows(app.type_text(&letters[..8]), "the red centre");
    app.type_text(&letters[8..47]).type_text(if letters.ends_with('w') { "y" } else { "w" });
    shows(app.press("Enter Esc Enter"), "stickers of W and 8 of B");
    app.type_text(&letters[47..]).enter(":coach short");
    assert_eq!(*app.bench(), cube);
    assert!(app.press("Space").bench().is_solved());
}

#[test]
fn the_trainer_times_cases_and_brings_failures_back() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab End Up Up Enter");
    for _ in 0..60 {
        assert_eq!(stages_done(app.bench()).min(5), 5);
        let solution = print("solve --method cfop --facelets", app.bench().to_string());
        assert!(app.bench_scramble().len() >= 18);
        if solution.contains("PLL Y") {
            app.press("F4 Space");
        } else {
            app.paste(&solution).press("Enter");
        }
    }
    let saved = app.saved();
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
    app.press("Shift+Tab End Enter F9").press(&"Down ".repeat(8));
    shows(app.enter(":algorithm R U"), "does not solve PLL H");
    app.press("Esc").enter(":algorithm R2 U2 R U2 R2 U2 R2 U2 R U2 R2");
    let mut later = Driver::launch("");
    later.load(&app.saved()).enter("x2 M2 U M2 U2 M2 U M2").enter(":coach cfop");
    shows(&later, "R2  U2  R   U2");
}

#[test]
fn the_answer_starts_from_the_case_as_it_was_set() {
    let mut app = Driver::launch("");
    let case = app.press("Shift+Tab End Enter").bench().clone();
    assert_eq!(*app.enter("R F").press("F4").bench(), case);
}

#[test]
fn the_coach_warns_only_of_a_step_that_disturbs_solved_pieces() {
    let coached = |moves: &str| {
        let mut app = Driver::launch("");
        app.enter(moves).press("F5");
        app
    };
    shows(&coached("x2 F U R U' R' F'"), "This step disturbs");
    hides(&coached("x2 U"), "This step disturbs");
}

#[test]
fn typing_the_answer_finishes_the_case() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab End Enter");
    for done in 1..=8 {
        let screen = app.press("F4").screen(200, 60);
        let side = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
        let answer: String =
            side.take(14).filter(|line| Sequence::parse(line, Size::THREE).is_ok()).collect();
        assert_eq!(app.enter(answer.trim()).saved().lines().count(), done, "{screen}");
    }
}

#[test]
fn the_coach_comes_back_to_the_same_lesson() {
    let mut app = Driver::launch("");
    app.press(&format!("Shift+Tab {} Enter", "Down ".repeat(10)));
    shows(app.press("F5"), "on your own");
    shows(app.press("F5"), "1/4 Cross");

    app.press("Esc Home Down Down Enter F5 F5");
    while next_move(&app).is_some() {
        app.press("Space");
    }
    shows(&app, "Stage complete");
    assert!(!app.bench().is_solved());
}

#[test]
fn the_footer_and_the_help_are_those_of_the_lesson() {
    let mut app = Driver::launch("");
    app.press("Shift+Tab Down Enter F5");
    assert!(!app.screen(200, 60).contains("F4"));
    let help = app.press("F5 F1").screen(120, 200);
    let of_space: Vec<&str> = help.lines().filter(|line| line.contains(" Space ")).collect();
    assert!(matches!(of_space[..], [line] if line.contains("rest of this step")), "{help}");
}

#[test]
fn a_command_in_a_lesson_leaves_the_cube_tabs_attempt_alone() {
    let mut app = Driver::launch("--scramble RU");
    app.enter("U'").press("Shift+Tab Down Enter");
    for line in [":reset", ":size 4", ":scramble 5", ":solve"] {
        shows(app.enter(line), "That is for the Cube tab");
        app.press("Esc");
    }
    hides(app.press("Tab").enter("R'").wait_ms(999), "with help");
    shows(&app, "Congratulations");
}

#[test]
fn a_look_at_the_answer_is_a_failure_however_the_case_is_left() {
    for leaving in ["Space", "Esc", "F8", "F9 Enter"] {
        let saved = Driver::launch("").press("Shift+Tab End Enter F4").press(leaving).saved();
        assert_eq!(saved.matches("\"failed\":true").count(), 1, "{leaving}");
    }
}
