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
    pub sets: Vec<Centres>,
    after: Vec<Half>,
    choices: usize,
}

impl Halves {
    /// The steps must keep the centres of these faces on them.
    pub fn new(faces: &'static [Face], sides: Sides, repertoire: &Repertoire) -> Halves {
        let places = 4 * faces.len();
        let every = (1_usize << places) - 1;
        let choices = repertoire.steps.len();
        let mut halves = Halves {
            faces,
            numbers: vec![0; every + 1],
            sets: Vec::new(),
            after: Vec::new(),
            choices,
        };
        for bits in (0..every).filter(|bits| 2 * bits.count_ones() as usize == places) {
            if sides == Sides::Alike && every - bits < bits {
                halves.numbers[bits] = halves.numbers[every - bits];
                continue;
            }
            halves.numbers[bits] = halves.sets.len() as Half;
            let spread = |(place, face): (usize, &Face)| {
                (bits as Centres >> (4 * place) & 0xF) << (4 * face.index())
            };
            halves.sets.push(faces.iter().enumerate().map(spread).sum());
        }
        let moves = halves.sets.iter().flat_map(|&set| {
            repertoire.steps.iter().map(move |step| step.effect().on_centres(set))
        });
        halves.after = moves.map(|set| halves.of(set)).collect();
        halves
    }

    pub fn count(&self) -> usize {
        self.sets.len()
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
