//! What ten times the size costs.

use std::fmt::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};

use twistack::internals::Driver;

use crate::home::Home;
use crate::measure::{Sampling, compare, report};
use crate::process::megabytes_while_running;
use crate::pty::Pty;
use crate::storage::{SCRAMBLE, journal};

const LARGEST_IMPORT: usize = 256 << 20;

/// Keys on the Solves tab, in the middle of a session, each with its frame.
fn edit_workload(solves: u64, keys: [&'static str; 2]) -> impl FnMut() {
    let mut app = Driver::launch("");
    app.load(&journal(solves)).enter(":chart trend");
    for _ in 0..50 {
        app.press("PageDown");
    }
    move || {
        for key in keys {
            assert!(!app.press(key).was_rejected());
            app.buffer(160, 48);
        }
    }
}

/// `:edit` and its undoing, each with its frame, after some commands that set up the list.
fn correction_workload(solves: u64, commands: &[&str]) -> impl FnMut() + use<> {
    let mut app = Driver::launch("");
    app.load(&journal(solves)).enter(":chart trend");
    for command in commands {
        assert!(!app.enter(command).was_rejected());
    }
    (0..50).for_each(|_| _ = app.press("PageDown"));
    move || {
        assert!(!app.enter(":edit 16.5").was_rejected());
        app.buffer(160, 48);
        app.press("Ctrl+Z").buffer(160, 48);
    }
}

/// From a terminal without bracketed paste, until the last key has been read.
fn time_paste(bytes: usize) -> Duration {
    let home = Home::new();
    let mut app = Pty::start(&home, &[], &[]);
    app.expect("CUBE>");
    let started = Instant::now();
    app.send(&"R U ".repeat(bytes / 4))
        .expect(&format!("{} moves", bytes / 2))
        .send("\r")
        .expect(&format!("History · {} moves", bytes / 2));
    started.elapsed()
}

fn cstimer_export(sessions: usize, solves: usize) -> String {
    let mut file = String::from("{");
    for session in 1..=sessions {
        let _ = write!(file, "\"session{session}\":[");
        for solve in session * solves..(session + 1) * solves {
            let _ = write!(
                file,
                "[[0,{}],\"{SCRAMBLE}\",\"\",{}],",
                10_000 + 10 * (solve % 8_000),
                1_500_000_000 + solve
            );
        }
        file.pop();
        file += "],";
    }
    file + "\"properties\":{}}"
}

fn import_peak(home: &Home) -> f64 {
    megabytes_while_running(home.command(&["import", "large.json"]).stdout(Stdio::null()))
}

pub fn run() {
    for (label, keys) in [("a +2", ["2", "2"]), ("a delete", ["x", "Ctrl+Z"])] {
        compare(
            &format!("{label} and its undoing, among 150,000 / 15,000"),
            Sampling { rounds: 21, calls: 20 },
            edit_workload(150_000, keys),
            edit_workload(15_000, keys),
        );
    }
    for commands in [
        &[][..],
        &[":filter <15"],
        &[":filter <15", ":sort fastest"],
        &[":averages mo5 ao25 ao500"],
    ] {
        compare(
            &format!(":edit and its undoing after {commands:?}, among 150,000 / 15,000"),
            Sampling { rounds: 21, calls: 10 },
            correction_workload(150_000, commands),
            correction_workload(15_000, commands),
        );
    }
    report(
        "an unbracketed paste, 800 kB / 80 kB",
        (0..5).map(|_| (time_paste(800_000), time_paste(80_000))).collect(),
    );
    let importing = |file: String| move || _ = Home::new().run_ok(&["import", "-"], &file);
    compare(
        "importing 10,000 sessions / 1,000",
        Sampling { rounds: 5, calls: 1 },
        importing(cstimer_export(10_000, 1)),
        importing(cstimer_export(1_000, 1)),
    );

    let home = Home::new();
    let per_solve = cstimer_export(1, 2).len() - cstimer_export(1, 1).len();
    let file = cstimer_export(1, LARGEST_IMPORT / per_solve - 1);
    std::fs::write(home.path("large.json"), file).expect("the folder is writable");
    println!("  peak memory of a 256 MiB import: {:.0} MB", import_peak(&home));
    println!("  and of importing it again: {:.0} MB", import_peak(&home));
}
