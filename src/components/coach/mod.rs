//! The coach, which guides the user through solving the cube on a board.
//!
//! A course is taught by a [`Tutor`], which accepts any moves that make progress. Every other method is
//! taught from a [`Plan`], which is worked out in the background and has to be followed exactly.

mod commands;
mod pane_text;
mod plan;
mod tutor;
pub mod view;

pub use commands::{CoachCommand, CoachToggle, toggle_bindings};
pub use tutor::{FinishedStage, HelpLevel};

use self::plan::Plan;
use self::tutor::{HintLevel, Tutor};
use super::board::{Board, History};
use super::move_guide::MoveGuide;
use crate::context::{Context, JobError, JobHandle, WorkerId};
use crate::cube::{Cube, Layers, Move, Sequence};
use crate::method::course::Diagnosis;
use crate::method::cube3::Piece;
use crate::method::{self, Instruction, Method, MethodStage, Part, PlanRequest, Purpose, Step};

/// What the coach teaches, and how much help it gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoachOptions {
    pub method: Method,
    /// The coach stops after this stage. `None` goes on until the cube is solved.
    pub last_stage: Option<MethodStage>,
    pub help: HelpLevel,
    /// Whether the user has had a hint on this cube already.
    pub was_helped: bool,
    pub cube_kind: CubeKind,
}

/// Whether the user turns a real cube along with the one on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CubeKind {
    Real,
    /// A real cube whose turns the board mirrors.
    Smart,
    #[default]
    Virtual,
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

impl<'a> CurrentStep<'a> {
    /// The part that holds the next move, and how many of its moves are made, counting every repeat.
    fn part(self) -> Option<(&'a Part, usize)> {
        self.step.part_at(self.moves_done).map(|(index, done)| (&self.step.parts[index], done))
    }

    fn instruction(self) -> Option<Instruction> {
        if let Purpose::Instruction(instruction) = self.part()?.0.purpose {
            Some(instruction)
        } else {
            None
        }
    }

    /// The pieces to outline. Those that will match are not given away while the user is still turning to find them.
    fn marked_pieces(self) -> &'a [Piece] {
        match self.instruction() {
            Some(Instruction::MatchTwo | Instruction::PlaceOne) => &[],
            _ => &self.step.pieces,
        }
    }
}

/// Moves that have taken the cube to where the coach cannot go on.
#[derive(Debug)]
struct Detour {
    /// The position in the history to go back to: just before the mistake, if that is known.
    back_to: usize,
    /// The simplified moves that lead there.
    moves_back: Sequence,
    diagnosis: Diagnosis,
}

impl Detour {
    fn new(back_to: usize, diagnosis: Diagnosis, history: &History) -> Detour {
        let later = history.applied_moves().iter().skip(back_to);
        let later: Sequence = later.filter_map(|timed| timed.turn.as_cube_move()).collect();
        Detour { back_to, moves_back: later.simplified(history.cube().size()).inverse(), diagnosis }
    }

    /// The moves that would finish the algorithm, if the user is only in the middle of one.
    fn unfinished_moves(&self) -> Option<&Sequence> {
        if let Diagnosis::Unfinished(moves) = &self.diagnosis { Some(moves) } else { None }
    }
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

    fn detour(&self) -> Option<&Detour> {
        match &self.state {
            CoachState::Starting(_) => None,
            CoachState::Planned(plan) => plan.detour.as_ref(),
            CoachState::Tutored(tutor) => tutor.detour.as_ref(),
        }
    }

    /// A tutor keeps quiet about a detour for a while, because the user may be using an algorithm of their own.
    fn shown_detour(&self) -> Option<&Detour> {
        self.detour().filter(|_| self.tutor().is_none_or(Tutor::shows_detour))
    }

    pub fn is_off_track(&self) -> bool {
        self.detour().is_some()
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

    /// The moves that are left in the current part of the step, up to the end of one repeat.
    fn expected_moves(&self) -> Sequence {
        if let Some(detour) = self.detour() {
            return detour.unfinished_moves().cloned().unwrap_or_default();
        }
        let left = |current: CurrentStep| {
            let (part, done) = current.part()?;
            Some(current.guide.next_moves(part.moves.len() - done % part.moves.len()).to_sequence())
        };
        self.current_step().and_then(left).unwrap_or_default()
    }

    /// Whether the expected moves are on screen. With only an instruction, the user has to work out the set-up, except
    /// that a hint always includes a turn of the whole cube.
    fn shows_moves(&self) -> bool {
        let is_left_to_user = |current: CurrentStep| {
            current.part().is_some_and(|(part, _)| {
                let is_rotation = part.moves.iter().all(|turn| turn.layers == Layers::Whole);
                let is_hinted = is_rotation && self.options.help == HelpLevel::Alone;
                current.step.is_set_up(part) && !is_hinted
            })
        };
        match self.hint_level() {
            HintLevel::None => false,
            HintLevel::Instruction => !self.current_step().is_some_and(is_left_to_user),
            HintLevel::Moves => true,
        }
    }

    fn shown_moves(&self) -> Sequence {
        if self.shows_moves() { self.expected_moves() } else { Sequence::default() }
    }

    /// The moves that the user has been led to make next, on the way forward or back.
    pub fn upcoming_moves(&self) -> Sequence {
        match self.shown_detour() {
            Some(detour) => detour.unfinished_moves().unwrap_or(&detour.moves_back).clone(),
            None if self.hint_level() > HintLevel::None => self.expected_moves(),
            None => Sequence::default(),
        }
    }

    /// The next move, if it is on screen.
    pub fn next_move(&self) -> Option<Move> {
        self.shown_moves().first().copied()
    }

    /// Whether the user has typed the `R` of an `R'` that comes next. That is not yet a wrong move.
    pub fn is_partway_to_next_move(&self, board: &Board) -> bool {
        self.expected_moves().first().is_some_and(|&turn| board.is_partway_to(turn.into()))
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
        if let Some(course) = method.course(cube.size()) {
            let tutor = Tutor::new(course, cube, position, self.options, white);
            self.state = CoachState::Tutored(tutor);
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
