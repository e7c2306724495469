//! Takes the terminal over, and gives it back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, EnableBracketedPaste, KeyboardEnhancementFlags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{
    self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

static REPORTS_RELEASES: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when dropped.
pub struct Guard(());

impl Guard {
    pub fn new() -> io::Result<Guard> {
        let main_thread = std::thread::current().id();
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Another thread's panic must not print over the screen; the app hears of it as a message.
            if std::thread::current().id() == main_thread {
                restore();
                report(panic);
            }
        }));
        // The theme has dealt with NO_COLOR; crossterm's own handling would also drop bold and reverse.
        style::force_color_output(true);
        let guard = Guard(());
        take()?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

pub fn take() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Asks for key releases by the kitty protocol, without probing: other terminals ignore the request.
pub fn report_releases(is_wanted: bool) -> io::Result<()> {
    match (REPORTS_RELEASES.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        // All four flags, since event types alone would double Enter and Backspace.
        (false, true) if cfg!(unix) => {
            execute!(io::stdout(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()))
        }
        (true, false) if cfg!(unix) => execute!(io::stdout(), PopKeyboardEnhancementFlags),
        _ => Ok(()),
    }
}

/// Safe to call twice, and on a terminal that is gone.
pub fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = report_releases(false);
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(
            out,
            EndSynchronizedUpdate,
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
