//! Random states that a few turns generate, such as R and U, with scrambles that use only those turns.

use std::sync::OnceLock;

use crate::cube::pieces::{self, CORNERS, EDGES};
use crate::cube::random::SeededRng;
use crate::cube::{Face, Move, Sequence, Size, Sticker, geometry};
use crate::solver::bfs::{self, CoordinateTable};
use crate::solver::ida::{self, SearchSpace, TableSpace};
use crate::solver::turns::Length;

/// Each subgroup has six turns.
const TURNS: usize = 6;
/// After a random walk of this many steps, no test could tell the state from a uniformly drawn one.
const WALK_LENGTH: usize = 1000;
/// A nearer state gets a longer solution than it needs, so that the scramble cannot be read backwards.
const MIN_LENGTH: Length = 10;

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
            SubgroupTables { coordinates: [track(edges, &turns), track(others, &turns)], turns }
        })
    }

    pub fn scramble(self, rng: &mut SeededRng) -> Sequence {
        let SubgroupTables { turns, coordinates } = self.tables();
        let may_follow = |last: Move, turn: Move| {
            turn.face.axis() != last.face.axis() || turn.face.index() > last.face.index()
        };
        let followers: Vec<Vec<usize>> = (0..=TURNS)
            .map(|last| {
                let fits = |&turn: &usize| {
                    turns.get(last).is_none_or(|&last| may_follow(last, turns[turn]))
                };
                (0..TURNS).filter(fits).collect()
            })
            .collect();
        let moves = |last: Option<usize>, _| followers[last.unwrap_or(TURNS)].iter().copied();
        let space = TableSpace { tables: coordinates, moves };
        // A step may stand still. Otherwise a walk of half turns could end only on an even number of them.
        let steps = (0..WALK_LENGTH).map(|_| rng.below(TURNS + 1)).filter(|&turn| turn < TURNS);
        let state = steps.fold([0; 2], |state, turn| space.apply(&state, turn));
        let solution = (MIN_LENGTH..).find_map(|length| ida::solve_exact(&space, &state, length));
        solution.into_iter().flatten().map(|turn| turns[turn]).collect::<Sequence>().inverse()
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
