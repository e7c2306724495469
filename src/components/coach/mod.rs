//! The coach, which guides the user through solving the cube on a board.
//!
//! The beginner's method is taught by a [`Tutor`], which accepts any moves that make progress. Every other method is
//! taught from a [`Plan`], which is worked out in the background and has to be followed exactly.

mod commands;
mod pane_text;
mod plan;
pub mod rule_pictures;
mod tutor;
pub mod view;

pub use commands::{CoachCommand, CoachToggle, toggle_bindings};
pub use tutor::{FinishedStage, HelpLevel};

use self::plan::Plan;
use self::tutor::{HintLevel, Tutor};
use super::board::History;
use super::move_guide::MoveGuide;
use crate::context::{Context, JobError, JobHandle, WorkerId};
use crate::cube::{Cube, Move, Sequence};
use crate::method::{self, Method, MethodStage, PlanRequest, Step};

/// What the coach teaches, and how much help it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoachOptions {
    pub method: Method,
    /// The coach stops after this stage. `None` goes on until the cube is solved.
    pub last_stage: Option<MethodStage>,
    pub help: HelpLevel,
}

impl CoachOptions {
    pub fn whole_solve(method: Method) -> CoachOptions {
        CoachOptions { method, ..CoachOptions::default() }
    }
}

#[derive(Debug)]
pub struct Coach {
    pub options: CoachOptions,
    state: CoachState,
    planning_job: JobHandle<Cube, Vec<Step>>,
}

#[derive(Debug)]
enum CoachState {
    /// There is no plan or tutor yet.
    Starting(StartingCube),
    Planned(Plan),
    Tutored(Tutor),
}

/// The cube that the coach starts from: the one at the start of the board's history, or the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingCube {
    Initial,
    Current,
}

#[derive(Clone, Copy)]
struct CurrentStep<'a> {
    step: &'a Step,
    moves_done: usize,
    /// The guide that the step is a part of.
    guide: &'a MoveGuide,
}

/// The simplified moves that take the cube back to how it was after the first `position` moves of the history.
fn moves_back_to(position: usize, history: &History) -> Sequence {
    let later = history.applied_moves().iter().skip(position);
    let later: Sequence = later.filter_map(|timed| timed.turn.as_cube_move()).collect();
    later.simplified(history.cube().size()).inverse()
}

impl Coach {
    pub fn new(options: CoachOptions, worker: WorkerId) -> Coach {
        Coach::starting_from(StartingCube::Current, options, worker)
    }

    pub fn starting_from(start: StartingCube, options: CoachOptions, worker: WorkerId) -> Coach {
        let planning_job = JobHandle::new(worker);
        Coach { options, state: CoachState::Starting(start), planning_job }
    }

    pub fn tutor(&self) -> Option<&Tutor> {
        if let CoachState::Tutored(tutor) = &self.state { Some(tutor) } else { None }
    }

    /// If the cube is off track, the moves that lead back to where the coach can go on.
    fn moves_back(&self) -> Option<&Sequence> {
        match &self.state {
            CoachState::Starting(_) => None,
            CoachState::Planned(plan) => plan.moves_back.as_ref(),
            CoachState::Tutored(tutor) => tutor.moves_back.as_ref(),
        }
    }

    /// A tutor keeps these to itself for a while, because the user may be in the middle of an algorithm of their own.
    fn shown_moves_back(&self) -> Option<&Sequence> {
        self.moves_back().filter(|_| self.tutor().is_none_or(Tutor::shows_moves_back))
    }

    pub fn is_off_track(&self) -> bool {
        self.moves_back().is_some()
    }

    /// `None` while the coach is starting, off track, paused between stages or finished.
    fn current_step(&self) -> Option<CurrentStep<'_>> {
        match &self.state {
            _ if self.is_off_track() => None,
            CoachState::Starting(_) => None,
            CoachState::Planned(plan) => plan.current_step(),
            CoachState::Tutored(tutor) => tutor.current_step(),
        }
    }

    fn hint_level(&self) -> HintLevel {
        self.tutor().map_or(HintLevel::Moves, |tutor| tutor.hint_level)
    }

    /// The moves that are left in the current step. Empty unless they are shown to the user.
    fn shown_moves(&self) -> Sequence {
        let shown = self.current_step().filter(|_| self.hint_level() == HintLevel::Moves);
        let Some(CurrentStep { step, moves_done, guide }) = shown else {
            return Sequence::default();
        };
        guide.next_moves(step.all_moves().len() - moves_done).to_sequence()
    }

    pub fn next_move(&self) -> Option<Move> {
        self.shown_moves().first().copied()
    }

    pub fn is_finished(&self) -> bool {
        match &self.state {
            CoachState::Starting(_) => false,
            CoachState::Planned(plan) => !self.is_off_track() && plan.current_step().is_none(),
            CoachState::Tutored(tutor) => tutor.is_finished(),
        }
    }

    /// Catches up with the board. Call this after every input. Returns the stages that have just been finished.
    pub fn follow(
        &mut self,
        history: &History,
        ctx: &mut Context,
    ) -> Result<Vec<FinishedStage>, JobError> {
        if matches!(&self.state, CoachState::Planned(plan) if plan.is_outdated(history)) {
            self.state = CoachState::Starting(StartingCube::Current);
        }
        if let CoachState::Starting(start) = self.state {
            self.start(start, history, ctx)?;
        }
        match &mut self.state {
            CoachState::Starting(_) => {}
            CoachState::Planned(plan) => plan.follow(history, ctx),
            CoachState::Tutored(tutor) => return Ok(tutor.follow(history)),
        }
        Ok(Vec::new())
    }

    /// A tutor is ready at once. A plan comes from a background job, so this is called until the job is done.
    fn start(
        &mut self,
        from: StartingCube,
        history: &History,
        ctx: &mut Context,
    ) -> Result<(), JobError> {
        let (cube, position) = match from {
            StartingCube::Initial => (history.start_cube(), 0),
            StartingCube::Current => (history.cube(), history.position()),
        };
        let CoachOptions { method, last_stage, .. } = self.options;
        let white = ctx.white_face();
        if method == Method::Beginner {
            self.state = CoachState::Tutored(Tutor::new(cube, position, self.options, white));
            return Ok(());
        }
        let algorithms = ctx.records.custom_algorithms();
        let request = PlanRequest { cube: cube.clone(), method, white, algorithms };
        let job = &mut self.planning_job;
        job.submit(cube.clone(), &mut ctx.jobs, move |_, _| Some(method::plan(&request)));
        if let Some((cube, steps)) = job.poll(&mut ctx.jobs)? {
            self.state = CoachState::Planned(Plan::new(&cube, position, steps, last_stage));
        }
        Ok(())
    }
}

/// Calls [`Coach::follow`]. If planning has failed, closes the coach and tells the user, who can open it again.
pub fn follow_or_close(
    coach: &mut Option<Coach>,
    history: &History,
    ctx: &mut Context,
) -> Vec<FinishedStage> {
    let Some(open) = coach else { return Vec::new() };
    open.follow(history, ctx).unwrap_or_else(|JobError| {
        *coach = None;
        ctx.notify_job_failed();
        Vec::new()
    })
}
