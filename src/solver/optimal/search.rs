//! Searches for the moves that complete one ending, many nodes at a time.
//!
//! A solution is built from its last move backwards. That move, applied before the scramble, only renames pieces, and a
//! half turn renames none out of its slice or tetrad. So all half turns share their parent's coset, a face's two
//! quarter turns share one, and five or six reads cover 13 or 15 children. A child that passes has its inverse read
//! too.

use super::key::KeyDetail;
use super::reads::ReadBuffers;
use super::table::{Filter, Table};
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::Simd;
use crate::solver::turns::{FaceTurn, Length, Path, TURNS, TurnSet};

/// How many nodes are expanded together, so that their reads overlap.
const BATCH: usize = 128;

#[derive(Clone, Copy)]
pub struct Node {
    /// What is left to solve.
    pub cubie: Cubie,
    pub inverse: Cubie,
    /// The solution's last move comes first.
    pub ending: Path,
    /// The turns that may come before the ending.
    pub turns: TurnSet,
}

impl Node {
    pub fn root(cubie: Cubie) -> Node {
        Node { cubie, inverse: cubie.inverse(), ending: Path::EMPTY, turns: TurnSet::ALL }
    }

    #[inline(always)]
    pub fn child(&self, turn: FaceTurn, cubies: &[Cubie; TURNS], simd: impl Simd) -> Node {
        Node {
            cubie: simd.compose(&cubies[turn.index()], &self.cubie),
            inverse: simd.compose(&self.inverse, &cubies[turn.inverse().index()]),
            ending: self.ending.then(turn),
            turns: turn.followers(),
        }
    }
}

/// Children of one node that pass or fail by the same read.
#[derive(Clone, Copy, Default)]
struct ChildGroup {
    parent: u32,
    turns: TurnSet,
}

/// The buffers of one thread.
pub struct Searcher<'a> {
    table: &'a Table,
    /// For each distance, the filter of cosets and the filter of whole cubes.
    filters: Vec<[Option<&'a Filter>; 2]>,
    cubies: [Cubie; TURNS],
    /// The nodes still to expand, by the number of moves that they have left.
    waiting: Vec<Vec<Node>>,
    reads: ReadBuffers<ChildGroup>,
    /// The children that have passed all filters so far, and those that had before the last one.
    passed: [Vec<ChildGroup>; 2],
    /// The solutions so far, each with its last move first.
    pub solutions: Vec<Path>,
}

/// The budget ran out before the answer was known.
pub struct Interrupted;

impl<'a> Searcher<'a> {
    pub fn new(table: &'a Table) -> Searcher<'a> {
        let filters = |distance| {
            [KeyDetail::Coset, KeyDetail::Whole].map(|detail| table.filter(detail, distance))
        };
        Searcher {
            table,
            filters: (0..Path::MAX_LENGTH).map(filters).collect(),
            cubies: FaceTurn::cubies(),
            waiting: vec![Vec::new(); Path::MAX_LENGTH.into()],
            reads: ReadBuffers::new(),
            solutions: Vec::new(),
            passed: Default::default(),
        }
    }

    /// Adds a node that is to be solved in exactly `moves_left` more moves.
    #[inline(always)]
    pub fn push(&mut self, node: Node, moves_left: Length) {
        self.waiting[usize::from(moves_left)].push(node);
    }

    /// Searches until no node is left.
    #[inline(always)]
    pub fn finish(&mut self, budget: &Budget, simd: impl Simd) -> Result<(), Interrupted> {
        self.search(true, budget, simd)
    }

    /// Searches until too few nodes are left to fill a batch.
    #[inline(always)]
    pub fn expand_full_batches(
        &mut self,
        budget: &Budget,
        simd: impl Simd,
    ) -> Result<(), Interrupted> {
        self.search(false, budget, simd)
    }

    #[inline(always)]
    fn search(
        &mut self,
        is_last: bool,
        budget: &Budget,
        simd: impl Simd,
    ) -> Result<(), Interrupted> {
        loop {
            let solved = self.waiting[0].drain(..).filter(|node| node.cubie == Cubie::SOLVED);
            self.solutions.extend(solved.map(|node| node.ending));
            // Expanding the deepest full batch keeps the lists short. If none is full, the shallowest nodes will fill
            // one.
            let full = self.waiting.iter().position(|nodes| nodes.len() >= BATCH);
            let any = || self.waiting.iter().rposition(|nodes| is_last && !nodes.is_empty());
            let Some(moves_left) = full.or_else(any) else { return Ok(()) };
            // The budget reads the clock, so it is checked only at the few shallow nodes.
            if moves_left >= self.table.size().max_distance().into() && budget.is_spent() {
                return Err(Interrupted);
            }
            self.expand(moves_left, simd);
        }
    }

    #[inline(always)]
    fn expand(&mut self, moves_left: usize, simd: impl Simd) {
        let Searcher { table, filters, cubies, waiting, reads, passed: [passed, earlier], .. } =
            self;
        let (below, own) = waiting.split_at_mut(moves_left);
        let children = &mut below[moves_left - 1];
        let rest = own[0].len().saturating_sub(BATCH);
        let batch = &own[0][rest..];
        let [cosets, cubes] = filters[moves_left - 1];
        if let Some(filter) = cosets {
            let mut groups = reads.start(filter, table.words(), earlier);
            for (parent, node) in (0..).zip(batch) {
                groups.add(
                    node.cubie,
                    ChildGroup { parent, turns: node.turns & TurnSet::HALVES },
                    simd,
                );
                for turn in node.turns & TurnSet::CLOCKWISE {
                    let cubie = simd.compose(&cubies[turn.index()], &node.cubie);
                    groups.add(
                        cubie,
                        ChildGroup { parent, turns: TurnSet::with_inverse(turn) },
                        simd,
                    );
                }
            }
            groups.finish(simd);
            let mut inverses = reads.start(filter, table.words(), passed);
            for &ChildGroup { parent, turns } in earlier.iter() {
                for turn in turns {
                    let node = &batch[parent as usize];
                    let inverse = simd.compose(&node.inverse, &cubies[turn.inverse().index()]);
                    inverses.add(
                        inverse,
                        ChildGroup { parent, turns: TurnSet::single(turn) },
                        simd,
                    );
                }
            }
            inverses.finish(simd);
        } else {
            passed.clear();
            passed.extend(
                (0..).zip(batch).map(|(parent, node)| ChildGroup { parent, turns: node.turns }),
            );
        }
        // Cosets cannot tell a cube from solved if its pieces have only changed places within slices and tetrads.
        if let Some(filter) = cubes {
            std::mem::swap(passed, earlier);
            let mut wholes = reads.start(filter, table.words(), passed);
            for &ChildGroup { parent, turns } in earlier.iter() {
                for turn in turns {
                    let cubie = simd.compose(&cubies[turn.index()], &batch[parent as usize].cubie);
                    wholes.add(cubie, ChildGroup { parent, turns: TurnSet::single(turn) }, simd);
                }
            }
            wholes.finish(simd);
        }
        for &ChildGroup { parent, turns } in passed.iter() {
            for turn in turns {
                children.push(batch[parent as usize].child(turn, cubies, simd));
            }
        }
        own[0].truncate(rest);
    }
}
