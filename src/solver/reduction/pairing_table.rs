//! The pruning table for pairing the 4x4's wings: how many turns of phase 3 bring each wing next to its partner.
//!
//! It is filled by a BFS of its own, because it is reduced by symmetry, packed into two bits and read with prefetching.
//! The BFS also records which turns bring each pairing closer, so that the search need not look up every child.

use memmap2::MmapMut;

use super::moves::{PerTurn, PhaseTurns, TurnMask};
use super::pairing::{Pairing, PairingCoordinate};
use crate::solver::Length;
use crate::solver::batch::BATCH_SIZE;
use crate::solver::kernel::{Simd, prefetch};
use crate::solver::near_goal::{NearGoalEntry, NearGoalMoves};
use crate::solver::pruning_table::{Address, alloc_zeroed};
use crate::solver::symmetry::SymmetryIndex;
use crate::solver::turns::TurnSet;

/// The table is filled to this depth, and every other pairing counts as one turn further.
const MAX_DEPTH: Length = 9;
/// Pairings up to this distance have an entry in the near-goal table. There are about 490,000.
const NEAR_GOAL: Length = MAX_DEPTH - 1;
const NEAR_GOAL_SLOT_BITS: u32 = 20;
/// The entry of a pairing beyond `MAX_DEPTH`.
const UNREACHED: u8 = 0;

pub struct PairingTable {
    pub coordinate: PairingCoordinate,
    /// Two bits an entry; see [`code`]. Four bits would outgrow the TLB, which makes every read slower.
    codes: MmapMut,
    near_goal: NearGoalMoves<NEAR_GOAL_SLOT_BITS>,
}

/// The table reads that are under way for the children of one pairing.
#[derive(Clone, Copy, Default)]
pub struct ChildLookups {
    /// The address of each turn's child, for a pairing that is far from the goal.
    children: PerTurn<Address>,
    /// The pairing's own address and the symmetry that leads there, for a pairing that is near the goal.
    own: (Address, SymmetryIndex),
}

/// What the table stores for a distance. A turn changes the distance by at most one, so the distance modulo 3 tells a
/// pairing's children apart.
#[inline(always)]
fn code(distance: Length) -> u8 {
    if distance > MAX_DEPTH { UNREACHED } else { 1 + distance % 3 }
}

impl PairingTable {
    pub fn new(turns: &PhaseTurns, simd: impl Simd) -> PairingTable {
        let coordinate = PairingCoordinate::new(turns);
        let codes = alloc_zeroed(coordinate.address_count() / 4);
        let mut table = PairingTable { coordinate, codes, near_goal: NearGoalMoves::empty() };
        let entries = simd.run(
            #[inline(always)]
            || table.fill(simd),
        );
        table.near_goal.extend(entries);
        table
    }

    /// Fills in the distances, and returns the entries of the near-goal table.
    #[inline(always)]
    fn fill(&mut self, simd: impl Simd) -> Vec<(Address, NearGoalEntry)> {
        let (mut frontier, mut entries) = (Vec::new(), Vec::new());
        self.insert(&Pairing::SOLVED, 0, &mut frontier, simd);
        let mut lookups = [ChildLookups::default(); BATCH_SIZE];
        let all = self.coordinate.all_turns();
        for distance in 0..=NEAR_GOAL {
            for batch in std::mem::take(&mut frontier).chunks(BATCH_SIZE) {
                for ((pairing, _), lookups) in batch.iter().zip(&mut lookups) {
                    self.locate_each(pairing, all, lookups, simd);
                }
                for ((pairing, address), lookups) in batch.iter().zip(&lookups) {
                    let entry = self.read_each(distance, all, lookups);
                    entries.push((*address, entry));
                    for turn in all.retain(|turn| self.code_at(lookups.children[turn]) == UNREACHED)
                    {
                        let next = self.coordinate.after(pairing, turn, simd);
                        self.insert(&next, distance + 1, &mut frontier, simd);
                    }
                }
            }
        }
        entries
    }

    /// Writes a pairing's distance. Each new entry that is near the goal joins the frontier.
    #[inline(always)]
    fn insert(
        &mut self,
        pairing: &Pairing,
        distance: Length,
        frontier: &mut Vec<(Pairing, Address)>,
        simd: impl Simd,
    ) {
        let codes = &mut self.codes;
        self.coordinate.for_each_address(
            pairing,
            simd,
            #[inline(always)]
            |address, seen| {
                let (byte, shift) = (&mut codes[address as usize / 4], address % 4 * 2);
                if distance <= NEAR_GOAL && *byte >> shift & 3 == UNREACHED {
                    frontier.push((seen, address));
                }
                *byte |= code(distance) << shift;
            },
        );
    }

    /// Prefetches what [`PairingTable::read_children`] will read. `distance` is the pairing's own.
    #[inline(always)]
    pub fn locate_children(
        &self,
        pairing: &Pairing,
        distance: Length,
        turns: TurnMask,
        lookups: &mut ChildLookups,
        simd: impl Simd,
    ) {
        if distance > NEAR_GOAL {
            return self.locate_each(pairing, turns, lookups, simd);
        }
        lookups.own = self.coordinate.address(pairing, simd);
        self.near_goal.prefetch(lookups.own.0);
    }

    /// Which of `turns` lower the pairing's distance, and which keep it. The answer may also list other turns.
    #[inline(always)]
    pub fn read_children(
        &self,
        distance: Length,
        turns: TurnMask,
        lookups: &ChildLookups,
    ) -> NearGoalEntry {
        if distance > NEAR_GOAL {
            return self.read_each(distance, turns, lookups);
        }
        let (address, symmetry) = lookups.own;
        let NearGoalEntry { closer, same_distance } = self.near_goal.get(address);
        let real = |seen| self.coordinate.real_turns(seen, symmetry);
        NearGoalEntry { closer: real(closer), same_distance: real(same_distance) }
    }

    #[inline(always)]
    fn locate_each(
        &self,
        pairing: &Pairing,
        turns: TurnMask,
        lookups: &mut ChildLookups,
        simd: impl Simd,
    ) {
        for turn in turns {
            lookups.children[turn] = self.locate(&self.coordinate.after(pairing, turn, simd), simd);
        }
    }

    #[inline(always)]
    fn read_each(
        &self,
        distance: Length,
        turns: TurnMask,
        lookups: &ChildLookups,
    ) -> NearGoalEntry {
        let (mut closer, mut same_distance) = (0, 0);
        // Adding two is subtracting one, modulo 3.
        let (closer_code, same_code) = (code((distance + 2) % 3), code(distance));
        for turn in turns {
            let code = self.code_at(lookups.children[turn]);
            closer |= u32::from(code == closer_code) << turn;
            same_distance |= u32::from(code == same_code) << turn;
        }
        NearGoalEntry { closer: TurnSet(closer), same_distance: TurnSet(same_distance) }
    }

    /// Returns the pairing's address, and prefetches its entry.
    #[inline(always)]
    fn locate(&self, pairing: &Pairing, simd: impl Simd) -> Address {
        let (address, _) = self.coordinate.address(pairing, simd);
        prefetch(&self.codes[address as usize / 4]);
        address
    }

    #[inline(always)]
    fn code_at(&self, address: Address) -> u8 {
        self.codes[address as usize / 4] >> (address % 4 * 2) & 3
    }

    /// The table holds only the distance modulo 3, so this counts the turns of a walk to the goal.
    #[inline(always)]
    pub fn distance(&self, pairing: &Pairing, simd: impl Simd) -> Length {
        let own = self.code_at(self.locate(pairing, simd));
        if own == UNREACHED {
            return MAX_DEPTH + 1;
        }
        let (all, mut lookups) = (self.coordinate.all_turns(), ChildLookups::default());
        let (mut pairing, mut residue, mut distance) = (*pairing, own - 1, 0);
        loop {
            self.locate_each(&pairing, all, &mut lookups, simd);
            let Some(turn) = self.read_each(residue, all, &lookups).closer.next() else {
                return distance;
            };
            pairing = self.coordinate.after(&pairing, turn.index(), simd);
            residue = (residue + 2) % 3;
            distance += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::random::{Seed, SeededRng};
    use crate::solver::kernel::Portable;
    use crate::solver::reduction::{TABLES, Tables};

    fn table() -> &'static PairingTable {
        &TABLES.get_or_init(|| Tables::new(Portable)).phase3.pairings
    }

    #[test]
    fn the_pairing_table_has_the_published_counts() {
        let totals = [0, 1, 4, 16, 55, 324, 1922, 12275, 77640, 485359, 2778197, 1538 * 20160];
        let (mut published, mut counted) = ([0; 4], [0; 4]);
        for (distance, pair) in (0..).zip(totals.windows(2)) {
            published[usize::from(code(distance))] += pair[1] - pair[0];
        }
        let table = table();
        for address in 0..table.coordinate.address_count() as Address {
            counted[usize::from(table.code_at(address))] += 1;
        }
        assert_eq!(counted, published);
    }

    #[test]
    fn the_listed_turns_agree_with_the_distances_of_the_children() {
        let (table, mut rng) = (table(), SeededRng::new(Seed(1), 0));
        let (coordinate, mut lookups) = (&table.coordinate, ChildLookups::default());
        let all = coordinate.all_turns();
        for _ in 0..20 {
            let mut pairing = Pairing::SOLVED;
            for turns_made in 0..14 {
                let distance = table.distance(&pairing, Portable);
                assert!(distance <= turns_made);
                table.locate_children(&pairing, distance, all, &mut lookups, Portable);
                let entry = table.read_children(distance, all, &lookups);
                let after =
                    |turn| table.distance(&coordinate.after(&pairing, turn, Portable), Portable);
                assert_eq!(entry.closer.0, all.retain(|turn| after(turn) < distance).0);
                assert_eq!(entry.same_distance.0, all.retain(|turn| after(turn) == distance).0);
                pairing = coordinate.after(&pairing, rng.below(all.count()), Portable);
            }
        }
    }
}
