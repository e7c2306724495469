//! Benchmarks the 3x3 solver against the `min2phase` crate, on the same uniformly random states.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use twistack::cube::{LegalCube, Size};
use twistack::solver::{Length, Options, solve};

use crate::home::Home;
use crate::measure::{Sampling, compare, mean_time, median, report};
use crate::process::peak_megabytes;
use crate::proofs::scrambled;

const STATES: usize = 1000;
const ROUNDS: usize = 5;
pub const PEER_START: &str = "--start-min2phase";

fn solution_length(facelets: &str, options: &Options) -> usize {
    let cube = LegalCube::from_facelets(facelets, Size::THREE).expect("a scrambled cube is legal");
    solve(&cube, options).expect("20 moves are enough").moves().len()
}

/// Builds min2phase's tables, by asking it to solve a cube that is one move from solved.
pub fn start_peer() {
    black_box(min2phase::solve(
        &"UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB".into(),
        21,
    ));
}

fn against_peer(states: &[String], max_length: Length, options: &Options) {
    let mut options = options.clone();
    options.max_length = max_length;
    // The two solvers alternate in small groups, because the machine's speed drifts within a second.
    let time =
        |group: &[String], solve: &dyn Fn(&String)| mean_time(1, || group.iter().for_each(solve));
    let round = |_| {
        let (mut own, mut peer) = (Duration::ZERO, Duration::ZERO);
        for group in states.chunks(100) {
            own += time(group, &|state| _ = black_box(solution_length(state, &options)));
            peer += time(group, &|state| _ = black_box(min2phase::solve(state, max_length)));
        }
        (own / STATES as u32, peer / STATES as u32)
    };
    let label = format!("mean time to at most {max_length} moves / min2phase");
    report(&label, (0..ROUNDS).map(round).collect());
}

/// The time to solve 5,000 cubes once the tables are built, and the peak memory in megabytes.
fn time_batch(home: &Home, threads: &str, scrambles: &str) -> (Duration, f64) {
    let mut command = home.command(&["solve", "--threads", threads]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the binary starts");
    let mut input = child.stdin.take().expect("it is piped");
    let output = child.stdout.take().expect("it is piped");
    let mut answers = BufReader::new(output).lines();
    let mut feed = |times: usize| {
        let started = Instant::now();
        std::thread::scope(|scope| {
            scope.spawn(|| input.write_all(scrambles.repeat(times).as_bytes()));
            assert_eq!(answers.by_ref().take(times * STATES).count(), times * STATES);
        });
        started.elapsed()
    };
    feed(1);
    let measured = (feed(5), peak_megabytes(child.id()));
    drop(input);
    assert!(child.wait().is_ok_and(|status| status.success()));
    measured
}

pub fn run() {
    let home = Home::new();
    let scrambles = home.run_ok(&["scramble", "--seed", "1", "--count", &STATES.to_string()], "");
    let states: Vec<String> = scrambles.lines().map(|line| scrambled(line).to_string()).collect();
    let mut options = Options::default();
    options.large_tables = true;
    let building = mean_time(1, || _ = solution_length(&states[0], &options));
    println!("  building the large tables: {building:.2?}");
    start_peer();

    against_peer(&states, 20, &options);
    against_peer(&states, 21, &options);
    options.improve_for = Some(Duration::from_millis(10));
    let mean_length = |_| {
        states.iter().map(|state| solution_length(state, &options)).sum::<usize>() as f64
            / STATES as f64
    };
    println!("  mean length after 10 ms: {:.2}", median((0..3).map(mean_length).collect()));

    let peer = std::env::current_exe().expect("the benchmark knows its path");
    compare(
        "twistack scramble from cold / min2phase's start-up",
        Sampling { rounds: 21, calls: 1 },
        || _ = home.run_ok(&["scramble"], ""),
        || {
            assert!(
                Command::new(&peer).arg(PEER_START).status().is_ok_and(|status| status.success())
            )
        },
    );
    let rounds: Vec<_> = (0..ROUNDS)
        .map(|_| (time_batch(&home, "2", &scrambles), time_batch(&home, "1", &scrambles)))
        .collect();
    println!("  peak memory with the large tables: {:.0} MB", rounds[0].0.1);
    report(
        "5,000 cubes on two threads / on one",
        rounds.iter().map(|(two, one)| (two.0, one.0)).collect(),
    );
    compare_single_cubes(&home);
}

fn compare_single_cubes(home: &Home) {
    const HARD: &str = "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2";
    const SEVENTEEN_MOVES: &str = "B' R' D2 L' D L2 F' L2 D' R2 U D' R2 L2 D' B D";
    let solving =
        |arguments: Vec<&'static str>| move || assert_eq!(home.run(&arguments, "").code, 0);
    compare(
        "a hard position from its scramble / a scramble from cold",
        Sampling { rounds: 11, calls: 1 },
        solving(vec!["solve", HARD]),
        solving(vec!["scramble"]),
    );
    let proving =
        |threads| solving(vec!["solve", "--optimal", "--threads", threads, SEVENTEEN_MOVES]);
    compare(
        "one 17-move proof on two threads / on one",
        Sampling { rounds: 1, calls: 1 },
        proving("2"),
        proving("1"),
    );
}
