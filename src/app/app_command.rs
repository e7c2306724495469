//! The commands that belong to no tab. A tab that wants one carried out passes it on through the shell.

use super::tab::Tab;
use crate::cube::{Sequence, Size};
use crate::settings::{Language, Scheme};

#[derive(Clone, Debug)]
pub enum AppCommand {
    /// Only to look: the tab that solves are being timed on stays the same.
    Open(Tab),
    /// To the Timer tab, remembering the way back.
    GoToTimer,
    LeaveTimer(Tab),
    ToggleHelp,
    ShowText {
        title: String,
        body: String,
    },
    ShowSettings,
    /// Opens the `:` line with this text.
    Compose(String),
    /// A stored scramble again, on the tab where solves are being timed.
    Retry(Size, Sequence),
    Language(Language),
    Scheme(Scheme),
    Repaint,
    Suspend,
    /// Quits, asking first during an attempt.
    Leave,
    Quit,
}
