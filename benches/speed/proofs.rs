//! Benchmarks proofs with the table against the proof that needs none. Neither is given a solution to start from.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use twistack::cube::{Cube, LegalCube, Seed, Sequence, Size};
use twistack::internals::{bare_proof, count_shortest};
use twistack::solver::{Cancel, Table, TableSize, scramble};

use crate::home::Home;
use crate::measure::{mean_time, median, report};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const TWO: NonZeroUsize = NonZeroUsize::new(2).expect("it is not zero");

/// A scramble, and the length of its shortest solution.
type Case = (&'static str, usize);

fn cases(length: usize) -> Vec<Case> {
    let rows = include_str!("../../tests/cases/optimal-long.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'));
    rows.filter(|(_, own)| own.parse() == Ok(length))
        .map(|(scramble, _)| (scramble, length))
        .collect()
}

pub fn scrambled(scramble: &str) -> Cube {
    let mut cube = Cube::solved(Size::THREE);
    cube.apply_all(&Sequence::parse(scramble, Size::THREE).expect("a scramble is notation"));
    cube
}

fn time((scramble, length): Case, table: Option<&Table>, threads: usize) -> Duration {
    let cube = LegalCube::try_from(&scrambled(scramble)).expect("a scrambled cube is legal");
    mean_time(1, || {
        assert_eq!(bare_proof(&cube, table, threads).map(|moves| moves.len()), Some(length))
    })
}

/// The mean times of two methods, which take turns cube by cube.
fn paired_means(
    cases: &[Case],
    ours: impl Fn(Case) -> Duration,
    baseline: impl Fn(Case) -> Duration,
) -> (Duration, Duration) {
    let (ours, baseline): (Vec<_>, Vec<_>) =
        cases.iter().map(|&case| (ours(case), baseline(case))).unzip();
    let mean = |times: Vec<Duration>| times.iter().sum::<Duration>() / cases.len() as u32;
    (mean(ours), mean(baseline))
}

fn build_table(size: TableSize) -> Table {
    let began = Instant::now();
    let table =
        Table::build(size, TWO, &Cancel::default(), |_| {}).expect("there is memory for it");
    println!("  {size:?}: built in {:.1?}", began.elapsed());
    table
}

/// The time to search all sequences of 17 moves on one thread, which is the most that a 17-move cube takes.
fn time_for_seventeen(table: &Table) -> Duration {
    let time = |(scramble, _): Case| {
        let cube = LegalCube::try_from(&scrambled(scramble)).expect("a scrambled cube is legal");
        mean_time(1, || assert!(count_shortest(&cube, 17, table) > Some(0)))
    };
    median(cases(17).into_iter().map(time).collect())
}

/// Runs `solve --optimal` on each cube's facelets, from launch. The times are in order.
fn from_launch(home: &Home, scrambles: impl Iterator<Item = String>) -> Vec<Duration> {
    let time = |scramble: String| {
        mean_time(1, || {
            let output =
                home.run(&["solve", "--optimal", "--facelets"], scrambled(&scramble).to_string());
            assert!(
                output.code == 0 && scrambled(&format!("{scramble} {}", output.out)).is_solved()
            );
        })
    };
    let mut times: Vec<Duration> = scrambles.map(time).collect();
    times.sort();
    times
}

fn report_random_cubes(home: &Home, label: &str) {
    const CUBES: usize = 11;
    let scrambles =
        (0..CUBES as u64).map(|serial| scramble(Size::THREE, Seed(1), serial).to_string());
    let times = from_launch(home, scrambles);
    println!(
        "  `solve --optimal` of {CUBES} random cubes {label}: median {:.1?}, worst {:.1?}",
        times[CUBES / 2],
        times[CUBES - 1]
    );
}

pub fn run() {
    let table = &build_table(TableSize::Gb1);
    let sixteen = cases(16);
    time(("R", 1), None, 1);
    report(
        "16 moves on one thread, with 1 GB / with no table",
        vec![paired_means(&sixteen, |case| time(case, Some(table), 1), |case| time(case, None, 1))],
    );
    for (length, rounds) in [(16, 7), (18, 1)] {
        let on = |threads| move |case| time(case, Some(table), threads);
        report(
            &format!("{length} moves on two threads / on one"),
            (0..rounds).map(|_| paired_means(&cases(length), on(2), on(1))).collect(),
        );
    }
    println!("  the superflip on two threads: {:.1?}", time((SUPERFLIP, 20), Some(table), 2));

    let home = Home::new();
    report_random_cubes(&home, "with no stored table");
    let path = home.path("cache/twistack/proofs.table");
    std::fs::create_dir_all(home.path("cache/twistack")).expect("the home is writable");
    let mut file = std::fs::File::create(&path).expect("the home is writable");
    table.write_to(&mut file, &Cancel::default()).expect("the disk has room");
    file.sync_all().expect("the disk has room");
    let load = || assert!(Table::load(&path, TWO, &Cancel::default()).is_ok());
    let read = || assert!(std::fs::read(&path).is_ok());
    report(
        "loading and checking it / reading the file",
        (0..5).map(|_| (mean_time(1, load), mean_time(1, read))).collect(),
    );
    report_random_cubes(&home, "with the stored table");
}

/// Each size takes turns with the one before it, so two tables are in memory at a time.
pub fn sizes() {
    use TableSize::{Gb1, Gb2, Gb4, Gb8, Mb100, Mb250, Mb500};
    let mut smaller = build_table(Mb100);
    for size in [Mb250, Mb500, Gb1, Gb2, Gb4, Gb8] {
        let table = build_table(size);
        let rounds = if size <= Mb500 { 1 } else { 3 };
        report(
            &format!("17 moves on one thread, {size:?} / {:?}", smaller.size()),
            (0..rounds)
                .map(|_| (time_for_seventeen(&table), time_for_seventeen(&smaller)))
                .collect(),
        );
        smaller = table;
    }
}
