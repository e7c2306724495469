//! Requests from the operating system: as events for the event loop, and for commands that clean up before they end.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::{ignore_file_size_signal, on_interrupt, spawn, stop_process};
#[cfg(windows)]
pub use self::windows::{ignore_file_size_signal, on_interrupt, spawn, stop_process};

/// What the handler did about a Ctrl+C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interrupt {
    Handled,
    /// There was nothing to finish, so the signal ends the process as usual.
    Fatal,
}
