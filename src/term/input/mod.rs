//! Reads the terminal's input on background threads, so that drawing cannot skew the timestamps of keys.

mod burst;
#[cfg(windows)]
mod console;
#[cfg(unix)]
mod decoder;
mod keys;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod tty;

use std::sync::mpsc::{self, RecvTimeoutError, Sender};

use self::burst::BurstBuffer;
#[cfg(windows)]
use self::console::spawn_reader;
#[cfg(unix)]
use self::tty::spawn_reader;
use super::LoopEvent;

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
