//! The small tables, with a hash table of the second phase's states that are near solved.
//!
//! With the small tables alone, nine tenths of the second phase's work is on its last eight moves. The hash table
//! answers those in one read. Its collisions may hide a solution, which does not matter to a scrambler.

use std::sync::LazyLock;

use crate::solver::kernel::prefetch;
use crate::solver::pruning_table::{Address, Lookup};
use crate::solver::symmetry::{SymmetryIndex, UPRIGHT, UPRIGHT_SYMMETRIES};
use crate::solver::tables::{
    CommonTables, LowerBounds, Phase1Coords, Phase2Coords, SMALL, SmallTables,
};
use crate::solver::turns::{Length, SECOND_PHASE_TURNS};

// These constants and the hash decide which solution is found first, so the training seeds depend on them.
/// The states up to this distance fall into a third of a million symmetry classes.
const RADIUS: Length = 8;
const ADDRESS_BITS: u32 = 21;

pub struct NearSolvedTables {
    small: &'static SmallTables,
    /// For two symmetries, the one that undoes the first and then applies the second.
    relative: [[u8; UPRIGHT]; UPRIGHT],
    /// `RADIUS + 1` minus the least distance of any state with this hash, so that an empty entry is 0.
    nearness: Vec<Length>,
}

pub static NEAR_SOLVED: LazyLock<NearSolvedTables> = LazyLock::new(|| {
    let factors = UPRIGHT_SYMMETRIES.map(|symmetry| symmetry.factors());
    let relative = factors.map(|(undo, _)| {
        factors.map(|(_, apply)| {
            let both = (undo * apply).edges;
            factors.iter().take_while(|(_, other)| other.edges != both).count() as u8
        })
    });
    let nearness = vec![0; 1 << ADDRESS_BITS];
    let mut tables = NearSolvedTables { small: &SMALL, relative, nearness };
    tables.fill();
    tables
});

impl NearSolvedTables {
    /// Runs a breadth-first search in which the table itself marks the states that have been visited.
    fn fill(&mut self) {
        let common = self.small.common();
        let mut frontier = vec![Phase2Coords::default()];
        self.insert(frontier[0], RADIUS + 1);
        for nearness in (1..=RADIUS).rev() {
            for coords in std::mem::take(&mut frontier) {
                let neighbours: [Phase2Coords; SECOND_PHASE_TURNS] =
                    std::array::from_fn(|turn| common.apply_second(coords, turn));
                let addresses = neighbours.map(|next| self.prefetched_address(next));
                for (next, address) in neighbours.into_iter().zip(addresses) {
                    if self.nearness[address as usize] == 0 {
                        self.insert(next, nearness);
                        frontier.extend((nearness > 1).then_some(next));
                    }
                }
            }
        }
    }

    /// Symmetric corners or edges reach their class's representative in several ways, and each way has its own hash.
    fn insert(&mut self, coords: Phase2Coords, nearness: Length) {
        let small = self.small;
        for of_corners in small.common().corner_classes.symmetries(coords.corners) {
            for of_edges in small.edge_classes.symmetries(coords.edges) {
                let address = self.hash(coords, of_corners, of_edges) as usize;
                self.nearness[address] = self.nearness[address].max(nearness);
            }
        }
    }

    /// A hash that is the same for symmetric states, given the symmetries that reduce the corners and the edges.
    #[inline(always)]
    fn hash(
        &self,
        coords: Phase2Coords,
        of_corners: SymmetryIndex,
        of_edges: SymmetryIndex,
    ) -> Address {
        let common = self.small.common();
        let key = (common.corner_classes.reduce(coords.corners).0 as u64) << 24
            | (self.small.edge_classes.reduce(coords.edges).0 as u64) << 12
            | u64::from(self.relative[of_edges][of_corners]) << 8
            | u64::from(common.middle_views.row(coords.middle)[of_corners]);
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - ADDRESS_BITS)) as Address
    }

    #[inline(always)]
    fn prefetched_address(&self, coords: Phase2Coords) -> Address {
        let (_, of_corners) = self.small.common().corner_classes.reduce(coords.corners);
        let (_, of_edges) = self.small.edge_classes.reduce(coords.edges);
        let address = self.hash(coords, of_corners, of_edges);
        prefetch(&self.nearness[address as usize]);
        address
    }
}

impl LowerBounds for NearSolvedTables {
    #[inline(always)]
    fn common(&self) -> &CommonTables {
        self.small.common()
    }

    #[inline(always)]
    fn locate_first(&self, coords: Phase1Coords) -> Lookup {
        self.small.locate_first(coords)
    }

    #[inline(always)]
    fn first_distance(&self, lookup: Lookup) -> Length {
        self.small.first_distance(lookup)
    }

    /// The lookup holds the address, with the small tables' bound in the bits above it.
    #[inline(always)]
    fn locate_second(&self, coords: Phase2Coords) -> Lookup {
        let bound = self.small.second_distance(self.small.locate_second(coords));
        Lookup::pending(self.prefetched_address(coords) | Address::from(bound) << ADDRESS_BITS)
    }

    #[inline(always)]
    fn second_distance(&self, lookup: Lookup) -> Length {
        let nearness = self.nearness[lookup.address() as usize % (1 << ADDRESS_BITS)];
        ((lookup.address() >> ADDRESS_BITS) as Length).max(RADIUS + 1 - nearness)
    }
}
