use twistack::cube::{LegalCube, Sequence, Size};
use twistack::internals::Driver;
use twistack::solver::{Options, solve};

use crate::common::{assert_hides, assert_shows, cube_after};
use crate::storage::{JOURNAL_V1, home_with_journal, stats};

/// With letter keys, a quarter turn every `pace` milliseconds.
fn solve_by_keys(app: &mut Driver, pace: u64) {
    let solution = solve(&LegalCube::try_from(app.cube()).unwrap(), &Options::default()).unwrap();
    for name in solution.moves().iter().map(ToString::to_string) {
        let letter =
            if name.ends_with('\'') { name[..1].to_string() } else { name[..1].to_lowercase() };
        for _ in 0..1 + usize::from(name.ends_with('2')) {
            app.wait_ms(pace).type_text(&letter);
        }
    }
    app.wait_ms(1000);
}

#[test]
fn only_fair_solves_count() {
    let mut app = Driver::launch("--size 2 --keys letters");
    solve_by_keys(app.press("Space"), 900);
    solve_by_keys(app.press("Space"), 100);
    assert_shows(&app, "New best! single");
    solve_by_keys(app.press("Tab Tab Tab r"), 10);
    assert_shows(&app, "repeated scramble");
    solve_by_keys(app.press("Space F4"), 10);
    assert_shows(&app, "it had help");
    let typed = app.press("Space").scramble().inverse();
    assert_shows(app.paste(&typed.to_string()).press("Enter"), "typed");
    let saved = app.saved_on_quit();
    assert_eq!(
        (saved.matches("\"solve\"").count(), &stats(&home_with_journal(&saved))[0]["count"]),
        (5, &2.into())
    );

    let mut again = Driver::launch("--size 2 --keys letters");
    solve_by_keys(again.load(&saved).press("Space"), 10);
    assert_shows(&again, "repeated scramble");
}

#[test]
fn giving_up_is_a_dnf_until_it_is_undone() {
    let figures = |app: &mut Driver| {
        ["count", "dnf"].map(|key| stats(&home_with_journal(&app.saved_on_quit()))[0][key].as_u64())
    };
    let mut app = Driver::launch("--size 2 --keys letters");
    assert_eq!(figures(app.press("Space Esc Space r Esc")), [Some(1), Some(1)]);
    solve_by_keys(app.press("Left"), 100);
    assert_eq!(figures(&mut app), [Some(1), Some(0)]);
}

#[test]
fn edits_are_stored_and_undone() {
    let mut app = Driver::launch("");
    app.load(JOURNAL_V1).press("Tab Tab Tab End");
    assert_shows(app.press("2"), "14.34+");
    assert_shows(app.press("c Ctrl+W").enter("good"), "첫 good");
    assert_shows(app.press("x"), "14.34+ in “Daily”: deleted");
    assert_hides(app.press("Home"), "14.34+");
    assert_shows(app.press("Ctrl+Z"), "14.34+");
    assert_shows(app.enter(":rename Evenings"), "Evenings");
    let session = &stats(&home_with_journal(&format!("{JOURNAL_V1}{}", app.saved_on_quit())))[0];
    assert_eq!((&session["name"], &session["mean"]), (&"Evenings".into(), &12.67.into()));
    assert_shows(app.enter(":session Fresh"), "session 2 of 2");
}

/// A solve on yellow, held sideways, with a move every 100 ms and 500 ms more before each stage.
pub fn cfop_journal() -> String {
    let stages = [
        "x y F2 L2 D",
        "R U R'",
        "y R U' R'",
        "y U R U2 R'",
        "y R U R' U' R U R'",
        "F R U R' U' F'",
        "M2 U M2 U2 M2 U M2 U",
    ];
    let solution = Sequence::parse(&stages.join(" "), Size::THREE).unwrap();
    let (mut time, mut moves) = (0, Vec::new());
    for (stage, turns) in stages.iter().enumerate() {
        time += if stage == 0 { 0 } else { 500 };
        for turn in turns.split(' ') {
            time += if turn.starts_with(['x', 'y']) { 0 } else { 100 };
            moves.push(format!("{turn}@{time}"));
        }
    }
    let solve = format!(
        r#""id":"01","session":"a1","ms":{time},"scramble":"{}","moves":"{}""#,
        solution.inverse(),
        moves.join(" ")
    );
    format!("{}\n{{\"v\":1,\"solve\":{{{solve}}}}}\n", JOURNAL_V1.lines().next().unwrap())
}

#[test]
fn a_cfop_solve_is_split_and_replayed() {
    let mut app = Driver::launch("");
    app.load(&cfop_journal()).enter(":chart splits");
    assert_shows(&app, "pair 3     0.90     4   4.4   0.60");
    assert_shows(&app, "OLL 45     1.10     6   5.5   0.60");
    assert_shows(&app, "PLL H ");
    assert_shows(app.press("v"), "cross      0.30   5%");
    assert_shows(app.press("Enter").wait_ms(950), "History · 4 moves");
    assert_shows(app.press("Right").wait_ms(9000), "History · 5 moves");
    assert!(app.press("Space").wait_ms(9000).wait_ms(999).is_idle());
    assert_shows(app.press("y"), "y R U' R' // pair 2");
    assert!(cube_after(3, &app.clipboard()).is_solved());
}

#[test]
fn another_method_has_no_splits() {
    let mut app = Driver::launch("--keys letters");
    solve_by_keys(app.press("Space"), 100);
    assert_shows(app.enter(":chart splits"), "Splits are for");
}

#[test]
fn splits_are_worked_out_once_whatever_is_edited() {
    let mut app = Driver::launch("");
    app.load(&cfop_journal()).enter(":chart shares");
    let with_the_solve = app.screen(80, 24);
    assert!(with_the_solve.contains("OLL"), "{with_the_solve}");
    assert_shows(app.hold_jobs().press("2 0 x"), "Splits are for");
    assert_eq!(app.press("Ctrl+Z Down").screen(80, 24), with_the_solve);
    assert_eq!(app.held_job_count(), 0);
}

#[test]
fn two_quarter_turns_are_one_move_and_the_splits_show_at_once() {
    let mut app = Driver::launch("--keys letters");
    app.enter(":scramble F U2 R2");
    for key in ["r", "r", "u", "u", "F"] {
        app.press(key).wait_ms(500);
    }
    assert_shows(app.wait_ms(1000), "in 3 moves");
    assert!(app.enter(":copy").clipboard().contains("R2 U2 F'"));
    let record: serde_json::Value = cfop_journal().lines().last().unwrap().parse().unwrap();
    let mut app = Driver::launch("");
    app.enter(&format!(":scramble {}", record["solve"]["scramble"].as_str().unwrap()));
    for played in record["solve"]["moves"].as_str().unwrap().split(' ') {
        app.wait_ms(200).enter(played.split('@').next().unwrap());
    }
    assert_shows(app.wait_ms(1000), "OLL 45");
}
