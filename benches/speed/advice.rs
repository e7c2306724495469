//! The searches for experts: algorithms that are easy to turn, and the steps of fewest moves.

use std::time::Instant;

use twistack::internals::Driver;

use crate::home::Home;
use crate::measure::{Sampling, compare, median, report};

const CUBES: usize = 50;
const SKELETONS: usize = 11;

/// What a skeleton leaves, and moves that make such a cube.
const SKELETON_KINDS: [(&str, &str); 6] = [
    ("3c", "[R U R', D]"),
    ("3e", "R2 U D' F2 U' D"),
    ("2c2e", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("5c", "[R U R', D] [R' D2 R, U2]"),
    ("3c3e", "[R U R', D] R2 U D' F2 U' D"),
    ("2e", "M' U M' U M' U2 M U M U M U2"),
];

pub fn run() {
    let home = Home::new();
    let sampling = Sampling { rounds: 5, calls: 1 };
    let run = |arguments: &[&str], input: &str| home.run_ok(arguments, input);
    let scrambles =
        run(&["scramble", "--event", "333fm", "--seed", "1", "--count", &CUBES.to_string()], "");
    let first = scrambles.lines().next().unwrap_or_default();
    let baseline = || _ = run(&["scramble"], "");

    let last_layers = run(&["scramble", "--event", "ll", "--seed", "1", "--count", "21"], "");
    let find = |case| {
        let started = Instant::now();
        assert_eq!(run(&["find", case, "--turns", "RUF"], "").lines().count(), 5);
        started.elapsed()
    };
    let times: Vec<_> = last_layers.lines().map(find).collect();
    let slowest = times.iter().max().copied().unwrap_or_default();
    println!(
        "  five RUF algorithms for each of 21 random last layers: {:.2?}, at worst {slowest:.2?}",
        median(times)
    );
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    compare("five for the T perm / a scramble, from cold", sampling, || _ = find(t_perm), baseline);

    for method in ["eo", "dr", "fmc"] {
        let solve = |input| run(&["solve", "--threads", "1", "--method", method], input);
        compare(
            &format!("`--method {method}` with its tables / a scramble, from cold"),
            sampling,
            || _ = solve(first),
            baseline,
        );
        let started = Instant::now();
        let printed = solve(&scrambles);
        println!("  each of {CUBES} cubes on one thread: {:.2?}", started.elapsed() / CUBES as u32);
        if method == "fmc" {
            let total = |write_up: &str| {
                write_up.trim_end().rsplit(['/', ')']).nth(1)?.parse::<usize>().ok()
            };
            let lengths: Vec<usize> = printed.split("\n\n").filter_map(total).collect();
            let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
            println!(
                "  mean length of {} write-ups: {mean:.2}, at most {:?}",
                lengths.len(),
                lengths.iter().max().unwrap_or(&0)
            );
        }
    }
    insertions(&home);
}

/// Reviews random skeletons of each kind. Conjugating a kind's moves by a scramble makes a random cube of that kind.
fn insertions(home: &Home) {
    let count = (2 * SKELETONS).to_string();
    let scrambles = home.run_ok(&["scramble", "--seed", "2", "--count", &count], "");
    let scrambles: Vec<&str> = scrambles.lines().collect();
    for (kind, moves) in SKELETON_KINDS {
        let (mut rounds, mut added) = (Vec::new(), Vec::new());
        for &[setup, skeleton] in scrambles.as_chunks().0 {
            let scramble = format!("[{setup}: {moves}] ({skeleton})'");
            let scramble = home.run_ok(&["apply", "--format", "moves", &scramble], "");
            let mut app = Driver::launch("timer --event 333fm");
            app.paste(&scramble).press("Space").paste(skeleton).enter("").enter(":dnf");
            app.hold_jobs().press("e");
            let [steps, insertions] = [(); 2].map(|()| {
                let started = Instant::now();
                app.finish_one_job();
                started.elapsed()
            });
            rounds.push((insertions, steps));
            let screen = app.screen(200, 70);
            assert!(screen.contains(&format!("your {kind} skeleton")), "{screen}");
            let last_row = screen.lines().rfind(|row| row.contains("* = ") || row.contains("+ = "));
            let total =
                last_row.and_then(|row| row.split(['/', ')']).nth(1)?.parse::<usize>().ok());
            added.extend(total.map(|total| total as f64 - skeleton.split(' ').count() as f64));
        }
        let slowest = rounds.iter().map(|round| round.0).max().unwrap_or_default();
        report(&format!("insertions for {kind} / the review's EOs and DRs"), rounds);
        let mean = added.iter().sum::<f64>() / added.len() as f64;
        println!(
            "    at worst {slowest:.2?}; {} of {SKELETONS} finished, for {mean:.1} more moves on average",
            added.len()
        );
    }
}
