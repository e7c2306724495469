//! `Driver` runs the app without a terminal. This file starts it and sends it input; `inspect` reads its state.

use std::collections::{HashSet, VecDeque};
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::app::{App, Input, Keystroke};
use crate::context::{Effect, Job, Records, StoreEvent};
use crate::settings::{ColorDepth, Environment, Graphics, Key, Language};
use crate::store::{self, LineReader};
use crate::timing::{Id, JournalEntry, SolveDatabase, UnixTime};

const START_DATE: UnixTime = 1_790_000_000;

/// The app, with a fake clock that only `wait_ms` advances. Methods that send input return `self` for chaining.
pub struct Driver {
    pub(super) app: App,
    pub(super) now: Instant,
    started_at: Instant,
    pub(super) saved: Vec<JournalEntry>,
    pub(super) window: Size,
    pub(super) clipboard: String,
    pub(super) has_quit: bool,
    /// The jobs that are waiting, after `hold_jobs`. If this is `None`, every job runs at once.
    pub(super) held_jobs: Option<VecDeque<Job>>,
}

pub(super) fn parse_journal(lines: &str) -> Vec<JournalEntry> {
    let mut entries = Vec::new();
    let mut reader = LineReader::default();
    for line in lines.lines() {
        let read = reader.read(line.as_bytes(), &mut |entry| entries.push(entry));
        assert!(read.is_ok(), "not a record: {line}");
    }
    reader.finish(&mut |entry| entries.push(entry));
    entries
}

impl Driver {
    /// Starts the app with these command-line arguments. The seed is 1 unless they give another.
    pub fn launch(arguments: &str) -> Driver {
        Driver::start(arguments, None, "")
    }

    /// Like `launch`, with a journal that is loaded at start-up.
    pub fn with_journal(arguments: &str, journal: &str) -> Driver {
        Driver::start(arguments, None, journal)
    }

    pub fn with_config(arguments: &str, config: &Path) -> Driver {
        Driver::start(arguments, Some(config), "")
    }

    fn start(arguments: &str, config: Option<&Path>, journal: &str) -> Driver {
        let mut args: Vec<&str> = arguments.split_whitespace().collect();
        if !args.contains(&"--seed") {
            args.splice(..0, ["--seed", "1"]);
        }
        let detected = Environment {
            time_zone: TimeZone::UTC,
            theme: Default::default(),
            lang: Language::English,
            color: ColorDepth::True,
            graphics: Graphics::Text,
            cell: None,
            claims_key_releases: false,
        };
        let launch = crate::cli::launch_for(&args, config, detected).expect("valid arguments");
        let now = Instant::now();
        let mut driver = Driver {
            app: App::new(launch, now),
            now,
            started_at: now,
            saved: Vec::new(),
            window: Size::new(80, 24),
            clipboard: String::new(),
            has_quit: false,
            held_jobs: None,
        };
        driver.load(journal);
        driver
    }

    pub(super) fn send(&mut self, input: Input) -> &mut Driver {
        let date = START_DATE + (self.now - self.started_at).as_secs() as UnixTime;
        for effect in self.app.update(input, self.now, date) {
            match effect {
                Effect::RunJob(job) => match &mut self.held_jobs {
                    Some(jobs) => jobs.push_back(job),
                    None => self.run_job(job),
                },
                Effect::Quit => self.has_quit = true,
                Effect::SaveEntry(entry) => self.saved.push(entry),
                Effect::Copy(text) => self.clipboard = text,
                Effect::SaveSetting(_)
                | Effect::RefreshJournal
                | Effect::Export(_)
                | Effect::Connect(_)
                | Effect::Disconnect
                | Effect::MarkSolved
                | Effect::Bell
                | Effect::Repaint
                | Effect::Suspend => {}
            }
        }
        self
    }

    fn run_job(&mut self, job: Job) {
        let mut reports = Vec::new();
        job.run(&Default::default(), |report| reports.push(report));
        for report in reports {
            self.send(Input::JobReport(report));
        }
    }

    /// Replaces the app's stored data with this journal.
    pub fn load(&mut self, lines: &str) -> &mut Driver {
        self.load_as_window(0, lines)
    }

    /// Like `load`, for tests with several windows or machines. Each `window` number gets its own range of ids.
    pub fn load_as_window(&mut self, window: u64, lines: &str) -> &mut Driver {
        let database = SolveDatabase::from_iter(parse_journal(lines));
        // Statistics are computed lazily. Compute them here, so that no benchmark times that work.
        for session in database.all_sessions.iter() {
            session.stats();
        }
        // New ids are the same in every run, and never collide with the loaded ones.
        self.app.ctx.records = Records::new(Id(window << 56 | (1 + lines.len() as u64) << 32), &[]);
        self.app.ctx.sessions = Default::default();
        self.send(Input::Store(StoreEvent::Loaded(Box::new(database), None)))
    }

    /// Tells the app that it is quitting, and returns the saved lines that `take_saved` has not taken.
    pub fn saved_on_quit(&mut self) -> String {
        store::to_lines(&self.send(Input::Quitting).saved)
    }

    /// Returns the journal lines that the app has saved since the last call.
    pub fn take_saved(&mut self) -> String {
        store::to_lines(&std::mem::take(&mut self.saved))
    }

    /// Delivers journal lines as if another window had appended them.
    pub fn receive_lines(&mut self, lines: &str) -> &mut Driver {
        self.send(Input::Store(StoreEvent::Added(parse_journal(lines))))
    }

    pub fn hold_jobs(&mut self) -> &mut Driver {
        self.held_jobs.get_or_insert_default();
        self
    }

    pub fn finish_one_job(&mut self) -> &mut Driver {
        let job = self.held_jobs.as_mut().and_then(VecDeque::pop_front);
        self.run_job(job.expect("a job is waiting"));
        self
    }

    /// Runs the newest held job of each worker and drops the older ones, as the real workers do.
    pub fn finish_newest_jobs(&mut self) -> &mut Driver {
        let jobs = self.held_jobs.replace(VecDeque::new());
        let mut workers = HashSet::new();
        for job in jobs.into_iter().flatten().rev().filter(|job| workers.insert(job.worker)) {
            self.run_job(job);
        }
        self
    }

    pub fn fail_jobs(&mut self) -> &mut Driver {
        for job in self.held_jobs.replace(VecDeque::new()).unwrap_or_default() {
            self.run_job(job.made_to_fail());
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Input::Paste(text.into()))
    }

    /// Presses keys by name, as in `"Space Left Ctrl+Z r"`.
    pub fn press(&mut self, names: &str) -> &mut Driver {
        for name in names.split_whitespace() {
            let key = Key::from_label(name).or(Key::parse(name));
            self.send(Input::Key(key.unwrap_or_else(|| panic!("no key is named {name}"))));
        }
        self
    }

    /// Sends text as keys that all arrive at once, like a paste in a terminal without bracketed paste.
    pub fn type_burst(&mut self, text: &str) -> &mut Driver {
        let key = |c| if c == '\n' { Key::Enter } else { Key::Char(c) };
        let keystrokes = text.chars().map(|c| Keystroke { key: key(c), at: self.now });
        self.send(Input::Burst(keystrokes.collect()))
    }

    /// Presses and releases a key in the same instant, which is how VS Code on Windows sends each key repeat.
    pub fn press_with_release(&mut self, name: &str) -> &mut Driver {
        self.press(name).send(Input::Release(Key::parse(name).expect("the key has a name")))
    }

    pub fn release_space(&mut self) -> &mut Driver {
        self.send(Input::Release(Key::SPACE))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Driver {
        text.chars().fold(self, |driver, c| driver.send(Input::Key(Key::Char(c))))
    }

    /// Types a line of moves or a `:` command, and presses Enter.
    pub fn enter(&mut self, line: &str) -> &mut Driver {
        self.type_text(line).press("Enter")
    }

    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Driver {
        self.now += Duration::from_millis(milliseconds);
        self.send(Input::Tick)
    }

    /// Sets the window size, initially 80x24, for the mouse, pictures and `current_screen`.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Driver {
        self.window = Size::new(width, height);
        self
    }

    /// Whether the app has asked to quit since the last call.
    pub fn take_quit(&mut self) -> bool {
        std::mem::take(&mut self.has_quit)
    }
}
