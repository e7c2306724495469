//! The things that are chosen by name, or from a list.

use crate::event::Event;
use crate::event::{SCRAMBLE_TYPES, ScrambleTypeInfo};
use crate::timing::{Book, Id};

/// What there is to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catalogue {
    Events,
    Sessions(Purpose),
}

/// What a session is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Use,
    /// To take all of the one on screen.
    Merge,
    /// To take one solve.
    Move,
    /// To take the solves that are listed.
    MoveAll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chosen {
    Stored(Id),
    New(String),
}

/// What was chosen in a picker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Event(Event),
    Session(Purpose, Chosen),
}

impl Catalogue {
    /// The names that start so, to complete a `:` command with. `start` is in lower case.
    pub fn completions(self, start: &str, book: &Book) -> Vec<String> {
        let name = |row: &'static ScrambleTypeInfo| {
            let is_word = row.puzzle.size().is_none();
            let plain = is_word.then(|| Event::from(row).to_string().to_lowercase());
            plain.into_iter().chain([row.id.into()]).find(|name| name.starts_with(start))
        };
        match self {
            Catalogue::Events => SCRAMBLE_TYPES.iter().filter_map(name).collect(),
            Catalogue::Sessions(_) => {
                let names = book.open_sessions().map(|session| &session.info.name);
                names.filter(|name| name.to_lowercase().starts_with(start)).cloned().collect()
            }
        }
    }
}
