//! What other communities write is read as they mean it, or refused.

use twistack::internals::Driver;

use crate::common::assert_shows;
use crate::home::{Home, run_err, run_ok};

const SOLVED_CLOCK: &str = "0,0,0,0,0,0,0,0,0 0,0,0,0,0,0,0,0,0\n";

fn parse_rows(table: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split('\t').map(|cell| cell.replace("\\n", "\n")).collect();
    table.lines().skip(1).map(cells).collect()
}

#[test]
fn each_form_means_what_its_community_means() {
    for row in parse_rows(include_str!("../cases/other-notations.tsv")) {
        let [event, notation, text, meaning] = &row[..] else { panic!("{row:?}") };
        let usual = format!("apply --event {event} --format facelets");
        let asked = match notation.as_str() {
            "" => usual.clone(),
            _ => format!("{usual} --notation {notation}"),
        };
        match meaning.as_str() {
            "refused" => assert!(!run_err(&asked, text).is_empty()),
            "solved" => assert_eq!(run_ok(&asked, text), SOLVED_CLOCK),
            _ => assert_eq!(run_ok(&asked, text), run_ok(&usual, meaning), "{text}"),
        }
    }
}

#[test]
fn published_clock_solves_solve_their_scrambles() {
    for row in parse_rows(include_str!("../cases/clock-solves.tsv")) {
        let apply = |moves: &str| run_ok("apply --event clock --format facelets", moves);
        assert_ne!(apply(&row[0]), SOLVED_CLOCK);
        assert_eq!(apply(&row.join("\n")), SOLVED_CLOCK, "{}", row[1]);
    }
}

#[test]
fn a_write_up_is_assembled_into_its_solution() {
    for row in parse_rows(include_str!("../cases/niss.tsv")) {
        let moves = run_ok("apply --notation niss --format moves", &row[1]);
        assert_eq!(moves.split_whitespace().count().to_string(), row[3], "{moves}");
        let state = |moves: &str| run_ok("apply --format facelets", moves);
        assert_eq!(state(&moves), state(&row[2]));
        assert_eq!(state(&format!("{} {moves}", row[0])), state(""));
    }
}

#[test]
fn a_refusal_says_how_to_write_it() {
    for (line, text, expected) in [
        ("apply --size 4", "U Rr2", "column 3: Write Rw for a wide turn, or R r"),
        ("apply --event clock", "UR1+ u2-", "column 6: Write U, D, L, R and ALL in capitals"),
        ("apply --notation sarah", "R", "sarah is not for the 3x3"),
        (
            "apply --notation niss",
            "R\n(U) @1\n@2 = F",
            "2, column 5: No line defines this insertion",
        ),
        ("apply --notation niss", "R\n(U K)", "2, column 4: “K”"),
    ] {
        let error = run_err(line, text);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn solve_and_render_take_the_notation_too() {
    assert_eq!(run_ok("solve --optimal --notation niss", "(R U)"), "R U\n");
    assert_eq!(run_ok("solve --event skewb --notation sarah", "B"), "U'\n");
    let home = Home::new();
    let picture = |notation, moves| {
        let flags = ["render", "--size", "4", "--notation", notation, "--setup", moves];
        home.run_ok(&[&flags[..], &["--output", "a.svg"]].concat(), "");
        std::fs::read(home.path("a.svg")).unwrap()
    };
    assert_eq!(picture("slice", "r"), picture("sign", "2R"));
    assert_ne!(picture("slice", "r"), picture("sign", "r"));
}

#[test]
fn the_prompt_reads_the_chosen_notation_and_says_so() {
    let mut app = Driver::launch("");
    assert_shows(app.enter(":notation sarah"), "not for the 3x3");
    app.press("Esc").enter(":event skewb").enter(":notation").enter("R' B");
    assert_eq!(app.history_text(), "r' U");
    assert_shows(&app, "Sarah's notation");
    app.enter(":event 444").paste("r").press("Enter");
    assert_eq!(app.history_text(), "Rw");
    app.enter(":notation slice").paste("r // one\nU // two").press("Enter");
    assert_eq!(app.history_text(), "Rw 2R U");
}
