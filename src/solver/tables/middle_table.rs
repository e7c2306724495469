//! The second phase's small pruning tables: a permutation of eight pieces, with that of the four middle edges.
//!
//! A row has only 24 entries, so a turn moves a whole row with a few byte shuffles. The table is therefore filled by
//! relaxation (Bellman–Ford), a row at a time, which is several times as fast as a BFS of single entries.

use crate::solver::coordinates::{Coordinate, Middle, MoveTable, Value};
use crate::solver::kernel::{Bytes, SELECT_ZERO, Simd, SimdTask, run_fastest};
use crate::solver::pruning_table::Rows;
use crate::solver::symmetry::{SymmetryIndex, UPRIGHT};
use crate::solver::turns::{Length, SECOND_PHASE_TURNS};

const HALF: usize = size_of::<Bytes>();

/// A distance for each permutation of the middle edges, and then padding whose value does not matter.
type Row = [Bytes; 2];
/// The shuffles that permute a row, indexed by the half that entries enter, then the half they leave.
type RowShuffle = [[Bytes; 2]; 2];

/// Larger than any distance, and small enough to add one to.
const UNREACHED: Length = 100;

/// One row for each symmetry class of the eight pieces.
pub struct MiddleTable(Box<[Row]>);

impl MiddleTable {
    pub fn build(
        rows: Rows<SECOND_PHASE_TURNS>,
        turns: &MoveTable<SECOND_PHASE_TURNS>,
        views: &MoveTable<UPRIGHT>,
    ) -> MiddleTable {
        let mut shuffles = vec![[[[SELECT_ZERO; HALF]; 2]; 2]; SECOND_PHASE_TURNS * UPRIGHT];
        for (step, shuffle) in shuffles.iter_mut().enumerate() {
            for column in 0..Middle::COUNT {
                let turned = turns.row(column as Value)[step / UPRIGHT];
                let source = usize::from(views.row(turned)[step % UPRIGHT]);
                shuffle[column / HALF][source / HALF][column % HALF] = (source % HALF) as u8;
            }
        }
        let neighbours = |&representative: &Value| {
            std::array::from_fn(|turn| {
                let (class, symmetry) = rows.classes.reduce(rows.turns.row(representative)[turn]);
                Neighbour { class: class as u16, shuffle: (turn * UPRIGHT + symmetry) as u16 }
            })
        };
        let neighbours = rows.classes.representatives.iter().map(neighbours).collect();
        run_fastest(Relaxation { neighbours, shuffles })
    }

    /// Takes the eight pieces' class and symmetry, and the middle edges as seen through each symmetry.
    #[inline(always)]
    pub fn get(
        &self,
        (class, symmetry): (usize, SymmetryIndex),
        views: &[Value; UPRIGHT],
    ) -> Length {
        self.0[class].as_flattened()[usize::from(views[symmetry]) % (2 * HALF)]
    }
}

/// The row that a turn leads to, and the index of the shuffle that lines its entries up with those before the turn.
struct Neighbour {
    class: u16,
    shuffle: u16,
}

struct Relaxation {
    neighbours: Vec<[Neighbour; SECOND_PHASE_TURNS]>,
    shuffles: Vec<RowShuffle>,
}

impl SimdTask for Relaxation {
    type Output = MiddleTable;

    /// Lowers each entry to one more than its nearest neighbour, until no entry changes.
    #[inline(always)]
    fn run(self, simd: impl Simd) -> MiddleTable {
        let mut rows = vec![[[UNREACHED; HALF]; 2]; self.neighbours.len()];
        rows[0][0][0] = 0;
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (class, neighbours) in self.neighbours.iter().enumerate() {
                let mut row = rows[class];
                for neighbour in neighbours {
                    let other = &rows[usize::from(neighbour.class)];
                    let shuffle = &self.shuffles[usize::from(neighbour.shuffle)];
                    for (half, orders) in row.iter_mut().zip(shuffle) {
                        let first = simd.shuffle(&other[0], &orders[0]);
                        let second = simd.shuffle(&other[1], &orders[1]);
                        for column in 0..HALF {
                            half[column] = half[column].min((first[column] | second[column]) + 1);
                        }
                    }
                }
                has_changed |= row != rows[class];
                rows[class] = row;
            }
        }
        MiddleTable(rows.into())
    }
}
