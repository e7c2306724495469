//! Spreadsheets and lists that people keep by hand: days without times of day, no scrambles, and many DNFs.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use twistack::internals::Driver;

use crate::common::assert_shows;
use crate::home::{Home, split_args};
use crate::importing::{home_with_import, home_with_import_as, import, session_field};
use crate::results::exported_results;
use crate::sessions::{journal_after, read_journal, session_counts};
use crate::storage::home_with_journal;

type RandomResult = fn(&mut StdRng) -> String;

/// Twenty-five results a day.
fn sheet(event: &str, seed: u64, count: usize, result: RandomResult) -> String {
    let mut rng = StdRng::seed_from_u64(seed);
    let row = |number| format!("2024-03-{:02},{event},{}\n", 1 + number / 25, result(&mut rng));
    (0..count).map(row).fold("Date,Event,Time\n".into(), |rows, row| rows + &row)
}

fn total(home: &Home) -> u64 {
    session_field(home, "count")
        .as_array()
        .unwrap()
        .iter()
        .map(|count| count.as_u64().unwrap())
        .sum()
}

#[test]
fn two_sheets_of_the_same_days_stay_whole_and_neither_doubles() {
    let short = |rng: &mut StdRng| format!("{:.2}", rng.random_range(3.0..6.0));
    let moves = |rng: &mut StdRng| rng.random_range(24..30).to_string();
    let blind = |rng: &mut StdRng| match rng.random_range(0..8) {
        0 => format!("1:{:.2}", rng.random_range(10.0..59.0)),
        _ => "DNF".into(),
    };
    let kinds: [(_, RandomResult); 5] = [
        (["2x2", "Pyraminx"], short),
        (["2x2", "2x2"], short),
        (["FMC", "FMC"], moves),
        (["3BLD", "4BLD"], blind),
        (["3BLD", "3BLD"], blind),
    ];
    for ([first, second], result) in kinds {
        let home = home_with_import(sheet(first, 1, 200, result));
        let before = exported_results(&home);
        let message = import(&home, sheet(second, 2, 250, result)).out;
        assert!(message.starts_with("Added 250 ") && !message.contains('→'), "{second}: {message}");
        assert!(before.len() == 200 && total(&home) == 450);

        let home = home_with_import(sheet(first, 1, 200, result));
        assert!(
            import(&home, sheet(first, 1, 250, result)).out.starts_with("Added 50 "),
            "{first}"
        );
        assert!(import(&home, sheet(first, 1, 250, result)).out.starts_with("Added 0 "), "{first}");
    }
}

#[test]
fn a_dnf_on_the_same_day_is_not_the_same_solve() {
    let home = home_with_import("Date,Event,Time\n2024-03-01,3BLD,DNF\n2024-03-01,3BLD,1:20.00\n");
    import(&home, "Date,Event,Time\n2024-03-01,4BLD,DNF\n2024-03-01,4BLD,8:20.00\n");
    assert_eq!(session_field(&home, "best"), json!([80.0, 500.0]));
}

#[test]
fn a_table_that_would_give_a_false_time_is_refused() {
    for (table, expected) in [
        ("Date,Minutes,Seconds\n2024-03-01,1,12.45\n", "“Seconds” or under “Minutes”"),
        ("Date,Time,Solve\n2024-03-13,10:15,12.45\n", "“Time” or under “Solve”"),
        ("Date,Time (min)\n2024-03-13,1.45\n", "unit of “1.45”"),
        ("Event,Time\n3x3,12.10\n,12.20\n2x2,4.20\n,3.90\n", "line 3 names no puzzle"),
        ("Time,Notes\n12.10,nice\n9.20,DNF\n", "line 3: the penalty"),
        ("Time,Solved\n40:10.00,3\n", "“3” cannot be read as Solved"),
        ("Date,3x3,2x2\n2024-03-01,12.10,4.20\n", "no column named Time"),
        ("Date,Event,Moves\n2024-03-01,FMC,28\n", "no column named Time"),
    ] {
        let message = Home::new().run_err(&split_args("import - --event 333"), table);
        assert!(message.contains(expected), "{table}: {message}");
    }
}

#[test]
fn failures_and_headings_are_read() {
    let home = home_with_import_as("333bf", "Time,Success\n45.10,no\n1:10.00,yes\n50.00,0\n");
    assert_eq!(exported_results(&home), ["DNF(45.10)", "1:10.00", "DNF(50.00)"]);
    let home = home_with_import("3x3\n12.34\n13.10\n\n2x2:\n4.10\n3.90\n");
    assert_eq!(session_field(&home, "puzzle"), json!(["333", "222so"]));
    assert_eq!(session_field(&home, "best"), json!([12.34, 3.9]));
    let home = home_with_import_as("333", "Session,Time\nDesk,12.34\nPocket cube,4.10\n4,13.00\n");
    assert_eq!(session_field(&home, "puzzle"), json!(["333", "222so", "333"]));
}

#[test]
fn real_solves_and_the_virtual_cubes_stay_apart_under_one_name() {
    let real = "Session,Puzzle,Time\n3x3,3x3,12.34\nOther,3x3,20.00\n";
    let solve_on_screen = |journal: &str| {
        let mut app = Driver::with_journal("--scramble R", journal);
        format!("{journal}{}", app.enter("U").wait_ms(900).enter("U' R'").saved_on_quit())
    };

    let timed = journal_after(&read_journal(&home_with_import(real)), |app| {
        app.enter(":session 3x3").enter(":time 11")
    });
    let both = solve_on_screen(&solve_on_screen(&timed));
    assert_eq!(
        session_counts(&home_with_journal(&both)),
        json!([["3x3", "Other", "3x3 virtual"], [2, 1, 0]])
    );

    let home = home_with_journal(&solve_on_screen(""));
    import(&home, real);
    assert_eq!(session_counts(&home), json!([["3x3", "3x3 (2)", "Other"], [0, 1, 1]]));
}

#[test]
fn a_typo_is_mended_without_loss() {
    let mut app = Driver::launch("timer");
    app.press("t").enter("1400").press("x p").enter("1410").enter(":edit dnf");
    // A digit would start the next time.
    assert_shows(&app, "K no penalty");
    app.press("K");
    assert_shows(&app, "14.10");
    assert_eq!(session_field(&home_with_journal(&app.saved_on_quit()), "best"), json!([14.1]));
}
