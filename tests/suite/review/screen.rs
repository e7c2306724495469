//! The review's screen and its keys, for stored and pasted solves.

use super::*;
use crate::common::{assert_hides, assert_shows, cube_after};

#[test]
fn a_solve_is_reviewed_stage_by_stage_and_leads_with_what_cost_most() {
    let app = open_review(CFOP);
    assert_shows(&app, "CFOP on white");
    // It looked for 2.70 s, and the usual in this solve is 0.30 s.
    assert_eq!(row(&app, "pair 2:"), ["looked", "longer", "than", "usual", "+2.40"]);
    assert_eq!(row(&app, "pair 1 ")[..3], ["0.30", "0.60", "4"]);
    assert_eq!(row(&app, "OLL 27 ")[..3], ["0.30", "1.20", "7"]);
    assert_eq!(row(&app, "PLL T ")[..3], ["0.90", "2.60", "14"]);
    assert_eq!(row(&app, "2 turns")[0], "wasted");
    assert_shows(&app, "STM counts a slice as one move");
    assert_hides(&app, "there is an easier algorithm");
}

#[test]
fn a_drill_goes_back_to_the_review_that_opened_it() {
    let mut app = open_review(CFOP);
    assert_eq!(app.press("T").tab(), "Learn");
    assert_shows(app.press("?"), ":find [LAYERS]");
    assert_shows(app.press("Esc Esc"), "What cost most");
}

#[test]
fn a_pasted_step_is_drilled_as_the_case_of_its_stage() {
    let mut app = Driver::launch("");
    assert_shows(app.paste(&as_written(CFOP)), "As written");
    assert!(app.press("T").was_rejected(), "a cross has no case");
    app.press(&["Down"; 6].join(" "));
    assert_eq!(app.press("T").tab(), "Learn");
    assert_shows(app.enter(":find RU"), "PLL T");
}

#[test]
fn the_help_of_a_review_starts_with_its_own_keys() {
    let mut app = open_review(CFOP);
    let help = app.press("?").screen(100, 45);
    let keys = help.split("Most used").nth(1).unwrap();
    assert!(
        keys.lines().take(9).any(|line| line.contains(":best ") && line.contains("easier")),
        "{help}"
    );
    assert!(!help.contains(":best single") && !help.contains(":delete"), "{help}");
}

#[test]
fn the_review_follows_an_algorithm_that_is_chosen_from_it() {
    let long = "R U R' U R U2 R' R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2".replace("R' R2", "R");
    let mut app = open_review(&[&CFOP[..5], &[(300, &*long)], &CFOP[6..]].concat());
    select_easier(&mut app, "╭ OLL");
    assert_shows(&app, "easier algorithm");
    assert_hides(
        app.press("T").enter(&format!(":algorithm {long}")).press("Esc"),
        "easier algorithm",
    );
    assert_shows(&app, "Stages");
}

#[test]
fn a_remark_goes_to_its_moment_and_practice_starts_there() {
    let mut app = open_review(CFOP);
    let moment = app.reviewed_cube().clone();
    assert_eq!(pairs_on_cross(&moment, Face::U), Some(1));
    assert_eq!((app.press("P").tab().as_str(), app.cube()), ("Cube", &moment));
    assert_shows(app.press("Shift+Tab Shift+Tab"), "What cost most");
    assert_hides(app.press("Esc"), "What cost most");
}

#[test]
fn a_real_solve_has_its_crosses_one_key_away() {
    let mut app = Driver::launch("timer");
    app.paste("R U F' D").enter(":time 12.34").press("e");
    assert_eq!(row(&app, "■ yellow")[0], "3");
    assert!(
        pairs_on_cross(app.press("Down Space").wait_ms(5000).reviewed_cube(), Face::D).is_some()
    );
    assert_eq!(app.press("Esc").tab(), "Timer");
    assert_shows(app.enter(":event skewb").enter(":time 5").press("e"), "Only a 3x3 solve");
}

#[test]
fn a_review_never_holds_up_a_key() {
    let mut app = Driver::with_journal("", &format!("{SESSION}{}", solve_line(1, CFOP)));
    app.press("Shift+Tab Shift+Tab").hold_jobs().press("e Right Right");
    assert_shows(&app, "thinking");
    assert_shows(&app, "2/5");
    assert_hides(app.press("Esc"), "thinking");
}

#[test]
fn a_pasted_reconstruction_is_shown_step_by_step_and_is_no_solve() {
    let link = "https://alg.cubing.net/?setup=R_U_F&alg=F-_%2F%2F_first%0AU-_R-_%2F%2F_the_rest";
    let commented = "F' // first\nU' R' // the rest";
    for text in [
        link,
        &format!("{link}&puzzle=3x3x3"),
        commented,
        &format!("Scramble: R U F\n{commented}"),
        &format!("R U F // scramble\n{commented}"),
    ] {
        let mut app = Driver::launch("--scramble RUF");
        assert_shows(app.paste(text), "the rest");
        assert_eq!(*app.press("Space").wait_ms(9000).reviewed_cube(), cube_after(3, "R U"));
        assert!(app.press("Space").wait_ms(9000).reviewed_cube().is_solved());
        assert_eq!(app.press("Esc").saved_on_quit(), "");
        assert_eq!((app.tab().as_str(), app.cube()), ("Cube", &cube_after(3, "R U F")));
        assert!(app.enter("F' U' R'").saved_on_quit().contains("helped"));
    }
    let mut app = Driver::launch("");
    assert!(!app.paste("R // \u{1b}[31m one\nU // two").screen(80, 24).contains('\u{1b}'));
    assert_eq!(Driver::launch("").paste("R U\nF D // two").tab(), "Cube");
    assert_eq!(Driver::launch("timer").paste("R U // one\nF D // two").tab(), "Timer");
}

#[test]
fn a_ghost_starts_with_the_first_turn_and_keeps_its_own_time() {
    let mut app = Driver::with_journal(
        "--keys letters",
        &format!("{SESSION}{}", solve_line(1, &[(0, "R"), (1000, "U"), (1000, "F")])),
    );
    assert_shows(app.press("Shift+Tab Shift+Tab g").wait_ms(5000), "Ghost · 2.00");
    assert_eq!(*app.ghost_cube(), cube_after(3, "F' U' R'"));
    assert_eq!(*app.paste("R").press("Enter").wait_ms(1100).ghost_cube(), cube_after(3, "F'"));
    assert_shows(app.paste("U F").press("Enter"), "You won by 0.90");
    assert!(app.wait_ms(1000).ghost_cube().is_solved());
    assert!(app.saved_on_quit().contains("practice"));
}
