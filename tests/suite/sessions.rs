//! Choosing, merging and deleting sessions, and moving solves between them.

use serde_json::{Value, json};
use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;
use crate::importing::{export_json, home_with_import, import, session_field};
use crate::merging::exchange;
use crate::storage::{JOURNAL, home_with_journal};
use crate::timer_tab::time_solve;

pub const JOURNAL_V2: &str = include_str!("../cases/solves-v2.jsonl");

/// Each session's name and number of solves.
pub fn session_counts(home: &Home) -> Value {
    json!([session_field(home, "name"), session_field(home, "count")])
}

/// The sample before anything was moved, merged or deleted.
fn initial_journal() -> String {
    JOURNAL_V2.lines().take(9).map(|line| format!("{line}\n")).collect()
}

pub fn read_journal(home: &Home) -> String {
    std::fs::read_to_string(home.path(JOURNAL)).unwrap()
}

pub fn journal_after(journal: &str, action: impl FnOnce(&mut Driver) -> &mut Driver) -> String {
    format!("{journal}{}", action(&mut Driver::with_journal("timer", journal)).saved_on_quit())
}

#[test]
fn a_file_of_version_two_opens_whole() {
    for home in [home_with_journal(JOURNAL_V2), home_with_import(JOURNAL_V2)] {
        assert_eq!(session_counts(&home), json!([["Home", "Mat"], [3, 1]]));
        assert_eq!(session_field(&home, "mean"), json!([12.0, 8.0]));
    }
    let app = Driver::with_journal("timer", JOURNAL_V2);
    assert_shows(&app, "Mat");
    assert_shows(&app, "TIME>");
}

#[test]
fn a_session_brings_its_event() {
    let journal = journal_after(&initial_journal(), |app| {
        app.enter(":session Home").enter(":session mat");
        assert!(app.scramble_text().starts_with("UR"));
        time_solve(app, 7000)
    });
    assert_eq!(
        session_counts(&home_with_journal(&journal)),
        json!([["Home", "Train", "Mat", "Junk"], [1, 1, 2, 2]])
    );
    assert_shows(&Driver::with_journal("timer --session train", &journal), "12.00");
}

#[test]
fn names_are_picked_and_completed() {
    let mut app = Driver::with_journal("timer --session Mat", &initial_journal());
    assert_hides(app.press("s").type_text("tr"), "Junk");
    assert_shows(app.press("Enter"), "12.00");
    assert_shows(app.type_text(":session Ju").press("Tab Enter"), "1:39.00");
}

#[test]
fn merging_moving_and_deleting_are_undone() {
    let before = session_counts(&home_with_journal(&initial_journal()));
    for (line, expected) in [
        (":merge Home", json!([["Home", "Train", "Mat"], [3, 1, 1]])),
        (":move Train", json!([["Home", "Train", "Mat", "Junk"], [1, 2, 1, 1]])),
        (":delete-session", json!([["Home", "Train", "Mat"], [1, 1, 1]])),
        (":move Mat", before.clone()),
    ] {
        let done = journal_after(&initial_journal(), |app| app.enter(":session Junk").enter(line));
        assert_eq!(session_counts(&home_with_journal(&done)), expected, "{line}");
        let undone = journal_after(&initial_journal(), |app| {
            app.enter(":session Junk").enter(line).press("Left")
        });
        assert_eq!(session_counts(&home_with_journal(&undone)), before, "{line}");
    }
}

#[test]
fn a_deleted_session_comes_back_in_a_later_run() {
    let journal = journal_after(JOURNAL_V2, |app| app.press("s").type_text("junk").press("Enter"));
    assert_eq!(
        session_counts(&home_with_journal(&journal)),
        json!([["Home", "Mat", "Junk"], [3, 1, 1]])
    );
}

#[test]
fn importing_again_undoes_none_of_it() {
    let home = home_with_journal(JOURNAL_V2);
    let older = home_with_journal(&initial_journal());
    for file in [export_json(&older).to_string(), initial_journal()] {
        assert!(import(&home, file).out.starts_with("Added 0 "));
        assert_eq!(session_counts(&home), json!([["Home", "Mat"], [3, 1]]));
    }
    import(&older, JOURNAL_V2);
    assert_eq!(export_json(&older), export_json(&home));
}

#[test]
fn two_machines_that_merged_opposite_ways_agree_and_lose_nothing() {
    let homes = [("Home", "Train"), ("Train", "Home")].map(|(from, into)| {
        home_with_journal(&journal_after(&initial_journal(), |app| {
            app.enter(&format!(":session {from}")).enter(&format!(":merge {into}"))
        }))
    });
    for (own, other) in [(0, 1), (1, 0)] {
        import(&homes[own], std::fs::read(homes[other].path(JOURNAL)).unwrap());
    }
    assert_eq!(session_counts(&homes[0]), session_counts(&homes[1]));
    assert_eq!(session_field(&homes[0], "count"), json!([2, 1, 2]));
}

#[test]
fn a_session_of_a_type_that_we_lack_says_so_and_is_timed() {
    let journal = initial_journal().replace("clkwca", "klmso");
    let timed = journal_after(&journal, |app| {
        assert_shows(app.enter(":session Mat"), "klmso");
        time_solve(app, 61_000)
    });
    assert_eq!(session_field(&home_with_journal(&timed), "count"), json!([1, 1, 2, 2]));
}

#[test]
fn cstimers_fto_sessions_get_scrambles_and_a_picture() {
    for scramble_type in ["ftoso", "fto"] {
        let home = home_with_import(cstimer_export(&[("Octa", scramble_type, &[1_700_000_000])]));
        let mut app = Driver::launch("timer --seed 7");
        app.load(&std::fs::read_to_string(home.path(JOURNAL)).unwrap()).enter(":session Octa");
        let screen = app.screen(120, 40);
        assert!(screen.contains("FTO") && screen.contains(" BR"), "{screen}");
    }
}

/// A csTimer export of sessions with a name, a scramble type, and a solve at each of some dates.
fn cstimer_export(sessions: &[(&str, &str, &[i64])]) -> String {
    let mut file = json!({"properties": {"sessionData": {}}});
    for (number, (name, puzzle, dates)) in (1..).zip(sessions) {
        let solve = |date: &i64| json!([[0, 10_000 + date], "R U", "", 1_700_000_000 + date]);
        file[format!("session{number}")] = dates.iter().map(solve).collect();
        file["properties"]["sessionData"][format!("{number}")] =
            json!({"name": name, "opt": {"scrType": puzzle}});
    }
    file.to_string()
}

#[test]
fn a_deletion_covers_only_the_solves_that_its_machine_had() {
    let history = cstimer_export(&[("3x3x3", "333", &[100, 200, 300])]);
    let home = home_with_import(&history);
    import(&home, journal_after("", |app| app.enter(":session 3x3x3").enter(":delete-session")));
    assert_eq!(session_counts(&home), json!([["3x3x3"], [3]]));

    let earlier = read_journal(&home_with_import(cstimer_export(&[("3x3x3", "333", &[100, 200])])));
    let deleting = home_with_journal(&journal_after(&earlier, |app| app.enter(":delete-session")));
    assert!(
        import(&home, read_journal(&deleting))
            .out
            .contains("2 of those deleted, because the file deletes their session")
    );
    let homes = [home, deleting];
    exchange(&homes);
    assert_eq!(session_counts(&homes[1]), json!([["3x3x3"], [1]]));
    let restored = journal_after(&read_journal(&homes[1]), |app| app.enter(":restore"));
    assert_eq!(session_counts(&home_with_journal(&restored)), json!([["3x3x3"], [3]]));
}

/// Two windows on one file, both in the session Home.
fn windows() -> [Driver; 2] {
    [1, 2].map(|seed| {
        let mut app = Driver::launch(&format!("timer --seed {seed}"));
        app.load_as_window(seed, &initial_journal()).enter(":session Home");
        app
    })
}

#[test]
fn a_window_keeps_its_session() {
    let [mut first, mut second] = windows();
    let mut file = initial_journal() + &first.take_saved();
    let chosen = second.wait_ms(5000).enter(":session B").enter(":time 5").take_saved();
    first.enter(":time 11").receive_lines(&chosen).enter(":time 12");
    file += &(chosen + &first.take_saved());
    assert_eq!(
        session_counts(&home_with_journal(&file)),
        json!([["Home", "Train", "Mat", "Junk", "B"], [3, 1, 1, 2, 1]])
    );
}

#[test]
fn a_solve_in_a_session_that_another_window_deleted_is_shown() {
    for hears_first in [true, false] {
        let [mut first, mut second] = windows();
        let deletion = second.enter(":delete-session").take_saved();
        first.receive_lines(if hears_first { &deletion } else { "" });
        assert_shows(time_solve(&mut first, 9870).receive_lines(&deletion), "9.87");
        let home = home_with_journal(&(initial_journal() + &deletion + &first.take_saved()));
        assert_eq!(
            (&session_counts(&home)[0][0], &session_field(&home, "mean")[0]),
            (&json!("Home"), &json!(9.87))
        );
    }
}

#[test]
fn an_edit_needs_its_target_on_screen_and_names_it() {
    for line in [
        ":delete",
        ":dnf",
        ":plus-two",
        ":comment x",
        ":edit 5",
        ":rename X",
        ":delete-session",
        ":merge Home",
        ":move Home",
        ":restore",
    ] {
        for tab in ["", "Tab", "Shift+Tab"] {
            let mut app = Driver::with_journal("", &initial_journal());
            assert!(app.press(tab).enter(line).was_rejected(), "{line} on {}", app.tab());
            assert_eq!(app.saved_on_quit(), "");
        }
    }
    let mut app = Driver::with_journal("--scramble R", &initial_journal());
    assert_shows(app.enter("R'").wait_ms(1000).enter(":dnf"), "0.00 in “3x3”: DNF");
    assert_shows(app.enter(":session Train").enter(":delete"), "12.00 in “Train”: deleted");
    assert_shows(app.enter(":session Junk").enter(":delete-session"), "“Junk” deleted (solves: 2)");
    assert_shows(app.press("Left Left"), "Undone: 12.00 in “Train”");
}

#[test]
fn an_event_opens_in_the_session_that_was_used_last() {
    let stored = read_journal(&home_with_import(cstimer_export(&[
        ("Old OH", "333oh", &[100]),
        ("OH", "333oh", &[200, 500]),
        ("Main", "333", &[300]),
        ("Pocket", "222so", &[900]),
        ("PLL", "pll", &[950]),
    ])));
    assert_shows(&Driver::with_journal("timer --event 333oh", &stored), "╭ OH ─");
    assert_shows(&Driver::with_journal("timer", &stored), "╭ Main ─");
    assert_shows(Driver::with_journal("timer", &stored).enter(":event 222"), "╭ Pocket ─");
    let chosen =
        journal_after(&stored, |app| app.enter(":session Old OH").enter(":session Pocket"));
    assert_shows(&Driver::with_journal("timer --event 333oh", &chosen), "╭ Old OH ─");
    assert_shows(&Driver::with_journal("timer", &chosen), "╭ Pocket ─");

    let played = Driver::with_journal("--scramble R", &stored).enter("R'").saved_on_quit();
    assert!(
        played.contains("\"name\":\"3x3\""),
        "the virtual cube keeps out of a real cube's session"
    );
}

#[test]
fn undoing_a_move_and_a_merge_takes_the_solve_home() {
    let undone = journal_after(&initial_journal(), |app| {
        app.enter(":session Junk").enter(":merge Home").enter(":move Train").press("Left Left")
    });
    assert_eq!(
        session_counts(&home_with_journal(&undone)),
        session_counts(&home_with_journal(&initial_journal()))
    );
}

#[test]
fn the_name_of_a_deleted_session_brings_it_back() {
    let stored = journal_after("", |app| {
        app.enter(":session Main").enter(":time 12").enter(":delete-session");
        assert_hides(app, "12.00");
        app.enter(":session Main")
    });
    assert_eq!(session_counts(&home_with_journal(&stored)), json!([["Main"], [1]]));
}

#[test]
fn two_machines_agree_on_names_and_order() {
    let machine = |seed: u64, lines: &[&str]| {
        let mut app = Driver::launch(&format!("timer --seed {seed}"));
        app.load_as_window(seed, "").wait_ms(seed * 500);
        home_with_journal(
            &lines.iter().fold(&mut app, |app, line| app.wait_ms(3000).enter(line)).saved_on_quit(),
        )
    };
    let homes = [
        machine(
            1,
            &[":rename Daily", ":time 11", ":session A", ":time 12", ":session Both", ":time 13"],
        ),
        machine(
            2,
            &[":time 21", ":session B", ":time 22", ":session Both", ":time 23", ":session Empty"],
        ),
    ];
    exchange(&homes);
    assert_eq!(
        session_counts(&homes[1]),
        json!([["Daily", "B", "A", "Both", "Empty"], [2, 1, 1, 2, 0]])
    );

    let homes = [(0, "A"), (1, "B")].map(|(home, name)| {
        home_with_journal(&journal_after(&read_journal(&homes[home]), |app| {
            app.enter(&format!(":session {name}")).enter(":rename Z")
        }))
    });
    exchange(&homes);
    assert_eq!(session_field(&homes[1], "name"), json!(["Daily", "Z", "Z (2)", "Both", "Empty"]));
}
