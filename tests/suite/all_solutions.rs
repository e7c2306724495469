//! `twistack solve --all`, against a breadth-first search on the stickers.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use twistack::cube::{Cube, Sequence, Size};

use crate::common::{cube_after, read_cases};
use crate::home::{Home, run_err, run_ok, split_args};

/// Every sequence of up to four turns of these faces, by its length. U comes before D, R before L, and F before B.
fn sequences(faces: &str) -> Vec<Vec<String>> {
    let mut by_length = vec![vec![String::new()]];
    for length in 0..4 {
        let turns =
            faces.chars().flat_map(|face| ["", "2", "'"].map(|suffix| format!("{face}{suffix}")));
        let longer =
            turns.flat_map(|turn| by_length[length].iter().map(move |start| joined(start, &turn)));
        let longer = longer.filter(|moves| is_in_order(moves)).collect();
        by_length.push(longer);
    }
    by_length
}

fn joined(first: &str, second: &str) -> String {
    format!("{first} {second}").trim().into()
}

fn is_in_order(moves: &str) -> bool {
    let faces: Vec<char> = moves.chars().filter(char::is_ascii_uppercase).collect();
    faces
        .windows(2)
        .all(|pair| pair[0] != pair[1] && !["DU", "LR", "BF"].contains(&&*String::from_iter(pair)))
}

/// The shortest solutions of cubes within eight moves, by a search from both ends.
fn shortest_solutions(size: u8, faces: &str, scrambles: &[&str]) -> Vec<BTreeSet<String>> {
    let sequences = sequences(faces);
    let parse = |moves: &str| Sequence::parse(moves, Size::new(size).unwrap()).unwrap();
    let mut endings: HashMap<(usize, String), Vec<&String>> = HashMap::new();
    for (length, list) in sequences.iter().enumerate() {
        for moves in list {
            let start = cube_after(size, &parse(moves).inverse().to_string());
            endings.entry((length, start.to_string())).or_default().push(moves);
        }
    }
    let of_length = |cube: &Cube, length: usize| -> BTreeSet<String> {
        let solutions = sequences[length / 2].iter().flat_map(|first| {
            let mut middle = cube.clone();
            middle.apply_all(&parse(first));
            let lasts = endings.get(&(length.div_ceil(2), middle.to_string()));
            lasts.into_iter().flatten().map(move |last| joined(first, last))
        });
        solutions.filter(|moves| is_in_order(moves)).collect()
    };
    let solve = |scramble: &&str| {
        let cube = cube_after(size, scramble);
        (0..=8).map(|length| of_length(&cube, length)).find(|found| !found.is_empty()).unwrap()
    };
    scrambles.iter().map(solve).collect()
}

fn listed(arguments: &str, scrambles: &[&str]) -> Vec<Vec<String>> {
    blocks(&Home::new().run_ok(&split_args(arguments), scrambles.join("\n")))
}

fn blocks(output: &str) -> Vec<Vec<String>> {
    output.split("\n\n").map(|block| block.lines().map(String::from).collect()).collect()
}

#[test]
fn every_shortest_solution_is_listed_once() {
    let scrambles = [
        "D U",
        "R U R' U'",
        "R2 L2 U2 D2",
        "R2 L2 U2 D2 F2 B2",
        "(R2 U2)3",
        "U D' R L' F B' U D'",
        "R2 F2 B2 L2 D R2 F2 B2",
        "R U R' U R U2 R'",
        "F2 U2 R2 F2 L2 D2 B2 R2",
    ];
    for (size, faces, scrambles) in [
        (3, "UDRLFB", &scrambles[..]),
        (2, "URF", &["R2 U2 R2", "R U R' U R U2 R' U2", "R2 F2 U2 R2"]),
    ] {
        let expected = shortest_solutions(size, faces, scrambles);
        assert!(expected.iter().any(|solutions| solutions.len() > 1));
        let all = listed(&format!("solve --all --size {size}"), scrambles);
        assert_eq!(all.len(), scrambles.len());
        for (mut own, expected) in all.into_iter().zip(expected) {
            own.sort();
            assert_eq!(own, Vec::from_iter(expected));
        }
    }
}

/// The searches of a cube and of its inverse take different paths, so each would miss other solutions.
#[test]
fn a_long_cube_and_its_inverse_share_a_table_in_memory_and_have_inverse_solutions() {
    let scramble = &read_cases("optimal-long")[1][0];
    let inverted = |moves: &str| Sequence::parse(moves, Size::THREE).unwrap().inverse().to_string();
    let home = Home::new();
    let output = home
        .run(&split_args("solve --optimal --all"), format!("{scramble}\n{}", inverted(scramble)));
    assert_eq!(
        output.err.matches("Building a table of 100 MB in memory").count(),
        1,
        "{}",
        output.err
    );
    assert!(output.code == 0 && !home.path("cache").exists());
    let all = blocks(&output.out);
    assert!(all[0].iter().all(|moves| moves.split(' ').count() == 16 && is_in_order(moves)));
    let sorted = |moves: &str| moves.split(' ').sorted().join(" ");
    let own = all[0].iter().map(|moves| sorted(&inverted(moves))).sorted();
    assert!(own.eq(all[1].iter().map(|moves| sorted(moves)).sorted()), "{all:?}");
    assert!(all[0].iter().all(|moves| cube_after(3, &joined(scramble, moves)).is_solved()));
}

#[test]
fn other_puzzles_are_listed_or_refused() {
    // R and U do not commute on the Pyraminx, but this edge cycle has order three, so its inverse is its square.
    let solutions = run_ok("solve --event pyram --all", "(R U R' U')2 u");
    assert!(solutions.lines().any(|line| line == "R U R' U' u'"), "{solutions}");
    assert!(run_err("solve --event fto --all R", "").contains("--all is for"));
    assert!(run_err("solve --all --time-ms 5 R", "").contains("cannot be used with"));
}
