//! Handles all queued input, draws once, then sleeps until there is a reason not to.

use std::io;
use std::ops::ControlFlow;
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
    let exporter = Exporter::new(sender.clone());
    let workers = Workers::new(sender.clone());
    let keeper = Keeper::spawn(journal, sender);
    let mut session = Session {
        app: App::new(launch, Instant::now()),
        display: Display::new()?,
        abilities: Abilities::default(),
        is_stale: false,
        messages,
        workers,
        keeper,
        exporter,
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
        if self.tell(Input::Tick)?.is_break() {
            return Ok(());
        }
        loop {
            let mut next = self.wait();
            self.is_stale |= next.is_none();
            let batch_began = Instant::now();
            while let Some(message) = next {
                if self.handle(message)?.is_break() {
                    return Ok(());
                }
                next = (batch_began.elapsed() < LONGEST_BATCH)
                    .then(|| self.messages.try_recv().ok())
                    .flatten();
            }
            if self.is_stale && self.display.link.busy_until(Instant::now()).is_none() {
                if self.tell(Input::Line(self.display.link.line()))?.is_break() {
                    return Ok(());
                }
                self.draw()?;
            }
        }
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
            match self
                .messages
                .recv_timeout(end.min(latest).saturating_duration_since(Instant::now()))
            {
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

    fn tell(&mut self, input: Input) -> io::Result<ControlFlow<()>> {
        self.update(input, Instant::now())
    }

    fn update(&mut self, input: Input, at: Instant) -> io::Result<ControlFlow<()>> {
        let effects = self.app.update(input, at, jiff::Timestamp::now().as_second());
        self.carry_out(effects)
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        let (input, at) = match message {
            Message::Input(input, at) => (input, at),
            Message::Mouse(deed, place, at) => match self.cell_point(place) {
                Some(point) => (Input::Mouse(self.display.placed.mouse(deed, point)), at),
                None => return Ok(ControlFlow::Continue(())),
            },
            Message::Answer(answer, at) => {
                // The last of the answers, so that the screen changes only once.
                let is_last = matches!(answer, Answer::Attributes { .. });
                self.hear(answer, at);
                return if is_last {
                    self.look_at_terminal()
                } else {
                    Ok(ControlFlow::Continue(()))
                };
            }
            Message::Resized => {
                self.repaint();
                return self.look_at_terminal();
            }
            Message::Suspend => return self.carry_out(vec![Effect::Suspend]),
            Message::Continued => {
                guard::restore();
                guard::take()?;
                return self.handle(Message::Resized);
            }
            Message::Ended => return Ok(ControlFlow::Break(())),
        };
        self.is_stale |= !self.app.is_unseen(&input);
        self.update(input, at)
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

    fn look_at_terminal(&mut self) -> io::Result<ControlFlow<()>> {
        let detected = self.abilities.applied_to(&self.app.shell.detected);
        if detected == self.app.shell.detected {
            return Ok(ControlFlow::Continue(()));
        }
        self.is_stale = true;
        self.tell(Input::Terminal(detected))
    }

    fn mouse_reports(&self) -> MouseReports {
        let shell = &self.app.shell;
        match shell.settings.mouse {
            MouseUse::Off => MouseReports::None,
            MouseUse::On if self.abilities.has_pixel_mouse() && shell.detected.cell.is_some() => {
                MouseReports::ByPixel
            }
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

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<ControlFlow<()>> {
        let mut flow = ControlFlow::Continue(());
        for effect in effects {
            match effect {
                Effect::Run(job) => self.workers.submit(job),
                Effect::Save(entry) => self.keeper.save(entry),
                Effect::Refresh => self.keeper.refresh(),
                Effect::Copy(text) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?
                }
                Effect::Export(export) => {
                    let placed = self.display.lay_out(&self.app);
                    let news = self.exporter.begin(export.clone(), &self.app, &placed);
                    let _ = self.tell(Input::Export(export, news))?;
                }
                Effect::SaveSetting(field) => {
                    let value = field.value(&self.app.shell.settings);
                    if let Err(mistake) = config::save(&self.config, field, value) {
                        let _ = self.tell(Input::BadConfig(mistake))?;
                    }
                }
                Effect::Bell => execute!(io::stdout(), Print('\x07'))?,
                Effect::Quit => flow = ControlFlow::Break(()),
                Effect::Repaint => self.repaint(),
                Effect::Suspend => {
                    if self.suspend()?.is_break() {
                        flow = ControlFlow::Break(());
                    }
                }
            }
        }
        Ok(flow)
    }

    fn suspend(&mut self) -> io::Result<ControlFlow<()>> {
        let waiting = self.await_last_answer();
        guard::restore();
        signals::stop_process()?;
        guard::take()?;
        self.repaint();
        for message in waiting {
            if self.handle(message)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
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
