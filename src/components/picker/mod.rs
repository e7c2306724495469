//! A list to choose from, which narrows as the user types.

pub mod view;

use super::list;
use super::scroll::Window;
use super::text_input::{TextEdit, TextInput};
use crate::context::Context;
use crate::context::input::{
    Bindings, FooterRank, Pick, PickerKind, Row, SessionChoice, SessionPurpose,
};
use crate::event::Event;
use crate::event::{SCRAMBLE_TYPES, ScrambleType};
use crate::settings::Key;
use crate::text::{group_digits, printable, t};
use crate::timing::{Id, Session, SessionStatus};

#[derive(Debug)]
pub struct Picker {
    pub catalogue: PickerKind,
    /// The session on screen.
    about: Option<Id>,
    pub editor: TextInput,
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
    Edit(TextEdit),
}

impl Picker {
    /// On what is in use.
    pub fn new(catalogue: PickerKind, about: Option<Id>, ctx: &Context) -> Picker {
        let mut picker = Picker {
            catalogue,
            about,
            editor: TextInput::default(),
            selected: 0,
            window: Window::default(),
        };
        let current = match catalogue {
            PickerKind::Events => Some(Pick::Event(ctx.last_discipline.event)),
            PickerKind::Sessions(purpose) => {
                about.map(|id| Pick::Session(purpose, SessionChoice::Stored(id)))
            }
        };
        picker.selected = picker
            .items(ctx)
            .iter()
            .position(|item| Some(&item.pick) == current.as_ref())
            .unwrap_or(0);
        picker
    }

    pub fn items(&self, ctx: &Context) -> Vec<Item> {
        let typed = self.editor.text().trim();
        match self.catalogue {
            PickerKind::Events => events(typed, ctx),
            PickerKind::Sessions(purpose) => sessions(typed, purpose, self.about, ctx),
        }
    }

    /// Choosing is not among these: what it means takes the tab to read.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, PickerCommand> {
        let mut bindings = ctx.bindings();
        let rows = list::bindings(self.selected, self.items(ctx).len(), FooterRank::Main, ctx);
        // Letters are text here, whatever they are bound to.
        bindings.any_key(|key| {
            TextEdit::from_key(key)
                .filter(|_| matches!(key, Key::Char(_)))
                .map(|edit| Ok(PickerCommand::Edit(edit)))
        });
        bindings.include(rows, PickerCommand::Select);
        bindings.include(self.editor.bindings(ctx), PickerCommand::Edit);
        bindings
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
fn events(typed: &str, ctx: &Context) -> Vec<Item> {
    let named = Event::parse(typed);
    let item = |row: &'static ScrambleType| {
        let name = ctx.text.event(row.into());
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
fn sessions(typed: &str, purpose: SessionPurpose, about: Option<Id>, ctx: &Context) -> Vec<Item> {
    let text = &ctx.text;
    let book = &ctx.records.database;
    let folded = typed.to_lowercase();
    let source = about.and_then(|id| book.session(id)).filter(|_| purpose != SessionPurpose::Use);
    let can_serve = |session: &Session| {
        source.is_none_or(|source| {
            source.info.id != session.info.id
                && source.info.scramble_type.is_compatible_with(&session.info.scramble_type)
        })
    };
    let is_deleted =
        |session: &Session| session.status == SessionStatus::Deleted && !book.is_open(session);
    let is_restorable = |session: &Session| {
        is_deleted(session) && purpose == SessionPurpose::Use && !typed.is_empty()
    };
    let item = |session: &Session| {
        let kind = text.scramble_type(&session.info.scramble_type);
        let is_found =
            [&session.info.name, &kind].iter().any(|name| name.to_lowercase().contains(&folded));
        let count = if is_deleted(session) {
            t!(text, ImportReportIsDeleted)
        } else {
            group_digits(session.solve_count())
        };
        is_found.then(|| Item {
            pick: Pick::Session(purpose, SessionChoice::Stored(session.info.id)),
            name: printable(&session.info.name),
            note: format!("{kind} {count:>7}"),
        })
    };

    let mut items: Vec<Item> =
        book.open_sessions().filter(|it| can_serve(it)).filter_map(item).collect();
    items.sort_by_cached_key(|item| item.name.to_lowercase() != folded);
    let is_taken = items.first().is_some_and(|first| first.name.to_lowercase() == folded);
    items.extend(book.sessions().filter(|it| is_restorable(it)).filter_map(item));
    if !typed.is_empty() && !is_taken && purpose != SessionPurpose::Merge {
        let pick = Pick::Session(purpose, SessionChoice::New(typed.into()));
        items.push(Item { pick, name: printable(typed), note: t!(text, ImportReportNew) });
    }
    items
}
