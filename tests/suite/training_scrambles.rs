//! The training types' states, cases and scrambles, checked on the stickers that their moves lead to.

use std::collections::{HashMap, HashSet};

use twistack::cube::Face;
use twistack::internals::{sets_up_case, shortest_crosses};

use crate::common::cube_after;
use crate::home::{run_err, run_ok};

fn scrambles(flags: &str, count: usize) -> Vec<String> {
    let printed = run_ok(&format!("scramble --event {flags} --seed 3 --count {count}"), "");
    printed.lines().map(String::from).collect()
}

fn stickers(layers: u8, moves: &str) -> String {
    cube_after(layers, moves).to_string()
}

fn tally<T: std::hash::Hash + Eq>(items: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// The counts fit these weights, by a chi-square test that a fair draw fails less than once in a thousand times.
#[track_caller]
fn assert_fits(observed: impl Iterator<Item = (usize, f64)>) {
    let (counts, weights): (Vec<usize>, Vec<f64>) = observed.unzip();
    let scale = counts.iter().sum::<usize>() as f64 / weights.iter().sum::<f64>();
    let cells = counts.iter().zip(&weights);
    let chi_square: f64 =
        cells.map(|(&n, weight)| (n as f64 - weight * scale).powi(2) / (weight * scale)).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_square} for {counts:?}");
}

/// A letter is a sticker that every scramble leaves in place, and a dot one that some scramble moves.
const FIXED_STICKERS: [(&str, &str); 16] = [
    ("edges", "U.U.U.U.U R.R.R.R.R F.F.F.F.F D.D.D.D.D L.L.L.L.L B.B.B.B.B"),
    ("corners", ".U.UUU.U. .R.RRR.R. .F.FFF.F. .D.DDD.D. .L.LLL.L. .B.BBB.B."),
    ("f2l", "....U.... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B."),
    ("lsll2", "....U.... ....RR.RR ...FF.FF. DD.DDDDDD ...LLLLLL ...BBBBBB"),
    ("zbls", "....U.... ....RR.RR ...FF.FF. DD.DDDDDD ...LLLLLL ...BBBBBB"),
    ("ll", "....U.... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("oll", "....U.... ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("pll", "UUUUUUUUU ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("zbll", ".U.UUU.U. ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("coll", ".U.UUU.U. ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("2gll", ".U.UUU.U. ...RRRRRR ...FFFFFF DDDDDDDDD ...LLLLLL ...BBBBBB"),
    ("ell", "U.U.U.U.U R.RRRRRRR F.FFFFFFF DDDDDDDDD L.LLLLLLL B.BBBBBBB"),
    ("cmll", "......... ...RRRRRR ...F.FF.F D.DD.DD.D ...LLLLLL ...B.BB.B"),
    ("lse", "U.U...U.U ...RRRRRR ...F.FF.F D.DD.DD.D ...LLLLLL ...B.BB.B"),
    ("eoline", "....U.... ....R.... ....F..F. .D..D..D. ....L.... ....B..B."),
    ("eocross", "....U.... ....R..R. ....F..F. .D.DDD.D. ....L..L. ....B..B."),
];

#[test]
fn each_type_keeps_exactly_its_solved_part() {
    for (id, pattern) in FIXED_STICKERS {
        let cubes: Vec<String> = scrambles(id, 40).iter().map(|moves| stickers(3, moves)).collect();
        let fixed =
            stickers(3, "")
                .char_indices()
                .map(|(index, home)| {
                    if cubes.iter().all(|cube| cube[index..].starts_with(home)) {
                        home
                    } else {
                        '.'
                    }
                })
                .collect::<String>();
        assert_eq!(fixed, pattern.replace(' ', ""), "{id}");
    }
}

#[test]
fn edges_are_oriented_and_corners_in_order_where_the_type_says_so() {
    // The sticker of each edge that faces U or D, or else F or B, followed by its other sticker.
    const EDGES: [[usize; 2]; 12] = [
        [5, 10],
        [7, 19],
        [3, 37],
        [1, 46],
        [32, 16],
        [28, 25],
        [30, 43],
        [34, 52],
        [23, 12],
        [21, 41],
        [50, 39],
        [48, 14],
    ];
    let is_oriented = |moves: &String| {
        let cube = stickers(3, moves).into_bytes();
        EDGES
            .iter()
            .all(|&[first, second]| !b"RL".contains(&cube[first]) && !b"UD".contains(&cube[second]))
    };
    for (id, expected) in [("eoline", true), ("eocross", true), ("f2l", false), ("zbls", false)] {
        assert_eq!(scrambles(id, 30).iter().all(is_oriented), expected, "{id}");
    }
    // Corners that are in order go round the top layer as they do on a solved cube, whatever their twists.
    let is_in_order = |moves: &String| {
        let cube = stickers(3, moves).into_bytes();
        let corners = [[8, 9, 20], [6, 18, 38], [0, 36, 47], [2, 45, 11]]
            .map(|corner| corner.map(|at| cube[at]));
        let has = |corner: usize, colour: &u8| corners[corner % 4].contains(colour);
        (0..4).any(|start| {
            b"FLBR"
                .iter()
                .enumerate()
                .all(|(i, side)| has(start + i, side) && has(start + i + 1, side))
        })
    };
    for (id, expected) in [("2gll", true), ("lse", true), ("zbll", false)] {
        assert_eq!(scrambles(id, 30).iter().all(is_in_order), expected, "{id}");
    }
}

#[test]
fn a_roux_scramble_ends_with_the_middle_slice_in_any_position() {
    for id in ["cmll", "lse"] {
        let centres =
            tally(scrambles(id, 200).iter().map(|moves| stickers(3, moves).as_bytes()[4]));
        assert_fits(b"UFDB".iter().map(|centre| (centres[centre], 1.0)));
    }
}

#[test]
fn a_subgroup_uses_only_its_turns_and_reaches_its_states_evenly() {
    // Each is checked on a few stickers, which can be in this many arrangements.
    for (id, turns, places, arrangements) in [
        ("2gen", "R R2 R' U U2 U'", &[8, 9, 20, 5, 10][..], 18 * 7),
        ("roux", "M M2 M' U U2 U'", &[4, 9, 7, 19], 4 * 4 * 12),
        ("half", "U2 R2 F2 D2 L2 B2", &[8, 9, 20, 7, 19, 23, 12], 4 * 4 * 4),
    ] {
        let all = scrambles(id, 1500);
        assert!(
            all.iter()
                .flat_map(|moves| moves.split(' '))
                .all(|turn| turns.split(' ').any(|own| own == turn))
        );
        assert!(all.iter().all(|moves| moves.split(' ').count() >= 10), "{id}");
        let seen = tally(all.iter().map(|moves| {
            let cube = stickers(3, moves).into_bytes();
            places.iter().map(|&at| cube[at]).collect::<Vec<u8>>()
        }));
        assert_eq!(seen.len(), arrangements, "{id}");
        assert_fits(seen.values().map(|&count| (count, 1.0)));
    }
}

#[test]
fn a_cross_needs_exactly_its_number_of_moves() {
    for length in 1..=7 {
        for moves in scrambles(&format!("cross{length}"), 25) {
            let down = Face::ALL.iter().position(|face| *face == Face::D).unwrap();
            assert_eq!(shortest_crosses(&cube_after(3, &moves))[down].len(), length, "{moves}");
        }
    }
    let crosses = tally(
        scrambles("cross1", 600)
            .iter()
            .map(|moves| shortest_crosses(&cube_after(3, moves))[3].to_string()),
    );
    assert_eq!(crosses.len(), 15);
    assert_fits(crosses.values().map(|&count| (count, 1.0)));
}

#[test]
fn an_eg_scramble_has_one_colour_below_and_its_number_of_bars() {
    let bars = |moves: &String| {
        let cube = stickers(2, moves).into_bytes();
        assert_eq!(&cube[12..16], b"DDDD");
        assert!(moves.split(' ').count() == 11 && !moves.contains(['D', 'L', 'B']), "{moves}");
        [4, 8, 16, 20].iter().filter(|&&side| cube[side + 2] == cube[side + 3]).count()
    };
    for (id, count) in [("222eg0", 4), ("222eg1", 1), ("222eg2", 0)] {
        assert!(scrambles(id, 50).iter().all(|moves| bars(moves) == count), "{id}");
    }
    let counts = tally(scrambles("222eg", 600).iter().map(bars));
    assert_fits(
        [(4, 1.0), (1, 4.0), (0, 1.0)].into_iter().map(|(bars, weight)| (counts[&bars], weight)),
    );
}

#[test]
fn every_pll_state_is_as_likely_as_any_other_and_none_is_a_skip() {
    let states = tally(scrambles("pll", 3500).iter().map(|moves| stickers(3, moves)));
    assert!(["", "U", "U2", "U'"].iter().all(|auf| !states.contains_key(&stickers(3, auf))));
    assert_eq!(states.len(), 4 * 3 * 2 * 4 * 3 - 4);
    assert_fits(states.values().map(|&count| (count, 1.0)));
}

/// Whether the algorithm solves the scramble, with some turn of the top before it and after it.
fn is_solved_by(algorithm: &str, scramble: &str) -> bool {
    let aufs = ["", "U", "U2", "U'"];
    aufs.iter().any(|a| {
        aufs.iter().any(|b| cube_after(3, &format!("{scramble} {a} {algorithm} {b}")).is_solved())
    })
}

#[test]
fn chosen_cases_come_at_real_or_at_equal_odds() {
    let algorithms =
        ["M2 U M2 U2 M2 U M2", "M2 U M2 U M' U2 M2 U2 M'", "R U' R U R U R U' R' U' R2"];
    for (odds, weights) in [("", [1.0, 2.0, 4.0]), (" --odds equal", [1.0; 3])] {
        let all = scrambles(&format!("pll --case H --case z,UA{odds}"), 420);
        let counts = algorithms
            .map(|algorithm| all.iter().filter(|moves| is_solved_by(algorithm, moves)).count());
        assert_eq!(counts.iter().sum::<usize>(), all.len());
        assert_fits(counts.into_iter().zip(weights));
    }
}

#[test]
fn a_scramble_does_not_give_its_case_away() {
    let mean_lengths = ["Ua", "H", "Aa", "T", "F", "Nb"].map(|case| {
        let all = scrambles(&format!("pll --case {case}"), 60);
        assert!(all.iter().collect::<HashSet<_>>().len() >= 55, "{case}");
        let lengths = all.iter().map(|moves| moves.split(' ').count());
        assert!(lengths.clone().all(|length| (17..=22).contains(&length)), "{case}");
        lengths.sum::<usize>() as f64 / 60.0
    });
    assert!(
        mean_lengths.iter().all(|mean| (mean - mean_lengths[0]).abs() < 1.0),
        "{mean_lengths:?}"
    );
    assert!(scrambles("222eg0 --case T1", 60).iter().collect::<HashSet<_>>().len() >= 50);
}

/// The scrambles were printed by csTimer's own scrambler, each for the case that it calls by that name.
#[test]
fn cstimers_scrambles_set_up_the_cases_that_it_names() {
    let mut previous = ("", "");
    for line in include_str!("../cases/cstimer-cases.tsv").lines() {
        let [id, name, scramble] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(sets_up_case(id, name, scramble), "{line}");
        assert!(previous.0 != id || !sets_up_case(id, previous.1, scramble), "{line}");
        previous = (id, name);
    }
    assert!(!sets_up_case("oll", "Point", "R U F"));
}

#[test]
fn a_group_stands_for_its_cases() {
    for (id, group, cases) in [
        ("oll", "T", "33 45"),
        ("oll", "21-23", "21 22 23"),
        ("oll", "line", "51 52 55 56"),
        ("zbll", "antisune", "AS"),
        ("pll", "EPLL", "H Ua Ub Z"),
        ("coll", "h", "H1 H2 H3 H4"),
    ] {
        let by_cases = scrambles(&format!("{id} --case {}", cases.replace(' ', ",")), 20);
        assert_eq!(scrambles(&format!("{id} --case {group}"), 20), by_cases);
    }
    let top = |moves: &String| stickers(3, moves)[..9].matches('U').count();
    assert!(scrambles("zbll --case T", 20).iter().all(|moves| top(moves) == 7));
}

#[test]
fn a_wrong_case_is_refused_with_the_names_that_would_do() {
    assert!(run_err("scramble --event pll --case Q", "").contains("has no case “Q”"));
    assert!(run_err("scramble --event zbll --case T7", "").contains("U T L AS S Pi H PLL"));
    assert!(run_err("scramble --event oll --case 50-58", "").contains("has no case “50-58”"));
    assert!(run_err("scramble --case T", "").contains("pll oll"));
    assert!(run_err("scramble --event pll --length 5", "").contains("--length"));
}
