use std::collections::{HashMap, HashSet};

use twistack::cube::{Cube, LegalCube, Seed, Sequence, Size};
use twistack::internals::random_turns;
use twistack::solver::{Error, Options, Solution, solve};

use crate::cubes::{SUPERFLIP, cube_after, read_cases};
use crate::scrambles::scrambles;

fn options(adjust: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.large_tables = true;
    adjust(&mut options);
    options
}

/// Replays the solution on the sticker engine.
#[track_caller]
fn checked_solution(layers: u8, scramble: &str, options: &Options) -> Solution {
    let solution =
        solve(&LegalCube::try_from(&cube_after(layers, scramble)).unwrap(), options).unwrap();
    assert!(
        cube_after(layers, &format!("{scramble} {}", solution.moves())).is_solved(),
        "{scramble}"
    );
    assert!(solution.moves().len() <= options.max_length.into());
    solution
}

#[test]
fn random_states_take_at_most_twenty_moves() {
    for (index, scramble) in random_turns(60, Seed(5)).take(300).enumerate() {
        let orientation = ["", "x", "M y", "Rw z2 E"][index % 4];
        checked_solution(
            3,
            &format!("{scramble} {orientation}"),
            &options(|options| options.large_tables = index >= 8),
        );
    }
}

#[test]
fn symmetric_positions() {
    for pattern in [
        SUPERFLIP,
        "M2 E2 S2",
        "F L F U' R U F2 L2 U' L' B D' B' L2 U",
        "U D' R L' F B' U D'",
        "(R2 U2)3 (F2 D2)3 (L2 B2)3",
    ] {
        checked_solution(3, pattern, &options(|_| {}));
    }
}

#[test]
fn a_cube_near_solved_gets_its_shortest_solution() {
    let turns =
        Sequence::parse("U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'", Size::THREE).unwrap();
    let mut frontier = vec![(Cube::solved(Size::THREE), String::new())];
    let mut seen = HashSet::from([Cube::solved(Size::THREE)]);
    for depth in 0..=3 {
        for (index, (_, scramble)) in frontier.iter().enumerate() {
            let solution = checked_solution(
                3,
                scramble,
                &options(|options| options.large_tables = index % 2 == 0),
            );
            assert!(solution.is_shortest() && solution.moves().len() == depth, "{scramble}");
        }
        let longer = frontier
            .iter()
            .flat_map(|(_, scramble)| turns.iter().map(move |turn| format!("{scramble} {turn}")));
        frontier = longer
            .map(|moves| (cube_after(3, &moves), moves))
            .filter(|(cube, _)| seen.insert(cube.clone()))
            .collect();
    }
    for scramble in random_turns(10, Seed(2)).take(40) {
        assert!(
            checked_solution(3, &scramble.to_string(), &Options::default()).moves().len() <= 10
        );
    }
}

#[test]
fn proofs_agree_with_vcube() {
    for row in read_cases("optimal") {
        let solution = checked_solution(3, &row[0], &options(|options| options.optimal = true));
        assert!(solution.is_shortest() && solution.moves().len().to_string() == row[1], "{row:?}");
    }
    let twelve =
        LegalCube::try_from(&cube_after(3, &read_cases("optimal").pop().unwrap()[0])).unwrap();
    assert_eq!(
        solve(&twelve, &options(|options| options.max_length = 11)),
        Err(Error::Impossible { max_length: 11 })
    );
}

#[test]
fn the_pocket_cube_is_optimal() {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    for (index, scramble) in scrambles(Size::TWO, 3).take(600).enumerate() {
        assert_eq!(scramble.len(), 11);
        let orientation = ["", "x y", "D L'"][index % 3];
        let length = checked_solution(2, &format!("{orientation} {scramble}"), &Options::default())
            .moves()
            .len();
        *counts.entry(length).or_default() += 1;
    }
    // Of all 3,674,160 states, 51.4% need 9 moves, 23.7% need 8 and 17.0% need 10.
    for (length, share) in [(9, 0.514), (8, 0.237), (10, 0.170)] {
        assert!((counts[&length] as f64 / 600.0 - share).abs() < 0.07, "{counts:?}");
    }
    assert!(checked_solution(2, "U D'", &Options::default()).moves().is_empty());
}
