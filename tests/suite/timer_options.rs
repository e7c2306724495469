//! Starting as on a mat, and the everyday options.

use ratatui::style::Color;
use twistack::internals::Driver;

use crate::attempts::StoredSolves;
use crate::common::assert_shows;

fn hold(app: &mut Driver, ms: u64) -> &mut Driver {
    app.wait_ms(1000).press("Space").wait_ms(ms).release_space()
}

/// Whether the big digits have more red in them than green.
fn digits_are_red(app: &Driver) -> bool {
    let buffer = app.buffer(80, 24);
    let digit =
        (4..9).flat_map(|y| (0..80).map(move |x| (x, y))).find(|&at| buffer[at].symbol() == "▀");
    match buffer[digit.unwrap()].fg {
        Color::Rgb(red, green, _) => red > green,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_time_is_red_and_then_green_and_letting_go_early_starts_nothing() {
    let mut app = Driver::launch("timer --color truecolor");
    // The first release is what shows that the terminal reports them.
    assert!(!hold(&mut app, 299).is_stopwatch_running());
    assert_shows(&app, "until the time turns green");
    assert!(
        digits_are_red(app.press("Space").wait_ms(200).press("Space").wait_ms(99))
            && !app.is_idle()
    );
    assert_shows(&app, "keep holding");
    assert!(!digits_are_red(app.wait_ms(1)) && app.is_idle());
    app.wait_ms(2000).release_space().wait_ms(5000).press("x");

    assert!(!hold(app.wait_ms(1000).enter(":hold 550"), 500).is_stopwatch_running());
    hold(app.enter(":hold 0"), 20).wait_ms(7000).press("x");
    let solves = StoredSolves::parse(&app.saved_on_quit()).solves;
    assert_eq!(solves.iter().map(|solve| &solve["ms"]).collect::<Vec<_>>(), [5000, 7000]);
}

#[test]
fn inspection_goes_on_through_an_early_release_and_counts_either_way() {
    let mut app = Driver::launch("timer");
    hold(app.enter(":inspection on").enter(":inspection-count up"), 50);
    assert_shows(hold(&mut app, 100), "seconds of inspection");
    assert_shows(app.wait_ms(7000), "“8 seconds!”");
    assert_shows(app.wait_ms(4000), "“12 seconds!”");
    hold(app.wait_ms(2000), 400).wait_ms(9000).press("x");
    assert_eq!(StoredSolves::parse(&app.saved_on_quit()).penalties(), [2000]);
}

#[test]
fn blindfold_events_have_inspection_only_if_asked() {
    let mut app = Driver::launch("timer --event 333bf");
    assert_shows(app.enter(":inspection on"), "Space start");
    assert_shows(app.enter(":blind-inspection on"), "Space inspect");
}

#[test]
fn the_running_time_can_be_hidden_or_cut_to_seconds() {
    for (setting, changes) in
        [("tenths", [true, true]), ("seconds", [false, true]), ("hidden", [false, false])]
    {
        let mut app = Driver::launch("timer");
        let start = app
            .enter(&format!(":running-time {setting}"))
            .press("Space")
            .wait_ms(3000)
            .current_screen();
        assert_eq!(
            [500, 500].map(|ms| app.wait_ms(ms).current_screen() != start),
            changes,
            "{setting}"
        );
        assert_shows(app.press("x"), "4.00");
    }
}

#[test]
fn wrong_values_are_refused() {
    for command in
        [":hold 2001", ":hold -1", ":hold nan", ":averages ao2", ":averages ao1001", ":picture big"]
    {
        assert!(Driver::launch("timer").enter(command).was_rejected(), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn the_options_are_remembered() {
    use crate::common::assert_hides;
    use crate::home::{CONFIG, Home};

    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, &["timer"], &[]);
    pty.expect("Space start");
    for (command, notice) in [
        (":hold 0.55\r", "ms: 550"),
        (":picture off\r", "picture: off"),
        (":averages AO25, mo5\r", "shown: mo5,ao25"),
    ] {
        pty.send(command).expect(notice);
    }
    pty.send("\x03").exit_code();
    let saved = std::fs::read_to_string(home.path(CONFIG)).unwrap();
    assert!(
        saved.contains("hold = \"550\"") && saved.contains("averages = \"mo5,ao25\""),
        "{saved}"
    );

    let mut later = Driver::with_config("timer", &home.path(CONFIG));
    for time in [10, 11, 12, 13, 19] {
        later.enter(&format!(":time {time}"));
    }
    assert_shows(&later, "mo5        13.00     13.00");
    assert_hides(&later, "ao12");
    assert_shows(&Driver::launch("timer"), "L       F");
    assert_hides(&later, "L       F");
}

#[test]
fn a_large_scramble_takes_more_rows() {
    let mut app = Driver::launch("timer");
    let mut first_pane = |size: &str| {
        app.enter(&format!(":scramble-size {size}"))
            .screen(120, 40)
            .lines()
            .position(|line| line.contains('╭'))
    };
    assert!(first_pane("small") <= first_pane("auto") && first_pane("auto") < first_pane("large"));
}
