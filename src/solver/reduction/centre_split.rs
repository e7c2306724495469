//! A coordinate for the 4x4's centres: which half of the centres on some faces is chosen.

use super::moves::{Centres, Choice, Repertoire};
use crate::cube::Face;

pub type Half = u16;

/// Whether a set of centres and its complement get the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Distinct,
    Alike,
}

pub struct Halves {
    faces: &'static [Face],
    /// Each set's value, indexed by the bits of `faces` alone.
    numbers: Vec<Half>,
    len: usize,
    after: Vec<Half>,
    turn_count: usize,
}

impl Halves {
    /// The turns must keep the centres of `faces` on those faces.
    pub fn new(faces: &'static [Face], sides: Sides, turns: &Repertoire) -> Halves {
        let positions = 4 * faces.len();
        let all = (1_usize << positions) - 1;
        let turn_count = turns.list.len();
        let mut numbers = vec![0; all + 1];
        let mut sets: Vec<Centres> = Vec::new();
        for bits in (0..all).filter(|bits| 2 * bits.count_ones() as usize == positions) {
            if sides == Sides::Alike && all - bits < bits {
                numbers[bits] = numbers[all - bits];
                continue;
            }
            numbers[bits] = sets.len() as Half;
            let unpack = |(i, face): (usize, &Face)| {
                (bits as Centres >> (4 * i) & 0xF) << (4 * face.index())
            };
            sets.push(faces.iter().enumerate().map(unpack).sum());
        }
        let table = Halves { faces, numbers, len: sets.len(), after: Vec::new(), turn_count };
        let moved = |set| turns.list.iter().map(move |turn| turn.effect().on_centres(set));
        let after = sets.into_iter().flat_map(moved).map(|set| table.of(set)).collect();
        Halves { after, ..table }
    }

    pub fn count(&self) -> usize {
        self.len
    }

    pub fn of(&self, centres: Centres) -> Half {
        let pack =
            |bits: usize, face: &Face| bits << 4 | (centres >> (4 * face.index()) & 0xF) as usize;
        self.numbers[self.faces.iter().rev().fold(0, pack)]
    }

    #[inline(always)]
    pub fn after(&self, split: Half, turn: Choice) -> Half {
        self.after[usize::from(split) * self.turn_count + turn]
    }
}
