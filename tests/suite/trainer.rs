use std::collections::HashSet;

use ratatui::style::Color;
use serde_json::Value;
use twistack::cube::{Face, Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::{Home, run_ok};
use crate::learn_menu::{assert_says, open, side_text};

const PLL: &str = "All 21 PLL";
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn open_trainer(set: &str) -> Driver {
    let mut app = Driver::launch("");
    open(&mut app, ":trainer", set);
    app
}

/// A trainer whose user solved every PLL in an earlier version, which stored no dates.
fn open_known_pll(set: &str, more: &str) -> Driver {
    let cases = "Aa Ab E F Ga Gb Gc Gd H Ja Jb Na Nb Ra Rb T Ua Ub V Y Z".split(' ').enumerate();
    let rep = |(id, case)| {
        format!(
            "{{\"v\":2,\"rep\":{{\"id\":\"{id:02}\",\"case\":\"PLL {case}\",\"ms\":0,\"failed\":false}}}}\n"
        )
    };
    let mut app = Driver::with_journal("", &(cases.map(rep).collect::<String>() + more));
    open(&mut app, ":trainer", set);
    app
}

/// Asks for the moves, and reads them from the pane.
fn reveal_answer(app: &mut Driver) -> String {
    let text = side_text(app.press("F4").resize(100, 30));
    app.resize(80, 24);
    let is_move = |word: &&str| {
        word.len() <= 3
            && word.starts_with(|c| "RULFDBMSxyz".contains(c))
            && Sequence::parse(word, Size::THREE).is_ok()
    };
    // The next move is explained under the answer, after its name and a colon.
    text.split(' ')
        .take_while(|word| !word.ends_with(':'))
        .filter(is_move)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Solves the case with the solver's moves, as someone who knows it would with their own.
fn solve_unaided(app: &mut Driver) -> &mut Driver {
    let solution = run_ok("solve --facelets", app.learn_cube().to_string());
    app.paste(solution.trim()).press("Enter")
}

fn reps(app: &mut Driver) -> Vec<Value> {
    let saved = app.saved_on_quit();
    saved
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).unwrap().get("rep").cloned())
        .collect()
}

#[test]
fn every_set_deals_cases_that_its_answers_finish() {
    for (name, set) in [
        ("The 2x2's CLL", "CLL"),
        ("CMLL, for Roux", "CMLL"),
        ("COLL", "COLL"),
        (PLL, "PLL"),
        ("All 57 OLL", "OLL"),
        ("41 F2L pairs", "F2L"),
    ] {
        let mut app = open_trainer(name);
        for done in 1..=4 {
            let answer = reveal_answer(&mut app);
            assert_ne!(app.learn_scramble().inverse().to_string(), answer);
            assert_eq!(reps(app.enter(&answer)).len(), done, "{set}: {answer}");
        }
        assert!(reps(&mut app).iter().all(|rep| rep["case"].as_str().unwrap().starts_with(set)));
    }
}

#[test]
fn a_case_is_recognised_then_shown_in_triggers_then_cued_then_tested() {
    let mut app = open_trainer("Two-look PLL");
    assert_shows(&app, "PLL T · 1/3 recognise it");
    assert_says(&app, "The first look: make the corners match");
    assert_says(&app, "until the headlights are on the left");
    let answer = reveal_answer(&mut app);
    assert_says(&app, "Righty R U R' U'");
    assert_says(&app, "J trigger R U R' F'");
    assert_shows(app.enter(&answer), "PLL T · 3/3 fewer cues");
    assert_says(&app, "Righty ? ? ? ?");
    assert_shows(solve_unaided(&mut app), "PLL Y · 1/3");
    assert_shows(solve_unaided(&mut app), "Solve this case");
    assert_hides(&app, "PLL T");
    let stored: Vec<String> = (reps(solve_unaided(&mut app)).iter())
        .map(|rep| format!("{} {}", rep["case"], rep["cues"]).replace('"', ""))
        .collect();
    assert_eq!(stored, ["PLL T moves", "PLL T names", "PLL Y null", "PLL T null"]);
}

#[test]
fn a_case_is_described_as_cubers_know_it() {
    for (set, row, words) in [
        (
            PLL,
            16,
            "All three match: back. Headlights (matching corners) round the opposite colour: right.",
        ),
        (PLL, 8, "round the opposite colour: front, right, back, left."),
        ("All 57 OLL", 26, "The yellow edges make a cross. Corners with yellow up: 1."),
        (
            "All 57 OLL",
            44,
            "The yellow edges make a line. Corners with yellow up: 2. The others show it on the sides: 2 left.",
        ),
        ("41 F2L pairs", 0, "They are paired."),
        (
            "41 F2L pairs",
            3,
            "top-front-right, with white facing right. The edge is at the top-back",
        ),
    ] {
        assert_says(open_trainer(set).press(&format!("F9 {} Enter", "Down ".repeat(row))), words);
    }
}

#[test]
fn an_unseen_case_is_never_a_failure() {
    for set in [PLL, "The cross"] {
        for keys in ["F4 Esc", "F4 Space", "r Enter Esc", "F4 F8", "F4 F9 Enter", "F8 Space Esc"] {
            assert_eq!(reps(open_trainer(set).press(keys)), [] as [Value; 0], "{set}: {keys}");
        }
    }
    // An earlier version stored a look at a new case's answer as a failure.
    let old = r#"{"v":2,"rep":{"id":"01","case":"PLL Aa","ms":0,"failed":true}}"#;
    let mut app = Driver::with_journal("", old);
    assert_shows(open(&mut app, ":trainer", PLL), "PLL Aa · 1/3");
    assert_shows(app.press("F9"), "PLL Aa         0      -      -       0");
}

#[test]
fn a_look_at_a_known_cases_answer_is_a_failure_however_the_case_is_left() {
    for leaving in ["Space", "Esc", "F8", "F9 Enter"] {
        let saved = open_known_pll(PLL, "").press("F4").press(leaving).saved_on_quit();
        assert_eq!(saved.matches("\"failed\":true").count(), 1, "{leaving}");
    }
}

#[test]
fn a_case_comes_back_after_longer_and_longer_gaps_and_sooner_after_a_failure() {
    let mut app = open_trainer(PLL);
    solve_unaided(app.press("F9 Space Esc"));
    assert_shows(&app, "That is all for today: come back tomorrow.");
    assert_shows(&app, "next due tomorrow");
    // Practice on the same day changes nothing.
    assert_shows(solve_unaided(&mut app), "next due tomorrow");
    for (days, next) in [(1, 3), (3, 7), (7, 16)] {
        assert_hides(app.press("Esc").wait_ms((days - 1) * DAY_MS), "1 due");
        assert_shows(app.wait_ms(DAY_MS), "1 due today");
        assert_shows(solve_unaided(app.press("Enter")), &format!("next due in {next} days"));
    }
    assert_shows(app.press("F4 Space"), "fewer cues");
    assert_shows(solve_unaided(solve_unaided(&mut app)), "next due tomorrow");
}

#[test]
fn only_a_few_new_cases_are_taught_in_a_day() {
    let mut app = open_trainer(PLL);
    let taught_in_a_day = |app: &mut Driver| {
        let is_new = |_: &i32| {
            let is_new = app.current_screen().contains("recognise it");
            solve_unaided(if is_new { app.press("Space") } else { app });
            is_new
        };
        (0..24).filter(is_new).count()
    };
    assert_eq!(taught_in_a_day(&mut app), 4);
    assert_shows(app.wait_ms(DAY_MS).press("Esc"), "4 due today · 17 new");
    assert_eq!(taught_in_a_day(app.press("Enter")), 4);
}

#[test]
fn failed_cases_come_up_more_often() {
    let mut app = open_known_pll("Two-look PLL", "");
    for _ in 0..60 {
        assert!(app.learn_scramble().len() >= 18);
        let solution = run_ok("solve --method cfop --facelets", app.learn_cube().to_string());
        if solution.contains("PLL Y") {
            app.press("F4 Space");
        } else {
            app.paste(&solution).press("Enter");
        }
    }
    let saved = app.saved_on_quit();
    let count = |case| saved.matches(&format!("\"PLL {case}\"")).count();
    let others = ["T", "Ua", "Ub", "H", "Z"].map(count);
    assert!(others.iter().all(|&count| count > 0) && others.iter().sum::<usize>() <= 35, "{saved}");
}

#[test]
fn the_f2l_drill_outlines_its_pair() {
    let outline = |app: &Driver| {
        let cells = app.buffer(120, 40).content;
        cells
            .iter()
            .filter(|cell| [cell.fg, cell.bg].contains(&Color::Rgb(0xff, 0x6a, 0xd5)))
            .count()
    };
    assert!(outline(&open_trainer("41 F2L pairs")) > 0);
    assert_eq!(outline(&open_trainer(PLL)), 0);
}

#[test]
fn an_own_algorithm_is_checked_stored_and_used() {
    let mut app = open_trainer(PLL);
    app.press("F9").press(&"Down ".repeat(8));
    assert_shows(app.enter(":algorithm R U"), "does not solve PLL H");
    app.press("Esc").enter(":algorithm R2 U2 R U2 R2 U2 R2 U2 R U2 R2");
    let mut later = Driver::launch("");
    later.load(&app.saved_on_quit()).enter("x2 M2 U M2 U2 M2 U M2").enter(":coach cfop");
    assert_shows(&later, "R2  U2  R   U2");
}

#[test]
fn the_answer_starts_from_the_case_as_it_was_set() {
    let mut app = open_trainer(PLL);
    let case = app.learn_cube().clone();
    assert_eq!(*app.enter("R F").press("F4").learn_cube(), case);
}

#[test]
fn only_ticked_cases_are_drilled_and_the_ticks_are_kept() {
    let mut app = open_trainer(PLL);
    assert_shows(app.press("F9 Space Down Down Space"), "2 ticked of 21");
    let mut later = open_known_pll(PLL, &app.saved_on_quit());
    later.press(&"F4 Space ".repeat(6));
    let cases: HashSet<Value> = reps(&mut later).iter().map(|rep| rep["case"].clone()).collect();
    assert_eq!(cases, ["PLL Aa", "PLL E"].map(Value::from).into());
    assert_hides(later.press("F9 A"), "ticked");

    let home = Home::new();
    home.run_ok(&["import", "-"], app.saved_on_quit());
    let stored = std::fs::read_to_string(home.path("data/twistack/solves.jsonl")).unwrap();
    assert_eq!(stored.matches("{\"v\":3,\"ticked\"").count(), 2);
}

#[test]
fn recognition_is_timed_apart_from_execution() {
    let mut app = open_known_pll(PLL, "");
    let solution = run_ok("solve --facelets", app.learn_cube().to_string());
    app.wait_ms(1500).enter("U").wait_ms(2000).enter(&format!("U' {}", solution.trim()));
    assert_shows(&app, "recognition 1.50");
    assert_shows(&app, "execution 2.00");

    let hidden = app.press("F8").screen(80, 24);
    assert!(hidden.contains("case shows when") && !hidden.contains("▄▄ ▄▄ ▄▄"), "{hidden}");
    assert_shows(app.press("Space").wait_ms(900), "▄▄ ▄▄ ▄▄");
    app.press("j").wait_ms(1300).press("j");
    let times: Vec<_> = reps(&mut app)
        .iter()
        .map(|rep| [&rep["recognition"], &rep["ms"]].map(|ms| ms.as_u64()))
        .collect();
    assert_eq!(times, [[Some(1500), Some(2000)], [Some(900), Some(1300)]]);
}

const CUSTOM_SET: &str = "version = 1\nname = \"Mine\"\npuzzle = \"3x3\"\nfrom = \"f2l\"\ngoal = \"top-cross\"\n\n[cases]\nline = \"F R U R' U' F'\"\nhook = \"y f R U R' U' f' x\"\n";

fn app_with_custom_set(text: &str) -> Driver {
    let home = Home::new();
    std::fs::create_dir(home.path("sets")).unwrap();
    std::fs::write(home.path("sets/mine.toml"), text).unwrap();
    let mut app = Driver::with_config("", &home.path("config.toml"));
    app.enter(":trainer").press("End");
    app
}

#[test]
fn a_users_own_set_is_drilled() {
    let mut app = app_with_custom_set(CUSTOM_SET);
    assert_shows(&app, "Set: Mine");
    app.press("Enter");
    for _ in 0..2 {
        let answer = reveal_answer(&mut app);
        solve_unaided(app.enter(&answer));
    }
    let cases: HashSet<Value> = reps(&mut app).iter().map(|rep| rep["case"].clone()).collect();
    assert_eq!(cases, ["Mine line", "Mine hook"].map(Value::from).into());
}

#[test]
fn a_mistake_in_a_set_is_pointed_at() {
    for (right, wrong, message) in [
        ("version = 1", "version = 2", "line 1: this twistack reads only version 1"),
        ("Mine", "oll", "line 2: another set has this name"),
        ("Mine", "My \\u001b[31m", "line 2: a name is"),
        ("3x3", "2x2", "line 4: “f2l” is not one of"),
        ("goal", "gaol", "line 5: unknown field `gaol`"),
        ("F R U R' U' F'", "F R U R' U' F' K", "line 8: line:"),
        ("F R U R' U' F'", "F R U R' U'", "line 8: the moves of line take apart"),
        ("F R U R' U' F'", "R U R' U R U2 R'", "line 8: the moves of line change nothing"),
        ("F R U R' U' F'", "U F U R U' R' F'", "line 9: line and hook are the same case"),
        ("F R U R' U' F'", "(R U)105", "line 8: line has more than 100 moves"),
    ] {
        let mut app = app_with_custom_set(&CUSTOM_SET.replace(right, wrong));
        let screen = app.screen(200, 60);
        assert!(screen.contains(&format!("mine.toml: {message}")), "{message}: {screen}");
        assert!(app.press("Enter").was_rejected());
    }
}

#[test]
fn the_first_look_accepts_any_way_to_its_own_goal() {
    let mut lined_up = 0;
    for auf in ["", "u", "u2", "u'"] {
        let mut app = open_trainer("Two-look OLL");
        assert_shows(&app, "OLL 45 Sandwich");
        let top = app.press("Space").enter(auf).learn_cube().face(Face::U).to_vec();
        assert_hides(&app, "not the next move");
        if top[3] == top[4] && top[5] == top[4] {
            assert_shows(app.enter("f r u r' u' f'"), "3/3 fewer cues");
            lined_up += 1;
        }
    }
    assert_eq!(lined_up, 2);
}
