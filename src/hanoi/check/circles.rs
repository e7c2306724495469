//! Notices, in constant memory, that legal moves keep coming back to one position.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::findings::MoveNumber;
use crate::hanoi::Move;

/// No program that means to finish wastes so many.
const FEWEST_MOVES: MoveNumber = 250_000;
const FEWEST_RETURNS: u64 = 3;

/// Stands for a position.
type Digest = u64;

#[derive(Default)]
pub struct Circles {
    here: Digest,
    /// Where it was after 1, 2, 4, 8… moves, so that a circle of any length is met in time.
    landmark: Digest,
    returns: u64,
    moves: MoveNumber,
}

impl Circles {
    pub fn note(&mut self, made: Move) {
        let weight = FxBuildHasher.hash_one(made.disk).wrapping_pow(3);
        let shift = u64::from(made.to.number()).wrapping_sub(made.from.number().into());
        self.here = self.here.wrapping_add(weight.wrapping_mul(shift));
        self.moves += 1;
        self.returns += u64::from(self.here == self.landmark);
        if self.moves.is_power_of_two() {
            self.landmark = self.here;
        }
    }

    pub fn are_endless(&self) -> bool {
        self.moves >= FEWEST_MOVES && self.returns >= FEWEST_RETURNS
    }
}
