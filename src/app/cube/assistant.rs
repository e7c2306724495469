//! What the solver has said about the cube, and how much of it the user wants to see.
//!
//! A solution is kept for as long as the user follows it. That is why hints always lead to solved: asked afresh,
//! the solver might answer each time with a different solution that is no shorter.

use super::guide::Guide;
use crate::app::jobs::Job;
use crate::cube::{Cube, Size};
use crate::solver::Solution;

/// From this close the solver proves its answer shortest, so asking again is worth it.
const PROVABLE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Nothing,
    /// The next move, until the cube is no longer this one.
    Hint(Cube),
    Solution,
}

#[derive(Debug, Default)]
pub struct Assistant {
    pub showing: Showing,
    pub shows_distance: bool,
    pub guide: Option<Guide>,
    asked: Option<Cube>,
}

pub fn has_solver(size: Size) -> bool {
    size <= Size::THREE
}

impl Assistant {
    pub fn is_in_use(&self, size: Size) -> bool {
        has_solver(size) && (self.shows_distance || self.showing != Showing::Nothing)
    }

    /// Keeps up with the cube, and returns the job that is needed for it, if any.
    pub fn job(&mut self, cube: &Cube) -> Option<Job> {
        if matches!(&self.showing, Showing::Hint(hinted) if hinted != cube) {
            self.showing = Showing::Nothing;
        }
        self.guide.take_if(|guide| !guide.follow(cube));
        let is_needed = match &self.guide {
            Some(guide) => {
                !guide.is_shortest()
                    && guide.rest().len() <= PROVABLE
                    && self.showing != Showing::Solution
            }
            None => true,
        };
        (is_needed && self.is_in_use(cube.size())).then(|| self.ask(cube)).flatten()
    }

    pub fn ask(&mut self, cube: &Cube) -> Option<Job> {
        (self.asked.replace(cube.clone()).as_ref() != Some(cube)).then(|| Job::Solve(cube.clone()))
    }

    pub fn receive(&mut self, solved: &Cube, solution: &Solution, current: &Cube) {
        self.asked.take_if(|asked| asked == solved);
        if solved == current {
            self.guide =
                Some(Guide::new(current, solution.moves().clone(), solution.is_shortest()));
        }
    }
}
