//! `twistack memo`, the review of a blindfold attempt, and the tracing drill.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::{CONFIG, Home};

const CASES: &str = include_str!("../cases/memo.tsv");
/// The first row of the cases. Its edges are `UXDHNFPAOABM`, and its corners `AOQADUFHVH`.
pub const SCRAMBLE: &str = "B' L F R' F' R2 L U' D2 F2 D2 B' R2 L2 F' R2 F R2 F' R2 Fw' Uw2";

fn memo(home: &Home, arguments: &[&str]) -> Value {
    serde_json::from_str(&home.run_ok(&[&["memo", "--json"], arguments].concat(), "")).unwrap()
}

#[test]
fn memos_are_those_of_the_cases() {
    let rows: Vec<Vec<&str>> = CASES.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let scrambles: String = rows.iter().map(|row| format!("{}\r\n", row[0])).collect();
    let printed = Home::new().run_ok(&["memo", "--json"], scrambles);
    assert_eq!(printed.lines().count(), rows.len());
    for (line, row) in printed.lines().zip(rows) {
        let memo: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            [&memo["edges"], &memo["corners"], &memo["parity"]],
            [&json!(row[1]), &json!(row[2]), &json!(row[3] == "yes")]
        );
    }
}

#[test]
fn letters_come_in_pairs_with_flips_and_twists_apart() {
    // The first algorithm flips UF and UB, the second twists UFR and UBR, and the T perm swaps UR with UL and UFR with UBR.
    let flip = "M' U M' U M' U2 M U M U M U2";
    let twist = "(R' D' R D)2 U (R' D' R D)4 U'";
    assert_eq!(
        Home::new().run_ok(
            &["memo", &format!("{flip} {twist}\nR U R' U' R' F R2 U' R' U' R U R' F'")],
            ""
        ),
        "Edges    -\nFlips    UB (AQ)\nCorners  -\nTwists   UBR (BN)\nParity   no\n\nEdges    BD B\nCorners  B\nParity   yes\n"
    );
}

#[test]
fn buffers_letters_and_hold_come_from_the_flags_or_the_settings() {
    let home = Home::new();
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    assert_eq!(memo(&home, &[t_perm, "--buffers", "ubr ur"])["edges"], "D");
    // With red in front, the T perm swaps UF with UB.
    assert_eq!(memo(&home, &[t_perm, "--hold", "white-red"])["edges"], "A");
    std::fs::create_dir_all(home.path(CONFIG).parent().unwrap()).unwrap();
    let letters = "가나다라 마바사아 자차카타 파하거너 더러머버 서어저처";
    std::fs::write(
        home.path(CONFIG),
        format!("buffers = \"UR,UBR\"\nmemo-letters = \"{letters}\"\n"),
    )
    .unwrap();
    assert_eq!(memo(&home, &[t_perm])["edges"], "라");
    for (flag, value) in [("--buffers", "UD,UFR"), ("--letters", "ABC"), ("--hold", "white-yellow")]
    {
        assert!(home.run_err(&["memo", "R", flag, value], "").contains("Give "));
    }
    let output = home.run(&["memo", "--json"], "R\nR Q\nU");
    assert_eq!((output.code, output.out.lines().count()), (2, 3));
    assert!(output.out.lines().nth(1).unwrap().contains("line 2"), "{}", output.out);
}

#[test]
fn a_hold_is_judged_by_the_colour_scheme() {
    // White is opposite green in this scheme, and beside yellow.
    let home = Home::new();
    let arguments = |hold| ["memo", "R", "--scheme", "codesquad", "--hold", hold];
    assert!(home.run_err(&arguments("white-green"), "").contains("beside it"));
    assert!(home.run_ok(&arguments("white-yellow"), "").contains("Edges"));
    let mut app = Driver::launch("timer --scheme codesquad");
    assert_shows(app.enter(":memo-hold white-green"), "beside it");
}

#[test]
fn an_impossible_hold_in_the_config_is_an_error_with_its_line() {
    let home = Home::new();
    let config = home.path("config.toml");
    for (scheme, is_possible) in [("codesquad", false), ("wca", true)] {
        let text = format!("version = 2\nmemo-hold = \"white-green\"\nscheme = \"{scheme}\"\n");
        std::fs::write(&config, text).unwrap();
        let screen = Driver::with_config("timer", &config).screen(160, 48);
        let is_reported = screen.contains("line 2: the two colours of memo-hold are opposite");
        assert_eq!(is_reported, !is_possible, "{screen}");
        assert_eq!(screen.contains("config.toml"), !is_possible, "{screen}");
    }
}

#[test]
fn the_palette_and_the_help_offer_an_events_commands_only_in_that_event() {
    let offered = |app: &mut Driver, keys: &str| {
        let screen = app.type_text(keys).screen(200, 300);
        app.press("Esc");
        let words: Vec<&str> = screen.split([' ', ':', '│']).collect();
        ["buffers", "memo-hold", "memo-letters", "trace", "submit"]
            .map(|name| words.contains(&name))
    };
    let mut app = Driver::launch("");
    for tab in [":cube", ":hanoi", ":solves", ":learn", ":timer"] {
        for keys in ["?", ":hold", ":letters", ":blind", ":t", ":s"] {
            assert_eq!(offered(app.enter(tab), keys), [false; 5], "{tab} {keys}");
        }
    }
    assert_eq!(offered(&mut app, ":memo"), [false, true, true, false, false]);
    for event in [":event 333bf", ":event 333mbf"] {
        assert_eq!(offered(app.enter(event), "?"), [true, true, true, true, false]);
        assert!(offered(&mut app, ":hold")[1]);
        assert_shows(app.press("?"), "and check your memo");
        app.press("Esc");
    }
    assert_eq!(
        offered(app.enter(":event 333fm").press("Space"), ":su"),
        [false, false, false, false, true]
    );
}

pub fn open_review(app: &mut Driver) -> &mut Driver {
    app.enter(":timer").enter(":event 333bf").paste(SCRAMBLE).enter(":time 1:02.50").press("e")
}

#[test]
fn the_review_gives_the_memo_and_checks_the_users_own() {
    let mut app = Driver::launch("");
    assert_shows(open_review(&mut app), "AO QA DU FH VH");
    assert_hides(&app, "cross");
    assert_shows(app.press("?"), ":buffers [EDGE,CORNER]");
    app.press("Esc");
    assert_shows(app.type_text("ux dh"), "Right so far.");
    assert_shows(app.type_text(" fq"), "Letter 5 should be N, not f.");
    // The corners' second cycle is broken into at another piece than in the memo above.
    assert_shows(app.press("Enter").type_text("AO QA (note) HV HD UF"), "Right.");
    assert_shows(app.enter(":buffers UR,LUB"), "UR,LUB");
    assert_hides(&app, "AO QA DU FH VH");
    assert_eq!(app.press("Esc").tab(), "Timer");
    assert_shows(app.press("C"), "not solved with a cross");
    assert_shows(app.press("E"), "not solved with a cross");
}

#[test]
fn a_dnf_on_the_virtual_cube_is_diagnosed() {
    let mut app = Driver::launch("--event 333bf --scramble R'D'RU2R'DRU2");
    app.enter("U2 R' D R U2 R' D R").press("Esc Enter");
    assert_shows(&app, "Move 3 was reversed: D instead of D'.");
}

#[test]
fn each_cube_of_a_multi_blind_attempt_has_its_memo() {
    let mut app = Driver::launch("timer --event 333mbf --seed 1");
    assert_shows(app.enter(":time 2/2 5:00").press("e"), "cube 1 of 2");
    let first = app.current_screen();
    assert_shows(app.press("PageDown"), "cube 2 of 2");
    assert_ne!(first.lines().nth(2), app.current_screen().lines().nth(2));
}

#[test]
fn the_drill_checks_a_memo_and_keeps_the_score() {
    let mut app = Driver::launch("--seed 3");
    app.enter(":trace");
    let screen = app.screen(120, 30);
    let scramble =
        screen.lines().take_while(|line| !line.contains("buffers")).last().unwrap().trim();
    let right = memo(&Home::new(), &[scramble]);
    assert!(!screen.contains("Parity"));
    app.wait_ms(9000)
        .enter(right["edges"].as_str().unwrap())
        .enter(right["corners"].as_str().unwrap());
    assert_eq!(app.current_screen().matches("Right.").count(), 2);
    assert_shows(&app, "1 of the last 1 right");
    assert_shows(app.press("Enter").enter("z").enter(""), "Letter 1");
    assert_shows(&app, "1 of the last 2 right");
    assert_eq!(app.saved_on_quit().matches("\"tracing\"").count(), 2);
}

#[test]
fn a_newcomer_meets_none_of_it() {
    let mut app = Driver::launch("timer");
    assert!(!app.enter(":settings").screen(200, 60).contains("Buffers"));
    assert!(!app.press("Esc").screen(200, 60).contains(":trace"));
}
