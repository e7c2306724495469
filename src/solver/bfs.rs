//! Builds pruning tables and move tables by breadth-first search (BFS) from the solved state.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Length;
pub use super::coordinates::Value;

/// The `max_depth` that fills a whole table.
pub const FULL_DEPTH: Length = Length::MAX - 1;
/// The entry of a state that no moves reach, in a table filled to [`FULL_DEPTH`].
pub const UNREACHABLE: Length = FULL_DEPTH + 1;

/// A pruning table of `len` entries, each the distance to the nearest goal, or `max_depth + 1` if that is further.
///
/// Several states may share an `index`. Only the first of them to be reached is expanded.
#[inline(always)]
pub fn distances<State: Copy, Neighbours: IntoIterator<Item = State>>(
    len: usize,
    max_depth: Length,
    goals: impl IntoIterator<Item = State>,
    index: impl Fn(State) -> usize,
    mut neighbours: impl FnMut(State) -> Neighbours,
) -> Vec<Length> {
    let mut table = vec![max_depth + 1; len];
    let mut frontier: Vec<State> = goals.into_iter().collect();
    for &goal in &frontier {
        table[index(goal)] = 0;
    }
    for depth in 1..=max_depth {
        for state in std::mem::take(&mut frontier) {
            for next in neighbours(state) {
                let entry = &mut table[index(next)];
                if *entry > max_depth {
                    *entry = depth;
                    if depth < max_depth {
                        frontier.push(next);
                    }
                }
            }
        }
    }
    table
}

/// The move table and the pruning table of one coordinate, for `N` moves. The solved value is 0.
pub struct CoordinateTable<const N: usize> {
    /// For each value, the value after each move.
    pub neighbours: Vec<[Value; N]>,
    pub distances: Vec<Length>,
}

impl<const N: usize> CoordinateTable<N> {
    /// Calls `neighbours` once for each reachable value, in BFS order.
    pub fn build(mut neighbours: impl FnMut(Value) -> [Value; N]) -> Self {
        let mut rows = Vec::new();
        let mut distances = distances(1 << Value::BITS, FULL_DEPTH, [0], usize::from, |value| {
            let index = usize::from(value);
            rows.resize(rows.len().max(index + 1), [0; N]);
            rows[index] = neighbours(value);
            rows[index]
        });
        distances.truncate(rows.len());
        CoordinateTable { neighbours: rows, distances }
    }
}

/// A coordinate that has no formula: its states are numbered in the order in which BFS reaches them.
pub struct Enumeration<State, Key> {
    /// For each value, the first state that was reached with it.
    pub states: Vec<State>,
    pub values: FxHashMap<Key, Value>,
}

/// Numbers the states that are reachable from `solved`, at most 65,536 of them. States with the same `key` get the same
/// value. `neighbours` is called for each value in turn, and seeds depend on the order of its result.
pub fn enumerate<State: Copy, Key: Hash + Eq, const N: usize>(
    solved: State,
    key: impl Fn(&State) -> Key,
    mut neighbours: impl FnMut(State) -> [State; N],
) -> (Enumeration<State, Key>, CoordinateTable<N>) {
    let mut states = vec![solved];
    let mut values = FxHashMap::from_iter([(key(&solved), 0)]);
    let table = CoordinateTable::build(|value| {
        neighbours(states[usize::from(value)]).map(|next| {
            *values.entry(key(&next)).or_insert_with(|| {
                states.push(next);
                (states.len() - 1) as Value
            })
        })
    });
    (Enumeration { states, values }, table)
}
