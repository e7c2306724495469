//! Solves the 2x2 (pocket cube) optimally, by IDA* over its corners' permutation and twist.

use std::sync::LazyLock;

use super::bfs::CoordinateTable;
use super::coordinates::{Coordinate, Corners, Twist};
use super::cubie::Cubie;
use super::ida::{self, TableSpace};
use super::turns::{FaceTurn, Length, TurnSet};

/// A 2x2 needs only the turns of U, R and F, which are the first nine.
const TURNS: usize = 9;
/// No 2x2 needs more moves than this.
pub const MAX_LENGTH: Length = 11;

static TABLES: LazyLock<[CoordinateTable<TURNS>; 2]> =
    LazyLock::new(|| [build_table::<Corners>(), build_table::<Twist>()]);

fn build_table<C: Coordinate>() -> CoordinateTable<TURNS> {
    let turns = FaceTurn::cubies();
    CoordinateTable::build(|value| {
        let cubie = C::example(value);
        std::array::from_fn(|turn| C::from_cubie(&(cubie * turns[turn])))
    })
}

/// A solution of exactly `length` moves, in which no face is turned twice in a row.
pub fn solve_exact(cubie: Cubie, length: Length) -> Option<Vec<FaceTurn>> {
    let moves = |last: Option<usize>, _| {
        let last = last.map_or(FaceTurn::NONE, |last| FaceTurn(last as u8));
        (last.followers() & TurnSet((1 << TURNS) - 1)).map(FaceTurn::index)
    };
    let start = [Corners::from_cubie(&cubie), Twist::from_cubie(&cubie)];
    let path = ida::solve_exact(&TableSpace { tables: &TABLES, moves }, &start, length)?;
    Some(path.into_iter().map(|turn| FaceTurn(turn as u8)).collect())
}

pub fn solve_shortest(cubie: Cubie) -> Vec<FaceTurn> {
    let solution = (0..=MAX_LENGTH).find_map(|length| solve_exact(cubie, length));
    solution.expect("every legal 2x2 is within 11 moves")
}
