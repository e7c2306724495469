//! Files that the released binaries wrote open whole. Beside each file in `tests/cases/released` stand the
//! figures and the export that its own binary printed for it.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::common::assert_shows;
use crate::home::Home;
use crate::importing::{export_json, home_with_import, import};
use crate::sessions::{journal_after, read_journal, session_counts};
use crate::storage::{home_with_journal, stats};

fn read_released(format: u8, ending: &str) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{folder}/tests/cases/released/format-{format}.{ending}"))
        .unwrap()
}

/// The file where it was written, after a new line was added to it, and imported on another machine.
fn homes(format: u8) -> [Home; 3] {
    let file = read_released(format, "jsonl");
    let added = journal_after(&file, |app| {
        app.enter(":session Home").enter(":phases 2").enter(":phases 1")
    });
    assert!(added.contains("{\"v\":3,"));
    [home_with_journal(&file), home_with_journal(&added), home_with_import(&file)]
}

#[test]
fn every_solve_is_exported_as_its_own_binary_exported_it() {
    for format in [1, 2] {
        let old: Value = read_released(format, "export.json").parse().unwrap();
        for home in homes(format) {
            let new = export_json(&home);
            assert_eq!(new["properties"]["sessionN"], old["properties"]["sessionN"]);
            for (key, solves) in
                old.as_object().unwrap().iter().filter(|(key, _)| *key != "properties")
            {
                assert_eq!(new[key], *solves, "format {format}, {key}");
            }
        }
    }
}

#[test]
fn every_figure_is_as_its_own_binary_printed_it() {
    for format in [1, 2] {
        let old: Vec<Value> = serde_json::from_str(&read_released(format, "stats.json")).unwrap();
        for home in homes(format) {
            let new = stats(&home);
            assert_eq!(new.as_array().unwrap().len(), old.len());
            for (index, session) in old.iter().enumerate() {
                // The released binaries averaged multi-blind's times, and took the fastest for the best.
                let keys = session.as_object().unwrap().keys().filter(|key| {
                    session["puzzle"] != "r3ni" || ["name", "count", "dnf"].contains(&key.as_str())
                });
                for key in keys {
                    assert_eq!(
                        new[index][key], session[key],
                        "format {format}: {key} of {session}"
                    );
                }
            }
        }
    }
}

#[test]
fn scores_and_solutions_leave_the_comments() {
    let file = read_released(2, "jsonl");
    let edited = journal_after(&file, |app| {
        app.enter(":session Multi").enter(":comment 9/10 focus");
        app.enter(":session 3x3 fewest moves stopwatch")
            .enter(":best single")
            .enter(":comment nice")
    });
    let table = home_with_journal(&edited).run(&["export", "--format", "csv"], "").out;
    assert!(table.contains(";2/2 20:00;9/10 focus;") && table.contains(";5/5 20:00;;"), "{table}");
    let fewest = table.lines().find(|row| row.starts_with("1;20;nice;")).unwrap();
    assert!(fewest.ends_with(";L U2 R2 U2 F2 D2 R' B2 R' D2 U' B L' F' D2 L2 F R' D' U2"));
}

#[test]
fn what_was_deleted_or_unfinished_can_be_had_back() {
    for format in [1, 2] {
        assert_shows(
            &Driver::with_journal("", &read_released(format, "jsonl")),
            "middle of a solve",
        );
    }
    let restored = journal_after(&read_released(2, "jsonl"), |app| {
        // One of its two solves had been deleted before the session was.
        assert_shows(app.enter(":session Junk"), "31.31");
        assert_shows(app, "1/1");
        app.enter(":restore")
    });
    let junk = stats(&home_with_journal(&restored))
        .as_array()
        .unwrap()
        .iter()
        .find(|session| session["name"] == "Junk")
        .cloned();
    assert_eq!(junk.unwrap()["count"], 2);
}

#[test]
fn an_old_deletion_covers_only_the_solves_before_it() {
    let session = r#"{"v":1,"session":{"id":"a1","name":"Main","puzzle":"333"}}"#;
    let solve = |id| {
        format!(
            r#"{{"v":1,"solve":{{"id":"{id}","session":"a1","ms":{id}000,"scramble":"R","date":{id}}}}}"#
        )
    };
    let deletion = r#"{"v":2,"fate":{"id":"a1","fate":"deleted"},"at":50}"#;
    let deleting = [session, &solve(11), deletion, ""].join("\n");
    let later = home_with_journal(&format!("{deleting}{}\n", solve(12)));
    assert_eq!(
        (session_counts(&later), &stats(&later)[0]["best"]),
        (json!([["Main"], [1]]), &json!(12.0))
    );

    let other = home_with_journal(&[session, &solve(11), &solve(13), ""].join("\n"));
    import(&other, &deleting);
    assert_eq!(session_counts(&other), json!([["Main"], [1]]));
    import(&other, deleting + r#"{"v":2,"fate":{"id":"a1","fate":"open"},"at":60}"#);
    assert_eq!(session_counts(&other), json!([["Main"], [2]]), "{}", read_journal(&other));
}
