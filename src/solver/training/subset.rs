//! Sets of 3x3 states that are described by which pieces may be moved, and which twisted or flipped.

use crate::cube::pieces::{self, OrientedPiece, Pieces};
use crate::cube::random::SeededRng;

/// A set of corner slots or of edge slots, with one bit for each index into `CORNERS` or `EDGES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots(pub(super) u16);

impl Slots {
    pub const NONE: Slots = Slots(0);
    pub const ALL: Slots = Slots(0xFFF);
    pub const TOP: Slots = Slots(0b1111);
    pub const TOP_AND_DFR: Slots = Slots(0b1_1111);
    pub const BOTTOM_BUT_ANCHOR: Slots = Slots(0b1011_0000);
    pub const TOP_AND_FR: Slots = Slots(0b0001_0000_1111);
    pub const TOP_DF_AND_DB: Slots = Slots(0b0000_1010_1111);
    pub const ALL_BUT_CROSS: Slots = Slots(0b1111_0000_1111);
    pub const ALL_BUT_LINE: Slots = Slots(0b1111_0101_1111);

    fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    fn iter(self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).filter(move |&slot| self.contains(slot))
    }
}

/// Every piece is solved, except as the fields allow.
#[derive(Clone, Copy, Debug)]
pub struct Subset {
    moved_corners: Slots,
    twisted_corners: Slots,
    moved_edges: Slots,
    flipped_edges: Slots,
    /// The top layer is then turned at random.
    has_auf: bool,
    /// The middle slice is then turned at random, as in a Roux solve.
    pub(super) has_loose_middle: bool,
}

impl Subset {
    /// The corners and the edges in these slots are in any order and any orientation.
    pub const fn mixed(corners: Slots, edges: Slots) -> Subset {
        Subset {
            moved_corners: corners,
            twisted_corners: corners,
            moved_edges: edges,
            flipped_edges: edges,
            has_auf: false,
            has_loose_middle: false,
        }
    }

    pub const fn with_edges_oriented(self) -> Subset {
        Subset { flipped_edges: Slots::NONE, ..self }
    }

    pub const fn with_corners_oriented(self) -> Subset {
        Subset { twisted_corners: Slots::NONE, ..self }
    }

    /// The top corners keep their order, and only turn with their layer.
    pub const fn with_corners_in_order(self) -> Subset {
        Subset { moved_corners: Slots::NONE, has_auf: true, ..self }
    }

    pub const fn with_loose_middle(self) -> Subset {
        Subset { has_loose_middle: true, ..self }
    }

    /// Whether the same state would come again within days of practice. With one more free piece, there are millions.
    pub(super) fn repeats_soon(self) -> bool {
        self.moved_corners.0.count_ones() + self.moved_edges.0.count_ones() <= 8
    }

    /// Whether there are so few states that a plain solution would often be short, and like an algorithm.
    pub(super) fn has_few_states(self) -> bool {
        self.moved_corners != Slots::ALL && self.moved_edges != Slots::ALL
    }

    pub(super) fn random(self, rng: &mut SeededRng) -> Pieces {
        let state =
            self.shuffled(Pieces { corners: pieces::solved(), edges: pieces::solved() }, rng);
        if self.has_auf { state.with_top_turned(rng.below(4)) } else { state }
    }

    /// Mixes the pieces of `start`. Of two orders that differ by one swap, exactly one is legal, so this is uniform.
    pub(super) fn shuffled(self, start: Pieces, rng: &mut SeededRng) -> Pieces {
        let Pieces { mut corners, mut edges } = start;
        mix(&mut corners, self.moved_corners, self.twisted_corners, 3, rng);
        mix(&mut edges, self.moved_edges, self.flipped_edges, 2, rng);
        if pieces::is_odd_permutation(&corners) != pieces::is_odd_permutation(&edges) {
            // Every subset that moves corners or edges at all moves those of the first two slots.
            if self.moved_corners == Slots::NONE { edges.swap(0, 1) } else { corners.swap(0, 1) }
        }
        Pieces { corners, edges }
    }

    pub(super) fn contains(self, state: &Pieces) -> bool {
        let fits = |slots: &[OrientedPiece], moved: Slots, turned: Slots| {
            slots.iter().enumerate().all(|(slot, placed)| {
                (moved.contains(slot) || usize::from(placed.piece) == slot)
                    && (turned.contains(slot) || placed.orientation == 0)
            })
        };
        let mut angles =
            (0..if self.has_auf { 4 } else { 1 }).map(|auf| state.with_top_turned(auf));
        angles.any(|Pieces { corners, edges }| {
            fits(&corners, self.moved_corners, self.twisted_corners)
                && fits(&edges, self.moved_edges, self.flipped_edges)
        })
    }
}

/// Shuffles the pieces in `moved`, and orients those in `turned` at random, so that the orientations still add up.
///
/// `orientations` is 3 for corners and 2 for edges.
pub(super) fn mix(
    slots: &mut [OrientedPiece],
    moved: Slots,
    turned: Slots,
    orientations: u8,
    rng: &mut SeededRng,
) {
    let mut seen = [0; 12];
    for (count, slot) in moved.iter(slots.len()).enumerate() {
        seen[count] = slot;
        slots.swap(slot, seen[rng.below(count + 1)]);
    }
    let mut turned = turned.iter(slots.len());
    let Some(first) = turned.next() else { return };
    for slot in turned {
        slots[slot].orientation = rng.below(orientations.into()) as u8;
    }
    slots[first].orientation = 0;
    slots[first].orientation =
        (orientations - pieces::orientation_sum(slots) % orientations) % orientations;
}
