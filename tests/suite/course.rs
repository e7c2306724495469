//! The methods, their sheets, and the courses that teach them.

use serde_json::Value;
use twistack::cube::{Cube, Face, Metric, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::{Home, run_ok};
use crate::learn_menu::{assert_says, next_move, open, open_stage, side_text};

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
fn cfop_explains_each_pair_in_the_ideas_of_f2l() {
    // Each of these is a standard F2L algorithm, backwards.
    for (algorithm, ideas) in [
        ("U R U' R'", "insert (U R U' R')"),
        ("R U R'", "pair and insert (R U R')"),
        ("U' R U R' U2 R U' R'", "hide the corner, and pair (U' R U R'); insert ("),
        ("U R U2 R' U R U' R'", "hide the edge, and pair (U R U2 R'); insert ("),
        ("U' R U R' U R U R'", "hide the corner, and move the edge (U' R U R'); pair and insert ("),
        ("R U R' U' R U R'", "take out the corner (R U R'); pair and insert ("),
        ("U R U R' U2 R U R'", "take out the edge (U R U R'); pair and insert ("),
    ] {
        let plan = run_ok("solve --method cfop", format!("z2 ({algorithm})'"));
        assert!(plan.contains(&format!(" pair: {ideas}")), "{plan}");
    }
}

#[test]
fn the_2x2_is_solved_with_two_of_the_same_algorithms() {
    let scrambles = run_ok("scramble --size 2 --count 200 --seed 3", "");
    let plans = run_ok("solve --size 2 --method beginner", &scrambles);
    assert_eq!(plans.split("\n\n").count(), 200);
    for (scramble, plan) in scrambles.lines().zip(plans.split("\n\n")) {
        assert!(cube_after(2, &format!("{scramble}\n{plan}")).is_solved(), "{plan}");
    }
    let sheet = run_ok("sheet --course 2x2", "");
    let used: Vec<String> =
        algorithms().into_iter().filter(|moves| sheet.contains(moves)).collect();
    assert_eq!(used, ["R U R' U'", "U R U' L' U R' U' L"]);
    let facelets = cube_after(2, "R U F").to_string();
    let plan = run_ok("solve --size 2 --method beginner --facelets", facelets);
    assert!(cube_after(2, &format!("R U F\n{plan}")).is_solved());
    let refused = Home::new().run(&["solve", "--size", "2", "--method", "cfop", "R"], "");
    assert!(
        refused.code == 2 && refused.err.contains("cfop is not for the 2x2"),
        "{}",
        refused.err
    );
}

#[test]
fn the_sheet_has_all_that_the_coach_says_with_two_pictures_for_each_rule() {
    for (course, flags) in COURSES.map(|(course, flags, _)| (course, flags)) {
        let sheet = run_ok(&format!("sheet --course {course}"), "");
        assert!(sheet.lines().all(|line| line.chars().count() <= 80), "{sheet}");
        let json = run_ok(&format!("sheet --json --course {course}"), "");
        let arrows = sheet.lines().filter(|line| line.trim_start().split(' ').next() == Some("v"));
        assert_eq!(arrows.count(), json.matches("\"when\"").count());
        let plan = run_ok(&format!("solve {flags}"), "x2 R U2 F' L D B2 R' F U' B");
        for (_, rule) in plan.lines().skip(1).filter_map(|line| line.split_once(": ")) {
            assert!(json.contains(rule.split(". ").next().unwrap()), "{rule}");
        }
    }
    let mut app = Driver::launch("");
    assert_shows(app.enter(":sheet"), "Righty    R U R' U'");
    assert_shows(app.press("End"), "Turn the bottom to finish");
    assert_shows(app.press("Enter"), ":export sheet.png");
}

#[test]
fn no_rule_on_the_sheet_is_cut_or_split() {
    for (course, lang) in COURSES.iter().flat_map(|(course, ..)| [(course, "en"), (course, "ko")]) {
        let json = run_ok(&format!("sheet --json --course {course} --lang {lang}"), "");
        let sheet: Value = serde_json::from_str(&json).unwrap();
        let stages = sheet["stages"].as_array().unwrap().iter();
        let rules = stages.map(|stage| stage["rules"].as_array().unwrap().len()).sum::<usize>();
        for (width, height) in [(80, 24), (200, 60)] {
            let mut app = Driver::launch(&format!("--lang {lang} --color never"));
            app.resize(width, height).enter(&format!(":sheet {course}"));
            let pages: Vec<String> = (0..=rules)
                .map(|_| {
                    let page = app.current_screen();
                    app.press("Down");
                    page
                })
                .collect();
            for part in sheet["stages"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|s| s["parts"].as_array().unwrap())
            {
                let last = part["mirror"].as_str().or(part["instructions"]
                    .as_array()
                    .unwrap()
                    .last()
                    .unwrap()
                    .as_str());
                let words = format!("{} {}", part["when"].as_str().unwrap(), last.unwrap());
                let is_whole = |page: &String| words.split(' ').all(|word| page.contains(word));
                assert!(pages.iter().any(is_whole), "{width}: {words}");
            }
        }
    }
}

/// Each course's name, the flags with which `solve` uses it, and its stages as the menu names them.
const COURSES: [(&str, &str, &[&str]); 3] = [
    ("beginner", "--method beginner", &STAGES),
    (
        "two-look",
        "--method two-look",
        &["Direct cross", "Pairs (F2L)", "OLL edges", "OLL corners", "PLL corners", "PLL edges"],
    ),
    ("2x2", "--size 2 --method beginner", &["First layer", "Top corners", "Last twists"]),
];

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
