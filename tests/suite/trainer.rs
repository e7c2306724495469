use std::collections::HashSet;

use serde_json::Value;
use twistack::cube::{Sequence, Size};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;

/// On the set that stands so far above the menu's end.
fn open_trainer(above_the_end: usize) -> Driver {
    let mut app = Driver::launch("");
    app.press(&format!("Shift+Tab End {}Enter", "Up ".repeat(above_the_end)));
    app
}

fn reveal_answer(app: &mut Driver) -> String {
    let screen = app.press("F4").screen(200, 60);
    let side = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
    side.take(14)
        .filter(|line| Sequence::parse(line, Size::THREE).is_ok())
        .collect::<String>()
        .trim()
        .into()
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
    for (above, set) in ["CLL", "CMLL", "COLL", "PLL", "OLL", "F2L"].into_iter().enumerate() {
        let mut app = open_trainer(above);
        for done in 1..=4 {
            let answer = reveal_answer(&mut app);
            assert_ne!(app.learn_scramble().inverse().to_string(), answer);
            assert_eq!(reps(app.enter(&answer)).len(), done, "{set}: {answer}");
        }
        assert!(reps(&mut app).iter().all(|rep| rep["case"].as_str().unwrap().starts_with(set)));
    }
}

#[test]
fn only_ticked_cases_are_drilled_and_the_ticks_are_kept() {
    let mut app = open_trainer(3);
    assert_shows(app.press("F9 Space Down Down Space"), "2 ticked of 21");
    let mut later = Driver::with_journal("", &app.saved_on_quit());
    later.press("Shift+Tab End Up Up Up Enter").press(&"F4 Space ".repeat(6));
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
    let mut app = open_trainer(3);
    let solution = crate::home::run_ok("solve --facelets", app.learn_cube().to_string());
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
    app.press("Shift+Tab End");
    app
}

#[test]
fn a_users_own_set_is_drilled() {
    let mut app = app_with_custom_set(CUSTOM_SET);
    assert_shows(&app, "Train: Mine");
    app.press("Enter");
    for _ in 0..2 {
        let answer = reveal_answer(&mut app);
        app.enter(&answer);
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
