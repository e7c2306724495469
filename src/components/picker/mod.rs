//! A list to choose from, which narrows as the user types.

pub mod view;

use super::list;
use super::scroll::Window;
use super::text_input::{Edit, Editor};
use crate::context::Shell;
use crate::context::input::{Catalogue, Chosen, Offers, Pick, Purpose, Rank, Row};
use crate::event::Event;
use crate::event::{SCRAMBLE_TYPES, ScrambleTypeInfo};
use crate::settings::Key;
use crate::text::{grouped, printable, t};
use crate::timing::{Fate, Id, Session};

#[derive(Debug)]
pub struct Picker {
    pub catalogue: Catalogue,
    /// The session on screen.
    about: Option<Id>,
    pub editor: Editor,
    pub selected: Row,
    pub window: Window,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub pick: Pick,
    pub name: String,
    pub note: String,
}

#[derive(Clone, Debug)]
pub enum PickerCommand {
    Select(Row),
    Edit(Edit),
}

impl Picker {
    /// On what is in use.
    pub fn new(catalogue: Catalogue, about: Option<Id>, shell: &Shell) -> Picker {
        let mut picker = Picker {
            catalogue,
            about,
            editor: Editor::default(),
            selected: 0,
            window: Window::default(),
        };
        let current = match catalogue {
            Catalogue::Events => Some(Pick::Event(shell.discipline.event)),
            Catalogue::Sessions(purpose) => {
                about.map(|id| Pick::Session(purpose, Chosen::Stored(id)))
            }
        };
        picker.selected = picker
            .items(shell)
            .iter()
            .position(|item| Some(&item.pick) == current.as_ref())
            .unwrap_or(0);
        picker
    }

    pub fn items(&self, shell: &Shell) -> Vec<Item> {
        let typed = self.editor.text().trim();
        match self.catalogue {
            Catalogue::Events => events(typed, shell),
            Catalogue::Sessions(purpose) => sessions(typed, purpose, self.about, shell),
        }
    }

    /// Choosing is not among these: what it means takes the tab to read.
    pub fn offers<'a>(&'a self, shell: &'a Shell) -> Offers<'a, PickerCommand> {
        let mut offers = shell.offers();
        let rows = list::offers(self.selected, self.items(shell).len(), Rank::Main, shell);
        // Letters are text here, whatever they are bound to.
        offers.any_key(|key| {
            Edit::of(key)
                .filter(|_| matches!(key, Key::Char(_)))
                .map(|edit| Ok(PickerCommand::Edit(edit)))
        });
        offers.include(rows, PickerCommand::Select);
        offers.include(self.editor.offers(shell), PickerCommand::Edit);
        offers
    }

    pub fn run(&mut self, command: PickerCommand) {
        match command {
            PickerCommand::Select(row) => self.selected = row,
            PickerCommand::Edit(edit) => {
                self.editor.run(edit);
                self.selected = 0;
            }
        }
    }
}

/// One that is named in full comes first.
fn events(typed: &str, shell: &Shell) -> Vec<Item> {
    let named = Event::parse(typed);
    let item = |row: &'static ScrambleTypeInfo| {
        let name = shell.text.event(row.into());
        row.matches(typed, &name).then(|| Item {
            pick: Pick::Event(row.into()),
            name,
            note: row.id.into(),
        })
    };
    let mut items: Vec<Item> = SCRAMBLE_TYPES.iter().filter_map(item).collect();
    items.sort_by_key(|item| named.is_none_or(|named| item.pick != Pick::Event(named)));
    items
}

/// After the sessions that can serve, the deleted ones that are asked for, and then a new one.
fn sessions(typed: &str, purpose: Purpose, about: Option<Id>, shell: &Shell) -> Vec<Item> {
    let text = &shell.text;
    let book = &shell.records.book;
    let folded = typed.to_lowercase();
    let source = about.and_then(|id| book.session(id)).filter(|_| purpose != Purpose::Use);
    let can_serve = |session: &Session| {
        source.is_none_or(|source| {
            source.info.id != session.info.id && source.info.puzzle.is_like(&session.info.puzzle)
        })
    };
    let is_deleted = |session: &Session| session.fate == Fate::Deleted && !book.is_open(session);
    let is_restorable =
        |session: &Session| is_deleted(session) && purpose == Purpose::Use && !typed.is_empty();
    let item = |session: &Session| {
        let kind = text.scramble_type(&session.info.puzzle);
        let is_found =
            [&session.info.name, &kind].iter().any(|name| name.to_lowercase().contains(&folded));
        let count =
            if is_deleted(session) { t!(text, MergedIsDeleted) } else { grouped(session.listed()) };
        is_found.then(|| Item {
            pick: Pick::Session(purpose, Chosen::Stored(session.info.id)),
            name: printable(&session.info.name),
            note: format!("{kind} {count:>7}"),
        })
    };

    let mut items: Vec<Item> =
        book.open_sessions().filter(|it| can_serve(it)).filter_map(item).collect();
    items.sort_by_cached_key(|item| item.name.to_lowercase() != folded);
    let is_taken = items.first().is_some_and(|first| first.name.to_lowercase() == folded);
    items.extend(book.sessions().filter(|it| is_restorable(it)).filter_map(item));
    if !typed.is_empty() && !is_taken && purpose != Purpose::Merge {
        let pick = Pick::Session(purpose, Chosen::New(typed.into()));
        items.push(Item { pick, name: printable(typed), note: t!(text, MergedNew) });
    }
    items
}
