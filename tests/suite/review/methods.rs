//! How a review names a solve's method and its stages.

use super::*;
use crate::common::assert_shows;
use crate::home::{Home, run_ok};

fn import_case(name: &str) -> (Home, serde_json::Value) {
    let home = Home::new();
    home.run_ok(
        &["import", &format!("{}/tests/cases/review/{name}", env!("CARGO_MANIFEST_DIR"))],
        "",
    );
    let solves: serde_json::Value =
        serde_json::from_str(&home.run_ok(&["review", "--json"], "")).unwrap();
    (home, solves[0].clone())
}

#[test]
fn an_xcross_and_a_zbll_are_named_and_nothing_is_called_skipped() {
    let xxcross = (0, "x2 D R' F U L2 B' R D2 F2");
    let zbll = (300, "R U R' U R U' R' U R' U' R2 U' R2 U2 R U'");
    let screen = open_review(&[xxcross, CFOP[3], CFOP[4], zbll]).screen(120, 60);
    assert!(screen.contains("XXCross") && screen.contains("ZBLL T"), "{screen}");
    assert!(["skipped", "pair 2", "PLL"].iter().all(|word| !screen.contains(word)), "{screen}");
    // A Sune that happens to finish the cube was still meant as an OLL.
    assert_eq!(row(&open_review(&CFOP[..6]), "PLL "), ["skipped"]);
}

#[test]
fn a_smart_cubes_slices_are_read_as_slices() {
    let (home, solve) = import_case("roux-m2.json");
    assert_eq!(solve["stages"][3]["moves"], 10);
    let mut app = Driver::with_journal(
        "",
        &std::fs::read_to_string(home.path(crate::storage::JOURNAL)).unwrap(),
    );
    app.press("Shift+Tab Shift+Tab e");
    while !app.screen(200, 60).contains("LSE · ") {
        assert!(!app.press("Down").was_rejected());
    }
    let screen = app.screen(200, 60);
    assert!(
        screen.contains("M' U M2 U' M U2 M2 U M2 U2") && !screen.contains("wasted"),
        "{screen}"
    );
}

#[test]
fn luck_does_not_change_the_method() {
    let (_, solve) = import_case("roux-cross.json");
    assert_eq!(
        (solve["method"].as_str(), solve["stages"].as_array().unwrap().len()),
        (Some("roux"), 4)
    );
    assert_eq!(import_case("cfop-eo.csv").1["method"], "cfop");
}

#[test]
fn the_method_is_named_or_called_unknown() {
    let mut roux = open_review(ROUX);
    assert_shows(&roux, "Roux on yellow");
    assert_eq!(row(&roux, "CMLL Pi4 ")[2], "13");
    select_easier(&mut roux, "LSE · ");
    assert!(roux.press("b").wait_ms(20_000).reviewed_cube().is_solved());

    let without_flips = [
        (0, "x2 F B' D R' L D2"),
        CFOP[1],
        (300, "L' U L U2 L' U L"),
        (300, "R' U2 R U R' U' R"),
        CFOP[4],
        CFOP[5],
        CFOP[6],
    ];
    assert_shows(&open_review(&without_flips), "EOCross");
    for seed in 1..=3 {
        let scramble = run_ok(&format!("scramble --seed {seed}"), "");
        for method in ["solve", "solve --method beginner"] {
            let solution = moves(&run_ok(method, &scramble)).to_string();
            assert_shows(&open_review(&[(0, &solution)]), "method unknown");
        }
    }
}
