//! Records any number of moves, legal or not, in bounded memory, so that they can be compared with the output of a
//! function. It keeps the length of the prefix that matches the solution, the next moves, and a hash of the rest.

use super::expected_moves::ExpectedMoves;
use crate::hanoi::{Peg, Solution};

/// A move number counting from 1, or a number of moves.
pub type MoveNumber = u64;
/// The pegs that a move goes from and to.
pub type PegPair = [Peg; 2];

/// How many moves are stored after those that match the solution.
pub const MAX_KEPT: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct PrintedMoves {
    /// How many of the first moves are the same as the solution's.
    pub matching: MoveNumber,
    kept: Vec<PegPair>,
    /// A hash of the moves that did not fit in `kept`.
    hash: u64,
    pub length: MoveNumber,
}

fn hash_move(hash: u64, [from, to]: PegPair) -> u64 {
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    (hash ^ u64::from(from.number() << 4 | to.number())).wrapping_mul(FNV_PRIME)
}

impl PrintedMoves {
    pub fn add_matching(&mut self, moves: MoveNumber) {
        self.matching += moves;
        self.length += moves;
    }

    pub fn push(&mut self, pair: PegPair) {
        self.length += 1;
        if self.kept.len() < MAX_KEPT {
            self.kept.push(pair);
        } else {
            self.hash = hash_move(self.hash, pair);
        }
    }

    /// The moves that can be listed again, which are all but the hashed ones.
    pub fn iter(&self, solution: &Solution) -> impl Iterator<Item = PegPair> + use<'_> {
        let matching = ExpectedMoves::new(solution).take(self.matching as usize);
        matching.map(|mv| [mv.from, mv.to]).chain(self.kept.iter().copied())
    }

    /// Whether `other` starts with these moves. On a match, `other` has been advanced past them.
    pub fn is_prefix_of(
        &self,
        other: &mut impl Iterator<Item = PegPair>,
        solution: &Solution,
    ) -> bool {
        let rest = (self.length - self.matching) as usize - self.kept.len();
        self.iter(solution).all(|pair| other.next() == Some(pair))
            && other.take(rest).fold(0, hash_move) == self.hash
    }
}
