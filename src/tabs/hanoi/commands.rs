//! The Hanoi tab's commands and their handlers. Each mode's own commands are in that mode's folder.

use std::sync::Arc;
use std::time::Instant;

use super::checker::{DiskChoice, PastedOutput};
use super::debugger::{Debugger, DebuggerCommand};
use super::game::{Game, GameCommand};
use super::lesson::{Lesson, LessonCommand};
use super::program::ProgramCommand;
use super::speed::Speed;
use super::{HanoiMode, HanoiTab, UndoAction};
use crate::components::scroll::ScrollStep;
use crate::context::input::{Action, Bindings};
use crate::context::{AppCommand, Context, Tone};
use crate::hanoi::code;
use crate::hanoi::debug::DebugRequest;
use crate::hanoi::{DiskCount, MoveCount, Peg, Position, Rules};
use crate::settings::{Dialect, HanoiPanel, OpeningDisks, OpeningSpeed, PegNaming, Switch};
use crate::store::program::debug_file;
use crate::tabs::TabCommands;
use crate::text::{Phrase, t};

#[derive(Clone, Debug)]
pub enum HanoiCommand {
    /// During a check, this steps through the checked program's moves. During a game, it first leaves the game.
    Debugger(DebuggerCommand),
    /// In the debugger, this first starts a game from the position on screen.
    Game(GameCommand),
    Lesson(LessonCommand),
    Program(ProgramCommand),
    /// Runs a student's program, and opens the debugger on it.
    Debug(DebugRequest),
    CopyText(String),
    ReturnToDebugger,
    /// Leaves the lesson for the debugger, at its first line and with the code in sight.
    OpenCode,
    /// If pasted output is on screen, it is checked again for the new tower.
    SetTower(DiskCount, Rules),
    StartGame(Position),
    StartRandomGame,
    ReturnToGame,
    OpenLesson,
    Check(Arc<str>),
    ExplainCheck,
    ReturnToCheck,
    ScrollReport(ScrollStep),
    Speed(Speed),
    Loop(Switch),
    Panel(HanoiPanel),
    GamePanel(HanoiPanel),
    Dialect(Dialect),
    CopyCode,
    PegNames(PegNaming),
}

impl TabCommands for HanoiTab {
    type Command = HanoiCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, HanoiCommand> {
        self.mode_bindings(ctx)
    }

    fn run(&mut self, command: HanoiCommand, ctx: &mut Context) {
        match command {
            HanoiCommand::Debugger(command) => self.run_in_debugger(command, ctx),
            HanoiCommand::Game(command) => self.run_in_game(command, ctx),
            HanoiCommand::Lesson(command) => {
                if let HanoiMode::Lesson(lesson) = &mut self.mode {
                    lesson.run(command, ctx);
                }
            }
            HanoiCommand::Program(command) => {
                if let HanoiMode::Program(program) = &mut self.mode {
                    program.run(command, &self.speed, ctx.now);
                }
            }
            HanoiCommand::Debug(request) => {
                ctx.notify(Tone::Plain, t!(ctx.text, DebugRunning));
                self.debug_job.clear_error();
                let shown = match &self.mode {
                    HanoiMode::Program(program) => Some(program.report.clone()),
                    _ => None,
                };
                self.debug_job.submit(request, &mut ctx.jobs, move |request, cancel| {
                    Some(debug_file(request, shown.as_deref(), &|| cancel.is_cancelled()))
                });
            }
            HanoiCommand::CopyText(text) => ctx.send_to_app(AppCommand::Copy(text)),
            HanoiCommand::ReturnToDebugger => self.return_to_debugger(ctx),
            HanoiCommand::OpenCode => {
                self.return_to_debugger(ctx);
                self.run_in_debugger(DebuggerCommand::Seek(MoveCount::ZERO), ctx);
                ctx.settings.panel = HanoiPanel::Code;
            }
            HanoiCommand::SetTower(disks, rules) => self.set_tower(disks, rules, ctx),
            HanoiCommand::StartGame(position) => self.start_game(position, ctx),
            HanoiCommand::StartRandomGame => {
                let position = self.random_position();
                self.start_game(position, ctx);
            }
            HanoiCommand::ReturnToGame => self.return_to_game(),
            HanoiCommand::OpenLesson => {
                let mut lesson = Box::new(Lesson::new(self.stopped_debugger()));
                if let Some(suspended) = self.suspended.lesson.take() {
                    lesson.part = suspended.part;
                }
                self.undo_action = UndoAction::OneMove;
                self.enter_mode(HanoiMode::Lesson(lesson), ctx);
            }
            HanoiCommand::Check(text) => {
                let disks = DiskChoice::Guess { fallback: self.solution().disks() };
                self.start_check(PastedOutput { text, disks, rules: self.solution().rules() }, ctx);
            }
            HanoiCommand::ExplainCheck => {
                let title = t!(ctx.text, CheckTitle);
                ctx.send_to_app(AppCommand::ShowText { title, body: t!(ctx.text, CheckHow) });
            }
            HanoiCommand::ReturnToCheck => {
                if let Some(check) = self.suspended.check.take() {
                    self.undo_action = UndoAction::OneMove;
                    self.enter_mode(HanoiMode::Check(check), ctx);
                }
            }
            HanoiCommand::ScrollReport(step) => {
                if let HanoiMode::Check(check) = &mut self.mode {
                    check.report_scroll.step(step);
                }
            }
            HanoiCommand::Speed(speed) => {
                if matches!(self.mode, HanoiMode::Debugger(_)) {
                    ctx.settings.speed = OpeningSpeed(speed.per_second());
                }
                self.set_speed(speed, ctx.now);
            }
            HanoiCommand::Loop(switch) => {
                ctx.settings.looping = switch;
                self.restarts_at = None;
                ctx.announce_setting(Phrase::SettingLoop, switch);
                if switch.is_on() && !self.debugger().is_playing() {
                    self.run_in_debugger(DebuggerCommand::Play, ctx);
                }
            }
            HanoiCommand::Panel(panel) => ctx.settings.panel = panel,
            HanoiCommand::GamePanel(panel) => self.game_panel = panel,
            HanoiCommand::Dialect(dialect) => {
                ctx.settings.code = dialect;
                ctx.announce_setting(Phrase::SettingCode, dialect);
            }
            HanoiCommand::CopyCode => {
                let is_lesson = matches!(self.mode, HanoiMode::Lesson(_));
                let rules = if is_lesson { Rules::CLASSIC } else { self.solution().rules() };
                ctx.send_to_app(AppCommand::Copy(code::build_program(rules, ctx.settings.code)));
            }
            HanoiCommand::PegNames(naming) => ctx.settings.peg_names = naming,
        }
    }
}

impl HanoiTab {
    fn run_in_debugger(&mut self, command: DebuggerCommand, ctx: &mut Context) {
        self.undo_action = UndoAction::OneMove;
        self.restarts_at = None;
        // Stepping by lines is invisible without the code.
        let shows_code = ctx.settings.panel.shows_code();
        if matches!((&command, &self.mode), (DebuggerCommand::Step(..), HanoiMode::Debugger(_)))
            && !shows_code
        {
            ctx.settings.panel = HanoiPanel::Code;
        }
        if matches!(self.mode, HanoiMode::Game(_)) {
            self.return_to_debugger(ctx);
        }
        match &mut self.mode {
            HanoiMode::Debugger(debugger) => debugger.run(command, &self.speed, ctx.now),
            HanoiMode::Check(check) => check.trace.run(command, &self.speed, ctx.now),
            HanoiMode::Game(_) | HanoiMode::Lesson(_) | HanoiMode::Program(_) => {}
        }
    }

    fn run_in_game(&mut self, command: GameCommand, ctx: &mut Context) {
        self.undo_action = UndoAction::OneMove;
        if let HanoiMode::Debugger(debugger) = &self.mode {
            // A solved tower leaves nothing to play, so the game starts from the beginning.
            let position = if debugger.is_at_end() {
                Position::tower(debugger.solution.disks(), Peg::FIRST)
            } else {
                debugger.moment.position().clone()
            };
            self.start_game(position, ctx);
        }
        if let HanoiMode::Game(game) = &mut self.mode {
            let is_by_hand = matches!(command, GameCommand::LiftOrDrop(..));
            let before = game.current().moves.clone();
            game.run(command, &self.speed, ctx);
            self.moves_by_hand += usize::from(is_by_hand && game.current().moves > before);
        }
    }

    fn return_to_debugger(&mut self, ctx: &mut Context) {
        self.undo_action = UndoAction::OneMove;
        if matches!(&self.mode, HanoiMode::Lesson(lesson) if !lesson.is_over()) {
            let key = ctx.keymap.label(Action::Lesson);
            ctx.notify(Tone::Plain, t!(ctx.text, LessonSuspended, key = key));
        } else if matches!(self.mode, HanoiMode::Program(_)) {
            ctx.notify(Tone::Plain, t!(ctx.text, ProgramSuspended));
        }
        self.enter_mode(HanoiMode::Debugger(Box::new(self.stopped_debugger())), ctx);
    }

    fn return_to_game(&mut self) {
        let Some(game) = self.suspended.games.pop_back() else { return };
        self.undo_action = UndoAction::OneMove;
        // The replaced game goes to the other end of the queue, so that repeating the command cycles through all games.
        if self.replace_mode(HanoiMode::Game(game)) {
            self.suspended.games.rotate_right(1);
        }
    }

    fn start_check(&mut self, pasted: PastedOutput, ctx: &mut Context) {
        ctx.notify(Tone::Plain, t!(ctx.text, Checking));
        self.check_job.clear_error();
        self.check_job.submit(pasted, &mut ctx.jobs, |pasted, _| Some(pasted.check()));
    }

    fn set_tower(&mut self, disks: DiskCount, rules: Rules, ctx: &mut Context) {
        if let HanoiMode::Check(check) = &self.mode
            && let Some(PastedOutput { text, .. }) = check.pasted.clone()
        {
            let disks = DiskChoice::Exactly(disks);
            return self.start_check(PastedOutput { text, disks, rules }, ctx);
        }
        ctx.settings.disks = OpeningDisks(disks.get());
        let was_playing = self.debugger().is_playing() || self.restarts_at.is_some();
        self.enter_mode(HanoiMode::Debugger(Box::new(Debugger::new(disks, rules))), ctx);
        if was_playing {
            self.play_after_pause(ctx.now);
        }
    }

    fn start_game(&mut self, position: Position, ctx: &mut Context) {
        let return_to = if position.disks() == self.solution().disks() {
            self.stopped_debugger()
        } else {
            Debugger::new(position.disks(), self.solution().rules())
        };
        self.distances_job.clear_error();
        self.enter_mode(HanoiMode::Game(Box::new(Game::new(return_to, position))), ctx);
    }

    /// Any position except the goal.
    fn random_position(&mut self) -> Position {
        let rules = self.solution().rules();
        let disks = self.solution().disks();
        let pegs: Vec<Peg> = rules.pegs().collect();
        loop {
            let position = Position::from_fn(disks, || self.rng.choose(&pegs));
            if position != Position::tower(disks, rules.last_peg()) {
                return position;
            }
        }
    }

    fn set_speed(&mut self, speed: Speed, now: Instant) {
        match &mut self.mode {
            HanoiMode::Debugger(debugger) if debugger.is_playing() => debugger.play(&speed, now),
            HanoiMode::Game(game) if game.is_finishing() => game.finish(&speed, now),
            HanoiMode::Check(check) if check.trace.is_playing() => check.trace.play(&speed, now),
            HanoiMode::Program(program) if program.is_playing() => program.play(&speed, now),
            _nothing_is_playing => {}
        }
        self.speed = speed;
    }
}
