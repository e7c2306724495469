//! The lesson in recursion, which leads from moving disks by hand to writing the recursive function.

mod commands;
mod exercise;
mod quiz;

use std::time::Instant;

pub use commands::LessonCommand;
pub use exercise::{BLANKS_BY_LINE, BugOrigin, Exercise};
pub use quiz::{AnswerError, Quiz};

use super::debugger::Debugger;
use super::game::Game;
use crate::hanoi::{DiskCount, Peg, Position, Rules};

/// The lesson starts with one part for each tower of 1 to this many disks, to be solved by hand.
const MAX_DISKS_BY_HAND: DiskCount = DiskCount(3);
const DISKS_IN_BLOCKS: DiskCount = DiskCount(4);

#[derive(Debug)]
pub struct Lesson {
    /// The debugger as it was when the lesson was opened.
    pub return_to: Debugger,
    pub part: LessonPart,
}

#[derive(Debug)]
pub enum LessonPart {
    ByHand(Box<Game>),
    /// Steps over the three lines of the outermost call, so that each sub-tower moves as one block.
    Blocks(Box<Debugger>),
    Quiz(Box<Quiz>),
    Exercise(Box<Exercise>),
    Summary(Box<Debugger>),
}

pub type PartIndex = u16;

impl LessonPart {
    pub const COUNT: PartIndex = 7;

    fn new(index: PartIndex) -> LessonPart {
        let classic = |disks| Debugger::new(disks, Rules::CLASSIC);
        match index.checked_sub(MAX_DISKS_BY_HAND.get()) {
            None => {
                let disks = DiskCount(index + 1);
                let game = Game::new(classic(disks), Position::tower(disks, Peg::FIRST));
                LessonPart::ByHand(Box::new(game))
            }
            Some(0) => LessonPart::Blocks(Box::new(classic(DISKS_IN_BLOCKS))),
            Some(1) => LessonPart::Quiz(Box::new(Quiz::new(0))),
            Some(2) => LessonPart::Exercise(Box::default()),
            Some(3..) => LessonPart::Summary(Box::new(classic(MAX_DISKS_BY_HAND))),
        }
    }

    pub fn index(&self) -> PartIndex {
        match self {
            LessonPart::ByHand(game) => game.solution().disks().get() - 1,
            LessonPart::Blocks(_) => MAX_DISKS_BY_HAND.get(),
            LessonPart::Quiz(_) => MAX_DISKS_BY_HAND.get() + 1,
            LessonPart::Exercise(_) => MAX_DISKS_BY_HAND.get() + 2,
            LessonPart::Summary(_) => MAX_DISKS_BY_HAND.get() + 3,
        }
    }
}

impl Lesson {
    pub fn new(return_to: Debugger) -> Lesson {
        Lesson { return_to, part: LessonPart::new(0) }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.part, LessonPart::Summary(_))
    }

    pub fn tick(&mut self, now: Instant) {
        match &mut self.part {
            LessonPart::ByHand(game) => game.tick(now),
            LessonPart::Blocks(debugger) | LessonPart::Summary(debugger) => debugger.tick(now),
            LessonPart::Quiz(quiz) => quiz.debugger.tick(now),
            LessonPart::Exercise(exercise) => {
                if let Some(trace) = &mut exercise.trace {
                    trace.tick(now);
                }
            }
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        match &self.part {
            // The lesson hides the game's timer, so only moving disks need new frames.
            LessonPart::ByHand(game) => {
                game.next_frame(now).filter(|_| game.flight.is_some() || game.is_finishing())
            }
            LessonPart::Blocks(debugger) | LessonPart::Summary(debugger) => {
                debugger.next_frame(now)
            }
            LessonPart::Quiz(quiz) => quiz.debugger.next_frame(now),
            LessonPart::Exercise(exercise) => exercise.trace.as_ref()?.next_frame(now),
        }
    }
}
