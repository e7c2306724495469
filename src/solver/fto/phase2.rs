//! The FTO's second phase, with D, R, L, B and U. It completes the R, L and B centres, and makes six triples: each corner
//! with the two triangles that match it.
//!
//! This phase takes nearly all of a solve's time, and would spend most of that waiting for memory. So it expands nodes in
//! batches, whose reads overlap.

use super::coordinate::{Coordinate, Pair, PairTable, centre_edges};
use super::pieces::{
    PHASE_2_TURNS, PHASE_3_TURNS, Pieces, Slots, TurnIndex, each_turn, turns_after,
};
use crate::solver::Length;
use crate::solver::bfs::FULL_DEPTH;

/// The centres' table is filled to this depth, which is a sixth of it. The search seldom has more moves left than that.
const CENTRES_DEPTH: Length = 11;
/// A node's path has four bits for each move.
const MAX_LENGTH: Length = 16;
const BATCH: usize = 24;

pub struct Phase2 {
    centres: PairTable<PHASE_2_TURNS>,
    /// Corners and their triangles have billions of arrangements. This table sees only two pairs of colours, and is read
    /// once for each of the three ways to pair the four colours.
    triples: PairTable<PHASE_2_TURNS>,
}

/// The caller's number for the state that a search starts from.
pub type RootIndex = u32;

#[derive(Clone, Copy)]
pub struct Node {
    centres: Pair,
    triples: [Pair; 3],
    /// The last move is in the lowest four bits.
    path: u64,
    length: Length,
    root: RootIndex,
}

impl Node {
    pub fn root(&self) -> RootIndex {
        self.root
    }

    pub fn path(&self) -> impl Iterator<Item = TurnIndex> {
        (0..self.length).rev().map(|i| (self.path >> (4 * i) & 0xF) as TurnIndex)
    }
}

/// Gives 0 for colour 0 and its `partner`, and 1 for the other two colours.
fn paired(colours: Slots, partner: u8) -> Slots {
    colours.map(|colour| u8::from(colour != 0 && colour != partner))
}

impl Phase2 {
    pub fn new() -> Phase2 {
        let solved = Pieces::SOLVED;
        let edges = Coordinate::new(solved.edges, |turn| turn.edges, centre_edges::<4>);
        let triangles =
            Coordinate::new(solved.centre_triangles, |turn| turn.centre_triangles, |all| all);
        let centres = PairTable::new([edges, triangles], vec![[0, 0]], CENTRES_DEPTH);

        let start = paired(solved.corners, 1);
        let corners = Coordinate::new(start, |turn| turn.corners, |all| all);
        let triangles = Coordinate::new(start, |turn| turn.corner_triangles, |all| all);
        let matching = |(corner, &colours)| Some([corner, triangles.value(colours)?]);
        let goals = (0..).zip(&corners.examples).filter_map(matching).collect();
        Phase2 { centres, triples: PairTable::new([corners, triangles], goals, FULL_DEPTH) }
    }

    /// `None` unless the first phase is solved.
    pub fn root(&self, pieces: &Pieces, root: RootIndex) -> Option<Node> {
        let triples = |partner| {
            self.triples
                .pair(paired(pieces.corners, partner), paired(pieces.corner_triangles, partner))
        };
        let centres = self.centres.pair(pieces.edges, pieces.centre_triangles)?;
        Some(Node {
            centres,
            triples: [triples(1)?, triples(2)?, triples(3)?],
            path: 0,
            length: 0,
            root,
        })
    }

    /// Calls `visit` with the ends of the solutions of exactly `length` moves that it finds from the roots, until it returns `Some`.
    pub fn find_map<T>(
        &self,
        roots: &[Node],
        length: Length,
        mut visit: impl FnMut(&Node) -> Option<T>,
    ) -> Option<T> {
        let is_near = |node: &&Node| {
            self.centres.distance(node.centres) <= length
                && self.are_promising(&node.triples, length)
        };
        let near: Vec<Node> = roots.iter().filter(is_near).copied().collect();
        let mut buffers = vec![Vec::new(); usize::from(length)];
        (length <= MAX_LENGTH).then(|| self.search(&near, &mut buffers, &mut visit))?
    }

    /// There is one buffer for each move that the nodes have left.
    fn search<T>(
        &self,
        nodes: &[Node],
        buffers: &mut [Vec<Node>],
        visit: &mut impl FnMut(&Node) -> Option<T>,
    ) -> Option<T> {
        let Some((children, later)) = buffers.split_first_mut() else {
            return nodes.iter().find_map(visit);
        };
        let mut batches = nodes.chunks(BATCH).peekable();
        while batches.peek().is_some() {
            // Near the goal few children survive, so those of several batches are gathered to fill one.
            children.clear();
            while children.len() < 4 * BATCH
                && let Some(batch) = batches.next()
            {
                self.expand(batch, later.len() as Length, children);
            }
            if let Some(found) = self.search(children, later, visit) {
                return Some(found);
            }
        }
        None
    }

    /// Appends the children that may be solved in `moves_left` more moves. Each table's reads have a loop of their own,
    /// without branches, so that many are under way at once.
    fn expand(&self, batch: &[Node], moves_left: Length, survivors: &mut Vec<Node>) {
        // A last move that the third phase can make too would only lengthen a shorter second phase.
        let first_turn = if moves_left == 0 { PHASE_3_TURNS } else { 0 };
        let mut masks = [0; BATCH];
        for (mask, node) in masks.iter_mut().zip(batch) {
            let last = (node.length > 0).then_some(node.path as TurnIndex & 0xF);
            *mask = turns_after(last, first_turn..PHASE_2_TURNS)
                & self.centres.turns_within(node.centres, moves_left);
        }
        let first = survivors.len();
        for (node, mask) in batch.iter().zip(masks) {
            survivors.extend(each_turn(mask).map(|turn| self.child(node, turn)));
        }
        let children = &mut survivors[first..];
        let mut is_near = [false; BATCH * PHASE_2_TURNS];
        for (is_near, child) in is_near.iter_mut().zip(&*children) {
            *is_near = self.are_promising(&child.triples, moves_left);
        }
        let mut kept = 0;
        for (i, &is_near) in is_near[..children.len()].iter().enumerate() {
            children[kept] = children[i];
            kept += usize::from(is_near);
        }
        survivors.truncate(first + kept);
    }

    #[inline(always)]
    fn child(&self, node: &Node, turn: TurnIndex) -> Node {
        let after = |i: usize| self.triples.after(node.triples[i], turn);
        Node {
            centres: self.centres.after(node.centres, turn),
            triples: [after(0), after(1), after(2)],
            path: node.path << 4 | turn as u64,
            length: node.length + 1,
            root: node.root,
        }
    }

    /// Each of the three distances is a lower bound. Their sum is not, but a node with a large sum seldom leads to a
    /// solution. Dropping those makes the search four times as fast, and solutions a fifth of a move longer.
    #[inline(always)]
    fn are_promising(&self, [first, second, third]: &[Pair; 3], moves_left: Length) -> bool {
        let distance = |pair: &Pair| self.triples.distance(*pair);
        let (first, second, third) = (distance(first), distance(second), distance(third));
        let max_sum = (moves_left + 7).max(15);
        (first.max(second).max(third) <= moves_left) & (first + second + third <= max_sum)
    }
}
