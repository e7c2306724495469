//! Every sequence of six moves, up to symmetry, grouped by its corners' class and then by its coset.

use std::ops::Range;

use super::key::{CLASSES, Class, CosetEdges, KEYS, Key, KeyDetail};
use crate::solver::cubie::Cubie;
use crate::solver::kernel::{Simd, SimdTask, run_fastest};
use crate::solver::turns::{FaceTurn, Length, TURNS, TurnSet};

/// With one move fewer, a class would have too few cosets to repay finding it. With one more, this would take 100 MB.
pub const SEQUENCE_LENGTH: Length = 6;

pub type CosetIndex = u32;
/// As in an ending, the last move comes first.
pub type Turns = [FaceTurn; SEQUENCE_LENGTH as usize];

/// The sequences whose corners' pattern is that of their class's example. Every other sequence is a view of one of these.
pub struct Sequences {
    /// For each class, its first coset. One more entry marks the end, as in `first_sequences`.
    first_cosets: Vec<CosetIndex>,
    pub cosets: Vec<CosetEdges>,
    /// For each coset, its first sequence.
    first_sequences: Vec<u32>,
    pub turns: Vec<Turns>,
    /// For each sequence, the turns that can be next to the ending: its first, and its second if the two commute.
    pub first_turns: Vec<TurnSet>,
    /// For each sequence, the cube that undoes it.
    pub inverses: Vec<Cubie>,
}

impl Sequences {
    pub fn new() -> Sequences {
        let mut found = run_fastest(ListSequences);
        found.sort_by_key(|(key, _)| (key.class, key.hash));
        let cubies = FaceTurn::cubies();
        let before = |cubie: Cubie, turn: &FaceTurn| cubies[turn.index()] * cubie;
        let undone = |cubie: Cubie, turn: &FaceTurn| cubie * cubies[turn.inverse().index()];
        let first_cosets = vec![0; CLASSES + 1];
        let (cosets, first_sequences) = (Vec::new(), vec![0]);
        let turns: Vec<Turns> = found.iter().map(|&(_, turns)| turns).collect();
        let inverses = turns.iter().map(|turns| turns.iter().fold(Cubie::SOLVED, undone)).collect();
        let first_turns = turns
            .iter()
            .map(|turns| {
                turns[..2].iter().copied().filter(|turn| turn.commutes_with(turns[0])).collect()
            })
            .collect();
        let mut all =
            Sequences { first_cosets, cosets, first_sequences, turns, first_turns, inverses };
        let mut end = 0;
        for coset in found.chunk_by(|(first, _), (second, _)| first == second) {
            let (key, turns) = coset[0];
            end += coset.len() as u32;
            all.cosets.push(KEYS.coset_edges(&turns.iter().fold(Cubie::SOLVED, before)));
            all.first_sequences.push(end);
            all.first_cosets[usize::from(key.class) + 1] += 1;
        }
        for class in 0..CLASSES {
            all.first_cosets[class + 1] += all.first_cosets[class];
        }
        all
    }

    #[inline(always)]
    pub fn cosets_of(&self, class: Class) -> Range<usize> {
        let class = usize::from(class);
        self.first_cosets[class] as usize..self.first_cosets[class + 1] as usize
    }

    #[inline(always)]
    pub fn sequences_of(&self, coset: CosetIndex) -> Range<usize> {
        let coset = coset as usize;
        self.first_sequences[coset] as usize..self.first_sequences[coset + 1] as usize
    }
}

struct ListSequences;

impl SimdTask for ListSequences {
    type Output = Vec<(Key, Turns)>;

    #[inline(always)]
    fn run(self, simd: impl Simd) -> Vec<(Key, Turns)> {
        let (keys, cubies): (_, [Cubie; TURNS]) = (&*KEYS, FaceTurn::cubies());
        let is_example = keys.example_patterns();
        let mut found = Vec::new();
        let mut waiting = vec![(Cubie::SOLVED, Turns::default(), 0, TurnSet::ALL)];
        while let Some((parent, mut turns, length, next)) = waiting.pop() {
            for turn in next {
                let cubie = simd.compose(&cubies[turn.index()], &parent);
                turns[length] = turn;
                if length + 1 < turns.len() {
                    waiting.push((cubie, turns, length + 1, turn.followers()));
                } else if is_example[keys.pattern(simd, &cubie)] {
                    let seen_as = keys.class_view(simd, &cubie);
                    let conjugation = keys.conjugation(KeyDetail::Coset, seen_as);
                    found.push((conjugation.key(simd, seen_as.class, &cubie), turns));
                }
            }
        }
        found
    }
}
