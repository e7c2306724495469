//! Each kind of result is a value of its own, which no comment or key turns into another.

use serde_json::{Value, json};
use twistack::cube::LegalCube;
use twistack::internals::Driver;
use twistack::solver::{Options, solve};

use crate::attempts::StoredSolves;
use crate::common::{assert_hides, assert_shows, cube_after};
use crate::home::{Home, split_args};
use crate::importing::{home_with_import, import_as, read_sample};
use crate::storage::{home_with_journal, stats};
use crate::timer_tab::time_solve;

/// The `Time` cell of each solve in the table for spreadsheets.
pub fn exported_results(home: &Home) -> Vec<String> {
    let table = home.run(&split_args("export --format csv"), "").out;
    table.split("\r\n").skip(1).filter_map(|row| Some(row.split(';').nth(1)?.to_owned())).collect()
}

fn stored_home(app: &mut Driver) -> Home {
    home_with_journal(&app.saved_on_quit())
}

#[test]
fn while_times_are_typed_letters_go_to_the_time() {
    let mut app = Driver::launch("timer");
    app.press("t").enter("1301").enter("dnf").enter("DNF").enter("DNS").enter("1250").enter("+2");
    assert_shows(&app, "12.50 in “3x3 stopwatch”: +2");
    assert!(app.enter("12x").was_rejected());
    let home = stored_home(&mut app);
    assert_eq!(exported_results(&home), ["13.01", "DNF", "DNF", "DNS", "14.50+"]);
    assert_eq!([&stats(&home)[0]["best"], &stats(&home)[0]["dnf"]], [&json!(13.01), &json!(3)]);
}

#[test]
fn a_result_without_a_time_takes_no_penalty() {
    for result in ["dnf", "dns"] {
        let mut app = Driver::launch("timer");
        app.enter(":time 12.34").enter(&format!(":time {result}"));
        for key in ["d", "0", "2"] {
            assert_shows(app.press(key), "has no time");
        }
        assert_eq!(stats(&stored_home(&mut app))[0]["best"], 12.34);
        assert_eq!(exported_results(&stored_home(app.enter(":edit 11+2"))), ["12.34", "13.00+"]);
        assert!(
            exported_results(&stored_home(app.press("Left")))[1]
                .starts_with(&result.to_uppercase())
        );
    }
}

#[test]
fn a_comment_never_changes_a_result() {
    for comment in ["bad memo", "9/10 focus", ""] {
        let mut app = Driver::launch("timer --event 333mbf");
        app.enter(":time 3/4 10:00").enter(&format!(":comment {comment}"));
        time_solve(&mut app, 61_000).press("Esc").enter(&format!(":comment {comment}"));
        let home = stored_home(&mut app);
        assert_eq!(exported_results(&home), ["3/4 10:00", "1:01.00"]);
        for export in ["export", "export --format csv", "export --format cstimer-csv"] {
            let elsewhere = home_with_import(home.run(&split_args(export), "").out);
            assert_eq!(
                exported_results(&elsewhere),
                exported_results(&home),
                "{export} with {comment}"
            );
        }
        assert_eq!(exported_results(&stored_home(app.enter(":edit 2/2")))[1], "2/2 1:01");
    }
}

#[test]
fn multi_blind_is_ranked_by_points_within_its_limit() {
    let mut app = Driver::launch("timer --event 333mbf");
    app.enter(":time 5/5 20:00").enter(":time 2/4 10:00").enter(":time 1/2 5:00");
    assert_shows(app.press("0"), "Too few cubes were solved");
    assert_shows(app.enter(":time 2/2 5:00:00"), "over the time limit");
    let session = &stats(&stored_home(&mut app))[0];
    let figures =
        ["best", "best_result", "scoring", "mean", "mo3", "count", "dnf"].map(|key| &session[key]);
    assert_eq!(json!(figures), json!([1200.0, "5/5 20:00", "points", null, null, 3, 1]));

    let home = Home::new();
    import_as("333mbf", &home, "1. 9/9 5:00:00\n2. 2/3 9:00\n");
    assert_eq!(
        (exported_results(&home).len(), &stats(&home)[0]["best_result"]),
        (2, &json!("2/3 9:00"))
    );
}

#[test]
fn the_time_that_a_fewest_moves_attempt_took_is_not_its_moves() {
    let home = home_with_import(read_sample("fmc-timed.json"));
    assert_eq!(exported_results(&home), ["32:15.42", "45:10.05"]);
    assert_eq!([&stats(&home)[0]["best"], &stats(&home)[0]["count"]], [&Value::Null, &json!(2)]);
}

#[test]
fn every_kind_of_result_survives_every_export() {
    let (mut app, solution) = start_fmc_attempt();
    app.paste(&solution)
        .enter(":submit")
        .enter(":comment a // b")
        .enter(":time 31")
        .enter(":time dns");
    app.enter(":time 25").press("d");
    assert_shows(app.press("2"), "cannot have a +2");
    let home = stored_home(&mut app);
    let count = solution.split(' ').count().to_string();
    assert_eq!(exported_results(&home), [&count, "31", "DNS", "DNF(25)"]);
    let whole = home.run(&split_args("export --format csv"), "").out;
    assert!(whole.contains(&solution) && whole.contains(";a // b;"));
    for export in ["export", "export --format csv", "export --format cstimer-csv"] {
        let file = home.run(&split_args(export), "").out;
        let elsewhere = home_with_import(&file).run(&split_args("export --format csv"), "").out;
        assert_eq!(
            elsewhere.replace(";imported;", ";3x3 fewest moves stopwatch;"),
            whole,
            "{export}"
        );
        assert_eq!(
            home.run_ok(&split_args("import -"), file).lines().count(),
            2,
            "{export} changes nothing"
        );
    }
}

/// A fewest-moves attempt under way, and a solution to its scramble.
fn start_fmc_attempt() -> (Driver, String) {
    let mut app = Driver::launch("timer --event 333fm");
    let cube = LegalCube::try_from(&cube_after(3, &app.press("Space").scramble_text())).unwrap();
    let solution = solve(&cube, &Options::default()).unwrap().moves().to_string();
    (app, solution)
}

#[test]
fn a_solution_is_read_as_a_judge_reads_it() {
    let (_, solution) = start_fmc_attempt();
    let count = solution.split(' ').count();
    for (written, moves) in [
        (solution.to_lowercase(), Some(count)),
        (format!("({solution})."), Some(count)),
        (format!("[{}]", solution.replace(' ', ", ").replace('\'', "’")), Some(count)),
        (format!("{solution} UW D' X2"), Some(count + 2)),
        (format!("{solution} R22"), None),
        (format!("{solution} R2' R2"), None),
        (format!("{solution} (R2)2"), None),
        (format!("{solution} M M'"), None),
    ] {
        let mut app = Driver::launch("timer --event 333fm");
        app.enter(&format!(":time {written}"));
        let stored = StoredSolves::parse(&app.saved_on_quit()).solves;
        assert_eq!(
            stored.first().map(|solve| solve["move_count"].clone()),
            moves.map(|count| json!(count)),
            "{written}"
        );
        // A worksheet takes all that a judge does, and cancels what it can.
        if moves.is_some() {
            let (mut app, _) = start_fmc_attempt();
            app.type_text(&written).wait_ms(3_600_000);
            assert_eq!(exported_results(&stored_home(&mut app)), [count.to_string()], "{written}");
        }
    }
}

#[test]
fn the_scrambles_inverse_is_refused_however_it_is_disguised() {
    let (mut app, _) = start_fmc_attempt();
    let inverse = app.scramble().inverse().to_string();
    // After y, what was on the right is in front.
    let turned: String = inverse
        .chars()
        .map(|c| "RFLBR".split_once(c).and_then(|(_, rest)| rest.chars().next()).unwrap_or(c))
        .collect();
    for written in [format!("x x' {inverse}"), format!("D D' {inverse}"), format!("y {turned}")] {
        assert_shows(app.paste(&written).enter(":submit"), "inverse scramble");
        app.press("Esc Ctrl+U");
    }
}

#[test]
fn a_fewest_moves_scramble_is_hidden_until_the_start() {
    let mut app = Driver::launch("timer --event 333fm");
    assert_hides(&app, "R' U' F");
    assert!(app.press("F6").was_rejected() && app.press("Ctrl+X").was_rejected());
    assert_shows(app.press("Space"), "R' U' F");
}

#[test]
fn quitting_asks_and_keeps_the_hour() {
    let (mut app, solution) = start_fmc_attempt();
    let count = solution.split(' ').count();
    assert_shows(app.wait_ms(600_000).paste(&solution).press("Ctrl+C"), "attempt is kept");
    assert!(!app.has_quit() && app.press("Ctrl+C").has_quit());
    let kept = app.saved_on_quit();
    assert!(StoredSolves::parse(&kept).solves.is_empty());

    // A day later, the solution counts as it stood, and one that is worked on further is practice.
    for (more, practice) in [("", Value::Null), (" y", json!("resumed"))] {
        let mut later = Driver::with_journal("timer --seed 9", &kept);
        assert_shows(later.wait_ms(86_400_000), "Space resumes");
        later.press("Space").wait_ms(2_999_000).type_text(more).enter(":submit");
        let all = format!("{kept}{}", later.saved_on_quit());
        let solves = StoredSolves::parse(&all).solves;
        assert_eq!(
            json!([solves.len(), solves[0]["move_count"], solves[0]["practice"]]),
            json!([1, count, practice])
        );
        assert_eq!(solves[0]["solution"], format!("{solution}{more}"));
        assert_hides(&Driver::with_journal("timer", &all), "resumes");
    }
    let mut later = Driver::with_journal("timer", &kept);
    assert_shows(later.press("Enter").wait_ms(3_000_000), "Time is up");
}

#[test]
fn an_attempt_that_went_on_has_one_result() {
    let mut app = Driver::launch("--scramble RU");
    app.enter("U'").press("Esc Left").enter("R'").wait_ms(1000).enter(":chart trend");
    assert!(app.enter(":restore").was_rejected());
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [0]);
}

#[test]
fn a_finished_attempt_without_a_score_leaves_the_best_unknown() {
    let home = crate::importing::home_with_import_as("333mbf", "DNF(16:40.71)\n10:08.10\n");
    assert_eq!(crate::importing::session_field(&home, "best"), json!([null]));
}

#[test]
fn a_dns_is_never_shown_as_a_dnf() {
    let mut app = Driver::launch("timer");
    crate::common::assert_hides(app.enter(":time 13.01").enter(":time dns"), "  DNF");
}
