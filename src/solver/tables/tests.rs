//! Checks the small tables against plain ways to compute them.

use super::*;
use crate::solver::bfs;

/// Checks every entry against a plain BFS of the same pair of coordinates, which uses no symmetry.
fn assert_matches_bfs<const N: usize>(
    [rows, columns]: [&MoveTable<N>; 2],
    distance: impl Fn(Value, Value) -> Length,
) {
    let index =
        |(row, column): (Value, Value)| usize::from(row) * columns.count() + usize::from(column);
    let neighbours = |(row, column)| rows.row(row).iter().copied().zip(*columns.row(column));
    let len = rows.count() * columns.count();
    let plain = bfs::distances(len, bfs::FULL_DEPTH, [(0, 0)], index, neighbours);
    for (index, expected) in plain.into_iter().enumerate() {
        let (row, column) = (index / columns.count(), index % columns.count());
        assert_eq!(distance(row as Value, column as Value), expected);
    }
}

#[test]
fn the_first_phase_tables_match_a_plain_bfs() {
    let (small, common) = (&*SMALL, &*COMMON);
    assert_matches_bfs([&common.twist, &common.slice], |twist, slice| {
        small.twist_slice(twist, slice)
    });
    assert_matches_bfs([&common.slice, &common.flip], |slice, flip| small.slice_flip(slice, flip));
}

#[test]
fn the_second_phase_tables_match_a_plain_bfs() {
    let (small, common) = (&*SMALL, &*COMMON);
    assert_matches_bfs([&common.corners, &common.middle], |corners, middle| {
        common.corners_middle(corners, middle)
    });
    assert_matches_bfs([&common.edges, &common.middle], |edges, middle| {
        small.second_distance(small.locate_second(Phase2Coords { corners: 0, edges, middle }))
    });
}

#[test]
fn permutations_ranked_side_by_side_match_those_ranked_singly() {
    let corners = MoveTable::for_turns::<Corners>(SECOND_PHASE);
    let edges = MoveTable::for_turns::<Edges>(SECOND_PHASE);
    for value in 0..Corners::COUNT as Value {
        assert_eq!(COMMON.corners.row(value), corners.row(value));
        assert_eq!(COMMON.edges.row(value), edges.row(value));
    }
}
