//! The ways to choose half of the centres on some faces, as a coordinate.

use super::moves::{Centres, Choice, Repertoire};
use crate::cube::Face;

pub type Half = u16;

/// Whether a half and the other half count as the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Distinct,
    Alike,
}

pub struct Halves {
    faces: &'static [Face],
    /// By the bits of those faces alone.
    numbers: Vec<Half>,
    len: usize,
    after: Vec<Half>,
    choices: usize,
}

impl Halves {
    /// The steps must keep the centres of these faces on them.
    pub fn new(faces: &'static [Face], sides: Sides, repertoire: &Repertoire) -> Halves {
        let places = 4 * faces.len();
        let every = (1_usize << places) - 1;
        let choices = repertoire.steps.len();
        let mut numbers = vec![0; every + 1];
        let mut sets: Vec<Centres> = Vec::new();
        for bits in (0..every).filter(|bits| 2 * bits.count_ones() as usize == places) {
            if sides == Sides::Alike && every - bits < bits {
                numbers[bits] = numbers[every - bits];
                continue;
            }
            numbers[bits] = sets.len() as Half;
            let spread = |(place, face): (usize, &Face)| {
                (bits as Centres >> (4 * place) & 0xF) << (4 * face.index())
            };
            sets.push(faces.iter().enumerate().map(spread).sum());
        }
        let table = Halves { faces, numbers, len: sets.len(), after: Vec::new(), choices };
        let moved = |set| repertoire.steps.iter().map(move |step| step.effect().on_centres(set));
        Halves {
            after: sets.into_iter().flat_map(moved).map(|set| table.of(set)).collect(),
            ..table
        }
    }

    pub fn count(&self) -> usize {
        self.len
    }

    pub fn of(&self, centres: Centres) -> Half {
        let gather =
            |bits: usize, face: &Face| bits << 4 | (centres >> (4 * face.index()) & 0xF) as usize;
        self.numbers[self.faces.iter().rev().fold(0, gather)]
    }

    #[inline(always)]
    pub fn after(&self, half: Half, choice: Choice) -> Half {
        self.after[usize::from(half) * self.choices + choice]
    }
}
