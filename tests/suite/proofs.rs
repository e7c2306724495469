//! The file of the table for proofs, and the commands around it.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::LazyLock;

use twistack::internals::Driver;
use twistack::solver::{Cancel, Table, TableSize};

use crate::common::{assert_hides, assert_shows, cube_after, read_cases};
use crate::cubes::eighteen_move_scramble;
use crate::home::{Home, split_args};

/// Twelve moves from solved, by vcube.
const TWELVE_MOVE_SCRAMBLE: &str = "B D2 F2 L2 D2 B2 R L2 D2 F2 L2 U2 D2 F' R'";

fn tiny_file() -> Vec<u8> {
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let (threads, cancel) = (NonZeroUsize::new(2).unwrap(), Cancel::default());
        let table = Table::build(TableSize::Tiny, threads, &cancel, |_| {}).unwrap();
        let mut bytes = Vec::new();
        table.write_to(&mut bytes, &cancel).unwrap();
        bytes
    });
    BYTES.clone()
}

fn home_with_table(file: &[u8]) -> (Home, PathBuf) {
    let home = Home::new();
    let path = home.path("cache/twistack/proofs.table");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, file).unwrap();
    (home, path)
}

fn cached_file_count(home: &Home) -> usize {
    fs::read_dir(home.path("cache/twistack")).map_or(0, Iterator::count)
}

#[test]
fn a_stored_table_is_used_described_and_removed() {
    let (home, path) = home_with_table(&tiny_file());
    let described = home.run_ok(&["tables"], "");
    assert!(described.contains("10 MB") && described.contains(path.to_str().unwrap()));
    let input: String =
        read_cases("optimal").iter().map(|row| format!("{}\n", cube_after(3, &row[0]))).collect();
    let solutions = home.run_ok(&split_args("solve --optimal --facelets"), input);
    let lengths = solutions.lines().map(|line| line.split(' ').count().to_string());
    assert!(lengths.eq(read_cases("optimal").into_iter().map(|mut row| row.remove(1))));
    assert!(
        home.run(&split_args("solve --max-length 11"), TWELVE_MOVE_SCRAMBLE)
            .out
            .contains("impossible")
    );
    assert_eq!(
        home.run_ok(&split_args("solve --max-length 12"), TWELVE_MOVE_SCRAMBLE).split(' ').count(),
        12
    );

    fs::write(path.with_extension("table.unfinished"), "left by a crash").unwrap();
    assert!(home.run_ok(&split_args("tables remove"), "").contains("Removed"));
    assert!(cached_file_count(&home) == usize::from(cfg!(windows)));
    assert!(home.run_ok(&split_args("tables remove"), "").contains("no table"));
}

#[test]
fn nothing_but_a_build_writes_to_the_cache() {
    let home = Home::new();
    assert!(home.run_ok(&["tables"], "").contains("twistack tables build"));
    home.run_ok(&split_args("tables remove"), "");
    home.run_ok(&split_args("solve --optimal"), TWELVE_MOVE_SCRAMBLE);
    assert!(home.run_err(&split_args("tables build --memory 100M"), "").contains("250 MB"));
    assert!(home.run_err(&split_args("tables build --memory lots"), "").contains("“lots”"));
    assert!(!home.path("cache").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_keeps_within_a_limit_on_memory() {
    let (home, scramble) = (Home::new(), &read_cases("optimal-long")[0][0]);
    let script = "ulimit -d 120000; exec \"$0\" solve --optimal \"$1\"";
    let mut shell = std::process::Command::new("/bin/sh");
    let shell = shell.args(["-c", script, crate::home::BINARY, scramble]);
    let output = shell.env_clear().envs(home.environment()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() && !err.contains("Building"), "{err}");
    assert_eq!(out.split(' ').count(), 16);
}

#[test]
fn a_spoilt_file_is_named_and_never_trusted() {
    let whole = tiny_file();
    let corrupted_at = |index: usize| {
        let mut bytes = whole.clone();
        bytes[index] ^= 2;
        bytes
    };
    let zeroed = [&whole[..32], &vec![0; whole.len() - 32]].concat();
    for (file, message) in [
        (Vec::new(), "is cut short"),
        (whole[..20].to_vec(), "is cut short"),
        (whole[..whole.len() - 1].to_vec(), "is cut short"),
        ([&whole[..], &[0]].concat(), "is damaged"),
        (corrupted_at(0), "is not a table"),
        (corrupted_at(16), "format version 3"),
        (corrupted_at(20), "is damaged"),
        (corrupted_at(24), "is damaged"),
        (corrupted_at(whole.len() - 1), "is damaged"),
        (zeroed.clone(), "is damaged"),
    ] {
        let output = home_with_table(&file).0.run(&["tables"], "");
        assert!(output.code == 1 && output.err.contains(message), "{message}: {}", output.err);
    }
    // Believed, an empty table would prove the scramble's own fourteen moves shortest.
    let output =
        home_with_table(&zeroed).0.run(&split_args("solve --optimal"), TWELVE_MOVE_SCRAMBLE);
    assert!(output.err.contains("is damaged") && output.err.contains("without it"));
    assert_eq!((output.code, output.out.split(' ').count()), (0, 12));
}

/// Starts a command, and sends it Ctrl+C once it has said `cue` and `meanwhile` is done.
#[cfg(unix)]
fn run_and_interrupt(
    home: &Home,
    arguments: &[&str],
    cue: &str,
    meanwhile: impl FnOnce(),
) -> (Option<i32>, String, String) {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    let mut child =
        home.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut reader = BufReader::new(child.stderr.take().unwrap());
    let mut stderr = String::new();
    while !stderr.contains(cue) {
        assert_ne!(reader.read_line(&mut stderr).unwrap(), 0, "{stderr}");
    }
    meanwhile();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    reader.read_to_string(&mut stderr).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), stderr)
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far_as_unproven() {
    let scramble = eighteen_move_scramble();
    for home in [Home::new(), home_with_table(&tiny_file()).0] {
        let (code, out, stderr) =
            run_and_interrupt(&home, &["solve", "--optimal", &scramble], "best so far", || {});
        assert!(code == Some(130) && out.ends_with(" // unproven\n"), "{out}");
        assert!(cube_after(3, &format!("{scramble} {out}")).is_solved());
        assert!(
            stderr.contains("at least 1")
                && stderr.contains("at most")
                && stderr.contains("not proven")
        );
    }
}

#[cfg(unix)]
#[test]
fn a_second_build_is_refused_and_an_interrupted_one_keeps_the_old_table() {
    let (home, path) = home_with_table(&tiny_file());
    let build = split_args("tables build --memory 300M");
    let (code, out, stderr) =
        run_and_interrupt(&home, &build, "Building a table of 250 MB", || {
            for command in [&build, &split_args("tables remove")] {
                let second = home.run(command, "");
                assert!(
                    second.code == 1 && second.err.contains("Another twistack"),
                    "{}",
                    second.err
                );
            }
        });
    assert!(
        code == Some(130) && out.is_empty() && stderr.contains("Nothing was changed"),
        "{stderr}"
    );
    assert!(cached_file_count(&home) == 1 && fs::read(path).unwrap() == tiny_file());
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_disk_or_memory_ends_a_build_cleanly() {
    for (limit, message) in [("-f 1000", "too large"), ("-v 200000", "needs 350 MB of memory")] {
        let home = Home::new();
        let script = format!("ulimit {limit}; exec \"$0\" tables build --memory 250M");
        let mut shell = std::process::Command::new("/bin/sh");
        let output = shell
            .args(["-c", &script, crate::home::BINARY])
            .env_clear()
            .envs(home.environment())
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && stderr.contains(message), "{stderr}");
        assert_eq!(cached_file_count(&home), 0);
    }
}

/// The limit is made up, in a mount namespace of the test's own. Where `unshare` is not allowed, the test is passed
/// over, unless `NEEDS_UNSHARE` is set.
#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_on_the_process_s_own_cgroup_refuses_a_build() {
    let home = Home::new();
    let in_namespace = |script: &str| {
        let mut unshare = std::process::Command::new("unshare");
        unshare.args(["--map-root-user", "--mount", "sh", "-ec", script, crate::home::BINARY]);
        unshare.envs(home.environment()).current_dir(home.path("")).output()
    };
    if !in_namespace("mount --bind /dev/null /proc/$$/cgroup")
        .is_ok_and(|output| output.status.success())
    {
        return assert!(std::env::var_os("NEEDS_UNSHARE").is_none(), "unshare is not allowed");
    }
    // What `systemd-run --scope -p MemoryMax=200M` leaves: a limit on the unit, and none on the root.
    let root = home.path("cgroups");
    fs::create_dir_all(root.join("app.scope")).unwrap();
    for (name, content) in [
        ("cgroup", "0::/app.scope\n".into()),
        ("mountinfo", format!("30 23 0:26 / {} rw - cgroup2 cgroup2 rw\n", root.display())),
        ("cgroups/cgroup.controllers", "memory\n".into()),
        ("cgroups/app.scope/memory.max", "200000000\n".into()),
        ("cgroups/app.scope/memory.current", "0\n".into()),
        ("cgroups/app.scope/memory.stat", "anon 0\n".into()),
    ] {
        fs::write(home.path(name), content).unwrap();
    }
    let script = "for name in cgroup mountinfo; do mount -n --bind $name /proc/$$/$name; done
        exec \"$0\" tables build --memory 250M";
    let stderr = String::from_utf8(in_namespace(script).unwrap().stderr).unwrap();
    assert!(stderr.contains("needs 350 MB of memory, and 200 MB is free"), "{stderr}");
}

#[test]
fn the_app_shortens_and_proves_its_solution() {
    let (home, _) = home_with_table(&tiny_file());
    let mut app = Driver::with_config("", &home.path("config.toml"));
    assert_shows(app.enter(&read_cases("optimal")[0][0]).enter(":solve"), "Enter find shortest");
    assert_shows(app.press("Enter"), "Shortest · 14 moves");
    assert_hides(&app, "find shortest");
    assert!(app.press("Space").cube().is_solved());
    assert_shows(app.enter(":event 222").enter("R U").enter(":prove"), "Shortest · 2 moves");
    assert!(app.enter(":event 444").enter("R U").enter(":prove").was_rejected());
}

#[test]
fn a_proof_in_the_app_stops_for_escape_or_a_turn() {
    let mut app = Driver::launch("");
    app.enter(&eighteen_move_scramble()).enter(":solve").hold_jobs();
    assert_shows(app.press("Enter"), "Getting ready");
    assert_hides(app.press("Esc").finish_newest_jobs(), "Getting ready");
    assert_shows(&app, "Solution · ");
    assert_shows(app.enter(":prove"), "Esc stop proving");
    assert_hides(app.enter("R").finish_newest_jobs(), "stop proving");
}
