//! The things that are chosen by name, or from a list.

use crate::event::Event;
use crate::event::{SCRAMBLE_TYPES, ScrambleType};
use crate::timing::{Id, SolveDatabase};

/// What there is to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerKind {
    Events,
    Sessions(SessionPurpose),
}

/// What a session is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionPurpose {
    Use,
    /// To take all of the one on screen.
    Merge,
    /// To take one solve.
    Move,
    /// To take the solves that are listed.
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

impl PickerKind {
    /// The names that start so, to complete a `:` command with. `start` is in lower case.
    pub fn completions(self, start: &str, book: &SolveDatabase) -> Vec<String> {
        let name = |row: &'static ScrambleType| {
            let is_word = row.puzzle.size().is_none();
            let plain = is_word.then(|| Event::from(row).to_string().to_lowercase());
            plain.into_iter().chain([row.id.into()]).find(|name| name.starts_with(start))
        };
        match self {
            PickerKind::Events => SCRAMBLE_TYPES.iter().filter_map(name).collect(),
            PickerKind::Sessions(_) => {
                let names = book.open_sessions().map(|session| &session.info.name);
                names.filter(|name| name.to_lowercase().starts_with(start)).cloned().collect()
            }
        }
    }
}
