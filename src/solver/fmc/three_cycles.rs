//! The cubes on which three corners, or three edges, have changed places and all else is solved.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::cube::pieces::{self, OrientedPiece, Pieces, Slot};
use crate::solver::cubie::{Cubie, PIECE_MASK};

/// The 1,008 of corners, and the 1,760 of edges.
pub static THREE_CYCLES: LazyLock<Vec<Cubie>> = LazyLock::new(|| {
    let corners = cycles(3).map(|corners| Pieces { corners, edges: pieces::solved() });
    let edges = cycles(2).map(|edges| Pieces { corners: pieces::solved(), edges });
    corners.chain(edges).map(Cubie::from).collect()
});

/// Every 3-cycle of N pieces, each of which has this many orientations.
fn cycles<const N: usize>(orientations: u8) -> impl Iterator<Item = [OrientedPiece; N]> {
    let triples = (0..N as Slot).tuple_combinations().flat_map(|(a, b, c)| [[a, b, c], [a, c, b]]);
    let twists = (0..orientations).cartesian_product(0..orientations);
    triples.cartesian_product(twists).map(move |([a, b, c], (first, second))| {
        // On a legal cube the orientations add up to whole turns.
        let third = (2 * orientations - first - second) % orientations;
        let mut slots = pieces::solved();
        for (slot, piece, orientation) in [(a, b, first), (b, c, second), (c, a, third)] {
            slots[usize::from(slot)] = OrientedPiece { piece, orientation };
        }
        slots
    })
}

/// The cube has to be legal. Then three unsolved pieces, none of them in its own slot, can only be a 3-cycle.
pub fn is_three_cycle(cubie: Cubie) -> bool {
    let slots = (0..).zip(cubie.edges).chain((0..).zip(cubie.corners));
    let mut unsolved = slots.filter(|(slot, byte)| slot != byte);
    unsolved.clone().count() == 3 && unsolved.all(|(slot, byte)| byte & PIECE_MASK != slot)
}
