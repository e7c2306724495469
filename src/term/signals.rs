//! Signals: as messages for the event loop, and for commands that must end tidily.

use std::io;
use std::sync::mpsc::Sender;

#[cfg(unix)]
use signal_hook::{consts::*, iterator::Signals, low_level};

use super::Message;

#[cfg(unix)]
pub fn spawn(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                _ => Message::Ended,
            });
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn spawn(_sender: Sender<Message>) -> io::Result<()> {
    Ok(())
}

/// Returns once the shell lets the process go on.
pub fn stop_process() -> io::Result<()> {
    #[cfg(unix)]
    low_level::raise(SIGSTOP)?;
    Ok(())
}

/// What became of a Ctrl+C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interrupt {
    Handled,
    /// There was nothing to finish, so it ends the process as usual.
    Fatal,
}

/// For a command that has something to say before it stops. A second Ctrl+C always ends it.
#[cfg(unix)]
pub fn on_interrupt(handle: impl FnOnce() -> Interrupt + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        let mut last = signals.next();
        if handle() == Interrupt::Handled {
            // Some senders signal a process and then its group, which is no second Ctrl+C.
            const SAME_INTERRUPT: std::time::Duration = std::time::Duration::from_millis(100);
            let first = std::time::Instant::now();
            last = signals.find(|_| first.elapsed() > SAME_INTERRUPT);
        }
        if let Some(signal) = last {
            let _ = low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn on_interrupt(_handle: impl FnOnce() -> Interrupt + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// A write past `ulimit -f` then fails like one to a full disk, and does not kill the process.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}
