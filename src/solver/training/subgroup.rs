//! Random states that a few turns generate, such as R and U, with scrambles that use only those turns.

use std::sync::OnceLock;

use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::random::SeededRng;
use crate::cube::{Face, Move, Sequence, Size, Sticker, geometry};
use crate::solver::bfs::{self, CoordinateTable, Value};
use crate::solver::ida::{self, SearchSpace};
use crate::solver::turns::Length;

/// Each subgroup has six turns.
const TURNS: usize = 6;
/// After a random walk of this many steps, no test could tell the state from a uniformly drawn one.
const WALK_LENGTH: usize = 1000;
/// A nearer state gets a longer solution than it needs, so that the scramble cannot be read backwards.
const MIN_LENGTH: Length = 10;
const MAX_JOINT_ENTRIES: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub enum Subgroup {
    RightAndTop,
    MiddleAndTop,
    HalfTurns,
}

struct SubgroupTables {
    turns: Sequence,
    /// The first is for the edges, and the second for the corners and the centres.
    coordinates: [CoordinateTable<TURNS>; 2],
    /// The exact distance of every pair of coordinates. It is empty where there are too many pairs.
    joint: Vec<Length>,
    /// The turns that may follow each turn, and last those that may come first.
    followers: [Vec<usize>; TURNS + 1],
}

impl SubgroupTables {
    fn new(turns: Sequence, coordinates: [CoordinateTable<TURNS>; 2]) -> SubgroupTables {
        let may_follow = |last: Move, turn: Move| {
            turn.face.axis() != last.face.axis() || turn.face.index() > last.face.index()
        };
        let followers = std::array::from_fn(|last| {
            let fits =
                |&turn: &usize| turns.get(last).is_none_or(|&last| may_follow(last, turns[turn]));
            (0..TURNS).filter(fits).collect()
        });
        let mut tables = SubgroupTables { turns, coordinates, joint: Vec::new(), followers };
        let pairs = tables.coordinates.iter().map(|table| table.distances.len()).product();
        if pairs <= MAX_JOINT_ENTRIES {
            let known = &tables;
            let neighbours = |state| (0..TURNS).map(move |turn| known.apply(&state, turn));
            tables.joint = bfs::distances(
                pairs,
                bfs::FULL_DEPTH,
                [[0; 2]],
                |state| known.index(state),
                neighbours,
            );
        }
        tables
    }

    fn index(&self, [edges, others]: [Value; 2]) -> usize {
        usize::from(edges) * self.coordinates[1].distances.len() + usize::from(others)
    }
}

impl SearchSpace for SubgroupTables {
    type State = [Value; 2];
    type Move = usize;

    fn moves(&self, _: &[Value; 2], last: Option<usize>, _: Length) -> impl Iterator<Item = usize> {
        self.followers[last.unwrap_or(TURNS)].iter().copied()
    }

    fn apply(&self, state: &[Value; 2], turn: usize) -> [Value; 2] {
        [0, 1].map(|i| self.coordinates[i].neighbours[usize::from(state[i])][turn])
    }

    fn lower_bound(&self, state: &[Value; 2]) -> Length {
        let apart = |i: usize| self.coordinates[i].distances[usize::from(state[i])];
        self.joint.get(self.index(*state)).copied().unwrap_or_else(|| apart(0).max(apart(1)))
    }
}

impl Subgroup {
    fn tables(self) -> &'static SubgroupTables {
        static TABLES: [OnceLock<SubgroupTables>; 3] = [const { OnceLock::new() }; _];
        TABLES[self as usize].get_or_init(|| {
            let turns = match self {
                Subgroup::RightAndTop => "R R2 R' U U2 U'",
                Subgroup::MiddleAndTop => "M M2 M' U U2 U'",
                Subgroup::HalfTurns => "U2 R2 F2 D2 L2 B2",
            };
            let turns = Sequence::parse(turns, Size::THREE).expect("built-in moves are notation");
            let edges = EDGES.map(|faces| pieces::stickers(faces, Size::THREE)[0]);
            let centre = Sticker::at(Size::THREE, Face::U, 1, 1);
            let others: [Sticker; 9] = std::array::from_fn(|piece| {
                CORNERS.get(piece).map_or(centre, |&faces| pieces::stickers(faces, Size::THREE)[0])
            });
            let coordinates = [track(edges, &turns), track(others, &turns)];
            SubgroupTables::new(turns, coordinates)
        })
    }

    pub fn scramble(self, rng: &mut SeededRng) -> Sequence {
        let space = self.tables();
        // A step may stand still. Otherwise a walk of half turns could end only on an even number of them.
        let steps = (0..WALK_LENGTH).map(|_| rng.below(TURNS + 1)).filter(|&turn| turn < TURNS);
        let state = steps.fold([0; 2], |state, turn| space.apply(&state, turn));
        let solution = (MIN_LENGTH..).find_map(|length| ida::solve_exact(space, &state, length));
        solution.into_iter().flatten().map(|turn| space.turns[turn]).collect::<Sequence>().inverse()
    }
}

/// The coordinate that numbers the arrangements of these stickers.
fn track<const N: usize>(stickers: [Sticker; N], turns: &[Move]) -> CoordinateTable<TURNS> {
    let destinations: [Vec<u8>; TURNS] = std::array::from_fn(|turn| {
        let mut places: Vec<u8> = Sticker::all(Size::THREE).map(|s| s.index() as u8).collect();
        geometry::permute(&mut places, Size::THREE, turns[turn].inverse());
        places
    });
    let neighbours = |places: [u8; N]| {
        destinations.each_ref().map(|to| places.map(|place| to[usize::from(place)]))
    };
    bfs::enumerate(stickers.map(|sticker| sticker.index() as u8), |places| *places, neighbours).1
}
