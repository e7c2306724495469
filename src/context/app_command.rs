//! What a tab can ask the app to do for it, such as opening a popup or another tab.

use super::tab::Tab;
use crate::context::input::{Action, PickerKind};
use crate::event::Event;
use crate::method::cases::Case;
use crate::method::session_review::CrossColour;
use crate::method::transcript::Transcript;
use crate::puzzle::{Moves, Puzzle};
use crate::settings::Choice;
use crate::timing::{Id, SessionInfo};

#[derive(Clone, Debug)]
pub enum AppCommand {
    OpenTab(Tab),
    /// Runs an action as its `:` command would, on whichever tab has it.
    Run(Action),
    ShowText {
        title: String,
        body: String,
    },
    /// Copies text to the clipboard.
    Copy(String),
    /// Opens a picker. The id is that of the session on screen.
    OpenPicker(PickerKind, Option<Id>),
    /// Makes a session active, with its event and the tab on which it is timed.
    UseSession(Id),
    /// Makes a session active, and opens the tab on which it is timed.
    TimeSession(Id),
    /// Opens the grid in which the session's cases are chosen.
    PickCases(SessionInfo),
    /// Opens the palette with this text.
    OpenPalette(String),
    /// Loads a stored scramble on the Cube tab or the Timer tab, whichever was used last.
    Retry(Event, Moves),
    /// Reviews a stored 3x3 solve, in the way that suits its event.
    Review(Id, ReviewStart),
    /// Reviews a pasted reconstruction.
    ReviewPasted(Box<Transcript>),
    ReviewSession(Id, CrossColour),
    /// Opens the Cube tab on the state that these moves lead to.
    Practise(Puzzle, Moves),
    /// Starts a race against a stored solve that has moves.
    Race(Id),
    /// Opens the trainer on these cases. The list is never empty.
    Drill(Vec<Case>),
    /// Opens the drill in tracing blindfold memos.
    OpenTracing,
    /// The user chose this event on the Cube tab, and the Timer tab should follow.
    EventChosen(Event),
    /// Quits, asking first during an attempt.
    Leave,
}

/// The section at which a review opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewStart {
    Start,
    Crosses,
}

impl AppCommand {
    /// Opens the palette with the action's name filled in, for a key whose action needs an argument.
    pub fn palette_with(action: Action, argument: &str) -> AppCommand {
        AppCommand::OpenPalette(format!("{} {argument}", action.name()))
    }
}
