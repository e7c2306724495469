//! Pasted scrambles are timed whole, and neither a paste that arrives as keys nor a made-up release touches a solve.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::attempts::StoredSolves;
use crate::common::assert_shows;
use crate::home::run_ok;
use crate::timer_tab::time_solve;

const SCRAMBLE: &str = "D2 R' U2 F2 L B2 R' F2 U2 L D' B R2 U' F L' D2 B2 U R'";

fn scrambles(event: &str, count: usize) -> Vec<String> {
    run_ok(&format!("scramble --event {event} --count {count} --seed 7"), "")
        .lines()
        .map(String::from)
        .collect()
}

/// Each solve's scramble and whether it is practice, after timing so many.
fn time_solves(app: &mut Driver, count: usize) -> Value {
    (0..count).for_each(|_| _ = time_solve(app, 20_000));
    let solves = StoredSolves::parse(&app.saved_on_quit()).solves;
    solves.iter().map(|solve| json!([solve["scramble"], !solve["practice"].is_null()])).collect()
}

fn as_counted_solves(scrambles: &[String]) -> Value {
    scrambles.iter().map(|scramble| json!([scramble, false])).collect()
}

fn wrap(text: &str, width: usize) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        if lines.last().unwrap().len() + word.len() > width {
            lines.push(String::new());
        }
        *lines.last_mut().unwrap() += &format!("{word} ");
    }
    lines.join("\n")
}

#[test]
fn a_scramble_that_wraps_is_timed_whole() {
    for event in ["333", "333bf", "444", "777", "minx", "fto", "sq1", "clock", "pyram", "222"] {
        let whole = scrambles(event, 2);
        for labels in [["1. ", "2. "], ["", ""]] {
            let lines = labels
                .iter()
                .zip(&whole)
                .map(|(label, scramble)| wrap(&format!("{label}{scramble}"), 44));
            let mut app = Driver::launch(&format!("timer --event {event}"));
            assert_shows(app.paste(&lines.collect::<Vec<_>>().join("\n")), "1 of 2");
            assert_eq!(time_solves(&mut app, 2), as_counted_solves(&whole), "{event} {labels:?}");
        }
    }
}

#[test]
fn extras_are_kept_and_headings_are_not() {
    let whole = scrambles("333", 7);
    for labels in
        ["1.,2.,3.,4.,5.,E1,E2", "1),2),3),4),5),E1),E2)", "1\t,2\t,3\t,4\t,5\t,Extra 1:,Extra 2:"]
    {
        let lines: Vec<String> = labels
            .split(',')
            .zip(&whole)
            .map(|(label, scramble)| format!("{label} {scramble}\n"))
            .collect();
        let mut app = Driver::launch("timer");
        app.paste(&format!(
            "Round 1\n{}Extra scrambles\n{}",
            lines[..5].concat(),
            lines[5..].concat()
        ));
        assert_eq!(time_solves(&mut app, 7), as_counted_solves(&whole), "{labels}");
    }
}

#[test]
fn a_mistake_in_a_wrapped_line_is_pointed_at() {
    let mut app = Driver::launch("timer");
    assert_shows(app.paste(&format!("Week 3\n1. {SCRAMBLE}\n2. R U\nF D Q")), "line 3");
    assert!(app.was_rejected());
}

#[test]
fn a_short_scramble_is_practice() {
    let mut app = Driver::launch("timer");
    assert_shows(app.paste("R"), "practice");
    time_solve(&mut app, 500).paste(&format!("{SCRAMBLE}\n(R R')10 U"));
    let solves = time_solves(&mut app, 2);
    assert_eq!([0, 1, 2].map(|index| solves[index][1].clone()), [true, false, true]);
}

#[test]
fn a_paste_that_arrives_as_keys_is_a_paste() {
    for text in [SCRAMBLE.to_owned(), format!("1. {SCRAMBLE}\n"), format!("  {SCRAMBLE}")] {
        for keys in ["", "t"] {
            let mut app = Driver::launch("timer");
            app.enter(":time 12").press(keys).type_burst(&text);
            assert_eq!(app.scramble_text(), SCRAMBLE);
            assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [0]);
        }
    }
}

#[test]
fn no_text_starts_stops_or_edits_a_solve() {
    for text in ["D2", "22", "xd", "12.34", "dx 2 o", "R U R' U'", SCRAMBLE] {
        for keys in ["", "Tab"] {
            let mut app = Driver::launch("timer");
            app.enter(":time 12").press(keys).take_saved();
            assert!(!app.type_burst(text).is_stopwatch_running(), "{text}");
            assert_eq!(app.saved_on_quit(), "", "{text}");
        }
    }
    for text in ["R U R' U'", SCRAMBLE] {
        let mut running = Driver::launch("timer");
        assert!(running.press("Space").wait_ms(5000).type_burst(text).is_stopwatch_running());
        for keys in ["letters", "speed"] {
            let mut app = Driver::launch(&format!("--keys {keys} --scramble F"));
            assert!(app.type_burst(&format!("{text}\n")).started_attempt().is_none(), "{keys}");
        }
    }
}

#[test]
fn a_hand_and_a_slow_link_are_no_paste() {
    let mut app = Driver::launch("timer");
    app.press("Space").wait_ms(9000).type_burst("xc v2d").wait_ms(20).type_burst("bn");
    app.wait_ms(1000).type_burst(":time 11\n").press("t").type_burst("1301\ndnf\n");
    let stored = StoredSolves::parse(&app.saved_on_quit());
    assert_eq!((&stored.solves[0]["ms"], stored.penalties()), (&json!(9000), vec![0, 0, 0, -1]));
    assert_eq!(
        Driver::launch("--keys speed").type_burst("ijkf").history().to_string(),
        "R U R' U'"
    );
}

#[test]
fn a_release_that_comes_with_its_press_is_no_release() {
    for has_heard_a_real_one in [false, true] {
        let mut app = Driver::launch("timer");
        if has_heard_a_real_one {
            app.press("Space").wait_ms(400).release_space().wait_ms(3000).press("k").wait_ms(1000);
        }
        let before = StoredSolves::parse(&app.take_saved()).solves.len();
        app.press_with_release("Space").wait_ms(500);
        for _ in 0..50 {
            app.wait_ms(30).press_with_release("Space");
        }
        // The hand that stops it stays on the key that deletes.
        app.wait_ms(8000).press_with_release("x").wait_ms(500);
        for _ in 0..20 {
            app.wait_ms(30).press_with_release("x");
        }
        assert_shows(&app, "starts on press");
        let lines = app.saved_on_quit();
        assert!(
            lines.matches("\"solve\"").count() == 1 && lines.contains("\"ms\":8000"),
            "{lines}"
        );
        assert!(!lines.contains("deleted") && before == usize::from(has_heard_a_real_one));
    }
}
