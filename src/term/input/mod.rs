//! Reads the terminal on threads of its own, so that drawing cannot skew the time of a key.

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
use super::Message;
use crate::app::Input;
use crate::context::input::Deed;
use crate::hanoi::Direction;

pub fn spawn(sender: Sender<Message>) {
    let (batches, arrivals) = mpsc::channel();
    spawn_reader(batches);
    std::thread::spawn(move || {
        let mut buffer = BurstBuffer::default();
        loop {
            let ready = match arrivals.recv_timeout(buffer.timeout()) {
                Ok(batch) => batch.into_iter().flat_map(|message| buffer.push(message)).collect(),
                Err(RecvTimeoutError::Timeout) => buffer.flush(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            for message in ready {
                let _ = sender.send(message);
            }
        }
        for message in buffer.push(Message::Ended) {
            let _ = sender.send(message);
        }
    });
}

/// What one read of the terminal held. It is sent whole, so that a busy machine cannot pull a burst apart.
type Batch = Vec<Message>;

/// crossterm's reader swallows some of the terminal's answers, makes keys of others, and spins on a hang-up.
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
            let messages = match arrivals.recv_timeout(decoder.patience()) {
                Ok((chunk, at)) => decoder.feed(&chunk, at),
                Err(RecvTimeoutError::Timeout) => decoder.give_up(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            let _ = batches.send(messages);
        }
    });
}

#[cfg(not(unix))]
fn spawn_reader(batches: Sender<Batch>) {
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let _ = batches.send(message(event, Instant::now()).into_iter().collect());
        }
    });
}

fn message(event: Event, at: Instant) -> Option<Message> {
    match event {
        Event::Key(key) => keys::input(key).map(|input| Message::Input(input, at)),
        Event::Paste(text) => Some(Message::Input(Input::Paste(text), at)),
        Event::Mouse(mouse) => {
            let place = glam::IVec2::new(mouse.column.into(), mouse.row.into());
            Some(Message::Mouse(deed(mouse)?, place, at))
        }
        Event::Resize(..) => Some(Message::Resized),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn deed(mouse: MouseEvent) -> Option<Deed> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Deed::Press),
        MouseEventKind::Drag(MouseButton::Left) => Some(Deed::Drag),
        MouseEventKind::Up(MouseButton::Left) => Some(Deed::Release),
        MouseEventKind::ScrollUp => Some(Deed::Wheel(Direction::Back)),
        MouseEventKind::ScrollDown => Some(Deed::Wheel(Direction::Forward)),
        _another_button_or_mere_movement => None,
    }
}
