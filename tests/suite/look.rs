//! The rules that every screen keeps.

use std::collections::{BTreeMap, HashSet};

use ratatui::style::Color;
use twistack::internals::{Driver, key_reference};

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;
use crate::screens::SCREENS;
use crate::storage::home_with_journal;

fn for_each_screen(arguments: &str, mut check: impl FnMut(&str, &Driver)) {
    // In focus, the time is all that is drawn.
    for (name, setup) in SCREENS.iter().filter(|(name, _)| *name != "timer-focus") {
        check(name, setup(&mut Driver::launch(arguments)));
    }
}

#[test]
fn the_footer_has_at_most_six_items_and_help_and_quit_are_on_screen() {
    for (arguments, help, quit) in [("", "? help", " quit"), ("--lang ko", "? 도움말", " 끝내기")]
    {
        for_each_screen(arguments, |name, app| {
            for (width, height) in [(80, 24), (200, 60)] {
                let screen = app.screen(width, height);
                let footer = screen.lines().last().unwrap();
                assert!(footer.trim().split("   ").count() <= 6, "{name}: {footer}");
                assert!(footer.contains(quit) && screen.contains(help), "{name}:\n{screen}");
            }
        });
    }
}

/// Words on a coloured background are stickers, disks or the selection.
#[test]
fn words_have_only_the_five_colours() {
    let mut colours = HashSet::new();
    for_each_screen("--color 256", |_, app| {
        let cells = app.buffer(120, 36).content;
        let is_letter = |cell: &ratatui::buffer::Cell| {
            cell.symbol().chars().all(char::is_alphabetic) && cell.bg == Color::Reset
        };
        colours.extend(cells.iter().filter(|cell| is_letter(cell)).map(|cell| cell.fg));
    });
    assert_eq!(colours.len(), 5, "{colours:?}");
}

#[test]
fn a_key_has_one_meaning() {
    let mut commands: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for row in
        key_reference().lines().filter(|line| line.starts_with("| `") && line.contains("` | `:"))
    {
        let (keys, rest) = row[2..].split_once(" | `:").unwrap();
        let command = rest.split([' ', '`']).next().unwrap();
        keys.split(' ')
            .for_each(|key| commands.entry(key.replace('`', "")).or_default().push(command.into()));
    }
    commands.retain(|_, commands| commands.len() > 1);
    let shared: Vec<String> =
        commands.iter().map(|(key, commands)| format!("{key} {}", commands.join(" "))).collect();
    // Each of these has one sense, such as "start", "the next one" or "copy". On the Hanoi tab a digit names a peg.
    let same_sense = [
        "2 peg plus-two",
        "Enter resume replay open",
        "Space primary play replay open",
        "[ fewer-disks previous-session",
        "] more-disks next-session",
        "v panel chart",
        "y copy-code copy",
        "↑ caller up",
        "↓ callee down",
    ];
    assert_eq!(shared, same_sense);
}

#[test]
fn a_second_plus_two_adds_up_on_both_tabs() {
    for keys in ["2 2", "Tab 2 2"] {
        let mut app = Driver::launch("timer");
        assert_shows(app.enter(":time 10").press(keys), "14.00");
        assert_hides(app.press("0 Up"), "14.00");
    }
}

#[test]
fn a_key_that_means_nothing_says_so() {
    let mut app = Driver::launch("hanoi");
    assert_shows(app.press("z"), "The key z does nothing here.");
    assert_shows(&app, "first park");
}

#[test]
fn an_average_that_was_copied_closes_and_the_charts_skip_those_without_data() {
    let mut app = Driver::launch("timer");
    (1..=13).for_each(|time| _ = app.enter(&format!(":time {time}.5")));
    assert_shows(app.enter(":best ao12").press("y Esc"), "╭ Trend");
    assert_shows(app.enter(":best ao12").press("v"), "╭ Histogram");
    assert_shows(app.press("v"), "Solves a day");
}

#[test]
fn the_scramble_stands_once_in_text_and_an_empty_session_has_no_pane() {
    for event in ["333", "333bf", "777", "minx"] {
        let app = Driver::launch(&format!("timer --event {event}"));
        let screen = app.screen(120, 36);
        let above_panes = screen.split('╭').next().unwrap().lines().skip(1);
        let moves: Vec<&str> = above_panes.flat_map(str::split_whitespace).collect();
        assert_eq!(moves.join(" "), app.scramble_text(), "{screen}");
        assert_eq!(screen.matches('╭').count(), 1, "{screen}");
    }
}

#[test]
fn the_stats_table_fits_100_columns() {
    let mut app = Driver::launch("timer");
    app.enter(&format!(":session {}", "a long name ".repeat(5)));
    (0..101).for_each(|_| _ = app.enter(":time 1:02:03.45"));
    let homes: [Home; 2] =
        [home_with_journal(&app.saved_on_quit()), home_with_journal(crate::sessions::JOURNAL_V2)];
    for (home, lang) in homes.iter().flat_map(|home| [(home, "en"), (home, "ko")]) {
        let table = home.run_ok(&["stats", "--lang", lang], "");
        assert!(
            table.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 100),
            "{table}"
        );
        assert!(table.contains("ao12") && !table.contains("best_"), "{table}");
    }
}
