use twistack::cube::{Seed, Sequence, Size};
use twistack::internals::{event_scramble, scramble_type_ids};
use twistack::solver::scramble;

use crate::cubes::{cube_after, size};

pub fn scrambles(size: Size, seed: u64) -> impl Iterator<Item = Sequence> {
    (0..).map(move |serial| scramble(size, Seed(seed), serial))
}

#[test]
fn scrambles_are_uniform() {
    const SAMPLES: usize = 600;
    let cubes: Vec<String> = scrambles(Size::THREE, 8)
        .take(SAMPLES)
        .map(|scramble| {
            assert!(scramble.len() <= 21);
            cube_after(3, &scramble.to_string()).to_string()
        })
        .collect();
    // Any sticker but a centre shows each colour equally often. 240 degrees of freedom: 240 ± 22.
    let cells = (0..54)
        .filter(|index| index % 9 != 4)
        .flat_map(|index| b"URFDLB".map(|colour| (index, colour)));
    let counts = cells.map(|(index, colour)| {
        cubes.iter().filter(|cube| cube.as_bytes()[index] == colour).count()
    });
    let expected = SAMPLES as f64 / 6.0;
    let chi_square: f64 = counts.map(|count| (count as f64 - expected).powi(2) / expected).sum();
    assert!((160.0..330.0).contains(&chi_square), "{chi_square}");
}

#[test]
fn seeds_are_stable() {
    let first = |layers, seed| {
        scrambles(size(layers), seed)
            .take(2)
            .map(|scramble| format!("{scramble}\n"))
            .collect::<String>()
    };
    assert_eq!(
        [first(2, 1), first(3, 1), first(3, u64::MAX), first(5, 7)].concat(),
        include_str!("../cases/seeds.txt")
    );
    assert_eq!(
        [5, 6, 7].map(|layers| scrambles(size(layers), 1).next().unwrap().len()),
        [60, 80, 100]
    );
}

#[test]
fn a_seed_keeps_every_events_scrambles() {
    let pinned: Vec<_> = include_str!("../cases/event-seeds.tsv")
        .lines()
        .map(|line| line.split_once('\t').unwrap())
        .collect();
    for id in scramble_type_ids() {
        assert!(pinned.iter().any(|(event, _)| *event == id), "{id} has no pinned scramble");
    }
    for (event, second) in pinned {
        assert_eq!(event_scramble(event, Seed(7), 1), second, "{event}");
    }
}
