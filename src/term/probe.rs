//! Asks the terminal what it can do and waits for its answers, without starting the app.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crossterm::terminal;

use super::capabilities::{self, Capabilities, QUERY_KITTY_GRAPHICS};
use super::{LoopEvent, environment, input};
use crate::settings::Environment;

/// Long enough for a slow link. Only a terminal that never answers makes the user wait this long.
const TIMEOUT: Duration = Duration::from_secs(2);
/// Removes whatever a terminal printed of the queries that it does not know.
const ERASE_LINE: &str = "\r\x1b[2K";

/// `None` if there is no terminal. Standard error will do, so that the answers can be redirected to a file.
pub fn probe(detected: &Environment) -> Option<Capabilities> {
    let mut out: Box<dyn Write> = match (io::stdout(), io::stderr()) {
        _ if environment::is_dumb() => return None,
        (stdout, _) if stdout.is_terminal() => Box::new(stdout),
        (_, stderr) if stderr.is_terminal() => Box::new(stderr),
        _ => return None,
    };
    let cell = environment::cell_size();
    let mut queries = capabilities::queries(&Environment { cell, ..detected.clone() });
    let mut answers = Capabilities::default();
    if queries.is_empty() {
        return Some(answers);
    }
    if cell.is_none() && !environment::is_multiplexed() {
        queries.insert_str(0, QUERY_KITTY_GRAPHICS);
    }

    terminal::enable_raw_mode().ok()?;
    let (sender, events) = mpsc::channel();
    input::spawn(sender);
    let _ = write!(out, "{queries}{ERASE_LINE}").and_then(|()| out.flush());
    let deadline = Instant::now() + TIMEOUT;
    while !answers.has_answered
        && let Some(time_left) = deadline.checked_duration_since(Instant::now())
        && let Ok(event) = events.recv_timeout(time_left)
    {
        if let LoopEvent::Reply(reply, _) = event {
            answers.record(reply);
        }
    }
    let _ = terminal::disable_raw_mode();
    Some(answers)
}
