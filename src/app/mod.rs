//! The whole state of the app. It does no I/O, reads no clock and draws nothing.
//!
//! To follow a key, read `routing`, then `offers`, then a tab: `solves` is the shortest.

mod burst;
mod command_line;
mod footer;
mod global;
mod hangul;
mod input;
mod mouse;
mod popup;
mod routing;
mod session_switch;
pub mod view;

use std::time::Instant;

use self::command_line::CommandLine;
use self::popup::Overlay;
use crate::context::input::Action;
use crate::context::input::ReleaseKind;
use crate::context::{
    Context, Effect, FirstSession, LaunchOptions, ParseResult, Rejection, ReleaseSupport,
    StoreEvent, Tab, Tone, WorkerId,
};
use crate::settings::{Choice, Key};
use crate::tabs::cube::CubeTab;
use crate::tabs::hanoi::HanoiTab;
use crate::tabs::learn::LearnTab;
use crate::tabs::solves::SolvesTab;
use crate::tabs::timer::TimerTab;
use crate::tabs::{KeyUse, TabLifecycle};
use crate::timing::{Timing, UnixTime};

pub use input::{Input, Keystroke};

pub struct App {
    pub ctx: Context,
    pub tab: Tab,
    pub cube: CubeTab,
    pub hanoi: HanoiTab,
    pub timer: TimerTab,
    pub solves: SolvesTab,
    pub learn: LearnTab,
    pub command_line: CommandLine,
    pub overlay: Option<Overlay>,
    /// Why the latest input did nothing, if it was refused.
    pub refusal: Option<Rejection>,
    /// Where `:stopwatch` leads from the Timer tab.
    way_back: Tab,
    /// Until the records are loaded.
    first_session: Option<FirstSession>,
    started: Instant,
}

impl App {
    pub fn new(launch: LaunchOptions, now: Instant) -> App {
        let ctx = Context::new(&launch, now);
        let event = ctx.last_discipline.event;
        let mut app = App {
            ctx,
            tab: Tab::Cube,
            cube: CubeTab::new(event.for_one_puzzle(), launch.scramble.clone(), now),
            hanoi: HanoiTab::new(&launch),
            timer: TimerTab::new(event),
            solves: SolvesTab::new(),
            learn: LearnTab::new(launch.seed, launch.own_sets),
            command_line: CommandLine::default(),
            overlay: None,
            refusal: None,
            way_back: Tab::Cube,
            first_session: launch.session.clone(),
            started: now,
        };
        app.open(launch.tab);
        if let Some(notice) = launch.notice {
            app.ctx.notice = Some(notice);
        } else if let Some(mistake) = launch.config_errors.first() {
            app.ctx.notify(Tone::Bad, app.ctx.text.config_error(mistake));
        }
        app
    }

    /// `now` is when the input happened, which for a key may be before the last frame.
    pub fn update(&mut self, input: Input, now: Instant, date: UnixTime) -> Vec<Effect> {
        self.ctx.records.date = date;
        self.step(input, now);
        self.ctx.take_effects()
    }

    fn step(&mut self, input: Input, now: Instant) {
        if let Input::Burst(keys) = input {
            return self.take_burst(&keys);
        }
        self.ctx.now = now;
        self.with_tab(self.tab, |tab, ctx| tab.tick(ctx));
        self.refusal = self.handle(input).err();
        if let Some(Rejection::Reason(reason)) = &self.refusal {
            self.ctx.notify(Tone::Bad, reason.clone());
        }
        self.follow_up();
    }

    fn handle(&mut self, input: Input) -> ParseResult<()> {
        let ctx = &mut self.ctx;
        match input {
            Input::Key(key) => self.press(key)?,
            // An Esc that is only inferred may close a popup, but never gives up or cancels anything.
            Input::AltKey(key) => {
                self.overlay = None;
                self.press(key)?;
            }
            Input::Paste(text) => self.paste(&text)?,
            Input::Mouse(mouse) => self.point(mouse)?,
            Input::Terminal(detected) => ctx.detected = detected,
            Input::Line(line) => ctx.connection = line,
            Input::Export(export, news) => match export.notice(news, &ctx.text) {
                Some(notice) => ctx.notice = Some(notice),
                None => self.overlay = Some(Overlay::ConfirmOverwrite(export)),
            },
            Input::Release(key) => self.release(key),
            Input::Report(report) => {
                ctx.jobs.deliver(report);
                ctx.scramble_queue.receive(&mut ctx.jobs);
            }
            Input::Store(news) => {
                if let Some(notice) = ctx.records.handle_event(news, &ctx.text) {
                    ctx.notice = Some(notice);
                }
                if ctx.records.is_loaded() {
                    self.open_first_session();
                }
            }
            Input::BadConfig(mistake) => ctx.notify(Tone::Bad, ctx.text.config_error(&mistake)),
            Input::Quitting => {
                for &tab in Tab::ALL {
                    self.with_tab(tab, |tab, ctx| tab.on_quit(ctx));
                }
            }
            // A burst is taken apart before it gets here.
            Input::Tick | Input::Burst(_) => {}
        }
        Ok(())
    }

    fn release(&mut self, key: Key) {
        let ctx = &mut self.ctx;
        let releases = match ctx.keys_down.release(key, ctx.now) {
            ReleaseKind::Real => {
                ctx.debounce.release(key);
                ReleaseSupport::Reported
            }
            ReleaseKind::Synthetic => ReleaseSupport::Missing,
            ReleaseKind::Unmatched => return,
        };
        if ctx.keymap.binds(Action::Primary, key) {
            ctx.releases = releases;
            self.with_tab(self.tab, |tab, ctx| tab.on_key_release(ctx));
        }
    }

    /// In this order: the tab reads the discipline, and may take the scramble that the deck then replaces.
    fn follow_up(&mut self) {
        self.ctx.last_discipline.event = match self.ctx.last_discipline.timing {
            Timing::Virtual => self.cube.attempt.event,
            Timing::Stopwatch => self.timer.attempt.event,
        };
        if self.ctx.records.is_loaded() {
            for discipline in [self.cube.attempt.discipline(), self.timer.attempt.discipline()] {
                self.ctx.sessions.pin(discipline, &self.ctx.records.database);
            }
        }
        self.with_tab(self.tab, |tab, ctx| tab.after_input(ctx));
        let event =
            if self.tab == Tab::Timer { self.timer.attempt.event } else { self.cube.attempt.event };
        self.ctx.scramble_queue.prefetch(event, &mut self.ctx.jobs);
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        self.behaviour(self.tab).key_use()
    }

    pub fn wants_key_releases(&self) -> bool {
        matches!(self.key_use(), KeyUse::Stopwatch(_))
            && self.overlay.is_none()
            && !self.command_line.is_open
    }

    /// Whether an input leaves the screen as it is, so that an idle app writes nothing. Ask before `update`.
    pub fn is_unseen(&self, input: &Input) -> bool {
        if let Input::Store(StoreEvent::Loaded(book, None)) = input {
            return book.is_empty() && self.tab != Tab::Solves && self.first_session.is_none();
        }
        if let Input::Mouse(mouse) = input {
            return self.is_idle_pointing(mouse);
        }
        let is_scramble =
            matches!(input, Input::Report(report) if report.worker == WorkerId::ScrambleQueue);
        is_scramble && self.tab != Tab::Timer && !self.cube.awaits_scramble
    }

    /// When to draw again if no input comes first. `None` while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        self.behaviour(self.tab).next_frame(&self.ctx)
    }

    /// What is left on the terminal after quitting.
    pub fn farewell(&self) -> String {
        let elapsed = self.ctx.now.saturating_duration_since(self.started);
        self.ctx.text.farewell(elapsed, self.cube.total_moves())
    }

    fn is_attempting(&self) -> bool {
        Tab::ALL.iter().any(|&tab| self.behaviour(tab).is_attempting())
    }

    fn open(&mut self, tab: Tab) {
        if tab != self.tab {
            self.with_tab(self.tab, |tab, _| tab.on_hide());
            self.tab = tab;
            self.way_back = Tab::Cube;
            self.with_tab(self.tab, |tab, ctx| {
                tab.tick(ctx);
                tab.on_show(ctx);
            });
        }
    }

    fn behaviour(&self, tab: Tab) -> &dyn TabLifecycle {
        match tab {
            Tab::Cube => &self.cube,
            Tab::Hanoi => &self.hanoi,
            Tab::Timer => &self.timer,
            Tab::Solves => &self.solves,
            Tab::Learn => &self.learn,
        }
    }

    fn with_tab(&mut self, tab: Tab, act: impl FnOnce(&mut dyn TabLifecycle, &mut Context)) {
        let tab: &mut dyn TabLifecycle = match tab {
            Tab::Cube => &mut self.cube,
            Tab::Hanoi => &mut self.hanoi,
            Tab::Timer => &mut self.timer,
            Tab::Solves => &mut self.solves,
            Tab::Learn => &mut self.learn,
        };
        act(tab, &mut self.ctx);
    }
}
