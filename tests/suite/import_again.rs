//! Importing again never doubles a solve, and never takes two solves for one.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::home::{Home, print};
use crate::importing::{column, import, import_as, imported, imported_as, of_sessions, sample};
use crate::results::results;
use crate::sessions::journal;

/// A table of six solves, a minute and seven seconds apart from this hour on.
fn table(event: &str, hour: u8, has_dates: bool) -> String {
    let scrambles = match event {
        "none" => "\n".repeat(6),
        event => print(&format!("scramble --event {event} --count 6 --seed 2"), ""),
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
            let home = imported_as("333", &first);
            let report = import_as("333", &home, &corrected).out;
            assert!(
                report.starts_with("Added 0 ") && report.contains(".50 → 9.99"),
                "{corrected}{report}"
            );
            for file in [&first, &corrected] {
                assert!(import_as("333", &home, file).out.starts_with("Added 0 "), "{file}");
                assert_eq!(results(&home), results(&imported_as("333", &corrected)));
            }
        }
    }
}

#[test]
fn a_table_from_another_time_zone_adds_nothing() {
    for event in ["333", "222", "none"] {
        let home = imported_as("222", table(event, 10, true));
        assert!(
            import_as("222", &home, table(event, 19, true)).out.starts_with("Added 0 "),
            "{event}"
        );
        assert!(
            import_as("222", &home, table(event, 19, false)).out.starts_with("Added 0 "),
            "{event}"
        );
    }
    let home = imported_as("222", table("none", 10, true));
    let next_month = table("none", 10, true).replace("-03-", "-04-");
    assert!(import_as("222", &home, next_month).out.starts_with("Added 6 "));
}

#[test]
fn another_try_at_a_scramble_is_another_solve() {
    let first = table("333", 10, true);
    let home = imported(&first);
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
    let home = imported(first);
    import(&home, second);
    assert_eq!(of_sessions(&home, "count"), json!([2]));
}

#[test]
fn two_machines_that_imported_a_time_and_its_correction_have_one_solve() {
    let first = table("333", 10, true);
    let homes = [first.replace("13.50", "9.99"), first].map(imported);
    crate::merging::exchange(&homes);
    assert_eq!(of_sessions(&homes[1], "count"), json!([6]));
}

#[test]
fn moves_that_came_later_reach_the_next_machine() {
    for name in ["splits-wrong-colour.json", "phases.json"] {
        let whole = imported(sample(name));
        let mut bare: Value = whole.print(&["export"], "").parse().unwrap();
        let solve = bare["session1"][0].as_array_mut().unwrap();
        solve.truncate(4);
        solve[0].as_array_mut().unwrap().truncate(2);
        let home = imported(bare.to_string());
        import(&home, sample(name));
        let elsewhere = Home::new();
        import(&elsewhere, journal(&home));
        assert_eq!(
            [0, 4].map(|item| column(&elsewhere, item)),
            [0, 4].map(|item| column(&whole, item))
        );
    }
}
