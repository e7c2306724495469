//! Every figure in docs/performance.md. `cargo bench -- frames` runs one group.

#[cfg(target_os = "linux")]
mod advice;
#[cfg(target_os = "linux")]
mod devices;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/emulator.rs"]
#[allow(dead_code)]
mod emulator;
#[cfg(target_os = "linux")]
mod events;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/devices/fake_bluez.rs"]
#[allow(dead_code)]
mod fake_bluez;
mod frames;
#[cfg(target_os = "linux")]
mod growth;
#[cfg(target_os = "linux")]
mod hanoi;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/home.rs"]
#[allow(dead_code)]
mod home;
#[cfg(target_os = "linux")]
mod line;
mod measure;
mod pixels;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod proofs;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/pty.rs"]
#[allow(dead_code)]
mod pty;
#[cfg(target_os = "linux")]
mod review;

#[cfg(target_os = "linux")]
mod sessions;

#[cfg(target_os = "linux")]
#[path = "../../tests/suite/devices/simulator/mod.rs"]
#[allow(dead_code)]
mod simulator;

#[cfg(target_os = "linux")]
mod solver;

#[cfg(target_os = "linux")]
mod storage;

const GROUPS: &[(&str, fn())] = &[
    ("frames", frames::run),
    ("pixels", pixels::run),
    #[cfg(target_os = "linux")]
    ("line", line::run),
    #[cfg(target_os = "linux")]
    ("devices", devices::run),
    #[cfg(target_os = "linux")]
    ("process", process::run),
    #[cfg(target_os = "linux")]
    ("hanoi", hanoi::run),
    #[cfg(target_os = "linux")]
    ("solver", solver::run),
    #[cfg(target_os = "linux")]
    ("proofs", proofs::run),
    #[cfg(target_os = "linux")]
    ("events", events::run),
    #[cfg(target_os = "linux")]
    ("review", review::run),
    #[cfg(target_os = "linux")]
    ("advice", advice::run),
    #[cfg(target_os = "linux")]
    ("storage", storage::run),
    #[cfg(target_os = "linux")]
    ("history", history::run),
    #[cfg(target_os = "linux")]
    ("sessions", sessions::run),
    #[cfg(target_os = "linux")]
    ("growth", growth::run),
];

fn main() {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|word| word == solver::PEER_START) {
        return solver::start_peer();
    }
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // It takes ten minutes and 12 GB, so it runs only by name.
    #[cfg(target_os = "linux")]
    if wanted.iter().any(|word| word == "tables") {
        proofs::sizes();
    }
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
