//! Unix signals: as events for the event loop, and for commands that must clean up before they end.

use std::io;
use std::sync::mpsc::Sender;

#[cfg(unix)]
use signal_hook::{consts::*, iterator::Signals, low_level};

use super::LoopEvent;

#[cfg(unix)]
pub fn spawn(sender: Sender<LoopEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => LoopEvent::Suspend,
                SIGCONT => LoopEvent::Continued,
                SIGWINCH => LoopEvent::Resized,
                _ => LoopEvent::Terminate,
            });
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn spawn(_sender: Sender<LoopEvent>) -> io::Result<()> {
    Ok(())
}

/// Stops the process, as Ctrl+Z does. Returns when the shell resumes it.
pub fn stop_process() -> io::Result<()> {
    #[cfg(unix)]
    low_level::raise(SIGSTOP)?;
    Ok(())
}

/// What the handler did about a Ctrl+C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interrupt {
    Handled,
    /// There was nothing to finish, so the signal ends the process as usual.
    Fatal,
}

/// Calls `handle` on SIGINT or SIGTERM, so that a command can report before it ends. A second signal always ends it.
#[cfg(unix)]
pub fn on_interrupt(handle: impl FnOnce() -> Interrupt + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        let mut last = signals.next();
        if handle() == Interrupt::Handled {
            // Some senders signal a process and then its group, which must not count as a second Ctrl+C.
            const DEBOUNCE: std::time::Duration = std::time::Duration::from_millis(100);
            let first = std::time::Instant::now();
            last = signals.find(|_| first.elapsed() > DEBOUNCE);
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

/// Makes a write past `ulimit -f` fail like a write to a full disk, instead of killing the process.
pub fn ignore_file_size_signal() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
}
