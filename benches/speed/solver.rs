//! The solver beside the `min2phase` crate, on the same uniformly random states.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use twistack::cube::{Cube, LegalCube, Sequence, Size};
use twistack::solver::{Length, Options, solve};

use crate::home::Home;
use crate::measure::{Effort, compare, mean_time, median, report};
use crate::process::peak_megabytes;

const STATES: usize = 1000;
const ROUNDS: usize = 5;
pub const PEER_START: &str = "--start-min2phase";

fn ours(facelets: &str, options: &Options) -> usize {
    let cube = LegalCube::from_facelets(facelets, Size::THREE).expect("a scrambled cube is legal");
    solve(&cube, options).expect("20 moves are enough").moves().len()
}

/// Builds the peer's tables, which its first call does, on a cube one move from solved.
pub fn start_peer() {
    black_box(min2phase::solve(
        &"UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB".into(),
        21,
    ));
}

fn against_peer(states: &[String], max_length: Length, options: &Options) {
    let mut options = options.clone();
    options.max_length = max_length;
    // Alternating in small groups, since the machine's speed drifts within a second.
    let round = |_| {
        let groups = states.chunks(100).map(|group| {
            let own = mean_time(1, || {
                group.iter().for_each(|state| _ = black_box(ours(state, &options)))
            });
            (
                own,
                mean_time(1, || {
                    group
                        .iter()
                        .for_each(|state| _ = black_box(min2phase::solve(state, max_length)))
                }),
            )
        });
        let (own, peer) = groups.fold((Duration::ZERO, Duration::ZERO), |sum, times| {
            (sum.0 + times.0, sum.1 + times.1)
        });
        (own / STATES as u32, peer / STATES as u32)
    };
    report(
        &format!("mean time to at most {max_length} moves / min2phase"),
        (0..ROUNDS).map(round).collect(),
    );
}

/// The time for a batch once the tables are built, and the peak memory.
fn batch(home: &Home, threads: &str, scrambles: &str) -> (Duration, f64) {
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
    let scrambles = home.print(&["scramble", "--seed", "1", "--count", &STATES.to_string()], "");
    let states = scrambles.lines().map(|scramble| {
        let mut cube = Cube::solved(Size::THREE);
        cube.apply_all(&Sequence::parse(scramble, Size::THREE).expect("a scramble is notation"));
        cube.to_string()
    });
    let states: Vec<String> = states.collect();
    let mut options = Options::default();
    options.large_tables = true;
    println!(
        "  building the large tables: {:.2?}",
        mean_time(1, || _ = ours(&states[0], &options))
    );
    start_peer();

    against_peer(&states, 20, &options);
    against_peer(&states, 21, &options);
    options.improve_for = Some(Duration::from_millis(10));
    let mean_length =
        |_| states.iter().map(|state| ours(state, &options)).sum::<usize>() as f64 / STATES as f64;
    println!("  mean length after 10 ms: {:.2}", median((0..3).map(mean_length).collect()));

    let peer = std::env::current_exe().expect("the benchmark knows its path");
    compare(
        "twistack scramble from cold / min2phase's start-up",
        Effort { rounds: 21, calls: 1 },
        || _ = home.print(&["scramble"], ""),
        || {
            assert!(
                Command::new(&peer).arg(PEER_START).status().is_ok_and(|status| status.success())
            )
        },
    );
    let rounds: Vec<_> = (0..ROUNDS)
        .map(|_| (batch(&home, "2", &scrambles), batch(&home, "1", &scrambles)))
        .collect();
    println!("  peak memory with the large tables: {:.0} MB", rounds[0].0.1);
    report(
        "5,000 cubes on two threads / on one",
        rounds.iter().map(|(two, one)| (two.0, one.0)).collect(),
    );
    one_cube(&home);
}

fn one_cube(home: &Home) {
    const HARD: &str = "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2";
    const SEVENTEEN_MOVES: &str = "B' R' D2 L' D L2 F' L2 D' R2 U D' R2 L2 D' B D";
    let solving =
        |arguments: Vec<&'static str>| move || assert_eq!(home.run(&arguments, "").code, 0);
    compare(
        "a hard position from its scramble / a scramble from cold",
        Effort { rounds: 11, calls: 1 },
        solving(vec!["solve", HARD]),
        solving(vec!["scramble"]),
    );
    let proving =
        |threads| solving(vec!["solve", "--optimal", "--threads", threads, SEVENTEEN_MOVES]);
    compare(
        "one 17-move proof on two threads / on one",
        Effort { rounds: 1, calls: 1 },
        proving("2"),
        proving("1"),
    );
}
