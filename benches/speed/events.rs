//! Benchmarks scrambles against csTimer's. Each measurement starts a new process.
//!
//! csTimer is the npm package `cstimer_module`, which `node` must be able to find, for example through `NODE_PATH`.

use std::process::Command;
use std::time::{Duration, Instant};

use twistack::internals::scramble_type_ids;

use crate::home::Home;
use crate::measure::{Sampling, compare, report};

const ROUNDS: usize = 5;

/// The time from launch to exit, and the output. `None` if the command failed.
fn time_command(command: &mut Command) -> Option<(Duration, String)> {
    let started = Instant::now();
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some((started.elapsed(), String::from_utf8(output.stdout).ok()?))
}

fn ours(home: &Home, event: &str, count: u32) -> (Duration, String) {
    let mut command = home.command(&["scramble", "--event", event, "--count", &count.to_string()]);
    time_command(command.env("TWISTACK_THREADS", "1")).expect("the binary runs")
}

/// csTimer's nearest type to an exact cross is `easyc`, and its `222eg` needs to be given a case.
fn peer(kind: &str, count: u32) -> Option<Duration> {
    let arguments = match kind.strip_prefix("cross") {
        Some(moves) => format!("'easyc', {moves}"),
        None if kind == "222eg" => "'222eg', 0, i % 48".into(),
        None => format!("'{kind}'"),
    };
    let script = format!(
        "const timer = require('cstimer_module'); for (let i = 0; i < {count}; i++) timer.getScramble({arguments});"
    );
    time_command(Command::new("node").args(["-e", &script])).map(|(time, _)| time)
}

fn against_peer(home: &Home, event: &str, kind: &str, count: u32) -> Option<()> {
    let mut cold = Vec::new();
    let mut warm = Vec::new();
    let mut moves = 0;
    for _ in 0..ROUNDS {
        let (first, _) = ours(home, event, 1);
        let peers_first = peer(kind, 1)?;
        let (many, scrambles) = ours(home, event, 1 + 4 * count);
        let peers_many = peer(kind, 1 + count)?;
        cold.push((first, peers_first));
        warm.push((
            many.saturating_sub(first) / (4 * count),
            peers_many.saturating_sub(peers_first) / count,
        ));
        moves += scrambles.split_whitespace().count();
    }
    report(&format!("{event}: the first from cold / csTimer's"), cold);
    report(&format!("{event}: each after that / csTimer's"), warm);
    let scrambles = ROUNDS * (1 + 4 * count as usize);
    println!("  {event}: mean length of {scrambles}: {:.2}", moves as f64 / scrambles as f64);
    Some(())
}

/// The quickest types get more scrambles, or their time would be lost in that of starting csTimer.
fn training_types(home: &Home) -> Option<()> {
    scramble_type_ids().skip_while(|id| *id != "pll").try_for_each(|id| {
        let count = match id {
            "2gen" => 20,
            "roux" | "half" => 1000,
            _ => 200,
        };
        against_peer(home, id, id, count)
    })
}

pub fn run() {
    let home = Home::new();
    for event in ["pyram", "skewb"] {
        compare(
            &format!("{event} from cold / a 3x3 from cold"),
            Sampling { rounds: 21, calls: 1 },
            || _ = ours(&home, event, 1),
            || _ = ours(&home, "333", 1),
        );
    }
    if against_peer(&home, "444", "444wca", 40)
        .and_then(|()| against_peer(&home, "sq1", "sqrs", 200))
        .and_then(|()| against_peer(&home, "fto", "ftoso", 40))
        .and_then(|()| training_types(&home))
        .is_none()
    {
        println!(
            "  csTimer is left out: run `npm install cstimer_module`, and name its node_modules in NODE_PATH"
        );
    }
}
