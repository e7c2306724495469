//! [`App`], the whole state of the app: the tabs, the popup and the palette. It does no I/O and reads no clock.
//!
//! To follow a key press, read [`App::update`], then `keyboard`, then `routing`, and then a tab's `commands`.

mod app_command;
mod burst;
mod command_palette;
mod device;
mod footer;
mod global;
mod hangul;
mod input;
mod keyboard;
mod mouse;
mod popup;
mod routing;
mod session_switch;
pub mod view;

use std::time::Instant;

use self::command_palette::CommandPalette;
use self::device::DeviceCommand;
use self::popup::Popup;
use crate::context::input::Action;
use crate::context::{
    Context, Effect, FirstSession, LaunchOptions, ParseResult, Rejection, StoreEvent, Tab, Tone,
    WorkerId,
};
use crate::event::CaseChoice;
use crate::settings::{Choice, Field, Key, ValueText};
use crate::tabs::cube::CubeTab;
use crate::tabs::hanoi::HanoiTab;
use crate::tabs::learn::LearnTab;
use crate::tabs::solves::SolvesTab;
use crate::tabs::timer::TimerTab;
use crate::tabs::{KeyUse, TabLifecycle};
use crate::text::{printable, t};
use crate::timing::{PuzzleMode, UnixTime};

pub use input::{Input, Keystroke};

pub struct App {
    pub ctx: Context,
    pub tab: Tab,
    pub cube: CubeTab,
    pub hanoi: HanoiTab,
    pub timer: TimerTab,
    pub solves: SolvesTab,
    pub learn: LearnTab,
    pub palette: CommandPalette,
    pub popup: Option<Popup>,
    /// Why the latest input was rejected, if it was.
    pub rejection: Option<Rejection>,
    /// Whether the notice is the reason for a rejection, which any key clears.
    shows_refusal: bool,
    /// The tab to which `:stopwatch` returns from the Timer tab.
    tab_before_timer: Tab,
    /// The session that the Timer tab opens once the journal has loaded.
    first_session: Option<FirstSession>,
    /// The cases that the command line chose for that session.
    first_cases: Option<CaseChoice>,
    started: Instant,
}

impl App {
    pub fn new(launch: LaunchOptions, now: Instant) -> App {
        let ctx = Context::new(&launch, now);
        let event = ctx.last_discipline.event;
        let cube = CubeTab::new(event.for_virtual_puzzle(), launch.scramble.clone(), &ctx);
        let mut app = App {
            ctx,
            tab: Tab::Cube,
            cube,
            hanoi: HanoiTab::new(&launch),
            timer: TimerTab::new(event),
            solves: SolvesTab::new(),
            learn: LearnTab::new(launch.seed, launch.custom_sets),
            palette: CommandPalette::default(),
            popup: None,
            rejection: None,
            shows_refusal: false,
            tab_before_timer: Tab::Cube,
            first_session: launch.session.clone(),
            first_cases: launch.cases.clone(),
            started: now,
        };
        app.open_tab(launch.tab);
        if let Some(notice) = launch.notice {
            app.ctx.notice = Some(notice);
        } else if let Some(error) = launch.config_errors.first() {
            app.ctx.notify(Tone::Bad, app.ctx.text.config_error(error));
        }
        if let Some(source) = launch.device {
            app.run_device(DeviceCommand::Connect(source));
        }
        app
    }

    /// Handles one input, and returns the I/O that it calls for. `now` is when the input happened, which for a key may
    /// be before the last frame.
    pub fn update(&mut self, input: Input, now: Instant, date: UnixTime) -> Vec<Effect> {
        self.ctx.records.date = date;
        let before = self.setting_values();
        self.step(input, now);
        // However a setting was changed, it is remembered.
        for (&field, value) in Field::ALL.iter().zip(before) {
            if field.value(&self.ctx.settings) != value {
                self.ctx.request(Effect::SaveSetting(field));
            }
        }
        self.ctx.take_effects()
    }

    fn setting_values(&self) -> Vec<ValueText> {
        Field::ALL.iter().map(|field| field.value(&self.ctx.settings)).collect()
    }

    fn step(&mut self, input: Input, now: Instant) {
        if let Input::Burst(keys) = input {
            return self.handle_burst(&keys);
        }
        self.ctx.now = now;
        self.with_tab(self.tab, |tab, ctx| tab.tick(ctx));
        self.rejection = self.handle(input).err();
        if let Some(rejection) = self.rejection.clone() {
            self.explain(&rejection);
        }
        self.after_input();
    }

    fn explain(&mut self, rejection: &Rejection) {
        let ctx = &mut self.ctx;
        match rejection {
            Rejection::Reason(reason) => ctx.notify(Tone::Bad, reason.clone()),
            // Someone who ends every move with Enter, or taps Esc to be sure, has not asked for anything.
            Rejection::NoEffect | Rejection::UnboundKey(Key::Enter | Key::Esc) => return,
            Rejection::UnboundKey(key) => {
                let (key, commands) =
                    (printable(&key.to_string()), ctx.keymap.label(Action::Command));
                ctx.notify(Tone::Plain, t!(ctx.text, UnboundKey, key, commands));
            }
        }
        self.shows_refusal = true;
    }

    fn handle(&mut self, input: Input) -> ParseResult<()> {
        let ctx = &mut self.ctx;
        match input {
            Input::Key(key) => self.handle_key(key)?,
            // This may have been Esc and then the key. That is enough to close a popup, but not to cancel a solve.
            Input::AltKey(key) => {
                self.popup = None;
                self.handle_key(key)?;
            }
            Input::Paste(text) => self.handle_paste(&text)?,
            Input::Mouse(mouse) => self.handle_mouse(mouse)?,
            Input::Terminal(detected) => ctx.detected = detected,
            Input::Connection(speed) => ctx.connection = speed,
            Input::Export(export, status) => match export.notice(status, &ctx.text) {
                Some(notice) => ctx.notice = Some(notice),
                None => self.popup = Some(Popup::ConfirmOverwrite(export)),
            },
            Input::Release(key) => self.handle_key_release(key),
            Input::Device(event) => self.handle_device_event(event),
            Input::JobReport(report) => {
                ctx.jobs.deliver(report);
                ctx.scramble_queue.receive(&mut ctx.jobs);
            }
            Input::Store(event) => {
                if let Some(notice) = ctx.records.handle_event(event, &ctx.text) {
                    ctx.notice = Some(notice);
                }
                if ctx.records.is_loaded() {
                    self.open_first_session();
                    self.choose_first_cases();
                }
            }
            Input::ConfigError(error) => ctx.notify(Tone::Bad, ctx.text.config_error(&error)),
            Input::Quitting => {
                for &tab in Tab::ALL {
                    self.with_tab(tab, |tab, ctx| tab.on_quit(ctx));
                }
            }
            // `step` has already split a burst into keys and a paste.
            Input::Tick | Input::Burst(_) => {}
        }
        Ok(())
    }

    /// The order matters: the tab reads the updated discipline and may pop a scramble, and then the next is prefetched.
    fn after_input(&mut self) {
        self.ctx.last_discipline.event = match self.ctx.last_discipline.mode {
            PuzzleMode::Virtual => self.cube.attempt.event,
            PuzzleMode::Real => self.timer.attempt.event,
        };
        if self.ctx.records.is_loaded() {
            for discipline in [self.cube.attempt.discipline(), self.timer.attempt.discipline()] {
                self.ctx.sessions.pin(discipline, &self.ctx.records.database);
            }
        }
        self.with_tab(self.tab, |tab, ctx| tab.after_input(ctx));
        let attempt = if self.tab == Tab::Timer { &self.timer.attempt } else { &self.cube.attempt };
        let request = self.ctx.scramble_request(attempt.discipline());
        self.ctx.scramble_queue.prefetch(&request, &mut self.ctx.jobs);
    }

    pub fn key_use(&self) -> KeyUse<'_> {
        self.lifecycle(self.tab).key_use()
    }

    pub fn wants_key_releases(&self) -> bool {
        matches!(self.key_use(), KeyUse::Stopwatch(_))
            && self.popup.is_none()
            && !self.palette.is_open
    }

    /// Whether an input is sure to need no redraw, so that an idle app writes nothing. Call this before `update`.
    pub fn needs_no_redraw(&self, input: &Input) -> bool {
        if let Input::Store(StoreEvent::Loaded(database, None)) = input {
            return database.is_empty()
                && self.tab != Tab::Solves
                && self.first_session.is_none()
                && self.first_cases.is_none();
        }
        if let Input::Mouse(mouse) = input {
            return self.ignores_mouse(mouse);
        }
        let is_scramble =
            matches!(input, Input::JobReport(report) if report.worker == WorkerId::ScrambleQueue);
        is_scramble && self.tab != Tab::Timer && !self.cube.awaits_scramble
    }

    /// When to draw again if no input comes first. `None` while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        self.lifecycle(self.tab).next_frame(&self.ctx)
    }

    /// The message that is printed after quitting.
    pub fn farewell(&self) -> String {
        let elapsed = self.ctx.now.saturating_duration_since(self.started);
        self.ctx.text.farewell(elapsed, self.cube.total_moves() + self.hanoi.moves_by_hand)
    }

    fn is_attempting(&self) -> bool {
        Tab::ALL.iter().any(|&tab| self.lifecycle(tab).is_attempting())
    }

    fn open_tab(&mut self, tab: Tab) {
        if tab != self.tab {
            self.with_tab(self.tab, |tab, _| tab.on_hide());
            self.tab = tab;
            self.tab_before_timer = Tab::Cube;
            self.with_tab(self.tab, |tab, ctx| {
                tab.tick(ctx);
                tab.on_show(ctx);
            });
        }
    }

    fn lifecycle(&self, tab: Tab) -> &dyn TabLifecycle {
        match tab {
            Tab::Cube => &self.cube,
            Tab::Hanoi => &self.hanoi,
            Tab::Timer => &self.timer,
            Tab::Solves => &self.solves,
            Tab::Learn => &self.learn,
        }
    }

    fn with_tab(&mut self, tab: Tab, call: impl FnOnce(&mut dyn TabLifecycle, &mut Context)) {
        let tab: &mut dyn TabLifecycle = match tab {
            Tab::Cube => &mut self.cube,
            Tab::Hanoi => &mut self.hanoi,
            Tab::Timer => &mut self.timer,
            Tab::Solves => &mut self.solves,
            Tab::Learn => &mut self.learn,
        };
        call(tab, &mut self.ctx);
    }
}
