//! The 2x2: corners alone, turned by U, R and F, and few enough to search through.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::coordinates::{Coordinate, Corners, Twist, Value};
use super::cubie::Cubie;
use super::turns::{Length, Turn};

/// Those of U, R and F, which come first.
const TURNS: u8 = 9;
/// No 2x2 needs more.
pub const LONGEST: Length = 11;

/// A coordinate's reachable values, each with its distance and its neighbours.
struct Graph(Vec<(Length, [Value; TURNS as usize])>);

impl Graph {
    fn new<C: Coordinate>() -> Graph {
        let mut nodes = vec![(Length::MAX, Default::default()); C::COUNT];
        nodes[0].0 = 0;
        let mut queue = VecDeque::from([Cubie::SOLVED]);
        while let Some(cubie) = queue.pop_front() {
            let here = usize::from(C::of(&cubie));
            let neighbours = std::array::from_fn(|turn| {
                let next = cubie * Turn(turn as u8).cubie();
                let value = C::of(&next);
                if nodes[usize::from(value)].0 == Length::MAX {
                    nodes[usize::from(value)].0 = nodes[here].0 + 1;
                    queue.push_back(next);
                }
                value
            });
            nodes[here].1 = neighbours;
        }
        Graph(nodes)
    }
}

static GRAPHS: LazyLock<[Graph; 2]> =
    LazyLock::new(|| [Graph::new::<Corners>(), Graph::new::<Twist>()]);

/// A solution of exactly this length, in which no face follows itself.
pub fn of_length(cubie: Cubie, length: Length) -> Option<Vec<Turn>> {
    let mut backwards =
        search([Corners::of(&cubie), Twist::of(&cubie)], length, Turn::NONE, &GRAPHS)?;
    backwards.reverse();
    Some(backwards)
}

pub fn shortest(cubie: Cubie) -> Vec<Turn> {
    (0..=LONGEST)
        .find_map(|length| of_length(cubie, length))
        .expect("every legal 2x2 is within 11 moves")
}

fn search(at: [Value; 2], togo: Length, last: Turn, graphs: &[Graph; 2]) -> Option<Vec<Turn>> {
    let [(first, orders), (second, twists)] =
        [0, 1].map(|which| &graphs[which].0[usize::from(at[which])]);
    if *first.max(second) > togo {
        return None;
    }
    if togo == 0 {
        return Some(Vec::new());
    }
    (0..TURNS).map(Turn).filter(|turn| turn.may_follow(last)).find_map(|turn| {
        let mut rest =
            search([orders[turn.index()], twists[turn.index()]], togo - 1, turn, graphs)?;
        rest.push(turn);
        Some(rest)
    })
}
