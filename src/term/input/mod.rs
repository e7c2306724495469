//! Reads the terminal on threads of its own, so that drawing cannot skew the time of a key.

#[cfg(unix)]
mod decoder;
mod keys;
#[cfg(unix)]
mod reports;

use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};

use super::Message;
use crate::app::Input;
use crate::app::mouse::Deed;
use crate::hanoi::Direction;

/// crossterm's reader swallows some of the terminal's answers, makes keys of others, and spins on a hang-up.
#[cfg(unix)]
pub fn spawn(sender: Sender<Message>) {
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::sync::mpsc::{self, RecvTimeoutError};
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
            for message in messages {
                let _ = sender.send(message);
            }
        }
        let _ = sender.send(Message::Ended);
    });
}

#[cfg(not(unix))]
pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            if let Some(message) = message(event, Instant::now()) {
                let _ = sender.send(message);
            }
        }
        let _ = sender.send(Message::Ended);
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
