//! The event loop: it handles all queued events, draws once, and sleeps until the next event or animation frame.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::Print;
use glam::IVec2;

use super::capabilities::{
    self, Capabilities, QUERY_ATTRIBUTES, QUERY_CELL_SIZE, QUERY_KITTY_GRAPHICS, Reply,
};
use super::devices::Devices;
use super::display::{self, Display, Protocol};
use super::exporter::Exporter;
use super::guard::{self, MouseMode, TerminalGuard};
use super::journal_writer::JournalWriter;
use super::workers::Workers;
use super::{LoopEvent, environment, input, signals};
use crate::app::{App, Input};
use crate::context::{Effect, LaunchOptions};
use crate::settings::MouseCapture;
use crate::store::{Journal, config};
use crate::timing::{JournalEntry, Subject};
use crate::widgets::CellPoint;

/// The screen is drawn at least this often, even under an endless stream of input.
const MAX_BATCH_TIME: Duration = Duration::from_millis(100);
/// How long quitting waits for each of these: reading the journal, writing it, and the terminal's last reply.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(1500);
/// The first try may find that the journal was replaced, which leaves more to write.
const SHUTDOWN_SAVE_TRIES: usize = 2;

struct EventLoop {
    app: App,
    display: Display,
    capabilities: Capabilities,
    has_seen_release: bool,
    needs_redraw: bool,
    should_quit: bool,
    events: Receiver<LoopEvent>,
    workers: Workers,
    journal: JournalWriter,
    exporter: Exporter,
    devices: Devices,
    config_path: PathBuf,
}

pub struct AppExit {
    /// The text to leave on the terminal, or the terminal error that ended the loop.
    pub message: io::Result<String>,
    /// Records that could not be saved, preceded by the sessions' own records.
    pub unsaved: Vec<JournalEntry>,
}

/// Runs the app until it quits. `config_path` is where settings are saved.
pub fn run(mut launch: LaunchOptions, journal: Journal, config_path: PathBuf) -> Result<AppExit> {
    let (sender, events) = mpsc::channel();
    signals::spawn(sender.clone())?;
    let guard = TerminalGuard::new()?;
    input::spawn(sender.clone());
    launch.detected.cell = environment::cell_size();
    let mut event_loop = EventLoop {
        app: App::new(launch, Instant::now()),
        display: Display::new()?,
        capabilities: Capabilities::default(),
        has_seen_release: false,
        needs_redraw: false,
        should_quit: false,
        events,
        workers: Workers::new(sender.clone()),
        exporter: Exporter::new(sender.clone()),
        devices: Devices::new(sender.clone()),
        journal: JournalWriter::spawn(journal, sender),
        config_path,
    };
    let outcome = event_loop.run();
    // However the loop ended, saving the solves comes first.
    event_loop.save_before_exit();
    event_loop.drain_terminal();
    drop(guard);
    event_loop.devices.close();
    event_loop.exporter.finish();
    let mut unsaved = event_loop.journal.unsaved();
    if !unsaved.is_empty() {
        let database = &event_loop.app.ctx.records.database;
        let ids = database.all_sessions.iter().map(|session| session.info.id);
        let infos = ids.filter_map(|id| database.changes.latest(&Subject::SessionInfo(id)));
        unsaved.splice(..0, infos.cloned().map(JournalEntry::from));
    }
    Ok(AppExit { message: outcome.map(|()| event_loop.app.farewell()), unsaved })
}

impl EventLoop {
    fn run(&mut self) -> io::Result<()> {
        let queries = capabilities::queries(&self.app.ctx.detected);
        if !queries.is_empty() {
            self.send_queries(&queries)?;
        }
        self.draw()?;
        self.journal.refresh();
        self.update_now(Input::Tick)?;
        while !self.should_quit {
            self.handle_batch()?;
            let is_ready = self.display.flow.busy_until(Instant::now()).is_none();
            if self.needs_redraw && is_ready && !self.should_quit {
                self.update_now(Input::Connection(self.display.flow.speed()))?;
                self.draw()?;
            }
        }
        Ok(())
    }

    /// Waits for an event and handles it, along with any that are queued behind it.
    fn handle_batch(&mut self) -> io::Result<()> {
        let mut next = self.wait();
        self.needs_redraw |= next.is_none();
        let deadline = Instant::now() + MAX_BATCH_TIME;
        while let Some(event) = next {
            self.handle(event)?;
            let continues = !self.should_quit && Instant::now() < deadline;
            next = if continues { self.events.try_recv().ok() } else { None };
        }
        Ok(())
    }

    /// Reads the journal first: it may have been replaced, or hold another instance's unfinished solve.
    fn save_before_exit(&mut self) {
        self.journal.wait_for_sync(Instant::now() + SHUTDOWN_TIMEOUT);
        self.handle_store_events();
        let _ = self.update_now(Input::Quitting);
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        for _ in 0..SHUTDOWN_SAVE_TRIES {
            if !self.journal.unsaved().is_empty() {
                self.journal.wait_for_sync(deadline);
                self.handle_store_events();
            }
        }
    }

    fn handle_store_events(&mut self) {
        let is_relevant = |event: &LoopEvent| {
            matches!(event, LoopEvent::Input(Input::Store(_), _) | LoopEvent::Reply(..))
        };
        let events: Vec<LoopEvent> = self.events.try_iter().filter(is_relevant).collect();
        for event in events {
            let _ = self.handle(event);
        }
    }

    /// Turns the terminal's reports off, and reads those that are still on their way. A reply, a key's release or a click
    /// that arrived after the terminal was restored would be typed into the shell. Returns the other events that arrived.
    fn drain_terminal(&mut self) -> Vec<LoopEvent> {
        let now = Instant::now();
        let is_responsive = self.capabilities.has_answered || self.has_seen_release;
        // The terminal answers in order, so nothing is on its way any more once it has answered one more query.
        let is_asked = guard::stop_reports().is_ok()
            && is_responsive
            && environment::supports_queries()
            && self.send_queries(QUERY_ATTRIBUTES).is_ok();
        let latest = now + SHUTDOWN_TIMEOUT;
        let deadline = match self.display.flow.reply_deadline() {
            Some(_) if is_asked => latest,
            Some(deadline) => deadline.min(latest),
            None => now,
        };
        let mut others = Vec::new();
        while self.display.flow.is_awaiting_reply() {
            match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(LoopEvent::Reply(reply, at)) => self.record_reply(reply, at),
                Ok(other) if Instant::now() < deadline => others.push(other),
                Ok(_) | Err(_) => break,
            }
        }
        others
    }

    /// `queries` must end with `QUERY_ATTRIBUTES`.
    fn send_queries(&mut self, queries: &str) -> io::Result<()> {
        execute!(io::stdout(), Print(queries))?;
        self.display.flow.on_query(0, Instant::now());
        Ok(())
    }

    fn wait(&self) -> Option<LoopEvent> {
        let now = Instant::now();
        let due = if self.needs_redraw {
            Some(self.display.flow.busy_until(now).unwrap_or(now))
        } else {
            self.app.next_frame()
        };
        match due {
            Some(due) => self.events.recv_timeout(due.saturating_duration_since(now)).ok(),
            None => Some(self.events.recv().unwrap_or(LoopEvent::Terminate)),
        }
    }

    fn update_now(&mut self, input: Input) -> io::Result<()> {
        self.update(input, Instant::now())
    }

    fn update(&mut self, input: Input, at: Instant) -> io::Result<()> {
        let effects = self.app.update(input, at, jiff::Timestamp::now().as_second());
        effects.into_iter().try_for_each(|effect| self.run_effect(effect))
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<()> {
        match event {
            LoopEvent::Input(input, at) => {
                self.has_seen_release |= matches!(input, Input::Release(_));
                self.needs_redraw |= !self.app.needs_no_redraw(&input);
                self.update(input, at)?;
            }
            LoopEvent::Mouse(action, position, at) => {
                if let Some(point) = self.to_cell_point(position) {
                    let mouse = self.display.layout.mouse_event(action, point);
                    self.handle(LoopEvent::Input(Input::Mouse(mouse), at))?;
                }
            }
            LoopEvent::Device(id, event, at) if id == self.devices.current => {
                self.handle(LoopEvent::Input(Input::Device(event), at))?;
            }
            LoopEvent::Device(..) => {}
            LoopEvent::Reply(reply, at) => {
                if matches!(reply, Reply::CellSize(_)) && self.capabilities.cell.is_none() {
                    execute!(io::stdout(), Print(QUERY_KITTY_GRAPHICS))?;
                    self.repaint();
                }
                self.record_reply(reply, at);
                // Waiting for the last of the first replies means that the screen changes only once.
                if self.capabilities.has_answered {
                    self.update_detected()?;
                }
            }
            LoopEvent::Resized => {
                // The font's size may have changed.
                if self.capabilities.cell.is_some() {
                    execute!(io::stdout(), Print(QUERY_CELL_SIZE))?;
                }
                self.repaint();
                self.update_detected()?;
            }
            LoopEvent::Suspend => self.suspend()?,
            LoopEvent::Continued => {
                guard::restore();
                guard::set_up()?;
                self.handle(LoopEvent::Resized)?;
            }
            LoopEvent::Terminate => self.should_quit = true,
        }
        Ok(())
    }

    fn record_reply(&mut self, reply: Reply, at: Instant) {
        if matches!(reply, Reply::Attributes { .. }) {
            let was_limited = self.display.flow.byte_budget().is_some();
            self.display.flow.on_reply(at);
            // A picture that was sent in strips, or without its animation, can now be sent whole.
            self.needs_redraw |= was_limited && self.display.flow.byte_budget().is_none();
        }
        self.capabilities.record(reply);
    }

    fn update_detected(&mut self) -> io::Result<()> {
        let detected = self.capabilities.apply_to(&self.app.ctx.detected);
        if detected == self.app.ctx.detected {
            return Ok(());
        }
        self.needs_redraw = true;
        self.update_now(Input::Terminal(detected))
    }

    fn mouse_mode(&self) -> MouseMode {
        let ctx = &self.app.ctx;
        let has_pixels = self.capabilities.has_pixel_mouse() && ctx.detected.cell.is_some();
        match ctx.settings.mouse {
            MouseCapture::Off => MouseMode::Off,
            MouseCapture::On if has_pixels => MouseMode::Pixels,
            MouseCapture::On => MouseMode::Cells,
        }
    }

    /// `None` if the mouse is off, so that a stray report is ignored.
    fn to_cell_point(&self, position: IVec2) -> Option<CellPoint> {
        let centre = position.as_vec2() + 0.5;
        match self.mouse_mode() {
            MouseMode::Off => None,
            MouseMode::Cells => Some(centre),
            MouseMode::Pixels => Some(centre / self.app.ctx.detected.cell?.as_vec2()),
        }
    }

    fn run_effect(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::RunJob(job) => self.workers.submit(job),
            Effect::SaveEntry(entry) => self.journal.save(entry),
            Effect::RefreshJournal => self.journal.refresh(),
            Effect::Copy(text) => execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?,
            Effect::Export(export) => {
                let layout = self.display.lay_out(&self.app);
                let status = self.exporter.start(export.clone(), &self.app, &layout);
                self.update_now(Input::Export(export, status))?;
            }
            Effect::SaveSetting(field) => {
                let value = &field.value(&self.app.ctx.settings);
                if let Err(error) = config::save(&self.config_path, field, value) {
                    self.update_now(Input::ConfigError(error))?;
                }
            }
            Effect::Connect(source) => self.devices.connect(source),
            Effect::Disconnect => self.devices.disconnect(),
            Effect::MarkSolved => self.devices.mark_solved(),
            Effect::Bell => execute!(io::stdout(), Print('\x07'))?,
            Effect::Quit => self.should_quit = true,
            Effect::Repaint => self.repaint(),
            Effect::Suspend => self.suspend()?,
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        let waiting = self.drain_terminal();
        guard::restore();
        signals::stop_process()?;
        guard::set_up()?;
        self.repaint();
        for event in waiting {
            if !self.should_quit {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    fn repaint(&mut self) {
        self.display.invalidate();
        self.needs_redraw = true;
    }

    fn draw(&mut self) -> io::Result<()> {
        guard::set_release_reporting(self.app.wants_key_releases())?;
        guard::set_mouse_mode(self.mouse_mode())?;
        let graphics = display::graphics_config(&self.app, &self.capabilities);
        if graphics.is_some_and(|graphics| graphics.protocol == Protocol::Kitty) {
            guard::note_kitty_images();
        }
        self.display.draw(&self.app, graphics)?;
        self.needs_redraw = self.display.is_unfinished;
        Ok(())
    }
}
