//! Records any number of moves, legal or not, in bounded memory, so that they can be compared with the output of a
//! function. It keeps the length of the prefix that matches the solution, the next moves, and a hash of the rest.

use super::expected_moves::Course;
use crate::hanoi::{Peg, Solution};

/// A move number counting from 1, or a number of moves.
pub type MoveNumber = u64;
/// The pegs that a move goes from and to.
pub type Way = [Peg; 2];

/// How many moves are stored after those that match the solution.
pub const MOST_KEPT: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Printed {
    /// How many of the first moves are the same as the solution's.
    pub shared: MoveNumber,
    kept: Vec<Way>,
    /// A hash of the moves that did not fit in `kept`.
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

    pub fn push(&mut self, pair: Way) {
        self.length += 1;
        if self.kept.len() < MOST_KEPT {
            self.kept.push(pair);
        } else {
            self.digest = hash_move(self.digest, pair);
        }
    }

    /// The moves that can be listed again, which are all but the hashed ones.
    pub fn start(&self, solution: &Solution) -> impl Iterator<Item = Way> + use<'_> {
        let matching = Course::new(solution).take(self.shared as usize);
        matching.map(|mv| [mv.from, mv.to]).chain(self.kept.iter().copied())
    }

    /// Whether `other` starts with these moves. On a match, `other` has been advanced past them.
    pub fn is_start_of(&self, other: &mut impl Iterator<Item = Way>, solution: &Solution) -> bool {
        let rest = (self.length - self.shared) as usize - self.kept.len();
        self.start(solution).all(|pair| other.next() == Some(pair))
            && other.take(rest).fold(0, hash_move) == self.digest
    }
}
