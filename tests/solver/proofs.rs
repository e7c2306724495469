//! Shortest solutions, with the table and without it.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use twistack::cube::{LegalCube, Sequence};
use twistack::internals::bare_proof;
use twistack::solver::{Cancel, Table, TableError, TableSize, prove};

use crate::cubes::{cube_after, eighteen_move_scramble, read_cases};

const TWO_THREADS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

static TINY_TABLE: LazyLock<Table> = LazyLock::new(|| {
    Table::build(TableSize::Tiny, TWO_THREADS, &Cancel::default(), |_| {}).unwrap()
});

fn legal_cube(scramble: &str) -> LegalCube {
    LegalCube::try_from(&cube_after(3, scramble)).unwrap()
}

fn checked_proof(scramble: &str, table: Option<&Table>, threads: usize) -> Sequence {
    let solution = bare_proof(&legal_cube(scramble), table, threads).unwrap();
    assert!(cube_after(3, &format!("{scramble} {solution}")).is_solved(), "{scramble}");
    solution
}

#[test]
fn proven_cubes_get_their_length_and_one_solution_on_any_threads() {
    for row in read_cases("optimal") {
        let alone = checked_proof(&row[0], Some(&TINY_TABLE), 1);
        assert_eq!(alone.len().to_string(), row[1]);
        assert_eq!(checked_proof(&row[0], Some(&TINY_TABLE), 3), alone);
    }
}

/// Symmetric cubes, and cubes that only cosets would take for solved. The other proof shares no table with this one.
#[test]
fn both_proofs_agree_on_the_cubes_that_take_other_paths() {
    for scramble in [
        "",
        "R",
        "U D",
        "R2 L2 U2 D2 F2 B2",
        "U D' R L' F B' U D'",
        "(R2 U2)3",
        "R2 U2 F2 L2 D2 B2 R2 F2 U2 L2",
        "(R L F B U D)2",
        "(U2 R L F2 R' L')2 U D",
        "R2 L2 U R2 L2 D' F2 B2 U2 F2 B2 D2 R L",
        "F R U R' U' F' B L U L' U' B'",
        "M' U M' U M' U2 M U M U M U2",
        "R U R' U' R' F R2 U' R' U' R U R' F'",
    ] {
        assert_eq!(
            checked_proof(scramble, Some(&TINY_TABLE), 2).len(),
            checked_proof(scramble, None, 1).len(),
            "{scramble}"
        );
    }
}

#[test]
fn the_library_reports_and_stops_with_its_best_so_far() {
    let scramble = eighteen_move_scramble();
    for table in [Some(&*TINY_TABLE), None] {
        let cancel = Cancel::default();
        let mut bounds = Vec::new();
        let solution = prove(&legal_cube(&scramble), table, TWO_THREADS, &cancel, |progress| {
            assert!(progress.remaining <= progress.remaining_at_most);
            bounds.push(progress.lower_bound);
            if progress.lower_bound == 14 {
                assert!(progress.best.is_some() && !progress.remaining.is_zero());
                cancel.cancel();
            }
        });
        let solution = solution.unwrap();
        assert!(bounds.is_sorted() && bounds.contains(&13));
        assert_eq!((solution.lower_bound(), solution.is_shortest()), (14, false));
        assert!(cube_after(3, &format!("{scramble} {}", solution.moves())).is_solved());
    }
    let cancel = Cancel::default();
    let built = Table::build(TableSize::Tiny, TWO_THREADS, &cancel, |_| cancel.cancel());
    assert!(matches!(built, Err(TableError::Cancelled)));
}
