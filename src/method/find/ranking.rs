//! Keeps the easiest few of the sequences that searches come across.

use super::layers::Aufs;
use crate::cube::{Face, Move, Sequence, Size};
use crate::method::effort::{Effort, without_aufs};

/// Far more than any algorithm costs.
const NO_BOUND: Effort = Effort(10_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub moves: Sequence,
    pub effort: Effort,
}

/// For each run of moves about one axis, the quarter turns of its three layers. `Rw` and `R M'` have the same effect.
type Effect = Vec<(Face, [u8; 3])>;

pub struct Ranking {
    /// The easiest first.
    best: Vec<(Found, Effect)>,
    count: usize,
    ceiling: Effort,
    aufs: Aufs,
}

impl Ranking {
    /// Keeps this many algorithms. Their AUFs are free.
    pub fn of_algorithms(count: usize) -> Ranking {
        Ranking { best: Vec::new(), count, ceiling: NO_BOUND, aufs: Aufs::Free }
    }

    /// Keeps the one easiest sequence, if it takes at most this effort. Every move of it counts.
    pub fn easiest_within(ceiling: Effort) -> Ranking {
        Ranking { best: Vec::new(), count: 1, ceiling, aufs: Aufs::Counted }
    }

    /// A sequence that takes more effort than this is of no use.
    pub fn bound(&self) -> Effort {
        self.best.get(self.count - 1).map_or(self.ceiling, |(last, _)| last.effort)
    }

    /// `is_solution` is slow, so it is asked only about a sequence that would be kept.
    pub fn offer(&mut self, moves: Sequence, is_solution: impl FnOnce() -> bool) {
        let counted = if self.aufs == Aufs::Free { without_aufs(&moves) } else { &moves };
        let effort = Effort::of(counted);
        if effort > self.bound() || moves.simplified(Size::THREE).len() < moves.len() {
            return;
        }
        let effect = effect(counted);
        let found = Found { moves, effort };
        let order = |found: &Found| (found.effort, found.moves.len());
        let same = self.best.iter().position(|(_, other)| *other == effect);
        if same.is_some_and(|same| order(&self.best[same].0) <= order(&found)) || !is_solution() {
            return;
        }
        if let Some(same) = same {
            self.best.remove(same);
        }
        let place = self.best.partition_point(|(other, _)| order(other) <= order(&found));
        self.best.insert(place, (found, effect));
        self.best.truncate(self.count);
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.best.len() == self.count
    }

    pub fn into_found(self) -> Vec<Found> {
        self.best.into_iter().map(|(found, _)| found).collect()
    }
}

fn effect(moves: &[Move]) -> Effect {
    let runs = moves.chunk_by(|first, second| first.face.axis() == second.face.axis());
    let quarters = |run: &[Move]| {
        let mut layers = [0; 3];
        for (depths, amount) in run.iter().map(|turn| turn.along_axis(Size::THREE)) {
            for depth in depths.map(usize::from) {
                layers[depth] = (layers[depth] + amount as u8) % 4;
            }
        }
        (run[0].face.axis(), layers)
    };
    runs.map(quarters).collect()
}
