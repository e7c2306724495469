//! The Hanoi tab's commands, with their bindings and handlers. Each mode's own commands are in that mode's folder.

use std::sync::Arc;
use std::time::Instant;

use super::big_number::parse_move_number;
use super::checker::{DiskChoice, PastedOutput};
use super::debugger::{Debugger, DebuggerCommand};
use super::game::{Game, GameCommand, take_over_bindings};
use super::lesson::{Lesson, LessonCommand};
use super::speed::Speed;
use super::{HanoiMode, HanoiTab, UndoAction, playable_disk_count};
use crate::components::scroll::ScrollStep;
use crate::context::input::{Action, Bindings, FooterRank};
use crate::context::{AppCommand, Context, Rejection, Tone};
use crate::hanoi::code::{self, PegNames};
use crate::hanoi::{DiskCount, Peg, Position, Rules};
use crate::settings::{Dialect, HanoiPanel, Key, PegNaming, Switch};
use crate::tabs::TabCommands;
use crate::text::{Phrase, abbreviate, t};

#[derive(Clone, Debug)]
pub enum HanoiCommand {
    /// During a check, this steps through the checked program's moves. During a game, it first leaves the game.
    Debugger(DebuggerCommand),
    /// In the debugger, this first starts a game from the position on screen.
    Game(GameCommand),
    Lesson(LessonCommand),
    ReturnToDebugger,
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

type HanoiBindings<'a> = Bindings<'a, HanoiCommand>;

impl TabCommands for HanoiTab {
    type Command = HanoiCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> HanoiBindings<'a> {
        let mut bindings = ctx.bindings();
        let leave = HanoiCommand::ReturnToDebugger;
        if self.undo_action == UndoAction::ReturnToGame {
            bindings
                .action(Action::Undo, HanoiCommand::ReturnToGame)
                .label(Phrase::FooterYourGame)
                .about(Phrase::BindingYourGame);
        }
        match &self.mode {
            HanoiMode::Debugger(debugger) => {
                bindings.include(debugger.bindings(ctx), HanoiCommand::Debugger);
                bind_layers(&mut bindings, ctx);
                let rules = debugger.solution.rules();
                let take_over = take_over_bindings(rules, ctx);
                // While the solution plays, the footer needs its room for the speed and the disks.
                let take_over =
                    if debugger.is_playing() { take_over.unlabelled() } else { take_over };
                bindings.include(take_over, HanoiCommand::Game);
                bindings.action(Action::Random, HanoiCommand::StartRandomGame);
                self.bind_speed_keys(&mut bindings, debugger.is_playing());
                self.bind_resume(&mut bindings);
                self.bind_tower(&mut bindings, ctx);
            }
            HanoiMode::Game(game) => {
                bindings.include(game.bindings(ctx), HanoiCommand::Game);
                bindings.action(Action::Cancel, leave).label(Phrase::FooterWatch);
                bindings
                    .action(Action::Random, HanoiCommand::StartRandomGame)
                    .label(Phrase::FooterRandom)
                    .rank(FooterRank::Common);
                self.bind_speed_keys(&mut bindings, game.is_finishing());
                self.bind_game_panel(&mut bindings, ctx);
                self.bind_resume(&mut bindings);
                self.bind_tower(&mut bindings, ctx);
            }
            HanoiMode::Check(check) => {
                bindings.include(check.scroll_bindings(ctx), HanoiCommand::ScrollReport);
                bindings.include(check.trace.bindings(ctx), HanoiCommand::Debugger);
                bindings.action(Action::Cancel, leave).label(Phrase::FooterDebugger);
                self.bind_speed_keys(&mut bindings, check.trace.is_playing());
                self.bind_tower(&mut bindings, ctx);
            }
            HanoiMode::Lesson(lesson) => {
                bindings.include(lesson.bindings(ctx), HanoiCommand::Lesson);
                if lesson.is_over() {
                    bindings.key(Key::Enter, leave.clone()).label(Phrase::FooterDebugger);
                }
                bindings.action(Action::Cancel, leave).label(Phrase::FooterLeaveLesson);
            }
        }
        self.bind_in_every_mode(&mut bindings, ctx);
        bindings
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
            HanoiCommand::ReturnToDebugger => self.return_to_debugger(ctx),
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
            HanoiCommand::Speed(speed) => self.set_speed(speed, ctx.now),
            HanoiCommand::Loop(switch) => {
                self.looping = switch;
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

/// The footer names the layer that the key adds next.
fn bind_layers<'a>(bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
    let next = ctx.settings.panel.next_layer();
    bindings.action(Action::Panel, HanoiCommand::Panel(next)).label(match next {
        HanoiPanel::Call => Phrase::PanelCall,
        HanoiPanel::Stack => Phrase::PanelStack,
        HanoiPanel::Code => Phrase::PanelCode,
        HanoiPanel::Tree => Phrase::PanelTree,
        _pegs => Phrase::PanelPegs,
    });
    bindings.with_argument(Action::Panel, |name| ctx.parse_choice(name).map(HanoiCommand::Panel));
}

impl HanoiTab {
    fn bind_speed_keys(&self, bindings: &mut HanoiBindings, is_playing: bool) {
        let faster = self.speed.faster(self.solution().count());
        for (action, speed) in [(Action::Slower, self.speed.slower()), (Action::Faster, faster)] {
            let is_change = speed != self.speed;
            let binding = bindings.action(action, HanoiCommand::Speed(speed)).only_if(is_change);
            binding.label = is_playing.then_some(Phrase::FooterSpeed);
        }
    }

    fn bind_game_panel<'a>(&self, bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
        let (next, label) = match self.game_panel {
            HanoiPanel::Moves => (HanoiPanel::Graph, Phrase::PanelGraph),
            HanoiPanel::Graph => (HanoiPanel::Count, Phrase::PanelCount),
            HanoiPanel::Count => (HanoiPanel::Pegs, Phrase::PanelPegs),
            _pegs => (HanoiPanel::Moves, Phrase::PanelMoves),
        };
        bindings
            .action(Action::Panel, HanoiCommand::GamePanel(next))
            .label(label)
            .rank(FooterRank::Common);
        bindings.with_argument(Action::Panel, |name| {
            match ctx.parse_choice::<HanoiPanel>(name)? {
                panel if panel.shows_recursion() => Err(Rejection::Reason(t!(
                    ctx.text,
                    GameHasNoRecursion,
                    watch = ctx.keymap.label(Action::Cancel)
                ))),
                panel => Ok(HanoiCommand::GamePanel(panel)),
            }
        });
    }

    fn bind_resume(&self, bindings: &mut HanoiBindings) {
        if !self.suspended.games.is_empty() {
            let resume = bindings.action(Action::Resume, HanoiCommand::ReturnToGame);
            resume.about(Phrase::BindingYourGame);
            if self.undo_action == UndoAction::OneMove {
                resume.label(Phrase::FooterYourGame).rank(FooterRank::Common);
            }
        }
    }

    /// Binds the commands that choose the tower, a position in it, or an exact speed.
    fn bind_tower<'a>(&'a self, bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
        let total = self.solution().count();
        let disks = self.solution().disks();
        let rules = self.solution().rules();
        let set_disks = move |disks: Option<u16>| {
            let disks = disks
                .and_then(playable_disk_count)
                .ok_or_else(|| ctx.rejection(Phrase::BadDisks))?;
            Ok(HanoiCommand::SetTower(disks, rules))
        };
        for (action, wanted) in
            [(Action::FewerDisks, disks.get() - 1), (Action::MoreDisks, disks.get() + 1)]
        {
            let binding = bindings.try_action(action, move || set_disks(Some(wanted)));
            binding.label(Phrase::FooterDisks).rank(FooterRank::Common);
        }
        bindings.with_argument(Action::Disks, move |argument| set_disks(argument.parse().ok()));
        bindings.with_argument(Action::Pegs, move |argument| {
            let rules = argument.parse().ok().and_then(|pegs| Rules::with_pegs(pegs).ok());
            Ok(HanoiCommand::SetTower(disks, rules.ok_or_else(|| ctx.rejection(Phrase::BadPegs))?))
        });
        bindings.with_argument(Action::Rules, move |argument| {
            Ok(HanoiCommand::SetTower(disks, Rules::three_pegs(ctx.parse_choice(argument)?)))
        });
        bindings.with_argument(Action::Position, move |argument| {
            let position = PegNames::parse_position(argument, rules)
                .map_err(|error| Rejection::Reason(ctx.text.hanoi_error(error)))?;
            playable_disk_count(position.disks().get())
                .ok_or_else(|| ctx.rejection(Phrase::BadPosition))?;
            Ok(HanoiCommand::StartGame(position))
        });
        bindings.choice(Action::Loop, self.looping, HanoiCommand::Loop);
        bindings.with_argument(Action::Speed, move |argument| {
            let speed = Speed::parse(argument, total);
            speed.map(HanoiCommand::Speed).ok_or_else(|| ctx.rejection(Phrase::BadSpeed))
        });
        bindings.with_argument(Action::Seek, move |argument| {
            let last = match &self.mode {
                HanoiMode::Check(check) => check.trace.length().into(),
                HanoiMode::Debugger(_) | HanoiMode::Game(_) | HanoiMode::Lesson(_) => total.clone(),
            };
            let reject = || Rejection::Reason(t!(ctx.text, BadSeek, total = abbreviate(&last)));
            let number = parse_move_number(argument, &last).ok_or_else(reject)?;
            Ok(HanoiCommand::Debugger(DebuggerCommand::Seek(number)))
        });
    }

    fn bind_in_every_mode<'a>(&'a self, bindings: &mut HanoiBindings<'a>, ctx: &'a Context) {
        let is_in_lesson = matches!(self.mode, HanoiMode::Lesson(_));
        bindings.action(Action::Lesson, HanoiCommand::OpenLesson).only_if(!is_in_lesson);
        let check = match self.suspended.check {
            Some(_) => HanoiCommand::ReturnToCheck,
            None => HanoiCommand::ExplainCheck,
        };
        bindings.action(Action::Check, check);
        bindings.paste(|text| Ok(HanoiCommand::Check(text.into())));
        bindings.action(Action::CopyCode, HanoiCommand::CopyCode);
        bindings.choice(Action::Code, ctx.settings.code, HanoiCommand::Dialect);
        bindings.choice(Action::PegNames, ctx.settings.peg_names, HanoiCommand::PegNames);
    }

    fn run_in_debugger(&mut self, command: DebuggerCommand, ctx: &mut Context) {
        self.undo_action = UndoAction::OneMove;
        self.restarts_at = None;
        // Stepping by lines is invisible without the code.
        let shows_code = matches!(ctx.settings.panel, HanoiPanel::Code | HanoiPanel::Tree);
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
            HanoiMode::Game(_) | HanoiMode::Lesson(_) => {}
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
            game.run(command, &self.speed, ctx);
        }
    }

    /// A copy of the debugger to return to. It starts afresh after a check whose goal is not the last peg.
    fn stopped_debugger(&self) -> Debugger {
        let solution = self.solution();
        if solution.goal() != solution.rules().last_peg() {
            return Debugger::new(solution.disks(), solution.rules());
        }
        let mut debugger = self.debugger().clone();
        debugger.stop();
        debugger
    }

    fn return_to_debugger(&mut self, ctx: &mut Context) {
        self.undo_action = UndoAction::OneMove;
        if matches!(&self.mode, HanoiMode::Lesson(lesson) if !lesson.is_over()) {
            let key = ctx.keymap.label(Action::Lesson);
            ctx.notify(Tone::Plain, t!(ctx.text, LessonSuspended, key = key));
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
        let was_playing = self.debugger().is_playing();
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
            HanoiMode::Debugger(_)
            | HanoiMode::Game(_)
            | HanoiMode::Check(_)
            | HanoiMode::Lesson(_) => {}
        }
        self.speed = speed;
    }
}
