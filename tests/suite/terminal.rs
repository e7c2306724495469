use std::time::Duration;

use crate::home::Home;
use crate::pty::Pty;

fn start_app(home: &Home, arguments: &[&str]) -> Pty {
    let mut pty = Pty::start(home, arguments, &[]);
    pty.expect("Space scramble");
    pty
}

#[track_caller]
fn assert_restored(pty: &Pty) {
    let screen = pty.parser.screen();
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON"), "{modes}");
}

#[test]
fn a_whole_game() {
    let home = Home::new();
    let mut pty = start_app(&home, &["--scramble", "R U"]);
    assert!(pty.parser.screen().alternate_screen() && pty.parser.screen().bracketed_paste());
    pty.send("U'R'\r").expect("Congratulations");
    pty.send("\t").expect("of 31");
    assert_eq!(pty.send("q").exit_code(), 0);
    pty.expect("Elapsed time: ").expect("Moves: 2").expect("Thank you");
    assert_restored(&pty);
}

#[test]
fn every_way_out_restores_the_terminal() {
    let home = Home::new();
    for exit in ["Q\r", "\x03", ":quit\r", "TERM", "HUP", "INT"] {
        let mut pty = start_app(&home, &[]);
        let pty = if exit.contains(char::is_control) { pty.send(exit) } else { pty.signal(exit) };
        assert_eq!(pty.exit_code(), 0, "{exit:?}");
        assert_restored(pty.expect("Thank you"));
    }
}

#[test]
fn the_workers_answer() {
    let home = Home::new();
    start_app(&home, &[])
        .send(" ")
        .expect("Scramble ")
        .send(":solve\r")
        .expect("Solution · ")
        .send(" ")
        .expect("with help");
}

#[test]
fn a_batch_shows_progress_on_a_terminal() {
    let home = Home::new();
    std::fs::write(home.path("cubes"), "R U\n".repeat(5)).unwrap();
    let mut pty = Pty::start(&home, &["solve", "--file", "cubes"], &[]);
    assert_eq!(pty.exit_code(), 0);
    assert!(String::from_utf8_lossy(&pty.bytes).contains("1/5"));
    assert_eq!(
        pty.parser.screen().contents().split_whitespace().collect::<String>(),
        "U'R'".repeat(5)
    );
}

#[test]
fn key_releases_are_asked_for_only_by_the_stopwatch() {
    let home = Home::new();
    let mut pty = start_app(&home, &[]);
    let count =
        |pty: &Pty, sequence: &str| String::from_utf8_lossy(&pty.bytes).matches(sequence).count();
    assert_eq!(count(&pty, "\x1b[>15u"), 0);
    pty.send(":stopwatch\r").expect("Space start").send("\x1b[32u").expect("solving");
    // The first release that is heard shows that the terminal has them. A key that is held waits for it from then on.
    std::thread::sleep(Duration::from_millis(400));
    pty.send("\x1b[32;1:3u").pause().send("x").expect("ao5");
    std::thread::sleep(Duration::from_millis(400));
    pty.send("\x1b[32u").expect("let go to start").pause();
    pty.send("\x1b[32;1:2u\x1b[32;1:3u").expect("solving").signal("TERM").exit_code();
    assert_eq!((count(&pty, "\x1b[>15u"), count(&pty, "\x1b[<1u")), (1, 1));
}

#[test]
fn suspends_and_resumes() {
    let home = Home::new();
    let mut pty = start_app(&home, &[]);
    pty.send("R\r")
        .expect("1 move")
        .send(":suspend\r")
        .wait_until(|screen| !screen.alternate_screen());
    // The signal only counts once the process has stopped, so it is sent until it does.
    while !pty.signal("CONT").parser.screen().alternate_screen() {
        pty.read_within(Duration::from_millis(200));
    }
    pty.expect("1 move").send("U\r").expect("2 moves");
}

#[test]
fn a_burst_of_keys_loses_none() {
    let home = Home::new();
    start_app(&home, &["--keys", "letters"]).send(&"ru".repeat(5000)).expect("10000 moves");
}

#[test]
fn a_paste_waits_in_the_buffer() {
    let home = Home::new();
    let mut pty = start_app(&home, &["--keys", "letters"]);
    pty.send("\x1b[200~R // quit\rU\r\x1b[201~")
        .expect("CUBE> R // quit↵U↵")
        .expect("R U   2 moves");
    pty.send("\r").expect("History · 2 moves");
}

#[test]
fn an_idle_app_writes_nothing() {
    let home = Home::new();
    let mut pty = start_app(&home, &[]);
    while !pty.bytes.ends_with(b"\x1b[?2026l") {
        assert!(pty.read_within(Duration::from_secs(60)));
    }
    assert!(!pty.read_within(Duration::from_millis(600)));
}

#[test]
fn survives_a_storm_of_resizes() {
    let home = Home::new();
    let mut pty = start_app(&home, &[]);
    for step in 0..300 {
        pty.resize(step * 7 % 81, step * 5 % 24);
        pty.send("R");
    }
    pty.resize(80, 24);
    pty.expect("150 moves").send("\r").expect("300 quarter turns");
}

#[test]
fn the_locale_chooses_the_language() {
    let home = Home::new();
    Pty::start(&home, &[], &[("LANG", "ko_KR.UTF-8")]).expect("도움말");
}

#[test]
fn a_dumb_terminal_is_sent_to_line_mode() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &[], &[("TERM", "dumb")]);
    assert_eq!(pty.exit_code(), 1);
    pty.expect("twistack plain");
}

#[test]
fn a_paste_at_the_limit_is_taken_and_one_past_it_refused() {
    let home = Home::new();
    let paste = |bytes: usize| format!("\x1b[200~R{}\x1b[201~", " ".repeat(bytes - 1));
    start_app(&home, &[])
        .send(&paste((1 << 20) + 1))
        .expect("limit of 1 MiB")
        .send(&paste(1 << 20))
        .send("\r")
        .expect("History · 1 move");
}

#[test]
fn odd_bytes_mean_what_was_pressed() {
    let home = Home::new();
    // Esc and a letter in one read, 0x08 for Backspace, Hangul, and Ctrl+Z as undo.
    start_app(&home, &[]).send("FF\x1bRK\x08ㅕ\r").expect("R   U").send("\x1a").expect("1 undone");
}

#[test]
fn only_what_the_terminal_can_show_is_sent() {
    let home = Home::new();
    let sent = |variables: &[(&str, &str)]| {
        let mut pty = Pty::start(&home, &[], variables);
        pty.expect("Space scramble").send("\x0c\x03").exit_code();
        String::from_utf8_lossy(&pty.bytes).into_owned()
    };
    let (plain, indexed, full) =
        (sent(&[("NO_COLOR", "1")]), sent(&[]), sent(&[("COLORTERM", "truecolor")]));
    assert!(!plain.contains("8;5;") && !plain.contains("8;2;") && plain.contains("\x1b[7m"));
    assert!(indexed.contains("48;5;208") && !indexed.contains("8;2;") && full.contains("48;2;"));
    // No report of every movement, no question to wait on, and every frame synchronised.
    assert!(["\x1b[?1003h", "\x1b[6n", "\x1b_G"].iter().all(|sequence| !full.contains(sequence)));
    assert!(full.contains("\x1b[?2026h"));
}

#[test]
fn the_terminal_reports_the_mouse_only_while_it_is_wanted() {
    let home = Home::new();
    let mode = |pty: &Pty| format!("{:?}", pty.parser.screen().mouse_protocol_mode());
    let mut pty = Pty::start(&home, &[], &[]);
    // From the bottom of the front face's right column to its top.
    pty.expect("CUBE>")
        .send("\x1b[<0;22;13M\x1b[<32;22;11M\x1b[<32;22;9M\x1b[<0;22;9m")
        .expect("1 move");
    assert_eq!(mode(&pty), "ButtonMotion");
    pty.send("\x03").exit_code();
    assert_eq!(mode(&pty), "None");
    assert_eq!(mode(Pty::start(&home, &["--mouse", "off"], &[]).expect("CUBE>")), "None");
}
