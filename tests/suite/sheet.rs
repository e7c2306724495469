//! The courses' sheets: on screen, as text and as a picture.

use serde_json::Value;
use twistack::internals::Driver;

use crate::common::assert_shows;
use crate::home::run_ok;

use crate::learn_menu::COURSES;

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

#[test]
fn the_printed_sheet_has_every_rule_in_the_users_language() {
    for (course, lang) in COURSES.iter().flat_map(|(course, ..)| [(course, "en"), (course, "ko")]) {
        let json = run_ok(&format!("sheet --json --course {course} --lang {lang}"), "");
        let sheet: Value = serde_json::from_str(&json).unwrap();
        let printed = Driver::launch(&format!("--lang {lang}"))
            .enter(&format!(":sheet {course}"))
            .printed_sheet_text();
        for rule in sheet["stages"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|stage| stage["rules"].as_array().unwrap())
        {
            assert!(printed.contains(rule.as_str().unwrap()), "{rule}");
        }
    }
}
