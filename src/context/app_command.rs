//! What a tab can ask the app to do for it, such as opening a popup or another tab.

use super::tab::Tab;
use crate::context::input::{Action, PickerKind};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::session_review::CrossColour;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::Choice;
use crate::timing::Id;

#[derive(Clone, Debug)]
pub enum AppCommand {
    Open(Tab),
    ShowText {
        title: String,
        body: String,
    },
    /// To the clipboard.
    Copy(String),
    /// With the session on screen.
    OpenPicker(PickerKind, Option<Id>),
    /// It brings its event, and the tab where it is timed.
    UseSession(Id),
    /// Opens the `:` line with this text.
    OpenCommandLine(String),
    /// A stored scramble again, on the tab where solves are being timed.
    Retry(Event, Moves),
    /// A stored 3x3 solve.
    Review(Id, ReviewStart),
    /// A reconstruction that was pasted.
    ReviewPasted(Box<Transcript>),
    /// A whole session.
    ReviewSession(Id, CrossColour),
    /// On the Cube tab, from where these moves lead.
    Practise(Puzzle, Moves),
    /// Against a stored solve that has moves.
    Race(Id),
    /// In the trainer. There are some.
    Drill(Vec<Case>),
    /// The user chose it on the Cube tab, and the Timer tab follows.
    EventChosen(Event),
    /// Quits, asking first during an attempt.
    Leave,
}

/// Where a review opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStart {
    Start,
    Crosses,
}

impl AppCommand {
    /// An action that needs words has its key start the command.
    pub fn command_line(action: Action, argument: &str) -> AppCommand {
        AppCommand::OpenCommandLine(format!("{} {argument}", action.name()))
    }
}
