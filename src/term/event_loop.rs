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

use super::capabilities::{self, Abilities, Answer};
use super::display::{self, Display, Protocol};
use super::exporter::Exporter;
use super::guard::{self, Guard, MouseReports};
use super::journal_writer::Keeper;
use super::workers::Workers;
use super::{LoopEvent, environment, input, signals};
use crate::app::{App, Input};
use crate::context::{Effect, Launch};
use crate::settings::MouseUse;
use crate::store::{Journal, config};
use crate::timing::{Entry, Subject};
use crate::widgets::CellPoint;

/// The screen is drawn at least this often, even under an endless stream of input.
const LONGEST_BATCH: Duration = Duration::from_millis(100);
/// How long quitting waits for each of these: reading the journal, writing it, and the terminal's last reply.
const LAST_WAIT: Duration = Duration::from_millis(1500);
/// The first try may find that the journal was replaced, which leaves more to write.
const LAST_TRIES: usize = 2;

struct Session {
    app: App,
    display: Display,
    abilities: Abilities,
    is_stale: bool,
    should_quit: bool,
    messages: Receiver<LoopEvent>,
    workers: Workers,
    keeper: Keeper,
    exporter: Exporter,
    config: PathBuf,
}

pub struct Ending {
    /// The text to leave on the terminal, or the terminal error that ended the loop.
    pub farewell: io::Result<String>,
    /// Records that could not be saved, preceded by the sessions' own records.
    pub unsaved: Vec<Entry>,
}

/// Runs the app until it quits. `config` is where settings are saved.
pub fn run(mut launch: Launch, journal: Journal, config: PathBuf) -> Result<Ending> {
    let (sender, events) = mpsc::channel();
    signals::spawn(sender.clone())?;
    let guard = Guard::new()?;
    input::spawn(sender.clone());
    launch.detected.cell = environment::cell();
    let mut event_loop = Session {
        app: App::new(launch, Instant::now()),
        display: Display::new()?,
        abilities: Abilities::default(),
        is_stale: false,
        should_quit: false,
        messages: events,
        workers: Workers::new(sender.clone()),
        exporter: Exporter::new(sender.clone()),
        keeper: Keeper::spawn(journal, sender),
        config,
    };
    let outcome = event_loop.run();
    // However the loop ended, saving the solves comes first.
    event_loop.save_last();
    event_loop.await_last_answer();
    drop(guard);
    event_loop.exporter.finish();
    let mut unsaved = event_loop.keeper.into_unsaved();
    if !unsaved.is_empty() {
        let database = &event_loop.app.shell.records.book;
        let labels = database.all_sessions.iter().map(|session| Subject::Label(session.info.id));
        let labels = labels.filter_map(|label| database.changes.latest(&label).cloned());
        unsaved.splice(..0, labels.map(Entry::from));
    }
    Ok(Ending { farewell: outcome.map(|()| event_loop.app.farewell()), unsaved })
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        let queries = capabilities::questions(&self.app.shell.detected);
        if !queries.is_empty() {
            self.display.link.asked(0, Instant::now());
            execute!(io::stdout(), Print(queries))?;
        }
        self.draw()?;
        self.keeper.refresh();
        self.tell(Input::Tick)?;
        while !self.should_quit {
            self.handle_batch()?;
            let is_ready = self.display.link.busy_until(Instant::now()).is_none();
            if self.is_stale && is_ready && !self.should_quit {
                self.tell(Input::Line(self.display.link.line()))?;
                self.draw()?;
            }
        }
        Ok(())
    }

    /// Waits for an event and handles it, along with any that are queued behind it.
    fn handle_batch(&mut self) -> io::Result<()> {
        let mut next = self.wait();
        self.is_stale |= next.is_none();
        let deadline = Instant::now() + LONGEST_BATCH;
        while let Some(event) = next {
            self.handle(event)?;
            let continues = !self.should_quit && Instant::now() < deadline;
            next = if continues { self.messages.try_recv().ok() } else { None };
        }
        Ok(())
    }

    /// Reads the journal first: it may have been replaced, or hold another instance's unfinished solve.
    fn save_last(&mut self) {
        self.keeper.wait_for_round(Instant::now() + LAST_WAIT);
        self.hear_of_store();
        let _ = self.tell(Input::Quitting);
        let deadline = Instant::now() + LAST_WAIT;
        for _ in 0..LAST_TRIES {
            if self.keeper.has_unsaved() {
                self.keeper.wait_for_round(deadline);
                self.hear_of_store();
            }
        }
    }

    fn hear_of_store(&mut self) {
        let is_relevant = |event: &LoopEvent| {
            matches!(event, LoopEvent::Input(Input::Store(_), _) | LoopEvent::Answer(..))
        };
        let events: Vec<LoopEvent> = self.messages.try_iter().filter(is_relevant).collect();
        for event in events {
            let _ = self.handle(event);
        }
    }

    /// A reply that arrived after the terminal was restored would be typed into the shell, so this waits for it.
    /// Returns the other events that arrived in the meantime.
    fn await_last_answer(&mut self) -> Vec<LoopEvent> {
        let latest = Instant::now() + LAST_WAIT;
        let mut others = Vec::new();
        while let Some(end) = self.display.link.patience_ends() {
            let timeout = end.min(latest).saturating_duration_since(Instant::now());
            match self.messages.recv_timeout(timeout) {
                Ok(LoopEvent::Answer(reply, at)) => self.hear(reply, at),
                Ok(other) => others.push(other),
                Err(_) => break,
            }
        }
        others
    }

    fn wait(&self) -> Option<LoopEvent> {
        let now = Instant::now();
        let due = if self.is_stale {
            Some(self.display.link.busy_until(now).unwrap_or(now))
        } else {
            self.app.next_frame()
        };
        match due {
            Some(due) => self.messages.recv_timeout(due.saturating_duration_since(now)).ok(),
            None => Some(self.messages.recv().unwrap_or(LoopEvent::Ended)),
        }
    }

    fn tell(&mut self, input: Input) -> io::Result<()> {
        self.update(input, Instant::now())
    }

    fn update(&mut self, input: Input, at: Instant) -> io::Result<()> {
        let effects = self.app.update(input, at, jiff::Timestamp::now().as_second());
        effects.into_iter().try_for_each(|effect| self.carry_out(effect))
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<()> {
        match event {
            LoopEvent::Input(input, at) => {
                self.is_stale |= !self.app.is_unseen(&input);
                self.update(input, at)?;
            }
            LoopEvent::Mouse(action, position, at) => {
                if let Some(point) = self.cell_point(position) {
                    let mouse = self.display.placed.mouse(action, point);
                    self.handle(LoopEvent::Input(Input::Mouse(mouse), at))?;
                }
            }
            LoopEvent::Answer(reply, at) => {
                // This reply comes last. Waiting for it means that the screen changes only once.
                let is_last = matches!(reply, Answer::Attributes { .. });
                self.hear(reply, at);
                if is_last {
                    self.look_at_terminal()?;
                }
            }
            LoopEvent::Resized => {
                self.repaint();
                self.look_at_terminal()?;
            }
            LoopEvent::Suspend => self.suspend()?,
            LoopEvent::Continued => {
                guard::restore();
                guard::take()?;
                self.handle(LoopEvent::Resized)?;
            }
            LoopEvent::Ended => self.should_quit = true,
        }
        Ok(())
    }

    fn hear(&mut self, reply: Answer, at: Instant) {
        if matches!(reply, Answer::Attributes { .. }) {
            let was_limited = self.display.link.allowance().is_some();
            self.display.link.answered(at);
            // A picture that was sent in strips, or without its animation, can now be sent whole.
            self.is_stale |= was_limited && self.display.link.allowance().is_none();
        }
        self.abilities.hear(reply);
    }

    fn look_at_terminal(&mut self) -> io::Result<()> {
        let detected = self.abilities.applied_to(&self.app.shell.detected);
        if detected == self.app.shell.detected {
            return Ok(());
        }
        self.is_stale = true;
        self.tell(Input::Terminal(detected))
    }

    fn mouse_reports(&self) -> MouseReports {
        let shell = &self.app.shell;
        let has_pixels = self.abilities.has_pixel_mouse() && shell.detected.cell.is_some();
        match shell.settings.mouse {
            MouseUse::Off => MouseReports::None,
            MouseUse::On if has_pixels => MouseReports::ByPixel,
            MouseUse::On => MouseReports::ByCell,
        }
    }

    /// `None` if the mouse is off, so that a stray report is ignored.
    fn cell_point(&self, position: IVec2) -> Option<CellPoint> {
        let centre = position.as_vec2() + 0.5;
        match self.mouse_reports() {
            MouseReports::None => None,
            MouseReports::ByCell => Some(centre),
            MouseReports::ByPixel => Some(centre / self.app.shell.detected.cell?.as_vec2()),
        }
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Run(job) => self.workers.submit(job),
            Effect::Save(entry) => self.keeper.save(entry),
            Effect::Refresh => self.keeper.refresh(),
            Effect::Copy(text) => execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?,
            Effect::Export(export) => {
                let placed = self.display.lay_out(&self.app);
                let status = self.exporter.begin(export.clone(), &self.app, &placed);
                self.tell(Input::Export(export, status))?;
            }
            Effect::SaveSetting(field) => {
                let value = field.value(&self.app.shell.settings);
                if let Err(error) = config::save(&self.config, field, value) {
                    self.tell(Input::BadConfig(error))?;
                }
            }
            Effect::Bell => execute!(io::stdout(), Print('\x07'))?,
            Effect::Quit => self.should_quit = true,
            Effect::Repaint => self.repaint(),
            Effect::Suspend => self.suspend()?,
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        let waiting = self.await_last_answer();
        guard::restore();
        signals::stop_process()?;
        guard::take()?;
        self.repaint();
        for event in waiting {
            if !self.should_quit {
                self.handle(event)?;
            }
        }
        Ok(())
    }

    fn repaint(&mut self) {
        self.display.repaint();
        self.is_stale = true;
    }

    fn draw(&mut self) -> io::Result<()> {
        guard::report_releases(self.app.wants_key_releases())?;
        guard::report_mouse(self.mouse_reports())?;
        let graphics = display::surface(&self.app, &self.abilities);
        if graphics.is_some_and(|graphics| graphics.protocol == Protocol::Kitty) {
            guard::note_kitty_images();
        }
        self.display.draw(&self.app, graphics)?;
        self.is_stale = self.display.is_unfinished;
        Ok(())
    }
}
