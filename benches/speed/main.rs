//! Every figure in docs/performance.md. `cargo bench -- frames` runs one group.

mod frames;
#[cfg(target_os = "linux")]
mod hanoi;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/home.rs"]
#[allow(dead_code)]
mod home;
mod measure;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/pty.rs"]
#[allow(dead_code)]
mod pty;

const GROUPS: &[(&str, fn())] = &[
    ("frames", frames::run),
    #[cfg(target_os = "linux")]
    ("process", process::run),
    #[cfg(target_os = "linux")]
    ("hanoi", hanoi::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
