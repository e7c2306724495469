//! Work too slow for a frame. The app asks for it as an effect, and the answer comes back as an event.
//!
//! An answer repeats its question, which is how one that has gone stale is known.

use std::sync::atomic::AtomicBool;

use crate::cube::random::{Seed, Serial};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::solver::{self, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrambleOrder {
    pub size: Size,
    pub seed: Seed,
    pub serial: Serial,
}

#[derive(Clone, Debug)]
pub enum Job {
    Scramble(ScrambleOrder),
    Solve(Cube),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Scramble(ScrambleOrder, Sequence),
    Solution(Cube, Solution),
}

impl Job {
    /// `None` if it was cancelled.
    pub fn run(self, cancelled: &AtomicBool) -> Option<Answer> {
        Some(match self {
            Job::Scramble(order) => Answer::Scramble(
                order,
                solver::scramble(order.size, None, order.seed, order.serial),
            ),
            Job::Solve(cube) => {
                let solution = solver::hint(&LegalCube::try_from(&cube).ok()?, cancelled)?;
                Answer::Solution(cube, solution)
            }
        })
    }
}
