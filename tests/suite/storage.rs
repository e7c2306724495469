//! Importing, exporting, and everything that could lose a solve.

use serde_json::{Value, json};

use crate::common::read_cases;
use crate::home::{Home, split_args};
use crate::importing::{export_json, home_with_import, home_with_import_as};

pub const JOURNAL_V1: &str = include_str!("../cases/solves-v1.jsonl");
pub const JOURNAL: &str = "data/twistack/solves.jsonl";

pub fn home_with_journal(journal: &str) -> Home {
    let home = Home::new();
    std::fs::create_dir_all(home.path("data/twistack")).unwrap();
    std::fs::write(home.path(JOURNAL), journal).unwrap();
    home
}

pub fn stats(home: &Home) -> Value {
    home.run(&split_args("stats --json"), "").out.parse().unwrap()
}

#[test]
fn averages_follow_the_rules() {
    for row in read_cases("averages") {
        let times = row[0].split(' ').flat_map(|word| {
            let (count, time) = word.split_once('×').unwrap_or(("1", word));
            let entry = time.parse::<f64>().map_or(json!([[-1, 5000], ""]), |seconds| {
                json!([[0, (seconds * 1000.0).round()], ""])
            });
            vec![entry; count.parse().unwrap()]
        });
        let figure =
            &stats(&home_with_import(json!({"session1": Value::from_iter(times)}).to_string()))[0]
                [&row[1]];
        let expected = row[2]
            .parse::<f64>()
            .map_or(if row[2] == "DNF" { json!("DNF") } else { Value::Null }, Value::from);
        assert_eq!(*figure, expected, "{row:?}");
    }
}

#[test]
fn a_file_of_version_one_opens_whole() {
    let home = home_with_journal(JOURNAL_V1);
    let file = export_json(&home);
    let solves = json!([
        [[0, 12349], "R U", "첫 기록", 1790000000, ["y@0 y'@0 U'@0 R'@12349", "333", 4]],
        [[2000, 9000, 4000], "F", "lucky", 1780000000],
        [[-1, 2000], "B", "", 1790000200]
    ]);
    assert_eq!((&file["session1"], &file["session2"][0][1]), (&solves, &json!("D")));
    assert_eq!(
        (&stats(&home)[0]["name"], &stats(&home)[0]["mean"]),
        (&json!("Daily"), &json!(11.67))
    );
    for format in ["export", "export --format csv"] {
        let text = home.run(&split_args(format), "").out;
        assert_eq!(stats(&home_with_import(&text)), stats(&home), "{format}");
        assert!(home.run_ok(&split_args("import -"), &text).starts_with("Added 0 "));
    }
    assert!(home.run_ok(&["export"], "").starts_with("{\"session1\""));
    assert_eq!(export_json(&home_with_import(JOURNAL_V1)), file);
}

#[test]
fn old_and_odd_cstimer_files() {
    let data = json!({"1": {"name": 2024, "opt": {"scrType": "mgmp"}}}).to_string();
    let solves = json!([[[4000, 1234], "R++ D--\nU'", "", null], [[0, 5000], ""], [[0, 5000], ""]]);
    let old = json!({"session1": solves.to_string(), "properties": json!({"sessionData": data}).to_string()});
    let text = serde_json::to_string_pretty(&old).unwrap();
    let home = home_with_import(
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(),
    );
    assert!(home.run_ok(&split_args("import -"), &text).starts_with("Added 0 solves; 3 "));
    let session = &stats(&home)[0];
    assert_eq!(
        [&session["name"], &session["puzzle"], &session["count"]],
        [&json!("2024"), &json!("mgmp"), &json!(3)]
    );
    assert_eq!(export_json(&home)["session1"][0], solves[0]);
}

#[test]
fn a_broken_file_changes_nothing_and_is_pointed_at() {
    let home = home_with_journal(JOURNAL_V1);
    for (file, location) in [
        ("{\"session1\":[[[0,1],\"R\"],\n[[0,", "line 2"),
        ("{\"session1\":[[[0,1],\"R\"],[[0,-5],\"U\"]]}", "solve 2 of session1"),
        ("No.;Time;Comment;Scramble\n1;1.00;;R\n\n2;\x1b[2Jfast;;U\n", "line 4"),
        ("No.;Time;Comment;Scramble;Date\n1;1.00;;R;01/02/2024\n", "YYYY-MM-DD"),
        (&JOURNAL_V1.replace("12349,", "170263980349,"), "line 5"),
        ("hello", "not a csTimer export"),
    ] {
        let error = home.run_err(&split_args("import -"), file);
        assert!(error.contains(location) && !error.contains('\x1b'), "{error}");
    }
    std::fs::File::create(home.path("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(home.run_err(&split_args("import huge"), "").contains("256 MiB"));
    assert_eq!(std::fs::read_to_string(home.path(JOURNAL)).unwrap(), JOURNAL_V1);
}

#[test]
fn no_mark_of_direction_reaches_the_screen() {
    let name = "a\u{200f}b\u{61c}c\u{200e}d\u{202e}";
    let file =
        json!({"session1": [[[0, 1], "R"]], "properties": {"sessionData": {"1": {"name": name}}}});
    let home = Home::new();
    assert!(home.run_ok(&split_args("import -"), file.to_string()).contains("a�b�c�d�"));
    assert!(home.run_ok(&["stats"], "").contains("a�b�c�d�"));
}

#[test]
fn no_comment_becomes_a_formula() {
    let file = json!({"session1": [[[0, 1000], "(1,-3)", "=1+1,@SUM(A1)\n'-2", null]]});
    let table =
        home_with_import(file.to_string()).run_ok(&split_args("export --format cstimer-csv"), "");
    assert_eq!(
        table,
        "No.;Time;Comment;Scramble;Date;P.1\r\n1;1.00;\"'=1+1,'@SUM(A1)\n''-2\";(1,-3);;1.00\r\n"
    );
    assert_eq!(export_json(&home_with_import_as("sq1", table))["session1"], file["session1"]);
}

fn one_solve(ms: usize) -> String {
    json!({"session1": [[[0, ms], "R"]], "properties": {"sessionData": {"1": {"name": "Daily"}}}})
        .to_string()
}

#[test]
fn a_file_cut_at_any_byte_keeps_its_whole_lines_and_takes_more() {
    let last = JOURNAL_V1.trim_end().rfind('\n').unwrap();
    for cut in (last - 10..=JOURNAL_V1.len()).step_by(7) {
        let home = home_with_journal(&JOURNAL_V1[..cut]);
        assert_eq!(home.run(&split_args("import -"), one_solve(7000)).code, 0);
        assert_eq!(stats(&home)[0]["count"], 4);
        assert!(
            std::fs::read_to_string(home.path(JOURNAL)).unwrap().starts_with(&JOURNAL_V1[..cut])
        );
    }
}

#[test]
fn a_damaged_line_is_reported_and_costs_only_itself() {
    let home = home_with_journal(&JOURNAL_V1.replacen("\"ms\":9000", "\"ms\0\0", 1));
    assert!(home.run(&["stats"], "").err.contains("line 6 is damaged"));
    assert_eq!(stats(&home)[0]["count"], 2);
}

#[test]
fn a_newer_file_is_never_written_to() {
    let journal = format!("{JOURNAL_V1}{{\"v\":4,\"future\":1}}\n");
    let home = home_with_journal(&journal);
    let output = home.run(&split_args("import -"), one_solve(7000));
    assert!(output.code == 1 && output.err.contains("newer"));
    assert_eq!(std::fs::read_to_string(home.path(JOURNAL)).unwrap(), journal);
}

#[test]
fn imports_at_once_add_each_solve_once() {
    let home = Home::new();
    std::thread::scope(|scope| {
        (0..12).for_each(|copy| {
            _ = scope.spawn({
                let home = &home;
                move || home.run_ok(&split_args("import -"), one_solve(1000 * (1 + copy % 4)))
            })
        })
    });
    assert_eq!(stats(&home)[0]["count"], 4);
}

#[cfg(unix)]
mod running {
    use super::*;
    use crate::pty::Pty;

    /// Times one solve on the stopwatch, and waits until it is on screen.
    fn time_a_solve(home: &Home) -> Pty {
        let mut pty = Pty::start(home, &[], &[]);
        pty.expect("CUBE>")
            .send(":stopwatch\r")
            .expect("Space start")
            .send(" ")
            .expect("solving")
            .send("x")
            .expect("ao5");
        pty
    }

    fn wait_for_count(home: &Home, count: usize) {
        assert!((0..2000).any(|_| stats(home)[0]["count"] == count));
    }

    #[test]
    fn two_copies_that_are_killed_lose_nothing() {
        let home = Home::new();
        let mut copies = [time_a_solve(&home), time_a_solve(&home)];
        wait_for_count(&home, 2);
        copies[0].send(":chart trend\r").expect("2/2");
        copies.iter_mut().for_each(|copy| _ = copy.signal("KILL").exit_code());
        assert!(home.run_ok(&["stats"], "").contains("3x3 stopwatch       2"));
    }

    #[test]
    fn a_disk_that_refuses_is_tried_again() {
        let home = Home::new();
        std::fs::write(home.path("data"), "in the way").unwrap();
        let mut pty = time_a_solve(&home);
        pty.expect("NOT SAVED");
        std::fs::remove_file(home.path("data")).unwrap();
        pty.expect("Everything is saved");
        assert_eq!(stats(&home)[0]["count"], 1);
    }

    #[test]
    fn a_full_disk_leaves_no_half_of_an_import() {
        let home = home_with_journal(JOURNAL_V1);
        let many =
            json!({"session1": Value::from_iter((1..200).map(|ms| json!([[0, 10 * ms], "R"])))});
        std::fs::write(home.path("many"), many.to_string()).unwrap();
        let script = format!("ulimit -f 8; exec '{}' import many", crate::home::BINARY);
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .envs(home.environment())
            .current_dir(home.path(""))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(std::fs::read_to_string(home.path(JOURNAL)).unwrap(), JOURNAL_V1);
    }

    #[test]
    fn what_cannot_be_saved_by_quitting_time_is_rescued() {
        let home = home_with_journal("{\"v\":99}\n");
        assert_eq!(time_a_solve(&home).send("\x03").exit_code(), 1);
        assert_eq!(stats(&home_with_import(read_rescue_file(&home)))[0]["name"], "3x3 stopwatch");
    }

    #[test]
    fn the_next_start_takes_in_what_was_rescued() {
        let home = home_with_journal("{\"v\":99}\n");
        assert_eq!(time_a_solve(&home).send("\x03").exit_code(), 1);
        let waiting = read_rescue_file(&home);
        assert!(home.run(&split_args("stats"), "").err.contains("Unsaved records are still in"));
        assert_eq!(read_rescue_file(&home), waiting);

        let mut in_other_folder = home.command(&split_args("stats"));
        let output = in_other_folder.env("XDG_DATA_HOME", home.path("other")).output().unwrap();
        assert!(output.stderr.is_empty() && read_rescue_file(&home) == waiting);

        std::fs::write(home.path(JOURNAL), "").unwrap();
        let mut pty = Pty::start(&home, &[], &[]);
        assert_eq!(pty.expect("Saved 1 solve that could not").send("\x03").exit_code(), 0);
        assert_eq!(stats(&home)[0]["count"], 1);
        assert_eq!(home.run(&split_args("stats"), "").err, "", "the file is gone");
    }

    fn read_rescue_file(home: &Home) -> Vec<u8> {
        let mut files =
            std::fs::read_dir(home.path("")).unwrap().map(|entry| entry.unwrap().path());
        std::fs::read(files.find(|path| path.is_file()).unwrap()).unwrap()
    }

    #[test]
    fn a_lock_that_is_held_is_told_of_and_does_not_hold_up_quitting() {
        for quit in [|pty: &mut Pty| _ = pty.send("\x03"), |pty: &mut Pty| _ = pty.signal("TERM")] {
            let home = home_with_journal("");
            let holder = std::fs::File::open(home.path(JOURNAL)).unwrap();
            holder.lock().unwrap();
            let mut pty = time_a_solve(&home);
            quit(pty.expect("NOT SAVED"));
            assert_eq!(pty.exit_code(), 1);
            holder.unlock().unwrap();
            assert!(
                home.run_ok(&split_args("import -"), read_rescue_file(&home))
                    .starts_with("Added 1 ")
            );
        }
    }

    #[test]
    fn a_file_that_is_replaced_or_deleted_gets_its_solves_again() {
        let replacements: [fn(&Home); 3] = [
            |home| std::fs::remove_dir_all(home.path("data")).unwrap(),
            |home| std::fs::write(home.path(JOURNAL), JOURNAL_V1).unwrap(),
            |home| {
                std::fs::write(home.path("synced"), JOURNAL_V1).unwrap();
                std::fs::rename(home.path("synced"), home.path(JOURNAL)).unwrap();
            },
        ];
        for (replace, sessions) in replacements.into_iter().zip([1, 2, 2]) {
            let home = Home::new();
            let mut pty = time_a_solve(&home);
            wait_for_count(&home, 1);
            replace(&home);
            if sessions == 1 {
                pty.expect("replaced or deleted");
            }
            assert_eq!(pty.send("\x03").exit_code(), 0);
            let all = stats(&home);
            let own = &all[sessions - 1];
            assert_eq!(
                (&own["name"], &own["count"], &all[sessions]),
                (&json!("3x3 stopwatch"), &json!(1), &Value::Null)
            );
        }
    }

    #[test]
    fn alt_ends_no_solve() {
        let home = Home::new();
        let mut pty = Pty::start(&home, &["--scramble", "R U"], &[]);
        // Option+Left in two spellings, and the Linux console's Shift+Tab.
        pty.expect("CUBE>")
            .send("U'\r")
            .expect("1 move")
            .send("\x1bb\x1b[1;3D\x1b\t")
            .send("\tR'\r")
            .expect("in 2 moves");
        // Alt alone, Super+q, and then Ctrl+C on a Cyrillic layout, by the kitty protocol.
        pty.send(":stopwatch\r").expect("Space start").send(" ").expect("solving");
        pty.send("\x1b[57443;3u\x1b[113;9u").send("x").expect("ao5");
        assert_eq!(pty.send("\x1b[1089::99;5u").exit_code(), 0);
        assert_eq!((&stats(&home)[1]["count"], &stats(&home)[1]["dnf"]), (&json!(1), &json!(0)));
    }

    #[test]
    fn a_terminal_that_closes_without_a_signal_ends_the_app() {
        use std::io::{Read, Write};
        let home = Home::new();
        let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut shell = portable_pty::CommandBuilder::new("sh");
        shell.args([
            "-c",
            "trap 'echo bye' HUP; \"$0\" --scramble 'R U'; true",
            crate::home::BINARY,
        ]);
        for (name, value) in home.environment() {
            shell.env(name, value);
        }
        let mut child = pair.slave.spawn_command(shell).unwrap();
        let mut screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        for (awaited, keys) in [("CUBE>", "U'\r"), ("1 move", "\t")] {
            while !screen.screen().contents().contains(awaited) {
                let mut chunk = [0; 4096];
                let length = reader.read(&mut chunk).unwrap();
                screen.process(&chunk[..length]);
            }
            keyboard.write_all(keys.as_bytes()).unwrap();
        }
        drop((reader, keyboard, pair));
        let has_ended = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            child.try_wait().unwrap().is_some()
        });
        assert!(has_ended);
        assert!(std::fs::read_to_string(home.path(JOURNAL)).unwrap().contains("unfinished"));
    }

    #[test]
    fn a_hang_up_in_mid_solve_keeps_the_position() {
        let home = Home::new();
        Pty::start(&home, &["--scramble", "R U"], &[])
            .expect("CUBE>")
            .send("U'\r")
            .expect("1 move")
            .signal("HUP")
            .exit_code();
        Pty::start(&home, &[], &[]).expect("middle of a solve").send("\rR'\r").expect("in 2 moves");
    }
}
