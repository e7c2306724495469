//! What a picker lists, and what the user has picked from it.

use crate::event::{Event, SCRAMBLE_TYPES, ScrambleType};
use crate::timing::{Id, SolveDatabase};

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

impl PickerKind {
    /// The names that start with `prefix`, which must be in lower case, for completing a `:` command.
    pub fn completions(self, prefix: &str, database: &SolveDatabase) -> Vec<String> {
        let completion = |row: &'static ScrambleType| {
            let is_not_cube = row.puzzle.size().is_none();
            let full_name = is_not_cube.then(|| Event::from(row).to_string().to_lowercase());
            full_name.into_iter().chain([row.id.into()]).find(|name| name.starts_with(prefix))
        };
        match self {
            PickerKind::Events => SCRAMBLE_TYPES.iter().filter_map(completion).collect(),
            PickerKind::Sessions(_) => {
                let names = database.open_sessions().map(|session| &session.info.name);
                names.filter(|name| name.to_lowercase().starts_with(prefix)).cloned().collect()
            }
        }
    }
}
