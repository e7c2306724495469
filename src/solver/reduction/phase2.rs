//! The 4x4's second phase: bring each pair of colours to an axis, with centres and wings that phase 3 can solve.
//!
//! Very few solutions for the centres also suit the wings, so the search lists some hundred thousand. It takes its last
//! turns from a table that has no dead ends, and expands nodes in batches, so that its table reads overlap.

use super::centre_split::{Complement, Split, SplitTable};
use super::moves::{
    Centres, PerTurn, PhaseTurns, Turn444, TurnEffect, TurnIndex, TurnList, TurnMask, Wings,
    on_axis, on_face,
};
use super::phase3;
use crate::cube::Face;
use crate::cube::wings::EDGES;
use crate::solver::kernel::{Bytes, Simd};
use crate::solver::turns::{FaceTurn, Path};
use crate::solver::{Length, bfs};

/// Up to this many moves from the end, the turns that lead to a solution come from a table.
const NEAR_GOAL: Length = 5;

/// The most nodes expanded at once. It does not change the order of the solutions.
const BATCH_SIZE: usize = 64;

/// For each number of moves left, less one, the first turns of the solutions that have exactly that length.
type FirstTurns = [TurnMask; NEAR_GOAL as usize];

/// The coordinates of the pruning table.
#[derive(Clone, Copy)]
pub struct Position {
    /// Where one of the two pairs of colours is, on U, F, D and B.
    ring: Split,
    /// Where one of the two colours is, on R and L.
    ends: Split,
    has_odd_wings: bool,
}

/// `path` holds indices into this phase's turns, not 3x3 turns.
#[derive(Clone, Copy)]
struct Node {
    wings: Wings,
    path: Path,
    position: Position,
    /// The turns that are worth trying next.
    turns: TurnMask,
}

/// The search's buffers, one for each number of moves left. They are kept from search to search, to spare allocations.
#[derive(Default)]
pub struct Levels(Vec<Vec<Node>>);

pub struct Phase2 {
    turns: PhaseTurns,
    /// The clockwise turns that phase 3 lacks. Whenever one of them ends this phase, so does its inverse.
    last_turns: TurnMask,
    /// Each turn's effect, and whether it flips the wings' parity.
    effects: PerTurn<&'static TurnEffect>,
    flips_parity: PerTurn<bool>,
    ring: SplitTable,
    ends: SplitTable,
    distances: Vec<Length>,
    /// For each position within [`NEAR_GOAL`] moves, its index in `first_turns`. The others share the empty entry 0.
    near_indices: Vec<u16>,
    first_turns: Vec<FirstTurns>,
}

impl Phase2 {
    pub fn new() -> Phase2 {
        let turns =
            PhaseTurns::new(|turn| !turn.is_wide() || turn.is_half() || turn.axis() == Face::R);
        let (list, all) = (&turns.list, turns.followers(None));
        let phase3_turns = all.retain(|turn| phase3::allows(list[turn]));
        let mut phase = Phase2 {
            last_turns: all.retain(|turn| !phase3::allows(list[turn]) && list[turn].is_clockwise()),
            effects: turns.map(Turn444::effect),
            flips_parity: turns.map(Turn444::flips_wing_parity),
            ring: SplitTable::new(&[Face::U, Face::F, Face::D, Face::B], Complement::Same, &turns),
            ends: SplitTable::new(&[Face::R, Face::L], Complement::Same, &turns),
            distances: Vec::new(),
            near_indices: Vec::new(),
            first_turns: Vec::new(),
            turns,
        };
        phase.distances = phase.build_distances(phase3_turns);
        phase.fill_first_turns();
        phase
    }

    /// The goals are all positions whose R and L centres can be solved with `phase3_turns`.
    fn build_distances(&self, phase3_turns: TurnMask) -> Vec<Length> {
        let (len, solved) = (self.ends.count(), self.ends.find(on_face(Face::R)));
        let neighbours = |ends| phase3_turns.map(move |turn| self.ends.after(ends, turn));
        let in_phase3 = bfs::distances(len, bfs::FULL_DEPTH, [solved], usize::from, neighbours);
        let ring = self.ring.find(on_axis(Face::U));
        let goals = (0..).zip(in_phase3).filter(|&(_, distance)| distance != bfs::UNREACHABLE);
        let goals = goals.map(|(ends, _)| Position { ring, ends, has_odd_wings: false });

        let neighbours = |from| self.turns.followers(None).map(move |turn| self.after(from, turn));
        let index = |position| self.index(position);
        bfs::distances(self.ring.count() * len * 2, bfs::FULL_DEPTH, goals, index, neighbours)
    }

    fn fill_first_turns(&mut self) {
        // The positions nearest to the goal are read most, so they are stored together.
        let mut by_distance = vec![Vec::new(); usize::from(NEAR_GOAL) + 1];
        for ends in 0..self.ends.count() as Split {
            for has_odd_wings in [false, true] {
                for ring in 0..self.ring.count() as Split {
                    let position = Position { ring, ends, has_odd_wings };
                    if let Some(list) = by_distance.get_mut(usize::from(self.distance(position))) {
                        list.push(position);
                    }
                }
            }
        }
        let near = by_distance.concat();
        self.near_indices = vec![0; self.distances.len()];
        for (near_index, &position) in (1..).zip(&near) {
            let index = self.index(position);
            self.near_indices[index] = near_index;
        }
        self.first_turns = vec![FirstTurns::default(); 1 + near.len()];
        for length in 1..=NEAR_GOAL {
            let count = near.partition_point(|&position| self.distance(position) <= length);
            for (near_index, &position) in (1..).zip(&near[..count]) {
                self.first_turns[near_index][usize::from(length - 1)] = match length {
                    1 => self
                        .last_turns
                        .retain(|turn| self.distance(self.after(position, turn)) == 0),
                    _ => self.turns.followers(None).retain(|turn| {
                        let (next, followers) =
                            (self.after(position, turn), self.turns.followers(Some(turn)));
                        !self.useful_turns(next, followers, length - 1).is_empty()
                    }),
                };
            }
        }
    }

    /// `pair` has the centres of two opposite colours on U, F, D and B, and `urf` those of three adjacent colours.
    pub fn position(&self, pair: Centres, urf: Centres, has_odd_wings: bool) -> Position {
        Position { ring: self.ring.find(pair), ends: self.ends.find(urf), has_odd_wings }
    }

    #[inline(always)]
    fn index(&self, Position { ring, ends, has_odd_wings }: Position) -> usize {
        (usize::from(ends) * 2 + usize::from(has_odd_wings)) * self.ring.count() + usize::from(ring)
    }

    #[inline(always)]
    fn after(&self, position: Position, turn: TurnIndex) -> Position {
        Position {
            ring: self.ring.after(position.ring, turn),
            ends: self.ends.after(position.ends, turn),
            has_odd_wings: position.has_odd_wings != self.flips_parity[turn],
        }
    }

    #[inline(always)]
    pub fn distance(&self, position: Position) -> Length {
        self.distances[self.index(position)]
    }

    /// Those of `turns` that may begin a solution of exactly `length` moves. `length` must not be 0.
    #[inline(always)]
    fn useful_turns(&self, position: Position, turns: TurnMask, length: Length) -> TurnMask {
        if length > NEAR_GOAL {
            return turns.retain(|turn| self.distance(self.after(position, turn)) < length);
        }
        let near_index = usize::from(self.near_indices[self.index(position)]);
        turns.and(self.first_turns[near_index][usize::from(length - 1)])
    }

    /// Adds to `solutions` every way to finish this phase in exactly `length` turns, each after the turns `so_far`.
    /// `length` must be at least [`Phase2::distance`]. The solutions come in the turns' order, and seeds depend on it.
    pub fn add_solutions(
        &self,
        (position, wings): (Position, Wings),
        so_far: &TurnList,
        length: Length,
        levels: &mut Levels,
        solutions: &mut Vec<TurnList>,
        simd: impl Simd,
    ) {
        if length == 0 {
            return solutions.extend(can_be_paired(&wings[0]).then_some(*so_far));
        }
        let turns = self.useful_turns(position, self.turns.followers(None), length);
        let root = Node { wings, path: Path::EMPTY, position, turns };
        let below = usize::from(length - 1);
        levels.0.resize_with(levels.0.len().max(below), Vec::new);
        let mut on_solution = |path: Path, last: TurnIndex| {
            let earlier = path.turns().map(|turn| self.turns.list[turn.index()]);
            let (earlier, last) = (earlier.fold(*so_far, TurnList::then), self.turns.list[last]);
            solutions.extend([earlier.then(last), earlier.then(last.inverse())]);
        };
        self.search(&[root], &mut levels.0[..below], &mut on_solution, simd);
    }

    /// Searches below a batch of nodes. `levels` has a buffer for each of their moves but the last.
    fn search(
        &self,
        parents: &[Node],
        levels: &mut [Vec<Node>],
        on_solution: &mut impl FnMut(Path, TurnIndex),
        simd: impl Simd,
    ) {
        let moves_left = levels.len() as Length;
        let Some((children, deeper)) = levels.split_last_mut() else {
            return simd.run(
                #[inline(always)]
                || self.try_last_turns(parents, on_solution, simd),
            );
        };
        simd.run(
            #[inline(always)]
            || self.expand(parents, moves_left, children, simd),
        );
        for batch in children.chunks(BATCH_SIZE) {
            self.search(batch, deeper, on_solution, simd);
        }
    }

    #[inline(always)]
    fn expand(
        &self,
        parents: &[Node],
        moves_left: Length,
        children: &mut Vec<Node>,
        simd: impl Simd,
    ) {
        children.clear();
        for parent in parents {
            for turn in parent.turns {
                children.push(Node {
                    wings: self.effects[turn].on_wings(&parent.wings, simd),
                    path: parent.path.then(FaceTurn(turn as u8)),
                    position: self.after(parent.position, turn),
                    turns: self.turns.followers(Some(turn)),
                });
            }
        }
        // The table is read in a loop of its own, in which no mispredicted branch keeps the reads from overlapping.
        for child in children {
            child.turns = self.useful_turns(child.position, child.turns, moves_left);
        }
    }

    #[inline(always)]
    fn try_last_turns(
        &self,
        parents: &[Node],
        on_solution: &mut impl FnMut(Path, TurnIndex),
        simd: impl Simd,
    ) {
        for parent in parents {
            for turn in parent.turns {
                if can_be_paired(&self.effects[turn].on_wings(&parent.wings, simd)[0]) {
                    on_solution(parent.path, turn);
                }
            }
        }
    }
}

/// Whether phase 3 can pair the wings. Its turns never mix the first twelve positions with the other twelve. So each
/// edge must have one wing in the first twelve, and an even number of those wings must belong in the other twelve.
#[inline(always)]
fn can_be_paired(first_half: &Bytes) -> bool {
    let present = first_half[..EDGES].iter().fold(0_u32, |present, wing| present | 1 << wing);
    let misplaced = present >> EDGES;
    (present | misplaced) % (1 << EDGES) == (1 << EDGES) - 1
        && misplaced.count_ones().is_multiple_of(2)
}
