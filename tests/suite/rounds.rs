//! Competition rounds. Each expected figure is worked out by hand from the WCA's regulations.

use twistack::internals::Driver;

use crate::attempts::StoredSolves;
use crate::common::{assert_hides, assert_shows};
use crate::importing::{export_json, home_with_import, import, solve_field};
use crate::storage::{JOURNAL, home_with_journal};
use crate::timer_tab::time_solve;

fn round(event: &str, options: &str, times: &str) -> Driver {
    let mut app = Driver::launch(&format!("timer --event {event}"));
    assert!(!app.enter(&format!(":round {options}")).was_rejected());
    enter_times(&mut app, times);
    app
}

fn enter_times<'a>(app: &'a mut Driver, times: &str) -> &'a mut Driver {
    for time in times.split_terminator(", ") {
        assert!(!app.enter(&format!(":time {time}")).was_rejected(), "{time}");
    }
    app
}

/// The scorecard's lines, without their padding.
fn card(app: &Driver) -> String {
    let screen = app.current_screen();
    let rows = screen.lines().skip_while(|line| !line.contains("╭ Round"));
    let column = rows
        .clone()
        .next()
        .and_then(|line| line.split("╭ Round").next())
        .unwrap_or_default()
        .matches('╭')
        .count();
    let cells = rows
        .skip(1)
        .take_while(|line| !line.starts_with('╰'))
        .filter_map(|line| line.split('│').nth(1 + 2 * column));
    let lines = cells.map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ")
}

#[test]
fn an_average_of_five_shows_what_the_last_solve_must_be() {
    let times = "12.349, 10.5+2, 11.00, 13.00";
    let mut own_target = round("333", "target 12", times);
    assert!(!own_target.take_saved().contains("options"));
    // 12.34 + 12.50 + 11.14 = 35.98, whose third rounds to 11.99. With 11.15 it rounds to 12.00.
    assert_eq!(
        card(own_target.enter(":target 30")),
        "1 12.34; 2 12.50+; 3 11.00; 4 13.00; 5 next; best possible 11.95; worst possible 12.61; sub-12 ≤ 11.14"
    );
    assert!(
        card(own_target.enter(":time 11.15")).ends_with("ao5 12.00; best 11.00; sub-12 missed")
    );
    assert!(
        card(own_target.enter(":extra 4"))
            .ends_with("best possible 11.50; worst possible 12.00; sub-12 ≤ 12.49")
    );
    let mut app = round("333", "", times);
    assert!(card(app.enter(":target 11")).ends_with("sub-11 out of reach"));
    assert!(card(app.enter(":target 13")).ends_with("sub-13 any"));
    assert_eq!(
        card(app.enter(":time 11.14")),
        "1 12.34; 2 12.50+; 3 (11.00); 4 (13.00); 5 11.14; ao5 11.99; best 11.00"
    );
    assert!(card(app.press("d")).ends_with("5 (DNF); ao5 12.61; best 11.00"));
    assert!(card(app.enter(":edit 9")).ends_with("5 (9.00); ao5 11.95; best 9.00"));
    assert_eq!(card(app.enter(":time 20")), "");
}

#[test]
fn a_best_of_round_holds_a_single_against_its_target() {
    let mut app = round("333bf", "bo3 target 3:00", "dnf, 3:10.20");
    assert_eq!(card(&app), "1 DNF; 2 3:10.20; 3 next; best 3:10.20; sub-3:00 ≤ 2:59.99");
    assert!(app.screen(50, 16).contains("≤ 2:59.99 │"));
    assert!(card(app.enter(":edit 2:50")).ends_with("sub-3:00 any"));
}

#[test]
fn a_cumulative_limit_counts_dnfs_and_ends_the_round() {
    let mut app = round("444bf", "cumulative 20:00", "8:00, DNF(7:30)");
    assert_shows(&app, "4:30 left");
    app.wait_ms(1000).press("Space").wait_ms(269_900);
    assert!(app.is_stopwatch_running() && !app.wait_ms(200).is_stopwatch_running());
    assert_eq!(card(&app), "1 8:00.00; 2 DNF; 3 DNF; best 8:00.00; mo3 DNF");
    // The fifth attempt is a DNS, and the fourth a DNF.
    let app = round("333", "cumulative 1:00 limit 50", "15, 16, 17, 12");
    assert_eq!(card(&app), "1 15.00; 2 16.00; 3 17.00; 4 DNF; 5 DNS; ao5 DNF; best 15.00");
    let mut app = round("444bf", "cumulative 20:00", "15:20, 6:00");
    assert!(
        card(app.press("Down Down").enter(":edit 5:20").press("Esc"))
            .starts_with("1 5:20.00; 2 6:00.00; 3 next")
    );
}

#[test]
fn a_replaced_attempt_counts_only_once_its_extra_is_deleted() {
    let mut app = round("333", "", "10, 0.05");
    assert_shows(app.enter(":extra").enter(":time 12").press("Esc"), "mean 11.00 · 2/2");
    assert_shows(&app, "0.05   replaced");
    let stored = app.take_saved();
    assert_shows(&Driver::with_journal("timer", &stored), "mean 11.00 · 2/2");
    assert_shows(app.press("x"), "mean 5.03 · 2/2");
    assert_shows(app.press("Left"), "mean 11.00 · 2/2");
}

#[test]
fn an_earlier_attempt_can_be_selected_and_corrected() {
    let mut app = round("333", "", "10, 21, 12");
    app.press("Down Down").enter(":edit 11").press("Down 2 Esc");
    assert!(card(&app).starts_with("1 12.00+; 2 11.00; 3 12.00; 4 next"), "{}", card(&app));
    // A new solve ends the selection, so the next penalty is its own.
    time_solve(app.press("Down Down"), 9000);
    assert!(card(app.wait_ms(1000).press("d")).starts_with("1 12.00+; 2 11.00; 3 12.00; 4 DNF"));
}

#[test]
fn each_event_has_its_own_format() {
    for (event, times, result) in [
        ("777", "3:00, 3:10, 3:00.02", "mo3 3:03.34; best 3:00.00"),
        ("666", "3:00, dnf, 3:10", "mo3 DNF; best 3:00.00"),
        ("333bf", "dnf, 50, dns, 45, 60", "best 45.00; ao5 DNF"),
        ("444bf", "5:00, 4:00, 6:00", "best 4:00.00; mo3 5:00.00"),
        ("333fm", "25, 26, 26", "mo3 25.67; best 25"),
        ("333mbf", "3/4 30:00", "1 3/4 30:00; best 3/4 30:00"),
        ("pll", "1, 2, 3, 4, 5", "ao5 3.00; best 1.00"),
    ] {
        let card = card(&round(event, "", times));
        assert!(card.ends_with(result) && !card.contains("next"), "{event}: {card}");
    }
    assert!(card(&round("333mbf", "bo2", "2/2 5:00, 5/6 50:00")).ends_with("best 5/6 50:00"));
}

#[test]
fn over_ten_minutes_singles_are_cut_and_means_rounded_to_seconds() {
    // 601 + 602 + 599.99 = 1802.99, whose third is 600.997.
    let app = round("555bf", "", "10:01.99, 10:02.50, 9:59.99");
    assert_eq!(card(&app), "1 10:01.00; 2 10:02.00; 3 9:59.99; best 9:59.99; mo3 10:01.00");
    assert!(card(&round("777", "", "11:00.9, 11:00.9, 11:01.9")).contains("mo3 11:00.00"));
}

#[test]
fn a_missed_cutoff_ends_the_round_until_a_time_is_corrected() {
    let mut app = round("333", "cutoff 15", "15.00, 13.5+2");
    assert_eq!(card(&app), "1 15.00; 2 15.50+; cutoff 15 missed; 3 -; 4 -; 5 -; best 15.00");
    assert!(card(app.press("0")).contains("cutoff 15 made; 3 next"));
    assert!(card(&round("666", "cutoff 3:00", "3:00.01")).contains("missed; 2 -"));
    assert!(card(&round("333", "cutoff 15", "dnf")).starts_with("1 DNF; 2 next; cutoff 15; 3"));
}

#[test]
fn the_time_limit_stops_the_clock_and_counts_penalties() {
    let mut app = round("333", "limit 30", "29.99, 28+2");
    assert_shows(&app, "so it is a DNF");
    app.wait_ms(1000).press("Space").wait_ms(29_900);
    assert!(app.is_stopwatch_running() && !app.wait_ms(200).is_stopwatch_running());
    assert!(card(&app).starts_with("1 29.99; 2 DNF; 3 DNF; 4 next"));
    time_solve(app.enter(":time 31").press("Esc"), 40_000);
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [0, 2000, -1, -1, 0]);
}

#[test]
fn an_extra_replaces_an_attempt_and_takes_a_pasted_extra_scramble() {
    let scrambles = ["1. R U", "2. R F", "3. R D", "E1. R B"]
        .map(|start| format!("{start} L2 D2 B2 U L2 F2 U' R2 D B2 L' F U2 B R'"));
    let mut app = Driver::launch("timer");
    app.paste(&scrambles.join("\n")).enter(":round mo3");
    assert!(app.enter(":extra").was_rejected() && app.press("Esc n").was_rejected());
    enter_times(&mut app, "10, 0.05");
    assert!(app.enter(":extra").scramble_text().starts_with("R B"));
    assert!(app.press("Esc").scramble_text().starts_with("R D"));
    assert!(app.enter(":extra 2").enter(":time 12").scramble_text().starts_with("R D"));
    assert_eq!(
        card(app.enter(":time 14")),
        "1 10.00; 2 replaced 0.05; 2 extra 12.00; 3 14.00; mo3 12.00; best 10.00"
    );
    assert!(card(app.enter(":extra 1").enter(":time 13")).ends_with("mo3 13.00; best 12.00"));
    assert!(card(app.press("Left")).ends_with("mo3 12.00; best 10.00"));
}

#[test]
fn a_wrong_option_is_refused_and_starts_nothing() {
    for (event, options, reason) in [
        ("333", "cutof 15", "“cutof” is not part of a round"),
        ("333", "cutoff", "Give a time after “cutoff”"),
        ("333", "limit 0", "Give a time after “limit”"),
        ("333", "limit 10 limit 20", "twice"),
        ("333", "cutoff 30 limit 20 target 5", "above the time limit"),
        ("333", "bo1 cutoff 20", "one attempt"),
        ("333fm", "limit 30:00", "60 minutes"),
        ("333mbf", "mo3", "points"),
    ] {
        let mut app = Driver::launch(&format!("timer --event {event}"));
        assert_shows(app.enter(&format!(":round {options}")), reason);
        assert_eq!(card(app.press("Esc")), "");
        assert!(!app.take_saved().contains("options"));
    }
    assert!(round("333", "", "10").enter(":round").was_rejected());
}

#[test]
fn a_round_goes_on_after_quitting_and_is_listed() {
    let mut first = round("333", "cutoff 20 limit 1:00", "10, 11");
    let mut app = Driver::launch("timer");
    app.load_as_window(1, &first.saved_on_quit()).press("n");
    assert_shows(app.enter(":time 30"), "Enter go on with round");
    enter_times(app.press("Enter"), "12, 13, 14");
    enter_times(app.press("Enter"), "21, 22");
    enter_times(app.enter(":round bo3"), "9");
    let screen = app.enter(":rounds").current_screen();
    let results =
        screen.lines().skip(2).take(3).map(|line| line.split('│').nth(1).unwrap()[19..].trim());
    assert!(results.eq(["unfinished         9.00", "missed the cutoff", "ao5 12.00"]), "{screen}");
    assert!(card(app.press("End")).ends_with("ao5 12.00; best 10.00"));
    assert_shows(app.press("Enter"), "5 of 9");
}

#[test]
fn a_fewest_moves_attempt_keeps_its_place_when_it_is_resumed() {
    let mut first = round("333fm", "", "25");
    first.press("Space").wait_ms(5000);
    let mut app = Driver::launch("timer --event 333fm");
    app.load_as_window(1, &first.saved_on_quit()).press("Space").enter(":dnf");
    assert!(card(&app).starts_with("1 25; 2 DNF; 3 next"));
}

#[test]
fn rounds_go_through_every_export_and_to_another_machine() {
    let mut app = round("333", "cutoff 20 limit 1:00 cumulative 2:00 target 13", "10, dns, 12");
    enter_times(app.enter(":extra").wait_ms(60_000), "12.5").enter(":comment pop [sic]");
    enter_times(&mut app, "13, 14");
    let home = home_with_journal(&app.saved_on_quit());
    assert!(
        solve_field(&home, 2)[2]
            .as_str()
            .unwrap()
            .ends_with("ao5 #3 cutoff 20.00 limit 1:00.00 cumulative 2:00.00 target 13.00]")
    );
    let files = [home.run_ok(&["export"], ""), home.run(&["export", "--format", "csv"], "").out];
    // csTimer must not count the replaced attempt, which is kept with the practice solves.
    assert_eq!(export_json(&home)["session1"].as_array().unwrap().len(), 5);
    // In csTimer, the user may write a comment after the tag.
    let (before, after) = files[0].split_once(" [sic]").unwrap();
    let moved = format!("{before}{}", after.replacen(']', "] [sic]", 1));
    for file in files.into_iter().chain([moved]).chain(std::fs::read_to_string(home.path(JOURNAL)))
    {
        let journal = std::fs::read_to_string(home_with_import(&file).path(JOURNAL)).unwrap();
        let mut other = Driver::with_journal("timer", &journal);
        assert_eq!(card(other.enter(":rounds")), card(&app), "{file}");
        assert_eq!(other.listed_solves()[3].comment, "pop [sic]");
        assert_hides(other.press("Esc"), "[round");
    }
}

#[test]
fn a_round_is_imported_whichever_of_its_times_it_has() {
    for options in ["", "limit 30", "cutoff 20 target 9", "mo3 cumulative 1:00"] {
        let mut app = round("333", options, "10, 11");
        let (journal, expected) = (app.saved_on_quit(), card(&app));
        let exported =
            home_with_journal(&journal).run(&["export", "--format", "cstimer-csv"], "").out;
        for file in [journal, exported] {
            let imported = std::fs::read_to_string(home_with_import(&file).path(JOURNAL)).unwrap();
            assert_eq!(
                card(Driver::with_journal("timer", &imported).enter(":resume")),
                expected,
                "{file}"
            );
        }
    }
}

#[test]
fn importing_ones_own_export_adds_no_replaced_attempt_again() {
    let mut app = round("333", "", "10, 0.05");
    let home =
        home_with_journal(&app.enter(":extra").wait_ms(60_000).enter(":time 12").saved_on_quit());
    let before = export_json(&home);
    import(&home, before.to_string());
    assert_eq!(export_json(&home), before);
}

#[test]
fn a_round_from_another_day_goes_on_by_command_only() {
    let mut app = round("333", "", "10");
    assert_shows(app.wait_ms(2 * 86_400_000).press("Esc"), ":resume goes on with it");
    assert_eq!(card(app.press("Enter")), "");
    assert!(card(app.enter(":resume")).starts_with("1 10.00; 2 next"));
}
