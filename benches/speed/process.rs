//! The real binary's memory and idleness, as Linux reports them.

use std::process::Command;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Pty;

pub type ProcessId = u32;

pub fn peak_megabytes(process: ProcessId) -> f64 {
    peak_so_far(process).expect("the process is running")
}

fn peak_so_far(process: ProcessId) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// The last peak that was seen before it ended.
pub fn megabytes_while_running(command: &mut Command) -> f64 {
    megabytes_until_exit(command, 0)
}

pub fn megabytes_until_exit(command: &mut Command, code: i32) -> f64 {
    let mut child = command.spawn().expect("the binary starts");
    let mut peak = 0.0;
    while let Some(latest) = peak_so_far(child.id()) {
        peak = latest;
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().is_ok_and(|status| status.code() == Some(code)));
    peak
}

fn processor_time(process: ProcessId) -> Duration {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).expect("the process is running");
    let counts = threads
        .flatten()
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    Duration::from_nanos(
        counts.filter_map(|line| line.split(' ').next()?.parse::<u64>().ok()).sum(),
    )
}

pub fn run() {
    let home = Home::new();
    let mut app = Pty::start(&home, &[], &[]);
    app.expect("CUBE>").send(" ").expect("Scramble ").send("(R U)50000").expect("50000");
    app.send("\r").expect("History · 100000 moves");
    app.send(":reset\r").expect("free play");
    while app.read_within(Duration::from_secs(1)) {}
    let bytes = app.bytes.len();
    let time = processor_time(app.process_id());
    app.read_within(Duration::from_secs(3));
    let bytes = app.bytes.len() - bytes;
    let time = processor_time(app.process_id()) - time;
    println!("  idle for 3 s: {bytes} bytes written, {time:?} of processor time");
    println!(
        "  peak memory after a scramble and 100,000 moves: {:.1} MB",
        peak_megabytes(app.process_id())
    );
}
