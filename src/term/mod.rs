//! The real terminal: its modes, its keys, signals and the event loop. The only user of crossterm.

mod capabilities;
mod display;
mod environment;
mod event_loop;
mod exporter;
mod guard;
mod input;
mod journal_writer;
mod signals;
mod workers;

#[cfg(feature = "test-support")]
pub use display::{Gallery, Protocol, Surface};
pub use environment::{detect, has_terminal, is_interactive};
pub use event_loop::{Ending, run};
pub use signals::{Interrupt, on_interrupt, survive_file_size_limit};

use std::time::Instant;

use glam::IVec2;

use self::capabilities::Answer;
use crate::app::Input;
use crate::app::mouse::Deed;

/// What wakes the event loop.
enum Message {
    Input(Input, Instant),
    /// In cells or in pixels, from 0. It means what the last frame put there.
    Mouse(Deed, IVec2, Instant),
    Answer(Answer, Instant),
    Resized,
    /// The process was stopped and goes on, with the terminal in an unknown state.
    Continued,
    Suspend,
    /// A signal asks for the end, or the terminal is gone.
    Ended,
}
