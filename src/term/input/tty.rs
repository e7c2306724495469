//! Reads the bytes of a Unix terminal.
//!
//! crossterm's own reader swallows some of the terminal's replies, turns others into keys, and spins after a hang-up.

use std::io::{self, ErrorKind, IsTerminal, Read};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Batch;
use super::decoder::Decoder;

pub fn spawn_reader(batches: Sender<Batch>) {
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
        let mut decoder = Decoder::new(Instant::now());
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
