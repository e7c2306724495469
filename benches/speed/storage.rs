//! The cost of a long history.

use std::fmt::Write;
use std::time::{Duration, Instant};

use twistack::internals::{Driver, journal_appender};

use crate::home::Home;
use crate::measure::{Sampling, compare, report};
use crate::pty::Pty;

pub const JOURNAL: &str = "data/twistack/solves.jsonl";
pub const SCRAMBLE: &str = "D2 F' L2 U B2 R' F2 U2 L D' B R2 U' F L' D2 B2 U R' F2";

pub fn journal(solves: u64) -> String {
    let mut lines = String::from(
        "{\"v\":1,\"session\":{\"id\":\"01\",\"name\":\"a\",\"puzzle\":\"333\"}}\n{\"v\":1,\"use\":{\"kind\":\"2x2 stopwatch\",\"session\":\"01\"}}\n",
    );
    for id in 0..solves {
        let ms = 9000 + id * 7919 % 11_000;
        let _ = writeln!(
            lines,
            r#"{{"v":1,"solve":{{"id":"{id:016x}","session":"01","ms":{ms},"scramble":"{SCRAMBLE}","date":{}}}}}"#,
            1_600_000_000 + 60 * id
        );
    }
    lines
}

pub fn home_with_journal(journal: &str) -> Home {
    let home = Home::new();
    let written = std::fs::create_dir_all(home.path("data/twistack"))
        .and_then(|()| std::fs::write(home.path(JOURNAL), journal));
    written.expect("the folder is writable");
    home
}

fn time_first_frame(home: &Home) -> Duration {
    let started = Instant::now();
    let mut app = Pty::start(home, &[], &[]);
    app.expect("Space scramble");
    started.elapsed()
}

/// A stopwatch solve, from its key to the synced file.
fn record_workload(home: &Home, solves: u64) -> impl FnMut() + use<> {
    let mut app = Driver::launch("--size 2");
    let mut append = journal_appender(home.path(JOURNAL));
    app.load(&journal(solves)).press("F8");
    move || append(app.wait_ms(1000).press("Space").wait_ms(9000).press("x"))
}

pub fn run() {
    let [none, some, many] = [0, 15_000, 150_000].map(|solves| home_with_journal(&journal(solves)));
    report(
        "first frame with 150,000 solves / with none",
        (0..41).map(|_| (time_first_frame(&many), time_first_frame(&none))).collect(),
    );
    let stats = |home: &Home| _ = home.run_ok(&["stats"], "");
    compare(
        "load and statistics, 150,000 / 15,000",
        Sampling { rounds: 7, calls: 1 },
        || stats(&many),
        || stats(&some),
    );
    compare(
        "record a solve after 150,000 / after none",
        Sampling { rounds: 21, calls: 20 },
        record_workload(&many, 150_000),
        record_workload(&none, 0),
    );
}
