//! IDA*, the search behind every solver but the tuned 3x3 ones: depth-first search to one length after another, which
//! skips a state when its lower bound exceeds the moves that are left.
//!
//! The search runs on any [`SearchSpace`]. A puzzle whose coordinates are small enough to list needs only a
//! [`CoordinateTable`] for each, and its move order:
//!
//! ```ignore
//! // Each function gives a coordinate's value after each of the 16 moves: two directions for each of eight faces.
//! let tables = [CoordinateTable::build(corner_neighbours), CoordinateTable::build(centre_neighbours)];
//! let moves = |last: Option<usize>, _| (0..16).filter(move |turn| last.is_none_or(|last| last / 2 != turn / 2));
//! let solution = ida::solve_shortest(&TableSpace { tables: tables.each_ref(), moves }, &[corners, centres], MAX_LENGTH);
//! ```
//!
//! `pocket.rs` does just that. A puzzle with larger pruning tables fills them with [`super::bfs::distances`], and
//! implements the trait's three required methods, as `square1/cube_shape.rs` does.

use super::Length;
use super::bfs::{CoordinateTable, Value};

/// A puzzle's states and moves, as the search sees them. `moves_left` never counts the move in question.
pub trait SearchSpace {
    type State;
    type Move: Copy;

    /// The moves to try after `last`. Their order decides which solution is found first, so seeds depend on it.
    fn moves(
        &self,
        state: &Self::State,
        last: Option<Self::Move>,
        moves_left: Length,
    ) -> impl Iterator<Item = Self::Move>;

    fn apply(&self, state: &Self::State, turn: Self::Move) -> Self::State;

    /// No solution of `state` is shorter than this.
    fn lower_bound(&self, state: &Self::State) -> Length;

    /// The state after a move, unless it is too far from the goal. Override this where there is a cheaper test.
    #[inline(always)]
    fn try_move(
        &self,
        state: &Self::State,
        turn: Self::Move,
        moves_left: Length,
    ) -> Option<Self::State> {
        Some(self.apply(state, turn)).filter(|next| self.lower_bound(next) <= moves_left)
    }
}

/// The first of the shortest solutions, if it has at most `max_length` moves. See [`solve_exact`].
pub fn solve_shortest<S: SearchSpace>(
    space: &S,
    start: &S::State,
    max_length: Length,
) -> Option<Vec<S::Move>> {
    (0..=max_length).find_map(|length| solve_exact(space, start, length))
}

/// The first solution of exactly `length` moves. Any state with a lower bound of 0 counts as solved.
pub fn solve_exact<S: SearchSpace>(
    space: &S,
    start: &S::State,
    length: Length,
) -> Option<Vec<S::Move>> {
    find_map(space, start, length, |_, path| Some(path.to_vec()))
}

/// Every solution of exactly `length` moves.
pub fn list_exact<S: SearchSpace>(
    space: &S,
    start: &S::State,
    length: Length,
) -> Vec<Vec<S::Move>> {
    let mut paths = Vec::new();
    find_map(space, start, length, |_, path| {
        paths.push(path.to_vec());
        None::<()>
    });
    paths
}

/// Calls `visit` with the end state and the moves of each solution of exactly `length` moves, until it returns `Some`.
pub fn find_map<S: SearchSpace, T>(
    space: &S,
    start: &S::State,
    length: Length,
    mut visit: impl FnMut(&S::State, &[S::Move]) -> Option<T>,
) -> Option<T> {
    match length {
        _ if space.lower_bound(start) > length => None,
        0 => visit(start, &[]),
        _ => expand(space, start, length - 1, &mut Vec::with_capacity(length.into()), &mut visit),
    }
}

fn expand<S: SearchSpace, T>(
    space: &S,
    state: &S::State,
    moves_left: Length,
    path: &mut Vec<S::Move>,
    visit: &mut impl FnMut(&S::State, &[S::Move]) -> Option<T>,
) -> Option<T> {
    for turn in space.moves(state, path.last().copied(), moves_left) {
        let Some(next) = space.try_move(state, turn, moves_left) else { continue };
        path.push(turn);
        let found = match moves_left {
            0 => visit(&next, path),
            _ => expand(space, &next, moves_left - 1, path, visit),
        };
        if found.is_some() {
            return found;
        }
        path.pop();
    }
    None
}

/// A puzzle of `C` coordinates and `N` numbered moves. Its lower bound is the largest of the coordinates' distances.
pub struct TableSpace<'a, const C: usize, const N: usize, F> {
    pub tables: [&'a CoordinateTable<N>; C],
    /// [`SearchSpace::moves`], given the last move and the moves left.
    pub moves: F,
}

impl<const C: usize, const N: usize, F, I> SearchSpace for TableSpace<'_, C, N, F>
where
    F: Fn(Option<usize>, Length) -> I,
    I: Iterator<Item = usize>,
{
    type State = [Value; C];
    type Move = usize;

    fn moves(
        &self,
        _: &[Value; C],
        last: Option<usize>,
        left: Length,
    ) -> impl Iterator<Item = usize> {
        (self.moves)(last, left)
    }

    fn apply(&self, state: &[Value; C], turn: usize) -> [Value; C] {
        std::array::from_fn(|i| self.tables[i].neighbours[usize::from(state[i])][turn])
    }

    fn lower_bound(&self, state: &[Value; C]) -> Length {
        (0..C).map(|i| self.tables[i].distances[usize::from(state[i])]).fold(0, Length::max)
    }
}
