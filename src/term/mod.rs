//! The real terminal: its modes, its keys, signals and the event loop. The only user of crossterm.

mod environment;
mod event_loop;
mod guard;
mod hang_up;
mod input;
mod keeper;
mod signals;
mod workers;

pub use environment::{detect, is_interactive};
pub use event_loop::{Ending, run};
pub use signals::survive_file_size_limit;

use std::time::Instant;

use ratatui::layout::Position;

use crate::app::Input;

/// What wakes the event loop.
enum Message {
    Input(Input, Instant),
    /// Of the left button. It means what the last frame put there.
    Click(Position, Instant),
    Resized,
    /// The process was stopped and goes on, with the terminal in an unknown state.
    Continued,
    Suspend,
    /// A signal asks for the end, or the terminal is gone.
    Ended,
}
