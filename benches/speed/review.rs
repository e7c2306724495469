//! Reviews: the crosses of a scramble, a whole session, and one solve.

use std::fmt::Write;
use std::time::Instant;

use twistack::cube::{Cube, Seed, Size};
use twistack::internals::{Driver, cross_lengths, shortest_crosses};
use twistack::solver::scramble;

use crate::home::Home;
use crate::measure::{Sampling, compare, median};

const SOLVES: u64 = 7850;

pub fn run() {
    let home = Home::new();
    let scrambles = home.run_ok(&["scramble", "--seed", "1", "--count", &SOLVES.to_string()], "");
    let cubes: Vec<Cube> = (0..100)
        .map(|serial| {
            let mut cube = Cube::solved(Size::THREE);
            cube.apply_all(&scramble(Size::THREE, Seed(1), serial));
            cube
        })
        .collect();
    let sampling = Sampling { rounds: 7, calls: 1 };
    let scrambling = || {
        (0..100).for_each(|serial| _ = std::hint::black_box(scramble(Size::THREE, Seed(2), serial)))
    };
    let crosses = || cubes.iter().for_each(|cube| _ = std::hint::black_box(shortest_crosses(cube)));
    compare(
        "six shortest crosses / a random-state scramble, 100 each",
        sampling,
        crosses,
        scrambling,
    );
    let lengths = || cubes.iter().for_each(|cube| _ = std::hint::black_box(cross_lengths(cube)));
    compare("their lengths alone / likewise", sampling, lengths, scrambling);

    let mut list = String::new();
    for (number, scramble) in (1..).zip(scrambles.lines()) {
        let _ = writeln!(list, "{number}. {}.{:02} {scramble}", 12 + number % 7, number % 100);
    }
    home.run_ok(&["import", "-"], list);
    compare(
        "`review` of 7,850 solves / `stats` of them",
        sampling,
        || _ = home.run_ok(&["review"], ""),
        || _ = home.run_ok(&["stats"], ""),
    );

    let mut first_frame = Vec::new();
    let mut complete = Vec::new();
    for scramble in scrambles.lines().take(21) {
        let solution = home.run_ok(&["solve", "--method", "cfop", scramble], "");
        let mut app = Driver::launch("");
        app.hold_jobs();
        let started = Instant::now();
        app.paste(&format!("{scramble} // scramble\n{solution}")).buffer(160, 48);
        first_frame.push(started.elapsed());
        while app.held_job_count() > 0 {
            app.finish_one_job();
        }
        complete.push(started.elapsed());
    }
    let slowest = complete.iter().max().copied().unwrap_or_default();
    println!(
        "  a solve's review: its first frame {:.1?}; all of it {:.0?}, at worst {slowest:.1?}",
        median(first_frame),
        median(complete)
    );
}
