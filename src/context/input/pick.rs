//! What a picker lists, and what the user has picked from it.

use crate::event::Event;
use crate::timing::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerKind {
    Events,
    Sessions(SessionPurpose),
}

/// What the picked session is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionPurpose {
    Use,
    /// To receive the whole session on screen.
    Merge,
    /// To receive one solve.
    Move,
    /// To receive all the solves that are listed.
    MoveAll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionChoice {
    Stored(Id),
    New(String),
}

/// What was chosen in a picker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Event(Event),
    Session(SessionPurpose, SessionChoice),
}
