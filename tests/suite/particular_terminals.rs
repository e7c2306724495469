//! The real binary, fed the bytes that particular terminals send.

use std::time::Duration;

use serde_json::json;

use crate::emulator::Emulator;
use crate::home::Home;
use crate::pty::Pty;
use crate::storage::stats;

const SCRAMBLE: &str = "D2 R' U2 F2 L B2 R' D2 L2 U B' L' F R2 D' U2 F' L U' B2";
const QUERY_ATTRIBUTES: &str = "\x1b[c";
const SPACE_RELEASED: &str = "\x1b[32;1:3u";

/// Each key with its release straight after it, in the kitty protocol.
fn with_releases(keys: &str) -> String {
    keys.bytes().map(|key| format!("\x1b[{key}u\x1b[{key};1:3u")).collect()
}

fn sent(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.bytes).into()
}

/// Reads until the app has sent `sequence` after its first `from` bytes.
fn wait_for_sequence(pty: &mut Pty, from: usize, sequence: &str) {
    while !String::from_utf8_lossy(&pty.bytes[from..]).contains(sequence) {
        assert!(pty.read_within(Duration::from_secs(60)), "no {sequence:?}");
    }
}

fn emulate(pty: Pty, replies: &'static str) -> Emulator {
    let mut emulator = Emulator::new(pty, replies, f64::INFINITY);
    emulator.expect("CUBE>").send("R\r").expect("1 move").send("U\r").expect("2 moves");
    emulator
}

#[test]
fn a_held_space_in_vs_code_on_windows_is_one_solve() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["timer"], &[]);
    pty.expect("Space start");
    for _ in 0..10 {
        pty.send(&with_releases(" ")).pause();
    }
    pty.expect("solving").send(&with_releases("k")).expect("Space start");
    assert_eq!(pty.send("\x03").exit_code(), 0);
    let session = &stats(&home)[0];
    assert_eq!([&session["count"], &session["dnf"]], [&json!(1), &json!(0)]);
}

#[test]
fn a_paste_that_arrives_as_keys_edits_no_solve() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["timer"], &[]);
    pty.expect("Space start").send(":time 12.34\r").expect("12.34").pause();
    pty.send(SCRAMBLE).expect("The pasted scramble is next").pause();
    pty.send(&with_releases(&"F2 D ".repeat(3))).expect("shorter than a full one");
    assert_eq!(pty.send("\x03").exit_code(), 0);
    let session = &stats(&home)[0];
    assert_eq!([&session["count"], &session["best"]], [&json!(1), &json!(12.34)]);
}

#[test]
fn variables_inherited_from_another_terminal_choose_no_protocol() {
    let home = Home::new();
    let alacritty = "\x1b[?0u\x1b[?6c";
    for variable in [("TERM_PROGRAM", "WezTerm"), ("LC_TERMINAL", "iTerm2")] {
        let emulator = emulate(Pty::with_pixels(&home, &[], &[variable], [80, 24]), alacritty);
        assert!(emulator.inline_images.is_empty(), "{variable:?}");
    }
    let under_konsole = Pty::with_pixels(&home, &[], &[("KONSOLE_VERSION", "240800")], [80, 24]);
    emulate(under_konsole, "\x1b[?62;4c").wait_until(|it| !it.inline_images.is_empty());
}

#[test]
fn iterm2_gets_kitty_s_protocol_or_else_images_with_a_name() {
    let home = Home::new();
    let start = |replies| emulate(Pty::with_pixels(&home, &[], &[], [80, 24]), replies);
    let mut new = start("\x1b_Gi=31;OK\x1b\\\x1bP>|iTerm2 3.7.7\x1b\\\x1b[?64;1;2;4;6c");
    assert!(new.wait_until(|it| !it.kitty.is_empty()).inline_images.is_empty());

    let mut old = start("\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c");
    let (_, image) = &old.wait_until(|it| !it.inline_images.is_empty()).inline_images[0];
    assert!(image.starts_with("File=name=dHdpc3RhY2sucG5n;"), "twistack.png, in base64");
}

#[test]
fn windows_terminal_under_wsl_is_asked_for_its_cell_size() {
    let home = Home::new();
    let replies =
        "\x1b[6;20;10t\x1b]11;rgb:0c0c/0c0c/0c0c\x1b\\\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c";
    let mut emulator = emulate(Pty::start(&home, &[], &[("WT_SESSION", "0f8e")]), replies);
    let image_height = |emulator: &Emulator| -> Option<u32> {
        let size = emulator.inline_images.last()?.1.split_once("\"1;1;")?.1.split_once(';')?.1;
        size.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    };
    let before = image_height(emulator.wait_until(|it| image_height(it).is_some())).unwrap();
    let first = sent(&emulator.pty);
    assert!(first.contains("\x1b[16t") && first.contains("8;2;") && !first.contains("8;5;"));

    // A resize may be a change of font, so the app asks again.
    emulator.pty.resize(80, 25);
    wait_for_sequence(&mut emulator.pty, first.len(), "\x1b[16t");
    emulator.send("\x1b[6;40;20t");
    emulator.wait_until(|it| image_height(it).is_some_and(|height| 2 * height > 3 * before));
}

#[test]
fn kitty_s_protocol_is_found_where_only_the_terminal_knows_its_cell_size() {
    let home = Home::new();
    let mut emulator = emulate(Pty::start(&home, &[], &[]), "\x1b[6;20;10t\x1b[?62;c");
    wait_for_sequence(&mut emulator.pty, 0, "\x1b_Gi=31");
    emulator.send("\x1b_Gi=31;OK\x1b\\").wait_until(|it| !it.kitty.is_empty());
}

#[test]
fn a_release_that_is_still_on_its_way_never_reaches_the_shell() {
    for exit in ["\x1b[99;5u", ":suspend\r"] {
        let home = Home::new();
        let mut emulator =
            Emulator::new(Pty::start(&home, &["timer"], &[]), "\x1b[?0u\x1b[?62c", f64::INFINITY);
        let pty = &mut emulator.expect("Space start").expect("starts on release").pty;
        pty.send(exit);
        wait_for_sequence(pty, 0, "\x1b[<1u");
        // The link is slow, so the answers to any queries since then arrive only after the release.
        let mut answered = emulator.answered_queries;
        let pty = &mut emulator.pty;
        let popped = sent(pty).find("\x1b[<1u").unwrap();
        wait_for_sequence(pty, popped, QUERY_ATTRIBUTES);
        pty.pause().pause().send(SPACE_RELEASED);
        assert!(
            pty.parser.screen().alternate_screen() && !pty.read_within(Duration::from_millis(50))
        );
        while answered < sent(pty).matches(QUERY_ATTRIBUTES).count() {
            pty.send("\x1b[?62c");
            answered += 1;
        }
        pty.wait_until(|screen| !screen.alternate_screen());
        // The shell's terminal echoes whatever the app has left unread.
        while pty.read_within(Duration::from_millis(200)) {}
        assert!(!sent(pty).contains("3u") && !sent(pty).contains("62c"), "{exit:?}");
    }
}

#[test]
fn what_terminal_app_prints_of_a_query_is_cleared() {
    let home = Home::new();
    let mut pty = Pty::with_pixels(&home, &[], &[("TERM_PROGRAM", "Apple_Terminal")], [80, 24]);
    pty.expect("Space scramble").send("\x1b[?1;2c").send("R\r").expect("1 move");
    let bytes = sent(&pty);
    // Terminal.app ends this query at its `$`, and prints the `p`.
    let query = "\x1b[?1016$p";
    assert!(bytes.rfind(query).unwrap() < bytes.find("\x1b[2J").unwrap());
    let mut terminal_app = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    terminal_app.process(bytes.replace(query, "p").as_bytes());
    assert_eq!(terminal_app.screen().contents(), pty.parser.screen().contents());
}

#[test]
fn the_keys_on_screen_work_as_plain_bytes() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["--scramble", "R U F"], &[]);
    pty.expect("CUBE>").send("#").expect("View: ").pause();
    pty.send("*").expect("Daisy").pause().send("$").expect("╭ Scramble");
}
