//! The real terminal: its modes, its input, signals and the event loop. No other module uses crossterm.

mod capabilities;
mod devices;
mod display;
mod environment;
mod event_loop;
mod exporter;
mod guard;
mod input;
mod journal_writer;
mod probe;
mod signals;
mod workers;

pub use capabilities::Capabilities;
pub use crossterm::terminal::size;
#[cfg(feature = "test-support")]
pub use display::{GraphicsConfig, ImageCache, Protocol};
pub use environment::{detect, has_terminal, is_interactive, is_multiplexed, supports_queries};
pub use event_loop::{AppExit, run};
pub use probe::probe;
pub use signals::{Interrupt, ignore_file_size_signal, on_interrupt};

use std::time::Instant;

use glam::IVec2;

use self::capabilities::Reply;
use self::devices::ConnectionId;
use crate::app::Input;
use crate::context::input::MouseAction;
use crate::device::DeviceEvent;

/// An event that wakes the event loop.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control, and is not queried"))]
enum LoopEvent {
    Input(Input, Instant),
    /// The position counts cells or pixels from 0, and is looked up in the last frame that was drawn.
    Mouse(MouseAction, IVec2, Instant),
    /// An event of the device that was connected as this one.
    Device(ConnectionId, DeviceEvent, Instant),
    Reply(Reply, Instant),
    Resized,
    /// The process was stopped and has resumed, with the terminal in an unknown state.
    Continued,
    Suspend,
    /// A signal asks the process to end, or the terminal is gone.
    Terminate,
}
