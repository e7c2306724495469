//! Handles all queued input, draws once, then sleeps until there is a reason not to.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::guard::{self, Guard};
use super::keeper::Keeper;
use super::workers::Workers;
use super::{Message, hang_up, input, signals};
use crate::app::{App, Effect, Input, Launch};
use crate::settings::Mistake;
use crate::store::{Journal, config};
use crate::timing::{Entry, Subject};
use crate::ui;

/// Holds the largest frame, so that the terminal gets it in one write.
const OUTPUT_BUFFER: usize = 1 << 19;
/// Under an endless stream of input the screen is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);
/// How long quitting waits for the disk, first to read and then to write.
const LAST_WAIT: Duration = Duration::from_millis(1500);
/// The first try may find the file replaced, which leaves more to write.
const LAST_TRIES: usize = 2;

struct Session {
    app: App,
    /// Never dropped: its destructor prints to stderr, which panics if the terminal is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// By the last frame.
    placed: ui::Placed,
    messages: Receiver<Message>,
    workers: Workers,
    keeper: Keeper,
    config: Result<PathBuf, Mistake>,
}

pub struct Ending {
    /// The last words, unless the terminal failed.
    pub farewell: io::Result<String>,
    /// Records that the disk would not take, with the sessions that they name.
    pub unsaved: Vec<Entry>,
}

/// Runs the app until it quits. `config` is where settings are saved, or why they are not.
pub fn run(launch: Launch, journal: Journal, config: Result<PathBuf, Mistake>) -> Result<Ending> {
    let (sender, messages) = mpsc::channel();
    signals::spawn(sender.clone())?;
    let _guard = Guard::new()?;
    input::spawn(sender.clone());
    hang_up::spawn(sender.clone());
    let backend = CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
    let terminal = ManuallyDrop::new(Terminal::new(backend)?);
    let workers = Workers::new(sender.clone());
    let keeper = Keeper::spawn(journal, sender);
    let mut session = Session {
        app: App::new(launch, Instant::now()),
        terminal,
        placed: ui::Placed::default(),
        messages,
        workers,
        keeper,
        config,
    };
    if let Err(mistake) = session.config.clone() {
        let _ = session.handle(Message::Input(Input::BadConfig(mistake), Instant::now()));
    }
    let outcome = session.run();
    // However the loop ended, the solves come first.
    session.save_last();
    let mut unsaved = session.keeper.into_unsaved();
    if !unsaved.is_empty() {
        let book = &session.app.shell.records.book;
        let labels = book.sessions.iter().map(|session| Subject::Label(session.info.id));
        let labels = labels.filter_map(|label| book.changes.latest(&label).cloned());
        unsaved.splice(..0, labels.map(Entry::from));
    }
    Ok(Ending { farewell: outcome.map(|()| session.app.farewell()), unsaved })
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        self.draw()?;
        self.keeper.refresh();
        if self.handle(Message::Input(Input::Tick, Instant::now()))?.is_break() {
            return Ok(());
        }
        let mut is_stale = false;
        loop {
            if is_stale {
                if self.handle(Message::Input(Input::Tick, Instant::now()))?.is_break() {
                    return Ok(());
                }
                self.draw()?;
            }
            let mut next = self.wait();
            is_stale = next.is_none();
            let batch_began = Instant::now();
            while let Some(message) = next {
                is_stale |=
                    !matches!(&message, Message::Input(event, _) if self.app.is_unseen(event));
                if self.handle(message)?.is_break() {
                    return Ok(());
                }
                next = (batch_began.elapsed() < LONGEST_BATCH)
                    .then(|| self.messages.try_recv().ok())
                    .flatten();
            }
        }
    }

    /// The file is read first: it may have been replaced, or hold another copy's unfinished solve.
    fn save_last(&mut self) {
        self.keeper.wait_for_round(Instant::now() + LAST_WAIT);
        self.hear_of_store();
        let _ = self.handle(Message::Input(Input::Quitting, Instant::now()));
        let deadline = Instant::now() + LAST_WAIT;
        for _ in 0..LAST_TRIES {
            if self.keeper.has_unsaved() {
                self.keeper.wait_for_round(deadline);
                self.hear_of_store();
            }
        }
    }

    fn hear_of_store(&mut self) {
        let is_news = |message: &Message| matches!(message, Message::Input(Input::Store(_), _));
        let news: Vec<Message> = self.messages.try_iter().filter(is_news).collect();
        for message in news {
            let _ = self.handle(message);
        }
    }

    fn wait(&self) -> Option<Message> {
        match self.app.next_frame() {
            Some(due) => {
                self.messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            None => Some(self.messages.recv().unwrap_or(Message::Ended)),
        }
    }

    fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        let effects = match message {
            Message::Input(event, at) => {
                self.app.update(event, at, jiff::Timestamp::now().as_second())
            }
            Message::Click(position, at) => {
                let input = self.placed.click_at(position).map_or(Input::Tick, Input::Click);
                return self.handle(Message::Input(input, at));
            }
            Message::Resized => vec![Effect::Repaint],
            Message::Suspend => vec![Effect::Suspend],
            Message::Continued => {
                guard::restore();
                guard::take()?;
                vec![Effect::Repaint]
            }
            Message::Ended => vec![Effect::Quit],
        };
        let mut flow = ControlFlow::Continue(());
        for effect in effects {
            match effect {
                Effect::Run(job) => self.workers.submit(job),
                Effect::Save(entry) => self.keeper.save(entry),
                Effect::Refresh => self.keeper.refresh(),
                Effect::Copy(text) => {
                    queue!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))?
                }
                Effect::SaveSetting(field) => {
                    let value = field.value(&self.app.shell.settings);
                    if let Err(mistake) =
                        self.config.clone().and_then(|path| config::save(&path, field, value))
                    {
                        let _ =
                            self.handle(Message::Input(Input::BadConfig(mistake), Instant::now()))?;
                    }
                }
                Effect::Bell => self.terminal.backend_mut().write_all(b"\x07")?,
                Effect::Quit => flow = ControlFlow::Break(()),
                Effect::Repaint => self.repaint()?,
                Effect::Suspend => {
                    guard::restore();
                    signals::stop_process()?;
                    guard::take()?;
                    self.repaint()?;
                }
            }
        }
        Ok(flow)
    }

    /// Not `Terminal::clear`, which asks the terminal a question that the input thread would swallow.
    fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    fn draw(&mut self) -> io::Result<()> {
        guard::report_releases(self.app.wants_key_releases())?;
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| self.placed = ui::draw(&self.app, frame))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}
