//! The 4x4's third phase: solve the centres and pair the wings, which leaves a 3x3.
//!
//! The pairing table is too large for the cache, so this search expands nodes in batches as the 3x3's does, and their
//! table reads overlap. That order differs from plain IDA*, and seeds depend on it.

use super::centre_split::{Complement, Split, SplitTable};
use super::moves::{Centres, PerTurn, PhaseTurns, Turn444, TurnIndex, TurnMask, on_face};
use super::pairing::Pairing;
use super::pairing_table::{ChildLookups, PairingTable};
use crate::cube::Face;
use crate::solver::batch::{self, Child, Children};
use crate::solver::{Length, bfs};

use crate::solver::kernel::Simd;
use crate::solver::turns::{FaceTurn, Path};

const AXES: [&[Face]; 3] = [&[Face::R, Face::L], &[Face::U, Face::D], &[Face::F, Face::B]];
const TURNS: usize = 17;
/// The number of ways to choose four of an axis's eight centres.
const SPLITS: usize = 70;
/// With more turns than this left, the centres' bound hardly ever prunes, so it is ignored. Seeds depend on this.
const CENTRES_PRUNE_FROM: Length = 7;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each axis, where one of its two colours is.
    splits: [Split; 3],
    /// Whether the reduced cube would be one swap away from a solvable 3x3 (PLL parity).
    is_swapped: bool,
}

impl Position {
    #[inline(always)]
    fn index(self) -> usize {
        self.splits.iter().fold(0, |index, &split| index * SPLITS + usize::from(split)) * 2
            + usize::from(self.is_swapped)
    }
}

/// `path` and `last` hold indices into this phase's turns, not 3x3 turns.
#[derive(Clone, Copy)]
struct Node {
    pairing: Pairing,
    path: Path,
    position: Position,
    /// The pairing table's entry for `pairing`.
    distance: Length,
    moves_left: Length,
    last: Option<u8>,
}

pub struct Phase3 {
    turns: PhaseTurns,
    axes: [SplitTable; 3],
    /// For each turn, whether it changes [`Position::is_swapped`].
    swaps: PerTurn<bool>,
    /// The centres' pruning table.
    distances: Vec<Length>,
    pub pairings: PairingTable,
}

/// Whether this phase may use the turn: any half turn, or a quarter turn of U, D, F or B.
pub fn allows(turn: Turn444) -> bool {
    turn.is_half() || !turn.is_wide() && turn.axis() != Face::R
}

impl Phase3 {
    pub fn new(simd: impl Simd) -> Phase3 {
        use Face::{B, D, F, L, R, U};
        let turns = PhaseTurns::new(allows);
        let phase = Phase3 {
            axes: AXES.map(|faces| SplitTable::new(faces, Complement::Distinct, &turns)),
            swaps: turns.map(Turn444::is_wide),
            distances: Vec::new(),
            pairings: PairingTable::new(&turns, simd),
            turns,
        };
        // The goals differ by half turns of the whole cube. The other four corners would mirror the colour scheme.
        let corners = [[U, R, F], [U, L, B], [D, R, B], [D, L, F]];
        let goals = corners.map(|faces| phase.position(faces.map(on_face).iter().sum(), false));
        let neighbours = |from| {
            let phase = &phase;
            (0..TURNS).map(move |turn| phase.after(from, turn))
        };
        let len = SPLITS.pow(3) * 2;
        let distances = bfs::distances(len, bfs::FULL_DEPTH, goals, Position::index, neighbours);
        Phase3 { distances, ..phase }
    }

    /// `urf` has the centres of three colours that meet at a corner, in the same order round it as U, R and F.
    pub fn position(&self, urf: Centres, is_swapped: bool) -> Position {
        Position { splits: self.axes.each_ref().map(|axis| axis.find(urf)), is_swapped }
    }

    #[inline(always)]
    fn after(&self, position: Position, turn: TurnIndex) -> Position {
        let moved = |axis: usize| self.axes[axis].after(position.splits[axis], turn);
        let is_swapped = position.is_swapped != self.swaps[turn];
        Position { splits: [moved(0), moved(1), moved(2)], is_swapped }
    }

    pub fn distance(&self, position: Position, pairing: &Pairing, simd: impl Simd) -> Length {
        self.distances[position.index()].max(self.pairing_distance(pairing, simd))
    }

    fn pairing_distance(&self, pairing: &Pairing, simd: impl Simd) -> Length {
        simd.run(
            #[inline(always)]
            || self.pairings.distance(pairing, simd),
        )
    }

    /// A solution of exactly `length` turns. `length` must be at least [`Phase3::distance`].
    pub fn solve(
        &self,
        position: Position,
        pairing: Pairing,
        length: Length,
        simd: impl Simd,
    ) -> Option<Vec<Turn444>> {
        let distance = self.pairing_distance(&pairing, simd);
        let root =
            Node { pairing, path: Path::EMPTY, position, distance, moves_left: length, last: None };
        let path = simd.run(
            #[inline(always)]
            || self.search(root, simd),
        )?;
        Some(path.turns().map(|turn| self.turns.list[turn.index()]).collect())
    }

    #[inline(always)]
    fn search(&self, root: Node, simd: impl Simd) -> Option<Path> {
        let mut stack = vec![root];
        let mut parents = Vec::new();
        let mut children = Children::default();
        let mut lookups = [ChildLookups::default(); batch::BATCH_SIZE];
        while !stack.is_empty() {
            batch::pop_batch(&mut stack, &mut parents, batch::BATCH_SIZE);
            for (node, lookups) in parents.iter().zip(&mut lookups) {
                if node.moves_left == 0 {
                    return Some(node.path);
                }
                let turns = self.followers(node);
                self.pairings.locate_children(&node.pairing, node.distance, turns, lookups, simd);
            }
            children.clear();
            for (parent, (node, lookups)) in (0..).zip(parents.iter().zip(&lookups)) {
                self.add_children(parent, node, lookups, &mut children);
            }
            children.retain(|child| {
                let position = parents[usize::from(child.parent)].position;
                let distance = self.distances[self.after(position, child.turn.index()).index()];
                (child.moves_left > CENTRES_PRUNE_FROM) | (distance <= child.moves_left)
            });
            for child in children.as_slice() {
                let parent = &parents[usize::from(child.parent)];
                stack.push(Node {
                    pairing: self.pairings.coordinate.after(
                        &parent.pairing,
                        child.turn.index(),
                        simd,
                    ),
                    path: parent.path.then(child.turn),
                    position: self.after(parent.position, child.turn.index()),
                    distance: child.distance,
                    moves_left: child.moves_left,
                    last: Some(child.turn.0),
                });
            }
        }
        None
    }

    #[inline(always)]
    fn followers(&self, node: &Node) -> TurnMask {
        self.turns.followers(node.last.map(TurnIndex::from))
    }

    /// Adds the node's children whose wings can be paired in the moves that they have left.
    #[inline(always)]
    fn add_children(&self, parent: u8, node: &Node, lookups: &ChildLookups, near: &mut Children) {
        let turns = self.followers(node);
        let entry = self.pairings.read_children(node.distance, turns, lookups);
        let moves_left = node.moves_left - 1;
        for turn in turns.and(TurnMask(entry.turns_within(node.moves_left - node.distance).0)) {
            let turn = FaceTurn(turn as u8);
            let distance = entry.distance_after(turn, node.distance);
            near.push_if(true, Child { parent, turn, moves_left, distance, ..Child::default() });
        }
    }
}
