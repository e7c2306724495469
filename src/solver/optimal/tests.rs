//! Checks the proof table against plain breadth-first search, and pins its format.

use std::collections::HashSet;
use std::sync::LazyLock;

use strum::VariantArray;

use super::by_class::ClassSearcher;
use super::key::{CLASSES, KEYS, KeyDetail, kinds};
use super::search::{Node, Searcher};
use super::{Iteration, Outcome, Table, TableSize, Wanted};
use crate::cube::random::{Seed, SeededRng};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::Cancel;
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Portable, Simd, SimdTask, run_fastest};
use crate::solver::scramble::random_cubie;
use crate::solver::turns::{FaceTurn, Length, Path, TurnSet};

static TINY: LazyLock<Table> = LazyLock::new(|| build_tiny(2));

fn build_tiny(threads: usize) -> Table {
    Table::build(TableSize::Tiny, threads.try_into().unwrap(), &Cancel::default(), |_| {}).unwrap()
}

fn passes(detail: KeyDetail, distance: Length, cubie: &Cubie) -> bool {
    let seen_as = KEYS.class_view(Portable, cubie);
    let key = KEYS.conjugation(detail, seen_as).key(Portable, seen_as.class, cubie);
    TINY.filter(detail, distance).unwrap().locate(key).is_set(TINY.words())
}

/// The cubes at each distance, with no symmetry and no hash. Cubes that look alike under `names` count once.
fn breadth_first(names: Cubie, radius: usize) -> Vec<Vec<Cubie>> {
    let mut seen = HashSet::from([names]);
    let mut shells = vec![vec![Cubie::SOLVED]];
    for inner in 0..radius {
        let children =
            shells[inner].iter().flat_map(|&cubie| FaceTurn::cubies().map(|turn| cubie * turn));
        let shell = children.filter(|&child| seen.insert(names * child)).collect();
        shells.push(shell);
    }
    shells
}

#[test]
fn the_corners_have_the_published_number_of_classes() {
    assert_eq!((KEYS.examples.len(), CLASSES), (3393, 3393));
}

#[test]
fn the_bounds_agree_with_breadth_first_search() {
    let cubes = breadth_first(Cubie::SOLVED, 5);
    assert_eq!(cubes.iter().map(Vec::len).collect::<Vec<_>>(), [1, 18, 243, 3240, 43_239, 574_908]);
    for (detail, shells) in
        [(KeyDetail::Whole, cubes), (KeyDetail::Coset, breadth_first(kinds(), 5))]
    {
        for (distance, shell) in (0..).zip(&shells) {
            for within in [distance, distance + 1, 7] {
                let all_pass = shell.iter().all(|cubie| passes(detail, within, cubie));
                assert!(all_pass, "{detail:?} {distance}");
            }
        }
        let let_through = shells[5].iter().filter(|cubie| passes(detail, 4, cubie)).count();
        assert!(let_through < shells[5].len() / 50, "{detail:?} {let_through}");
    }
}

#[test]
fn beyond_the_ball_near_cubes_pass_and_few_others() {
    let mut rng = SeededRng::new(Seed(1), 0);
    let turns = FaceTurn::cubies();
    for (detail, distance) in
        [(KeyDetail::Whole, 6), (KeyDetail::Whole, 7), (KeyDetail::Coset, 7), (KeyDetail::Coset, 8)]
    {
        for _ in 0..200_000 {
            let near = (0..distance).fold(Cubie::SOLVED, |cubie, _| cubie * rng.choose(&turns));
            assert!(passes(detail, distance, &near), "{detail:?} {distance}");
        }
        let far = (0..2000).filter(|_| passes(detail, distance, &random_cubie(&mut rng))).count();
        assert!(far < 300, "{detail:?} {distance}: {far}");
    }
}

#[test]
fn the_vector_kernel_finds_the_same_solutions_as_the_portable_one() {
    #[derive(Clone, Copy)]
    struct Search(Cubie, Length);

    impl SimdTask for Search {
        type Output = Option<Vec<FaceTurn>>;

        fn run(self, simd: impl Simd) -> Self::Output {
            let mut searcher = Searcher::new(&TINY);
            searcher.push(Node::root(self.0), self.1);
            searcher.finish(&Budget::default(), simd).ok()?;
            Some(searcher.solutions.first()?.turns().collect())
        }
    }

    let mut rng = SeededRng::new(Seed(1), 0);
    let turns = FaceTurn::cubies();
    for _ in 0..20 {
        let cubie = (0..12).fold(Cubie::SOLVED, |cubie, _| cubie * rng.choose(&turns));
        let mut searches = (0..=12).map(|length| Search(cubie, length));
        let is_solved = searches.any(|search| {
            let solution = run_fastest(search);
            assert_eq!(solution, search.run(Portable));
            solution.is_some()
        });
        assert!(is_solved);
    }
}

fn cubie_after(moves: &str) -> Cubie {
    let cube = Cube::solved(Size::THREE).after(&Sequence::parse(moves, Size::THREE).unwrap());
    LegalCube::try_from(&cube).unwrap().pieces.into()
}

/// The search by class starts at 14 moves with this table. The second cube is an N permutation, which is symmetric
/// and has many solutions.
#[test]
fn the_search_by_class_lists_the_same_solutions_as_the_depth_first_search() {
    for moves in ["U' B' L F' B D2 B2 D F B' L B' R B", "R U' L U2 R' U L' R U' L U2 R' U L' U"] {
        let cubie = cubie_after(moves);
        let budget = Budget::default();
        let depth_first = |length| {
            let mut searcher = Searcher::new(&TINY);
            searcher.push(Node::root(cubie), length);
            run_fastest(Finish(&mut searcher));
            Some(searcher.solutions).filter(|found| !found.is_empty())
        };
        let expected = (0..=14).find_map(depth_first).unwrap();
        let mut iteration = Iteration::new(cubie, expected[0].length(), Wanted::All, &TINY);
        let listed = loop {
            if let Outcome::Finished(solutions) = iteration.advance(&budget) {
                break solutions;
            }
        };
        assert_eq!((expected[0].length(), listed.len()), (14, expected.len()), "{moves}");
        for solution in listed {
            assert_eq!(
                solution.iter().fold(cubie, |cubie, turn| cubie * turn.cubie()),
                Cubie::SOLVED
            );
        }
    }
}

/// A solution is planted by its ending, six moves and the rest, and only the class that it passes through is searched.
#[test]
fn the_search_by_class_finds_every_planted_solution() {
    let mut rng = SeededRng::new(Seed(1), 0);
    let (cubies, budget) = (FaceTurn::cubies(), Budget::default());
    let mut by_class = ClassSearcher::new(&TINY);
    for ending in (0..=2).cycle().take(900) {
        let mut backwards = vec![rng.choose(&Vec::from_iter(TurnSet::ALL))];
        while backwards.len() < ending + 14 {
            backwards.push(rng.choose(&Vec::from_iter(backwards[backwards.len() - 1].followers())));
        }
        let undo = |cubie: Cubie, turn: &FaceTurn| cubie * turn.inverse().cubie();
        let root = Node::root(backwards.iter().fold(Cubie::SOLVED, undo));
        let after = |turns: &[FaceTurn]| {
            turns.iter().fold(root, |node, &turn| node.child(turn, &cubies, Portable))
        };
        let class = KEYS.class_view(Portable, &after(&backwards[..ending + 6]).cubie).class;
        let mut searcher = Searcher::new(&TINY);
        let endings = [after(&backwards[..ending])];
        assert!(
            by_class.search(&endings, class..class + 1, &mut searcher, &budget, Portable).is_ok()
        );
        run_fastest(Finish(&mut searcher));
        backwards.sort();
        let is_planted = |path: &Path| {
            let mut turns = Vec::from_iter(path.turns());
            turns.sort();
            turns == backwards
        };
        assert!(searcher.solutions.iter().any(is_planted), "{backwards:?}");
    }
}

struct Finish<'a, 'b>(&'a mut Searcher<'b>);

impl SimdTask for Finish<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, simd: impl Simd) {
        assert!(self.0.finish(&Budget::default(), simd).is_ok());
    }
}

/// If this fails, files that were saved earlier would give wrong proofs, so the format needs a new version.
#[test]
fn the_format_is_that_of_version_one() {
    assert_eq!(
        [&*TINY, &build_tiny(3)].map(|table| crc32fast::hash(&table.memory)),
        [1_185_476_678; 2]
    );
    let layouts = TableSize::VARIANTS
        .iter()
        .filter(|&&size| size != TableSize::Mb100)
        .flat_map(|size| size.layouts());
    let numbers = layouts.flat_map(|layout| [layout.rows, layout.row_words, layout.set_bits]);
    let bytes: Vec<u8> = numbers.flat_map(|number| (number as u64).to_le_bytes()).collect();
    assert_eq!(crc32fast::hash(&bytes), 763_658_411);
    let deepest = TableSize::Mb100.layouts().pop().unwrap();
    assert_eq!((deepest.distance, deepest.row_words, deepest.set_bits), (9, 3260, 4));
}

#[test]
fn every_size_fills_its_room_and_no_more() {
    for size in TableSize::VARIANTS {
        let spare = size.bytes().checked_sub(8 * size.words() as u64 + 32);
        assert!(spare.is_some_and(|spare| spare < 40_000), "{size:?}");
    }
}
