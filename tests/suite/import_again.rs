//! Importing again never doubles a solve, and never takes two solves for one.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::home::{Home, run_ok};
use crate::importing::{
    home_with_import, home_with_import_as, import, import_as, read_sample, session_field,
    solve_field,
};
use crate::results::exported_results;
use crate::sessions::read_journal;

/// A table of six solves, a minute and seven seconds apart from this hour on.
fn table(event: &str, hour: u8, has_dates: bool) -> String {
    let scrambles = match event {
        "none" => "\n".repeat(6),
        event => run_ok(&format!("scramble --event {event} --count 6 --seed 2"), ""),
    };
    let row = |(number, scramble)| {
        let date = if has_dates {
            format!("2024-03-14 {hour}:0{number}:{:02}", 7 * number)
        } else {
            String::new()
        };
        format!("{number};1{number}.50;;{scramble};{date}\n")
    };
    (1..)
        .zip(scrambles.lines())
        .map(row)
        .fold("No.;Time;Comment;Scramble;Date\n".into(), |rows, row| rows + &row)
}

#[test]
fn a_corrected_time_corrects_its_solve() {
    for (event, has_dates) in [
        ("333", true),
        ("333", false),
        ("222", true),
        ("222", false),
        ("none", true),
        ("none", false),
    ] {
        for number in [1, 3, 6] {
            let first = table(event, 10, has_dates);
            let corrected = first.replace(&format!("1{number}.50"), "9.99");
            let home = home_with_import_as("333", &first);
            let report = import_as("333", &home, &corrected).out;
            assert!(
                report.starts_with("Added 0 ") && report.contains(".50 → 9.99"),
                "{corrected}{report}"
            );
            for file in [&first, &corrected] {
                assert!(import_as("333", &home, file).out.starts_with("Added 0 "), "{file}");
                assert_eq!(
                    exported_results(&home),
                    exported_results(&home_with_import_as("333", &corrected))
                );
            }
        }
    }
}

#[test]
fn a_table_from_another_time_zone_adds_nothing() {
    for event in ["333", "222", "none"] {
        let home = home_with_import_as("222", table(event, 10, true));
        assert!(
            import_as("222", &home, table(event, 19, true)).out.starts_with("Added 0 "),
            "{event}"
        );
        assert!(
            import_as("222", &home, table(event, 19, false)).out.starts_with("Added 0 "),
            "{event}"
        );
    }
    let home = home_with_import_as("222", table("none", 10, true));
    let next_month = table("none", 10, true).replace("-03-", "-04-");
    assert!(import_as("222", &home, next_month).out.starts_with("Added 6 "));
}

#[test]
fn another_try_at_a_scramble_is_another_solve() {
    let first = table("333", 10, true);
    let home = home_with_import(&first);
    let again = first.replace(".50", ".25").replace("-03-14", "-03-15").replace(" 10:0", " 10:1");
    assert!(import(&home, again).out.starts_with("Added 6 "));
}

#[test]
fn two_people_who_time_one_scramble_at_once_keep_both_solves() {
    let [first, second] = [1, 2].map(|window| {
        let mut app = Driver::launch("timer --seed 5");
        app.load_as_window(window, "")
            .wait_ms(7000)
            .enter(&format!(":time 1{window}"))
            .saved_on_quit()
    });
    let home = home_with_import(first);
    import(&home, second);
    assert_eq!(session_field(&home, "count"), json!([2]));
}

#[test]
fn two_machines_that_imported_a_time_and_its_correction_have_one_solve() {
    let first = table("333", 10, true);
    let homes = [first.replace("13.50", "9.99"), first].map(home_with_import);
    crate::merging::exchange(&homes);
    assert_eq!(session_field(&homes[1], "count"), json!([6]));
}

#[test]
fn moves_that_came_later_reach_the_next_machine() {
    for name in ["splits-wrong-colour.json", "phases.json"] {
        let whole = home_with_import(read_sample(name));
        let mut bare: Value = whole.run_ok(&["export"], "").parse().unwrap();
        let solve = bare["session1"][0].as_array_mut().unwrap();
        solve.truncate(4);
        solve[0].as_array_mut().unwrap().truncate(2);
        let home = home_with_import(bare.to_string());
        import(&home, read_sample(name));
        let elsewhere = Home::new();
        import(&elsewhere, read_journal(&home));
        assert_eq!(
            [0, 4].map(|item| solve_field(&elsewhere, item)),
            [0, 4].map(|item| solve_field(&whole, item))
        );
    }
}
