//! Five minutes from moving disks by hand to writing the recursive function.

mod commands;
mod exercise;
mod quiz;

use std::time::Instant;

pub use commands::bindings;
pub use exercise::{BLANKS, Blank, History, Workshop};
pub use quiz::{Quiz, Slip};

use super::debugger::Watch;
use super::debugger::commands::WatchCommand;
use super::game::Game;
use super::game::commands::{self as playing, GameCommand};
use super::speed::Speed;
use crate::context::Context;
use crate::context::input::Row;
use crate::hanoi::recursion::PegRole;
use crate::hanoi::{Direction, DiskCount, Peg, Position, Rules, StepKind};

/// The last tower that is solved by hand. The next is moved in blocks.
const BY_HAND: DiskCount = DiskCount(3);

#[derive(Debug)]
pub struct Lesson {
    /// What was being watched, to go back to.
    pub behind: Watch,
    pub part: Part,
}

#[derive(Debug)]
pub enum Part {
    ByHand(Box<Game>),
    /// The outermost call's lines, one at a time.
    Blocks(Box<Watch>),
    Predict(Box<Quiz>),
    Write(Box<Workshop>),
    Summary(Box<Watch>),
}

/// A part's place in the lesson, from 0.
pub type PartPlace = u16;

#[derive(Clone, Debug)]
pub enum LessonCommand {
    Open(PartPlace),
    Game(GameCommand),
    NextBlock,
    Select(Row),
    Answer(Row),
    NextQuestion,
    Fill(PegRole),
    Erase,
    GoToBlank(Blank),
    RunDraft,
    Trace(WatchCommand),
    Edit,
    Sabotage,
}

impl Part {
    pub const COUNT: PartPlace = 7;

    fn at(place: PartPlace) -> Part {
        let watch = |disks| Watch::new(disks, Rules::CLASSIC);
        match place.checked_sub(BY_HAND.get()) {
            None => {
                let disks = DiskCount(place + 1);
                Part::ByHand(Box::new(Game::new(watch(disks), Position::tower(disks, Peg::FIRST))))
            }
            Some(0) => Part::Blocks(Box::new(watch(DiskCount(BY_HAND.get() + 1)))),
            Some(1) => Part::Predict(Box::new(Quiz::new(0))),
            Some(2) => Part::Write(Box::default()),
            Some(3..) => Part::Summary(Box::new(watch(BY_HAND))),
        }
    }

    pub fn place(&self) -> PartPlace {
        match self {
            Part::ByHand(game) => game.behind.solution.disks().get() - 1,
            Part::Blocks(_) => BY_HAND.get(),
            Part::Predict(_) => BY_HAND.get() + 1,
            Part::Write(_) => BY_HAND.get() + 2,
            Part::Summary(_) => BY_HAND.get() + 3,
        }
    }
}

impl Lesson {
    pub fn new(behind: Watch) -> Lesson {
        Lesson { behind, part: Part::at(0) }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.part, Part::Summary(_))
    }

    pub fn run(&mut self, command: LessonCommand, ctx: &mut Context) {
        let now = ctx.now;
        let speed = Speed::default();
        match (command, &mut self.part) {
            (LessonCommand::Open(place), part) => *part = Part::at(place),
            (LessonCommand::Game(command), Part::ByHand(game)) => {
                playing::run(game, command, &speed, ctx)
            }
            (LessonCommand::NextBlock, Part::Blocks(watch)) => {
                watch.step(StepKind::Over, Direction::Forward, now)
            }
            (LessonCommand::Select(row), Part::Predict(quiz)) => quiz.selected = row,
            (LessonCommand::Answer(row), Part::Predict(quiz)) => quiz.answer(row, now),
            (LessonCommand::NextQuestion, Part::Predict(quiz)) => {
                **quiz = Quiz::new(quiz.place + 1)
            }
            (LessonCommand::Fill(role), Part::Write(workshop)) => workshop.fill(role),
            (LessonCommand::Erase, Part::Write(workshop)) => workshop.erase(),
            (LessonCommand::GoToBlank(blank), Part::Write(workshop)) => workshop.cursor = blank,
            (LessonCommand::RunDraft, Part::Write(workshop)) => workshop.run(&ctx.peg_names(), now),
            (LessonCommand::Trace(command), Part::Write(workshop)) => {
                if let Some(trace) = &mut workshop.trace {
                    trace.run(command, &speed, now);
                }
            }
            (LessonCommand::Edit, Part::Write(workshop)) => workshop.edit(),
            (LessonCommand::Sabotage, Part::Write(workshop)) => {
                workshop.sabotage(&ctx.peg_names(), now)
            }
            _not_offered_in_this_part => {}
        }
    }

    pub fn advance(&mut self, now: Instant) {
        match &mut self.part {
            Part::ByHand(game) => game.advance(now),
            Part::Blocks(watch) | Part::Summary(watch) => watch.advance(now),
            Part::Predict(quiz) => quiz.watch.advance(now),
            Part::Write(workshop) => workshop.trace.iter_mut().for_each(|trace| trace.advance(now)),
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        match &self.part {
            // Its clock is not shown.
            Part::ByHand(game) => {
                game.next_frame(now).filter(|_| game.flight.is_some() || game.is_finishing())
            }
            Part::Blocks(watch) | Part::Summary(watch) => watch.next_frame(now),
            Part::Predict(quiz) => quiz.watch.next_frame(now),
            Part::Write(workshop) => workshop.trace.as_ref()?.next_frame(now),
        }
    }
}
