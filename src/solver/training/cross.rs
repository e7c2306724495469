//! Random cubes whose cross on D needs an exact number of moves.

use std::sync::LazyLock;

use super::subset::{Slots, Subset};
use crate::cube::pieces::{self, OrientedPiece, Pieces, Slot};
use crate::cube::random::SeededRng;
use crate::solver::bfs;
use crate::solver::turns::{FaceTurn, Length, TURNS};

/// An edge's slot times two, plus its flip.
type Location = u8;
const LOCATIONS: usize = 24;
/// The locations of the four edges of D, the first of which is `FIRST_EDGE`.
type Cross = [Location; 4];
const FIRST_EDGE: Slot = 4;
const SOLVED: Cross = [8, 10, 12, 14];

struct CrossTables {
    distances: Vec<Length>,
    by_distance: Vec<Vec<Cross>>,
}

static TABLES: LazyLock<CrossTables> = LazyLock::new(|| {
    let mut moved = [[0; TURNS]; LOCATIONS];
    for turn in FaceTurn::all() {
        for (slot, edge) in (0..).zip(Pieces::from(turn.cubie()).edges) {
            for flip in 0..2 {
                moved[usize::from(2 * edge.piece + flip)][turn.index()] =
                    2 * slot + (flip ^ edge.orientation);
            }
        }
    }
    let mut reached = Vec::new();
    let neighbours = |cross: Cross| {
        reached.push(cross);
        let rows = cross.map(|location| &moved[usize::from(location)]);
        (0..TURNS).map(move |turn| rows.map(|row| row[turn]))
    };
    let distances = bfs::distances(LOCATIONS.pow(4), bfs::FULL_DEPTH, [SOLVED], index, neighbours);
    let levels = reached.chunk_by(|&a, &b| distances[index(a)] == distances[index(b)]);
    CrossTables { by_distance: levels.map(Vec::from).collect(), distances }
});

fn index(cross: Cross) -> usize {
    cross.iter().fold(0, |index, &location| index * LOCATIONS + usize::from(location))
}

pub fn distance(state: &Pieces) -> Length {
    let mut cross = SOLVED;
    for (slot, edge) in (0..).zip(state.edges) {
        if let Some(location) = cross.get_mut(usize::from(edge.piece.wrapping_sub(FIRST_EDGE))) {
            *location = 2 * slot + edge.orientation;
        }
    }
    TABLES.distances[index(cross)]
}

/// Draws one of the crosses at this distance, and puts the other pieces around it at random.
pub fn random(moves: Length, rng: &mut SeededRng) -> Pieces {
    let cross = rng.choose(&TABLES.by_distance[usize::from(moves)]);
    let mut others = (0..FIRST_EDGE).chain(FIRST_EDGE + 4..);
    let edges = std::array::from_fn(|slot| {
        let mut in_cross = (FIRST_EDGE..).zip(cross);
        match in_cross.find(|(_, location)| usize::from(location / 2) == slot) {
            Some((piece, location)) => OrientedPiece { piece, orientation: location % 2 },
            None => OrientedPiece { piece: others.next().unwrap_or_default(), orientation: 0 },
        }
    });
    let free = cross.iter().fold(Slots::ALL.0, |free, location| free & !(1 << (location / 2)));
    Subset::mixed(Slots::ALL, Slots(free))
        .shuffled(Pieces { corners: pieces::solved(), edges }, rng)
}
