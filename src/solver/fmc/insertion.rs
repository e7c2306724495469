//! Finds the best insertions for a skeleton, which is a solution that leaves a few pieces unsolved.
//!
//! In the skeleton `P Q`, the moves inserted after P have to solve the cube that `Q scramble P` makes. The optimal solver lists
//! those for every gap, and the best are the ones of which most cancels.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::cube::{LegalCube, Move, Sequence, Size};
use crate::solver::cubie::Cubie;
use crate::solver::turns::{FaceTurn, Length};
use crate::solver::{Cancel, SolveExtras, Table, TableSize, list_shortest};

pub const MAX_INSERTION_LENGTH: Length = 12;
/// No shorter sequence moves only a few pieces.
const MIN_INSERTION_LENGTH: Length = 6;
/// An insertion may be this much longer than the shortest one, in case more of it cancels.
const EXTRA_LENGTH: Length = 2;

/// The solver's smallest pruning table, which is enough for so few moves. It is never saved to disk.
static TABLE: LazyLock<Option<Table>> = LazyLock::new(|| {
    Table::build(TableSize::Tiny, NonZeroUsize::MIN, &Cancel::default(), |_| {}).ok()
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insertion {
    /// The skeleton before the insertion's place, and after it. Turns of opposite faces may have changed order.
    pub before: Sequence,
    pub after: Sequence,
    pub moves: Sequence,
    /// The whole solution, with everything cancelled that can be.
    pub solution: Sequence,
}

/// Returns up to `count` of the insertions that give the shortest solution. The skeleton has only face turns.
pub fn best_insertions(
    scrambled: &LegalCube,
    skeleton: &[Move],
    count: usize,
    cancel: &Cancel,
) -> Vec<Insertion> {
    let gaps = gaps(skeleton);
    let mut found: Vec<Insertion> = Vec::new();
    for length in MIN_INSERTION_LENGTH..=MAX_INSERTION_LENGTH {
        if found.first().is_some_and(|shortest| {
            shortest.moves.len() + usize::from(EXTRA_LENGTH) < length.into()
        }) {
            break;
        }
        for (before, after) in &gaps {
            let left = product(after) * Cubie::from(scrambled.pieces) * product(before);
            let mut cube = *scrambled;
            cube.pieces = left.into();
            let listed = list_shortest(
                &cube,
                length,
                SolveExtras::with_table(TABLE.as_ref()),
                cancel,
                &mut |_| {},
            );
            found.extend(listed.into_iter().flatten().map(|moves| Insertion {
                solution:
                    Sequence::from([&before[..], &moves, after].concat()).simplified(Size::THREE),
                before: before.clone(),
                after: after.clone(),
                moves,
            }));
        }
    }
    let found = found.into_iter().min_set_by_key(|insertion| insertion.solution.len());
    found
        .into_iter()
        .unique_by(|insertion| in_usual_order(&insertion.solution))
        .take(count)
        .collect()
}

/// Every way to cut the skeleton in two, with turns of opposite faces in either order.
fn gaps(skeleton: &[Move]) -> Vec<(Sequence, Sequence)> {
    let cut = |moves: &[Move], at| (moves[..at].to_vec().into(), moves[at..].to_vec().into());
    let parallel =
        (1..skeleton.len()).filter(|&at| skeleton[at - 1].face.axis() == skeleton[at].face.axis());
    let swapped = parallel.map(|at| {
        let mut moves = skeleton.to_vec();
        moves.swap(at - 1, at);
        cut(&moves, at)
    });
    (0..=skeleton.len()).map(|at| cut(skeleton, at)).chain(swapped).collect()
}

fn product(moves: &[Move]) -> Cubie {
    moves
        .iter()
        .fold(Cubie::SOLVED, |cubie, turn| cubie * FaceTurn::new(turn.face, turn.amount).cubie())
}

fn in_usual_order(moves: &[Move]) -> Vec<Move> {
    let runs = moves.chunk_by(|first, second| first.face.axis() == second.face.axis());
    runs.flat_map(|run| run.iter().copied().sorted_by_key(|turn| turn.face)).collect()
}
