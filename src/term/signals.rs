//! Signals, as messages for the event loop.

use std::io;
use std::sync::mpsc::Sender;

use super::Message;

#[cfg(unix)]
pub fn spawn(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals = signal_hook::iterator::Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH,
    ])?;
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

/// Returns once the shell lets the process go on.
#[cfg(unix)]
pub fn stop_process() -> io::Result<()> {
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)
}

#[cfg(not(unix))]
pub fn spawn(_sender: Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn stop_process() -> io::Result<()> {
    Ok(())
}

/// A write past `ulimit -f` then fails like one to a full disk, and does not kill the process.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

#[cfg(not(unix))]
pub fn survive_file_size_limit() {}
