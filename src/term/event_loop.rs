//! Handles all queued input, draws once, then sleeps until there is a reason not to.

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
use super::{Message, environment, input, signals};
use crate::app::{App, Effect, Input, Launch};
use crate::settings::MouseUse;
use crate::store::{Journal, config};
use crate::timing::{Entry, Subject};
use crate::ui::CellPoint;

/// Under an endless stream of input the screen is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);
/// How long quitting waits for the disk, first to read and then to write.
const LAST_WAIT: Duration = Duration::from_millis(1500);
/// The first try may find the file replaced, which leaves more to write.
const LAST_TRIES: usize = 2;

struct Session {
    app: App,
    display: Display,
    abilities: Abilities,
    /// The screen is behind the app.
    is_stale: bool,
    should_quit: bool,
    messages: Receiver<Message>,
    workers: Workers,
    keeper: Keeper,
    exporter: Exporter,
    config: PathBuf,
}

pub struct Ending {
    /// The last words, unless the terminal failed.
    pub farewell: io::Result<String>,
    /// Records that the disk would not take, with the sessions that they name.
    pub unsaved: Vec<Entry>,
}

/// Runs the app until it quits. `config` is where settings are saved.
pub fn run(mut launch: Launch, journal: Journal, config: PathBuf) -> Result<Ending> {
    let (sender, messages) = mpsc::channel();
    signals::spawn(sender.clone())?;
    let guard = Guard::new()?;
    input::spawn(sender.clone());
    launch.detected.cell = environment::cell();
    let mut session = Session {
        app: App::new(launch, Instant::now()),
        display: Display::new()?,
        abilities: Abilities::default(),
        is_stale: false,
        should_quit: false,
        messages,
        workers: Workers::new(sender.clone()),
        exporter: Exporter::new(sender.clone()),
        keeper: Keeper::spawn(journal, sender),
        config,
    };
    let outcome = session.run();
    // However the loop ended, the solves come first.
    session.save_last();
    session.await_last_answer();
    drop(guard);
    session.exporter.finish();
    let mut unsaved = session.keeper.into_unsaved();
    if !unsaved.is_empty() {
        let book = &session.app.shell.records.book;
        let labels = book.all_sessions.iter().map(|session| Subject::Label(session.info.id));
        let labels = labels.filter_map(|label| book.changes.latest(&label).cloned());
        unsaved.splice(..0, labels.map(Entry::from));
    }
    Ok(Ending { farewell: outcome.map(|()| session.app.farewell()), unsaved })
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        let questions = capabilities::questions(&self.app.shell.detected);
        if !questions.is_empty() {
            self.display.link.asked(0, Instant::now());
            execute!(io::stdout(), Print(questions))?;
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

    /// Waits for a message and handles it, along with any that are queued behind it.
    fn handle_batch(&mut self) -> io::Result<()> {
        let mut next = self.wait();
        self.is_stale |= next.is_none();
        let deadline = Instant::now() + LONGEST_BATCH;
        while let Some(message) = next {
            self.handle(message)?;
            let continues = !self.should_quit && Instant::now() < deadline;
            next = if continues { self.messages.try_recv().ok() } else { None };
        }
        Ok(())
    }

    /// The file is read first: it may have been replaced, or hold another copy's unfinished solve.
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
        let is_news = |message: &Message| {
            matches!(message, Message::Input(Input::Store(_), _) | Message::Answer(..))
        };
        let news: Vec<Message> = self.messages.try_iter().filter(is_news).collect();
        for message in news {
            let _ = self.handle(message);
        }
    }

    /// An answer that came once the terminal was given back would be typed into the shell. Returns what else came.
    fn await_last_answer(&mut self) -> Vec<Message> {
        let latest = Instant::now() + LAST_WAIT;
        let mut others = Vec::new();
        while let Some(end) = self.display.link.patience_ends() {
            let timeout = end.min(latest).saturating_duration_since(Instant::now());
            match self.messages.recv_timeout(timeout) {
                Ok(Message::Answer(answer, at)) => self.hear(answer, at),
                Ok(other) => others.push(other),
                Err(_) => break,
            }
        }
        others
    }

    fn wait(&self) -> Option<Message> {
        let now = Instant::now();
        let due = if self.is_stale {
            Some(self.display.link.busy_until(now).unwrap_or(now))
        } else {
            self.app.next_frame()
        };
        match due {
            Some(due) => self.messages.recv_timeout(due.saturating_duration_since(now)).ok(),
            None => Some(self.messages.recv().unwrap_or(Message::Ended)),
        }
    }

    fn tell(&mut self, input: Input) -> io::Result<()> {
        self.update(input, Instant::now())
    }

    fn update(&mut self, input: Input, at: Instant) -> io::Result<()> {
        let effects = self.app.update(input, at, jiff::Timestamp::now().as_second());
        effects.into_iter().try_for_each(|effect| self.carry_out(effect))
    }

    fn handle(&mut self, message: Message) -> io::Result<()> {
        match message {
            Message::Input(input, at) => {
                self.is_stale |= !self.app.is_unseen(&input);
                self.update(input, at)?;
            }
            Message::Mouse(deed, place, at) => {
                if let Some(point) = self.cell_point(place) {
                    let mouse = self.display.placed.mouse(deed, point);
                    self.handle(Message::Input(Input::Mouse(mouse), at))?;
                }
            }
            Message::Answer(answer, at) => {
                // The last of the answers, so that the screen changes only once.
                let is_last = matches!(answer, Answer::Attributes { .. });
                self.hear(answer, at);
                if is_last {
                    self.look_at_terminal()?;
                }
            }
            Message::Resized => {
                self.repaint();
                self.look_at_terminal()?;
            }
            Message::Suspend => self.suspend()?,
            Message::Continued => {
                guard::restore();
                guard::take()?;
                self.handle(Message::Resized)?;
            }
            Message::Ended => self.should_quit = true,
        }
        Ok(())
    }

    fn hear(&mut self, answer: Answer, at: Instant) {
        if matches!(answer, Answer::Attributes { .. }) {
            let was_limited = self.display.link.allowance().is_some();
            self.display.link.answered(at);
            // What went in strips, or without its animation, can now go whole.
            self.is_stale |= was_limited && self.display.link.allowance().is_none();
        }
        self.abilities.hear(answer);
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

    /// `None` for a report that was not asked for.
    fn cell_point(&self, place: IVec2) -> Option<CellPoint> {
        let middle = place.as_vec2() + 0.5;
        match self.mouse_reports() {
            MouseReports::None => None,
            MouseReports::ByCell => Some(middle),
            MouseReports::ByPixel => Some(middle / self.app.shell.detected.cell?.as_vec2()),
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
                let news = self.exporter.begin(export.clone(), &self.app, &placed);
                self.tell(Input::Export(export, news))?;
            }
            Effect::SaveSetting(field) => {
                let value = field.value(&self.app.shell.settings);
                if let Err(mistake) = config::save(&self.config, field, value) {
                    self.tell(Input::BadConfig(mistake))?;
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
        for message in waiting {
            if !self.should_quit {
                self.handle(message)?;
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
        let surface = display::surface(&self.app, &self.abilities);
        if surface.is_some_and(|surface| surface.protocol == Protocol::Kitty) {
            guard::note_kitty_images();
        }
        self.display.draw(&self.app, surface)?;
        self.is_stale = self.display.is_unfinished;
        Ok(())
    }
}
