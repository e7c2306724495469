//! Finds the fewest moves that solve some pieces of a 3x3, such as the cross, whatever happens to the other pieces.
//!
//! A piece is tracked by one of its stickers. Each group of four pieces has a pruning table of exact distances, and the
//! largest of those distances is the lower bound for IDA*.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::orientation::destinations;
use super::sticker_map::StickerMap;
use crate::cube::{Amount, Face, Layers, Move, Sequence, Size, Sticker, geometry};
use crate::solver::ida::{self, SearchSpace};
use crate::solver::{Cancel, Length, bfs};

/// Where a piece's tracked sticker is: its rank among the stickers of the edges, or of the corners.
type Location = u8;
const LOCATIONS: usize = 24;
const GROUP_SIZE: usize = 4;
type Locations = [Location; GROUP_SIZE];
/// The most groups that a [`Target`] may have.
const MAX_GROUPS: usize = 3;
/// A search's state. Entries beyond the target's groups are unused.
type Groups = [Locations; MAX_GROUPS];

/// The face turns. Those of one face stand together.
static MOVES: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let turns = |face| Amount::ALL.map(|amount| Move::new_unchecked(face, Layers::FACE, amount));
    Face::ALL.into_iter().flat_map(turns).collect()
});

/// Four pieces, each given by the faces that it lies between. The sticker on the first face is tracked.
pub type Pieces<'a> = &'a [&'a [Face]];

fn home_sticker(piece: &[Face]) -> Sticker {
    let centre = piece.iter().map(|&face| geometry::face_frame(face).normal * 2).sum();
    Sticker::at_point(Size::THREE, piece[0], centre)
}

/// The stickers that turns can move this sticker to.
fn orbit(sticker: Sticker) -> Vec<Sticker> {
    let kind = |sticker: Sticker| sticker.centre(Size::THREE).signum().abs().element_sum();
    Sticker::all(Size::THREE).filter(|&other| kind(other) == kind(sticker)).collect()
}

fn location(sticker: Sticker) -> Location {
    static RANKS: LazyLock<Vec<Location>> = LazyLock::new(|| {
        let rank = |sticker| {
            orbit(sticker).into_iter().take_while(|other| *other != sticker).count() as Location
        };
        Sticker::all(Size::THREE).map(rank).collect()
    });
    RANKS[sticker.index()]
}

fn index(locations: Locations) -> usize {
    locations.iter().fold(0, |index, &location| index * LOCATIONS + usize::from(location))
}

/// For each piece of a group, where one turn takes it from each location.
type TurnMap = [[Location; LOCATIONS]; GROUP_SIZE];

fn turned(locations: Locations, map: &TurnMap) -> Locations {
    std::array::from_fn(|piece| map[piece][usize::from(locations[piece])])
}

/// The move table and the pruning table of one group.
struct GroupTable {
    homes: [Sticker; GROUP_SIZE],
    turn_maps: Vec<TurnMap>,
    distances: Vec<Length>,
}

impl GroupTable {
    /// Returns a cached table. Each takes a third of a megabyte, and some ten milliseconds to build.
    fn cached(pieces: Pieces) -> Arc<GroupTable> {
        static TABLES: LazyLock<Mutex<HashMap<[Sticker; GROUP_SIZE], Arc<GroupTable>>>> =
            LazyLock::new(Mutex::default);
        let homes = std::array::from_fn(|piece| home_sticker(pieces[piece]));
        let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(tables.entry(homes).or_insert_with(|| Arc::new(GroupTable::build(homes))))
    }

    fn build(homes: [Sticker; GROUP_SIZE]) -> GroupTable {
        let orbits = homes.map(orbit);
        let turn_map = |turn: Move| {
            let ends = destinations(&[turn], Size::THREE);
            orbits.each_ref().map(|orbit| {
                std::array::from_fn(|from| {
                    orbit.get(from).map_or(0, |sticker| location(ends[sticker.index()]))
                })
            })
        };
        let turn_maps = MOVES.iter().copied().map(turn_map).collect();
        let table = GroupTable { homes, turn_maps, distances: Vec::new() };
        let goals = [homes.map(location)];
        let neighbours = |from| table.turn_maps.iter().map(move |map| turned(from, map));
        let len = LOCATIONS.pow(GROUP_SIZE as u32);
        GroupTable {
            distances: bfs::distances(len, bfs::FULL_DEPTH, goals, index, neighbours),
            ..table
        }
    }

    fn distance(&self, locations: Locations) -> Length {
        self.distances[index(locations)]
    }
}

/// Groups of pieces that must all be solved. The search is fastest with the most distant group first.
pub struct Target {
    tables: Vec<Arc<GroupTable>>,
}

impl Target {
    pub fn new(groups: &[Pieces]) -> Target {
        assert!(groups.len() <= MAX_GROUPS);
        Target { tables: groups.iter().map(|pieces| GroupTable::cached(pieces)).collect() }
    }

    fn start(&self, position: &StickerMap) -> Groups {
        let mut groups = Groups::default();
        for (locations, table) in groups.iter_mut().zip(&self.tables) {
            *locations = table.homes.map(|home| location(position.position_of(home)));
        }
        groups
    }

    fn distance(&self, groups: &Groups) -> Length {
        let distances = self.tables.iter().zip(groups).map(|(table, &group)| table.distance(group));
        distances.max().unwrap_or(0)
    }

    /// No solution is shorter than this. For a target of one group, it is the length of the shortest.
    pub fn lower_bound(&self, position: &StickerMap) -> usize {
        self.distance(&self.start(position)).into()
    }
}

/// Every shortest way to reach any of the targets. `None` if the search is cancelled.
pub fn all_shortest(
    targets: &[Target],
    position: &StickerMap,
    cancel: &Cancel,
) -> Option<Vec<Sequence>> {
    let of_length = |length| {
        let paths = targets
            .iter()
            .flat_map(|target| ida::list_exact(target, &target.start(position), length));
        paths.map(|path| path.into_iter().map(|turn| MOVES[turn]).collect()).collect::<Vec<_>>()
    };
    let lengths = (0..Length::MAX).take_while(|_| !cancel.is_cancelled());
    lengths.map(of_length).find(|solutions| !solutions.is_empty())
}

impl SearchSpace for Target {
    type State = Groups;
    /// An index into [`MOVES`].
    type Move = usize;

    /// Both orders of opposite faces are tried, because one may be easier to turn.
    fn moves(&self, _: &Groups, last: Option<usize>, _: Length) -> impl Iterator<Item = usize> {
        let face = |turn: usize| turn / Amount::ALL.len();
        (0..Face::ALL.len() * Amount::ALL.len())
            .filter(move |&next| last.map(face) != Some(face(next)))
    }

    fn apply(&self, groups: &Groups, turn: usize) -> Groups {
        self.try_move(groups, turn, Length::MAX).unwrap_or(*groups)
    }

    fn lower_bound(&self, groups: &Groups) -> Length {
        self.distance(groups)
    }

    /// Stops at the first group that is too far from its goal.
    #[inline(always)]
    fn try_move(&self, groups: &Groups, turn: usize, moves_left: Length) -> Option<Groups> {
        let mut next = *groups;
        for (table, locations) in self.tables.iter().zip(&mut next) {
            *locations = turned(*locations, &table.turn_maps[turn]);
            if table.distance(*locations) > moves_left {
                return None;
            }
        }
        Some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Face::{B, D, F, L, R};

    #[test]
    fn crosses_are_as_many_at_each_distance_as_is_published() {
        let table = GroupTable::cached(&[&[D, F], &[D, R], &[D, B], &[D, L]]);
        let count = |moves| table.distances.iter().filter(|&&distance| distance == moves).count();
        let counts: Vec<usize> = (0..10).map(count).collect();
        assert_eq!(counts, [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102, 0]);
    }
}
