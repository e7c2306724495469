//! Finds the fewest moves that solve some pieces of a 3x3, such as the cross, whatever happens to the other pieces.
//!
//! A piece is tracked by one of its stickers. Each group of four pieces has a pruning table of exact distances, and the
//! largest of those distances is the lower bound for IDA*.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use itertools::Itertools;

use super::cube3;
use super::orientation::{Orientation, destinations};
use super::sticker_map::StickerMap;
use crate::cube::{Amount, Face, Move, Sequence, Size, Sticker, geometry};
use crate::solver::ida::{self, SearchSpace};
use crate::solver::{Cancel, Length, bfs};

/// Where a piece's tracked sticker is: its rank among the stickers of the edges, of the corners or of the centres.
type Location = u8;
const LOCATIONS: usize = 24;
const GROUP_SIZE: usize = 4;
type Locations = [Location; GROUP_SIZE];
/// The most groups that a [`Target`] may have.
const MAX_GROUPS: usize = 16;
/// A search's state. Entries beyond the target's groups are unused.
type Groups = [Locations; MAX_GROUPS];

/// The search gives up after about six million nodes, which take about two seconds.
const MAX_NODES: usize = 1465 * CANCEL_INTERVAL;
/// The number of nodes between checks for cancellation.
const CANCEL_INTERVAL: usize = 1 << 12;

/// The turns that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveSet {
    Faces,
    FacesAndMiddle,
    /// R, U, Rw and M, which leave Roux's first block alone.
    RightAndTop,
    MiddleAndTop,
}

impl MoveSet {
    /// The turns that are easiest to make come first, and so win ties.
    fn moves(self) -> Vec<Move> {
        let layers = cube3::parse_moves(match self {
            MoveSet::Faces => "R F U L D B",
            MoveSet::FacesAndMiddle => "R F U Rw M L D B",
            MoveSet::RightAndTop => "R U Rw M",
            MoveSet::MiddleAndTop => "U M",
        });
        let amounts = [Amount::Clockwise, Amount::Anticlockwise, Amount::Half];
        layers.iter().flat_map(|&turn| amounts.map(|amount| Move { amount, ..turn })).collect()
    }
}

/// Where a group's pieces have to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupGoal {
    Solved,
    /// Solved, up to an AUF.
    SolvedUpToAuf,
    /// Anywhere, as long as the tracked sticker faces up.
    FacingUp,
}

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
    fn cached(pieces: Pieces, goal: GroupGoal, move_set: MoveSet) -> Arc<GroupTable> {
        type Key = ([Sticker; GROUP_SIZE], GroupGoal, MoveSet);
        static TABLES: LazyLock<Mutex<HashMap<Key, Arc<GroupTable>>>> =
            LazyLock::new(Mutex::default);
        let homes = std::array::from_fn(|piece| home_sticker(pieces[piece]));
        let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || Arc::new(GroupTable::build(homes, goal, move_set));
        Arc::clone(tables.entry((homes, goal, move_set)).or_insert_with(build))
    }

    fn build(homes: [Sticker; GROUP_SIZE], goal: GroupGoal, move_set: MoveSet) -> GroupTable {
        let orbits = homes.map(orbit);
        let turn_map = |turn: Move| {
            let ends = destinations(&[turn], Size::THREE);
            orbits.each_ref().map(|orbit| {
                std::array::from_fn(|from| {
                    orbit.get(from).map_or(0, |sticker| location(ends[sticker.index()]))
                })
            })
        };
        let turn_maps = move_set.moves().into_iter().map(turn_map).collect();
        let table = GroupTable { homes, turn_maps, distances: Vec::new() };
        let goals: Vec<Locations> = match goal {
            GroupGoal::Solved => [homes.map(location)].into(),
            GroupGoal::SolvedUpToAuf => Orientation::aufs(Size::THREE)
                .iter()
                .map(|auf| homes.map(|home| location(auf.origin(home))))
                .collect(),
            GroupGoal::FacingUp => {
                let is_on_top = |sticker: &Sticker| sticker.face(Size::THREE) == Face::U;
                let on_top = orbits[0].iter().copied().filter(is_on_top).map(location);
                on_top.permutations(GROUP_SIZE).filter_map(|goal| goal.try_into().ok()).collect()
            }
        };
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

/// Groups of pieces that must all reach their goals. The search is fastest with the most distant group first.
pub struct Target {
    moves: Vec<Move>,
    /// For each move, and last for none, the indices of the moves that may follow it.
    followers: Vec<Vec<usize>>,
    tables: Vec<Arc<GroupTable>>,
}

impl Target {
    pub fn new(move_set: MoveSet, groups: &[(Pieces, GroupGoal)]) -> Target {
        assert!(groups.len() <= MAX_GROUPS);
        let moves = move_set.moves();
        // Turns about one axis commute, so only one order of them is tried.
        let may_follow = |last: usize, next: usize| {
            let is_later_layer = next / Amount::ALL.len() > last / Amount::ALL.len();
            is_later_layer
                || moves.get(last).is_none_or(|last| last.face.axis() != moves[next].face.axis())
        };
        let after = |last| (0..moves.len()).filter(|&next| may_follow(last, next)).collect();
        let followers = (0..=moves.len()).map(after).collect();
        let tables =
            groups.iter().map(|&(pieces, goal)| GroupTable::cached(pieces, goal, move_set));
        Target { moves, followers, tables: tables.collect() }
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

/// The index of the task with the shortest solution, and that solution. `None` if it takes too long or is cancelled.
pub fn shortest(tasks: &[(&Target, &StickerMap)], cancel: &Cancel) -> Option<(usize, Sequence)> {
    let nodes_left = Cell::new(MAX_NODES);
    for length in 0..Length::MAX {
        for (task, &(target, position)) in tasks.iter().enumerate() {
            let space = PieceSpace { target, cancel, nodes_left: &nodes_left };
            if let Some(path) = ida::solve_exact(&space, &target.start(position), length) {
                return Some((task, path.into_iter().map(|turn| target.moves[turn]).collect()));
            }
            if nodes_left.get() == 0 {
                return None;
            }
        }
    }
    None
}

struct PieceSpace<'a> {
    target: &'a Target,
    cancel: &'a Cancel,
    /// At 0 the search has given up, and no state has any moves.
    nodes_left: &'a Cell<usize>,
}

impl SearchSpace for PieceSpace<'_> {
    type State = Groups;
    type Move = usize;

    fn moves(&self, _: &Groups, last: Option<usize>, _: Length) -> impl Iterator<Item = usize> {
        let nodes_left = self.nodes_left.get().saturating_sub(1);
        let is_cancelled = nodes_left.is_multiple_of(CANCEL_INTERVAL) && self.cancel.is_cancelled();
        self.nodes_left.set(if is_cancelled { 0 } else { nodes_left });
        let followers = &self.target.followers[last.unwrap_or(self.target.moves.len())];
        if self.nodes_left.get() == 0 { [].iter().copied() } else { followers.iter().copied() }
    }

    fn apply(&self, groups: &Groups, turn: usize) -> Groups {
        self.try_move(groups, turn, Length::MAX).unwrap_or(*groups)
    }

    fn lower_bound(&self, groups: &Groups) -> Length {
        self.target.distance(groups)
    }

    /// Stops at the first group that is too far from its goal.
    #[inline(always)]
    fn try_move(&self, groups: &Groups, turn: usize, moves_left: Length) -> Option<Groups> {
        let mut next = *groups;
        for (table, locations) in self.target.tables.iter().zip(&mut next) {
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
        let table = GroupTable::cached(
            &[&[D, F], &[D, R], &[D, B], &[D, L]],
            GroupGoal::Solved,
            MoveSet::Faces,
        );
        let count = |moves| table.distances.iter().filter(|&&distance| distance == moves).count();
        let counts: Vec<usize> = (0..10).map(count).collect();
        assert_eq!(counts, [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102, 0]);
    }
}
