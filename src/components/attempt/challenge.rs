//! The ladder of challenges: cubes that are a few moves from solved, and the user's progress through them.

use std::time::Duration;

use crate::context::Records;
use crate::method::cube3::parse_moves;
use crate::puzzle::Moves;
use crate::timing::{Millis, Record, TrainerAttempt};

/// A shortest solution of each challenge, which `tests/suite/challenges.rs` proves. Progress is stored by number, so a
/// new challenge goes at the end.
const SOLUTIONS: [&str; 20] = [
    "R",
    "U'",
    "F2",
    "R U",
    "F' R",
    "U2 L'",
    "R U R'",
    "F R' D",
    "L2 U F'",
    "R U R' U'",
    "F2 D' R B",
    "R' F R F'",
    "U R2 F' L D",
    "B' U R' F2 D'",
    "R2 L2 U2 D2 F2 B2",
    "F R U R' U' F'",
    "R U R' U R U2 R'",
    "R U' L' U R' U' L",
    "R U R' U' R' F R F'",
    "R' F R' B2 R F' R' B2 R2",
];

/// One challenge, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge(usize);

/// How well a challenge has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Unsolved,
    Solved,
    /// In the fewest moves, and without help.
    Par,
}

impl Challenge {
    pub const COUNT: usize = SOLUTIONS.len();

    pub fn all() -> impl Iterator<Item = Challenge> {
        (0..Challenge::COUNT).map(Challenge)
    }

    pub fn from_number(number: usize) -> Option<Challenge> {
        Challenge::all().nth(number.checked_sub(1)?)
    }

    /// The first challenge that is unsolved, or else the first that has not been done in par.
    pub fn due(records: &Records) -> Challenge {
        Challenge::all()
            .min_by_key(|challenge| challenge.best_grade(records))
            .unwrap_or(Challenge(0))
    }

    /// Counts from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Challenge> {
        Challenge::from_number(self.number() + 1)
    }

    pub fn scramble(self) -> Moves {
        parse_moves(SOLUTIONS[self.0]).inverse().into()
    }

    /// The fewest face turns that solve the challenge.
    pub fn par(self) -> usize {
        SOLUTIONS[self.0].split(' ').count()
    }

    pub fn grade(self, moves: usize, was_helped: bool) -> Grade {
        if moves <= self.par() && !was_helped { Grade::Par } else { Grade::Solved }
    }

    pub fn best_grade(self, records: &Records) -> Grade {
        let solves = records.database.trainer_attempts(&self.stored_name());
        let grades =
            solves.iter().map(|solve| self.grade(solve.moves.unwrap_or(usize::MAX), solve.failed));
        grades.max().unwrap_or(Grade::Unsolved)
    }

    /// A challenge is stored like a case in the trainer, so that it stays out of the sessions and their averages.
    pub fn store(self, time: Duration, moves: usize, was_helped: bool, records: &mut Records) {
        let solve = TrainerAttempt {
            ms: time.as_millis() as Millis,
            moves: Some(moves),
            failed: was_helped,
            ..TrainerAttempt::new(records.new_id(), self.stored_name())
        };
        records.add(Record::TrainerAttempt(solve));
    }

    fn stored_name(self) -> String {
        format!("challenge {}", self.number())
    }
}
