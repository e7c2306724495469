//! Reads the terminal's input on background threads, so that drawing cannot skew the timestamps of keys.

mod burst;
#[cfg(unix)]
mod decoder;
mod keys;
#[cfg(unix)]
mod reports;

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};

use self::burst::BurstBuffer;
use super::LoopEvent;
use crate::app::Input;
use crate::context::input::MouseAction;
use crate::hanoi::Direction;

pub fn spawn(sender: Sender<LoopEvent>) {
    let (batches, arrivals) = mpsc::channel();
    spawn_reader(batches);
    std::thread::spawn(move || {
        let mut buffer = BurstBuffer::default();
        loop {
            let ready = match arrivals.recv_timeout(buffer.timeout()) {
                Ok(batch) => batch.into_iter().flat_map(|event| buffer.push(event)).collect(),
                Err(RecvTimeoutError::Timeout) => buffer.flush(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            for event in ready {
                let _ = sender.send(event);
            }
        }
        for event in buffer.push(LoopEvent::Terminate) {
            let _ = sender.send(event);
        }
    });
}

/// The events from one read of the terminal. They are sent together, so that a busy machine cannot split a burst.
type Batch = Vec<LoopEvent>;

/// crossterm's own reader swallows some of the terminal's replies, turns others into keys, and spins after a hang-up.
#[cfg(unix)]
fn spawn_reader(batches: Sender<Batch>) {
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::time::Duration;

    let (chunks, arrivals) = mpsc::channel();
    std::thread::spawn(move || {
        let mut keyboard: Box<dyn Read> = match std::fs::File::open("/dev/tty") {
            Ok(terminal) if !io::stdin().is_terminal() => Box::new(terminal),
            Ok(_) | Err(_) => Box::new(io::stdin()),
        };
        let mut chunk = [0; 4096];
        loop {
            match keyboard.read(&mut chunk).map_err(|error| error.kind()) {
                Ok(length @ 1..) => _ = chunks.send((chunk[..length].to_vec(), Instant::now())),
                Err(ErrorKind::Interrupted) => {}
                // Another program left the terminal non-blocking.
                Err(ErrorKind::WouldBlock) => std::thread::sleep(Duration::from_millis(4)),
                Ok(0) | Err(_) => return,
            }
        }
    });
    std::thread::spawn(move || {
        let mut decoder = decoder::Decoder::new(Instant::now());
        loop {
            let events = match arrivals.recv_timeout(decoder.timeout()) {
                Ok((chunk, at)) => decoder.feed(&chunk, at),
                Err(RecvTimeoutError::Timeout) => decoder.flush(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let _ = batches.send(events);
        }
    });
}

#[cfg(not(unix))]
fn spawn_reader(batches: Sender<Batch>) {
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let _ = batches.send(from_crossterm(event, Instant::now()).into_iter().collect());
        }
    });
}

fn from_crossterm(event: Event, at: Instant) -> Option<LoopEvent> {
    match event {
        Event::Key(key) => keys::to_input(key).map(|input| LoopEvent::Input(input, at)),
        Event::Paste(text) => Some(LoopEvent::Input(Input::Paste(text), at)),
        Event::Mouse(mouse) => {
            let position = glam::IVec2::new(mouse.column.into(), mouse.row.into());
            Some(LoopEvent::Mouse(mouse_action(mouse)?, position, at))
        }
        Event::Resize(..) => Some(LoopEvent::Resized),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn mouse_action(mouse: MouseEvent) -> Option<MouseAction> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(MouseAction::Press),
        MouseEventKind::Drag(MouseButton::Left) => Some(MouseAction::Drag),
        MouseEventKind::Up(MouseButton::Left) => Some(MouseAction::Release),
        MouseEventKind::ScrollUp => Some(MouseAction::Wheel(Direction::Back)),
        MouseEventKind::ScrollDown => Some(MouseAction::Wheel(Direction::Forward)),
        _another_button_or_mere_movement => None,
    }
}
