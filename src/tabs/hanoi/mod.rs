//! The Hanoi tab: its five modes, the switches between them, and its background jobs.

mod autoplay;
mod big_number;
mod bindings;
mod checker;
mod commands;
mod debugger;
mod flight;
mod game;
mod lesson;
mod program;
mod speed;
pub mod view;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use commands::HanoiCommand;

use self::checker::{Check, PastedOutput};
use self::debugger::Debugger;
use self::game::{Game, GameCommand};
use self::lesson::Lesson;
use self::program::ProgramDebugger;
use self::speed::Speed;
use super::TabLifecycle;
use crate::context::input::Action;
use crate::context::{Context, JobHandle, LaunchOptions, Tone, WorkerId};
use crate::cube::random::SeededRng;
use crate::hanoi::check::{Findings, InputError};
use crate::hanoi::debug::{DebugError, DebugReport, DebugRequest};
use crate::hanoi::{DiskCount, DistanceTable, MoveCount, Position, Rules, Solution};
use crate::settings::{HanoiPanel, PLAYABLE_DISKS, SettingValue};
use crate::text::t;

/// A tower stands still for this long before it starts to play by itself.
const OPENING_PAUSE: Duration = Duration::from_millis(900);

/// A looping solution shows its finished tower for this long.
const CLOSING_PAUSE: Duration = Duration::from_secs(4);

/// Returns `None` for a tower that the app does not show.
pub fn playable_disk_count(disks: u16) -> Option<DiskCount> {
    PLAYABLE_DISKS.contains(&disks).then_some(DiskCount(disks))
}

#[derive(Debug)]
pub enum HanoiMode {
    Debugger(Box<Debugger>),
    Game(Box<Game>),
    Check(Box<Check>),
    Lesson(Box<Lesson>),
    Program(Box<ProgramDebugger>),
}

/// What the undo key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum UndoAction {
    OneMove,
    /// The user has just left a game, and has not stepped or played since.
    ReturnToGame,
}

/// The modes that the user has left, and can return to.
#[derive(Default)]
struct SuspendedModes {
    /// The most recently left game is last. Games are kept until the app quits.
    games: VecDeque<Box<Game>>,
    check: Option<Box<Check>>,
    lesson: Option<Box<Lesson>>,
}

type Tower = (DiskCount, Rules);

pub struct HanoiTab {
    pub mode: HanoiMode,
    speed: Speed,
    /// A game has no recursion to show, so it has a panel of its own, apart from the setting.
    game_panel: HanoiPanel,
    /// When a looping solution starts again. It is `None` unless the finished tower is on screen.
    restarts_at: Option<Instant>,
    suspended: SuspendedModes,
    undo_action: UndoAction,
    /// How many disks the user has moved in all their games.
    pub moves_by_hand: usize,
    /// True before the tab is first shown, and if the solution was playing when the tab was hidden.
    plays_when_shown: bool,
    rng: SeededRng,
    check_job: JobHandle<PastedOutput, Result<Findings, InputError>>,
    debug_job: JobHandle<DebugRequest, Result<DebugReport, DebugError>>,
    /// The program that was debugged last, which `:debug` runs again.
    last_program: Option<DebugRequest>,
    distances_job: JobHandle<Tower, DistanceTable>,
    /// The latest result of `distances_job`.
    cached_distances: Option<(Tower, Arc<DistanceTable>)>,
}

impl HanoiTab {
    pub fn new(launch: &LaunchOptions) -> HanoiTab {
        let (speed, mode) = match launch.findings.clone() {
            Some(findings) => {
                let check = Check::new(findings, None);
                (check.trace.initial_speed(), HanoiMode::Check(Box::new(check)))
            }
            None => {
                let debugger = Debugger::new(launch.disks, launch.rules);
                let speed =
                    Speed::parse(&launch.settings.speed.to_text(), debugger.solution.count());
                let mode = match launch.program.clone() {
                    Some(report) => {
                        HanoiMode::Program(Box::new(ProgramDebugger::new(report, debugger)))
                    }
                    None => HanoiMode::Debugger(Box::new(debugger)),
                };
                (speed.unwrap_or_default(), mode)
            }
        };
        HanoiTab {
            mode,
            speed,
            game_panel: HanoiPanel::Moves,
            restarts_at: None,
            suspended: SuspendedModes::default(),
            undo_action: UndoAction::OneMove,
            moves_by_hand: 0,
            plays_when_shown: true,
            rng: SeededRng::new(launch.seed, 0),
            check_job: JobHandle::new(WorkerId::HanoiCheck),
            debug_job: JobHandle::new(WorkerId::HanoiDebug),
            last_program: launch.program.as_ref().map(|report| report.request.clone()),
            distances_job: JobHandle::new(WorkerId::HanoiSearch),
            cached_distances: None,
        }
    }

    /// The debugger on screen, or the one that the current mode holds.
    fn debugger(&self) -> &Debugger {
        match &self.mode {
            HanoiMode::Debugger(debugger) => debugger,
            HanoiMode::Game(game) => &game.return_to,
            HanoiMode::Check(check) => &check.trace.shortest,
            HanoiMode::Lesson(lesson) => &lesson.return_to,
            HanoiMode::Program(program) => &program.return_to,
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.debugger().solution
    }

    /// In a game whose distance to the goal is unknown, this is the length of the whole solution.
    fn moves_left(&self) -> MoveCount {
        let total = self.solution().count();
        match &self.mode {
            HanoiMode::Game(game) => game.distance().unwrap_or(total).clone(),
            _ => total - self.debugger().moves_landed(),
        }
    }

    /// Suspends the current mode, and returns whether it was a game. Nothing else may assign to `self.mode`.
    fn replace_mode(&mut self, mode: HanoiMode) -> bool {
        let previous = std::mem::replace(&mut self.mode, mode);
        self.restarts_at = None;
        self.speed = self.speed.clone().capped(self.solution().count());
        match previous {
            HanoiMode::Debugger(_) | HanoiMode::Program(_) => {}
            HanoiMode::Game(mut game) => {
                game.pause();
                game.drop_distances();
                self.suspended.games.push_back(game);
                return true;
            }
            HanoiMode::Check(mut check) => {
                check.trace.stop();
                self.suspended.check =
                    Some(check).filter(|_| !matches!(self.mode, HanoiMode::Check(_)));
            }
            HanoiMode::Lesson(lesson) => {
                self.suspended.lesson = Some(lesson).filter(|lesson| !lesson.is_over());
            }
        }
        false
    }

    /// Like [`Self::replace_mode`], but also tells a user who leaves a game that undo returns to it.
    fn enter_mode(&mut self, mode: HanoiMode, ctx: &mut Context) {
        if self.replace_mode(mode)
            && matches!(self.mode, HanoiMode::Debugger(_) | HanoiMode::Game(_))
        {
            self.undo_action = UndoAction::ReturnToGame;
            let undo = ctx.keymap.label(Action::Undo);
            ctx.notify(Tone::Plain, t!(ctx.text, GameSuspended, undo = undo));
        }
    }

    fn play_after_pause(&mut self, now: Instant) {
        match &mut self.mode {
            HanoiMode::Debugger(debugger) => debugger.play(&self.speed, now + OPENING_PAUSE),
            HanoiMode::Check(check) => check.trace.play(&self.speed, now + OPENING_PAUSE),
            HanoiMode::Game(_) | HanoiMode::Lesson(_) | HanoiMode::Program(_) => {}
        }
    }

    fn poll_check(&mut self, ctx: &mut Context) {
        match self.check_job.poll(&mut ctx.jobs) {
            Ok(None) => {}
            Ok(Some((pasted, Ok(findings)))) => {
                let check = Check::new(Arc::new(findings), Some(pasted));
                self.speed = check.trace.initial_speed();
                self.suspended.check = None;
                self.undo_action = UndoAction::OneMove;
                self.enter_mode(HanoiMode::Check(Box::new(check)), ctx);
                self.play_after_pause(ctx.now);
                ctx.notice = None;
            }
            Ok(Some((_, Err(error)))) => ctx.notify(Tone::Bad, ctx.text.check_input_error(&error)),
            Err(_) => ctx.notify_job_failed(),
        }
    }

    fn poll_debug(&mut self, ctx: &mut Context) {
        match self.debug_job.poll(&mut ctx.jobs) {
            Ok(None) => {}
            Ok(Some((request, Ok(report)))) => {
                let is_unchanged = matches!(&self.mode, HanoiMode::Program(shown)
                    if shown.report.source == report.source && shown.report.request == request);
                let program = ProgramDebugger::new(Arc::new(report), self.stopped_debugger());
                self.last_program = Some(request);
                self.undo_action = UndoAction::OneMove;
                self.enter_mode(HanoiMode::Program(Box::new(program)), ctx);
                ctx.notice = None;
                if is_unchanged {
                    ctx.notify(Tone::Plain, t!(ctx.text, DebugUnchanged));
                }
            }
            Ok(Some((request, Err(error)))) => {
                ctx.notify(Tone::Bad, ctx.text.debug_error(&error, &request.path))
            }
            Err(_) => ctx.notify_job_failed(),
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

    /// Gives a game the distance table that it needs, or starts the job that builds the table.
    fn supply_distances(&mut self, ctx: &mut Context) {
        match self.distances_job.poll(&mut ctx.jobs) {
            Ok(None) => {}
            Ok(Some((tower, table))) => self.cached_distances = Some((tower, Arc::new(table))),
            Err(_) => ctx.notify_job_failed(),
        }
        let tower = (self.solution().disks(), self.solution().rules());
        let HanoiMode::Game(game) = &mut self.mode else { return };
        if !game.needs_distances() {
            return;
        }
        let Some((_, table)) = self.cached_distances.as_ref().filter(|(key, _)| *key == tower)
        else {
            return self.distances_job.submit(tower, &mut ctx.jobs, |&(disks, rules), cancel| {
                let goal = Position::tower(disks, rules.last_peg());
                DistanceTable::build(&goal, rules, || !cancel.is_cancelled())
            });
        };
        game.set_distances(table.clone());
        if let Some(assist) = game.pending_assist.take() {
            ctx.notice = None;
            game.run(GameCommand::Assist(assist), &self.speed, ctx);
        }
    }
}

impl TabLifecycle for HanoiTab {
    fn tick(&mut self, ctx: &mut Context) {
        if self.restarts_at.take_if(|restart| *restart <= ctx.now).is_some() {
            self.play_after_pause(ctx.now);
        }
        match &mut self.mode {
            HanoiMode::Debugger(debugger) => {
                let was_playing = debugger.is_playing();
                debugger.tick(ctx.now);
                if was_playing && debugger.is_at_end() && ctx.settings.looping.is_on() {
                    self.restarts_at = Some(ctx.now + CLOSING_PAUSE);
                }
            }
            HanoiMode::Game(game) => game.tick(ctx.now),
            HanoiMode::Check(check) => check.trace.tick(ctx.now),
            HanoiMode::Lesson(lesson) => lesson.tick(ctx.now),
            HanoiMode::Program(program) => program.tick(ctx.now),
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        self.poll_check(ctx);
        self.poll_debug(ctx);
        self.supply_distances(ctx);
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if self.plays_when_shown {
            self.play_after_pause(ctx.now);
        }
    }

    fn on_hide(&mut self) {
        self.plays_when_shown = self.debugger().is_playing() || self.restarts_at.take().is_some();
        match &mut self.mode {
            HanoiMode::Debugger(debugger) => debugger.pause(),
            HanoiMode::Game(game) => game.pause(),
            HanoiMode::Check(check) => check.trace.stop(),
            HanoiMode::Program(program) => program.stop(),
            HanoiMode::Lesson(_) => {}
        }
    }

    fn is_attempting(&self) -> bool {
        matches!(&self.mode, HanoiMode::Game(game) if game.timer.is_running())
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.mode {
            HanoiMode::Debugger(debugger) => debugger.next_frame(ctx.now).or(self.restarts_at),
            HanoiMode::Game(game) => game.next_frame(ctx.now),
            HanoiMode::Check(check) => check.trace.next_frame(ctx.now),
            HanoiMode::Lesson(lesson) => lesson.next_frame(ctx.now),
            HanoiMode::Program(program) => program.next_frame(ctx.now),
        }
    }
}
