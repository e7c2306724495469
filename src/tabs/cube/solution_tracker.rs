//! What the solver has said about the cube on the board.
//!
//! A solution is kept for as long as the user follows it. That is why hints always lead to solved: asked afresh,
//! the solver might answer each time with a different solution that is no shorter.

use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::context::{JobError, JobHandle, Jobs, WorkerId};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::settings::Switch;
use crate::solver::{self, PuzzleSolution, SolutionQuality};

/// From this close the 3x3's solver proves its answer shortest, so asking again is worth it.
const PROVABLE: usize = 10;
/// In moves. A guide keeps the state after each.
pub const LONGEST_WAY_BACK: usize = 10_000;

#[derive(Debug)]
pub struct Adviser {
    pub guide: Option<MoveGuide>,
    /// Whether the distance from solved is on show.
    pub distance: Switch,
    job: JobHandle<PuzzleState, PuzzleSolution>,
}

/// What is wanted of the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// A solution that stays as it is, since it is on screen.
    Steady,
    Shortest,
}

pub fn can_advise(history: &History) -> bool {
    solver::has_solver(history.puzzle()) || has_way_back(history)
}

fn has_way_back(history: &History) -> bool {
    history.length_of_way_here().is_some_and(|length| length <= LONGEST_WAY_BACK)
}

impl Adviser {
    pub fn new() -> Adviser {
        Adviser { guide: None, distance: Switch::Off, job: JobHandle::new(WorkerId::CubeSolver) }
    }

    pub fn try_again(&mut self) {
        self.job.clear_error();
    }

    /// Whether its advice only undoes the moves that were made.
    pub fn retraces(puzzle: Puzzle) -> bool {
        !solver::has_solver(puzzle)
    }

    /// Takes an answer that has come, as the guide if it is for `state`, and returns it.
    pub fn receive(
        &mut self,
        state: &PuzzleState,
        jobs: &mut Jobs,
    ) -> Result<Option<(PuzzleState, PuzzleSolution)>, JobError> {
        let answer = self.job.poll(jobs)?;
        if let Some((asked, PuzzleSolution { moves, quality })) = &answer
            && asked == state
            && self.is_improved_by(moves, *quality)
        {
            self.guide = Some(MoveGuide::new(
                state.clone(),
                moves.clone(),
                *quality == SolutionQuality::Shortest,
            ));
        }
        Ok(answer)
    }

    /// A proof may have been quicker than the answer.
    fn is_improved_by(&self, moves: &Moves, quality: SolutionQuality) -> bool {
        quality == SolutionQuality::Shortest
            || self.guide.as_ref().is_none_or(|guide| moves.len() < guide.rest().len())
    }

    /// Keeps up with the puzzle, and asks about it if the guide will not do.
    pub fn follow(&mut self, history: &History, need: Need, jobs: &mut Jobs) {
        let state = history.state();
        self.guide.take_if(|guide| !guide.follow(state));
        let will_do = match (need, &self.guide) {
            (Need::Nothing, _) | (Need::Steady, Some(_)) => true,
            (Need::Shortest, Some(guide)) => {
                let is_provable = state.puzzle() == Puzzle::THREE && guide.rest().len() <= PROVABLE;
                guide.is_shortest() || !is_provable
            }
            (Need::Steady | Need::Shortest, None) => false,
        };
        if !will_do && !self.job.is_submitted(state) {
            let made = has_way_back(history).then(|| history.way_here()).flatten();
            self.ask(state, made, jobs);
        }
    }

    /// `made` are the moves that led from solved to the state.
    pub fn ask(&mut self, state: &PuzzleState, made: Option<Moves>, jobs: &mut Jobs) {
        self.job.submit(state.clone(), jobs, move |state, cancel| {
            solver::solve_puzzle(state, made.as_ref(), cancel)
        });
    }
}
