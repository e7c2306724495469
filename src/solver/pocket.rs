//! Solves the 2x2 (pocket cube) optimally, by IDA* over its corners' permutation and twist.

use std::sync::LazyLock;

use super::bfs::{CoordinateTable, Value};
use super::coordinates::{Coordinate, Corners, Twist};
use super::cubie::Cubie;
use super::ida::{self, SearchSpace, TableSpace};
use super::turns::{FaceTurn, Length};
use crate::cube::random::SeededRng;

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
    solve_in_order(cubie, length, std::array::from_fn(|turn| turn))
}

/// One of the many solutions of [`MAX_LENGTH`] moves, chosen at random.
pub fn random_solution(cubie: Cubie, rng: &mut SeededRng) -> Vec<FaceTurn> {
    let mut order = std::array::from_fn(|turn| turn);
    rng.shuffle(&mut order);
    solve_in_order(cubie, MAX_LENGTH, order).unwrap_or_else(|| solve_shortest(cubie))
}

/// The first solution that is found when the turns are tried in this order.
fn solve_in_order(cubie: Cubie, length: Length, order: [usize; TURNS]) -> Option<Vec<FaceTurn>> {
    ida::solve_exact(&search_space(order), &coordinates(cubie), length).map(to_turns)
}

/// Every solution of exactly `length` moves.
pub fn list_exact(cubie: Cubie, length: Length) -> Vec<Vec<FaceTurn>> {
    let space = search_space(std::array::from_fn(|turn| turn));
    ida::list_exact(&space, &coordinates(cubie), length).into_iter().map(to_turns).collect()
}

fn search_space(order: [usize; TURNS]) -> impl SearchSpace<State = [Value; 2], Move = usize> {
    let moves = move |last: Option<usize>, _| {
        order.into_iter().filter(move |turn| last.is_none_or(|last| last / 3 != turn / 3))
    };
    TableSpace { tables: TABLES.each_ref(), moves }
}

fn coordinates(cubie: Cubie) -> [Value; 2] {
    [Corners::from_cubie(&cubie), Twist::from_cubie(&cubie)]
}

fn to_turns(path: Vec<usize>) -> Vec<FaceTurn> {
    path.into_iter().map(|turn| FaceTurn(turn as u8)).collect()
}

pub fn solve_shortest(cubie: Cubie) -> Vec<FaceTurn> {
    let solution = (0..=MAX_LENGTH).find_map(|length| solve_exact(cubie, length));
    solution.expect("every legal 2x2 is within 11 moves")
}
