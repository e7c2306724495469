//! What goes into the app.

use super::jobs::Report;
use super::keymap::Shortcut;
use super::records::StoreNews;
use super::tab::Tab;
use crate::settings::{Key, Mistake};

#[derive(Debug)]
pub enum Input {
    Key(Key),
    /// A key with Alt, or else Esc and a key in one read: terminals send both alike.
    AltKey(Key),
    /// Only some terminals report this.
    Release(Key),
    Paste(String),
    Click(Click),
    Report(Report),
    BadConfig(Mistake),
    Store(StoreNews),
    /// The last input of all.
    Quitting,
    /// Only time has passed.
    Tick,
}

/// What a place on the screen stands for. It is read when clicked, since the app may have moved on since the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Shortcut(Shortcut),
    Tab(Tab),
}
