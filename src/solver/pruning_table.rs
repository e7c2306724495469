//! The 3x3's large pruning table, reduced by symmetry and packed into four bits an entry, and the BFS that fills it.

use memmap2::MmapMut;

use super::coordinates::MoveTable;
use super::kernel::prefetch;
use super::symmetry::{SymmetryClasses, SymmetryIndex};
use super::turns::Length;

/// An entry's index in a table: its row times the row length, plus its column.
pub type Address = u32;
pub type Column = usize;

/// A table read that is under way. Only the tables that began it can finish it.
///
/// The large tables have prefetched an entry, and store its address. The small ones are in the CPU cache, so they store
/// the distance itself. This is not an enum, because each set of tables knows which of the two it stores.
#[derive(Clone, Copy, Default)]
pub struct Lookup(u32);

impl Lookup {
    #[inline(always)]
    pub fn pending(address: Address) -> Lookup {
        Lookup(address)
    }

    #[inline(always)]
    pub fn address(self) -> Address {
        self.0
    }

    #[inline(always)]
    pub fn ready(distance: Length) -> Lookup {
        Lookup(distance.into())
    }

    #[inline(always)]
    pub fn distance(self) -> Length {
        self.0 as Length
    }
}

/// Entries hold the cap minus the distance, so memory that was never written means "the cap or more".
pub struct PruningTable {
    nibbles: MmapMut,
    cap: Length,
}

/// The coordinate whose symmetry classes are the rows, with its move table.
pub struct Rows<'a, const N: usize> {
    pub classes: &'a SymmetryClasses,
    pub turns: &'a MoveTable<N>,
}

/// A step from one row to another: a turn, and then a symmetry that leads back to a representative.
#[derive(Clone, Copy)]
pub struct RowStep {
    pub turn: usize,
    pub symmetry: SymmetryIndex,
}

impl PruningTable {
    /// Fills the table by BFS from solved, one pair of rows at a time, so that the writes stay in the CPU cache.
    ///
    /// `cross` says where a step takes a column. `columns` must be a multiple of 16. `on_expand` is called for every
    /// entry whose distance is at most `cap - 2`.
    #[inline(never)]
    pub fn build<const N: usize>(
        rows: Rows<N>,
        columns: usize,
        cap: Length,
        cross: impl Fn(Column, RowStep) -> Column,
        mut on_expand: impl FnMut(Address, Length),
    ) -> PruningTable {
        let representatives = &rows.classes.representatives;
        let row_bytes = columns / 2;
        let mut nibbles = alloc_zeroed(representatives.len() * row_bytes);
        nibbles[0] = cap;
        let mut listed = Vec::new();
        let (mut unfilled, mut last_frontier) = (representatives.len() * columns, 0);
        for stored in (2..=cap).rev() {
            // Once most entries are filled, it is quicker for each of the others to look for a neighbour in the frontier.
            let is_nearly_full = unfilled < 16 * last_frontier;
            last_frontier = 0;
            for (class, &representative) in representatives.iter().enumerate() {
                let row = class * row_bytes..(class + 1) * row_bytes;
                find_columns(&nibbles[row.clone()], stored, &mut listed);
                last_frontier += listed.len();
                for column in listed.iter() {
                    on_expand((2 * row.start + column) as Address, cap - stored);
                }
                if is_nearly_full {
                    find_columns(&nibbles[row.clone()], 0, &mut listed);
                }
                for (turn, &reached) in rows.turns.row(representative).iter().enumerate() {
                    if listed.is_empty() {
                        break;
                    }
                    let (target, symmetry) = rows.classes.reduce(reached);
                    if is_nearly_full {
                        let step = RowStep { turn, symmetry };
                        let neighbour = |column| cross(column, step);
                        let starts = [row.start, target * row_bytes];
                        fill_from_neighbours(&mut nibbles, starts, stored, &mut listed, neighbour);
                        continue;
                    }
                    let target = &mut nibbles[target * row_bytes..][..row_bytes];
                    for symmetry in rows.classes.symmetries(reached) {
                        for &column in &listed {
                            let column = cross(column, RowStep { turn, symmetry });
                            let byte = &mut target[column / 2];
                            let shift = column % 2 * 4;
                            *byte |= (u8::from(*byte >> shift & 15 == 0) * (stored - 1)) << shift;
                        }
                    }
                }
            }
            unfilled -= last_frontier;
        }
        PruningTable { nibbles, cap }
    }

    #[inline(always)]
    pub fn prefetch(&self, address: Address) {
        prefetch(&self.nibbles[address as usize / 2]);
    }

    #[inline(always)]
    pub fn get(&self, address: Address) -> Length {
        self.cap - (self.nibbles[address as usize / 2] >> (address % 2 * 4) & 15)
    }
}

/// Fills those of the `unfilled` columns whose neighbour holds `stored`, and drops them from the list. `starts` are the
/// offsets of their row and of their neighbours' row.
#[inline(always)]
fn fill_from_neighbours(
    nibbles: &mut [u8],
    starts: [usize; 2],
    stored: u8,
    unfilled: &mut Vec<Column>,
    neighbour: impl Fn(Column) -> Column,
) {
    let mut kept = 0;
    for index in 0..unfilled.len() {
        let (column, other) = (unfilled[index], neighbour(unfilled[index]));
        let is_reached = nibbles[starts[1] + other / 2] >> (other % 2 * 4) & 15 == stored;
        nibbles[starts[0] + column / 2] |=
            (u8::from(is_reached) * (stored - 1)) << (column % 2 * 4);
        unfilled[kept] = column;
        kept += usize::from(!is_reached);
    }
    unfilled.truncate(kept);
}

#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

pub fn alloc_zeroed(bytes: usize) -> MmapMut {
    try_alloc_zeroed(bytes).unwrap_or_else(|error| panic!("no memory for a solver table: {error}"))
}

pub fn try_alloc_zeroed(bytes: usize) -> std::io::Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes)?;
    // With small pages, nearly every read of a large table would also miss the TLB.
    #[cfg(target_os = "linux")]
    if bytes > 2 * HUGE_PAGE {
        let _ = memory.advise(memmap2::Advice::HugePage);
    }
    Ok(memory)
}

/// Lists the columns of a row that hold `stored`, testing sixteen at a time.
fn find_columns(row: &[u8], stored: u8, found: &mut Vec<Column>) {
    const ONES: u64 = 0x1111_1111_1111_1111;
    found.clear();
    for (index, bytes) in row.as_chunks::<8>().0.iter().enumerate() {
        let differences = u64::from_le_bytes(*bytes) ^ (ONES * u64::from(stored));
        let mut matches =
            !(differences | differences >> 1 | differences >> 2 | differences >> 3) & ONES;
        while matches != 0 {
            found.push(16 * index + matches.trailing_zeros() as usize / 4);
            matches &= matches - 1;
        }
    }
}
