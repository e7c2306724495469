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
use crate::context::input::{Argument, Offers, Rank};
use crate::context::{Asker, Errand, Failed, Outcome, Shell};
use crate::cube::{Cube, Move, Sequence};
use crate::method::{self, Method, Phase, Request, Step};
use crate::puzzle::State;
use crate::text::Phrase;

/// What is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub method: Method,
    /// For practising one stage alone.
    pub until: Option<Phase>,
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
    errand: Errand<Cube, Vec<Step>>,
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
        .filter_map(|played| played.turn.of_cube())
        .collect();
    made.simplified(history.cube().size()).inverse()
}

impl Coach {
    pub fn new(course: Course, asker: Asker) -> Coach {
        Coach::since(Since::Now, course, asker)
    }

    pub fn since(since: Since, course: Course, asker: Asker) -> Coach {
        Coach { course, way: Way::Unmade(since), errand: Errand::new(asker) }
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
        shell: &mut Shell,
    ) -> Result<Vec<Finished>, Failed> {
        if matches!(&mut self.way, Way::Planned(plan) if plan.is_only_turned_round(history)) {
            self.way = Way::Unmade(Since::Now);
        }
        if let Way::Unmade(since) = self.way {
            self.make_way(since, history, shell)?;
        }
        match &mut self.way {
            Way::Unmade(_) => {}
            Way::Planned(plan) => plan.follow(history, shell),
            Way::Tutored(tutor) => return Ok(tutor.follow(history)),
        }
        Ok(Vec::new())
    }

    fn make_way(
        &mut self,
        since: Since,
        history: &History,
        shell: &mut Shell,
    ) -> Result<(), Failed> {
        let (cube, position) = match since {
            Since::Start => (history.start_cube(), 0),
            Since::Now => (history.cube(), history.position()),
        };
        if self.course.method == Method::Beginner {
            self.way = Way::Tutored(Tutor::new(cube, position, self.course, shell.white()));
            return Ok(());
        }
        let request = Request {
            cube: cube.clone(),
            method: self.course.method,
            white: shell.white(),
            algorithms: shell.records.own_algorithms(),
        };
        self.errand.ask(cube.clone(), &mut shell.jobs, move |_, _| Some(method::plan(&request)));
        if let Some((cube, steps)) = self.errand.collect(&mut shell.jobs)? {
            self.way = Way::Planned(Plan::new(&cube, position, steps, self.course.until));
        }
        Ok(())
    }

    /// Asking for a hint, and having the next move or the rest of the step played.
    pub fn offers<'a>(&self, shell: &'a Shell) -> Offers<'a, CoachCommand> {
        let mut offers = shell.offers();
        let tutor = self.tutor();
        if tutor.is_some_and(|tutor| tutor.checkpoint.is_some()) {
            offers
                .action(Action::Primary, CoachCommand::GoOn)
                .label(Phrase::HintGoOnLesson)
                .about(Phrase::HereNextStage);
        }
        if tutor.is_some_and(Tutor::has_more_to_say) {
            offers
                .action(Action::Hint, CoachCommand::NextHint)
                .label(Phrase::HintHint)
                .about(Phrase::HereNextHint);
        }
        let rest = self.rest();
        let play = |moves: &[Move]| {
            CoachCommand::Play(BoardCommand::Play(moves.iter().copied().collect(), Tempo::Lesson))
        };
        if let Some(next) = rest.get(..1) {
            offers
                .action(Action::Redo, play(next))
                .label(Phrase::HintPlayMove)
                .about(Phrase::HerePlayMove);
        }
        match self.way_back().filter(|_| tutor.is_none_or(Tutor::shows_way_back)) {
            Some(back) => offers
                .action(Action::Primary, play(back))
                .label(Phrase::HintTurnBack)
                .about(Phrase::HereTurnBack),
            None => offers
                .action(Action::Primary, play(&rest))
                .label(Phrase::HintPlayStep)
                .about(Phrase::HerePlayStep)
                .only_if(!rest.is_empty()),
        };
        offers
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
pub fn call_offer<'a>(
    present: Option<&'a Coach>,
    usual: Course,
    state: &'a State,
    shell: &'a Shell,
) -> Offers<'a, Call> {
    let mut offers = shell.offers();
    let call = offers
        .reading(Action::Coach, move |argument| read_call(argument, present, usual, state, shell));
    let is_stuck =
        |coach: &Coach| coach.is_lost() && coach.tutor().is_none_or(Tutor::shows_way_back);
    match present {
        None => call.label(Phrase::HintCoach),
        Some(coach) if is_stuck(coach) => call.label(Phrase::HintGoOn),
        Some(_) => call.rank(Rank::Rare),
    };
    offers
}

fn read_call(
    argument: &Argument,
    present: Option<&Coach>,
    usual: Course,
    state: &State,
    shell: &Shell,
) -> Outcome<Call> {
    let method = if argument.is_empty() { usual.method } else { shell.named(argument)? };
    if !state.puzzle().size().is_some_and(|size| method.is_for(size)) {
        return Err(shell.refusal(Phrase::CoachIs3x3));
    }
    if let Some(coach) = present.filter(|_| argument.is_empty()) {
        return Ok(if coach.is_lost() { Call::Teach(usual) } else { Call::SendAway });
    }
    if state.is_solved() {
        return Err(shell.refusal(Phrase::CoachNeedsScramble));
    }
    Ok(Call::Teach(if method == usual.method { usual } else { Course::whole(method) }))
}

/// A coach whose plan could not be made leaves, and can be called again.
pub fn follow_or_leave(
    coach: &mut Option<Coach>,
    history: &History,
    shell: &mut Shell,
) -> Vec<Finished> {
    let Some(present) = coach else { return Vec::new() };
    present.follow(history, shell).unwrap_or_else(|Failed| {
        *coach = None;
        shell.say_job_failed();
        Vec::new()
    })
}
