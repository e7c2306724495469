//! The searches for experts: algorithms that are easy to turn, and the steps of fewest moves.

use std::time::Instant;

use crate::home::Home;
use crate::measure::{Sampling, compare, median};

const CUBES: usize = 50;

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
}
