//! Choosing, renaming, merging and deleting sessions, and moving solves between them.

use super::solve_edits;
use crate::context::input::Action;
use crate::context::input::{Argument, Bindings, Pick, PickerKind, SessionChoice, SessionPurpose};
use crate::context::{AppCommand, Context, ParseResult, Rejection, StoredEdit};
use crate::text::{Phrase, group_digits, printable, t};
use crate::timing::{Id, Record, ScrambleTypeId, SessionInfo, SessionStatus};

#[derive(Clone, Debug)]
pub enum SessionCommand {
    Pick(SessionPurpose, Option<Id>),
    Use(SessionChoice),
    Rename(SessionInfo, String),
    Merge(SessionInfo, Id),
    Delete(SessionInfo),
    Move { solves: Vec<Id>, from: SessionInfo, to: SessionChoice },
}

/// What a tab has on screen.
#[derive(Clone)]
pub struct OnScreen<'a> {
    pub session: Option<SessionInfo>,
    /// The solves that a move is about.
    pub solves: std::rc::Rc<dyn Fn(SessionPurpose) -> Vec<Id> + 'a>,
}

/// Those that need no session on screen.
pub fn choosing_bindings(shown: Option<Id>, ctx: &Context) -> Bindings<'_, SessionCommand> {
    let pick = SessionCommand::Pick(SessionPurpose::Use, shown);
    let mut bindings = ctx.bindings();
    bindings.action(Action::Sessions, pick.clone()).label(Phrase::HintSession);
    bindings.with_argument(Action::Session, move |name| {
        Ok(if name.is_empty() { pick.clone() } else { SessionCommand::Use(chosen(name, ctx)) })
    });
    bindings.pick(|pick| match pick {
        Pick::Session(SessionPurpose::Use, chosen) => Some(Ok(SessionCommand::Use(chosen.clone()))),
        Pick::Session(
            SessionPurpose::Merge | SessionPurpose::Move | SessionPurpose::MoveAll,
            _,
        )
        | Pick::Event(_) => None,
    });
    bindings
}

pub fn bindings<'a>(on_screen: OnScreen<'a>, ctx: &'a Context) -> Bindings<'a, SessionCommand> {
    let book = &ctx.records.database;
    let mut bindings = choosing_bindings(on_screen.session.as_ref().map(|info| info.id), ctx);

    let shown = on_screen.clone();
    bindings.with_argument(Action::Rename, move |name| {
        let session = shown.session.clone().ok_or_else(|| ctx.rejection(Phrase::NoSession))?;
        if name.is_empty() || book.open_sessions().any(|other| other.info.name == name) {
            return Err(ctx.rejection(Phrase::NameTaken));
        }
        Ok(SessionCommand::Rename(session, name.into()))
    });
    let shown = on_screen.clone();
    bindings
        .try_action(Action::DeleteSession, move || shown.stored(ctx).map(SessionCommand::Delete));

    for (action, purpose) in [
        (Action::Merge, SessionPurpose::Merge),
        (Action::Move, SessionPurpose::Move),
        (Action::MoveAll, SessionPurpose::MoveAll),
    ] {
        let shown = on_screen.clone();
        bindings.with_argument(action, move |name| {
            // The name of a deleted session makes a new one here, since moving must not bring its solves back.
            let is_open =
                |to: &SessionChoice| !matches!(to, SessionChoice::Stored(id) if book.open_session(*id).is_none());
            let to =
                || Some(chosen(name, ctx)).filter(is_open).unwrap_or(SessionChoice::New(name.into()));
            shown.read(purpose, (!name.is_empty()).then(to), ctx)
        });
    }
    bindings.pick(move |pick| match pick {
        Pick::Session(purpose, chosen) => Some(on_screen.read(*purpose, Some(chosen.clone()), ctx)),
        Pick::Event(_) => None,
    });
    bindings
}

pub fn chosen(name: &Argument, ctx: &Context) -> SessionChoice {
    let known = ctx.records.database.find_session(name, ctx.last_discipline.event.puzzle());
    known.map_or_else(
        || SessionChoice::New(name.into()),
        |session| SessionChoice::Stored(session.info.id),
    )
}

impl OnScreen<'_> {
    fn stored(&self, ctx: &Context) -> ParseResult<SessionInfo> {
        let stored = self
            .session
            .clone()
            .filter(|info| ctx.records.database.open_session(info.id).is_some());
        stored.ok_or_else(|| ctx.rejection(Phrase::NoSession))
    }

    /// Without a session to go to, a picker asks for one.
    fn read(
        &self,
        purpose: SessionPurpose,
        to: Option<SessionChoice>,
        ctx: &Context,
    ) -> ParseResult<SessionCommand> {
        let from = self.stored(ctx)?;
        let solves =
            if purpose == SessionPurpose::Merge { Vec::new() } else { (self.solves)(purpose) };
        if solves.is_empty() && purpose != SessionPurpose::Merge {
            return Err(ctx.rejection(Phrase::NoSolve));
        }
        let Some(to) = to else { return Ok(SessionCommand::Pick(purpose, Some(from.id))) };
        let target = if let SessionChoice::Stored(id) = to {
            ctx.records.database.session(id)
        } else {
            None
        };
        match (purpose, target.map(|session| &session.info), to) {
            (_, Some(target), _) if target.id == from.id => Err(ctx.rejection(Phrase::SameSession)),
            (_, Some(target), _)
                if !target.scramble_type.is_compatible_with(&from.scramble_type) =>
            {
                let [name, event] =
                    [printable(&target.name), ctx.text.scramble_type(&target.scramble_type)];
                Err(Rejection::Reason(t!(ctx.text, SessionOtherEvent, name = name, event = event)))
            }
            (SessionPurpose::Merge, _, SessionChoice::Stored(id)) => {
                Ok(SessionCommand::Merge(from, id))
            }
            (SessionPurpose::Merge, _, SessionChoice::New(name)) => {
                Err(Rejection::Reason(t!(ctx.text, NoSuchSession, name = printable(&name))))
            }
            (SessionPurpose::Move | SessionPurpose::MoveAll, _, to) => {
                Ok(SessionCommand::Move { solves, from, to })
            }
            (SessionPurpose::Use, _, to) => Ok(SessionCommand::Use(to)),
        }
    }
}

/// Makes the session if it is new, and brings it back if it is deleted.
pub fn opened(chosen: SessionChoice, puzzle: ScrambleTypeId, ctx: &mut Context) -> Id {
    match chosen {
        SessionChoice::Stored(id) => {
            let is_deleted = ctx.records.database.open_session(id).is_none();
            if let Some(restoration) =
                is_deleted.then(|| solve_edits::restoration_of(id, ctx)).flatten()
            {
                ctx.records.add_all(restoration.changes);
            }
            id
        }
        SessionChoice::New(name) => {
            let id = ctx.records.new_id();
            ctx.records.ensure_session(&SessionInfo { id, ..SessionInfo::new(name, puzzle) });
            id
        }
    }
}

fn name_of(id: Id, ctx: &Context) -> String {
    ctx.records.database.session(id).map(|session| session.info.name.clone()).unwrap_or_default()
}

fn rename(session: &SessionInfo, name: String, ctx: &mut Context) {
    // A session's first line is no edit, and would never beat another machine's name for it.
    ctx.records.ensure_session(session);
    let Some(old) = ctx.records.database.session(session.id).map(|it| it.info.clone()) else {
        return;
    };
    let what = t!(ctx.text, EditRenamed, name = &old.name, new = &name);
    let changes = vec![Record::Session(SessionInfo { name, ..old.clone() })];
    solve_edits::make(StoredEdit::new(what, changes, vec![Record::Session(old)]), ctx);
}

fn merge(from: &SessionInfo, into: Id, ctx: &mut Context) {
    let what = t!(ctx.text, EditMerged, name = &from.name, into = name_of(into, ctx));
    let [changes, inverses] = [SessionStatus::MergedInto(into), SessionStatus::Open]
        .map(|status| vec![Record::Status { id: from.id, status }]);
    solve_edits::make(StoredEdit::new(what, changes, inverses), ctx);
}

fn move_solves(solves: &[Id], from: SessionInfo, to: SessionChoice, ctx: &mut Context) {
    let to = opened(to, from.scramble_type, ctx);
    let name = name_of(to, ctx);
    let what = match solves {
        [only] => {
            t!(ctx.text, EditSolveMoved, solve = solve_edits::name_of(*only, ctx), name = name)
        }
        _ => {
            t!(
                ctx.text,
                EditMoved,
                count = group_digits(solves.len()),
                from = from.name,
                name = name
            )
        }
    };
    // A solve goes back to the session that it had before any merge, so that undoing the merge takes it along.
    let book = &ctx.records.database;
    let back = |&id: &Id| {
        Some(Record::Moved { id, session: book.assigned_session(id, book.solve(id)?.1.session) })
    };
    let changes = solves.iter().map(|&id| Record::Moved { id, session: to }).collect();
    solve_edits::make(
        StoredEdit::new(what, changes, solves.iter().filter_map(back).collect()),
        ctx,
    );
}

impl SessionCommand {
    pub fn run(self, ctx: &mut Context) {
        match self {
            SessionCommand::Pick(purpose, shown) => {
                ctx.send_to_app(AppCommand::OpenPicker(PickerKind::Sessions(purpose), shown))
            }
            SessionCommand::Use(chosen) => {
                let apart = ctx
                    .sessions
                    .without_scrambles
                    .map(|_| ctx.active_session(ctx.last_discipline).scramble_type);
                let id = opened(
                    chosen,
                    apart.unwrap_or_else(|| ScrambleTypeId::from_event(ctx.last_discipline.event)),
                    ctx,
                );
                ctx.send_to_app(AppCommand::UseSession(id));
            }
            SessionCommand::Rename(session, name) => rename(&session, name, ctx),
            SessionCommand::Merge(from, into) => merge(&from, into, ctx),
            SessionCommand::Delete(session) => {
                if let Some(deletion) = solve_edits::deletion_of(session.id, ctx) {
                    solve_edits::make(deletion, ctx);
                }
            }
            SessionCommand::Move { solves, from, to } => move_solves(&solves, from, to, ctx),
        }
    }
}
