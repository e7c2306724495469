//! The real terminal: its modes, its keys, signals and the event loop. The only user of crossterm.

mod environment;
mod event_loop;
mod guard;
mod input;
mod keeper;
mod signals;
mod workers;

pub use environment::{detect, is_interactive};
pub use event_loop::{Ending, run};

use std::time::Instant;

use crate::app::Event;

/// What wakes the event loop.
enum Message {
    Event(Event, Instant),
    Resized,
    /// The process was stopped and goes on, with the terminal in an unknown state.
    Continued,
    Suspend,
    /// A signal asks for the end, or the terminal is gone.
    Ended,
}
