//! A lesson: a whole solve, or one stage of it, with the coach.

use std::time::Duration;

use super::course::MenuItem;
use super::scrambler::{Scrambler, ignore_turns};
use crate::components::board::{Board, BoardChange, BoardCommand, History};
use crate::components::coach::{
    self, Coach, CoachCommand, CoachOptions, CoachToggle, FinishedStage, HelpLevel, StartingCube,
};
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
    /// `None` while the coach is turned off.
    pub coach: Option<Coach>,
    /// Kept apart from the coach, so that a coach that is turned on again teaches the same thing.
    pub options: CoachOptions,
    pub item: MenuItem,
    /// Whether the user has taken a hint or had moves played. It stays set when the coach is replaced.
    was_helped: bool,
    scrambler: Scrambler,
}

#[derive(Clone, Debug)]
pub enum LessonCommand {
    Board(BoardCommand),
    Coach(CoachCommand),
    ToggleCoach(CoachToggle),
    App(AppCommand),
}

impl Lesson {
    fn new(item: MenuItem, history: History, options: CoachOptions) -> Lesson {
        let board = Board::new(history);
        let coach =
            Some(Coach::starting_from(StartingCube::Initial, options, WorkerId::LearnCoach));
        Lesson { board, coach, options, item, was_helped: false, scrambler: Scrambler::new() }
    }

    /// A lesson on a real cube that was entered as `cube`, and on which `moves` have been made since.
    pub fn real(cube: Cube, moves: &[Move], method: Method) -> Lesson {
        let item = MenuItem::RealCube(cube.size());
        let mut history = History::new(cube);
        history
            .extend(moves.iter().map(|&turn| TimedMove { turn: turn.into(), at: Duration::ZERO }));
        Lesson::new(item, history, CoachOptions::whole_solve(method))
    }

    pub fn scrambled(
        item: MenuItem,
        options: CoachOptions,
        rng: &mut SeededRng,
        ctx: &mut Context,
    ) -> Lesson {
        let mut lesson = Lesson::new(item, History::new(Cube::solved(Size::THREE)), options);
        let stage = options.last_stage.unwrap_or(MethodStage::Daisy);
        lesson.scrambler.request(Exercise::Stage(stage), rng, ctx);
        lesson
    }

    /// `None` for a real cube.
    pub fn scramble(&self) -> Option<&Moves> {
        self.scrambler.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        matches!(self.item, MenuItem::RealCube(_))
    }

    pub fn is_waiting(&self) -> bool {
        self.scrambler.is_waiting()
    }

    pub fn is_finished(&self) -> bool {
        !self.is_waiting()
            && self.coach.as_ref().map_or(self.board.cube().is_solved(), Coach::is_finished)
    }

    /// Whether to keep the lesson in memory when it is closed. A real cube is saved in the journal instead.
    pub fn should_suspend(&self) -> bool {
        !self.is_real() && !self.is_finished() && self.board.history().can_undo()
    }

    /// Once the coach has nothing left to play, Space is left for the tab to bind.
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
        let toggle = coach::toggle_bindings(coach, self.options, self.board.state(), ctx);
        bindings.include(toggle, LessonCommand::ToggleCoach);
        let scramble = || self.scramble().map(ToString::to_string);
        bindings.include(setup::scramble_text_bindings(scramble, ctx), LessonCommand::App);
        self.board.bindings_with(bindings, LessonCommand::Board, ctx)
    }

    pub fn run(&mut self, command: LessonCommand, ctx: &mut Context) {
        match command {
            LessonCommand::Board(command) => self.run_on_board(command, ctx),
            LessonCommand::Coach(command) => {
                self.was_helped |=
                    matches!(command, CoachCommand::NextHint | CoachCommand::Play(_));
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command)) {
                    self.run_on_board(command, ctx);
                }
            }
            LessonCommand::ToggleCoach(CoachToggle::Open(options)) => {
                self.options = options;
                self.coach = Some(Coach::new(options, WorkerId::LearnCoach));
            }
            LessonCommand::ToggleCoach(CoachToggle::Close) => self.coach = None,
            LessonCommand::App(command) => ctx.send_to_app(command),
        }
    }

    fn run_on_board(&mut self, command: BoardCommand, ctx: &mut Context) {
        let before = self.board.history().position();
        let change = self.board.run(command, Duration::ZERO, ctx);
        let history = self.board.history();
        let undone = history.all_moves().get(history.position()..before).unwrap_or_default();
        if matches!(change, BoardChange::Turned(_)) && history.cube().is_solved() {
            if self.coach.is_none() {
                ctx.notify(Tone::Good, t!(ctx.text, CubeIsSolved));
            }
            self.board.playback.celebrate(ctx);
        } else if self.is_real() && change == BoardChange::Stepped && !undone.is_empty() {
            let moves = undone.iter().map(|played| played.turn).collect::<Moves>().inverse();
            ctx.notify(Tone::Warning, t!(ctx.text, TurnBackOnYours, moves = moves.to_string()));
        }
    }

    /// Collects the scramble, updates the coach and stores progress. Returns whether a stage has just been finished.
    /// Fails if the scramble could not be made.
    pub fn after_input(&mut self, ctx: &mut Context) -> Result<bool, JobError> {
        self.scrambler.apply_if_ready(&mut self.board, ctx)?;
        let next_move = self.coach.as_ref().and_then(Coach::next_move);
        if self.is_waiting() || next_move.is_some_and(|turn| self.board.is_partway_to(turn.into()))
        {
            return Ok(false);
        }
        let was_finished = self.coach.as_ref().is_none_or(Coach::is_finished);
        let finished = coach::follow_or_close(&mut self.coach, self.board.history(), ctx);
        if !was_finished && self.is_finished() {
            self.board.commit_solving_line(ctx.now);
        }
        // A coach that was turned on again does not know of the hints that were given before.
        let is_helped_stage = self.was_helped && self.options.last_stage.is_some();
        for &FinishedStage { stage, help } in &finished {
            let help = if is_helped_stage { help.min(HelpLevel::Try) } else { help };
            MenuItem::Stage(stage).record_finished(help, &mut ctx.records);
        }
        if !finished.is_empty()
            && self.board.cube().is_solved()
            && self.options.last_stage.is_none()
        {
            self.item.record_finished(self.options.help.taken(self.was_helped), &mut ctx.records);
        }
        Ok(!finished.is_empty())
    }

    pub fn stage(&self) -> Option<MethodStage> {
        Some(self.coach.as_ref()?.tutor()?.progress().stage)
    }
}
