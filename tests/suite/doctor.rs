//! `twistack doctor`.

use crate::home::{CONFIG, Home};
use crate::storage::{JOURNAL, JOURNAL_V1, home_with_journal};

/// A report on one line, so that a test need not know where its advice wraps.
fn unwrapped(report: &str) -> String {
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(report: &str, parts: &[&str]) {
    for part in parts {
        assert!(unwrapped(report).contains(part), "{part:?} is not in:\n{report}");
    }
}

#[test]
fn a_fresh_install_is_described_and_left_untouched() {
    let home = Home::new();
    let report = home.run_ok(&["doctor"], "");
    assert!(report.starts_with(&home.run_ok(&["--version"], "")));
    for file in [CONFIG, JOURNAL, "cache/twistack/proofs.table"] {
        assert!(
            report.contains(&format!("{} (not created yet)", home.path(file).display())),
            "{report}"
        );
    }
    #[cfg(target_arch = "x86_64")]
    assert_eq!(report.contains("AVX2, "), is_x86_feature_detected!("avx2"));
    assert_eq!(report.contains("NEON, "), cfg!(target_arch = "aarch64"));
    assert_says(&report, &["twistack tables build", "There is no terminal to ask"]);
    assert!(!report.contains('\x1b'));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
    assert_says(&home.run_ok(&["doctor", "--lang", "ko"], ""), &["풀이 커널", "터미널이 없거나"]);
}

#[test]
fn each_file_that_is_wrong_gets_advice() {
    let home = home_with_journal(&format!("{JOURNAL_V1}damaged\n"));
    for (file, content) in [(CONFIG, "vew = 1"), ("cache/twistack/proofs.table", "no table")] {
        std::fs::create_dir_all(home.path(file).parent().unwrap()).unwrap();
        std::fs::write(home.path(file), content).unwrap();
    }
    let output = home.run(&["doctor"], "");
    let damaged = format!("line {}", JOURNAL_V1.lines().count() + 1);
    assert_says(
        &output.out.to_lowercase(),
        &["correct the file", "vew", &damaged, "build replaces it"],
    );
    assert_eq!(output.code, 0);

    let home = Home::new();
    std::fs::write(home.path("data"), "in the way").unwrap();
    assert_says(&home.run(&["doctor"], "").out, &["This file cannot be written"]);
}

#[cfg(unix)]
mod in_a_terminal {
    use std::time::Duration;

    use super::*;
    use crate::pty::Pty;

    /// What `doctor` prints after its queries, when the terminal gives these replies.
    fn report(mut pty: Pty, replies: &str) -> String {
        while !pty.bytes.windows(3).any(|bytes| bytes == b"\x1b[c") {
            assert!(pty.read_within(Duration::from_secs(60)));
        }
        assert_eq!(pty.send(replies).exit_code(), 0);
        let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
        let sent = String::from_utf8(pty.bytes.clone()).unwrap();
        sent.split_once("\r\x1b[2K").unwrap().1.into()
    }

    #[test]
    fn a_terminal_that_has_everything_needs_no_advice() {
        let home = Home::new();
        let kitty = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?0u\x1b]11;rgb:1e/1e/2e\x07\x1b[?62;c";
        let pty = Pty::with_pixels(&home, &["doctor"], &[("COLORTERM", "truecolor")], [80, 24]);
        let report = report(pty, kitty);
        let terminal = report.split_once("Terminal").unwrap().1;
        let answers = [
            "kitty(0.26.5)",
            "true colour; background #1e1e2e",
            "kitty protocol",
            "10x20",
            "let go",
        ];
        assert_says(terminal, &answers);
        assert!(!terminal.contains("->"), "{terminal}");
    }

    #[test]
    fn each_thing_that_a_terminal_lacks_gets_advice() {
        let home = Home::new();
        let plain = report(Pty::with_pixels(&home, &["doctor"], &[], [60, 20]), "\x1b[?1;2c");
        let advice = [
            "Enlarge",
            "COLORTERM=truecolor",
            "theme =",
            "For pixels, use",
            "To start by letting go, use",
        ];
        assert_says(&plain, &advice);
        let in_tmux = Pty::start(&home, &["doctor"], &[("TMUX", "/private/socket,1,0")]);
        let in_tmux = report(in_tmux, "\x1bP>|tmux 3.4\x1b\\\x1b[?1;2;4c");
        assert_says(&in_tmux, &["tmux 3.4", "run twistack outside them", "outside tmux"]);
        assert!(!in_tmux.contains("private"));
        assert_says(&report(Pty::start(&home, &["doctor"], &[]), ""), &["it did not answer"]);
    }

    #[test]
    fn a_terminal_s_name_stays_text() {
        let home = Home::new();
        let report =
            report(Pty::start(&home, &["doctor"], &[]), "\x1bP>|evil\x1b[2Jname\x1b\\\x1b[?62c");
        assert!(report.contains("evil") && !report.contains('\x1b'), "{report:?}");
    }
}
