//! Checks the built-in sets against every possible state and against published names.

use std::collections::HashSet;

use itertools::Itertools;

use super::*;
use crate::cube::{Face, Size, Sticker};

/// Returns the cubes that the generators can reach: one for each arrangement of the stickers that `is_seen` accepts.
fn reachable_states(
    size: Size,
    generators: &[&str],
    is_seen: impl Fn(Sticker) -> bool,
) -> Vec<Cube> {
    let generators: Vec<Sequence> =
        generators.iter().map(|text| cube3::parse_moves(text)).collect();
    let painted = Sticker::all(size).map(|s| if is_seen(s) { s.face(size) } else { Face::D });
    let mut all = vec![(Cube::from_stickers(size, painted), Cube::solved(size))];
    let mut seen: HashSet<Cube> = [all[0].0.clone()].into();
    for next in 0.. {
        let Some((painted, real)) = all.get(next).cloned() else { break };
        for moves in &generators {
            if seen.insert(painted.clone().after(moves)) {
                all.push((painted.clone().after(moves), real.clone().after(moves)));
            }
        }
    }
    all.into_iter().map(|(_, real)| real).collect()
}

/// Asserts that exactly one case solves each cube. `is_done` must be independent of `Goal`, which is under test.
fn assert_one_case_each(
    set: StandardSet,
    count: usize,
    cubes: &[Cube],
    is_done: impl Fn(&Cube) -> bool,
) {
    let is_done = |cube: &Cube| AUFS.iter().any(|turn| is_done(&cube.clone().after(turn)));
    let mut met = std::collections::BTreeSet::new();
    for cube in cubes {
        let solves = |case: &Case| {
            AUFS.iter()
                .any(|turn| is_done(&cube.clone().after(turn).after(case.standard_algorithm())))
        };
        let solving: Vec<Case> = Case::all(set.set()).filter(solves).collect();
        assert_eq!(solving.len(), usize::from(!is_done(cube)), "{cube}");
        assert_eq!(Case::recognise(set, cube), solving.first().copied());
        met.extend(solving);
    }
    assert_eq!((met.len(), set.set().cases.len()), (count, count));
}

const SUNE: &str = "R U R' U R U2 R'";
const A_PERM: &str = "R' F R' B2 R F' R' B2 R2";
const FLIP: &str = "F R U R' U' F'";

fn has_two_layers(cube: &Cube) -> bool {
    are_home(cube, |s| s.centre(Size::THREE).y < 1)
}

fn is_oriented(cube: &Cube) -> bool {
    cube.face(Face::U) == [Face::U; 9]
}

fn is_corner(sticker: Sticker) -> bool {
    sticker.centre(Size::THREE).cmpne(glam::IVec3::ZERO).all()
}

fn are_home(cube: &Cube, is_wanted: impl Fn(Sticker) -> bool) -> bool {
    Sticker::all(Size::THREE).all(|s| !is_wanted(s) || cube.sticker(s) == s.face(Size::THREE))
}

#[test]
fn every_pair_is_exactly_one_case() {
    let generators = ["U", "R U R'", "F' U F"];
    let cubes = reachable_states(Size::THREE, &generators, |s| s.centre(Size::THREE).y < 1);
    // The pair's corner has 15 positions and its edge has 10.
    assert_eq!(cubes.len(), 150);
    assert_one_case_each(StandardSet::F2l, 41, &cubes, has_two_layers);
}

#[test]
fn every_last_layer_is_exactly_one_case() {
    let tops =
        reachable_states(Size::THREE, &["U", SUNE, FLIP], |s| s.face(Size::THREE) == Face::U);
    assert_eq!(tops.len(), 27 * 8);
    assert_one_case_each(StandardSet::Oll, 57, &tops, |cube| {
        has_two_layers(cube) && is_oriented(cube)
    });
    let orders =
        reachable_states(Size::THREE, &["U", A_PERM, "R2 U R U R' U' R' U' R' U R'"], |_| true);
    assert_eq!(orders.len(), 24 * 24 / 2);
    assert_one_case_each(StandardSet::Pll, 21, &orders, Cube::is_solved);
}

#[test]
fn the_last_corners_are_exactly_one_case() {
    let cubes = reachable_states(Size::THREE, &["U", SUNE, A_PERM], is_corner);
    assert_eq!(cubes.len(), 27 * 24);
    assert_one_case_each(StandardSet::Coll, 42, &cubes, |cube| {
        has_two_layers(cube) && is_oriented(cube) && are_home(cube, is_corner)
    });
    let in_blocks = |s: Sticker| s.centre(Size::THREE).x != 0 && s.centre(Size::THREE).y < 1;
    assert_one_case_each(StandardSet::Cmll, 42, &cubes, |cube| {
        are_home(cube, |s| in_blocks(s) || is_corner(s))
    });
    let cubes_2x2 = reachable_states(Size::TWO, &["U", SUNE, A_PERM], |_| true);
    assert_eq!(cubes_2x2.len(), 27 * 24);
    assert_one_case_each(StandardSet::Cll, 42, &cubes_2x2, Cube::is_solved);
}

/// Asserts that the set's cases, from every angle, are each of the cubes exactly once.
fn assert_covers(set: StandardSet, count: usize, cubes: HashSet<Cube>) {
    let size = set.set().size;
    let mut covered = HashSet::new();
    for case in Case::all(set.set()) {
        let setup = case.standard_algorithm().inverse();
        let angles = AUFS.iter().cartesian_product(AUFS.iter());
        let own: HashSet<Cube> = angles
            .map(|(before, after)| Cube::solved(size).after(&concat(&[before, &setup, after])))
            .collect();
        assert!(covered.is_disjoint(&own), "{case}");
        covered.extend(own);
    }
    assert_eq!(set.set().cases.len(), count);
    assert!(covered == cubes, "{} of {} cubes", covered.len(), cubes.len());
}

#[test]
fn every_last_layer_with_oriented_edges_and_twisted_corners_is_exactly_one_zbll() {
    let cubes = reachable_states(Size::THREE, &["U", SUNE, A_PERM], |_| true);
    assert_eq!(cubes.len(), 27 * 24 * 24 / 2);
    assert_covers(
        StandardSet::Zbll,
        472,
        cubes.into_iter().filter(|cube| !is_oriented(cube)).collect(),
    );
    // Recognition goes by the training scrambles' table, so this also checks that the two agree on the names.
    for case in Case::all(StandardSet::Zbll.set()) {
        let cube = Cube::solved(Size::THREE).after(&case.standard_algorithm().inverse());
        assert_eq!(Case::recognise(StandardSet::Zbll, &cube), Some(case));
    }
}

#[test]
fn every_2x2_with_a_face_and_a_swap_in_it_is_exactly_one_eg_case() {
    let tops = reachable_states(Size::TWO, &["U", SUNE, A_PERM], |_| true);
    // A T perm on the bottom swaps its two front corners, and a Y perm two opposite ones.
    let front_swap = "x2 y R U R' U' R' F R2 U' R' U' R U R' F' y' x2";
    let diagonal_swap = "x2 F R U' R' U' R U R' F' R U R' U' R' F R F' x2";
    for (set, swap) in [(StandardSet::Eg1, front_swap), (StandardSet::Eg2, diagonal_swap)] {
        let swap = cube3::parse_moves(swap);
        assert_covers(set, 43, tops.iter().map(|cube| cube.clone().after(&swap)).collect());
        for (case, cll) in Case::all(set.set()).skip(1).zip(Case::all(StandardSet::Cll.set())) {
            let top =
                Cube::solved(Size::TWO).after(&case.standard_algorithm().inverse()).after(&swap);
            assert_eq!(
                (Case::recognise(StandardSet::Cll, &top), case.name()),
                (Some(cll), cll.name())
            );
        }
    }
}

#[test]
fn corners_are_named_by_their_shape() {
    let shapes = [("H", 21), ("Pi", 22), ("U", 23), ("T", 24), ("L", 25), ("AS", 26), ("S", 27)];
    for case in Case::all(StandardSet::Coll.set()) {
        let cube = Cube::solved(Size::THREE).after(&case.standard_algorithm().inverse());
        let shape =
            shapes.iter().find(|(name, _)| *name == case.name().trim_end_matches(char::is_numeric));
        let oll = Case::recognise(StandardSet::Oll, &cube);
        assert_eq!(
            oll.map(|oll| oll.name().to_owned()),
            shape.map(|(_, number)| number.to_string())
        );
        assert_eq!(Case::recognise(StandardSet::Cmll, &cube).unwrap().name(), case.name());
        let cube_2x2 = Cube::solved(Size::TWO).after(&cube3::parse_moves(
            &case.standard_algorithm().inverse().to_string().replace('w', ""),
        ));
        assert_eq!(Case::recognise(StandardSet::Cll, &cube_2x2).unwrap().name(), case.name());
    }
}

#[test]
fn names_are_the_standard_ones() {
    let rows: Vec<Vec<&str>> = include_str!("../../../tests/cases/last-layer.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 57 + 21);
    let wrong = rows.iter().filter(|row| {
        let case = Case::from_name(&format!("{} {}", row[0], row[1]), &[]).unwrap();
        let mut angles = AUFS.iter().flat_map(|before| {
            AUFS.iter()
                .map(move |after| concat(&[before, &case.standard_algorithm().inverse(), after]))
        });
        !angles.any(|moves| {
            let cube = Cube::solved(Size::THREE).after(&moves);
            let top = cube.face(Face::U);
            let parts = [top].into_iter().chain(cube3::SIDES.map(|side| &cube.face(side)[..3]));
            let text = parts.map(|part| part.iter().join("")).join(" ");
            row[2] == if row[0] == "OLL" { text.replace(['R', 'F', 'L', 'B'], ".") } else { text }
        })
    });
    assert_eq!(wrong.collect::<Vec<_>>(), Vec::<&Vec<&str>>::new());
}
