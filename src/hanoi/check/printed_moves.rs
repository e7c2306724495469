//! A list of moves of any length, legal or not, in constant memory: enough to tell whether a function prints it.

use super::expected_moves::Course;
use crate::hanoi::{Peg, Solution};

/// From 1, or a number of moves.
pub type MoveNumber = u64;
/// From and to.
pub type Way = [Peg; 2];

/// Of the moves after the shared ones.
pub const MOST_KEPT: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Printed {
    /// How many at its start are the solution's.
    pub shared: MoveNumber,
    kept: Vec<Way>,
    /// Of those that were not kept.
    digest: u64,
    pub length: MoveNumber,
}

fn hash_move(hash: u64, [from, to]: Way) -> u64 {
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    (hash ^ u64::from(from.number() << 4 | to.number())).wrapping_mul(FNV_PRIME)
}

impl Printed {
    pub fn share(&mut self, moves: MoveNumber) {
        self.shared += moves;
        self.length += moves;
    }

    pub fn push(&mut self, way: Way) {
        self.length += 1;
        if self.kept.len() < MOST_KEPT {
            self.kept.push(way);
        } else {
            self.digest = hash_move(self.digest, way);
        }
    }

    /// All that can be listed again.
    pub fn start(&self, solution: &Solution) -> impl Iterator<Item = Way> + use<'_> {
        let shared = Course::new(solution).take(self.shared as usize);
        shared.map(|made| [made.from, made.to]).chain(self.kept.iter().copied())
    }

    /// Takes as many moves from `other` as it has itself.
    pub fn is_start_of(&self, other: &mut impl Iterator<Item = Way>, solution: &Solution) -> bool {
        let rest = (self.length - self.shared) as usize - self.kept.len();
        self.start(solution).all(|way| other.next() == Some(way))
            && other.take(rest).fold(0, hash_move) == self.digest
    }
}
