//! The way in for the tests and the benchmarks, built only with the `test-support` feature. It promises nothing.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::{Frame, Terminal};
use unicode_width::UnicodeWidthStr;

use crate::app::jobs::Job;
use crate::app::{App, Effect, Event, StoreNews};
use crate::cube::{Cube, Sequence};
use crate::settings::{ColorDepth, Detected, Key, Language};
use crate::store::{self, Parsed};
use crate::timing::{Book, Id, Record, UnixTime};
pub use crate::ui::key_reference;

const DATE: UnixTime = 1_790_000_000;

/// Appends what a driver has recorded to a real file.
pub fn appender(path: PathBuf) -> impl FnMut(&mut Driver) {
    let mut journal = store::Journal::new(path);
    move |driver| {
        journal
            .append(&mut (), |(), _| {}, |()| std::mem::take(&mut driver.saved))
            .expect("the file is writable")
    }
}

/// How many solves a file holds, and their export. `None` if it is refused.
pub fn import_and_export(file: &[u8]) -> Option<(usize, Vec<u8>)> {
    let context = store::import::Context {
        name: "file",
        zone: &TimeZone::UTC,
        legacy_encoding: encoding_rs::WINDOWS_1252,
    };
    let mut book = Book::default();
    let mut ids = (0..).map(Id);
    let mut exported = Vec::new();
    let records = store::import::merge(&book, store::import::read(file, &context).ok()?.0, || {
        ids.next().unwrap_or(Id(0))
    });
    for record in records {
        book.apply(record);
    }
    store::export::cstimer(&book.sessions.iter().collect::<Vec<_>>(), &mut exported).ok()?;
    Some((book.sessions.iter().map(|session| session.solves().len()).sum(), exported))
}

/// The app on a clock that moves only when told to.
pub struct Driver {
    app: App,
    now: Instant,
    began: Instant,
    saved: Vec<Record>,
    clipboard: String,
    has_quit: bool,
    /// Jobs wait here while they are held. Otherwise each is answered at once.
    held_jobs: Option<VecDeque<Job>>,
}

impl Driver {
    /// Starts the app as these command-line arguments would, with seed 1 unless they give another.
    pub fn launch(arguments: &str) -> Driver {
        Driver::start(arguments, None)
    }

    pub fn configured(arguments: &str, config: &Path) -> Driver {
        Driver::start(arguments, Some(config))
    }

    fn start(arguments: &str, config: Option<&Path>) -> Driver {
        let mut words: Vec<&str> = arguments.split_whitespace().collect();
        if !words.contains(&"--seed") {
            words.splice(..0, ["--seed", "1"]);
        }
        let detected = Detected {
            zone: TimeZone::UTC,
            theme: Default::default(),
            lang: Language::English,
            color: ColorDepth::True,
        };
        let launch =
            crate::cli::launch_for(&words, config, detected).expect("the arguments are valid");
        let now = Instant::now();
        let mut driver = Driver {
            app: App::new(launch, now),
            now,
            began: now,
            saved: Vec::new(),
            clipboard: String::new(),
            has_quit: false,
            held_jobs: None,
        };
        driver.load("");
        driver
    }

    fn send(&mut self, event: Event) -> &mut Driver {
        for effect in
            self.app.update(event, self.now, DATE + (self.now - self.began).as_secs() as UnixTime)
        {
            match effect {
                Effect::Run(job) => match &mut self.held_jobs {
                    Some(held) => held.push_back(job),
                    None => self.answer(job),
                },
                Effect::Quit => self.has_quit = true,
                Effect::Save(record) => self.saved.push(record),
                Effect::Copy(text) => self.clipboard = text,
                Effect::SaveSetting(_)
                | Effect::Refresh
                | Effect::Bell
                | Effect::Repaint
                | Effect::Suspend => {}
            }
        }
        self
    }

    fn answer(&mut self, job: Job) {
        if let Some(answer) = job.run(&Default::default()) {
            self.send(Event::Answer(answer));
        }
    }

    /// Takes these lines as the stored file.
    pub fn load(&mut self, lines: &str) -> &mut Driver {
        let mut book = Book::default();
        for line in lines.lines() {
            let Parsed::Record(record) = store::parse(line.as_bytes()) else {
                panic!("not a record: {line}")
            };
            book.apply(record);
        }
        for session in book.sessions.iter() {
            session.summary();
        }
        self.send(Event::Store(StoreNews::Loaded(Box::new(book), None)))
    }

    /// The lines that the app would have stored if it quit now.
    pub fn saved(&mut self) -> String {
        store::lines_of(&self.send(Event::Quitting).saved)
    }

    pub fn hold_jobs(&mut self) -> &mut Driver {
        self.held_jobs.get_or_insert_default();
        self
    }

    /// As the workers do: of each kind of job, only the last is answered.
    pub fn finish_newest_jobs(&mut self) -> &mut Driver {
        let jobs = self.held_jobs.replace(VecDeque::new());
        let mut kinds = std::collections::HashSet::new();
        for job in
            jobs.into_iter().flatten().rev().filter(|job| kinds.insert(std::mem::discriminant(job)))
        {
            self.answer(job);
        }
        self
    }

    /// The cube before the first move of the history.
    pub fn start_cube(&self) -> &Cube {
        &self.app.cube.round().history.start
    }

    pub fn finish_one_job(&mut self) -> &mut Driver {
        let job = self.held_jobs.as_mut().and_then(VecDeque::pop_front);
        self.answer(job.expect("a job is waiting"));
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Event::Paste(text.into()))
    }

    /// Presses keys by name, as in `"Space Left Ctrl+Z r"`.
    pub fn press(&mut self, names: &str) -> &mut Driver {
        for name in names.split_whitespace() {
            self.send(Event::Key(
                Key::named(name).unwrap_or_else(|| panic!("no key is named {name}")),
            ));
        }
        self
    }

    pub fn release_space(&mut self) -> &mut Driver {
        self.send(Event::Release(Key::SPACE))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Driver {
        text.chars().fold(self, |driver, character| driver.send(Event::Key(Key::Char(character))))
    }

    /// Types a line of moves or a `:` command, and presses Enter.
    pub fn enter(&mut self, line: &str) -> &mut Driver {
        self.type_text(line).press("Enter")
    }

    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Driver {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick)
    }

    pub fn clipboard(&self) -> String {
        self.clipboard.clone()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn farewell(&self) -> String {
        self.app.farewell()
    }

    /// Whether the app would sleep until the next key.
    pub fn is_idle(&self) -> bool {
        self.app.next_frame().is_none()
    }

    pub fn timer_ms(&self) -> u128 {
        self.app.cube.clock().timer.elapsed(self.now).as_millis()
    }

    /// The Learn tab's cube.
    pub fn bench(&self) -> &Cube {
        self.app.learn.bench.round().cube()
    }

    pub fn bench_scramble(&self) -> Sequence {
        self.app.learn.bench.round().scramble.clone().unwrap_or_default()
    }

    pub fn cube(&self) -> &Cube {
        self.app.cube.round().cube()
    }

    /// The cube as the picture has it, which may be some moves behind.
    pub fn shown_cube(&self) -> &Cube {
        self.app.cube.playback.shown()
    }

    pub fn scramble(&self) -> Sequence {
        self.app.cube.round().scramble.clone().unwrap_or_default()
    }

    /// The moves that are on the cube.
    pub fn history(&self) -> Sequence {
        self.app.cube.round().history.made().iter().map(|played| played.turn).collect()
    }

    pub fn draw(&self, frame: &mut Frame) {
        crate::ui::draw(&self.app, frame);
    }

    pub fn buffer(&self, width: u16, height: u16) -> Buffer {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let Ok(frame) = terminal.draw(|frame| self.draw(frame));
        frame.buffer.clone()
    }

    /// The screen's text, a line a row.
    pub fn screen(&self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let rows = buffer.content.chunks(width.max(1).into()).map(|cells| {
            let mut line = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            format!("{}\n", line.trim_end())
        });
        rows.collect()
    }
}
