//! Notices a terminal that closes without a SIGHUP, as under `setsid` or a shell that traps it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Message;

/// Where the system cannot be asked to wait for it.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

pub fn spawn(sender: Sender<Message>) {
    std::thread::spawn(move || {
        wait_for_hang_up();
        while io::stdin().is_terminal() {
            std::thread::sleep(LOOK_AGAIN);
        }
        let _ = sender.send(Message::Ended);
    });
}

/// A hang-up is reported unasked, so with no events asked for, keys do not wake this thread.
#[cfg(target_os = "linux")]
fn wait_for_hang_up() {
    use rustix::event::{PollFd, PollFlags, poll};
    let terminal = io::stdin();
    let _ =
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&terminal, PollFlags::empty())], None));
}

#[cfg(not(target_os = "linux"))]
fn wait_for_hang_up() {}
