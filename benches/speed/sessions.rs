//! What ten times the merges, sessions or solves cost, in time and in memory.

use std::fmt::Write;
use std::process::Stdio;
use std::time::Instant;

use twistack::internals::Driver;

use crate::home::Home;
use crate::measure::{Sampling, compare};
use crate::process::{megabytes_until_exit, megabytes_while_running};
use crate::storage::{JOURNAL, SCRAMBLE, home_with_journal};

#[derive(Clone, Copy)]
enum Merges {
    None,
    EachIntoTheNext,
    AllIntoTheLast,
}

fn journal(sessions: u64, solves: u64, merges: Merges) -> String {
    let mut lines = String::new();
    for session in 1..=sessions {
        let _ = writeln!(
            lines,
            r#"{{"v":3,"session":{{"id":"{session:x}","name":"s{session}","puzzle":"333","order":{session}}},"at":0}}"#
        );
        for id in session * solves..(session + 1) * solves {
            let (ms, date) = (9000 + id * 7919 % 11_000, 1_600_000_000 + 60 * id);
            let _ = writeln!(
                lines,
                r#"{{"v":3,"solve":{{"id":"{id:x}","session":"{session:x}","ms":{ms},"scramble":"{SCRAMBLE}","date":{date}}}}}"#
            );
        }
    }
    for session in 1..sessions {
        let target = match merges {
            Merges::None => break,
            Merges::EachIntoTheNext => session + 1,
            Merges::AllIntoTheLast => sessions,
        };
        let _ = writeln!(
            lines,
            r#"{{"v":3,"fate":{{"id":"{session:x}","fate":{{"into":"{target:x}"}}}},"at":1}}"#
        );
    }
    lines
}

/// `stats`, and an import of the same file as from another machine.
fn compare_files(label: &str, files: [String; 2]) {
    let homes = files.map(|file| home_with_journal(&file));
    for (command, arguments) in [("stats", &["stats"][..]), ("import", &["import", JOURNAL])] {
        let [large, small] = homes.each_ref().map(|home| move || _ = home.run_ok(arguments, ""));
        compare(&format!("{command}: {label}"), Sampling { rounds: 7, calls: 1 }, large, small);
        let [large, small] = homes
            .each_ref()
            .map(|home| megabytes_while_running(home.command(arguments).stdout(Stdio::null())));
        println!("    its memory: {large:.0} MB / {small:.0} MB = {:.1}×", large / small);
    }
}

fn time_entry_workload(sessions: u64) -> impl FnMut() {
    let mut app = Driver::with_journal("timer --event clock", &journal(sessions, 10, Merges::None));
    move || _ = app.enter(":time 9.5").buffer(160, 48)
}

pub fn run() {
    let chain = |sessions| journal(sessions, 100, Merges::EachIntoTheNext);
    let star = |sessions| journal(sessions, 100, Merges::AllIntoTheLast);
    let unmerged = |sessions, solves| journal(sessions, solves, Merges::None);
    compare_files("2,000 merges, each into the next / 200", [chain(2000), chain(200)]);
    compare_files("2,000 merges into one / 200", [star(2000), star(200)]);
    compare_files("2,000 merges / the same solves unmerged", [chain(2000), unmerged(2000, 100)]);
    compare_files("10,000 sessions / 1,000", [unmerged(10_000, 10), unmerged(1000, 10)]);
    compare_files("200,000 solves / 20,000", [unmerged(1, 200_000), unmerged(1, 20_000)]);
    compare(
        "a typed time and its frame, beside 9,000 sessions / 900",
        Sampling { rounds: 11, calls: 20 },
        time_entry_workload(9000),
        time_entry_workload(900),
    );

    let home = Home::new();
    let rows: String = (0..250_000).map(|session| format!("12.34,s{session},3x3\n")).collect();
    std::fs::write(home.path("many.csv"), format!("Time,Session,Puzzle\n{rows}"))
        .expect("the folder is writable");
    let started = Instant::now();
    let peak = megabytes_until_exit(home.command(&["import", "many.csv"]).stderr(Stdio::null()), 2);
    println!("  refusing 250,000 sessions: {:.0?}, {peak:.0} MB", started.elapsed());
}
