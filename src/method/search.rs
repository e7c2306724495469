//! Finds the fewest moves that solve some pieces of a 3x3, such as the cross, whatever happens to the other pieces.
//!
//! A piece is tracked by one of its stickers. Each group of four pieces has a pruning table of exact distances, and the
//! largest of those distances is the lower bound for IDA*.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use itertools::Itertools;

use super::holding::{Holding, destinations};
use super::look;
use super::position::Position;
use crate::cube::{Amount, Face, Move, Sequence, Size, Sticker, geometry};
use crate::solver::ida::{self, SearchSpace};
use crate::solver::{Cancel, Length, bfs};

/// Where a piece's tracked sticker is: its rank among the stickers of the edges, of the corners or of the centres.
type Place = u8;
const PLACES: usize = 24;
const GROUP: usize = 4;
type Places = [Place; GROUP];
/// The most groups that a [`Target`] may have.
const MAX_GROUPS: usize = 16;
/// A search's state. Entries beyond the target's groups are unused.
type Groups = [Places; MAX_GROUPS];

/// The search gives up after about six million nodes, which take about two seconds.
const MAX_NODES: usize = 1465 * CANCEL_INTERVAL;
/// The number of nodes between checks for cancellation.
const CANCEL_INTERVAL: usize = 1 << 12;

/// The turns that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turns {
    Faces,
    FacesAndMiddle,
    /// R, U, Rw and M, which leave Roux's first block alone.
    RightAndTop,
    MiddleAndTop,
}

impl Turns {
    /// The turns that are easiest to make come first, and so win ties.
    fn moves(self) -> Vec<Move> {
        let layers = look::moves(match self {
            Turns::Faces => "R F U L D B",
            Turns::FacesAndMiddle => "R F U Rw M L D B",
            Turns::RightAndTop => "R U Rw M",
            Turns::MiddleAndTop => "U M",
        });
        let amounts = [Amount::Clockwise, Amount::Anticlockwise, Amount::Half];
        layers.iter().flat_map(|&turn| amounts.map(|amount| Move { amount, ..turn })).collect()
    }
}

/// Where a group's pieces have to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    Home,
    /// Solved, up to an AUF.
    HomeOnTop,
    /// Anywhere, as long as the tracked sticker faces up.
    FacingUp,
}

/// Up to four pieces, each given by the faces that it lies between. The sticker on the first face is tracked.
pub type Pieces<'a> = &'a [&'a [Face]];

fn home(piece: &[Face]) -> Sticker {
    let centre = piece.iter().map(|&face| geometry::frame(face).normal * 2).sum();
    Sticker::at_point(Size::THREE, piece[0], centre)
}

/// The stickers that turns can move this sticker to.
fn orbit(sticker: Sticker) -> Vec<Sticker> {
    let kind = |sticker: Sticker| sticker.centre(Size::THREE).signum().abs().element_sum();
    Sticker::all(Size::THREE).filter(|&other| kind(other) == kind(sticker)).collect()
}

fn place(sticker: Sticker) -> Place {
    static RANKS: LazyLock<Vec<Place>> = LazyLock::new(|| {
        let rank = |sticker| {
            orbit(sticker).into_iter().take_while(|other| *other != sticker).count() as Place
        };
        Sticker::all(Size::THREE).map(rank).collect()
    });
    RANKS[sticker.index()]
}

fn index(locations: Places) -> usize {
    locations.iter().fold(0, |index, &location| index * PLACES + usize::from(location))
}

/// For each piece of a group, where one turn takes it from each location.
type TurnMap = [[Place; PLACES]; GROUP];

fn turned(locations: Places, map: &TurnMap) -> Places {
    std::array::from_fn(|piece| map[piece][usize::from(locations[piece])])
}

/// The move table and the pruning table of one group.
struct Table {
    homes: [Sticker; GROUP],
    turn_maps: Vec<TurnMap>,
    distances: Vec<Length>,
}

impl Table {
    /// Returns a cached table. Each takes a third of a megabyte, and some ten milliseconds to build.
    fn shared(pieces: Pieces, aim: Aim, turns: Turns) -> Arc<Table> {
        type Key = ([Sticker; GROUP], Aim, Turns);
        static TABLES: LazyLock<Mutex<HashMap<Key, Arc<Table>>>> = LazyLock::new(Mutex::default);
        let homes = std::array::from_fn(|piece| home(pieces[piece.min(pieces.len() - 1)]));
        let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || Arc::new(Table::build(homes, aim, turns));
        Arc::clone(tables.entry((homes, aim, turns)).or_insert_with(build))
    }

    fn build(homes: [Sticker; GROUP], aim: Aim, turns: Turns) -> Table {
        let orbits = homes.map(orbit);
        let turn_map = |turn: Move| {
            let ends = destinations(&[turn], Size::THREE);
            orbits.each_ref().map(|orbit| {
                std::array::from_fn(|from| {
                    orbit.get(from).map_or(0, |sticker| place(ends[sticker.index()]))
                })
            })
        };
        let turn_maps = turns.moves().into_iter().map(turn_map).collect();
        let table = Table { homes, turn_maps, distances: Vec::new() };
        let goals: Vec<Places> = match aim {
            Aim::Home => [homes.map(place)].into(),
            Aim::HomeOnTop => Holding::of_the_top(Size::THREE)
                .iter()
                .map(|top| homes.map(|home| place(top.origin(home))))
                .collect(),
            Aim::FacingUp => {
                let is_on_top = |sticker: &Sticker| sticker.face(Size::THREE) == Face::U;
                let on_top = orbits[0].iter().copied().filter(is_on_top).map(place);
                on_top.permutations(GROUP).filter_map(|goal| goal.try_into().ok()).collect()
            }
        };
        let neighbours = |from| table.turn_maps.iter().map(move |map| turned(from, map));
        let len = PLACES.pow(GROUP as u32);
        Table { distances: bfs::distances(len, bfs::FULL_DEPTH, goals, index, neighbours), ..table }
    }

    fn distance(&self, locations: Places) -> Length {
        self.distances[index(locations)]
    }
}

/// Groups of pieces that must all reach their goals. The search is fastest with the most distant group first.
pub struct Target {
    moves: Vec<Move>,
    /// For each move, and last for none, the indices of the moves that may follow it.
    followers: Vec<Vec<usize>>,
    tables: Vec<Arc<Table>>,
}

impl Target {
    pub fn new(turns: Turns, groups: &[(Pieces, Aim)]) -> Target {
        assert!(groups.len() <= MAX_GROUPS);
        let moves = turns.moves();
        // Turns about one axis commute, so only one order of them is tried.
        let may_follow = |last: usize, next: usize| {
            let is_later_layer = next / Amount::ALL.len() > last / Amount::ALL.len();
            is_later_layer
                || moves.get(last).is_none_or(|last| last.face.axis() != moves[next].face.axis())
        };
        let after = |last| (0..moves.len()).filter(|&next| may_follow(last, next)).collect();
        let followers = (0..=moves.len()).map(after).collect();
        let tables = groups.iter().map(|&(pieces, aim)| Table::shared(pieces, aim, turns));
        Target { moves, followers, tables: tables.collect() }
    }

    fn start(&self, position: &Position) -> Groups {
        let mut groups = Groups::default();
        for (locations, table) in groups.iter_mut().zip(&self.tables) {
            *locations = table.homes.map(|home| place(position.place_of(home)));
        }
        groups
    }

    fn distance(&self, groups: &Groups) -> Length {
        let distances = self.tables.iter().zip(groups).map(|(table, &group)| table.distance(group));
        distances.max().unwrap_or(0)
    }

    /// No solution is shorter than this. For a target of one group, it is the length of the shortest.
    pub fn bound(&self, position: &Position) -> usize {
        self.distance(&self.start(position)).into()
    }
}

/// The index of the task with the shortest solution, and that solution. `None` if it takes too long or is cancelled.
pub fn shortest(tasks: &[(&Target, &Position)], cancel: &Cancel) -> Option<(usize, Sequence)> {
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
        let table = Table::shared(&[&[D, F], &[D, R], &[D, B], &[D, L]], Aim::Home, Turns::Faces);
        let count = |moves| table.distances.iter().filter(|&&distance| distance == moves).count();
        let counts: Vec<usize> = (0..10).map(count).collect();
        assert_eq!(counts, [1, 15, 158, 1394, 9809, 46_381, 97_254, 34_966, 102, 0]);
    }
}
