//! The Hanoi tab.

mod autoplay;
mod big_number;
mod bindings;
mod checker;
mod commands;
mod debugger;
mod flight;
mod game;
mod lesson;
mod speed;
pub mod view;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use checker::trace::Trace;
pub use checker::{Checked, Disks, Submission};
pub use commands::HanoiCommand;
pub use debugger::Watch;
pub use game::Game;

use self::game::commands::{self as playing, GameCommand};
use self::lesson::Lesson;
use self::speed::Speed;
use super::{TabCommands, TabLifecycle};
use crate::context::input::Action;
use crate::context::input::Bindings;
use crate::context::{Context, JobHandle, LaunchOptions, Tone, WorkerId};
use crate::cube::random::SeededRng;
use crate::hanoi::check::{Findings, InputError};
use crate::hanoi::{DiskCount, DistanceTable, MoveCount, Position, Rules, Solution};
use crate::settings::Panel;
use crate::text::t;

/// A moment to take in the tower before it starts to move.
const OPENING_PAUSE: Duration = Duration::from_millis(900);

/// A tower that the app can show: 1 to 100 disks.
pub fn playable(disks: u16) -> Option<DiskCount> {
    (1..=100).contains(&disks).then_some(DiskCount(disks))
}

/// Who moves the disks.
#[derive(Debug)]
pub enum Mode {
    Watching(Box<Watch>),
    Playing(Box<Game>),
    /// The student's program.
    Checking(Box<Checked>),
    Learning(Box<Lesson>),
}

/// What undo does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Undo {
    OneMove,
    /// Nothing has moved since a game was left.
    Leaving,
}

/// What has been left, and can be gone back to.
#[derive(Default)]
struct Left {
    /// The latest last. None is ever thrown away.
    games: VecDeque<Box<Game>>,
    checked: Option<Box<Checked>>,
    lesson: Option<Box<Lesson>>,
}

type Tower = (DiskCount, Rules);

pub struct HanoiTab {
    pub mode: Mode,
    pub speed: Speed,
    pub panel: Panel,
    /// No key has been pressed here yet, so the lesson is on offer.
    pub is_new: bool,
    left: Left,
    undo: Undo,
    /// The tower plays by itself when first seen, and goes on when the user comes back to it.
    plays_when_shown: bool,
    rng: SeededRng,
    check: JobHandle<Submission, Result<Findings, InputError>>,
    search: JobHandle<Tower, DistanceTable>,
    /// The last that were searched.
    distances: Option<(Tower, Arc<DistanceTable>)>,
}

impl HanoiTab {
    pub fn new(launch: &LaunchOptions) -> HanoiTab {
        let mode = match launch.findings.clone() {
            Some(findings) => Mode::Checking(Box::new(Checked::new(findings, None))),
            None => Mode::Watching(Box::new(Watch::new(launch.disks, launch.rules))),
        };
        HanoiTab {
            speed: match &mode {
                Mode::Checking(checked) => checked.trace.fitting_speed(),
                Mode::Watching(_) | Mode::Playing(_) | Mode::Learning(_) => Speed::default(),
            },
            mode,
            panel: Panel::default(),
            is_new: true,
            left: Left::default(),
            undo: Undo::OneMove,
            plays_when_shown: true,
            rng: SeededRng::new(launch.seed, 0),
            check: JobHandle::new(WorkerId::HanoiCheck),
            search: JobHandle::new(WorkerId::HanoiSearch),
            distances: None,
        }
    }

    /// The one on screen, or the one that leaving this mode goes back to.
    fn watch(&self) -> &Watch {
        match &self.mode {
            Mode::Watching(watch) => watch,
            Mode::Playing(game) => &game.behind,
            Mode::Checking(checked) => &checked.trace.right,
            Mode::Learning(lesson) => &lesson.behind,
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.watch().solution
    }

    /// In a game off the known way, the whole solution stands in.
    pub fn moves_left(&self) -> MoveCount {
        let total = self.solution().count();
        match &self.mode {
            Mode::Playing(game) => game.distance().unwrap_or(total).clone(),
            Mode::Watching(_) | Mode::Checking(_) | Mode::Learning(_) => {
                total - self.watch().landed()
            }
        }
    }

    /// The only way for the mode to change. Returns whether that left a game, which is then the last of those left.
    fn switch(&mut self, mode: Mode) -> bool {
        let before = std::mem::replace(&mut self.mode, mode);
        self.speed = self.speed.clone().limited(self.solution().count());
        match before {
            Mode::Watching(_) => {}
            Mode::Playing(mut game) => {
                game.pause();
                game.forget_distances();
                self.left.games.push_back(game);
                return true;
            }
            Mode::Checking(mut checked) => {
                checked.trace.come_to_rest();
                self.left.checked =
                    Some(checked).filter(|_| !matches!(self.mode, Mode::Checking(_)));
            }
            Mode::Learning(lesson) => self.left.lesson = Some(lesson).filter(|it| !it.is_over()),
        }
        false
    }

    fn enter(&mut self, mode: Mode, ctx: &mut Context) {
        if self.switch(mode) && matches!(self.mode, Mode::Watching(_) | Mode::Playing(_)) {
            self.undo = Undo::Leaving;
            let undo = ctx.keymap.label(Action::Undo);
            ctx.notify(Tone::Plain, t!(ctx.text, GameSuspended, undo = undo));
        }
    }

    fn play_after_a_moment(&mut self, now: Instant) {
        match &mut self.mode {
            Mode::Watching(watch) => watch.play(&self.speed, now + OPENING_PAUSE),
            Mode::Checking(checked) => checked.trace.play(&self.speed, now + OPENING_PAUSE),
            Mode::Playing(_) | Mode::Learning(_) => {}
        }
    }

    fn receive_check(&mut self, ctx: &mut Context) {
        match self.check.poll(&mut ctx.jobs) {
            Ok(None) => {}
            Ok(Some((submission, Ok(findings)))) => {
                let checked = Checked::new(Arc::new(findings), Some(submission));
                self.speed = checked.trace.fitting_speed();
                self.left.checked = None;
                self.undo = Undo::OneMove;
                self.enter(Mode::Checking(Box::new(checked)), ctx);
                self.play_after_a_moment(ctx.now);
                ctx.notice = None;
            }
            Ok(Some((_, Err(unreadable)))) => {
                ctx.notify(Tone::Bad, ctx.text.check_input_error(&unreadable))
            }
            Err(_) => ctx.notify_job_failed(),
        }
    }

    fn supply_distances(&mut self, ctx: &mut Context) {
        match self.search.poll(&mut ctx.jobs) {
            Ok(None) => {}
            Ok(Some((tower, found))) => self.distances = Some((tower, Arc::new(found))),
            Err(_) => ctx.notify_job_failed(),
        }
        let tower = (self.solution().disks(), self.solution().rules());
        let Mode::Playing(game) = &mut self.mode else { return };
        if !game.lacks_distances() {
            return;
        }
        let Some((_, distances)) = self.distances.as_ref().filter(|(own, _)| *own == tower) else {
            return self.search.submit(tower, &mut ctx.jobs, |&(disks, rules), cancel| {
                let goal = Position::tower(disks, rules.last_peg());
                DistanceTable::build(&goal, rules, || !cancel.is_cancelled())
            });
        };
        game.learn(distances.clone());
        if let Some(help) = game.awaited.take() {
            ctx.notice = None;
            playing::run(game, GameCommand::Help(help), &self.speed, ctx);
        }
    }
}

impl TabCommands for HanoiTab {
    type Command = HanoiCommand;

    fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, HanoiCommand> {
        bindings::all(self, ctx)
    }

    fn run(&mut self, command: HanoiCommand, ctx: &mut Context) {
        self.carry_out(command, ctx);
    }
}

impl TabLifecycle for HanoiTab {
    fn tick(&mut self, ctx: &mut Context) {
        match &mut self.mode {
            Mode::Watching(watch) => watch.advance(ctx.now),
            Mode::Playing(game) => game.advance(ctx.now),
            Mode::Checking(checked) => checked.trace.advance(ctx.now),
            Mode::Learning(lesson) => lesson.advance(ctx.now),
        }
    }

    fn after_input(&mut self, ctx: &mut Context) {
        self.receive_check(ctx);
        self.supply_distances(ctx);
    }

    fn on_show(&mut self, ctx: &mut Context) {
        if self.plays_when_shown {
            self.play_after_a_moment(ctx.now);
        }
    }

    fn on_hide(&mut self) {
        self.plays_when_shown = self.watch().is_playing();
        match &mut self.mode {
            Mode::Watching(watch) => watch.pause(),
            Mode::Playing(game) => game.pause(),
            Mode::Checking(checked) => checked.trace.come_to_rest(),
            Mode::Learning(_) => {}
        }
    }

    fn is_attempting(&self) -> bool {
        matches!(&self.mode, Mode::Playing(game) if game.timer.is_running())
    }

    fn next_frame(&self, ctx: &Context) -> Option<Instant> {
        match &self.mode {
            Mode::Watching(watch) => watch.next_frame(ctx.now),
            Mode::Playing(game) => game.next_frame(ctx.now),
            Mode::Checking(checked) => checked.trace.next_frame(ctx.now),
            Mode::Learning(lesson) => lesson.next_frame(ctx.now),
        }
    }
}
