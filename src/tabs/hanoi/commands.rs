//! The Hanoi tab's commands, and what each does.

use std::sync::Arc;
use std::time::Instant;

use super::checker::{Disks, Submission};
use super::debugger::commands::{self as watching, WatchCommand};
use super::game::commands::{self as playing, GameCommand};
use super::lesson::{Lesson, LessonCommand};
use super::speed::Speed;
use super::{Game, HanoiTab, Mode, Undo, Watch};
use crate::components::scroll::Shift;
use crate::context::input::Action;
use crate::context::{AppCommand, Context, Tone};
use crate::hanoi::{DiskCount, Peg, Position, Rules, code};
use crate::settings::{Dialect, Panel, PegNaming};
use crate::text::{Phrase, t};

#[derive(Clone, Debug)]
pub enum HanoiCommand {
    /// For the student's moves if they are on screen. Otherwise it leaves any game.
    Watch(WatchCommand),
    /// It takes over from the position on screen, if no game is going.
    Game(GameCommand),
    Lesson(LessonCommand),
    /// Back to watching, from any other mode.
    Debugger,
    /// A paste that is on screen is checked again for this tower.
    SetUp(DiskCount, Rules),
    PlayFrom(Position),
    PlayRandom,
    ReturnToGame,
    OpenLesson,
    Check(Arc<str>),
    ExplainCheck,
    ReturnToCheck,
    Scroll(Shift),
    Speed(Speed),
    Panel(Panel),
    Dialect(Dialect),
    CopyCode,
    PegNames(PegNaming),
}

impl HanoiTab {
    pub(super) fn carry_out(&mut self, command: HanoiCommand, ctx: &mut Context) {
        self.is_new = false;
        match command {
            HanoiCommand::Watch(command) => self.run_on_watch(command, ctx),
            HanoiCommand::Game(command) => self.run_on_game(command, ctx),
            HanoiCommand::Lesson(command) => {
                if let Mode::Learning(lesson) = &mut self.mode {
                    lesson.run(command, ctx);
                }
            }
            HanoiCommand::Debugger => self.return_to_watching(ctx),
            HanoiCommand::SetUp(disks, rules) => self.set_up(disks, rules, ctx),
            HanoiCommand::PlayFrom(position) => self.play_from(position, ctx),
            HanoiCommand::PlayRandom => {
                let position = self.random_position();
                self.play_from(position, ctx);
            }
            HanoiCommand::ReturnToGame => self.return_to_game(),
            HanoiCommand::OpenLesson => {
                let mut lesson = self
                    .left
                    .lesson
                    .take()
                    .unwrap_or_else(|| Box::new(Lesson::new(self.to_watch())));
                lesson.behind = self.to_watch();
                self.undo = Undo::OneMove;
                self.enter(Mode::Learning(lesson), ctx);
            }
            HanoiCommand::Check(text) => {
                let disks = Disks::Likely(self.solution().disks());
                self.submit(Submission { text, disks, rules: self.solution().rules() }, ctx);
            }
            HanoiCommand::ExplainCheck => {
                let title = t!(ctx.text, CheckTitle);
                ctx.send_to_app(AppCommand::ShowText { title, body: t!(ctx.text, CheckHow) });
            }
            HanoiCommand::ReturnToCheck => {
                if let Some(checked) = self.left.checked.take() {
                    self.undo = Undo::OneMove;
                    self.enter(Mode::Checking(checked), ctx);
                }
            }
            HanoiCommand::Scroll(shift) => {
                if let Mode::Checking(checked) = &mut self.mode {
                    checked.scroll.shift(shift);
                }
            }
            HanoiCommand::Speed(speed) => self.set_speed(speed, ctx.now),
            HanoiCommand::Panel(panel) => self.panel = panel,
            HanoiCommand::Dialect(dialect) => {
                ctx.settings.code = dialect;
                ctx.announce_setting(Phrase::SettingCode, dialect);
            }
            HanoiCommand::CopyCode => {
                let is_learning = matches!(self.mode, Mode::Learning(_));
                let rules = if is_learning { Rules::CLASSIC } else { self.solution().rules() };
                ctx.send_to_app(AppCommand::Copy(code::build_program(rules, ctx.settings.code)));
            }
            HanoiCommand::PegNames(naming) => ctx.settings.peg_names = naming,
        }
    }

    /// What leaving this mode goes back to. Only a check can have another goal than the last peg.
    fn to_watch(&self) -> Watch {
        let solution = self.solution();
        if solution.goal() != solution.rules().last_peg() {
            return Watch::new(solution.disks(), solution.rules());
        }
        let mut watch = self.watch().clone();
        watch.come_to_rest();
        watch
    }

    fn return_to_watching(&mut self, ctx: &mut Context) {
        self.undo = Undo::OneMove;
        if matches!(&self.mode, Mode::Learning(lesson) if !lesson.is_over()) {
            ctx.notify(
                Tone::Plain,
                t!(ctx.text, LessonSuspended, key = ctx.keymap.label(Action::Lesson)),
            );
        }
        self.enter(Mode::Watching(Box::new(self.to_watch())), ctx);
    }

    fn return_to_game(&mut self) {
        let Some(game) = self.left.games.pop_back() else { return };
        self.undo = Undo::OneMove;
        // The game that this one replaces goes to the far end, so that asking again and again visits them all.
        if self.switch(Mode::Playing(game)) {
            self.left.games.rotate_right(1);
        }
    }

    fn run_on_watch(&mut self, command: WatchCommand, ctx: &mut Context) {
        self.undo = Undo::OneMove;
        if matches!(self.mode, Mode::Playing(_)) {
            self.return_to_watching(ctx);
        }
        match &mut self.mode {
            Mode::Watching(watch) => watching::run(watch, command, &self.speed, ctx.now),
            Mode::Checking(checked) => checked.trace.run(command, &self.speed, ctx.now),
            Mode::Playing(_) | Mode::Learning(_) => {}
        }
    }

    fn run_on_game(&mut self, command: GameCommand, ctx: &mut Context) {
        self.undo = Undo::OneMove;
        if let Mode::Watching(watch) = &self.mode {
            // Nothing is left to play in a finished tower.
            let position = if watch.is_at_end() {
                Position::tower(watch.solution.disks(), Peg::FIRST)
            } else {
                watch.moment.position().clone()
            };
            self.play_from(position, ctx);
        }
        if let Mode::Playing(game) = &mut self.mode {
            playing::run(game, command, &self.speed, ctx);
        }
    }

    fn submit(&mut self, submission: Submission, ctx: &mut Context) {
        ctx.notify(Tone::Plain, t!(ctx.text, Checking));
        self.check.clear_error();
        self.check.submit(submission, &mut ctx.jobs, |submission, _| Some(submission.check()));
    }

    fn set_up(&mut self, disks: DiskCount, rules: Rules, ctx: &mut Context) {
        if let Mode::Checking(checked) = &self.mode
            && let Some(Submission { text, .. }) = checked.pasted.clone()
        {
            return self.submit(Submission { text, disks: Disks::Chosen(disks), rules }, ctx);
        }
        let was_playing = self.watch().is_playing();
        self.enter(Mode::Watching(Box::new(Watch::new(disks, rules))), ctx);
        if was_playing {
            self.play_after_a_moment(ctx.now);
        }
    }

    fn play_from(&mut self, position: Position, ctx: &mut Context) {
        let behind = if position.disks() == self.solution().disks() {
            self.to_watch()
        } else {
            Watch::new(position.disks(), self.solution().rules())
        };
        self.search.clear_error();
        self.enter(Mode::Playing(Box::new(Game::new(behind, position))), ctx);
    }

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
        self.speed = speed;
        match &mut self.mode {
            Mode::Watching(watch) if watch.is_playing() => watch.play(&self.speed, now),
            Mode::Playing(game) if game.is_finishing() => game.finish(&self.speed, now),
            Mode::Checking(checked) if checked.trace.is_playing() => {
                checked.trace.play(&self.speed, now)
            }
            Mode::Watching(_) | Mode::Playing(_) | Mode::Checking(_) | Mode::Learning(_) => {}
        }
    }
}
