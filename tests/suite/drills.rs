//! Training sessions in the app: choosing cases, the virtual puzzle's goals, and the cases' times.

use serde_json::json;
use twistack::cube::LegalCube;
use twistack::internals::{Driver, sets_up_case, shortest_crosses};
use twistack::solver::{Options, solve};

use crate::attempts::StoredSolves;
use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::run_ok;
use crate::importing::{export_json, home_with_import, import, session_field};
use crate::storage::{JOURNAL, home_with_journal};

/// Times the next scrambles, and returns them.
fn next_scrambles(app: &mut Driver, count: usize) -> Vec<String> {
    (0..count).map(|_| (app.scramble_text(), app.enter(":time 2.5")).0).collect()
}

#[test]
fn the_app_gives_the_command_lines_scrambles_for_the_chosen_cases() {
    let mut app = Driver::with_journal("timer --event oll --case OCLL --odds equal --seed 4", "");
    assert_shows(&app, "yellow on top, green in front · only OCLL, equal odds");
    let printed = run_ok("scramble --event oll --case OCLL --odds equal --seed 4 --count 5", "");
    assert!(next_scrambles(&mut app, 4).iter().all(|scramble| printed.contains(scramble)));
}

#[test]
fn the_picker_ticks_cases_and_groups_and_the_session_remembers_them() {
    let mut app = Driver::launch("timer --event pll");
    app.press("= Right Space ] ] Right g o");
    assert_shows(&app, "[x] Gd");
    assert_shows(app.press("Enter"), "only Ab G, equal odds");
    let mut later = Driver::with_journal("timer --event pll", &app.saved_on_quit());
    for scramble in next_scrambles(&mut later, 12) {
        assert!(["Ab", "G"].iter().any(|name| sets_up_case("pll", name, &scramble)), "{scramble}");
    }
    assert!(later.enter(":cases Ua Qa").was_rejected());
    assert_shows(later.press("Esc"), "only Ab G");
    assert!(sets_up_case("pll", "Z", &later.enter(":cases z").scramble_text()));
    assert_hides(later.enter(":odds real").enter(":cases all"), "only");
    assert!(later.enter(":event 333").enter(":cases").was_rejected());
}

#[test]
fn the_next_scramble_is_ready_before_the_solve_ends() {
    for event in ["zbll", "444", "333mbf"] {
        let mut app = Driver::launch(&format!("timer --event {event}"));
        let first = app.press("Space").wait_ms(5000).scramble_text();
        let next = app.hold_jobs().press("x").scramble_text();
        assert!(!next.is_empty() && next != first, "{event}");
    }
}

#[test]
fn a_scramble_that_comes_again_by_chance_counts_but_a_second_try_does_not() {
    let mut first = Driver::launch("timer --event 222eg0 --seed 1");
    first.enter(":time 2");
    let mut app = Driver::launch("timer --event 222eg0 --seed 1");
    app.load_as_window(1, &first.saved_on_quit());
    assert_hides(app.enter(":time 3"), "practice");
    assert_shows(app.press("p").enter(":time 1"), "practice");
}

#[test]
fn the_virtual_cube_stops_at_the_types_goal() {
    let sune = "R U R' U R U2 R'";
    for (flags, setup, solution) in [
        ("oll", "M2 U M2 U2 M2 U M2 R U2 R' U' R U' R'", sune),
        ("coll", "M2 U M2 U2 M2 U M2 R U2 R' U' R U' R'", sune),
        ("cmll", "M U M' U' R U2 R' U' R U' R' M", "R U R' U R U2 R'"),
        ("f2l", "F R U R' U' F' R U R'", "R U' R'"),
        ("zbls", "R U2 R' U' R U' R' F R U R' U' F' R U R'", "R U' R' F U R U' R' F'"),
    ] {
        let mut app = Driver::launch(&format!("--event {flags}"));
        let (start, last) = solution.rsplit_once(' ').unwrap();
        app.enter(&format!(":scramble {setup}")).enter(start);
        assert!(StoredSolves::parse(&app.take_saved()).solves.is_empty(), "{flags}");
        assert!(!app.enter(last).is_solved());
        assert_eq!(StoredSolves::parse(&app.take_saved()).penalties(), [0], "{flags}");
    }
}

#[test]
fn the_virtual_cube_holds_white_below_and_a_cross_ends_a_cross_scramble() {
    let mut app = Driver::launch("--event cross3");
    let scramble = app.press("Space").scramble_text();
    assert_eq!(*app.cube(), cube_after(3, &format!("z2 {scramble}")));
    app.enter(&shortest_crosses(&cube_after(3, &scramble))[3].to_string());
    assert_eq!(StoredSolves::parse(&app.take_saved()).penalties(), [0]);

    let scramble = app.enter(":event edges").press("Space").scramble_text();
    assert_eq!(*app.cube(), cube_after(3, &scramble));
}

/// An export of csTimer's with a PLL session: each of its scrambles for a case, with this time.
fn pll_export(times: &[(&str, u32)]) -> String {
    let known = include_str!("../cases/cstimer-cases.tsv");
    let scramble =
        |case| known.lines().find_map(|line| line.strip_prefix(&format!("pll\t{case}\t")));
    let solves: Vec<_> = (1_700_000_000..)
        .zip(times)
        .map(|(date, &(case, ms))| json!([[0, ms], scramble(case), "", date]))
        .collect();
    let data = json!({"1": {"name": "Perms", "opt": {"scrType": "pll"}}}).to_string();
    json!({"session1": solves, "properties": {"sessionData": data}}).to_string()
}

#[test]
fn an_imported_session_goes_on_and_its_slowest_cases_can_be_drilled() {
    let times = [
        ("T", 1000),
        ("V", 3000),
        ("V", 5000),
        ("H", 900),
        ("E", 2000),
        ("F", 2100),
        ("Y", 2200),
        ("Z", 2300),
    ];
    let home = home_with_import(pll_export(&times));
    let mut app =
        Driver::with_journal("timer", &std::fs::read_to_string(home.path(JOURNAL)).unwrap());
    assert_eq!(&cube_after(3, &app.scramble_text()).to_string()[..9], "UUUUUUUUU");

    let screen = app.enter(":solves").press("=").current_screen();
    let rows: Vec<Vec<&str>> = screen
        .lines()
        .map(|line| line.split(['│', ' ']).filter(|cell| !cell.is_empty()).collect())
        .collect();
    assert_eq!(rows[3][..4], ["V", "2", "4.00", "3.00"]);
    assert_eq!(
        rows[4..10].iter().map(|row| row[0]).collect::<Vec<_>>(),
        ["Z", "Y", "F", "E", "T", "H"]
    );
    assert_shows(app.press("Enter"), "case V: 2 of 8");
    assert_eq!(app.press("Esc = T").tab(), "Timer");
    assert_shows(&app, "only E F V Y Z, equal odds");
    assert_shows(app.enter(":cases slowest 1"), "only V,");
    assert!(sets_up_case("pll", "V", &app.scramble_text()));
}

#[test]
fn cases_targets_and_cross_types_go_to_cstimer_and_come_back() {
    let mut app = Driver::launch("timer --event zbll");
    app.enter(":cases T U3-4").enter(":odds equal").enter(":target 3.5").enter(":time 4");
    app.enter(":event cross4").enter(":time 2");
    let export = export_json(&home_with_journal(&app.saved_on_quit()));
    let sessions: serde_json::Value =
        export["properties"]["sessionData"].as_str().unwrap().parse().unwrap();
    assert_eq!(
        [&sessions["1"]["opt"]["scrType"], &sessions["2"]["opt"]["scrType"]],
        ["zbll", "easyc"]
    );

    let home = home_with_import(export.to_string());
    import(&home, export.to_string());
    assert_eq!(session_field(&home, "puzzle"), json!(["zbll", "cross4"]));
    let again = Driver::with_journal(
        "timer --event zbll",
        &std::fs::read_to_string(home.path(JOURNAL)).unwrap(),
    );
    assert_shows(&again, "only U3-4 T, equal odds");
    assert_shows(&again, "sub-3.50 0%");
}

#[test]
fn a_session_that_is_only_called_roux_holds_whole_solves() {
    let home = crate::home::Home::new();
    crate::importing::import_as("333", &home, "Time,Session\n12.34,Roux\n13.00,F2L\n");
    assert_eq!(session_field(&home, "puzzle"), json!(["333", "333"]));
}

fn tick_three_plls(app: &mut Driver) -> &mut Driver {
    let ticks = ["T", "H", "Y"]
        .map(|case| format!(r#"{{"v":3,"ticked":{{"case":"PLL {case}","ticked":true}}}}"#));
    app.receive_lines(&ticks.join("\n"))
}

#[test]
fn a_time_attack_has_every_case_once_with_splits_and_a_best() {
    let attack = |app: &mut Driver, ms: u64| {
        app.wait_ms(1000).press("Space");
        (0..21).for_each(|_| _ = app.wait_ms(ms).press("Space"));
        let saved: serde_json::Value = app.take_saved().lines().last().unwrap().parse().unwrap();
        saved["rep"].clone()
    };
    let mut app = Driver::launch("timer");
    app.enter(":time-attack");
    let first = attack(&mut app, 2000);
    let names = |attack: &serde_json::Value| {
        attack["splits"]
            .as_array()
            .unwrap()
            .iter()
            .map(|split| split[0].to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!((first["ms"].as_u64(), first["splits"][20][1].as_u64()), (Some(42_000), Some(2000)));
    assert_eq!(names(&first).iter().collect::<std::collections::HashSet<_>>().len(), 21);

    assert_shows(app.wait_ms(1000).press("Space"), "best 42.00");
    assert_ne!(names(&attack(&mut app, 1500)), names(&first));
    assert_shows(&app, "A new best");
    assert_shows(&app, "1.50  -0.50");

    app.wait_ms(1000)
        .press("Space")
        .wait_ms(1000)
        .press("Space")
        .wait_ms(900)
        .press("x")
        .wait_ms(900)
        .press("Esc");
    assert_shows(&app, "best 31.50");
    assert_shows(&app, "2026-09-21          42.00");
    assert_eq!(app.take_saved(), "");
    assert_hides(tick_three_plls(&mut app).press("Esc").enter(":time-attack"), "best");
}

#[test]
fn on_the_virtual_cube_each_solved_case_brings_the_next() {
    let mut app = Driver::launch("");
    tick_three_plls(&mut app).enter(":time-attack").press("Space");
    for number in 1..=3 {
        assert_shows(&app, &format!("case {number} of 3"));
        let solution =
            solve(&LegalCube::try_from(app.learn_cube()).unwrap(), &Options::default()).unwrap();
        app.wait_ms(1000).enter(&solution.moves().to_string());
    }
    assert_shows(&app, "slowest first");
    assert!(app.take_saved().contains(r#""case":"attack virtual","ms":3000"#));
}

#[test]
fn a_review_names_the_colours_as_the_cube_was_held() {
    let mut app = Driver::launch("timer --event cross2");
    assert!(app.enter(":time 3").enter(":session-review").was_rejected());
    let screen = app.press("Esc C").wait_ms(1000).current_screen();
    let white = screen.lines().find(|line| line.contains("white")).unwrap_or_default();
    assert!(
        white.split_whitespace().skip_while(|word| *word != "white").nth(1) == Some("2"),
        "{screen}"
    );
}
