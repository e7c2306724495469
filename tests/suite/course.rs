//! The beginner's method, its sheet, and the course that teaches it.

use serde_json::Value;
use twistack::cube::{Cube, Face, Metric, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::run_ok;

const STAGES: [&str; 8] = [
    "Daisy",
    "Cross",
    "First corners",
    "Middle layer",
    "Top cross",
    "Top edges",
    "Top corners",
    "Last twists",
];

/// How many of cross, corners, middle layer, top cross and top edges are done, with the first layer down.
pub fn stages_done(cube: &Cube) -> usize {
    let sides = [Face::F, Face::R, Face::B, Face::L];
    let done = |faces: &[Face], indices: &[usize]| {
        faces
            .iter()
            .all(|&face| indices.iter().all(|&index| cube.face(face)[index] == cube.face(face)[4]))
    };
    let stages = [
        done(&[Face::D], &[1, 3, 5, 7]) && done(&sides, &[7]),
        done(&[Face::D], &[0, 2, 6, 8]) && done(&sides, &[6, 8]),
        done(&sides, &[3, 5]),
        done(&[Face::U], &[1, 3, 5, 7]),
        done(&sides, &[1]),
    ];
    stages.into_iter().take_while(|is_done| *is_done).count()
}

/// Calls `check` with each line's stage and moves, and the cube before them.
fn mean_length(method: &str, check: impl Fn(&str, &str, &Cube)) -> f64 {
    let orientations = ["", "x", "y2 z", "M E'"].iter().cycle();
    let scrambles: Vec<String> = run_ok("scramble --length 80 --count 1000 --seed 4", "")
        .lines()
        .zip(orientations)
        .map(|(moves, orientations)| format!("{moves} {orientations}"))
        .collect();
    let plans = run_ok(&format!("solve --method {method}"), scrambles.join("\n"));
    assert_eq!(plans.split("\n\n").count(), 1000);
    let mut turns = 0;
    for (scramble, plan) in scrambles.iter().zip(plans.split("\n\n")) {
        let mut cube = cube_after(3, scramble);
        for line in plan.lines() {
            let (notation, comment) = line.split_once(" // ").unwrap();
            check(comment.split_once(':').unwrap().0, notation, &cube);
            let moves = Sequence::parse(notation, Size::THREE).unwrap();
            cube.apply_all(&moves);
            turns += moves.length(Metric::Half, Size::THREE);
        }
        assert!(cube.is_solved(), "{scramble}\n{plan}");
    }
    println!("{method}: {} moves", turns as f64 / 1000.0);
    turns as f64 / 1000.0
}

fn algorithms() -> Vec<String> {
    let sheet: Value = serde_json::from_str(&run_ok("sheet --json", "")).unwrap();
    sheet["algorithms"]
        .as_array()
        .unwrap()
        .iter()
        .map(|algorithm| algorithm["moves"].as_str().unwrap().into())
        .collect()
}

#[test]
fn the_sheets_algorithms_solve_a_thousand_cubes() {
    let mut algorithms = algorithms();
    assert!(algorithms.len() <= 6 && algorithms.join(" ").split(' ').count() <= 36);
    algorithms.sort_by_key(|moves| std::cmp::Reverse(moves.len()));
    let mean = mean_length("beginner", |stage, moves, cube| {
        let number = STAGES.iter().position(|name| *name == stage).unwrap();
        assert!(number == 7 || stages_done(cube) >= number.saturating_sub(1), "{stage}");
        let rest = algorithms.iter().fold(format!("{moves} "), |rest, algorithm| {
            rest.replace(&format!("{algorithm} "), "| ")
        });
        let set_up: Vec<char> = rest
            .split('|')
            .next()
            .unwrap()
            .split_whitespace()
            .map(|turn| turn.as_bytes()[0] as char)
            .collect();
        assert!(set_up.windows(2).all(|pair| pair[0] != pair[1]), "{moves}");
        assert!(
            number < 2
                || rest
                    .split_whitespace()
                    .all(|turn| turn.starts_with(['U', 'D', 'x', 'y', 'z', '|'])),
            "{moves}"
        );
    });
    assert!(mean <= 220.0);
}

#[test]
fn cfop_solves_a_thousand_cubes() {
    let mean = mean_length("cfop", |stage, _, cube| {
        let (_, earlier) = [("Cross", 0), ("Pairs", 1), ("OLL", 3), ("PLL", 4)]
            .into_iter()
            .find(|(name, _)| *name == stage)
            .unwrap();
        assert!(stages_done(cube) >= earlier);
    });
    assert!(mean <= 62.0);
}

#[test]
fn the_sheet_is_one_page_with_all_that_the_coach_says() {
    let sheet = run_ok("sheet", "");
    assert!(
        sheet.lines().count() <= 75 && sheet.lines().all(|line| line.chars().count() <= 80),
        "{sheet}"
    );
    assert!(algorithms().iter().all(|moves| sheet.contains(moves)));
    let rules = run_ok("sheet --json", "");
    for line in run_ok("solve --method beginner", "x2 R U2 F' L D B2 R' F U' B")
        .lines()
        .filter(|line| !line.contains("centre down"))
    {
        let rule = line.split_once(": ").unwrap().1;
        assert!(rules.contains(rule), "{rule}");
    }
    let mut app = Driver::launch("");
    assert_shows(app.enter(":sheet"), "Righty    R U R' U'");
    assert_shows(app.press("End"), "turn the bottom to finish");
    assert_shows(app.press("Enter"), ":export sheet.png");
}

/// The move that the coach's pane names next.
pub fn next_move(app: &Driver) -> Option<String> {
    let screen = app.screen(120, 40);
    Some(
        screen
            .lines()
            .find(|line| line.contains(": Turn the"))?
            .split(": Turn")
            .next()?
            .rsplit(' ')
            .next()?
            .into(),
    )
}

fn open_lesson(number: usize, help: &str) -> Driver {
    let mut app = Driver::launch("");
    app.resize(200, 50)
        .press(&format!("Shift+Tab Home {}", "Down ".repeat(2 + number)))
        .click_on(&format!(" {help} "));
    app
}

/// Makes the moves of the first stage that the command line's coach names, as someone who knows the rules would.
fn solve_stage(app: &mut Driver) {
    let plan = run_ok("solve --method beginner --facelets", app.learn_cube().to_string());
    let name =
        |line: &str| line.split(" // ").nth(1).unwrap().split(':').next().unwrap().to_owned();
    let first = name(plan.lines().next().unwrap());
    for line in plan.lines().take_while(|line| name(line) == first) {
        app.enter(line.split(" //").next().unwrap());
    }
}

#[test]
fn a_learner_follows_the_screen_to_a_solved_cube() {
    let mut app = Driver::launch("");
    app.press("Space").enter("M x").press("F5");
    for _ in 0..400 {
        match next_move(&app) {
            _ if app.cube().is_solved() => break,
            Some(turn) => app.enter(&turn),
            None => app.press("Space"),
        };
    }
    assert_shows(app.wait_ms(2000), "Congratulations");
    assert_shows(&app, "with help");
}

#[test]
fn any_way_of_holding_white_down_is_right() {
    for method in ["beginner", "cfop"] {
        for (rotation, front) in [("z2", "green"), ("x2", "blue"), ("x y2 x", "green")] {
            let mut app = Driver::launch("--scramble RUFLD");
            assert_shows(
                app.resize(120, 40).enter(&format!(":coach {method}")),
                "Hold the white centre down",
            );
            app.enter(rotation);
            assert_hides(&app, "turn back");
            if rotation.len() == 2 {
                assert_shows(&app, &format!("{front} in front, yellow on top"));
            }
        }
    }
}

#[test]
fn each_stage_is_shown_tried_and_done_alone_and_that_is_stored() {
    for number in 0..STAGES.len() {
        let mut app = open_lesson(number, "Show");
        while next_move(&app).is_some() {
            app.press("Space");
        }
        assert!(stages_done(app.learn_cube()) >= number.min(5) || app.learn_cube().is_solved());
        assert_shows(&app, "a cube to try yourself");
        assert_shows(app.press("Space"), "Your turn");
        assert_eq!(next_move(&app), None);
        solve_stage(app.press("F4"));
        assert_shows(&app, "a cube to do without hints");
        solve_stage(app.press("Space"));
        assert_shows(&app, "goes on with the course");
        let mut later = Driver::launch("");
        let menu = later.load(&app.saved_on_quit()).press("Shift+Tab").screen(80, 30);
        assert!(
            menu.lines().any(|line| line.contains(STAGES[number]) && line.contains("●●●")),
            "{menu}"
        );
        let next = STAGES[usize::from(number == 0)];
        assert!(menu.lines().any(|line| line.contains(next) && line.contains("◂ next")), "{menu}");
    }
}

#[test]
fn hints_come_in_steps() {
    let mut app = open_lesson(2, "Alone");
    assert_hides(&app, "corner is at");
    assert_shows(app.press("F4"), "corner is at");
    assert_hides(&app, "Righty");
    assert_shows(app.press("F4"), "Righty");
    assert_eq!(next_move(&app), None);
    assert_shows(app.press("F4"), "R   U   R'  U'");
    assert!(next_move(&app).is_some());
}

#[test]
fn the_goal_is_judged_and_not_the_moves() {
    // CFOP's pairs keep the cross and bring the corners home, by moves that the course never teaches.
    let mut app = open_lesson(2, "Alone");
    let plan = run_ok("solve --method cfop --facelets", app.learn_cube().to_string());
    for turn in plan
        .lines()
        .filter(|line| line.contains("Pairs"))
        .flat_map(|line| line.split(" //").next().unwrap().split(' '))
    {
        assert_hides(app.enter(turn), "turn back");
    }
    assert!(app.saved_on_quit().contains("course corners alone"));
}

#[test]
fn it_speaks_up_when_earlier_work_is_really_broken_or_on_request() {
    let mut app = open_lesson(3, "Alone");
    let whole = app.learn_cube().clone();
    assert_hides(app.enter("R F"), "urn back");
    assert_shows(app.press("F4"), "F'  R'");
    assert_eq!(*app.press("Space").learn_cube(), whole);

    let mut app = open_lesson(3, "Alone");
    assert_shows(app.enter("(R F D L B U)3"), "has come apart");
    assert_shows(app.press("F5"), "1/8 Daisy");
}

#[test]
fn the_course_ends_with_a_whole_solve_without_hints() {
    for (keys, is_passed) in [("F4", false), ("F9 Esc", true)] {
        let mut app = Driver::launch("");
        app.resize(200, 50).press(&format!("Shift+Tab {} Enter {keys}", "Down ".repeat(10)));
        while !app.learn_cube().is_solved() {
            solve_stage(&mut app);
        }
        assert_eq!(app.current_screen().contains("without a single hint"), is_passed);
        assert_eq!(app.press("Esc").current_screen().contains("◂ next"), !is_passed);
    }
}

#[test]
fn leaving_a_lesson_or_its_coach_loses_nothing() {
    let mut app = open_lesson(3, "Show");
    let cube = app.press("Right Right").learn_cube().clone();
    assert_eq!(*app.press("Esc Enter").learn_cube(), cube);

    let mut app = Driver::launch("");
    app.press(&format!("Shift+Tab End {} Enter", "Up ".repeat(9)));
    assert_shows(app.press("F5"), "The coach is closed");
    assert_shows(app.press("F5"), "1/4 Cross");
    assert_shows(app.enter("F2 B"), "B'  F2");
}

#[test]
fn choosing_a_view_does_not_leave_the_menu() {
    assert_eq!(Driver::launch("").press("Shift+Tab").enter(":view net").tab(), "Learn");
}

#[test]
fn small_windows_keep_what_matters() {
    for number in 0..STAGES.len() {
        let mut app = open_lesson(number, "Try");
        let screen = app.screen(80, 24);
        assert!(
            screen.contains("Your turn") || screen.contains("Righty") || screen.contains("Then"),
            "{screen}"
        );
        assert!(app.press("F4 F4 F4").screen(60, 18).contains(": Turn"), "{}", app.screen(60, 18));
    }
}
