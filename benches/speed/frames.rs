//! From a key to the bytes of a finished frame, at 160x48.

use std::cell::Cell;
use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::widgets::Block;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};
use twistack::internals::Driver;

use crate::measure::{Sampling, compare};

pub const SAMPLING: Sampling = Sampling { rounds: 21, calls: 200 };

#[derive(Clone, Default)]
pub struct ByteCounter(Rc<Cell<usize>>);

impl Write for ByteCounter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set(self.0.get() + bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Output(Terminal<CrosstermBackend<BufWriter<ByteCounter>>>);

impl Output {
    fn new(counter: ByteCounter) -> Output {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 160, 48)) };
        let backend = CrosstermBackend::new(BufWriter::new(counter));
        Output(
            Terminal::with_options(backend, options).expect("a fixed viewport needs no terminal"),
        )
    }

    fn draw(&mut self, draw: impl FnOnce(&mut Frame)) {
        self.0.draw(draw).expect("counting cannot fail");
    }
}

fn empty_frames() -> impl FnMut() {
    let mut output = Output::new(ByteCounter::default());
    move || output.draw(|frame| frame.render_widget(Block::bordered(), frame.area()))
}

pub fn frames(
    mut app: Driver,
    mut step: impl FnMut(&mut Driver),
    counter: ByteCounter,
) -> impl FnMut() {
    let mut output = Output::new(counter);
    move || {
        step(&mut app);
        output.draw(|frame| app.draw(frame));
    }
}

/// Turns a scrambled cube with the history given, and takes the turn back, so that the history stays as long.
fn turning_frames(history: &str) -> impl FnMut() + use<> {
    let mut app = Driver::launch("--keys letters");
    app.enter(":view net").press("Space").paste(history).press("Enter");
    let mut keys = "r Left u Left f Left".split(' ').cycle();
    let press = move |app: &mut Driver| {
        app.wait_ms(100).press(keys.next().unwrap_or_default());
    };
    frames(app, press, ByteCounter::default())
}

/// Types a line at the prompt and deletes it again. Every key turns the cube.
fn typing_frames() -> impl FnMut() {
    let mut app = Driver::launch("");
    app.enter(":view net").press("Space").enter("d");
    let keys = "r u ' f 2 l d ' b 2".split(' ');
    let mut keys = keys.clone().chain(keys.map(|_| "Backspace")).cycle();
    let press = move |app: &mut Driver| {
        app.wait_ms(100).press(keys.next().unwrap_or_default());
    };
    frames(app, press, ByteCounter::default())
}

fn hanoi_frames_at(number: &str) -> impl FnMut() + use<> {
    let mut app = Driver::launch("hanoi --disks 100");
    app.enter(":panel tree").enter(&format!(":seek {number}"));
    let mut keys = ["Right", "Left"].into_iter().cycle();
    frames(app, move |app| _ = app.press(keys.next().unwrap_or_default()), ByteCounter::default())
}

/// A turn every seven frames at 60 a second, so that every frame is in mid-turn.
fn measure_3d(layers: u8, view: &str) {
    let mut app = Driver::launch(&format!("--keys letters --size {layers}"));
    app.enter(&format!(":view {view}")).press("Space");
    let mut keys = "r u m f x L D y".split(' ').cycle();
    let mut frame = 0;
    let counter = ByteCounter::default();
    let step = |app: &mut Driver| {
        if frame % 7 == 0 {
            app.press(keys.next().unwrap_or_default());
        }
        app.wait_ms(16);
        frame += 1;
    };
    let label = format!("{layers}x{layers} in mid-turn, view {view} / empty frame");
    compare(&label, SAMPLING, frames(app, step, counter.clone()), empty_frames());
    println!("    {:.1} kB a frame", counter.0.get() as f64 / f64::from(frame) / 1000.0);
}

/// The cube of a guided solve keeps turning, on the Learn tab or, for comparison, alone in 3D on the Cube tab.
fn lesson_frames(is_lesson: bool) -> impl FnMut() {
    let mut app = Driver::launch("--keys letters");
    app.enter(":view 3d").press(if is_lesson {
        "Shift+Tab End Up Up Up Up Up Enter"
    } else {
        "Space"
    });
    let mut frame = 0;
    let step = move |app: &mut Driver| {
        if frame % 7 == 0 {
            app.press("u");
        }
        app.wait_ms(16);
        frame += 1;
    };
    frames(app, step, ByteCounter::default())
}

pub fn run() {
    compare(
        "lesson / its cube alone, in mid-turn",
        SAMPLING,
        lesson_frames(true),
        lesson_frames(false),
    );
    for (layers, view) in [(3, "3d"), (7, "3d"), (3, "both"), (7, "both")] {
        measure_3d(layers, view);
    }
    compare(
        "100 disks at move 10^30 / at move 1",
        SAMPLING,
        hanoi_frames_at("1e30"),
        hanoi_frames_at("1"),
    );
    compare("typed move to net frame / empty frame", SAMPLING, typing_frames(), empty_frames());
    compare("key to net frame / empty frame", SAMPLING, turning_frames("D"), empty_frames());
    compare(
        "after 100,000 moves / after 1",
        SAMPLING,
        turning_frames("(D L)50000"),
        turning_frames("D"),
    );
    compare(
        "after 100,000 moves / after 400, a full history pane",
        SAMPLING,
        turning_frames("(D L)50000"),
        turning_frames("(D L)200"),
    );
}
