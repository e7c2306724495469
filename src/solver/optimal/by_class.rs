//! Searches the six moves before the table's deepest filter all at once, one class of corners at a time.
//!
//! Most of a proof's reads are of that filter, and in the order of a depth-first search each would miss the CPU cache.
//! The filter has a row for each class, however, and one row fits in the cache. So this search starts from the class, and
//! works out which sequences lead there from each ending, as the table's builder does. The few cubes that pass have their
//! inverses read, and those that pass again go on to the depth-first search.

use std::ops::Range;

use super::key::{Class, ClassView, KEYS, KeyDetail, Keys};
use super::reads::{ReadBuffers, for_each_set};
use super::search::{Interrupted, Node, Searcher};
use super::sequences::{CosetIndex, Sequences, Turns};
use super::table::{Filter, KeyBits, Table, Word};
use crate::solver::budget::Budget;
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Simd, prefetch};
use crate::solver::symmetry::SYMMETRIES;
use crate::solver::turns::{FaceTurn, TURNS, TurnSet};

/// How many candidates have their inverses read together.
const BATCH: usize = 256;

/// A coset of sequences before one ending. `seen_as` turns the real moves into the stored ones.
#[derive(Clone, Copy, Default)]
struct Candidate {
    coset: CosetIndex,
    ending: u16,
    seen_as: ClassView,
}

/// The same for one sequence of the coset.
#[derive(Clone, Copy, Default)]
struct SequenceRead {
    sequence: u32,
    ending: u16,
    seen_as: ClassView,
}

/// The buffers of one thread.
pub struct ClassSearcher<'a> {
    keys: &'a Keys,
    sequences: &'a Sequences,
    filter: &'a Filter,
    words: &'a [Word],
    cubies: [Cubie; TURNS],
    row_reads: Vec<KeyBits>,
    candidates: Vec<Candidate>,
    reads: ReadBuffers<SequenceRead>,
    passed: Vec<SequenceRead>,
}

impl<'a> ClassSearcher<'a> {
    pub fn new(table: &'a Table) -> ClassSearcher<'a> {
        ClassSearcher {
            keys: &KEYS,
            sequences: table.sequences(),
            filter: table.deepest_filter(),
            words: table.words(),
            cubies: FaceTurn::cubies(),
            row_reads: Vec::new(),
            candidates: Vec::new(),
            reads: ReadBuffers::new(),
            passed: Vec::new(),
        }
    }

    /// Gives `searcher` every cube of these classes that is six moves before an ending, and that the filter lets through.
    #[inline(always)]
    pub fn search(
        &mut self,
        endings: &[Node],
        classes: Range<Class>,
        searcher: &mut Searcher,
        budget: &Budget,
        simd: impl Simd,
    ) -> Result<(), Interrupted> {
        let mut members = Vec::new();
        for class in classes {
            self.keys.list_members(class, simd, &mut members);
            let row = self.filter.row(class, self.words);
            for (index, ending) in (0..).zip(endings) {
                self.read_row(row, &members, ending, index, simd);
                if self.candidates.len() >= BATCH {
                    self.read_inverses(endings, searcher, simd);
                    searcher.expand_full_batches(budget, simd)?;
                }
            }
        }
        self.read_inverses(endings, searcher, simd);
        Ok(())
    }

    /// Adds the cosets of sequences that take the ending to one of a class's patterns, and that pass the filter.
    #[inline(always)]
    fn read_row(
        &mut self,
        row: &[Word],
        members: &[(Cubie, ClassView)],
        ending: &Node,
        index: u16,
        simd: impl Simd,
    ) {
        let ClassSearcher { keys, sequences, filter, .. } = *self;
        let ClassSearcher { row_reads: reads, candidates, .. } = self;
        // The sequences that lead to a member all have one pattern: that of the member with the ending undone.
        let mut sources = [ClassView::default(); SYMMETRIES];
        for (source, (member, _)) in sources.iter_mut().zip(members) {
            *source = keys.class_view(simd, &simd.compose(member, &ending.inverse));
        }
        let (mut count, mut ends) = (0, [0; SYMMETRIES]);
        for ((&seen_as, &(_, target)), end) in sources.iter().zip(members).zip(&mut ends) {
            let conjugation = keys
                .conjugation_back(simd, KeyDetail::Whole, seen_as, &ending.cubie)
                .followed_by(simd, keys.conjugation(KeyDetail::Coset, target));
            let conjugation = keys.edge_conjugation(simd, &conjugation, target.class);
            let cosets = &sequences.cosets[sequences.cosets_of(seen_as.class)];
            let start = count;
            count += cosets.len();
            *end = count;
            reads.resize(reads.len().max(*end), KeyBits::default());
            for (read, edges) in reads[start..].iter_mut().zip(cosets) {
                *read = filter.locate_in_row(row.len(), conjugation.key(simd, edges));
                prefetch(&row[read.word]);
            }
        }
        let mut source = 0;
        for_each_set(&reads[..count], row, |read| {
            while ends[source] <= read {
                source += 1;
            }
            let seen_as = sources[source];
            let coset =
                (sequences.cosets_of(seen_as.class).end + read - ends[source]) as CosetIndex;
            candidates.push(Candidate { coset, ending: index, seen_as });
        });
    }

    /// Reads the inverse of each candidate's sequences, and gives `searcher` those that pass.
    #[inline(always)]
    fn read_inverses(&mut self, endings: &[Node], searcher: &mut Searcher, simd: impl Simd) {
        let (keys, sequences) = (self.keys, self.sequences);
        for candidate in &self.candidates {
            let first = sequences.sequences_of(candidate.coset).start;
            prefetch(&sequences.inverses[first]);
            prefetch(&sequences.first_turns[first]);
        }
        let mut reads = self.reads.start(self.filter, self.words, &mut self.passed);
        for Candidate { coset, ending, seen_as } in self.candidates.drain(..) {
            let node = &endings[usize::from(ending)];
            let view = keys.view(seen_as);
            let (seen, excluded) = (view.of(simd, &node.inverse), view.excluded(node.turns));
            for sequence in sequences.sequences_of(coset) {
                let is_allowed = sequences.first_turns[sequence] & excluded == TurnSet::default();
                let read = SequenceRead { sequence: sequence as u32, ending, seen_as };
                reads.add_if(
                    is_allowed,
                    simd.compose(&seen, &sequences.inverses[sequence]),
                    read,
                    simd,
                );
            }
        }
        reads.finish(simd);
        self.pass_on(endings, searcher, simd);
    }

    #[inline(always)]
    fn pass_on(&mut self, endings: &[Node], searcher: &mut Searcher, simd: impl Simd) {
        for &SequenceRead { sequence, ending, seen_as } in &self.passed {
            let view = self.keys.view(seen_as);
            let turns: Turns = self.sequences.turns[sequence as usize];
            let mut node = endings[usize::from(ending)];
            for turn in turns {
                node = node.child(view.real(turn), &self.cubies, simd);
            }
            // A view may have swapped two opposite faces, after which neither may come again.
            let [.., before_last, last] = turns;
            if before_last.commutes_with(last) {
                node.turns = node.turns & TurnSet::other_faces(view.real(before_last));
            }
            searcher.push(node, self.filter.layout.distance);
        }
    }
}
