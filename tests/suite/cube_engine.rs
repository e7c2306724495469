use std::collections::HashSet;

use proptest::prelude::*;
use twistack::cube::{Cube, Metric, Sequence, Size};

use crate::common::{cube_after, read_cases, seeded_config, size};

fn parse(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).unwrap()
}

#[test]
fn states_match_cubing_js() {
    for row in read_cases("states") {
        assert_eq!(cube_after(row[0].parse().unwrap(), &row[1]).to_string(), row[2], "{}", row[1]);
    }
}

#[test]
fn notation_is_read_as_people_type_it() {
    for row in read_cases("notation").into_iter().chain(read_cases("notation-more")) {
        let read = Sequence::parse(&row[1], row[0].parse().unwrap());
        assert_eq!(read.map_or("ERROR".into(), |moves| moves.to_string()), row[2], "{}", row[1]);
    }
}

#[test]
fn what_could_mean_two_things_is_refused_at_its_place() {
    for (text, span_text) in [
        ("F2L: (R U R')", "F2L:"),
        ("U: R D", ":"),
        ("U: [R, D] F", "F"),
        ("[R, U: D]", ":"),
        ("[R U/D]", "/"),
        ("R / U", "/"),
        ("https://alg.cubing.net/?setup=R&alg=U_%4B_D", "%4B"),
        ("https://alpha.twizzle.net/edit/?puzzle=megaminx&alg=R", "megaminx"),
        ("https://example.com/?alg=R", "h"),
    ] {
        assert_eq!(
            &text[Sequence::parse(text, Size::THREE).unwrap_err().span()],
            span_text,
            "{text}"
        );
    }
}

#[test]
fn facelets_in_the_order_of_the_net_are_named_as_such() {
    // After R, a row of the net a line.
    let rows = "UUF UUF UUF  LLL FFD RRR UBB  LLL FFD RRR UBB  LLL FFD RRR UBB  DDB DDB DDB";
    let error = twistack::cube::LegalCube::from_facelets(rows, Size::THREE).unwrap_err();
    assert!(error.to_string().contains("row by row"), "{error}");
    assert!(
        crate::home::Home::new().run(&["solve", "--facelets", rows], "").out.contains("row by row")
    );
}

#[test]
fn further_spellings() {
    for (text, expected) in [
        ("\u{feff}1. R U\r\n2) F // note\r\nD", "R U F D"),
        ("(R U) x 2", "R U R U"),
        ("(R U) x 2R", "R U x 2R"),
        ("(R U)x2'", "R U x2"),
        ("(R U)2'", "U' R' U' R'"),
        ("[l] [d2] [b']", "x' y2 z"),
        ("U2-3Rw", "U 2-3Rw"),
        ("(R)0 ()4000000000 U", "U"),
        ("U: [R, D] // first\nF': (M U)2", "U R D R' D' U' F' M U M U F"),
        ("(U: [R, D]) [F: U: R]", "U R D R' D' U' F U R U' F'"),
        ("[U: D'/R]", "U D' R D2 R' D' U'"),
        ("1. (9.80[skip])   R U   @2024-03-14 10:00:00\n2. 14.30+ F (1f)\n3. DNF D", "R U F D"),
        ("(3f) R", "3Fw R"),
        ("https://alg.cubing.net/?alg=2%26%2345%3B3Rw-_U%E2%80%99&puzzle=3x3x3#top", "2-3Rw' U'"),
    ] {
        assert_eq!(parse(text).to_string(), expected, "{text}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    for (text, span_text) in [
        ("F D 2'", "2'"),
        ("U 5R", "5R"),
        ("R′ K U", "K"),
        ("'R", "'"),
        ("U (R U", "("),
        ("(R U]", "]"),
        ("R /* U", "/* U"),
        ("[R, U: F]", ":"),
        ("0R", "0R"),
        ("R Q", "Q"),
        ("(((R U)999)999)999", ")999"),
    ] {
        let error = Sequence::parse(text, Size::THREE).unwrap_err();
        assert_eq!(&text[error.span()], span_text, "{text}");
    }
}

#[test]
fn limits_are_exact() {
    let accepts = |text: String| Sequence::parse(&text, Size::THREE).is_ok();
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    assert!(accepts(nested(64)) && !accepts(nested(65)));
    assert!(accepts("(R)1000000".into()) && !accepts("(R)1000000 U".into()));
    assert!(accepts(" ".repeat(1 << 20)) && !accepts(" ".repeat((1 << 20) + 1)));
}

#[test]
fn positions_by_depth() {
    let turns = parse("U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'");
    let mut frontier = vec![Cube::solved(Size::THREE)];
    let mut seen: HashSet<Cube> = frontier.iter().cloned().collect();
    for expected in [18, 243, 3_240, 43_239] {
        let children = frontier.iter().flat_map(|cube| {
            turns.iter().map(|&turn| {
                let mut child = cube.clone();
                child.apply(turn);
                child
            })
        });
        frontier = children.filter(|child| seen.insert(child.clone())).collect();
        assert_eq!(frontier.len(), expected);
    }
}

#[test]
fn r_u_has_order_105() {
    let order = (1..).find(|times| cube_after(3, &format!("(R U){times}")).is_solved());
    assert_eq!(order, Some(105));
}

#[test]
fn solved_in_any_orientation() {
    assert!(cube_after(3, "r L'").is_solved() && cube_after(2, "U D'").is_solved());
    assert!(!cube_after(3, "U D'").is_solved());
}

#[test]
fn metrics() {
    let metrics = [Metric::Half, Metric::Quarter, Metric::Slice, Metric::Execution];
    for (text, lengths) in [
        ("R", [1, 1, 1, 1]),
        ("Rw", [1, 1, 1, 1]),
        ("R2", [1, 2, 1, 1]),
        ("M", [2, 2, 1, 1]),
        ("M2", [2, 4, 1, 1]),
        ("x", [0, 0, 0, 1]),
    ] {
        assert_eq!(
            metrics.map(|metric| parse(text).length(metric, Size::THREE)),
            lengths,
            "{text}"
        );
    }
}

#[test]
fn simplification() {
    for (text, simple) in
        [("R R", "R2"), ("R L R'", "L"), ("U R R' U", "U2"), ("M 2R", ""), ("R U R", "R U R")]
    {
        assert_eq!(parse(text).simplified(Size::THREE).to_string(), simple, "{text}");
    }
}

#[test]
fn a_move_for_a_larger_cube_changes_nothing() {
    let mut cube = Cube::solved(Size::TWO);
    cube.apply_all(&Sequence::parse("5R M m", size(7)).unwrap());
    assert_eq!(cube, Cube::solved(Size::TWO));
}

fn sequences() -> impl Strategy<Value = (Size, Sequence)> {
    let turn = "(([2-7]|[1-3]-[3-6])?[URFDLB]w?|[MESmesxyz])(2|')?";
    (2..=7u8, prop::collection::vec(turn, 0..30)).prop_map(|(layers, turns)| {
        let fitting = turns.iter().filter_map(|turn| Sequence::parse(turn, size(layers)).ok());
        (size(layers), fitting.flat_map(|moves| moves.to_vec()).collect())
    })
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn inverse_undoes((size, moves) in sequences()) {
        let there_and_back = format!("{moves} {}", moves.inverse());
        prop_assert_eq!(cube_after(size.layers(), &there_and_back), Cube::solved(size));
    }

    #[test]
    fn printing_then_parsing_changes_nothing((size, moves) in sequences()) {
        prop_assert_eq!(Sequence::parse(&moves.to_string(), size), Ok(moves));
    }

    #[test]
    fn simplifying_keeps_the_state((size, moves) in sequences()) {
        let state = |moves: &Sequence| cube_after(size.layers(), &moves.to_string());
        prop_assert_eq!(state(&moves.simplified(size)), state(&moves));
    }

    #[test]
    fn any_text_parses_or_has_a_valid_span(text in r"([RUrxwMi0-9'’²()\[\],:*/. \n-]|\PC){0,40}") {
        if let Err(error) = Sequence::parse(&text, Size::THREE) {
            prop_assert!(text.get(error.span()).is_some_and(|span_text| !span_text.is_empty()));
        }
    }
}
