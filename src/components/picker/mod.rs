//! A popup list of events or sessions, which is filtered as the user types.

pub mod view;

use super::list;
use super::scroll::ListScroll;
use super::text_input::{TextEdit, TextInput};
use crate::context::Context;
use crate::context::input::{
    Bindings, FooterRank, Pick, PickerKind, RowIndex, SessionChoice, SessionPurpose,
};
use crate::event::{Event, SCRAMBLE_TYPES, ScrambleType};
use crate::settings::Key;
use crate::text::{group_digits, printable, t};
use crate::timing::{Id, Session, SessionStatus};

#[derive(Debug)]
pub struct Picker {
    pub kind: PickerKind,
    /// The session on screen, which is the source of a merge or a move.
    shown_session: Option<Id>,
    pub filter: TextInput,
    pub selected: RowIndex,
    pub list_scroll: ListScroll,
}

#[derive(Clone, Debug)]
pub struct PickerItem {
    pub pick: Pick,
    pub name: String,
    pub note: String,
}

#[derive(Clone, Debug)]
pub enum PickerCommand {
    Select(RowIndex),
    Edit(TextEdit),
}

impl Picker {
    /// The current event or session starts out selected.
    pub fn new(kind: PickerKind, shown_session: Option<Id>, ctx: &Context) -> Picker {
        let (filter, list_scroll) = Default::default();
        let picker = Picker { kind, shown_session, filter, selected: 0, list_scroll };
        let current = match kind {
            PickerKind::Events => Some(Pick::Event(ctx.last_discipline.event)),
            PickerKind::Sessions(purpose) => {
                shown_session.map(|id| Pick::Session(purpose, SessionChoice::Stored(id)))
            }
        };
        let row = picker.items(ctx).iter().position(|item| Some(&item.pick) == current.as_ref());
        Picker { selected: row.unwrap_or(0), ..picker }
    }

    pub fn items(&self, ctx: &Context) -> Vec<PickerItem> {
        let typed = self.filter.text().trim();
        match self.kind {
            PickerKind::Events => event_items(typed, ctx),
            PickerKind::Sessions(purpose) => session_items(typed, purpose, self.shown_session, ctx),
        }
    }

    /// The bindings that filter and select. Enter is bound by the app, since the current tab decides what a pick means.
    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, PickerCommand> {
        let mut bindings = ctx.bindings();
        let rows = list::bindings(self.selected, self.items(ctx).len(), FooterRank::Main, ctx);
        // Letters are text here, whatever they are bound to.
        bindings.any_key(|key| {
            let edit = TextEdit::from_key(key).filter(|_| matches!(key, Key::Char(_)))?;
            Some(Ok(PickerCommand::Edit(edit)))
        });
        bindings.include(rows, PickerCommand::Select);
        bindings.include(self.filter.bindings(ctx), PickerCommand::Edit);
        bindings
    }

    pub fn run(&mut self, command: PickerCommand) {
        match command {
            PickerCommand::Select(row) => self.selected = row,
            PickerCommand::Edit(edit) => {
                self.filter.run(edit);
                self.selected = 0;
            }
        }
    }
}

/// The events that match. An event whose exact name was typed comes first.
fn event_items(typed: &str, ctx: &Context) -> Vec<PickerItem> {
    let named = Event::parse(typed);
    let item = |row: &'static ScrambleType| {
        let name = ctx.text.event(row.into());
        let pick = Pick::Event(row.into());
        row.matches(typed, &name).then(|| PickerItem { pick, name, note: row.id.into() })
    };
    let mut items: Vec<PickerItem> = SCRAMBLE_TYPES.iter().filter_map(item).collect();
    items.sort_by_key(|item| named.is_none_or(|named| item.pick != Pick::Event(named)));
    items
}

/// The matching open sessions that suit `purpose`, then matching deleted ones, and last a new one with the typed name.
fn session_items(
    typed: &str,
    purpose: SessionPurpose,
    shown_session: Option<Id>,
    ctx: &Context,
) -> Vec<PickerItem> {
    let text = &ctx.text;
    let database = &ctx.records.database;
    let query = typed.to_lowercase();
    let source = shown_session
        .and_then(|id| database.session(id))
        .filter(|_| purpose != SessionPurpose::Use);
    let is_eligible = |session: &&Session| {
        source.is_none_or(|source| {
            source.info.id != session.info.id
                && source.info.scramble_type.is_compatible_with(&session.info.scramble_type)
        })
    };
    let is_deleted =
        |session: &Session| session.status == SessionStatus::Deleted && !database.is_open(session);
    let item = |session: &Session| {
        let event = text.scramble_type(&session.info.scramble_type);
        let is_match =
            [&session.info.name, &event].iter().any(|name| name.to_lowercase().contains(&query));
        let count = if is_deleted(session) {
            t!(text, MarkedDeleted)
        } else {
            group_digits(session.solve_count())
        };
        is_match.then(|| PickerItem {
            pick: Pick::Session(purpose, SessionChoice::Stored(session.info.id)),
            name: printable(&session.info.name),
            note: format!("{event} {count:>7}"),
        })
    };

    let mut items: Vec<PickerItem> =
        database.open_sessions().filter(is_eligible).filter_map(item).collect();
    items.sort_by_cached_key(|item| item.name.to_lowercase() != query);
    let is_taken = items.first().is_some_and(|first| first.name.to_lowercase() == query);
    if purpose == SessionPurpose::Use && !typed.is_empty() {
        items.extend(database.sessions().filter(|session| is_deleted(session)).filter_map(item));
    }
    if !typed.is_empty() && !is_taken && purpose != SessionPurpose::Merge {
        let pick = Pick::Session(purpose, SessionChoice::New(typed.into()));
        items.push(PickerItem { pick, name: printable(typed), note: t!(text, NewSession) });
    }
    items
}
