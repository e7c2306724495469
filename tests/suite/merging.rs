//! Importing a later export of the same history, and merging two machines again and again.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::home::Home;
use crate::importing::{
    export_json, home_with_import, home_with_import_as, import, import_as, read_sample,
    session_field, solve_field,
};
use crate::sessions::read_journal;
use crate::storage::JOURNAL;

/// Opens the Solves tab, on the newest solve, and stores what is done there.
fn edit(home: &Home, action: impl FnOnce(&mut Driver) -> &mut Driver) {
    let mut app = Driver::launch("");
    app.load(&read_journal(home)).enter(":chart trend");
    std::fs::write(home.path(JOURNAL), read_journal(home) + &action(&mut app).saved_on_quit())
        .unwrap();
}

/// Sessions by name, with a solve a minute for each penalty and comment.
fn cstimer_export(sessions: &[(&str, u64, &[Edits])]) -> String {
    let mut file = json!({"properties": {"sessionData": {}}});
    for (number, (name, first, solves)) in (1..).zip(sessions) {
        let solve = |(at, (penalty, comment))| {
            json!([[penalty, 10_000 + 10 * at], "R U", comment, 1_700_000_000 + 60 * at])
        };
        file[format!("session{number}")] =
            Value::from_iter((*first..).zip(solves.iter().copied()).map(solve));
        file["properties"]["sessionData"][format!("{number}")] = json!({"name": name});
    }
    file.to_string()
}

/// A penalty and a comment.
type Edits = (i64, &'static str);

const CLEAN: Edits = (0, "");

#[test]
fn a_session_is_known_by_its_solves() {
    let home = home_with_import(read_sample("march.json"));
    assert_eq!(
        import(&home, read_sample("august.json")).out,
        "Added 2 solves; 2 already there.\n  Morning drill · 333: 2 added, 2 already there; it was “Drill · 333”\n"
    );
    import(&home, read_sample("march.json"));
    assert_eq!(
        (session_field(&home, "name"), session_field(&home, "count")),
        (json!(["Morning drill"]), json!([4]))
    );
}

#[test]
fn namesakes_stay_apart() {
    let home = home_with_import(read_sample("namesakes.json"));
    import(&home, read_sample("namesakes.json"));
    assert_eq!(session_field(&home, "name"), json!(["A", "A (3)", "A (2)"]));

    let home = home_with_import(cstimer_export(&[("Main", 0, &[CLEAN; 4])]));
    import(&home, cstimer_export(&[("Main", 9, &[CLEAN; 3]), ("Old", 0, &[CLEAN; 5])]));
    assert_eq!(
        (session_field(&home, "name"), session_field(&home, "count")),
        (json!(["Old", "Main"]), json!([5, 3]))
    );
}

#[test]
fn another_timers_edits_arrive_and_an_older_export_undoes_none() {
    let first = cstimer_export(&[("Main", 0, &[CLEAN, (2000, "slip")])]);
    let second = cstimer_export(&[("Main", 0, &[(-1, "pop"), CLEAN])]);
    let home = home_with_import(&first);
    let report = import(&home, &second).out;
    assert!(
        report.contains("10.00 (2023-11-14 22:13:20): no penalty → DNF")
            && report.contains("“slip” → no comment")
    );
    assert!(import(&home, &first).out.contains("kept DNF"));
    assert_eq!(export_json(&home), export_json(&home_with_import(&second)));

    let taken_back = cstimer_export(&[("Main", 0, &[CLEAN; 3])]);
    import(&home, &taken_back);
    import(&home, &second);
    assert_eq!(export_json(&home), export_json(&home_with_import(&taken_back)));
}

#[test]
fn edits_made_here_outlast_later_exports() {
    let home = home_with_import(cstimer_export(&[("Main", 0, &[CLEAN; 2])]));
    edit(&home, |app| {
        app.enter(":delete").enter(":dnf").enter(":comment mine").enter(":rename Mine")
    });
    assert!(
        import(&home, cstimer_export(&[("Main", 0, &[CLEAN; 3])]))
            .out
            .contains("1 of those deleted here")
    );
    assert_eq!(
        (solve_field(&home, 0), solve_field(&home, 2)),
        (json!([[-1, 10000], [0, 10020]]), json!(["mine", ""]))
    );
    assert_eq!(session_field(&home, "name"), json!(["Mine"]));
}

#[test]
fn a_fuller_export_adds_the_moves() {
    let whole = home_with_import(read_sample("splits-wrong-colour.json"));
    let home = home_with_import(whole.run_ok(&["export", "--format", "csv"], ""));
    assert!(import(&home, read_sample("splits-wrong-colour.json")).out.contains("1 gained moves"));
    assert_eq!(solve_field(&home, 4), solve_field(&whole, 4));
}

#[test]
fn a_bare_time_that_comes_again_is_a_new_solve() {
    let home = home_with_import_as("333", "10.37 11.37 12.37 13.37 14.37 15.37");
    assert!(import_as("333", &home, "12.37 10.37 14.37").out.starts_with("Added 3 "));
    assert!(import_as("333", &home, "12.37 10.37 14.37").out.starts_with("Added 0 "));
    assert!(
        import_as("333", &home, "11.37 12.37 13.37 14.37 15.37 16.37").out.starts_with("Added 1 ")
    );
}

#[test]
fn a_journals_later_edits_arrive() {
    let home = home_with_import(read_sample("laptop.jsonl"));
    for name in ["laptop-later.jsonl", "laptop.jsonl"] {
        import(&home, read_sample(name));
        assert_eq!(
            (session_field(&home, "count"), &solve_field(&home, 0)[0]),
            (json!([6]), &json!([-1, 12340]))
        );
    }
}

#[test]
fn a_rescued_edit_finds_its_solve() {
    let home = home_with_import(read_sample("laptop.jsonl"));
    let mut app = Driver::launch("");
    assert!(
        import(
            &home,
            app.load(&read_journal(&home)).enter(":chart trend").enter(":dnf").saved_on_quit()
        )
        .out
        .contains("→ DNF")
    );
    assert_eq!(solve_field(&home, 0)[5], json!([-1, 13990]));
}

#[test]
fn two_machines_agree_after_every_exchange() {
    let mut rng = StdRng::seed_from_u64(1);
    let homes = [(); 2].map(|()| home_with_import(cstimer_export(&[("Main", 0, &[CLEAN; 12])])));
    let actions = [":dnf", ":dnf", ":delete", ":comment a", ":comment b", ":rename X", ":rename Y"];
    for _ in 0..8 {
        for home in &homes {
            let action = actions.choose(&mut rng).unwrap();
            let later = rng.random_range(0..2) * 60_000;
            edit(home, |app| app.wait_ms(later).enter(action));
        }
        exchange(&homes);
    }
    import(&homes[0], read_journal(&homes[1]));
    let settled = read_journal(&homes[0]);
    import(&homes[0], read_journal(&homes[1]));
    assert_eq!(read_journal(&homes[0]), settled);
}

pub fn exchange(homes: &[Home; 2]) {
    import(&homes[0], read_journal(&homes[1]));
    import(&homes[1], read_journal(&homes[0]));
    assert_eq!(export_json(&homes[0]), export_json(&homes[1]));
}

#[test]
fn machines_that_imported_different_exports_come_to_agree() {
    let first = cstimer_export(&[("Main", 0, &[CLEAN; 2])]);
    let later = cstimer_export(&[("Main", 0, &[(-1, "pop"), CLEAN, CLEAN])]);
    for files in [[&first, &later], [&later, &first]] {
        let homes = files.map(home_with_import);
        exchange(&homes);
        assert_eq!(export_json(&homes[0]), export_json(&home_with_import(&later)));
    }

    // The comment is typed after the export was made, and before it is imported.
    let homes = [&first, &first].map(home_with_import);
    edit(&homes[0], |app| app.enter(":comment typed"));
    import(&homes[1], cstimer_export(&[("Main", 0, &[CLEAN, (0, "old"), CLEAN])]));
    exchange(&homes);
    assert_eq!(solve_field(&homes[0], 2)[1], "typed");
}

#[test]
fn a_second_devices_solves_do_not_hold_back_the_first_ones_edits() {
    let home = home_with_import(cstimer_export(&[("1", 0, &[CLEAN; 2])]));
    import(&home, cstimer_export(&[("1", 50, &[CLEAN])]));
    import(&home, cstimer_export(&[("1", 0, &[(-1, ""), CLEAN, CLEAN])]));
    assert_eq!(session_field(&home, "dnf"), json!([1]));
}

#[test]
fn solves_that_were_moved_there_are_said_to_stay() {
    let home = home_with_import(cstimer_export(&[("A", 0, &[CLEAN; 6])]));
    let split = cstimer_export(&[("A", 0, &[CLEAN; 4]), ("B", 4, &[CLEAN; 3])]);
    assert!(
        import(&home, split).out.contains("1 added, 2 already there; 2 of those in other sessions")
    );
}

const LONG: &str = "D2 F' L2 U B2 R' F2 U2 L D' B R2 U' F L' D2 B2 U R' F2";

#[test]
fn a_time_that_a_file_has_altered_is_not_a_second_solve() {
    let whole = json!({"session1": [[[0, 62370], LONG, "", 1710400020], [[2000, 12340], LONG, "", 1710400200]]}).to_string();
    let folded = format!("\"14.34\";\"{LONG}\";\"2024-03-14T07:10:00.000Z\"\n");
    let home = home_with_import(&whole);
    let rounded = import(
        &home,
        format!("No.,Time,Comment,Scramble,Date\n1,01:02.4,,{LONG},3/14/2024 7:07\n"),
    );
    assert!(rounded.out.starts_with("Added 0 ") && rounded.err.contains("rounded"));
    assert!(import(&home, &folded).out.starts_with("Added 0 "));
    assert!(import(&home, folded.replace("07:10", "07:30")).out.starts_with("Added 1 "));

    let home = home_with_import(folded);
    assert!(import(&home, whole).out.starts_with("Added 1 "));
    assert_eq!(session_field(&home, "best"), json!([14.34]));
}

#[test]
fn a_list_brings_its_penalties_and_erases_no_comment() {
    let home =
        home_with_import(json!({"session1": [[[0, 10007], LONG, "mine", 1710400000]]}).to_string());
    import(&home, format!("1. 12.00+   {LONG}   @2024-03-14 07:06:40\n"));
    import(&home, format!("1. 12.00+   {LONG}\n2. 9.00   U {LONG}\n"));
    assert_eq!(
        (solve_field(&home, 0), solve_field(&home, 2)),
        (json!([[2000, 10007], [0, 9000]]), json!(["mine", ""]))
    );
}
