//! The coach: a plan for the cube on a board, followed a move at a time.

use std::ops::Range;

use super::board::{BoardCommand, History, Tempo};
use super::guide::Guide;
use super::jobs::{Asker, Errand, Failed};
use super::offers::{Argument, Offers};
use super::reply::{Outcome, Tone};
use super::shell::Shell;
use crate::cube::{Cube, Move, Size};
use crate::method::{self, Method, Phase, Request, Step};
use crate::settings::Action;
use crate::text::Phrase;

/// What is taught.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    pub method: Method,
    /// For practising one stage alone.
    pub until: Option<Phase>,
}

impl Course {
    pub fn whole(method: Method) -> Course {
        Course { method, until: None }
    }
}

#[derive(Debug)]
pub struct Coach {
    pub course: Course,
    /// `None` while it is being made.
    pub plan: Option<Plan>,
    errand: Errand<Cube, Vec<Step>>,
}

#[derive(Debug)]
pub struct Plan {
    steps: Vec<Step>,
    pub guide: Guide,
    /// The cube has left the plan.
    pub is_lost: bool,
    announced: Option<Phase>,
}

#[derive(Clone, Copy, Debug)]
pub enum Call {
    /// From the cube as it is now.
    Teach(Course),
    SendAway,
}

impl Plan {
    fn new(cube: &Cube, mut steps: Vec<Step>, course: Course) -> Plan {
        if let Some(last) = course.until {
            steps.retain(|step| step.phase <= last);
        }
        let moves = steps.iter().flat_map(|step| step.all_moves().to_vec()).collect();
        Plan { guide: Guide::new(cube, moves, false), steps, is_lost: false, announced: None }
    }

    /// The step under way, and its place among all the moves. `None` when they are all made.
    pub fn current(&self) -> Option<(&Step, Range<usize>)> {
        let mut start = 0;
        for step in &self.steps {
            let range = start..start + step.setup.len() + step.moves.len();
            if range.contains(&self.guide.done) {
                return Some((step, range));
            }
            start = range.end;
        }
        None
    }

    fn follow(&mut self, history: &History, shell: &mut Shell) {
        let was_lost = self.is_lost;
        self.is_lost = !self.guide.follow(history.cube());
        if self.is_lost
            && !was_lost
            && let Some(made) = history.made().last()
            && let Some(&wanted) = self.guide.rest().first()
        {
            shell.say(Tone::Warning, shell.text.wrong_move(made.turn, wanted));
        }
    }

    /// Each stage of a first solve opens with its aim. The aims speak of white.
    fn announce_stage(&mut self, shell: &mut Shell) {
        let step = self.current().filter(|(step, _)| step.base == shell.white());
        let phase = step.map(|(step, _)| step.phase);
        if phase != self.announced
            && let Some(aim) = phase.and_then(|phase| shell.text.aim(phase))
        {
            shell.say(Tone::Good, aim);
        }
        self.announced = phase;
    }
}

impl Coach {
    pub fn new(course: Course, asker: Asker) -> Coach {
        Coach { course, plan: None, errand: Errand::new(asker) }
    }

    pub fn is_lost(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.is_lost)
    }

    pub fn wanted_move(&self) -> Option<Move> {
        self.plan.as_ref().filter(|plan| !plan.is_lost)?.guide.rest().first().copied()
    }

    pub fn is_finished(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| !plan.is_lost && plan.current().is_none())
    }

    /// Keeps up with the board, after every input.
    pub fn follow(&mut self, history: &History, shell: &mut Shell) -> Result<(), Failed> {
        if self.plan.is_none() {
            self.plan = self.fetch_plan(history.cube(), shell)?;
        }
        if let Some(plan) = &mut self.plan {
            plan.follow(history, shell);
            if self.course.method == Method::Beginner {
                plan.announce_stage(shell);
            }
        }
        Ok(())
    }

    fn fetch_plan(&mut self, cube: &Cube, shell: &mut Shell) -> Result<Option<Plan>, Failed> {
        let request = Request {
            cube: cube.clone(),
            method: self.course.method,
            white: shell.white(),
            algorithms: shell.records.own_algorithms(),
        };
        self.errand.ask(cube.clone(), &mut shell.jobs, move |_, _| Some(method::plan(&request)));
        let answer = self.errand.collect(&mut shell.jobs)?;
        Ok(answer.map(|(cube, steps)| Plan::new(&cube, steps, self.course)))
    }

    /// Having the next move, or the rest of the step, played.
    pub fn offers<'a>(&self, shell: &'a Shell) -> Offers<'a, BoardCommand> {
        let mut offers = shell.offers();
        let plan = self.plan.as_ref().filter(|plan| !plan.is_lost);
        let left = plan.and_then(|plan| Some(plan.current()?.1.end - plan.guide.done)).unwrap_or(0);
        let play = |count| {
            let moves = plan.map(|plan| plan.guide.next(count)).unwrap_or_default();
            BoardCommand::Play(moves, Tempo::Lesson)
        };
        if left > 0 {
            offers
                .action(Action::Redo, play(1))
                .label(Phrase::HintPlayMove)
                .about(Phrase::HerePlayMove);
        }
        offers
            .action(Action::Scramble, play(left))
            .label(Phrase::HintPlayStep)
            .about(Phrase::HerePlayStep)
            .only_if(left > 0);
        offers
    }
}

/// The key that calls the coach, goes on from a wrong move, or sends it away.
///
/// `usual` is the course of whoever owns the board, so the key can never change it.
pub fn call_offer<'a>(
    present: Option<&'a Coach>,
    usual: Course,
    cube: &'a Cube,
    shell: &'a Shell,
) -> Offers<'a, Call> {
    let mut offers = shell.offers();
    let call = offers
        .reading(Action::Coach, move |argument| read_call(argument, present, usual, cube, shell));
    match present {
        None => call.label(Phrase::HintCoach),
        Some(coach) if coach.is_lost() => call.label(Phrase::HintGoOn),
        Some(_) => call,
    };
    offers
}

fn read_call(
    argument: &Argument,
    present: Option<&Coach>,
    usual: Course,
    cube: &Cube,
    shell: &Shell,
) -> Outcome<Call> {
    if cube.size() != Size::THREE {
        return Err(shell.refusal(Phrase::CoachIs3x3));
    }
    if let Some(coach) = present.filter(|_| argument.is_empty()) {
        return Ok(if coach.is_lost() { Call::Teach(usual) } else { Call::SendAway });
    }
    let method = if argument.is_empty() { usual.method } else { shell.named(argument)? };
    if cube.is_solved() {
        return Err(shell.refusal(Phrase::CoachNeedsScramble));
    }
    Ok(Call::Teach(if method == usual.method { usual } else { Course::whole(method) }))
}

/// A coach whose plan could not be made leaves, and can be called again.
pub fn follow_or_leave(coach: &mut Option<Coach>, history: &History, shell: &mut Shell) {
    if coach.as_mut().is_some_and(|coach| coach.follow(history, shell).is_err()) {
        *coach = None;
        shell.say_job_failed();
    }
}
