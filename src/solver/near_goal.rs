//! A hash table of the turns that lead closer to the goal, for every position that is near it.
//!
//! Most nodes of the 3x3's first phase, and of the 4x4's third, are near the goal and have only one or two children
//! worth following. Finding those children in the pruning table takes a dozen random reads; here it takes one.

use memmap2::MmapMut;

use super::kernel::prefetch;
use super::pruning_table::{Address, alloc_zeroed};
use super::turns::{FaceTurn, Length, TURNS, TurnSet};

/// The 3x3's first-phase positions up to this distance have an entry. There are about 830,000.
pub const NEAR_GOAL: Length = 7;

/// The turns that lower a position's distance, and those that keep it.
#[derive(Clone, Copy)]
pub struct NearGoalEntry {
    pub closer: TurnSet,
    pub same_distance: TurnSet,
}

impl NearGoalEntry {
    pub fn new(distance: Length, distance_after: impl Fn(FaceTurn) -> Length) -> NearGoalEntry {
        let after: [Length; TURNS] =
            std::array::from_fn(|turn| distance_after(FaceTurn(turn as u8)));
        NearGoalEntry {
            closer: FaceTurn::all().filter(|turn| after[turn.index()] < distance).collect(),
            same_distance: FaceTurn::all().filter(|turn| after[turn.index()] == distance).collect(),
        }
    }

    /// The turns after which the goal is still in reach, from a position that has `slack` moves to spare.
    #[inline(always)]
    pub fn turns_within(self, slack: Length) -> TurnSet {
        let by_slack = [self.closer, TurnSet(self.closer.0 | self.same_distance.0), TurnSet::ALL];
        by_slack[usize::from(slack).min(2)]
    }

    /// The distance after a turn, given the position's own.
    #[inline(always)]
    pub fn distance_after(self, turn: FaceTurn, distance: Length) -> Length {
        let has = |set: TurnSet| (set.0 >> turn.0 & 1) as Length;
        distance + 1 - 2 * has(self.closer) - has(self.same_distance)
    }
}

/// A hash table with open addressing. A slot packs an address and both turn sets into 64 bits; an empty slot is zero.
pub struct NearGoalMoves<const SLOT_BITS: u32>(MmapMut);

impl<const SLOT_BITS: u32> NearGoalMoves<SLOT_BITS> {
    pub fn empty() -> Self {
        NearGoalMoves(alloc_zeroed(8 << SLOT_BITS))
    }

    /// The entries must fill less than half of the slots.
    pub fn extend(&mut self, entries: impl IntoIterator<Item = (Address, NearGoalEntry)>) {
        for (address, entry) in entries {
            let packed = u64::from(address) << (2 * TURNS)
                | u64::from(entry.same_distance.0) << TURNS
                | u64::from(entry.closer.0);
            let free = Self::probe(address)
                .find(|&slot| self.slot(slot) == 0)
                .expect("the table is less than half full");
            self.0.as_chunks_mut().0[free] = packed.to_ne_bytes();
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, address: Address) {
        prefetch(&self.0[8 * Self::first_slot(address)]);
    }

    /// The position must be near enough to the goal to have an entry.
    #[inline(always)]
    pub fn get(&self, address: Address) -> NearGoalEntry {
        let found = Self::probe(address)
            .map(|slot| self.slot(slot))
            .find(|packed| packed >> (2 * TURNS) == u64::from(address));
        let packed = found.expect("every position near the goal has an entry");
        NearGoalEntry {
            closer: TurnSet(packed as u32) & TurnSet::ALL,
            same_distance: TurnSet((packed >> TURNS) as u32) & TurnSet::ALL,
        }
    }

    #[inline(always)]
    fn slot(&self, slot: usize) -> u64 {
        u64::from_ne_bytes(self.0.as_chunks().0[slot])
    }

    #[inline(always)]
    fn first_slot(address: Address) -> usize {
        // Fibonacci hashing: a prime near 2^32 divided by the golden ratio.
        (address.wrapping_mul(0x9E37_79B1) >> (Address::BITS - SLOT_BITS)) as usize
    }

    #[inline(always)]
    fn probe(address: Address) -> impl Iterator<Item = usize> {
        (0..1 << SLOT_BITS).map(move |step| (Self::first_slot(address) + step) % (1 << SLOT_BITS))
    }
}
