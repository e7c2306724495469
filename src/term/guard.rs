//! Sets the terminal's modes, and restores them however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor, force_color_output};
use crossterm::terminal::{
    self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::display::KITTY_DELETE_ALL;

// The terminal's current modes are statics, so that the panic hook can undo them.
static IS_ACTIVE: AtomicBool = AtomicBool::new(false);
static REPORTS_RELEASES: AtomicBool = AtomicBool::new(false);
static MOUSE_MODE: AtomicU8 = AtomicU8::new(MouseMode::Off as u8);
static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMode {
    Off,
    Cells,
    Pixels,
}

/// Restores the terminal when dropped.
pub struct TerminalGuard(());

impl TerminalGuard {
    pub fn new() -> io::Result<TerminalGuard> {
        let main_thread = std::thread::current().id();
        let default_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // A panic in another thread must not print over the screen. The app receives it as an event instead.
            if std::thread::current().id() == main_thread {
                restore();
                default_hook(panic);
            }
        }));
        // The theme already handles NO_COLOR. crossterm's own handling would also drop bold and reverse video.
        force_color_output(true);
        let guard = TerminalGuard(());
        set_up()?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

pub fn set_up() -> io::Result<()> {
    IS_ACTIVE.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The Windows console delivers a paste as keys, whatever it is asked for.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Asks for key releases with the kitty keyboard protocol. Terminals without it ignore the request.
pub fn set_release_reporting(is_wanted: bool) -> io::Result<()> {
    match (REPORTS_RELEASES.swap(is_wanted, Ordering::SeqCst), is_wanted) {
        // All four flags are set, since reporting event types alone would double Enter and Backspace.
        (false, true) if cfg!(unix) => {
            execute!(io::stdout(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()))
        }
        (true, false) if cfg!(unix) => execute!(io::stdout(), PopKeyboardEnhancementFlags),
        _ => Ok(()),
    }
}

/// Asks for presses, drags and the wheel. On Unix this avoids crossterm's command, which also reports every movement.
pub fn set_mouse_mode(wanted: MouseMode) -> io::Result<()> {
    let previous = MOUSE_MODE.swap(wanted as u8, Ordering::SeqCst);
    let mut out = io::stdout();
    if previous == MouseMode::Pixels as u8 && previous != wanted as u8 {
        out.write_all(b"\x1b[?1016l")?;
    }
    match wanted {
        _ if previous == wanted as u8 => Ok(()),
        MouseMode::Off if cfg!(unix) => execute!(out, Print("\x1b[?1006l\x1b[?1002l")),
        MouseMode::Cells if cfg!(unix) => execute!(out, Print("\x1b[?1002h\x1b[?1006h")),
        MouseMode::Off => execute!(out, DisableMouseCapture),
        MouseMode::Cells => execute!(out, EnableMouseCapture),
        MouseMode::Pixels => execute!(out, Print("\x1b[?1002h\x1b[?1006h\x1b[?1016h")),
    }
}

/// Makes `restore` delete the kitty images. Unlike sixel and iTerm2 images, they do not go with the alternate screen.
pub fn note_kitty_images() {
    HAS_KITTY_IMAGES.store(true, Ordering::SeqCst);
}

/// Turns off the reports of key releases and of the mouse.
pub fn stop_reports() -> io::Result<()> {
    set_release_reporting(false).and(set_mouse_mode(MouseMode::Off))
}

/// Safe to call twice, and on a terminal that is gone.
pub fn restore() {
    if IS_ACTIVE.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = stop_reports();
        if HAS_KITTY_IMAGES.swap(false, Ordering::SeqCst) {
            let _ = out.write_all(KITTY_DELETE_ALL.as_bytes());
        }
        if cfg!(unix) {
            let _ = execute!(out, DisableBracketedPaste);
        }
        let _ = execute!(out, EndSynchronizedUpdate, ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
