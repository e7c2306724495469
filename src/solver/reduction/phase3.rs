//! The 4x4's third phase: solve the centres and pair the wings, which leaves a 3x3.
//!
//! The pairing table is too large for the cache, so this search expands nodes in batches as the 3x3's does, and their
//! table reads overlap. That order differs from plain IDA*, and seeds depend on it.

use super::centre_split::{Complement, Split, SplitTable};
use super::moves::{Centres, PerTurn, PhaseTurns, Turn444, TurnIndex, on_face};
use super::pairing::{Pairing, PairingTable};
use crate::cube::Face;
use crate::solver::batch::{self, Child, Children};
use crate::solver::{Length, bfs};

use crate::solver::kernel::Simd;
use crate::solver::pruning_table::{Address, Lookup};
use crate::solver::turns::{FaceTurn, Path};

const AXES: [&[Face]; 3] = [&[Face::R, Face::L], &[Face::U, Face::D], &[Face::F, Face::B]];
const TURNS: usize = 17;
/// The number of ways to choose four of an axis's eight centres.
const SPLITS: usize = 70;
/// With more turns than this left, the centres' bound hardly ever prunes, so it is not looked up.
const CENTRES_PRUNE_FROM: Length = 7;

#[derive(Clone, Copy)]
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

    pub fn distance(&self, position: Position, pairing: &Pairing) -> Length {
        self.distances[position.index()].max(self.pairings.distance(pairing))
    }

    /// A solution of exactly `length` turns. `length` must be at least [`Phase3::distance`].
    pub fn solve(
        &self,
        position: Position,
        pairing: Pairing,
        length: Length,
        simd: impl Simd,
    ) -> Option<Vec<Turn444>> {
        let root = Node { pairing, path: Path::EMPTY, position, moves_left: length, last: None };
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
        while !stack.is_empty() {
            batch::pop_batch(&mut stack, &mut parents, batch::BATCH_SIZE);
            children.clear();
            for (parent, node) in (0..).zip(&parents) {
                let Some(moves_left) = node.moves_left.checked_sub(1) else {
                    return Some(node.path);
                };
                for turn in self.turns.followers(node.last.map(TurnIndex::from)) {
                    let is_near = moves_left > CENTRES_PRUNE_FROM
                        || self.distances[self.after(node.position, turn).index()] <= moves_left;
                    let turn = FaceTurn(turn as u8);
                    children
                        .push_if(is_near, Child { parent, turn, moves_left, ..Child::default() });
                }
            }
            let pairing_of = |child: &Child| {
                let parent = &parents[usize::from(child.parent)];
                self.pairings.after(&parent.pairing, child.turn.index(), simd)
            };
            for child in children.as_mut_slice() {
                let address = self.pairings.locate(&pairing_of(child), simd);
                child.lookup = Lookup::pending(address as Address);
            }
            children
                .read_and_prune(0, |lookup| self.pairings.distance_at(lookup.address() as usize));
            for child in children.as_slice() {
                let parent = &parents[usize::from(child.parent)];
                stack.push(Node {
                    pairing: pairing_of(child),
                    path: parent.path.then(child.turn),
                    position: self.after(parent.position, child.turn.index()),
                    moves_left: child.moves_left,
                    last: Some(child.turn.0),
                });
            }
        }
        None
    }
}
