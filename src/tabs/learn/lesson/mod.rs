//! A lesson: a whole solve, or one stage of it, with the coach.

mod smart_cube;

use std::time::{Duration, Instant};

use self::smart_cube::SmartLesson;
use super::course::MenuItem;
use super::scrambler::{Scrambler, ignore_turns};
use crate::components::board::{Board, BoardChange, BoardCommand, History};
use crate::components::coach::{
    self, Coach, CoachCommand, CoachOptions, CoachToggle, CubeKind, FinishedStage, HelpLevel,
    StartingCube,
};
use crate::components::setup;
use crate::context::input::{Action, Bindings};
use crate::context::{AppCommand, Context, FRAME, JobError, Records, Tone, WorkerId};
use crate::cube::random::SeededRng;
use crate::cube::{Cube, Move, Sequence};
use crate::method::drills::Exercise;
use crate::method::{Course, Method, MethodStage};
use crate::puzzle::Moves;
use crate::settings::{Choice, Key};
use crate::text::{Phrase, t};
use crate::timing::{Millis, Record, SavedLesson, TimedMove};
use crate::widgets::confetti;

/// A longer wait between two moves means that the user was away, and counts as only this long.
const MAX_PAUSE: Duration = Duration::from_secs(600);

#[derive(Debug)]
pub struct Lesson {
    pub board: Board,
    /// `None` while the coach is turned off.
    pub coach: Option<Coach>,
    /// Kept apart from the coach, so that a coach that is turned on again teaches the same thing.
    pub options: CoachOptions,
    pub item: MenuItem,
    /// The level with which the lesson was opened. `:coach` can change the one in `options`.
    pub help: HelpLevel,
    /// The stage that is being introduced, until the user begins it.
    pub introducing: Option<MethodStage>,
    /// The time from the first move to the last, while the lesson was on screen.
    pub elapsed: Duration,
    last_command_at: Option<Instant>,
    /// When the whole solve was finished.
    solved_at: Option<Instant>,
    scrambler: Scrambler,
    /// `None` unless the lesson follows a smart cube.
    pub smart: Option<SmartLesson>,
}

#[derive(Clone, Debug)]
pub enum LessonCommand {
    /// Ends the introduction.
    Begin,
    /// Starts on the smart cube as it is now, in place of the scramble.
    StartHere,
    Board(BoardCommand),
    Coach(CoachCommand),
    ToggleCoach(CoachToggle),
    App(AppCommand),
}

fn history_after(mut history: History, moves: &[Move]) -> History {
    history.extend(moves.iter().map(|&turn| TimedMove { turn: turn.into(), at: Duration::ZERO }));
    history
}

impl Lesson {
    fn new(item: MenuItem, history: History, options: CoachOptions) -> Lesson {
        let has_moves = history.can_undo();
        Lesson {
            board: Board::new(history),
            coach: Some(Coach::starting_from(StartingCube::Initial, options, WorkerId::LearnCoach)),
            options,
            item,
            help: options.help,
            introducing: options
                .last_stage
                .filter(|_| options.help == HelpLevel::Show && !has_moves),
            elapsed: Duration::ZERO,
            last_command_at: None,
            solved_at: None,
            scrambler: Scrambler::new(),
            smart: None,
        }
    }

    /// A lesson on a real cube that was entered as `cube`, and on which `moves` have been made since.
    pub fn real(cube: Cube, moves: &[Move], method: Method) -> Lesson {
        let options =
            CoachOptions { cube_kind: CubeKind::Real, ..CoachOptions::whole_solve(method) };
        Lesson::new(
            MenuItem::CoachMine(cube.size()),
            history_after(History::new(cube), moves),
            options,
        )
    }

    /// Goes on with the cube on which the item was left at this help level, or else starts with a new scramble.
    pub fn open(item: MenuItem, help: HelpLevel, rng: &mut SeededRng, ctx: &mut Context) -> Lesson {
        let course = item.course().unwrap_or(Course::Beginner);
        let method = if item == MenuItem::CfopSolve { Method::Cfop } else { course.method() };
        let last_stage = if let MenuItem::Stage(stage) = item { Some(stage) } else { None };
        let options = CoachOptions { last_stage, help, ..CoachOptions::whole_solve(method) };
        if let Some(real) = ctx.smart_cube().filter(|real| real.size() == course.size()) {
            return Lesson::on_smart_cube(item, real, options, rng, ctx);
        }
        Lesson::resume(item, course, options, &ctx.records).unwrap_or_else(|| {
            let mut lesson = Lesson::new(item, History::new(Cube::solved(course.size())), options);
            let stage = last_stage.unwrap_or(course.stages()[0]);
            lesson.scrambler.request(Exercise::Stage(stage), rng, ctx);
            lesson
        })
    }

    fn resume(
        item: MenuItem,
        course: Course,
        options: CoachOptions,
        records: &Records,
    ) -> Option<Lesson> {
        let saved = records.database.saved_lesson(&item.stored_name()?)?;
        let parse = |moves| Sequence::parse(moves, course.size()).ok();
        let (scramble, moves) = (Moves::from(parse(&saved.scramble)?), parse(&saved.moves)?);
        let history = history_after(History::scrambled(course.size().into(), &scramble), &moves);
        let mut lesson =
            Lesson::new(item, history, CoachOptions { was_helped: saved.helped, ..options });
        lesson.scrambler.scramble = Some(scramble);
        lesson.elapsed = Duration::from_millis(saved.ms.min(u32::MAX.into()));
        (saved.help == options.help.name()).then_some(lesson)
    }

    /// Stores the cube and the moves made on it, or that there is nothing to go on with.
    pub fn save(&self, records: &mut Records) {
        let (Some(name), Some(scramble)) = (self.item.stored_name(), self.scramble()) else {
            return;
        };
        if self.is_finished() {
            return forget(self.item, records);
        }
        let lesson = SavedLesson {
            help: self.help.name().into(),
            scramble: scramble.to_string(),
            moves: self.board.history().applied_turns().to_string(),
            ms: self.elapsed.as_millis() as Millis,
            helped: self.options.was_helped,
            name,
        };
        if records.database.saved_lesson(&lesson.name) != Some(&lesson) {
            records.add(Record::Lesson(lesson));
        }
    }

    /// `None` for a real cube.
    pub fn scramble(&self) -> Option<&Moves> {
        self.scrambler.scramble.as_ref()
    }

    pub fn is_real(&self) -> bool {
        self.options.cube_kind == CubeKind::Real
    }

    pub fn is_waiting(&self) -> bool {
        self.smart.as_ref().map_or(self.scrambler.is_waiting(), |smart| smart.is_setting_up)
    }

    pub fn is_finished(&self) -> bool {
        !self.is_waiting()
            && self.coach.as_ref().map_or(self.board.cube().is_solved(), Coach::is_finished)
    }

    /// Whether a whole solve of the virtual cube has ended, so that its result is due.
    pub fn has_result(&self) -> bool {
        self.options.last_stage.is_none() && !self.is_real() && self.is_finished()
    }

    pub fn was_alone(&self) -> bool {
        self.help.taken(self.options.was_helped) == HelpLevel::Alone
    }

    pub fn confetti_time(&self, ctx: &Context) -> Option<Duration> {
        let since = self.solved_at.filter(|_| ctx.shows_motion() && self.has_result())?;
        Some(ctx.now.saturating_duration_since(since)).filter(|time| *time < confetti::DURATION)
    }

    pub fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        let confetti = self.confetti_time(ctx).map(|_| ctx.now + FRAME);
        self.board.next_frame(ctx).into_iter().chain(confetti).min()
    }

    /// Stops the clock until the next move, because the lesson is no longer on screen.
    pub fn pause(&mut self) {
        self.last_command_at = None;
    }

    /// Once the coach has nothing left to play, Space is left for the tab to bind.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, LessonCommand> {
        let mut bindings = ctx.bindings();
        if self.introducing.is_some() {
            bindings
                .action(Action::Primary, LessonCommand::Begin)
                .label(Phrase::FooterStart)
                .about(Phrase::BindingNextPart);
            bindings.action(Action::Redo, LessonCommand::Begin).about(Phrase::BindingNextPart);
            bindings.key(Key::Enter, LessonCommand::Begin);
            return bindings;
        }
        if self.is_setting_up() {
            let start = || {
                self.can_start(ctx)
                    .then_some(LessonCommand::StartHere)
                    .ok_or_else(|| ctx.rejection(Phrase::SmartPastStage))
            };
            let start = bindings.try_action(Action::Primary, start).about(Phrase::BindingNextPart);
            start.label = self.can_start(ctx).then_some(Phrase::FooterStart);
            return bindings;
        }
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
        if let Some(last) = self.last_command_at.filter(|_| !self.is_finished()) {
            self.elapsed += ctx.now.saturating_duration_since(last).min(MAX_PAUSE);
        }
        match command {
            LessonCommand::Begin => self.introducing = None,
            LessonCommand::StartHere => self.end_set_up(),
            LessonCommand::Board(command) => self.run_on_board(command, ctx),
            LessonCommand::Coach(command) => {
                self.options.was_helped |= matches!(command, CoachCommand::NextHint);
                if let Some(command) = self.coach.as_mut().and_then(|coach| coach.run(command, ctx))
                {
                    self.run_on_board(command, ctx);
                }
            }
            LessonCommand::ToggleCoach(CoachToggle::Open(options)) => {
                if self.coach.as_ref().is_some_and(Coach::is_off_track) {
                    ctx.notify(Tone::Plain, t!(ctx.text, CoachGoesOn));
                }
                // Another method's coach shows every move.
                let was_helped = self.options.was_helped || options != self.options;
                self.options = CoachOptions { was_helped, ..options };
                self.coach = Some(Coach::new(self.options, WorkerId::LearnCoach));
            }
            LessonCommand::ToggleCoach(CoachToggle::Close) => self.coach = None,
            LessonCommand::App(command) => ctx.send_to_app(command),
        }
        self.last_command_at = self.board.history().can_undo().then_some(ctx.now);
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
            self.solved_at = Some(ctx.now);
        } else if self.options.cube_kind != CubeKind::Virtual
            && change == BoardChange::Stepped
            && !undone.is_empty()
        {
            let moves = undone.iter().map(|played| played.turn).collect::<Moves>().inverse();
            ctx.notify(Tone::Warning, t!(ctx.text, TurnBackOnYours, moves = moves.to_string()));
        }
    }

    /// Collects the scramble, updates the coach and stores progress. Returns whether a stage has just been finished.
    /// Fails if the scramble could not be made.
    pub fn after_input(&mut self, ctx: &mut Context) -> Result<bool, JobError> {
        if self.is_setting_up() {
            self.follow_set_up(None, ctx)?;
        } else if self.smart.is_none() {
            self.scrambler.apply_if_ready(&mut self.board, ctx)?;
        }
        let is_partway = |coach: &Coach| coach.is_partway_to_next_move(&self.board);
        if self.is_waiting() || self.coach.as_ref().is_some_and(is_partway) {
            return Ok(false);
        }
        let was_finished = self.coach.as_ref().is_none_or(Coach::is_finished);
        let finished = coach::follow_or_close(&mut self.coach, self.board.history(), ctx);
        // Esc clears the line that is being typed, and must not take a finished stage with it.
        if !finished.is_empty() || !was_finished && self.is_finished() {
            self.board.commit_solving_line(ctx.now);
        }
        for &FinishedStage { stage, help } in &finished {
            MenuItem::Stage(stage).record_finished(help, &mut ctx.records);
        }
        if self.has_result() {
            self.item.record_finished(self.help.taken(self.options.was_helped), &mut ctx.records);
        }
        Ok(!finished.is_empty())
    }

    pub fn stage(&self) -> Option<MethodStage> {
        Some(self.coach.as_ref()?.tutor()?.progress().stage)
    }
}

/// Drops the item's unfinished cube, so that the next lesson gets a new one.
pub fn forget(item: MenuItem, records: &mut Records) {
    if let Some(name) =
        item.stored_name().filter(|name| records.database.saved_lesson(name).is_some())
    {
        records.add(Record::Lesson(SavedLesson { name, ..SavedLesson::default() }));
    }
}
