//! The app without a terminal.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Input, Keystroke};
use crate::components::attempt::AttemptStage;
use crate::components::board::Board;
use crate::context::input::{ClickTarget, Shortcut};
use crate::context::{Effect, Job, Records, StoreEvent, Tab};
use crate::cube::{Cube, Sequence};
use crate::puzzle::Moves;
use crate::settings::{ColorDepth, Environment, Graphics, Key, Language};
use crate::store::{self, LineReader};
use crate::tabs::learn::Activity;
use crate::tabs::solves::Mode;
use crate::tabs::timer::Task;
use crate::timing::{Id, JournalEntry, PracticeReason, SolveDatabase, UnixTime};
use crate::widgets::FrameLayout;

const DATE: UnixTime = 1_790_000_000;

/// The app on a clock that moves only when told to.
pub struct Driver {
    pub(super) app: App,
    now: Instant,
    began: Instant,
    pub(super) saved: Vec<JournalEntry>,
    pub(super) window: Size,
    clipboard: String,
    has_quit: bool,
    /// Jobs wait here while they are held. Otherwise each is answered at once.
    held_jobs: Option<VecDeque<Job>>,
}

pub(super) fn entries_of(lines: &str) -> Vec<JournalEntry> {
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
    /// Starts the app as these command-line arguments would, with seed 1 unless they give another.
    pub fn launch(arguments: &str) -> Driver {
        Driver::start(arguments, None, "")
    }

    /// With these lines as the stored file from the start.
    pub fn with_journal(arguments: &str, journal: &str) -> Driver {
        Driver::start(arguments, None, journal)
    }

    pub fn configured(arguments: &str, config: &Path) -> Driver {
        Driver::start(arguments, Some(config), "")
    }

    fn start(arguments: &str, config: Option<&Path>, journal: &str) -> Driver {
        let mut words: Vec<&str> = arguments.split_whitespace().collect();
        if !words.contains(&"--seed") {
            words.splice(..0, ["--seed", "1"]);
        }
        let detected = Environment {
            zone: TimeZone::UTC,
            theme: Default::default(),
            lang: Language::English,
            color: ColorDepth::True,
            graphics: Graphics::Text,
            cell: None,
            claims_releases: false,
        };
        let launch =
            crate::cli::launch_for(&words, config, detected).expect("the arguments are valid");
        let now = Instant::now();
        let mut driver = Driver {
            app: App::new(launch, now),
            now,
            began: now,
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
        for effect in
            self.app.update(input, self.now, DATE + (self.now - self.began).as_secs() as UnixTime)
        {
            match effect {
                Effect::Run(job) => match &mut self.held_jobs {
                    Some(held) => held.push_back(job),
                    None => self.answer(job),
                },
                Effect::Quit => self.has_quit = true,
                Effect::Save(entry) => self.saved.push(entry),
                Effect::Copy(text) => self.clipboard = text,
                Effect::SaveSetting(_)
                | Effect::Refresh
                | Effect::Export(_)
                | Effect::Bell
                | Effect::Repaint
                | Effect::Suspend => {}
            }
        }
        self
    }

    fn answer(&mut self, job: Job) {
        let mut reports = Vec::new();
        job.run(&Default::default(), |report| reports.push(report));
        for report in reports {
            self.send(Input::Report(report));
        }
    }

    /// Takes these lines as the stored file.
    pub fn load(&mut self, lines: &str) -> &mut Driver {
        self.load_as(0, lines)
    }

    /// As one of several windows or machines, each of which makes ids of its own.
    pub fn load_as(&mut self, window: u64, lines: &str) -> &mut Driver {
        let book = SolveDatabase::from_iter(entries_of(lines));
        for session in book.all_sessions.iter() {
            session.stats();
        }
        // Ids are the same in every run, but never those of what is loaded.
        self.app.ctx.records = Records::new(Id(window << 56 | (1 + lines.len() as u64) << 32), &[]);
        self.app.ctx.sessions = Default::default();
        self.send(Input::Store(StoreEvent::Loaded(Box::new(book), None)))
    }

    /// The lines that the app would have stored if it quit now.
    pub fn saved(&mut self) -> String {
        store::to_lines(&self.send(Input::Quitting).saved)
    }

    /// The lines that the app has stored since this was last called.
    pub fn take_saved(&mut self) -> String {
        store::to_lines(&std::mem::take(&mut self.saved))
    }

    /// Takes these lines as another window's additions to the stored file.
    pub fn receive(&mut self, lines: &str) -> &mut Driver {
        self.send(Input::Store(StoreEvent::Added(entries_of(lines))))
    }

    pub fn hold_jobs(&mut self) -> &mut Driver {
        self.held_jobs.get_or_insert_default();
        self
    }

    /// As the workers do: of each asker's jobs, only the last is answered.
    pub fn finish_newest_jobs(&mut self) -> &mut Driver {
        let jobs = self.held_jobs.replace(VecDeque::new());
        let mut askers = std::collections::HashSet::new();
        for job in jobs.into_iter().flatten().rev().filter(|job| askers.insert(job.worker)) {
            self.answer(job);
        }
        self
    }

    /// How many moves the picture has yet to show.
    pub fn moves_behind(&self) -> usize {
        self.app.cube.board.playback.behind()
    }

    pub fn finish_one_job(&mut self) -> &mut Driver {
        let job = self.held_jobs.as_mut().and_then(VecDeque::pop_front);
        self.answer(job.expect("a job is waiting"));
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.send(Input::Paste(text.into()))
    }

    /// Presses keys by name, as in `"Space Left Ctrl+Z r"`.
    pub fn press(&mut self, names: &str) -> &mut Driver {
        for name in names.split_whitespace() {
            self.send(Input::Key(
                Key::from_label(name)
                    .or(Key::parse(name))
                    .unwrap_or_else(|| panic!("no key is named {name}")),
            ));
        }
        self
    }

    /// Text that arrives as keys, all in one instant.
    pub fn burst(&mut self, text: &str) -> &mut Driver {
        let keystroke = |character| Keystroke {
            key: if character == '\n' { Key::Enter } else { Key::Char(character) },
            at: self.now,
        };
        self.send(Input::Burst(text.chars().map(keystroke).collect()))
    }

    /// A press with its release in the same instant, as VS Code on Windows sends each repeat of a key.
    pub fn press_with_release(&mut self, name: &str) -> &mut Driver {
        self.press(name).send(Input::Release(Key::parse(name).expect("the key has a name")))
    }

    pub fn release_space(&mut self) -> &mut Driver {
        self.send(Input::Release(Key::SPACE))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Driver {
        text.chars().fold(self, |driver, character| driver.send(Input::Key(Key::Char(character))))
    }

    /// Types a line of moves or a `:` command, and presses Enter.
    pub fn enter(&mut self, line: &str) -> &mut Driver {
        self.type_text(line).press("Enter")
    }

    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Driver {
        self.now += Duration::from_millis(milliseconds);
        self.send(Input::Tick)
    }

    pub fn clipboard(&self) -> String {
        self.clipboard.clone()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether it has asked to quit since this was last called.
    pub fn take_quit(&mut self) -> bool {
        std::mem::take(&mut self.has_quit)
    }

    pub fn farewell(&self) -> String {
        self.app.farewell()
    }

    /// Whether the app would sleep until the next key.
    pub fn is_idle(&self) -> bool {
        self.app.next_frame().is_none()
    }

    /// The Timer tab's while that is shown, and otherwise the Cube tab's.
    pub fn timer_ms(&self) -> u128 {
        let clock = if self.app.tab == Tab::Timer {
            self.app.timer.attempt.clock
        } else {
            self.app.cube.attempt.clock
        };
        clock.timer.elapsed(self.now).as_millis()
    }

    fn learn_board(&self) -> (&Board, Option<&Moves>) {
        match &self.app.learn.activity {
            Activity::Notation(notation) => (&notation.board, None),
            Activity::Lesson(lesson) => (&lesson.board, lesson.scramble()),
            Activity::Training(trainer) => (&trainer.board, trainer.scramble()),
            Activity::Menu | Activity::Painting(_) => panic!("this activity has no board"),
        }
    }

    /// The Learn tab's cube.
    pub fn bench(&self) -> &Cube {
        self.learn_board().0.cube()
    }

    pub fn reviewed_cube(&self) -> &Cube {
        let Mode::Review(viewer) = &self.app.solves.mode else { panic!("no review is open") };
        viewer.replay.history.cube()
    }

    pub fn ghost_cube(&self) -> &Cube {
        self.app.cube.ghost.as_ref().expect("there is a race").replay.history.cube()
    }

    pub fn bench_scramble(&self) -> Sequence {
        self.learn_board().1.map(Moves::to_sequence).unwrap_or_default()
    }

    pub fn tab(&self) -> String {
        format!("{:?}", self.app.tab)
    }

    /// Whether the last input was refused, aloud or not.
    pub fn was_refused(&self) -> bool {
        self.app.refusal.is_some()
    }

    pub fn has_notice(&self) -> bool {
        self.app.ctx.notice.is_some()
    }

    /// When the Cube tab's scramble was put up, if its attempt has started and is not one that was resumed.
    pub fn started_attempt(&self) -> Option<Instant> {
        let attempt = &self.app.cube.attempt;
        let has_started = !matches!(attempt.stage(), AttemptStage::Free | AttemptStage::Ready);
        attempt
            .shown_at
            .filter(|_| has_started && attempt.practice != Some(PracticeReason::Resumed))
    }

    pub fn is_stopwatch_running(&self) -> bool {
        self.app.timer.attempt.is_stopwatch_running()
            || matches!(self.app.timer.task, Task::Solution(_))
    }

    /// The id of the last solve that the Timer tab stored.
    pub fn last_timed(&self) -> Option<String> {
        self.app.timer.latest.map(String::from)
    }

    /// Every job that is held fails.
    pub fn fail_jobs(&mut self) -> &mut Driver {
        for job in self.held_jobs.replace(VecDeque::new()).unwrap_or_default() {
            self.answer(job.made_to_fail());
        }
        self
    }

    pub fn held_jobs(&self) -> usize {
        self.held_jobs.as_ref().map_or(0, VecDeque::len)
    }

    /// What the footer shows at 80x24: a key as the screen names it, or a `:` command. A key may come twice.
    pub fn footer_keys(&self) -> Vec<String> {
        let (_, placed) = self.render(80, 24);
        let in_footer = placed.regions.into_iter().filter(|(area, _)| area.y == 23);
        let names = in_footer.flat_map(|(_, click)| match click {
            ClickTarget::Shortcut(Shortcut::Either(first, second)) => {
                vec![first.to_string(), second.to_string()]
            }
            ClickTarget::Shortcut(shortcut) => vec![shortcut.to_string()],
            _not_in_the_footer => Vec::new(),
        });
        names.collect()
    }

    /// For the mouse and for screenshots. It is 80x24 at first.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Driver {
        self.window = Size::new(width, height);
        self
    }

    pub(super) fn placed(&self) -> FrameLayout {
        let Ok(mut terminal) =
            Terminal::new(TestBackend::new(self.window.width, self.window.height));
        crate::app::view::draw(&self.app, &mut terminal.get_frame())
    }

    pub(super) fn redetect(&mut self, change: impl FnOnce(&mut Environment)) -> &mut Driver {
        let mut detected = self.app.ctx.detected.clone();
        change(&mut detected);
        self.send(Input::Terminal(detected))
    }

    pub fn cube(&self) -> &Cube {
        self.app.cube.board.cube()
    }

    /// The cube as the picture has it, which may be some moves behind.
    pub fn shown_cube(&self) -> &Cube {
        self.app.cube.board.playback.shown().as_cube().expect("a cube is on the board")
    }

    /// The Timer tab's while that is shown, and otherwise the Cube tab's.
    pub fn scramble(&self) -> Sequence {
        self.any_scramble().to_sequence()
    }

    pub fn written_scramble(&self) -> String {
        self.any_scramble().to_string()
    }

    fn any_scramble(&self) -> Moves {
        let scramble = match self.app.tab {
            Tab::Timer => self.app.timer.moves(&self.app.ctx),
            Tab::Cube | Tab::Hanoi | Tab::Solves | Tab::Learn => {
                self.app.cube.attempt.scramble_moves()
            }
        };
        scramble.cloned().unwrap_or_default()
    }

    /// The moves that are on the cube.
    pub fn history(&self) -> Sequence {
        self.app.cube.board.history().turns().to_sequence()
    }

    pub fn written_history(&self) -> String {
        self.app.cube.board.history().turns().to_string()
    }

    /// Of any puzzle, as `apply --format facelets` prints it.
    pub fn state(&self) -> String {
        self.app.cube.board.state().to_string()
    }

    pub fn is_solved(&self) -> bool {
        self.app.cube.board.state().is_solved()
    }

    /// Whether the moves of the history lead to the state, and the picture has caught up or will.
    pub fn is_consistent(&self) -> bool {
        let board = &self.app.cube.board;
        let history = board.history();
        history.start.clone().after(&history.turns()) == *history.state()
            && (board.playback.behind() > 0 || board.playback.shown() == history.state())
    }

    pub fn draw(&self, frame: &mut Frame) {
        crate::app::view::draw(&self.app, frame);
    }

    pub(super) fn render(&self, width: u16, height: u16) -> (Buffer, FrameLayout) {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let mut placed = FrameLayout::default();
        let Ok(frame) = terminal.draw(|frame| placed = crate::app::view::draw(&self.app, frame));
        (frame.buffer.clone(), placed)
    }

    pub fn buffer(&self, width: u16, height: u16) -> Buffer {
        self.render(width, height).0
    }

    /// The screen's text at the size last given to `resize`.
    pub fn in_window(&self) -> String {
        self.screen(self.window.width, self.window.height)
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
