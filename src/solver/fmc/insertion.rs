//! Finds the best insertions for a skeleton, which is a solution that leaves a few pieces unsolved.
//!
//! In the skeleton `P Q`, the moves inserted after P have to solve the cube that `Q scramble P` makes. The optimal solver lists
//! those for every gap, and the best are the ones of which most cancels. A skeleton that leaves more than a 3-cycle is also
//! tried with two 3-cycles, one after the other, as people finish it.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use itertools::Itertools;

use super::three_cycles::{THREE_CYCLES, is_three_cycle};
use crate::cube::{LegalCube, Move, Sequence, Size};
use crate::solver::cubie::Cubie;
use crate::solver::turns::{FaceTurn, Length};
use crate::solver::{Cancel, SolveExtras, Table, TableSize, list_shortest};

pub const MAX_INSERTION_LENGTH: Length = 12;
/// No shorter sequence moves only a few pieces.
const MIN_INSERTION_LENGTH: Length = 6;
/// An insertion may be this much longer than the shortest one, in case more of it cancels.
const EXTRA_LENGTH: Length = 2;
/// The longest 3-cycle that is used as one of two insertions.
const MAX_CYCLE_LENGTH: Length = 9;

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
    /// The skeleton with the moves in place, and with everything cancelled that can be.
    pub result: Sequence,
}

/// One way to turn a skeleton into a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The first of two insertions. Its result is the skeleton of `last`.
    pub first: Option<Insertion>,
    pub last: Insertion,
}

impl Finish {
    pub fn solution(&self) -> &Sequence {
        &self.last.result
    }

    pub fn insertions(&self) -> impl Iterator<Item = &Insertion> {
        self.first.iter().chain([&self.last])
    }
}

/// Returns up to `count` of the finishes that give the shortest solution, with two insertions only if that is shorter than
/// with one. The skeleton has only face turns.
pub fn best_insertions(
    scrambled: &LegalCube,
    skeleton: &[Move],
    count: usize,
    cancel: &Cancel,
) -> Vec<Finish> {
    let mut search = InsertionSearch { scrambled, cancel, cycle_algorithms: HashMap::new() };
    let gaps = gaps_in(skeleton, scrambled);
    let mut found = search.with_one_insertion(&gaps);
    if !gaps.iter().any(|gap| is_three_cycle(gap.unsolved)) {
        found.extend(search.with_two_insertions(&gaps));
    }
    let best = found
        .into_iter()
        .min_set_by_key(|finish| (finish.solution().len(), finish.first.is_some()));
    best.into_iter().unique_by(|finish| in_usual_order(finish.solution())).take(count).collect()
}

struct InsertionSearch<'a> {
    scrambled: &'a LegalCube,
    cancel: &'a Cancel,
    /// The shortest solutions of each 3-cycle that has come up.
    cycle_algorithms: HashMap<Cubie, Vec<Sequence>>,
}

impl InsertionSearch<'_> {
    fn with_one_insertion(&self, gaps: &[Gap]) -> Vec<Finish> {
        let mut found: Vec<Insertion> = Vec::new();
        for length in MIN_INSERTION_LENGTH..=MAX_INSERTION_LENGTH {
            if found.first().is_some_and(|shortest| {
                shortest.moves.len() + usize::from(EXTRA_LENGTH) < length.into()
            }) {
                break;
            }
            for gap in gaps {
                let solutions = self.solutions(gap.unsolved, length);
                found.extend(solutions.iter().map(|moves| gap.insert(moves)));
            }
        }
        found.into_iter().map(|last| Finish { first: None, last }).collect()
    }

    fn with_two_insertions(&mut self, gaps: &[Gap]) -> Vec<Finish> {
        let mut firsts = Vec::new();
        for gap in gaps {
            for &cycle in THREE_CYCLES.iter().filter(|&&it| is_three_cycle(gap.unsolved * it)) {
                firsts.extend(self.insert_cycle(gap, cycle.inverse()));
            }
        }
        let mut found = Vec::new();
        for first in firsts.into_iter().unique_by(|first| in_usual_order(&first.result)) {
            if self.cancel.is_cancelled() {
                break;
            }
            let gaps = gaps_in(&first.result, self.scrambled);
            let lasts = gaps.iter().flat_map(|gap| self.insert_cycle(gap, gap.unsolved));
            let best = lasts.min_set_by_key(|last| last.result.len());
            found.extend(best.into_iter().map(|last| Finish { first: Some(first.clone()), last }));
        }
        found
    }

    /// Inserts each shortest solution of a 3-cycle. There are none if they are too long.
    fn insert_cycle(&mut self, gap: &Gap, cycle: Cubie) -> Vec<Insertion> {
        if !self.cycle_algorithms.contains_key(&cycle) {
            let shortest = (MIN_INSERTION_LENGTH..=MAX_CYCLE_LENGTH)
                .map(|length| self.solutions(cycle, length))
                .find(|solutions| !solutions.is_empty());
            self.cycle_algorithms.insert(cycle, shortest.unwrap_or_default());
        }
        self.cycle_algorithms[&cycle].iter().map(|moves| gap.insert(moves)).collect()
    }

    fn solutions(&self, cubie: Cubie, length: Length) -> Vec<Sequence> {
        let mut cube = *self.scrambled;
        cube.pieces = cubie.into();
        let extras = SolveExtras::with_table(TABLE.as_ref());
        list_shortest(&cube, length, extras, self.cancel, &mut |_| {}).unwrap_or_default()
    }
}

/// A place in a skeleton.
struct Gap {
    before: Sequence,
    after: Sequence,
    /// The cube that moves inserted here have to solve.
    unsolved: Cubie,
}

impl Gap {
    fn insert(&self, moves: &Sequence) -> Insertion {
        let whole = Sequence::from([&self.before[..], moves, &self.after].concat());
        Insertion {
            before: self.before.clone(),
            after: self.after.clone(),
            moves: moves.clone(),
            result: whole.simplified(Size::THREE),
        }
    }
}

/// Every way to cut the skeleton in two, with turns of opposite faces in either order.
fn gaps_in(skeleton: &[Move], scrambled: &LegalCube) -> Vec<Gap> {
    let cut = |moves: &[Move], at| {
        let (before, after) = moves.split_at(at);
        let unsolved = product(after) * Cubie::from(scrambled.pieces) * product(before);
        Gap { before: before.to_vec().into(), after: after.to_vec().into(), unsolved }
    };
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
