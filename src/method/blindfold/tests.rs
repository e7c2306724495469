//! Checks memos by solving cubes with Old Pochmann's algorithms, and diagnoses attempts with one fault put into each.

use itertools::Itertools;

use super::*;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::method::cube3::parse_moves;
use crate::method::hold::Hold;
use crate::settings::{SettingValue, Settings};

const EDGE_SWAP: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const CORNER_SWAP: &str = "R U' R' U' R U R' F' R U R' U' R' F R";
const PARITY: &str = "R U' R' U' R U R D R' U' R D' R' U2 R' U'";
/// The setup moves of the letters A to X.
const EDGE_SETUPS: &str = "Lw2 D' L2,,Lw2 D L2,,L Dw' L,Dw' L,L Dw L',Dw L',Lw D' L2,Dw2 L,Lw D L2,L',,Dw L,D Lw' D' L2,\
    Dw' L',Lw' D L2,L,Lw' D' L2,Dw2 L',D' L2,D2 L2,D L2,L2";
const CORNER_SETUPS: &str =
    ",R2,R2 D',F2,,F' D,F',D' R,F R',R',R' D',F2 R',F,R' F,R2 F,R F,R D',,D F',R,D,,D',D2";

fn scheme(buffers: &str) -> MemoScheme {
    MemoScheme::new(&Settings {
        buffers: SettingValue::parse(buffers).unwrap(),
        ..Settings::default()
    })
}

/// Scrambled cubes, with white on top and green in front.
fn cubes() -> impl Iterator<Item = Cube> {
    let rows = include_str!("../../../tests/cases/memo.tsv").lines().skip(1);
    rows.map(|row| {
        Hold::STANDARD
            .rotate(&Cube::solved(Size::THREE).after(&parse_moves(row.split('\t').next().unwrap())))
    })
}

fn targets(cube: &Cube, scheme: &MemoScheme) -> [Vec<Place>; 2] {
    PieceKind::ALL.map(|kind| Memo::new(cube, kind, scheme).targets)
}

fn old_pochmann([edges, corners]: &[Vec<Place>; 2], has_parity: bool) -> Sequence {
    let solve = |places: &[Place], setups: &str, swap| {
        places
            .iter()
            .map(|place| format!("[{} x x': {swap}]", setups.split(',').nth(place.index).unwrap()))
            .join(" ")
    };
    let parity = if has_parity { PARITY } else { "" };
    let text = format!(
        "{} {parity} {}",
        solve(edges, EDGE_SETUPS, EDGE_SWAP),
        solve(corners, CORNER_SETUPS, CORNER_SWAP)
    );
    parse_moves(&text).iter().copied().filter(|turn| !turn.is_rotation(Size::THREE)).collect()
}

#[test]
fn the_letters_solve_the_cube_with_flips_and_twists_last_too() {
    let scheme = &scheme("UR,LUB");
    for cube in cubes() {
        let memos = PieceKind::ALL.map(|kind| Memo::new(&cube, kind, scheme));
        let apart =
            memos.clone().map(|memo| [&memo.cycles, memo.misoriented.as_flattened()].concat());
        for letters in [targets(&cube, scheme), apart] {
            let moves = old_pochmann(&letters, memos[0].has_parity());
            assert!(cube.clone().after(&moves).is_solved(), "{cube}");
            assert_eq!(diagnose(&cube, &moves, scheme), None);
        }
    }
}

#[test]
fn any_cycle_breaks_are_right_and_a_changed_letter_is_the_first_wrong_one() {
    let scheme = &scheme("UF,UFR");
    for (cube, kind) in cubes().cartesian_product(PieceKind::ALL) {
        let start = Tracer::new(&cube, kind, scheme);
        let (mut tracer, mut letters, mut is_forced) = (start, Vec::new(), Vec::new());
        while let Some(last) = kind.places().filter(|&place| tracer.accepts(place)).last() {
            is_forced.push(tracer.expected() == Expected::Letter(last));
            tracer.solve_letter(last);
            letters.push(Some(last));
        }
        assert_eq!(check(&start, &letters), Verdict::Right { misoriented: 0, swapped: None });
        for index in (0..letters.len()).filter(|&index| is_forced[index]) {
            let right = letters[index].unwrap();
            let mut wrong = letters.clone();
            wrong[index] = right.piece().nth(1);
            assert_eq!(
                check(&start, &wrong),
                Verdict::Wrong(index, Expected::Letter(right)),
                "{cube}"
            );
        }
    }
}

#[test]
fn edges_memorised_with_uf_and_ur_swapped_are_right_with_parity() {
    let scheme = &scheme("UF,UFR");
    let swap = parse_moves("R U R' F' R U R' U' R' F R2 U' R' U'");
    let mut checked = 0;
    for cube in cubes().filter(|cube| targets(cube, scheme)[0].len() % 2 == 1) {
        // The Jb perm swaps UF and UR, so these letters lead to a cube that it solves.
        let goal = Tracer::new(&Cube::solved(Size::THREE).after(&swap), PieceKind::Edge, scheme);
        let start = Tracer::new(&cube, PieceKind::Edge, scheme);
        let letters = start.towards(&goal).letters().into_iter().map(Some).collect_vec();
        assert!(
            letters.len() % 2 == 0
                && matches!(check(&start, &letters), Verdict::Right { swapped: Some(_), .. })
        );
        checked += 1;
    }
    assert!(checked > 5);
}

fn letter_fault(cube: &Cube, moves: &[Move], scheme: &MemoScheme) -> (PieceKind, LetterFault) {
    match diagnose(cube, moves, scheme) {
        Some(Diagnosis::Letters(kind, fault, _)) => (kind, fault),
        other => panic!("{other:?} for {cube}"),
    }
}

/// Diagnoses each of some cubes after `spoil` has changed its letters of one kind, and has returned the fault.
fn assert_finds(spoil: impl Fn(&mut Vec<Place>) -> LetterFault) {
    let scheme = &scheme("UR,LUB");
    for (cube, kind) in cubes().take(6).zip(PieceKind::ALL.into_iter().cycle()) {
        let mut letters = targets(&cube, scheme);
        let has_parity = letters[0].len() % 2 == 1;
        let fault = spoil(&mut letters[kind as usize]);
        assert_eq!(letter_fault(&cube, &old_pochmann(&letters, has_parity), scheme), (kind, fault));
    }
}

#[test]
fn a_reversed_a_missed_and_a_wrong_pair_are_each_named() {
    assert_finds(|letters| {
        letters.swap(2, 3);
        LetterFault::Reversed(vec![letters[3], letters[2]])
    });
    assert_finds(|letters| LetterFault::Missed(letters.drain(2..4).collect()));
    assert_finds(|letters| {
        let right = letters[..4].to_vec();
        letters[..4].rotate_left(2);
        LetterFault::PairsSwapped(right)
    });
    assert_finds(|letters| {
        let right = letters[3];
        letters[3] = right.piece().nth(1).unwrap();
        LetterFault::Wrong { made: vec![letters[3]], right: vec![right] }
    });
}

#[test]
fn missed_parity_and_a_missed_flip_are_named() {
    let scheme = &scheme("UR,LUB");
    let (mut parities, mut flips) = (0, 0);
    for cube in cubes().take(12) {
        let memos = PieceKind::ALL.map(|kind| Memo::new(&cube, kind, scheme));
        if memos[0].has_parity() {
            parities += 1;
            assert_eq!(
                diagnose(&cube, &old_pochmann(&targets(&cube, scheme), false), scheme),
                Some(Diagnosis::ParityMissed)
            );
        }
        if let [[flipped, _]] = memos[0].misoriented[..] {
            flips += 1;
            let moves = old_pochmann(
                &[memos[0].cycles.clone(), memos[1].targets.clone()],
                memos[0].has_parity(),
            );
            assert_eq!(
                diagnose(&cube, &moves, scheme),
                Some(Diagnosis::MisorientedMissed(vec![flipped]))
            );
        }
    }
    assert!(parities > 1 && flips > 1, "{parities} {flips}");
}

#[test]
fn the_last_letter_is_not_taken_for_parity() {
    let scheme = &scheme("UR,LUB");
    let cube = cubes().find(|cube| targets(cube, scheme)[0].len() % 2 == 1).unwrap();
    let mut letters = targets(&cube, scheme);
    let last = letters[1].pop().unwrap();
    assert_eq!(
        letter_fault(&cube, &old_pochmann(&letters, true), scheme),
        (PieceKind::Corner, LetterFault::Missed(vec![last]))
    );
}

/// Solves the edges with M2, and the corners with Old Pochmann.
fn m2([edges, corners]: &[Vec<Place>; 2], has_parity: bool) -> Sequence {
    const SETUPS: &str = ",R U R' U',,L' U' L U,B L' B',B L2 B',B L B',L B L' B',,U R U',,U' L' U,B' R B,R' B' R B,\
        B' R' B,B' R2 B,U B' R U' B,U' L U,,U R' U',,U R2 U',,U' L2 U";
    let solve = |(index, place): (usize, &Place)| match (place.index, index % 2) {
        (0, _) => "M2".into(),
        (2, 0) | (22, 1) => "U2 M' U2 M'".into(),
        (22, 0) | (2, 1) => "M U2 M U2".into(),
        (8, 0) | (18, 1) => "D M' U R2 U' M U R2 U' D' M2".into(),
        (18, 0) | (8, 1) => "M2 D U R2 U' M' U R2 U' M D'".into(),
        (letter, _) => format!("[{}: M2]", SETUPS.split(',').nth(letter).unwrap()),
    };
    let parity = if has_parity { "D' L2 D M2 D' L2 D" } else { "" };
    let corners = old_pochmann(&[Vec::new(), corners.clone()], false);
    parse_moves(&format!("{} {parity} {corners}", edges.iter().enumerate().map(solve).join(" ")))
}

#[test]
fn an_m2_attempt_with_parity_is_diagnosed() {
    let scheme = &scheme("DF,LUB");
    for cube in cubes().filter(|cube| targets(cube, scheme)[0].len() % 2 == 1).take(12) {
        let letters = targets(&cube, scheme);
        assert_eq!(diagnose(&cube, &m2(&letters, true), scheme), None);
        assert_eq!(diagnose(&cube, &m2(&letters, false), scheme), Some(Diagnosis::ParityMissed));
        for kind in PieceKind::ALL {
            let mut spoilt = letters.clone();
            spoilt[kind as usize].swap(2, 3);
            let fault = LetterFault::Reversed(letters[kind as usize][2..4].into());
            assert_eq!(letter_fault(&cube, &m2(&spoilt, true), scheme), (kind, fault));
        }
    }
}

#[test]
fn one_faulty_move_is_found_among_hundreds() {
    let scheme = &scheme("UR,LUB");
    let cube = cubes().next().unwrap();
    let right = old_pochmann(&targets(&cube, scheme), false).simplified(Size::THREE).to_vec();
    let index = 100 + right[100..].iter().position(|turn| turn.to_string() == "F").unwrap();
    let [f, b] = [right[index], parse_moves("B")[0]];
    let cases: [(&[Move], MoveFaultKind); 4] = [
        (&[f.inverse()], MoveFaultKind::Reversed(f.inverse())),
        (&[], MoveFaultKind::Missed(f)),
        (&[b], MoveFaultKind::Wrong { made: b, right: f }),
        (&[b, f], MoveFaultKind::Extra(b)),
    ];
    for (instead, kind) in cases {
        let moves = [&right[..index], instead, &right[index + 1..]].concat();
        assert_eq!(
            diagnose(&cube, &moves, scheme),
            Some(Diagnosis::Move(MoveFault { index, kind }))
        );
    }
    let two_faults =
        [&right[..index], &[b], &right[index + 1..index + 3], &right[index + 4..]].concat();
    let found = diagnose(&cube, &two_faults, scheme);
    assert!(
        matches!(found, Some(Diagnosis::BrokenAlgorithm(start)) if (index - 40..=index).contains(&start)),
        "{found:?}"
    );
}

#[test]
fn commutators_are_read_as_pairs_and_other_buffers_are_noticed() {
    let [first, second] = ["[R' D R, U2]", "[R2 U': [S, R2]]"];
    let cube =
        Cube::solved(Size::THREE).after(&parse_moves(&format!("{second} {first}")).inverse());
    let reversed = parse_moves(&format!("{second} ({first})'"));
    let found = diagnose(&cube, &reversed, &scheme("UF,UFR"));
    assert!(
        matches!(found, Some(Diagnosis::Letters(PieceKind::Corner, LetterFault::Reversed(_), _))),
        "{found:?}"
    );
    assert_eq!(diagnose(&cube, &reversed, &scheme("DB,DBL")), Some(Diagnosis::OtherBuffers));
}
