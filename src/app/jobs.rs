//! Work too slow for a frame. The app asks for it as an effect, and the answer comes back as an event.
//!
//! An answer repeats its question, which is how one that has gone stale is known.

use crate::cube::random::{Seed, Serial};
use crate::cube::{Cube, LegalCube, Sequence, Size};
use crate::method::drills::{self, DrillOrder};
use crate::method::splits::Shares;
use crate::method::{self, Request, Step};
use crate::solver::{self, Cancel, Solution};
use crate::timing::{Id, Solve};

/// A session, as it was after so many records.
pub type Revision = (Id, u64);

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
    Plan(Request),
    Drill(DrillOrder),
    Shares(Revision, Vec<Solve>),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Scramble(ScrambleOrder, Sequence),
    Solution(Cube, Solution),
    Plan(Request, Vec<Step>),
    Drill(DrillOrder, Sequence),
    Shares(Revision, Shares),
}

impl Job {
    /// `None` if it was cancelled.
    pub fn run(self, cancelled: &Cancel) -> Option<Answer> {
        Some(match self {
            Job::Scramble(order) => {
                Answer::Scramble(order, solver::scramble(order.size, order.seed, order.serial))
            }
            Job::Shares(revision, solves) => {
                let mut shares = Shares::default();
                solves
                    .iter()
                    .take_while(|_| !cancelled.is_cancelled())
                    .for_each(|solve| shares.add(solve));
                Answer::Shares(revision, shares)
            }
            Job::Plan(request) => {
                let steps = method::plan(&request);
                Answer::Plan(request, steps)
            }
            Job::Drill(order) => Answer::Drill(order, drills::scramble(order)),
            Job::Solve(cube) => {
                let solution = solver::hint(&LegalCube::try_from(&cube).ok()?, cancelled)?;
                Answer::Solution(cube, solution)
            }
        })
    }
}
