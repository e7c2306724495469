//! Solving inside ⟨U, D, R2, L2, F2, B2⟩, for many starting points at once.

use super::batch::{self, Child, Children};
use super::coordinates::{Coordinate, Corners, Edges, Middle};
use super::cubie::Cubie;
use super::kernel::prefetch;
use super::pruning_table::Lookup;
use super::roots::Origin;
use super::tables::{Common, Pruning, Second};
use super::turns::{FACES, Length, Path, SECOND_PHASE, SECOND_PHASE_TURNS, Turn};

/// Fewer than in the first phase: here one promising node often leads straight to a solution.
/// Seeds depend on it.
const NODES: usize = 6;

#[derive(Clone, Copy)]
struct Node {
    /// The turns of both phases.
    path: Path,
    origin: Origin,
    at: Second,
    moves_left: Length,
    last: Turn,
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
    pub fn waiting(&self) -> usize {
        self.starts.len()
    }

    /// Takes up to four cubes that have finished the first phase, but for those that plainly need more than `moves_left`.
    #[inline(always)]
    pub fn offer(
        &mut self,
        ends: &[(Cubie, Origin, Path)],
        moves_left: Length,
        tables: &impl Pruning,
    ) {
        // All are read before any is decided on, so that the reads overlap.
        let mut bounds = [(0, 0, 0); 4];
        for (bound, (cubie, ..)) in bounds.iter_mut().zip(ends) {
            let corners = Corners::of(cubie);
            let middle = Middle::of(cubie);
            *bound = (corners, middle, tables.common().corners_middle(corners, middle));
        }
        for ((corners, middle, distance), &(cubie, origin, path)) in bounds.into_iter().zip(ends) {
            if distance <= moves_left {
                let at = Second { corners, edges: Edges::of(&cubie), middle };
                tables.prepare_second(at);
                self.starts.push((
                    Node { path, origin, at, moves_left, last: path.last() },
                    Lookup::default(),
                ));
            }
        }
    }

    /// Searches on until it has a solution of at most `bound` moves in all, or nothing is left.
    #[inline(always)]
    pub fn next_solution(
        &mut self,
        bound: Length,
        tables: &impl Pruning,
        work: &mut u64,
    ) -> Option<(Origin, Path)> {
        let common = tables.common();
        for (node, lookup) in &mut self.starts {
            *lookup = tables.locate_second(node.at);
        }
        let is_near =
            |(node, lookup): &(Node, Lookup)| tables.second_distance(*lookup) <= node.moves_left;
        self.stack.extend(self.starts.drain(..).filter(is_near).map(|(node, _)| node));
        // The bound may have tightened since these were pushed.
        self.stack.retain_mut(|node| {
            let left = bound.checked_sub(node.origin.premoves() + node.path.length());
            node.moves_left = node.moves_left.min(left.unwrap_or(0));
            left.is_some()
        });
        while !self.stack.is_empty() {
            batch::take(&mut self.stack, &mut self.batch, NODES);
            if let Some(solved) = self.batch.iter().position(|node| node.at == Second::default()) {
                let node = self.batch.remove(solved);
                self.stack.append(&mut self.batch);
                return Some((node.origin, node.path));
            }
            *work += self.batch.len() as u64;
            self.expand(common, tables);
        }
        None
    }

    #[inline(always)]
    fn expand(&mut self, common: &Common, tables: &impl Pruning) {
        // Here a child's `turn` is its place among the ten.
        self.children.clear();
        for (parent, node) in (0..).zip(&self.batch).filter(|(_, node)| node.moves_left > 0) {
            let corners = common.corners.row(node.at.corners);
            let middle = common.middle.row(node.at.middle);
            let moves_left = node.moves_left - 1;
            let (places, count) = &FOLLOWERS[node.last.face()];
            for &place in &places[..*count] {
                let is_near = common.corners_middle(corners[place.index()], middle[place.index()])
                    <= moves_left;
                self.children.push_if(
                    is_near,
                    Child { parent, turn: place, moves_left, ..Child::default() },
                );
            }
        }
        let reached = |child: &Child| {
            let at = self.batch[usize::from(child.parent)].at;
            let place = child.turn.index();
            Second {
                corners: common.corners.row(at.corners)[place],
                edges: common.edges.row(at.edges)[place],
                middle: common.middle.row(at.middle)[place],
            }
        };
        for child in self.children.all() {
            tables.prepare_second(reached(child));
        }
        for child in self.children.all_mut() {
            child.lookup = tables.locate_second(reached(child));
        }
        self.children.read_and_keep(0, |lookup| tables.second_distance(lookup));
        for child in self.children.all() {
            let parent = &self.batch[usize::from(child.parent)];
            let at = reached(child);
            let last = SECOND_PHASE[child.turn.index()];
            prefetch(common.corners.row(at.corners));
            prefetch(common.edges.row(at.edges));
            let (path, origin) = (parent.path.then(last), parent.origin);
            self.stack.push(Node { path, origin, at, moves_left: child.moves_left, last });
        }
    }
}

/// For each face, and for none, the places of the second-phase turns that may follow it.
static FOLLOWERS: [([Turn; SECOND_PHASE_TURNS], usize); FACES + 1] = {
    let mut all = [([Turn(0); SECOND_PHASE_TURNS], 0); FACES + 1];
    let mut face = 0;
    while face < all.len() {
        let (places, count) = &mut all[face];
        let mut place = 0;
        while place < SECOND_PHASE_TURNS {
            if SECOND_PHASE[place].may_follow(Turn::first_of(face)) {
                places[*count] = Turn(place as u8);
                *count += 1;
            }
            place += 1;
        }
        face += 1;
    }
    all
};
