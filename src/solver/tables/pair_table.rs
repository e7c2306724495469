//! The first phase's small pruning tables, each over a pair of coordinates, and the BFS that fills them.
//!
//! Every scramble from cold waits for them, and they stay in the CPU cache. So an entry is a whole byte, which is
//! quicker to write and to read than a nibble.

use crate::solver::coordinates::{MoveTable, Value};
use crate::solver::pruning_table::Rows;
use crate::solver::symmetry::{SymmetryIndex, UPRIGHT};
use crate::solver::turns::{Length, TURNS};

const UNREACHED: Length = Length::MAX;

/// One row for each symmetry class of a coordinate. `WIDTH` is a power of two, which spares bounds checks.
pub struct PairTable<const WIDTH: usize>(Box<[[Length; WIDTH]]>);

/// The coordinate whose values are the columns.
pub struct Columns<'a> {
    pub turns: &'a MoveTable<TURNS>,
    pub views: &'a MoveTable<UPRIGHT>,
    /// For each value of the rows' coordinate, a term that is XORed into each view.
    pub view_terms: Option<&'a MoveTable<UPRIGHT>>,
}

/// Where a turn, and then a symmetry that leads back to a representative, take the columns of a row.
struct Step<'a, const WIDTH: usize> {
    turned: &'a [Value; WIDTH],
    seen: &'a [Value; WIDTH],
    term: Value,
}

impl<const WIDTH: usize> Step<'_, WIDTH> {
    #[inline(always)]
    fn apply(&self, column: Value) -> usize {
        let turned = self.turned[usize::from(column) % WIDTH];
        usize::from(self.seen[usize::from(turned) % WIDTH] ^ self.term) % WIDTH
    }
}

impl<const WIDTH: usize> PairTable<WIDTH> {
    pub fn build(rows: Rows<TURNS>, columns: Columns) -> PairTable<WIDTH> {
        // The BFS takes one step for many columns at a time, so it reads these tables by column.
        let (turned, seen) = (transpose::<_, WIDTH>(columns.turns), transpose(columns.views));
        let step = |turn: usize, reached: Value, symmetry: SymmetryIndex| Step {
            turned: &turned[turn],
            seen: &seen[symmetry],
            term: columns.view_terms.map_or(0, |terms| terms.row(reached)[symmetry]),
        };
        let (representatives, count) = (&rows.classes.representatives, columns.turns.count());
        let mut table = vec![[UNREACHED; WIDTH]; representatives.len()];
        table[0][0] = 0;
        let (mut unfilled, mut listed) = (representatives.len() * count, Vec::new());
        for distance in 0.. {
            let frontier: usize = table.iter().map(|row| count_entries(row, distance)).sum();
            unfilled -= frontier;
            if unfilled == 0 {
                break;
            }
            // Once the frontier is large, it is quicker for each unfilled entry to look for a neighbour in it.
            let is_backward = unfilled < 3 * frontier;
            for (class, &representative) in representatives.iter().enumerate() {
                let wanted = if is_backward { UNREACHED } else { distance };
                find_columns(&table[class][..count], wanted, &mut listed);
                for (turn, &reached) in rows.turns.row(representative).iter().enumerate() {
                    let (target, symmetry) = rows.classes.reduce(reached);
                    if is_backward {
                        let step = step(turn, reached, symmetry);
                        fill_from_neighbours(
                            &mut table,
                            [class, target],
                            distance,
                            &mut listed,
                            step,
                        );
                        continue;
                    }
                    for symmetry in rows.classes.symmetries(reached) {
                        let (step, target) = (step(turn, reached, symmetry), &mut table[target]);
                        for &column in &listed {
                            let entry = &mut target[step.apply(column)];
                            *entry = (*entry).min(distance + 1);
                        }
                    }
                }
            }
        }
        PairTable(table.into())
    }

    #[inline(always)]
    pub fn get(&self, class: usize, column: Value) -> Length {
        self.0[class][usize::from(column) % WIDTH]
    }
}

fn transpose<const N: usize, const WIDTH: usize>(table: &MoveTable<N>) -> Vec<[Value; WIDTH]> {
    let mut columns = vec![[0; WIDTH]; N];
    for value in 0..table.count() {
        for (column, &entry) in columns.iter_mut().zip(table.row(value as Value)) {
            column[value] = entry;
        }
    }
    columns
}

#[inline(never)]
fn count_entries(row: &[Length], distance: Length) -> usize {
    row.iter().map(|&entry| u16::from(entry == distance)).sum::<u16>().into()
}

/// Lists the columns that hold `distance`. Most stretches of a row have none, and are skipped by a vector comparison.
#[inline(never)]
fn find_columns(row: &[Length], distance: Length, found: &mut Vec<Value>) {
    const STRETCH: usize = 32;
    found.resize(row.len(), 0);
    let mut count = 0;
    for (first, stretch) in (0..).step_by(STRETCH).zip(row.chunks(STRETCH)) {
        if count_entries(stretch, distance) > 0 {
            for (column, &entry) in (first..).zip(stretch) {
                found[count] = column;
                count += usize::from(entry == distance);
            }
        }
    }
    found.truncate(count);
}

/// Fills those of a row's `unfilled` columns whose neighbour holds `distance`, and drops them from the list.
#[inline(always)]
fn fill_from_neighbours<const WIDTH: usize>(
    table: &mut [[Length; WIDTH]],
    [row, neighbours]: [usize; 2],
    distance: Length,
    unfilled: &mut Vec<Value>,
    step: Step<WIDTH>,
) {
    let mut kept = 0;
    for index in 0..unfilled.len() {
        let column = unfilled[index];
        let is_reached = table[neighbours][step.apply(column)] == distance;
        table[row][usize::from(column) % WIDTH] = if is_reached { distance + 1 } else { UNREACHED };
        unfilled[kept] = column;
        kept += usize::from(!is_reached);
    }
    unfilled.truncate(kept);
}
