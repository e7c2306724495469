//! Every event's scrambles and solutions, from the command line.

use std::collections::HashSet;

use crate::common::cube_after;
use crate::home::{Home, run_err, run_ok};

fn scrambles(event: &str, count: usize) -> Vec<String> {
    run_ok(&format!("scramble --event {event} --seed 7 --count {count}"), "")
        .lines()
        .map(String::from)
        .collect()
}

fn moves(scramble: &str) -> Vec<&str> {
    scramble.split(' ').collect()
}

fn facelets_after(event: &str, moves: &str) -> String {
    run_ok(&format!("apply --event {event} --format facelets"), moves).trim_end().into()
}

fn is_solved(event: &str, moves: &str) -> bool {
    match event {
        "444" => cube_after(4, moves).is_solved(),
        "sq1" => facelets_after(event, moves) == "AA1BB2CC3DD4 5EE6FF7GG8HH =",
        _ => facelets_after(event, moves)
            .split(' ')
            .all(|face| face.chars().all(|letter| face.starts_with(letter))),
    }
}

fn checked_solutions(event: &str, scrambles: &[String]) -> Vec<String> {
    let solutions: Vec<String> = run_ok(&format!("solve --event {event}"), scrambles.join("\n"))
        .lines()
        .map(String::from)
        .collect();
    assert_eq!(solutions.len(), scrambles.len());
    for (scramble, solution) in scrambles.iter().zip(&solutions) {
        assert!(is_solved(event, &format!("{scramble} {solution}")), "{scramble}: {solution}");
    }
    solutions
}

fn axis(turn: &str) -> usize {
    ["UD", "RL", "FB"]
        .iter()
        .position(|faces| turn.contains(|letter| faces.contains(letter)))
        .unwrap()
}

#[test]
fn the_command_prints_the_pinned_scrambles() {
    for line in include_str!("../cases/event-seeds.tsv").lines() {
        let (event, second) = line.split_once('\t').unwrap();
        assert_eq!(scrambles(event, 2)[1], second, "{event}");
    }
    let first_two = include_str!("../cases/seeds.txt").lines().skip(2).take(2);
    assert!(run_ok("scramble --seed 1 --count 40", "").lines().take(2).eq(first_two));
}

#[test]
fn a_size_with_a_seed_is_its_event() {
    for size in [2, 3, 4, 5] {
        let by_size = run_ok(&format!("scramble --size {size} --seed 7"), "");
        assert_eq!(by_size.trim_end(), scrambles(&size.to_string().repeat(3), 1)[0]);
    }
    // The changelog names this as the way to the 4x4's random moves, which the library still gives.
    let random_moves =
        twistack::solver::scramble(crate::common::size(4), twistack::cube::Seed(7), 0);
    assert_eq!(run_ok("scramble --size 4 --seed 7 --length 45", ""), format!("{random_moves}\n"));
    let unseeded = run_ok("scramble --size 4", "");
    assert!(["Dw", "Lw", "Bw"].iter().all(|far| !unseeded.contains(far)), "{unseeded}");
}

#[test]
fn pyraminx_and_skewb_have_eleven_moves_and_are_never_too_near() {
    for (event, nearest) in [("pyram", 6), ("skewb", 7)] {
        let all = scrambles(event, 60);
        for (scramble, solution) in all.iter().zip(checked_solutions(event, &all)) {
            let turns = moves(scramble);
            let (big, tips) = turns.split_at(11);
            assert!(big.iter().all(|turn| "ULRB".contains(&turn[..1])), "{scramble}");
            assert!(big.windows(2).all(|pair| pair[0][..1] != pair[1][..1]), "{scramble}");
            assert!(
                tips.iter()
                    .map(|tip| "ulrb".find(&tip[..1]).unwrap())
                    .is_sorted_by(|left, right| left < right)
            );
            assert!((nearest..=turns.len()).contains(&moves(&solution).len()), "{scramble}");
        }
    }
}

/// Eight sequences of one move, 48 of two and 288 of three give as many states, so none of them has a shorter solution.
#[test]
fn short_sequences_get_their_inverses_however_the_puzzle_is_held() {
    assert_eq!(run_ok("solve --event pyram", "R U' L b\n[u] R\n[r]\n"), "L' U R' b'\nR'\n\n");
    assert_eq!(run_ok("solve --event skewb", "R U' L\nx y B\n"), "L' U R'\nB'\n");
    let far_corners = ["F r D' l".to_string(), "y F".into()];
    assert_eq!(
        checked_solutions("skewb", &far_corners)
            .iter()
            .map(|solution| moves(solution).len())
            .collect::<Vec<_>>(),
        [4, 1]
    );
}

#[test]
fn the_square_1_can_be_slashed_at_once_and_is_solved_from_anywhere() {
    let mut all = scrambles("sq1", 12);
    for scramble in &all {
        assert!((11..=27).contains(&moves(scramble).len()), "{scramble}");
        facelets_after("sq1", &format!("{scramble} /"));
    }
    all.extend([format!("{} (1,1) z2", all[0]), "(2,1)".into()]);
    for solution in checked_solutions("sq1", &all) {
        assert!(moves(&solution).len() <= 28, "{solution}");
    }
    assert!(
        run_err("apply --event sq1", "(1,0) / (1,0) /").contains("column 15: The slash is blocked")
    );
}

#[test]
fn the_4x4_is_a_random_state_and_is_solved_from_moves_or_stickers() {
    let all = scrambles("444", 6);
    for scramble in &all {
        assert!((38..=48).contains(&moves(scramble).len()), "{scramble}");
        assert!(
            moves(scramble).iter().all(|turn| "URF".contains(&turn[..1]) || !turn.contains('w')),
            "{scramble}"
        );
    }
    assert_eq!(checked_solutions("444", &["Rw U".into()]), ["U' Rw'"]);
    let turned = format!("x {} 2L y", all[0]);
    let solution = run_ok("solve --size 4 --facelets", facelets_after("444", &turned));
    assert!(is_solved("444", &format!("{turned} {solution}")) && moves(&solution).len() <= 48);
}

#[test]
fn impossible_4x4s_are_named() {
    let home = Home::new();
    for (swaps, error) in [
        (&[(13, 33)][..], "an edge is flipped"),
        (&[(15, 16), (15, 35)], "a corner is twisted"),
        (&[(5, 33)], "match no piece"),
    ] {
        let mut stickers = facelets_after("444", "").into_bytes();
        for &(first, second) in swaps {
            stickers.swap(first, second);
        }
        let output = home.run(&["solve", "--event", "444", "--facelets"], stickers);
        assert!(output.code == 2 && output.out.contains(error), "{}", output.out);
    }
}

#[test]
fn blindfolded_scrambles_end_by_holding_the_cube_any_way() {
    let all = scrambles("333bf", 200);
    let mut orientations = HashSet::new();
    for scramble in &all {
        let turns = moves(scramble);
        let (plain, suffix) =
            turns.split_at(turns.iter().take_while(|turn| !turn.contains('w')).count());
        assert!(
            suffix.len() <= 2
                && suffix.first().is_none_or(|first| axis(first) != axis(plain[plain.len() - 1])),
            "{scramble}"
        );
        orientations.insert(suffix.join(" "));
    }
    assert_eq!(orientations.len(), 24);
    assert_eq!(run_ok("scramble --event 333mbf", "").lines().count(), 2);
    assert!(scrambles("444bf", 4).iter().any(|scramble| scramble.contains(['x', 'y', 'z'])));
    for scramble in scrambles("555bf", 40) {
        let turns = moves(&scramble);
        let wide = turns.iter().filter(|turn| turn.starts_with('3')).count();
        assert!(wide <= 2 && (59..=60).contains(&(turns.len() - wide)), "{scramble}");
        assert!(turns[turns.len() - wide..].iter().all(|turn| turn.starts_with('3')));
    }
}

#[test]
fn fewest_moves_are_padded_and_nothing_cancels() {
    for scramble in scrambles("333fm", 30) {
        let middle =
            moves(scramble.strip_prefix("R' U' F ").unwrap().strip_suffix(" R' U' F").unwrap());
        assert!(
            axis(middle[0]) != axis("F") && axis(middle[middle.len() - 1]) != axis("R"),
            "{scramble}"
        );
    }
}

#[test]
fn megaminx_and_clock_have_their_fixed_forms() {
    for scramble in scrambles("minx", 5) {
        assert_eq!(moves(&scramble).len(), 77);
        for row in moves(&scramble).chunks(11) {
            assert!(
                row[..10]
                    .chunks(2)
                    .all(|pair| ["R++", "R--"].contains(&pair[0])
                        && ["D++", "D--"].contains(&pair[1]))
            );
            assert_eq!(row[10], if row[9] == "D++" { "U" } else { "U'" });
        }
    }
    let mut amounts = HashSet::new();
    for scramble in scrambles("clock", 20) {
        let pins: String = scramble
            .replace("y2", "y")
            .chars()
            .filter(|c| c.is_alphabetic() || *c == ' ')
            .collect();
        assert_eq!(pins, "UR DR DL UL U R D L ALL y U R D L ALL");
        amounts.extend(moves(&scramble).iter().map(|turn| turn[turn.len() - 2..].to_string()));
    }
    assert_eq!(
        amounts,
        "0+ 1+ 2+ 3+ 4+ 5+ 6+ 1- 2- 3- 4- 5- y2".split(' ').map(String::from).collect()
    );
}

#[test]
fn flags_that_do_not_apply_are_refused() {
    for (line, error) in [
        ("scramble --event kilominx", "the events are 333 222"),
        ("scramble --event 444 --size 4", "cannot be used with"),
        ("solve --event minx U", "There are solvers for"),
        ("solve --event sq1 --optimal /", "--optimal is for the 2x2"),
        ("solve --event skewb --facelets U", "--facelets is for cubes"),
        ("render --event pyram --outline g -o a.png", "--outline is for cubes"),
        ("apply --event pyram F", "Moves look like U L' R B"),
    ] {
        assert!(run_err(line, "").contains(error), "{line}");
    }
}

#[test]
fn every_puzzle_is_drawn_to_files_and_as_text() {
    let home = Home::new();
    for (event, turn, letters) in [
        ("pyram", "R", 36),
        ("skewb", "R", 30),
        ("minx", "R++", 132),
        ("fto", "Rs", 72),
        ("sq1", "/", 42),
        ("clock", "U1+", 0),
    ] {
        let render = |moves: &str, name: &str| {
            home.run_ok(
                &[
                    "render", "--event", event, moves, "--view", "both", "--width", "200", "-o",
                    name,
                ],
                "",
            );
            std::fs::read(home.path(name)).unwrap()
        };
        for name in ["a.png", "a.svg", "a.gif"] {
            assert!(render(turn, name) != render("", name), "{event} {name}");
        }
        let net = home.run_ok(&["apply", "--event", event, turn], "");
        assert_eq!(net.chars().filter(char::is_ascii_alphabetic).count(), letters, "{net}");
    }
}
