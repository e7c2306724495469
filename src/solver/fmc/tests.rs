//! Checks the steps against nissy's figures, and against what the stickers show.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::cube::{Cube, LegalCube, Move, Size};
use crate::solver::Cancel;

fn moves(text: &str) -> Sequence {
    Sequence::parse(text, Size::THREE).unwrap()
}

fn legal(scramble: &[Move]) -> LegalCube {
    LegalCube::try_from(&Cube::solved(Size::THREE).after(scramble)).unwrap()
}

fn nissy_rows() -> impl Iterator<Item = (Sequence, Vec<usize>)> {
    include_str!("../../../tests/cases/steps.tsv").lines().skip(1).map(|line| {
        let (scramble, numbers) = line.split_once('\t').unwrap();
        (moves(scramble), numbers.split('\t').map(|number| number.parse().unwrap()).collect())
    })
}

/// The cube on the normal side after these steps.
fn after_steps(scramble: &Sequence, steps: &[Step]) -> Cube {
    let on = |side| {
        steps.iter().filter(move |step| step.side == side).flat_map(|step| step.moves.to_vec())
    };
    let premoves = on(Side::Inverse).collect::<Sequence>().inverse();
    Cube::solved(Size::THREE)
        .after(&premoves)
        .after(scramble)
        .after(&on(Side::Normal).collect::<Sequence>())
}

/// The two faces of the axis show only their own two colours, and so do the middle edges on the other faces' axes.
fn has_dr(cube: &Cube, axis: Axis) -> bool {
    let is_on_axis = |face: &Face| Axis::of(*face) == axis;
    let middle_edges =
        crate::cube::pieces::EDGES.into_iter().filter(|faces| !faces.iter().any(is_on_axis));
    let mut middle =
        middle_edges.flat_map(|faces| crate::cube::pieces::stickers(faces, Size::THREE));
    Face::ALL
        .iter()
        .filter(|face| is_on_axis(face))
        .all(|&face| cube.face(face).iter().all(is_on_axis))
        && middle.all(|sticker| cube.sticker(sticker).axis() == sticker.face(Size::THREE).axis())
}

#[test]
fn eos_are_as_short_and_as_many_as_nissy_finds() {
    for (scramble, numbers) in nissy_rows() {
        let cube = legal(&scramble);
        let shortest: Vec<usize> =
            Axis::VARIANTS.iter().map(|&axis| shortest_eo(&cube, axis).len()).collect();
        assert_eq!(shortest, numbers[..3], "{scramble}");
        let is_counted = |eo: &&Step| eo.kind == StepKind::Eo(Axis::Fb) && eo.side == Side::Normal;
        assert_eq!(
            edge_orientations(&cube, 5).iter().filter(is_counted).count(),
            numbers[6],
            "{scramble}"
        );
    }
}

#[test]
fn direct_drs_are_as_short_as_nissy_finds() {
    for (scramble, numbers) in nissy_rows() {
        for (&axis, &length) in Axis::VARIANTS.iter().zip(&numbers[3..6]) {
            let dr = shortest_direct_dr(&legal(&scramble), axis);
            assert!(
                dr.len() == length
                    && has_dr(&Cube::solved(Size::THREE).after(&scramble).after(&dr), axis),
                "{scramble}"
            );
        }
    }
}

#[test]
fn each_step_of_a_solution_does_what_it_is_called() {
    let mut lengths = Vec::new();
    for (scramble, _) in nissy_rows().take(4) {
        let steps = solve(&legal(&scramble), &Cancel::default()).unwrap();
        let (StepKind::Eo(eo), StepKind::Dr(dr)) = (steps[0].kind, steps[1].kind) else {
            panic!("{steps:?}")
        };
        assert!(
            has_dr(&after_steps(&scramble, &steps[..2]), dr)
                && after_steps(&scramble, &steps).is_solved()
        );
        // A step is proved by the rest of the solution doing without some quarter turns.
        let quarters = |from: usize| {
            let later = steps[from..].iter().flat_map(|step| step.moves.iter());
            later
                .filter(|turn| turn.amount.quarters() != 2)
                .map(|turn| Axis::of(turn.face))
                .collect::<Vec<_>>()
        };
        assert!(
            !quarters(1).contains(&eo)
                && quarters(2).iter().all(|axis| *axis == dr)
                && quarters(3).is_empty()
        );
        lengths.push(steps.iter().map(|step| step.moves.len()).sum::<usize>());
    }
    assert!(lengths.iter().sum::<usize>() <= 23 * lengths.len(), "{lengths:?}");
}

#[test]
fn an_easy_cube_skips_steps() {
    for (scramble, length) in [("", 0), ("R2", 1), ("R U", 2)] {
        let steps = solve(&legal(&moves(scramble)), &Cancel::default()).unwrap();
        assert!(after_steps(&moves(scramble), &steps).is_solved());
        assert_eq!(steps.iter().map(|step| step.moves.len()).sum::<usize>(), length, "{steps:?}");
    }
    let short = moves("F R U R' U' F'");
    assert!(after_steps(&short, &solve(&legal(&short), &Cancel::default()).unwrap()).is_solved());
}

#[test]
fn listed_drs_are_drs() {
    let (scramble, _) = nissy_rows().next().unwrap();
    let listed = domino_reductions(&legal(&scramble), None, 10, &Cancel::default());
    assert_eq!(listed.len(), 10);
    for steps in listed {
        let StepKind::Dr(axis) = steps[1].kind else { panic!("{steps:?}") };
        assert!(has_dr(&after_steps(&scramble, &steps), axis), "{steps:?}");
    }
}

#[test]
fn the_three_cycles_are_as_many_as_counting_gives() {
    // Any three pieces, in two directions, with a free orientation for two of them.
    let distinct: HashSet<_> = three_cycles::THREE_CYCLES.iter().copied().collect();
    assert_eq!(distinct.len(), 56 * 2 * 9 + 220 * 2 * 4);
    assert!(distinct.into_iter().all(three_cycles::is_three_cycle));
    for (algorithm, is_cycle) in [
        ("[R U R', D]", true),
        ("R2 U F B' R2 B F' U R2", true),
        ("", false),
        ("(R2 U2)3", false),
        // Three corners that are twisted in place.
        ("[(R' D' R D)2, U] [(R' D' R D)2, U2]", false),
    ] {
        let cubie = legal(&moves(algorithm)).pieces.into();
        assert_eq!(three_cycles::is_three_cycle(cubie), is_cycle, "{algorithm}");
    }
}

#[test]
fn a_finish_is_at_least_as_short_as_the_two_insertions_that_were_taken_out() {
    let [start, middle, end] = ["F2 L", "D' B R U B2 L' F D R2 F'", "U L"];
    let skeleton = moves(&format!("{start} {middle} {end}"));
    for (first, second) in [
        ("[R' D R, U]", "[F' U F, D2]"),
        ("[R' D R, U]", "F2 U2 F B' R2 F' B F2"),
        ("R2 U D' F2 U' D", "F2 R L' U2 R' L"),
    ] {
        let solution = moves(&format!("{start} {first} {middle} {second} {end}"));
        let scramble = solution.inverse();
        let found = best_insertions(&legal(&scramble), &skeleton, 3, &Cancel::default());
        assert!(!found.is_empty(), "{solution}");
        for finish in &found {
            assert!(
                Cube::solved(Size::THREE).after(&scramble).after(finish.solution()).is_solved()
            );
            assert!(
                finish.solution().len() <= solution.simplified(Size::THREE).len(),
                "{finish:?}"
            );
        }
    }
}
