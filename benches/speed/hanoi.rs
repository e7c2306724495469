//! Listing moves into a pipe, against `cat`.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::home::Home;
use crate::measure::{Effort, compare};
use crate::process::peak_megabytes;

/// Reads all that the command prints, and returns its peak memory near the end.
fn drain(command: &mut Command, bytes: u64) -> f64 {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the command starts");
    let mut output = child.stdout.take().expect("the output is piped");
    let mut chunk = vec![0; 1 << 17];
    let mut total = 0;
    let mut memory = None;
    while let Ok(length @ 1..) = output.read(&mut chunk) {
        total += length as u64;
        if memory.is_none() && total + (1 << 21) > bytes {
            memory = Some(peak_megabytes(child.id()));
        }
    }
    assert!(child.wait().is_ok_and(|status| status.success()) && total == bytes);
    memory.unwrap_or_default()
}

pub fn run() {
    let home = Home::new();
    let listing = |disks| home.command(&["hanoi", "moves", disks, "--all"]);
    let file = std::fs::File::create(home.path("moves")).expect("the folder is writable");
    assert!(listing("26").stdout(file).status().is_ok_and(|status| status.success()));
    let bytes =
        |disks: u32| 4 * ((1u64 << disks) - 1) + (1u64 << disks).to_string().len() as u64 + 1;
    compare(
        "hanoi moves 26 --all / cat of the same 268 MB",
        Effort { rounds: 11, calls: 1 },
        || _ = drain(&mut listing("26"), bytes(26)),
        || _ = drain(Command::new("cat").arg(home.path("moves")), bytes(26)),
    );
    let [small, large] =
        [("22", 22), ("29", 29)].map(|(word, disks)| drain(&mut listing(word), bytes(disks)));
    println!("  peak memory: {small:.1} MB for 22 disks, {large:.1} MB for 29");
}
