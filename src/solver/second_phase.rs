//! The second phase of the two-phase search: solves within ⟨U, D, R2, L2, F2, B2⟩, from many starting points at once.

use super::batch::{self, Child, Children};
use super::budget::NodeCount;
use super::coordinates::{Coordinate, Corners, Edges, Middle};
use super::cubie::Cubie;
use super::kernel::prefetch;
use super::pruning_table::Lookup;
use super::roots::Origin;
use super::tables::{CommonTables, LowerBounds, Phase2Coords};
use super::turns::{FACES, FaceTurn, Length, Path, SECOND_PHASE, SECOND_PHASE_TURNS};

/// The nodes expanded at once. They are fewer than in the first phase, because here one promising node often leads
/// straight to a solution. Seeds depend on this number.
const BATCH_SIZE: usize = 6;

#[derive(Clone, Copy)]
struct Node {
    /// The turns of both phases.
    path: Path,
    origin: Origin,
    coords: Phase2Coords,
    moves_left: Length,
    last: FaceTurn,
}

#[derive(Default)]
pub struct SecondPhase {
    stack: Vec<Node>,
    batch: Vec<Node>,
    /// Starting points whose table entry has not been read yet.
    starts: Vec<(Node, Lookup)>,
    children: Children,
}

impl SecondPhase {
    pub fn start_count(&self) -> usize {
        self.starts.len()
    }

    /// Queues up to four cubes that have finished the first phase, except those that clearly need more than
    /// `moves_left`.
    #[inline(always)]
    pub fn add_starts(
        &mut self,
        cubes: &[(Cubie, Origin, Path)],
        moves_left: Length,
        tables: &impl LowerBounds,
    ) {
        // All bounds are read before any is tested, so that the reads overlap.
        let mut bounds = [(0, 0, 0); 4];
        for (bound, (cubie, ..)) in bounds.iter_mut().zip(cubes) {
            let corners = Corners::from_cubie(cubie);
            let middle = Middle::from_cubie(cubie);
            *bound = (corners, middle, tables.common().corners_middle(corners, middle));
        }
        for ((corners, middle, distance), &(cubie, origin, path)) in bounds.into_iter().zip(cubes) {
            if distance <= moves_left {
                let coords = Phase2Coords { corners, edges: Edges::from_cubie(&cubie), middle };
                tables.prefetch_second(coords);
                let node = Node { path, origin, coords, moves_left, last: path.last() };
                self.starts.push((node, Lookup::default()));
            }
        }
    }

    /// Searches until it has a solution of at most `bound` moves in all, or has no nodes left.
    #[inline(always)]
    pub fn next_solution(
        &mut self,
        bound: Length,
        tables: &impl LowerBounds,
        nodes: &mut NodeCount,
    ) -> Option<(Origin, Path)> {
        let common = tables.common();
        for (node, lookup) in &mut self.starts {
            *lookup = tables.locate_second(node.coords);
        }
        let is_near =
            |(node, lookup): &(Node, Lookup)| tables.second_distance(*lookup) <= node.moves_left;
        self.stack.extend(self.starts.drain(..).filter(is_near).map(|(node, _)| node));
        // The bound may have tightened since these nodes were pushed.
        self.stack.retain_mut(|node| {
            let left = bound.checked_sub(node.origin.premove_count() + node.path.length());
            node.moves_left = node.moves_left.min(left.unwrap_or(0));
            left.is_some()
        });
        while !self.stack.is_empty() {
            batch::pop_batch(&mut self.stack, &mut self.batch, BATCH_SIZE);
            let is_solved = |node: &Node| node.coords == Phase2Coords::default();
            if let Some(solved) = self.batch.iter().position(is_solved) {
                let node = self.batch.remove(solved);
                self.stack.append(&mut self.batch);
                return Some((node.origin, node.path));
            }
            *nodes += self.batch.len() as NodeCount;
            self.expand(common, tables);
        }
        None
    }

    #[inline(always)]
    fn expand(&mut self, common: &CommonTables, tables: &impl LowerBounds) {
        // Here a child's `turn` is an index into `SECOND_PHASE`.
        self.children.clear();
        for (parent, node) in (0..).zip(&self.batch).filter(|(_, node)| node.moves_left > 0) {
            let corners = common.corners.row(node.coords.corners);
            let middle = common.middle.row(node.coords.middle);
            let moves_left = node.moves_left - 1;
            let (indices, count) = &FOLLOWERS[node.last.face()];
            for &turn in &indices[..*count] {
                let distance = common.corners_middle(corners[turn.index()], middle[turn.index()]);
                let child = Child { parent, turn, moves_left, ..Child::default() };
                self.children.push_if(distance <= moves_left, child);
            }
        }
        let reached = |child: &Child| {
            common.apply_second(self.batch[usize::from(child.parent)].coords, child.turn.index())
        };
        for child in self.children.as_slice() {
            tables.prefetch_second(reached(child));
        }
        for child in self.children.as_mut_slice() {
            child.lookup = tables.locate_second(reached(child));
        }
        self.children.read_and_prune(0, |lookup| tables.second_distance(lookup));
        for child in self.children.as_slice() {
            let parent = &self.batch[usize::from(child.parent)];
            let coords = reached(child);
            let last = SECOND_PHASE[child.turn.index()];
            prefetch(common.corners.row(coords.corners));
            prefetch(common.edges.row(coords.edges));
            let (path, origin) = (parent.path.then(last), parent.origin);
            self.stack.push(Node { path, origin, coords, moves_left: child.moves_left, last });
        }
    }
}

/// For each last face, and for none: the indices into `SECOND_PHASE` of the turns that may follow, and their number.
static FOLLOWERS: [([FaceTurn; SECOND_PHASE_TURNS], usize); FACES + 1] = {
    let mut all = [([FaceTurn(0); SECOND_PHASE_TURNS], 0); FACES + 1];
    let mut face = 0;
    while face < all.len() {
        let (indices, count) = &mut all[face];
        let mut index = 0;
        while index < SECOND_PHASE_TURNS {
            if SECOND_PHASE[index].may_follow(FaceTurn::clockwise(face)) {
                indices[*count] = FaceTurn(index as u8);
                *count += 1;
            }
            index += 1;
        }
        face += 1;
    }
    all
};
