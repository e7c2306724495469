//! A solve, or one stage of it, with the coach.

use std::time::Duration;

use super::dealer::{Dealer, ignore_turns};
use crate::app::app_command::AppCommand;
use crate::app::board::{Board, BoardCommand, Change};
use crate::app::coach::{self, Call, Coach, Course};
use crate::app::jobs::{Asker, Failed};
use crate::app::offers::Offers;
use crate::app::reply::Tone;
use crate::app::setup;
use crate::app::shell::Shell;
use crate::cube::random::Dice;
use crate::cube::{Cube, Sequence, Size};
use crate::method::Phase;
use crate::method::drills::Drill;
use crate::text::t;

#[derive(Debug)]
pub struct Lesson {
    pub board: Board,
    /// `None` while the user goes it alone.
    pub coach: Option<Coach>,
    /// It outlasts the coach, who comes back to teach the same.
    course: Course,
    dealer: Dealer,
}

#[derive(Clone, Debug)]
pub enum LessonCommand {
    Board(BoardCommand),
    Coach(Call),
    App(AppCommand),
}

impl Lesson {
    pub fn on(cube: Cube, course: Course) -> Lesson {
        Lesson {
            board: Board::new(cube),
            coach: Some(Coach::new(course, Asker::LearnCoach)),
            course,
            dealer: Dealer::new(),
        }
    }

    pub fn scrambled(course: Course, dice: &mut Dice, shell: &mut Shell) -> Lesson {
        let mut lesson = Lesson::on(Cube::solved(Size::THREE), course);
        lesson.dealer.order(Drill::Stage(course.until.unwrap_or(Phase::Cross)), dice, shell);
        lesson
    }

    /// `None` for a real cube.
    pub fn scramble(&self) -> Option<&Sequence> {
        self.dealer.scramble.as_ref()
    }

    pub fn is_waiting(&self) -> bool {
        self.dealer.is_waiting()
    }

    /// Space is left to the tab once there is nothing to play.
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, LessonCommand> {
        let mut offers = shell.offers();
        if self.is_waiting() {
            ignore_turns(&mut offers);
            return offers;
        }
        let coach = self.coach.as_ref();
        if let Some(coach) = coach.filter(|coach| !coach.is_finished()) {
            offers.include(coach.offers(shell), LessonCommand::Board);
        }
        let call = coach::call_offer(coach, self.course, self.board.cube(), shell);
        offers.include(call, LessonCommand::Coach);
        offers.include(setup::page_offer(self.scramble(), shell), LessonCommand::App);
        self.board.offers_around(offers, LessonCommand::Board, shell)
    }

    pub fn run(&mut self, command: LessonCommand, shell: &mut Shell) {
        match command {
            LessonCommand::Board(command) => {
                let change = self.board.run(command, Duration::ZERO, shell);
                if matches!(change, Change::Turned(_)) && self.board.cube().is_solved() {
                    shell.say(Tone::Good, t!(shell.text, SolvedQuietly));
                    self.board.playback.celebrate(shell);
                }
            }
            LessonCommand::Coach(Call::Teach(course)) => {
                self.course = course;
                self.coach = Some(Coach::new(course, Asker::LearnCoach));
            }
            LessonCommand::Coach(Call::SendAway) => self.coach = None,
            LessonCommand::App(command) => shell.pass_on(command),
        }
    }

    /// Fails if the scramble could not be made.
    pub fn follow_up(&mut self, shell: &mut Shell) -> Result<(), Failed> {
        self.dealer.deal(&mut self.board, shell)?;
        if !self.is_waiting() {
            coach::follow_or_leave(&mut self.coach, self.board.history(), shell);
        }
        Ok(())
    }
}
