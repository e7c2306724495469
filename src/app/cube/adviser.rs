//! What the solver has said about the cube on the board.
//!
//! A solution is kept for as long as the user follows it. That is why hints always lead to solved: asked afresh,
//! the solver might answer each time with a different solution that is no shorter.

use crate::app::guide::Guide;
use crate::app::jobs::{Asker, Errand, Failed, Jobs};
use crate::cube::{Cube, LegalCube, Size};
use crate::settings::Switch;
use crate::solver::{self, Solution};

/// From this close the solver proves its answer shortest, so asking again is worth it.
const PROVABLE: usize = 10;

#[derive(Debug)]
pub struct Adviser {
    pub guide: Option<Guide>,
    /// Whether the distance from solved is on show.
    pub distance: Switch,
    errand: Errand<Cube, Solution>,
}

/// What is wanted of the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// A solution that stays as it is, since it is on screen.
    Steady,
    Shortest,
}

pub fn has_solver(size: Size) -> bool {
    size <= Size::THREE
}

impl Adviser {
    pub fn new() -> Adviser {
        Adviser { guide: None, distance: Switch::Off, errand: Errand::new(Asker::CubeAdviser) }
    }

    pub fn try_again(&mut self) {
        self.errand.forgive();
    }

    /// Takes an answer that has come, as the guide if it is for `cube`, and returns it.
    pub fn receive(
        &mut self,
        cube: &Cube,
        jobs: &mut Jobs,
    ) -> Result<Option<(Cube, Solution)>, Failed> {
        let answer = self.errand.collect(jobs)?;
        if let Some((solved, solution)) = &answer
            && solved == cube
        {
            self.guide = Some(Guide::new(cube, solution.moves().clone(), solution.is_shortest()));
        }
        Ok(answer)
    }

    /// Keeps up with the cube, and asks about it if the guide will not do.
    pub fn follow(&mut self, cube: &Cube, need: Need, jobs: &mut Jobs) {
        self.guide.take_if(|guide| !guide.follow(cube));
        let will_do = match (need, &self.guide) {
            (Need::Nothing, _) | (Need::Steady, Some(_)) => true,
            (Need::Shortest, Some(guide)) => guide.is_shortest() || guide.rest().len() > PROVABLE,
            (Need::Steady | Need::Shortest, None) => false,
        };
        if !will_do {
            self.ask(cube, jobs);
        }
    }

    pub fn ask(&mut self, cube: &Cube, jobs: &mut Jobs) {
        self.errand.ask(cube.clone(), jobs, |cube, cancel| {
            solver::hint(&LegalCube::try_from(cube).ok()?, cancel)
        });
    }
}
