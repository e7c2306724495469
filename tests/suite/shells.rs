//! What cmd and PowerShell put into a pipe or a redirected file, and what they make of our output.

use serde_json::{Value, json};

use crate::home::{Home, run_err, run_ok, split_args};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// `text`, with LF line ends, as each of these writes it.
fn as_shells_write(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let crlf = text.replace('\n', "\r\n");
    [
        ("cmd's echo", text.replace('\n', " \r\n").into()),
        ("cmd's copy a+b", format!("{crlf}\x1a").into()),
        ("a PowerShell pipe", crlf.clone().into()),
        ("a PowerShell pipe in UTF-8", format!("\u{feff}{crlf}").into()),
        ("the same after chcp 65001", format!("\u{feff}\u{feff}{crlf}").into()),
        ("Windows PowerShell's >", utf16(&format!("\u{feff}{crlf}"))),
    ]
}

#[test]
fn every_command_reads_what_the_shells_write() {
    let home = Home::new();
    for (command, input, expected) in [
        ("solve", "R U\nF2\n", "U' R'\nF2\n"),
        ("apply --format moves", "R U\nF2\n", "R U F2\n"),
        ("hanoi moves", "2\n", "3\n1 2\n1 3\n2 3\n"),
        ("hanoi check 2", "3\n1 2\n1 3\n2 3\n", "Right: the shortest"),
        ("plain", "0\nR U\nQ\n", "Moves: 2"),
        ("import - --event 333", "12.34\n13.50\n", "imported · 333"),
    ] {
        for (shell, bytes) in as_shells_write(input) {
            let output = home.run_ok(&split_args(command), bytes);
            assert!(output.contains(expected), "{command} after {shell}: {output}");
        }
    }
    let session = &crate::storage::stats(&home)[0];
    assert_eq!([&session["count"], &session["best"]], [&json!(2), &json!(12.34)]);
}

#[test]
fn the_quotes_that_cmd_s_echo_keeps_are_not_moves() {
    assert_eq!(run_ok("solve", "\"R U\" \r\n"), "U' R'\n");
    assert_eq!(run_ok("apply --format moves", "\"R U\" \r\n"), "R U\n");
    assert_eq!(run_ok("hanoi moves", "\"1\" \r\n"), "1\n1 3\n");
    let facelets = run_ok("apply --format facelets R", "");
    assert_eq!(run_ok("solve --facelets", format!("\"{}\" \r\n", facelets.trim())), "R'\n");
    assert!(run_err("apply", "\"R K\" \r\n").contains("column 4"));
    assert!(run_err("apply", "\"R\" \"U\"\r\n").contains("column 1"));
}

#[test]
fn an_arrow_that_powershell_lost_does_not_make_a_right_program_illegal() {
    let check = |output: &str| Home::new().run(&split_args("hanoi check 2"), output);
    for printed in ["2 ← 1\n3 ← 1\n3 ← 2\n", "disk 1: B←A\ndisk 2: C←A\ndisk 1: C←B\n"]
    {
        assert_eq!(check(printed).code, 0);
        // The arrow becomes three marks where the console's code page is not UTF-8.
        for marks in ["?", "???"] {
            let refusal = check(&printed.replace('←', marks));
            assert!(refusal.code == 2 && refusal.err.contains("which way"), "{}", refusal.out);
        }
    }
    assert_eq!(check("1 ? 2\n1 ? 3\n2 ? 3\n").code, 0);
    for illegal in ["How many disks? 2 1\n3 1\n3 2\n", "? from 2 to 1 ?\n"] {
        assert!(check(illegal).out.starts_with("Illegal"), "{illegal}");
    }
}

#[test]
fn a_curly_prime_is_read_in_the_code_page_of_the_user_s_language() {
    assert_eq!(run_ok("apply --format moves", b"R\x92 U\r\n"), "R' U\n");
    assert_eq!(run_ok("apply --format moves --lang ko", b"R\xa1\xaf U\r\n"), "R' U\n");
}

#[test]
fn utf16_without_a_byte_order_mark_is_named() {
    let appended = [b"R U\r\n".to_vec(), utf16("F2\r\n")].concat();
    for (command, input) in [
        ("solve", utf16("R U\r\n")),
        ("apply", appended),
        ("hanoi moves", utf16("10\r\n")),
        ("hanoi check 1", utf16("1 3\r\n")),
        ("import - --event 333", utf16("12.34\r\n")),
    ] {
        let error = run_err(command, input);
        assert!(error.contains("UTF-16"), "{command}: {error}");
    }
}

/// What Windows PowerShell's `>` saves of a program's output: it decodes the bytes by the console's code page, unless
/// they start with a byte order mark, and writes UTF-16.
fn redirect_in_powershell(output: &str) -> Vec<u8> {
    let code_page = if cfg!(windows) { encoding_rs::EUC_KR } else { encoding_rs::UTF_8 };
    utf16(&format!("\u{feff}{}", code_page.decode(output.as_bytes()).0))
}

#[test]
fn names_and_comments_survive_a_redirected_export() {
    let comment = "좋은 기록 é 😀";
    let sessions = json!({"1": {"name": "연습", "opt": {}}}).to_string();
    let export = json!({
        "session1": [[[0, 12_340], "R U", comment, 1_700_000_000]],
        "properties": {"sessionData": sessions},
    });
    let home = crate::importing::home_with_import(export.to_string());
    for format in ["cstimer", "csv", "cstimer-csv"] {
        let saved = redirect_in_powershell(&home.run(&["export", "--format", format], "").out);
        let other = Home::new();
        assert_eq!(other.run(&split_args("import - --event 333"), saved).code, 0);
        let again: Value = other.run_ok(&["export"], "").parse().unwrap();
        assert_eq!(again["session1"][0][2], comment, "{format}");
    }
    let stats = home.run_ok(&split_args("stats --json"), "");
    assert_eq!(stats.parse::<Value>().unwrap()[0]["name"], "연습");
    assert_eq!(stats.is_ascii(), cfg!(windows));
}
