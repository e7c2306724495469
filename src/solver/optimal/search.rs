//! Searches for the moves that complete one ending, many nodes at a time.
//!
//! A solution is built from its last move backwards. That move, applied before the scramble, only renames pieces, and a
//! half turn renames none out of its slice or tetrad. So all half turns share their parent's coset, a face's two
//! quarter turns share one, and five or six reads cover 13 or 15 children. A child that passes has its inverse read
//! too.

use super::key::{ClassView, KEYS, KeyDetail, Keys};
use super::table::{Filter, KeyBits, Table, Word};
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Simd, prefetch};
use crate::solver::turns::{FaceTurn, Length, Path, TURNS, TurnSet};

/// How many nodes are expanded together, so that their reads overlap.
const BATCH: usize = 56;
const MAX_CHILDREN: usize = (BATCH * TURNS).next_power_of_two();

#[derive(Clone, Copy)]
pub struct Node {
    /// What is left to solve.
    pub cubie: Cubie,
    inverse: Cubie,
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
    parent: u8,
    turns: TurnSet,
}

/// Filter reads that are made together.
struct ReadBatch {
    cubies: [Cubie; MAX_CHILDREN],
    class_views: [ClassView; MAX_CHILDREN],
    bits: [KeyBits; MAX_CHILDREN],
    groups: [ChildGroup; MAX_CHILDREN],
    count: usize,
}

impl ReadBatch {
    #[inline(always)]
    fn add(&mut self, cubie: Cubie, group: ChildGroup) {
        self.cubies[self.count % MAX_CHILDREN] = cubie;
        self.groups[self.count % MAX_CHILDREN] = group;
        self.count += 1;
    }

    /// Leaves in `passed` the groups whose cubes the filter lets through. Each step has a loop of its own, because
    /// short dependency chains let the processor run several iterations at once.
    #[inline(always)]
    fn filter(
        &mut self,
        keys: &Keys,
        filter: &Filter,
        words: &[Word],
        simd: impl Simd,
        passed: &mut Vec<ChildGroup>,
    ) {
        let count = std::mem::take(&mut self.count);
        let cubies = &self.cubies[..count];
        for (seen_as, cubie) in self.class_views.iter_mut().zip(cubies) {
            *seen_as = keys.class_view(simd, cubie);
        }
        for ((bits, cubie), &seen_as) in self.bits.iter_mut().zip(cubies).zip(&self.class_views) {
            *bits = filter.locate(keys.conjugation(filter.layout.detail, seen_as).key(
                simd,
                seen_as.class,
                cubie,
            ));
            prefetch(&words[bits.word]);
        }
        let mut kept = 0;
        for i in 0..count {
            self.groups[kept % MAX_CHILDREN] = self.groups[i];
            kept += usize::from(self.bits[i].is_set(words));
        }
        passed.clear();
        passed.extend_from_slice(&self.groups[..kept]);
    }
}

/// The buffers of one thread.
pub struct Searcher<'a> {
    table: &'a Table,
    /// For each distance, the filter of cosets and the filter of whole cubes.
    filters: Vec<[Option<&'a Filter>; 2]>,
    keys: &'a Keys,
    cubies: [Cubie; TURNS],
    /// The nodes still to expand, by the number of moves that they have left.
    waiting: Vec<Vec<Node>>,
    reads: Box<ReadBatch>,
    passed: Vec<ChildGroup>,
}

/// The budget ran out before the answer was known.
pub struct Interrupted;

impl<'a> Searcher<'a> {
    pub fn new(table: &'a Table) -> Searcher<'a> {
        let reads = ReadBatch {
            cubies: [Cubie::SOLVED; MAX_CHILDREN],
            class_views: [ClassView::default(); MAX_CHILDREN],
            bits: [KeyBits::default(); MAX_CHILDREN],
            groups: [ChildGroup::default(); MAX_CHILDREN],
            count: 0,
        };
        let filters = |distance| {
            [KeyDetail::Coset, KeyDetail::Whole].map(|detail| table.filter(detail, distance))
        };
        Searcher {
            table,
            filters: (0..Path::MAX_LENGTH).map(filters).collect(),
            keys: &KEYS,
            cubies: FaceTurn::cubies(),
            waiting: Vec::new(),
            reads: Box::new(reads),
            passed: Vec::new(),
        }
    }

    /// The whole solution, last move first, if `moves_left` more moves can solve the node.
    #[inline(always)]
    pub fn complete(
        &mut self,
        start: Node,
        moves_left: Length,
        budget: &Budget,
        simd: impl Simd,
    ) -> Result<Option<Path>, Interrupted> {
        self.waiting.resize_with(usize::from(moves_left) + 1, Vec::new);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.waiting[usize::from(moves_left)].push(start);
        loop {
            if let Some(solved) = self.waiting[0].drain(..).find(|node| node.cubie == Cubie::SOLVED)
            {
                return Ok(Some(solved.ending));
            }
            // Expanding the deepest full batch keeps the lists short. If none is full, the shallowest nodes will fill
            // one.
            let full = self.waiting.iter().position(|nodes| nodes.len() >= BATCH);
            let Some(moves_left) =
                full.or_else(|| self.waiting.iter().rposition(|nodes| !nodes.is_empty()))
            else {
                return Ok(None);
            };
            // The budget reads the clock, so it is checked only at the few shallow nodes.
            if moves_left > self.table.size().max_distance().into() && budget.is_spent() {
                return Err(Interrupted);
            }
            self.expand(moves_left, simd);
        }
    }

    #[inline(always)]
    fn expand(&mut self, moves_left: usize, simd: impl Simd) {
        let Searcher { table, filters, keys, cubies, waiting, reads, passed } = self;
        let (below, own) = waiting.split_at_mut(moves_left);
        let children = &mut below[moves_left - 1];
        let rest = own[0].len().saturating_sub(BATCH);
        let batch = &own[0][rest..];
        let [cosets, cubes] = filters[moves_left - 1];
        if let Some(filter) = cosets {
            for (parent, node) in (0..).zip(batch) {
                reads.add(node.cubie, ChildGroup { parent, turns: node.turns & TurnSet::HALVES });
                for turn in node.turns & TurnSet::CLOCKWISE {
                    let cubie = simd.compose(&cubies[turn.index()], &node.cubie);
                    reads.add(cubie, ChildGroup { parent, turns: TurnSet::with_inverse(turn) });
                }
            }
            reads.filter(keys, filter, table.words(), simd, passed);
            for &ChildGroup { parent, turns } in passed.iter() {
                for turn in turns {
                    let node = &batch[usize::from(parent)];
                    let inverse = simd.compose(&node.inverse, &cubies[turn.inverse().index()]);
                    reads.add(inverse, ChildGroup { parent, turns: TurnSet::single(turn) });
                }
            }
            reads.filter(keys, filter, table.words(), simd, passed);
        } else {
            passed.clear();
            passed.extend(
                (0..).zip(batch).map(|(parent, node)| ChildGroup { parent, turns: node.turns }),
            );
        }
        // Cosets cannot tell a cube from solved if its pieces have only changed places within slices and tetrads.
        if let Some(filter) = cubes {
            for &ChildGroup { parent, turns } in passed.iter() {
                for turn in turns {
                    let cubie =
                        simd.compose(&cubies[turn.index()], &batch[usize::from(parent)].cubie);
                    reads.add(cubie, ChildGroup { parent, turns: TurnSet::single(turn) });
                }
            }
            reads.filter(keys, filter, table.words(), simd, passed);
        }
        for &ChildGroup { parent, turns } in passed.iter() {
            for turn in turns {
                children.push(batch[usize::from(parent)].child(turn, cubies, simd));
            }
        }
        own[0].truncate(rest);
    }
}
