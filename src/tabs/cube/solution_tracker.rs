//! Asks the solver for a solution of the puzzle on the board, and tracks the user's progress through it.
//!
//! A solution is kept for as long as the user follows it, so that hints always lead to solved. If asked after every
//! move, the solver might answer each time with a different solution that is no shorter.

use crate::components::board::History;
use crate::components::move_guide::MoveGuide;
use crate::context::{JobError, JobHandle, Jobs, WorkerId};
use crate::puzzle::{Moves, Puzzle, PuzzleState};
use crate::settings::Switch;
use crate::solver::{self, PuzzleSolution, SolutionQuality};

/// Within this many moves of solved, the 3x3 solver proves its answer shortest, so it is worth asking again.
const MAX_PROVABLE_MOVES: usize = 10;
/// The most moves that are retraced for a puzzle without a solver. A guide stores the state after each move.
pub const MAX_RETRACE_MOVES: usize = 10_000;

#[derive(Debug)]
pub struct SolutionTracker {
    pub guide: Option<MoveGuide>,
    /// Whether the distance from solved is shown.
    pub distance: Switch,
    job: JobHandle<PuzzleState, PuzzleSolution>,
}

/// The kind of solution that the screen needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionNeed {
    Nothing,
    /// The solution is on screen, so it is not replaced even if a shorter one could be found.
    Any,
    Shortest,
}

/// Whether the puzzle has a solver, or the moves that led here are few enough to retrace.
pub fn can_find_solution(history: &History) -> bool {
    solver::has_solver(history.puzzle()) || can_retrace(history)
}

fn can_retrace(history: &History) -> bool {
    history.move_count_from_solved().is_some_and(|length| length <= MAX_RETRACE_MOVES)
}

impl SolutionTracker {
    pub fn new() -> SolutionTracker {
        SolutionTracker {
            guide: None,
            distance: Switch::Off,
            job: JobHandle::new(WorkerId::CubeSolver),
        }
    }

    pub fn clear_error(&mut self) {
        self.job.clear_error();
    }

    /// Returns a newly finished solution with the state that it solves. It becomes the guide if it is for `state`.
    pub fn poll(
        &mut self,
        state: &PuzzleState,
        jobs: &mut Jobs,
    ) -> Result<Option<(PuzzleState, PuzzleSolution)>, JobError> {
        let answer = self.job.poll(jobs)?;
        if let Some((asked, PuzzleSolution { moves, quality })) = &answer
            && asked == state
        {
            // A proof may already have found a better solution than this one.
            let is_shortest = *quality == SolutionQuality::Shortest;
            let is_longer = |guide: &MoveGuide| guide.remaining().len() > moves.len();
            if is_shortest || self.guide.as_ref().is_none_or(is_longer) {
                self.guide = Some(MoveGuide::new(state.clone(), moves.clone(), is_shortest));
            }
        }
        Ok(answer)
    }

    /// Advances the guide to the puzzle's state, and asks the solver if the guide does not meet `need`.
    pub fn follow(&mut self, history: &History, need: SolutionNeed, jobs: &mut Jobs) {
        let state = history.state();
        self.guide.take_if(|guide| !guide.follow(state));
        let is_enough = match (need, &self.guide) {
            (SolutionNeed::Nothing, _) | (SolutionNeed::Any, Some(_)) => true,
            (SolutionNeed::Shortest, Some(guide)) => {
                let is_provable = state.puzzle() == Puzzle::THREE
                    && guide.remaining().len() <= MAX_PROVABLE_MOVES;
                guide.is_shortest() || !is_provable
            }
            (SolutionNeed::Any | SolutionNeed::Shortest, None) => false,
        };
        if !is_enough && !self.job.is_submitted(state) {
            let moves_made = can_retrace(history).then(|| history.moves_from_solved()).flatten();
            self.request_solution(state, moves_made, jobs);
        }
    }

    /// `moves_made` lead from solved to `state`, if they are known.
    pub fn request_solution(
        &mut self,
        state: &PuzzleState,
        moves_made: Option<Moves>,
        jobs: &mut Jobs,
    ) {
        self.job.submit(state.clone(), jobs, move |state, cancel| {
            solver::solve_puzzle(state, moves_made.as_ref(), cancel)
        });
    }
}
