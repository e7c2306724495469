//! A solve, or one stage of it, with the coach.

use std::time::Duration;

use super::course::Item;
use super::scrambler::{Dealer, ignore_turns};
use crate::components::board::{Board, BoardCommand, Change, History};
use crate::components::coach::{self, Call, Coach, CoachCommand, Course, Finished, Help, Since};
use crate::components::setup;
use crate::context::input::Bindings;
use crate::context::{AppCommand, Context, JobError, Tone, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Move, Size};
use crate::method::drills::Exercise;
use crate::method::{Method, MethodStage};
use crate::puzzle::Moves;
use crate::text::t;
use crate::timing::TimedMove;

#[derive(Debug)]
pub struct Lesson {
    pub board: Board,
    /// `None` while the user goes it alone.
    pub coach: Option<Coach>,
    /// It outlasts the coach, who comes back to teach the same.
    pub course: Course,
    pub item: Item,
    /// A hint was given, or the coach was called again, by any coach so far.
    was_aided: bool,
    dealer: Dealer,
}

#[derive(Clone, Debug)]
pub enum LessonCommand {
    Board(BoardCommand),
    Coach(CoachCommand),
    Call(Call),
    App(AppCommand),
}

impl Lesson {
    fn new(item: Item, history: History, course: Course) -> Lesson {
        let board = Board::new(history);
        let coach = Some(Coach::since(Since::Start, course, WorkerId::LearnCoach));
        Lesson { board, coach, course, item, was_aided: false, dealer: Dealer::new() }
    }

    /// On a cube that was painted, and has had these moves since.
    pub fn real(cube: Cube, moves: &[Move], method: Method) -> Lesson {
        let item = Item::RealCube(cube.size());
        let mut history = History::new(cube);
        for &turn in moves {
            history.push(TimedMove { turn: turn.into(), at: Duration::ZERO });
        }
        Lesson::new(item, history, Course::whole(method))
    }

    pub fn scrambled(item: Item, course: Course, rng: &mut SeededRng, ctx: &mut Context) -> Lesson {
        let mut lesson = Lesson::new(item, History::new(Cube::solved(Size::THREE)), course);
        lesson.dealer.order(Exercise::Stage(course.until.unwrap_or(MethodStage::Daisy)), rng, ctx);
        lesson
    }

    /// `None` for a real cube.
    pub fn scramble(&self) -> Option<&Moves> {
        self.dealer.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        matches!(self.item, Item::RealCube(_))
    }

    pub fn is_waiting(&self) -> bool {
        self.dealer.is_waiting()
    }

    pub fn is_finished(&self) -> bool {
        !self.is_waiting()
            && self.coach.as_ref().map_or(self.board.cube().is_solved(), Coach::is_finished)
    }

    /// Space is left to the tab once there is nothing to play.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, LessonCommand> {
        let mut bindings = ctx.bindings();
        if self.is_waiting() {
            ignore_turns(&mut bindings);
            return bindings;
        }
        let coach = self.coach.as_ref();
        if let Some(coach) = coach.filter(|coach| !coach.is_finished()) {
            bindings.include(coach.bindings(ctx), LessonCommand::Coach);
        }
        let call = coach::call_bindings(coach, self.course, self.board.state(), ctx);
        bindings.include(call, LessonCommand::Call);
        bindings.include(
            setup::page_bindings(|| self.scramble().map(ToString::to_string), ctx),
            LessonCommand::App,
        );
        self.board.offers_around(bindings, LessonCommand::Board, ctx)
    }

    pub fn run(&mut self, command: LessonCommand, ctx: &mut Context) {
        match command {
            LessonCommand::Board(command) => self.run_on_board(command, ctx),
            LessonCommand::Coach(command) => {
                self.was_aided |= matches!(command, CoachCommand::NextHint | CoachCommand::Play(_));
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command)) {
                    self.run_on_board(command, ctx);
                }
            }
            LessonCommand::Call(Call::Teach(course)) => {
                self.course = course;
                self.coach = Some(Coach::new(course, WorkerId::LearnCoach));
            }
            LessonCommand::Call(Call::SendAway) => self.coach = None,
            LessonCommand::App(command) => ctx.send_to_app(command),
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, ctx: &mut Context) {
        let before = self.board.history().position();
        let change = self.board.run(command, Duration::ZERO, ctx);
        let history = self.board.history();
        if matches!(change, Change::Turned(_)) && history.cube().is_solved() {
            if self.coach.is_none() {
                ctx.notify(Tone::Good, t!(ctx.text, CubeIsSolved));
            }
            self.board.playback.celebrate(ctx);
        } else if let Some(undone) = history
            .played()
            .get(history.position()..before)
            .filter(|it| !it.is_empty() && self.is_real())
        {
            let moves: Moves = undone.iter().map(|played| played.turn).collect();
            ctx.notify(
                Tone::Warning,
                t!(ctx.text, TurnBackOnYours, moves = moves.inverse().to_string()),
            );
        }
    }

    /// Returns whether a stage has been finished. Fails if the scramble could not be made.
    pub fn follow_up(&mut self, ctx: &mut Context) -> Result<bool, JobError> {
        self.dealer.deal(&mut self.board, ctx)?;
        if self.is_waiting() {
            return Ok(false);
        }
        let finished = coach::follow_or_leave(&mut self.coach, self.board.history(), ctx);
        for &Finished { stage, with } in &finished {
            // A coach that was called anew knows nothing of the hints before it.
            let with = if self.was_aided && self.course.until.is_some() {
                with.min(Help::Try)
            } else {
                with
            };
            Item::Stage(stage).note_finished(with, &mut ctx.records);
        }
        if !finished.is_empty() && self.board.cube().is_solved() && self.course.until.is_none() {
            self.item.note_finished(self.help_taken(), &mut ctx.records);
        }
        Ok(!finished.is_empty())
    }

    /// Over the whole lesson.
    pub fn help_taken(&self) -> Help {
        match self.course.help {
            Help::Show => Help::Show,
            Help::Try | Help::Alone if self.was_aided => Help::Try,
            Help::Try | Help::Alone => Help::Alone,
        }
    }

    pub fn stage(&self) -> Option<MethodStage> {
        Some(self.coach.as_ref()?.tutor()?.standing().stage)
    }
}
