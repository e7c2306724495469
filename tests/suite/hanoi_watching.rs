//! Watching the Tower of Hanoi: the calm screen, the layers of the recursion, and the disks in flight.

use twistack::internals::Driver;

use crate::common::{assert_hides, assert_shows};
use crate::home::Home;

const LAYERS: [&str; 4] = ["A from", "Call stack", "def hanoi(", "Tree of calls"];

#[test]
fn it_opens_on_the_tower_alone_and_one_key_adds_a_layer_at_a_time() {
    for (width, height) in [(80, 24), (120, 36), (160, 44), (200, 60)] {
        let mut app = Driver::launch("hanoi");
        app.resize(width, height);
        assert_eq!(app.current_screen().matches('╭').count(), 1);
        for shown in [0, 1, 2, 3, 4, 0] {
            LAYERS[..shown].iter().for_each(|layer| assert_shows(&app, layer));
            LAYERS[shown..].iter().for_each(|layer| assert_hides(&app, layer));
            app.press("v");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_layer_and_other_settings_are_remembered() {
    let home = Home::new();
    let mut first = crate::pty::Pty::start(&home, &["hanoi"], &[]);
    first.expect("Move 0").send("v").expect("A from").send("v").expect("Call stack");
    first
        .send("]")
        .expect("6 disks")
        .send(":speed 3\r")
        .expect("3/s")
        .send(":loop\r")
        .expect("repeats");
    first.send(":disks 12\r").expect("12 disks");
    first.send(":inspection\r").expect("inspection: on").send("\x03").exit_code();
    let mut later = Driver::with_config("hanoi", &home.path("config/twistack/config.toml"));
    assert_shows(&later, "Call stack");
    assert_shows(&later, "12 disks · 3/s · repeats");
    assert_shows(later.press("Shift+Tab Space"), "seconds left to inspect");
}

#[test]
fn every_pane_writes_a_call_in_the_same_way() {
    let mut app = Driver::launch("hanoi --disks 3");
    let screen = app.enter(":seek 6").enter(":panel tree").screen(200, 60);
    assert_eq!(screen.matches("hanoi(2, B, A, C)").count(), 3, "{screen}");
    assert!(["n=", "2:B", "#"].iter().all(|other| !screen.contains(other)), "{screen}");
}

#[test]
fn a_flying_disk_keeps_its_number() {
    for panel in ["pegs", "stack", "code"] {
        let mut app = Driver::launch("hanoi --disks 3");
        app.enter(&format!(":panel {panel}"));
        let mut rows = std::collections::HashSet::new();
        for _ in 0..150 {
            let buffer = app.wait_ms(20).buffer(80, 24);
            let is_on_disk = |cell: &ratatui::buffer::Cell| {
                cell.symbol() == "1" && cell.bg != ratatui::style::Color::Reset
            };
            let index = buffer.content.iter().position(is_on_disk);
            rows.insert(index.unwrap_or_else(|| panic!("{}", app.current_screen())) / 80);
        }
        assert!(rows.len() > 2, "{panel}");
    }
}

#[test]
fn the_sentence_stays_long_enough_to_be_read() {
    let mut app = Driver::launch("hanoi");
    for _ in 0..3 {
        assert_shows(app.wait_ms(1000), "To move disk 5 to peg C, first park disks 1–4 on peg B.");
    }
    assert_shows(app.wait_ms(1000), "disk 3 goes from peg A to peg C.");
    for _ in 0..3 {
        assert_shows(app.wait_ms(1000), "Disk 3 has reached peg C, so bring disks 1–2 on top");
    }
    app.enter(":speed 5");
    assert_shows(app.wait_ms(1000), "To move disk 5 to peg C, first park disks 1–4 on peg B.");
    assert_shows(
        app.wait_ms(9000).wait_ms(1000),
        "Done: 5 disks in 31 moves, the fewest possible.",
    );
}

#[test]
fn a_loop_rests_on_the_finished_tower_and_starts_again() {
    let mut app = Driver::launch("hanoi --disks 2");
    assert_shows(app.enter(":loop").wait_ms(5000).wait_ms(1000), "Done: 2 disks");
    assert_shows(app.wait_ms(4000).wait_ms(2000), "Move 1 of 3");
    assert!(app.enter(":loop off").wait_ms(9000).wait_ms(9000).is_idle());
}

#[test]
fn in_a_game_the_key_changes_the_panel_and_the_recursion_says_why_not() {
    let mut app = Driver::launch("hanoi");
    assert_shows(app.press("a c v"), "All positions");
    assert_hides(app.enter(":panel pegs"), "Your moves");
    assert_shows(app.enter(":panel tree"), "no recursion to show");
}

#[test]
fn the_config_can_open_on_a_repeating_tower() {
    let home = Home::new();
    let path = home.path("config/twistack/config.toml");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, "start = \"hanoi\"\ndisks = 3\nspeed = 0.5\nloop = true\n").unwrap();
    assert_shows(&Driver::with_config("", &path), "3 disks · 0.5/s · repeats");
    assert_shows(&Driver::with_config("hanoi --disks 7", &path), "7 disks");
    assert_eq!(Driver::with_config("--size 4", &path).tab(), "Cube");
}

#[test]
fn a_stray_click_does_not_stop_the_show() {
    let mut app = Driver::launch("hanoi");
    assert_shows(app.wait_ms(2000).click((40.0, 6.0).into()), "first pause with Space");
    assert_shows(app.wait_ms(9000), "Move 10 of 31");
}

#[test]
fn quitting_says_that_a_game_is_not_kept() {
    assert_shows(Driver::launch("hanoi").press("a c q"), "game is not kept");
}
