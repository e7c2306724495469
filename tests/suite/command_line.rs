use std::io::Read;
use std::process::Stdio;

use twistack::cube::{Sequence, Size};

use crate::common::{cube_after, read_cases, size};
use crate::home::{Home, run_err, run_ok, split_args};

const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n";

#[test]
fn apply_reads_arguments_files_and_standard_input() {
    let home = Home::new();
    let utf16: Vec<u8> = "\u{feff}R\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(home.path("moves.txt"), utf16).unwrap();
    for line in ["apply R", "apply", "apply --file -", "apply --file moves.txt"] {
        let line = format!("{line} --format facelets");
        assert_eq!(
            home.run_ok(&split_args(&line), "\u{feff}R2 // half\r\nR'\r\n"),
            AFTER_R,
            "{line}"
        );
    }
    assert_eq!(run_ok("apply [R,U] --format moves", ""), "R U R' U'\n");
}

#[test]
fn apply_prints_the_net_in_the_scheme() {
    let net = "      B B\n      B B\n\nO O   G G   Y Y   W W\nW W   O O   G G   Y Y\n\n      R R\n      R R\n";
    assert_eq!(run_ok("apply U --size 2 --scheme codesquad", ""), net);
}

#[test]
fn bad_input_is_pointed_at_and_stays_text() {
    let error = run_err("apply", "R U\nF \x1b[2J");
    assert!(error.contains("line 2, column 3") && error.ends_with("\n    ^\n"), "{error}");
    assert!(!error.contains('\x1b'));
    assert!(run_err("apply", " ".repeat(3 << 20)).contains("1 MiB"));
    assert!(run_err("apply --file missing", "").contains("missing"));
    assert!(run_err("apply --size 8", "").contains("2 to 7"));
    assert!(run_err("--size 4 scramble", "").contains("after its name"));
    assert!(run_err("apply K --lang ko", "").contains("회전 기호"));
}

#[test]
fn random_moves_never_cancel() {
    for layers in 2..=7 {
        let printed =
            run_ok(&format!("scramble --size {layers} --length 60 --count 20 --seed 3"), "");
        assert_eq!(printed.lines().count(), 20);
        for line in printed.lines() {
            assert_eq!(
                Sequence::parse(line, size(layers)).unwrap().simplified(size(layers)).len(),
                60
            );
            assert!(!cube_after(layers, line).is_solved());
        }
    }
}

#[test]
fn plain_prints_each_move_and_stops_at_q() {
    let output = Home::new().run(&["plain"], "\n7\n0\n\nR K\nFRR'U2R\nU Q D\nL\n");
    let names: Vec<&str> = output
        .out
        .lines()
        .filter(|line| (1..=2).contains(&line.trim_end().len()) && *line != "> ")
        .collect();
    assert_eq!(names, ["F", "R", "R'", "U2", "R", "U"]);
    assert_eq!(output.out.matches("Type 0").count(), 3);
    assert!(
        output.out.ends_with("Moves: 6\nThank you for playing!\n") && output.err.contains("“K”")
    );
    assert_eq!(output.code, 0);
}

#[test]
fn plain_congratulates_and_exits() {
    let scramble = run_ok("scramble --length 4 --seed 9", "");
    let solution = Sequence::parse(&scramble, Size::THREE).unwrap().inverse();
    let game = run_ok("plain --length 4 --seed 9", format!("1\r\n{solution}\r\nR\r\n"));
    assert!(
        game.contains(&scramble) && game.contains("Congratulations") && game.contains("Moves: 4\n")
    );
    assert!(run_ok("plain", "").contains("Moves: 0\n"));
}

#[test]
fn hanoi_moves_in_the_judges_format() {
    assert_eq!(run_ok("hanoi moves", "3\n"), "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
    assert_eq!(run_ok("hanoi moves 0", ""), "0\n");
    assert_eq!(run_ok("hanoi moves 21", ""), "2097151\n");
    assert_eq!(run_ok("hanoi moves 100", ""), "1267650600228229401496703205375\n");
    for bad in ["-1", "10001", "three"] {
        assert!(run_err(&format!("hanoi moves {bad}"), "").contains("0 to 10000"));
    }
}

#[test]
fn a_long_listing_follows_the_binary_formula() {
    let listing = run_ok("hanoi moves 17", "");
    let lines = (1..1u32 << 17)
        .map(|k| format!("{} {}", (k & (k - 1)) % 3 + 1, ((k | (k - 1)) + 1) % 3 + 1));
    assert!(listing.lines().skip(1).eq(lines));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut command = home.command(&split_args("hanoi moves 10000 --all"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 5000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_app_needs_a_terminal() {
    let output = Home::new().run(&[], "");
    assert!(output.code == 1 && output.err.contains("twistack plain"));
}

#[test]
fn hanoi_at_prints_json_and_pictures() {
    let stack = r#"[{"disks":3,"from":1,"to":3,"step":1},{"disks":2,"from":1,"to":2,"step":2}]"#;
    let expected = format!(
        r#"{{"count":"7","position":"123","move":{{"disk":2,"from":1,"to":2}},"stack":{stack}}}"#
    );
    assert_eq!(run_ok("hanoi at 3 2 --json", "").trim(), expected);
    assert_eq!(
        run_ok("hanoi at 2 0 --json --pegs 4", ""),
        "{\"count\":\"3\",\"position\":\"11\",\"move\":null,\"stack\":[]}\n"
    );
    assert!(run_ok("hanoi at 3 2", "").contains(" =======   =====     ===\n"));
    assert!(run_err("hanoi at 3 8", "").contains("0 to 7"));
    assert!(run_err("hanoi at 3 1 --pegs 7", "").contains("3 to 6"));
    assert!(run_err("hanoi at 3 1 --pegs 4 --rules cyclic", "").contains("3 pegs"));
}

#[test]
fn hanoi_at_gives_the_known_call_stacks() {
    for row in read_cases("hanoi").iter().filter(|row| row[0] == "call_stack") {
        let report: serde_json::Value =
            run_ok(&format!("hanoi at {} {} --json", row[1], row[2]), "").parse().unwrap();
        let frames = report["stack"].as_array().unwrap().iter().map(|frame| {
            let [disks, from, to, step] =
                ["disks", "from", "to", "step"].map(|key| frame[key].as_u64().unwrap());
            format!("({disks},{from},{},{to})@{step}", 6 - from - to)
        });
        assert_eq!(frames.collect::<Vec<_>>().join(" "), row[3]);
    }
}

#[test]
fn hanoi_path_moves_the_largest_disk_twice_when_that_is_shorter() {
    assert_eq!(run_ok("hanoi path 133 311", ""), "5\n1 2\n3 2\n3 1\n2 1\n2 3\n");
    assert_eq!(run_ok("hanoi path 333", ""), "0\n");
    assert!(run_err("hanoi path 143", "").contains("1 to 3"));
    assert!(run_err("hanoi path 12 123", "").contains("same number"));
}

#[test]
fn hanoi_moves_under_other_rules() {
    assert_eq!(run_ok("hanoi moves 1 --rules cyclic", ""), "2\n1 2\n2 3\n");
    assert_eq!(run_ok("hanoi moves 10 --rules adjacent", "").lines().count(), 1 + 59_048);
    assert_eq!(run_ok("hanoi moves 100 --pegs 4 --all", "").lines().count(), 1 + 172_033);
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    for line in ["completions bash", "completions zsh", "completions fish", "man"] {
        let printed = run_ok(line, "");
        assert!(printed.contains("optimal") && printed.contains("pegs"), "{line}");
    }
    assert!(
        run_ok("--help", "").contains("Examples:")
            && run_ok("--version", "").starts_with("twistack 0.")
    );
}

#[cfg(unix)]
#[test]
fn input_without_end_is_refused_at_its_limit() {
    for command in ["solve --file", "apply --file", "render --output a.svg --file", "import"] {
        assert!(run_err(&format!("{command} /dev/zero"), "").contains(" MiB"), "{command}");
    }
}

#[test]
fn a_large_file_is_read_to_its_end_with_any_line_ending() {
    let line = format!("R // {}", "x".repeat(1000));
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let file = format!("{line}{ending}").repeat(1500) + "F U" + ending;
        assert_eq!(run_ok("solve", file), "R'\n".repeat(1500) + "U' F'\n", "{ending:?}");
    }
}
