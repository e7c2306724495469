//! Searches all the ways to finish one ending, many nodes at a time.
//!
//! A solution is built from its last move backwards. That move, made before the scramble, only renames pieces, and a
//! half turn renames none out of its slice or tetrad. So all half turns share their parent's coset, a face's two
//! quarter turns share one, and five or six reads stand for 13 or 15 children. The inverse is read for those that pass.

use super::key::{Detail, KEYS, Keys, Sight};
use super::table::{Filter, Spot, Table, Word};
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Vectors, prefetch};
use crate::solver::turns::{Length, Path, TURNS, Turn, TurnSet};

/// Nodes that are expanded together, so that their reads overlap.
const BATCH: usize = 56;
const MOST_CHILDREN: usize = (BATCH * TURNS).next_power_of_two();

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
    pub fn child(&self, turn: Turn, cubies: &[Cubie; TURNS], vectors: impl Vectors) -> Node {
        Node {
            cubie: vectors.compose(&cubies[turn.index()], &self.cubie),
            inverse: vectors.compose(&self.inverse, &cubies[turn.inverse().index()]),
            ending: self.ending.then(turn),
            turns: turn.followers(),
        }
    }
}

/// Children of one node that stand or fall by one read.
#[derive(Clone, Copy, Default)]
struct Brood {
    parent: u8,
    turns: TurnSet,
}

/// Reads that are made together.
struct Reads {
    cubies: [Cubie; MOST_CHILDREN],
    sights: [Sight; MOST_CHILDREN],
    spots: [Spot; MOST_CHILDREN],
    broods: [Brood; MOST_CHILDREN],
    count: usize,
}

impl Reads {
    #[inline(always)]
    fn add(&mut self, cubie: Cubie, brood: Brood) {
        self.cubies[self.count % MOST_CHILDREN] = cubie;
        self.broods[self.count % MOST_CHILDREN] = brood;
        self.count += 1;
    }

    /// Leaves in `passed` the broods whose cubes the filter lets through. Each step is a loop of its own, since short
    /// chains of work let the processor run several at once.
    #[inline(always)]
    fn sift(
        &mut self,
        keys: &Keys,
        filter: &Filter,
        words: &[Word],
        vectors: impl Vectors,
        passed: &mut Vec<Brood>,
    ) {
        let count = std::mem::take(&mut self.count);
        let cubies = &self.cubies[..count];
        for (sight, cubie) in self.sights.iter_mut().zip(cubies) {
            *sight = keys.sight(vectors, cubie);
        }
        for ((spot, cubie), &sight) in self.spots.iter_mut().zip(cubies).zip(&self.sights) {
            *spot =
                filter.spot(keys.lens(filter.share.detail, sight).key(vectors, sight.class, cubie));
            prefetch(&words[spot.word]);
        }
        let mut kept = 0;
        for place in 0..count {
            self.broods[kept % MOST_CHILDREN] = self.broods[place];
            kept += usize::from(self.spots[place].is_set(words));
        }
        passed.clear();
        passed.extend_from_slice(&self.broods[..kept]);
    }
}

/// What one thread works with.
pub struct Walker<'a> {
    table: &'a Table,
    /// By distance: of cosets, and of whole cubes.
    filters: Vec<[Option<&'a Filter>; 2]>,
    keys: &'a Keys,
    cubies: [Cubie; TURNS],
    /// By the moves that they have left.
    waiting: Vec<Vec<Node>>,
    reads: Box<Reads>,
    passed: Vec<Brood>,
}

/// The budget ran out before the answer was known.
pub struct Interrupted;

impl<'a> Walker<'a> {
    pub fn new(table: &'a Table) -> Walker<'a> {
        let reads = Reads {
            cubies: [Cubie::SOLVED; MOST_CHILDREN],
            sights: [Sight::default(); MOST_CHILDREN],
            spots: [Spot::default(); MOST_CHILDREN],
            broods: [Brood::default(); MOST_CHILDREN],
            count: 0,
        };
        let filters =
            |distance| [Detail::Coset, Detail::Whole].map(|detail| table.filter(detail, distance));
        Walker {
            table,
            filters: (0..Path::LONGEST).map(filters).collect(),
            keys: &KEYS,
            cubies: Turn::cubies(),
            waiting: Vec::new(),
            reads: Box::new(reads),
            passed: Vec::new(),
        }
    }

    /// The whole ending, if `moves_left` more moves can solve the node.
    #[inline(always)]
    pub fn finish(
        &mut self,
        start: Node,
        moves_left: Length,
        budget: &Budget,
        vectors: impl Vectors,
    ) -> Result<Option<Path>, Interrupted> {
        self.waiting.resize_with(usize::from(moves_left) + 1, Vec::new);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.waiting[usize::from(moves_left)].push(start);
        loop {
            if let Some(solved) = self.waiting[0].drain(..).find(|node| node.cubie == Cubie::SOLVED)
            {
                return Ok(Some(solved.ending));
            }
            // The deepest full batch keeps the lists short. Failing that, the highest nodes will fill one.
            let full = self.waiting.iter().position(|nodes| nodes.len() >= BATCH);
            let Some(moves_left) =
                full.or_else(|| self.waiting.iter().rposition(|nodes| !nodes.is_empty()))
            else {
                return Ok(None);
            };
            // The clock is read only now and then.
            if moves_left > self.table.size().reach().into() && budget.is_spent() {
                return Err(Interrupted);
            }
            self.expand(moves_left, vectors);
        }
    }

    #[inline(always)]
    fn expand(&mut self, moves_left: usize, vectors: impl Vectors) {
        let Walker { table, filters, keys, cubies, waiting, reads, passed } = self;
        let (below, own) = waiting.split_at_mut(moves_left);
        let children = &mut below[moves_left - 1];
        let rest = own[0].len().saturating_sub(BATCH);
        let batch = &own[0][rest..];
        let [cosets, cubes] = filters[moves_left - 1];
        if let Some(filter) = cosets {
            for (parent, node) in (0..).zip(batch) {
                reads.add(node.cubie, Brood { parent, turns: node.turns & TurnSet::HALVES });
                for turn in node.turns & TurnSet::CLOCKWISE {
                    let cubie = vectors.compose(&cubies[turn.index()], &node.cubie);
                    reads.add(cubie, Brood { parent, turns: TurnSet::both_ways(turn) });
                }
            }
            reads.sift(keys, filter, table.words(), vectors, passed);
            for &Brood { parent, turns } in passed.iter() {
                for turn in turns {
                    let node = &batch[usize::from(parent)];
                    let inverse = vectors.compose(&node.inverse, &cubies[turn.inverse().index()]);
                    reads.add(inverse, Brood { parent, turns: TurnSet::only(turn) });
                }
            }
            reads.sift(keys, filter, table.words(), vectors, passed);
        } else {
            passed.clear();
            passed
                .extend((0..).zip(batch).map(|(parent, node)| Brood { parent, turns: node.turns }));
        }
        // Cosets cannot tell a cube from solved if its pieces have only changed places within slices and tetrads.
        if let Some(filter) = cubes {
            for &Brood { parent, turns } in passed.iter() {
                for turn in turns {
                    let cubie =
                        vectors.compose(&cubies[turn.index()], &batch[usize::from(parent)].cubie);
                    reads.add(cubie, Brood { parent, turns: TurnSet::only(turn) });
                }
            }
            reads.sift(keys, filter, table.words(), vectors, passed);
        }
        for &Brood { parent, turns } in passed.iter() {
            for turn in turns {
                children.push(batch[usize::from(parent)].child(turn, cubies, vectors));
            }
        }
        own[0].truncate(rest);
    }
}
