//! The FTO's coordinates, and pruning tables over pairs of them.

use rustc_hash::FxHashMap;

use super::pieces::{ByKind, FACES_PER_SET, LAYOUT, Slots, Sources, TurnMask, permuted};
use crate::solver::Length;
use crate::solver::bfs::{self, CoordinateTable, Value};

/// Reduces one kind's slots to what a coordinate cares about. Each value fits in four bits.
pub type Projection = fn(Slots) -> Slots;
type Key = u64;

/// One aspect of one kind of piece, under the first `N` turns. Its solved value is 0.
pub struct Coordinate<const N: usize> {
    projection: Projection,
    values: FxHashMap<Key, Value>,
    /// For each value, one arrangement that has it.
    pub examples: Vec<Slots>,
    pub table: CoordinateTable<N>,
}

impl<const N: usize> Coordinate<N> {
    pub fn new(
        solved: Slots,
        kind: fn(&ByKind<Sources>) -> Sources,
        projection: Projection,
    ) -> Self {
        let turns: [Sources; N] = std::array::from_fn(|turn| kind(&LAYOUT.turns[turn]));
        let neighbours = |slots| turns.map(|sources| permuted(slots, sources));
        let (found, table) = bfs::enumerate(solved, |&slots| pack(projection(slots)), neighbours);
        Coordinate { projection, values: found.values, examples: found.states, table }
    }

    /// `None` if the `N` turns cannot solve this aspect.
    pub fn value(&self, slots: Slots) -> Option<Value> {
        self.values.get(&pack((self.projection)(slots))).copied()
    }
}

/// Keeps the edges of the first `CENTRES` faces, and of each face's three only their cyclic order.
pub fn centre_edges<const CENTRES: u8>(edges: Slots) -> Slots {
    const IGNORED: u8 = 15;
    let mut first_seen = [None; FACES_PER_SET];
    edges.map(|edge| {
        let face = edge / 3;
        let first = *first_seen[usize::from(face)].get_or_insert(edge);
        if face < CENTRES { 3 * face + (edge + 3 - first) % 3 } else { IGNORED }
    })
}

fn pack(slots: Slots) -> Key {
    slots.iter().fold(0, |packed, &value| packed << 4 | Key::from(value))
}

/// Two coordinates, with the distance of every pair of their values.
pub struct PairTable<const N: usize> {
    coordinates: [Coordinate<N>; 2],
    distances: Vec<Length>,
}

pub type Pair = [Value; 2];

impl<const N: usize> PairTable<N> {
    /// Pairs further than `max_depth` from every goal count as one move further.
    pub fn new(coordinates: [Coordinate<N>; 2], goals: Vec<Pair>, max_depth: Length) -> Self {
        let [rows, columns] = coordinates.each_ref().map(|coordinate| coordinate.examples.len());
        let mut table = PairTable { coordinates, distances: Vec::new() };
        let (index, neighbours) = (|pair| table.index(pair), |pair| table.neighbours(pair));
        table.distances = bfs::distances(rows * columns, max_depth, goals, index, neighbours);
        table
    }

    pub fn pair(&self, first: Slots, second: Slots) -> Option<Pair> {
        Some([self.coordinates[0].value(first)?, self.coordinates[1].value(second)?])
    }

    #[inline(always)]
    pub fn after(&self, pair: Pair, turn: usize) -> Pair {
        let [rows, columns] = self.rows(pair);
        [rows[turn], columns[turn]]
    }

    /// Each coordinate's value after each turn.
    #[inline(always)]
    fn rows(&self, [row, column]: Pair) -> [&[Value; N]; 2] {
        let [rows, columns] = &self.coordinates;
        [&rows.table.neighbours[usize::from(row)], &columns.table.neighbours[usize::from(column)]]
    }

    /// The pair after each turn.
    #[inline(always)]
    pub fn neighbours(&self, pair: Pair) -> [Pair; N] {
        let [rows, columns] = self.rows(pair);
        std::array::from_fn(|turn| [rows[turn], columns[turn]])
    }

    #[inline(always)]
    fn index(&self, [row, column]: Pair) -> usize {
        usize::from(row) * self.coordinates[1].examples.len() + usize::from(column)
    }

    /// The turns that leave a pair within `max_distance` of a goal.
    #[inline(always)]
    pub fn turns_within(&self, pair: Pair, max_distance: Length) -> TurnMask {
        let is_near = |next: Pair| TurnMask::from(self.distance(next) <= max_distance);
        let [rows, columns] = self.rows(pair);
        (0..N).fold(0, |mask, turn| mask | is_near([rows[turn], columns[turn]]) << turn)
    }

    #[inline(always)]
    pub fn distance(&self, pair: Pair) -> Length {
        self.distances[self.index(pair)]
    }
}
