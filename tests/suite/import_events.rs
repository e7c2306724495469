//! An import's event comes from the file or from its scrambles, or else is asked for.

use serde_json::json;
use twistack::internals::Driver;

use crate::common::read_cases;
use crate::home::{Home, run_ok, split_args};
use crate::importing::{
    home_with_import, home_with_import_as, import, import_as, read_sample, session_field,
};
use crate::results::exported_results;
use crate::storage::{JOURNAL, home_with_journal, stats};

/// Each event with its scramble type in csTimer.
const EVENTS: &str = "222:222so 333:333 444:444wca 555:555wca 666:666wca 777:777wca 333oh:333oh 333bf:333ni \
    444bf:444bld 555bf:555bld 333fm:333fm 333mbf:r3ni pyram:pyrso skewb:skbso sq1:sqrs minx:mgmp clock:clkwca \
    fto:ftoso";

fn events() -> impl Iterator<Item = (&'static str, &'static str)> {
    EVENTS.split_whitespace().map(|pair| pair.split_once(':').unwrap())
}

fn time_list(scrambles: &str) -> String {
    (1..)
        .zip(scrambles.lines())
        .map(|(number, scramble)| format!("{number}. 1{number}.50   {scramble}\n"))
        .collect()
}

#[test]
fn one_session_of_any_event_is_the_same_after_any_export() {
    for (event, scramble_type) in events() {
        let mut app = Driver::launch(&format!("timer --event {event}"));
        for number in 25..29 {
            app.enter(&format!(
                ":time {}",
                if event == "333mbf" { format!("2/2 9:{number}") } else { number.to_string() }
            ));
        }
        let home = home_with_journal(&app.saved_on_quit());
        // csTimer's columns have no place for the event, and a one-handed scramble is any 3x3's.
        let formats = if event == "333oh" { &["csv"][..] } else { &["csv", "cstimer-csv"] };
        for format in formats {
            let elsewhere = home_with_import(home.run(&["export", "--format", format], "").out);
            assert_eq!(session_field(&elsewhere, "puzzle"), json!([scramble_type]), "{format}");
            assert_eq!(
                exported_results(&elsewhere),
                exported_results(&home),
                "{event} as {format}"
            );
        }
    }
}

#[test]
fn scrambles_from_tnoodle_and_cstimer_show_their_puzzles() {
    let all = read_cases("puzzles");
    for (puzzle, scramble_type) in [
        ("pyraminx", "pyrso"),
        ("skewb", "skbso"),
        ("megaminx", "mgmp"),
        ("square1", "sqrs"),
        ("clock", "clkwca"),
    ] {
        // Each puzzle's last three rows are whole scrambles.
        let scrambles: Vec<&str> =
            all.iter().filter(|row| row[0] == puzzle).map(|row| &*row[1]).collect();
        let list = time_list(&scrambles[scrambles.len() - 3..].join("\n"));
        assert_eq!(
            session_field(&home_with_import(&list), "puzzle"),
            json!([scramble_type]),
            "{list}"
        );
    }
    assert_eq!(
        session_field(&home_with_import(read_sample("minx-list.txt")), "puzzle"),
        json!(["mgmp"])
    );
}

#[test]
fn a_list_of_cstimers_fto_scrambles_is_an_fto_session_although_one_could_be_a_3x3s() {
    let scrambles: Vec<String> =
        read_cases("fto")[30..37].iter().map(|row| row[0].clone()).collect();
    let without_back_faces = "R L D L R D' R L' U' R B' U' R' D R' L' D' U' L' U B' D' F U' R F'";
    let list = time_list(&format!("{without_back_faces}\n{}", scrambles.join("\n")));
    assert_eq!(session_field(&home_with_import(list), "puzzle"), json!(["ftoso"]));
    assert_eq!(
        session_field(&home_with_import(time_list(without_back_faces)), "puzzle"),
        json!(["333"])
    );
}

#[test]
fn an_unnumbered_time_is_kept_when_its_scramble_starts_with_a_back_face_of_the_fto() {
    let home = home_with_import("41.25 BR' F U BL D R L\n42.25 BL U F BR' D' B R\n");
    assert_eq!(session_field(&home, "puzzle"), json!(["ftoso"]));
    assert_eq!(session_field(&home, "count"), json!([2]));
}

#[test]
fn where_the_puzzle_is_unclear_the_event_is_asked_for() {
    let [three, two, skewb, pyraminx] = ["333", "222", "skewb", "pyram"]
        .map(|event| run_ok(&format!("scramble --event {event} --count 3 --seed 1"), ""));
    let home = Home::new();
    for (file, cause) in [
        ("12.30, 9.80, DNF".into(), "no scrambles; give its event, as in --event 333"),
        ("Time,Date\n12.30,2024-03-14\n".into(), "no scrambles"),
        (time_list(skewb.lines().next().unwrap()), "--event skewb, --event pyram"),
        (
            time_list("R U2 F' R2 U F2 R' U' F R2 U2 F' R U F2 R' U2 F R U' F' R2 U F2 R"),
            "--event 222, --event 333",
        ),
        (time_list(&(three + &two)), "do not show one puzzle"),
        (time_list(&(skewb.repeat(3) + &pyraminx)), "do not show one puzzle"),
        (time_list("R' L2 FL B' U' D BR2' BL R F' BR U BL'"), "do not show one puzzle"),
    ] {
        let error = home.run_err(&split_args("import -"), &file);
        assert!(error.contains(cause), "{file}\n{error}");
        assert_eq!(session_field(&home_with_import_as("skewb", &file), "puzzle"), json!(["skbso"]));
    }
    assert!(!home.path(JOURNAL).exists());
    assert!(
        import_as("skewb", &home, read_sample("cubetime.json"))
            .err
            .contains("--event was not used")
    );
    assert_eq!(session_field(&home, "puzzle"), json!(["222so"]));
}

#[test]
fn a_short_export_has_its_puzzle_in_its_name() {
    let home = Home::new();
    let name = "Solves_333fmc_Normal_2024-03-14_10-00.txt";
    std::fs::write(home.path(name), "\"28\";\"R U F\";\"2024-03-02T10:00:00.000+01:00\"\n")
        .unwrap();
    home.run_ok(&["import", name], "");
    assert_eq!(
        (exported_results(&home), session_field(&home, "puzzle")),
        (vec!["28".into()], json!(["333fm"]))
    );
}

#[test]
fn a_session_that_was_misfiled_is_mended_by_importing_it_again() {
    let skewb = time_list(&run_ok("scramble --event skewb --count 4 --seed 1", ""));
    let home = home_with_import_as("333", &skewb);
    assert!(import(&home, &skewb).out.starts_with("Added 0 "));
    assert_eq!(session_field(&home, "puzzle"), json!(["skbso"]));

    let counts = time_list(&run_ok("scramble --count 2 --seed 1", "")).replace(".50", ".00");
    let home = home_with_import(&counts);
    import_as("333fm", &home, counts);
    assert_eq!(exported_results(&home), ["11", "12"]);
    import_as("333oh", &home, "1. 9.00   U R\n");
    assert_eq!(session_field(&home, "puzzle"), json!(["333fm", "333oh"]));
}

#[test]
fn other_timers_types_become_cstimers() {
    let solve = |cube_type, time| json!({"session_id": "s", "cube_type": cube_type, "raw_time": null, "time": time, "plus_two": true});
    let solves = [solve("333", 14.5), solve("333mirror", 62.0), solve("222oh", 9.0)];
    let home = home_with_import(
        json!({"sessions": [{"id": "s", "name": "Home"}], "solves": solves}).to_string(),
    );
    assert_eq!(session_field(&home, "puzzle"), json!(["333", "333", "222so"]));
    assert_eq!(exported_results(&home), ["14.50+", "1:02.00+", "9.00+"]);
    assert_eq!(stats(&home)[1]["name"], "Home (333mirror)");
}

#[test]
fn too_many_sessions_are_refused() {
    let table = |count| {
        (0..count).fold("Time,Session,Puzzle\n".to_owned(), |rows, number| {
            rows + &format!("1.5,s{number},333\n")
        })
    };
    assert!(
        Home::new().run_err(&split_args("import -"), table(10_001)).contains("limit of 10,000")
    );
    assert!(import(&Home::new(), table(10_000)).out.starts_with("Added 10000 "));
}
