//! The coach for the cube on a board: a tutor for the beginner's method, and a plan to follow for the others.

mod plan;
pub mod rule_pictures;
mod tutor;
pub mod view;

use std::ops::Range;

pub use plan::Plan;
pub use tutor::{Finished, Help, Hint, Tutor};

use super::board::{BoardCommand, History, Tempo};
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, FooterRank};
use crate::context::{Context, JobError, JobHandle, ParseResult, WorkerId};
use crate::cube::{Cube, Move, Sequence};
use crate::method::{self, Method, MethodStage, PlanRequest, Step};
use crate::puzzle::PuzzleState;
use crate::text::Phrase;

/// What is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub method: Method,
    /// For practising one stage alone.
    pub until: Option<MethodStage>,
    pub help: Help,
}

impl Course {
    pub fn whole(method: Method) -> Course {
        Course { method, ..Course::default() }
    }
}

#[derive(Debug)]
pub struct Coach {
    pub course: Course,
    pub way: Way,
    job: JobHandle<Cube, Vec<Step>>,
}

#[derive(Debug)]
pub enum Way {
    /// From the start of the board's history, or from the cube as it is.
    Unmade(Since),
    Planned(Plan),
    Tutored(Tutor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Since {
    Start,
    Now,
}

/// The step under way, and how many of its moves are made.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub step: &'a Step,
    pub made: usize,
}

#[derive(Clone, Debug)]
pub enum CoachCommand {
    Play(BoardCommand),
    NextHint,
    /// From the look at the whole cube after a stage.
    GoOn,
}

#[derive(Clone, Copy, Debug)]
pub enum Call {
    /// From the cube as it is now.
    Teach(Course),
    SendAway,
}

/// What takes the cube back over these moves of a history.
fn way_back(history: &History, moves: Range<usize>) -> Sequence {
    let made: Sequence = history
        .made()
        .iter()
        .take(moves.end)
        .skip(moves.start)
        .filter_map(|played| played.turn.as_cube_move())
        .collect();
    made.simplified(history.cube().size()).inverse()
}

impl Coach {
    pub fn new(course: Course, asker: WorkerId) -> Coach {
        Coach::since(Since::Now, course, asker)
    }

    pub fn since(since: Since, course: Course, asker: WorkerId) -> Coach {
        Coach { course, way: Way::Unmade(since), job: JobHandle::new(asker) }
    }

    pub fn tutor(&self) -> Option<&Tutor> {
        if let Way::Tutored(tutor) = &self.way { Some(tutor) } else { None }
    }

    /// The moves that lead back, if the cube is not where the coach can go on from.
    pub fn way_back(&self) -> Option<&Sequence> {
        match &self.way {
            Way::Unmade(_) => None,
            Way::Planned(plan) => plan.way_back.as_ref(),
            Way::Tutored(tutor) => tutor.way_back.as_ref(),
        }
    }

    pub fn is_lost(&self) -> bool {
        self.way_back().is_some()
    }

    /// `None` while there is nothing to follow.
    pub fn place(&self) -> Option<Place<'_>> {
        match &self.way {
            _ if self.is_lost() => None,
            Way::Unmade(_) => None,
            Way::Planned(plan) => plan.place(),
            Way::Tutored(tutor) => tutor.place(),
        }
    }

    /// How much of the step is given away.
    pub fn hint(&self) -> Hint {
        self.tutor().map_or(Hint::Moves, |tutor| tutor.hint)
    }

    /// What is left of the step, if its moves are on show.
    fn rest(&self) -> Sequence {
        match &self.way {
            _ if self.place().is_none() || self.hint() < Hint::Moves => Sequence::default(),
            Way::Unmade(_) => Sequence::default(),
            Way::Planned(plan) => plan.rest_of_step(),
            Way::Tutored(tutor) => tutor.rest_of_step(),
        }
    }

    pub fn wanted_move(&self) -> Option<Move> {
        self.rest().first().copied()
    }

    pub fn is_finished(&self) -> bool {
        match &self.way {
            Way::Unmade(_) => false,
            Way::Planned(plan) => !self.is_lost() && plan.place().is_none(),
            Way::Tutored(tutor) => tutor.is_finished(),
        }
    }

    /// Keeps up with the board, after every input. Returns the stages that have just been finished.
    pub fn follow(
        &mut self,
        history: &History,
        ctx: &mut Context,
    ) -> Result<Vec<Finished>, JobError> {
        if matches!(&mut self.way, Way::Planned(plan) if plan.is_only_turned_round(history)) {
            self.way = Way::Unmade(Since::Now);
        }
        if let Way::Unmade(since) = self.way {
            self.make_way(since, history, ctx)?;
        }
        match &mut self.way {
            Way::Unmade(_) => {}
            Way::Planned(plan) => plan.follow(history, ctx),
            Way::Tutored(tutor) => return Ok(tutor.follow(history)),
        }
        Ok(Vec::new())
    }

    fn make_way(
        &mut self,
        since: Since,
        history: &History,
        ctx: &mut Context,
    ) -> Result<(), JobError> {
        let (cube, position) = match since {
            Since::Start => (history.start_cube(), 0),
            Since::Now => (history.cube(), history.position()),
        };
        if self.course.method == Method::Beginner {
            self.way = Way::Tutored(Tutor::new(cube, position, self.course, ctx.white()));
            return Ok(());
        }
        let request = PlanRequest {
            cube: cube.clone(),
            method: self.course.method,
            white: ctx.white(),
            algorithms: ctx.records.own_algorithms(),
        };
        self.job.submit(cube.clone(), &mut ctx.jobs, move |_, _| Some(method::plan(&request)));
        if let Some((cube, steps)) = self.job.poll(&mut ctx.jobs)? {
            self.way = Way::Planned(Plan::new(&cube, position, steps, self.course.until));
        }
        Ok(())
    }

    /// Asking for a hint, and having the next move or the rest of the step played.
    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, CoachCommand> {
        let mut bindings = ctx.bindings();
        let tutor = self.tutor();
        if tutor.is_some_and(|tutor| tutor.checkpoint.is_some()) {
            bindings
                .action(Action::Primary, CoachCommand::GoOn)
                .label(Phrase::HintContinueLesson)
                .about(Phrase::BindingNextStage);
        }
        if tutor.is_some_and(Tutor::has_more_to_say) {
            bindings
                .action(Action::Hint, CoachCommand::NextHint)
                .label(Phrase::HintHint)
                .about(Phrase::BindingNextHint);
        }
        let rest = self.rest();
        let play = |moves: &[Move]| {
            CoachCommand::Play(BoardCommand::Play(moves.iter().copied().collect(), Tempo::Lesson))
        };
        if let Some(next) = rest.get(..1) {
            bindings
                .action(Action::Redo, play(next))
                .label(Phrase::HintPlayMove)
                .about(Phrase::BindingPlayMove);
        }
        match self.way_back().filter(|_| tutor.is_none_or(Tutor::shows_way_back)) {
            Some(back) => bindings
                .action(Action::Primary, play(back))
                .label(Phrase::HintTurnBack)
                .about(Phrase::BindingTurnBack),
            None => bindings
                .action(Action::Primary, play(&rest))
                .label(Phrase::HintPlayStep)
                .about(Phrase::BindingPlayStep)
                .only_if(!rest.is_empty()),
        };
        bindings
    }

    /// Returns what the board has to do.
    pub fn run(&mut self, command: CoachCommand) -> Option<BoardCommand> {
        match (command, &mut self.way) {
            (CoachCommand::Play(moves), _) => return Some(moves),
            (CoachCommand::NextHint, Way::Tutored(tutor)) => tutor.give_hint(),
            (CoachCommand::GoOn, Way::Tutored(tutor)) => tutor.checkpoint = None,
            (CoachCommand::NextHint | CoachCommand::GoOn, Way::Unmade(_) | Way::Planned(_)) => {}
        }
        None
    }
}

/// The key that calls the coach, goes on from a wrong move, or sends it away.
///
/// `usual` is the course of whoever owns the board, so the key can never change it.
pub fn call_bindings<'a>(
    present: Option<&'a Coach>,
    usual: Course,
    state: &'a PuzzleState,
    ctx: &'a Context,
) -> Bindings<'a, Call> {
    let mut bindings = ctx.bindings();
    let call = bindings.with_argument(Action::Coach, move |argument| {
        read_call(argument, present, usual, state, ctx)
    });
    let is_stuck =
        |coach: &Coach| coach.is_lost() && coach.tutor().is_none_or(Tutor::shows_way_back);
    match present {
        None => call.label(Phrase::HintCoach),
        Some(coach) if is_stuck(coach) => call.label(Phrase::HintContinue),
        Some(_) => call.rank(FooterRank::Rare),
    };
    bindings
}

fn read_call(
    argument: &Argument,
    present: Option<&Coach>,
    usual: Course,
    state: &PuzzleState,
    ctx: &Context,
) -> ParseResult<Call> {
    let method = if argument.is_empty() { usual.method } else { ctx.parse_choice(argument)? };
    if !state.puzzle().size().is_some_and(|size| method.supports(size)) {
        return Err(ctx.rejection(Phrase::CoachIs3x3));
    }
    if let Some(coach) = present.filter(|_| argument.is_empty()) {
        return Ok(if coach.is_lost() { Call::Teach(usual) } else { Call::SendAway });
    }
    if state.is_solved() {
        return Err(ctx.rejection(Phrase::CoachNeedsScramble));
    }
    Ok(Call::Teach(if method == usual.method { usual } else { Course::whole(method) }))
}

/// A coach whose plan could not be made leaves, and can be called again.
pub fn follow_or_leave(
    coach: &mut Option<Coach>,
    history: &History,
    ctx: &mut Context,
) -> Vec<Finished> {
    let Some(present) = coach else { return Vec::new() };
    present.follow(history, ctx).unwrap_or_else(|JobError| {
        *coach = None;
        ctx.notify_job_failed();
        Vec::new()
    })
}
