//! A coordinate for the 4x4's centres: which half of the centres on some faces is chosen.

use super::moves::{Centres, PerTurn, PhaseTurns, TurnIndex};
use crate::cube::Face;

pub type Split = u16;

/// Whether a set of centres and its complement get the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Complement {
    Distinct,
    Same,
}

pub struct SplitTable {
    faces: &'static [Face],
    /// Each set's value, indexed by the bits of `faces` alone.
    numbers: Vec<Split>,
    after: Vec<PerTurn<Split>>,
}

impl SplitTable {
    /// The turns must keep the centres of `faces` on those faces.
    pub fn new(faces: &'static [Face], sides: Complement, turns: &PhaseTurns) -> SplitTable {
        let positions = 4 * faces.len();
        let all = (1_usize << positions) - 1;

        let mut numbers = vec![0; all + 1];
        let mut sets: Vec<Centres> = Vec::new();
        for bits in (0..all).filter(|bits| 2 * bits.count_ones() as usize == positions) {
            if sides == Complement::Same && all - bits < bits {
                numbers[bits] = numbers[all - bits];
                continue;
            }
            numbers[bits] = sets.len() as Split;
            let unpack = |(i, face): (usize, &Face)| {
                (bits as Centres >> (4 * i) & 0xF) << (4 * face.index())
            };
            sets.push(faces.iter().enumerate().map(unpack).sum());
        }
        let table = SplitTable { faces, numbers, after: Vec::new() };
        let row = |set| turns.map(|turn| table.find(turn.effect().on_centres(set)));
        SplitTable { after: sets.into_iter().map(row).collect(), ..table }
    }

    pub fn count(&self) -> usize {
        self.after.len()
    }

    pub fn find(&self, centres: Centres) -> Split {
        let pack =
            |bits: usize, face: &Face| bits << 4 | (centres >> (4 * face.index()) & 0xF) as usize;
        self.numbers[self.faces.iter().rev().fold(0, pack)]
    }

    #[inline(always)]
    pub fn after(&self, split: Split, turn: TurnIndex) -> Split {
        self.after[usize::from(split)][turn]
    }
}
