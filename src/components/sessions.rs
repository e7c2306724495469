//! Choosing, renaming, merging and deleting sessions, and moving solves between them.

use std::rc::Rc;

use super::solve_edits;
use crate::context::input::{
    Action, Argument, Bindings, Pick, PickerKind, SessionChoice, SessionPurpose,
};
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

/// The session and the solves on screen, which the commands act on.
#[derive(Clone)]
pub struct SessionSelection<'a> {
    pub session: Option<SessionInfo>,
    /// Returns the solves that a move or a move of all would take.
    pub solves: Rc<dyn Fn(SessionPurpose) -> Vec<Id> + 'a>,
}

/// The bindings that switch sessions. They work without a session on screen.
pub fn choosing_bindings(shown: Option<Id>, ctx: &Context) -> Bindings<'_, SessionCommand> {
    let pick = SessionCommand::Pick(SessionPurpose::Use, shown);
    let mut bindings = ctx.bindings();
    bindings.action(Action::Sessions, pick.clone()).label(Phrase::FooterSession);
    bindings.with_argument(Action::Session, move |name| match name {
        "" => Ok(pick.clone()),
        name => Ok(SessionCommand::Use(choice_by_name(name, ctx))),
    });
    bindings.pick(|pick| match pick {
        Pick::Session(SessionPurpose::Use, choice) => Some(Ok(SessionCommand::Use(choice.clone()))),
        Pick::Session(..) | Pick::Event(_) => None,
    });
    bindings
}

pub fn bindings<'a>(
    selection: SessionSelection<'a>,
    ctx: &'a Context,
) -> Bindings<'a, SessionCommand> {
    let database = &ctx.records.database;
    let mut bindings = choosing_bindings(selection.session.as_ref().map(|info| info.id), ctx);

    let selected = selection.clone();
    bindings.with_argument(Action::Rename, move |name| {
        let session = selected.session.clone().ok_or_else(|| ctx.rejection(Phrase::NoSession))?;
        if name.is_empty() || database.open_sessions().any(|other| other.info.name == name) {
            return Err(ctx.rejection(Phrase::NameTaken));
        }
        Ok(SessionCommand::Rename(session, name.into()))
    });
    let selected = selection.clone();
    bindings.try_action(Action::DeleteSession, move || {
        selected.open_session(ctx).map(SessionCommand::Delete)
    });

    for (action, purpose) in [
        (Action::Merge, SessionPurpose::Merge),
        (Action::Move, SessionPurpose::Move),
        (Action::MoveAll, SessionPurpose::MoveAll),
    ] {
        let selected = selection.clone();
        bindings.with_argument(action, move |name| {
            // The name of a deleted session makes a new one here, since moving must not restore its solves.
            let to = (!name.is_empty()).then(|| match choice_by_name(name, ctx) {
                open @ SessionChoice::Stored(id) if database.open_session(id).is_some() => open,
                _ => SessionChoice::New(name.into()),
            });
            selected.merge_or_move(purpose, to, ctx)
        });
    }
    bindings.pick(move |pick| match pick {
        Pick::Session(purpose, choice) => {
            Some(selection.merge_or_move(*purpose, Some(choice.clone()), ctx))
        }
        Pick::Event(_) => None,
    });
    bindings
}

/// The stored session with this name, which may be a deleted one, or else a new session.
pub fn choice_by_name(name: &Argument, ctx: &Context) -> SessionChoice {
    match ctx.records.database.find_session(name, ctx.last_discipline.event.puzzle()) {
        Some(session) => SessionChoice::Stored(session.info.id),
        None => SessionChoice::New(name.into()),
    }
}

impl SessionSelection<'_> {
    fn open_session(&self, ctx: &Context) -> ParseResult<SessionInfo> {
        let is_open = |info: &SessionInfo| ctx.records.database.open_session(info.id).is_some();
        self.session.clone().filter(is_open).ok_or_else(|| ctx.rejection(Phrase::NoSession))
    }

    /// Checks a merge or a move. If `to` is `None`, the command opens a picker to ask for the target.
    fn merge_or_move(
        &self,
        purpose: SessionPurpose,
        to: Option<SessionChoice>,
        ctx: &Context,
    ) -> ParseResult<SessionCommand> {
        let from = self.open_session(ctx)?;
        let is_merge = purpose == SessionPurpose::Merge;
        // The palette parses every command without its argument, and must not list a whole session each time it opens.
        let taken = if to.is_some() { purpose } else { SessionPurpose::Move };
        let solves = if is_merge { Vec::new() } else { (self.solves)(taken) };
        if solves.is_empty() && !is_merge {
            return Err(ctx.rejection(Phrase::NoSolve));
        }
        let Some(to) = to else { return Ok(SessionCommand::Pick(purpose, Some(from.id))) };
        if let SessionChoice::Stored(id) = to
            && let Some(target) = ctx.records.database.session(id).map(|session| &session.info)
        {
            if target.id == from.id {
                return Err(ctx.rejection(Phrase::SameSession));
            } else if !target.scramble_type.is_compatible_with(&from.scramble_type) {
                let event = ctx.text.scramble_type(&target.scramble_type);
                let name = printable(&target.name);
                let reason = t!(ctx.text, SessionOtherEvent, name, event);
                return Err(Rejection::Reason(reason));
            }
        }
        match (purpose, to) {
            (SessionPurpose::Merge, SessionChoice::Stored(id)) => {
                Ok(SessionCommand::Merge(from, id))
            }
            (SessionPurpose::Merge, SessionChoice::New(name)) => {
                Err(Rejection::Reason(t!(ctx.text, NoSuchSession, name = printable(&name))))
            }
            (SessionPurpose::Move | SessionPurpose::MoveAll, to) => {
                Ok(SessionCommand::Move { solves, from, to })
            }
            (SessionPurpose::Use, to) => Ok(SessionCommand::Use(to)),
        }
    }
}

/// Creates the session if it is new, and restores it if it is deleted.
pub fn ensure_open(choice: SessionChoice, scramble_type: ScrambleTypeId, ctx: &mut Context) -> Id {
    match choice {
        SessionChoice::Stored(id) => {
            if ctx.records.database.open_session(id).is_none()
                && let Some(restoration) = solve_edits::session_restoration(id, ctx)
            {
                ctx.records.add_all(restoration.changes);
            }
            id
        }
        SessionChoice::New(name) => {
            let id = ctx.records.new_id();
            let info = SessionInfo { id, ..SessionInfo::new(name, scramble_type) };
            ctx.records.ensure_session(&info);
            id
        }
    }
}

fn session_name(id: Id, ctx: &Context) -> String {
    ctx.records.database.session(id).map(|session| session.info.name.clone()).unwrap_or_default()
}

fn rename(session: &SessionInfo, name: String, ctx: &mut Context) {
    // Record the session first. Its first record is not an edit, so it would lose to another machine's name.
    ctx.records.ensure_session(session);
    let Some(stored) = ctx.records.database.session(session.id) else { return };
    let old = stored.info.clone();
    let description = t!(ctx.text, EditRenamed, name = &old.name, new = &name);
    let changes = vec![Record::Session(SessionInfo { name, ..old.clone() })];
    solve_edits::perform(StoredEdit::new(description, changes, vec![Record::Session(old)]), ctx);
}

fn merge(from: &SessionInfo, into: Id, ctx: &mut Context) {
    let description = t!(ctx.text, EditMerged, name = &from.name, into = session_name(into, ctx));
    let [changes, inverses] = [SessionStatus::MergedInto(into), SessionStatus::Open]
        .map(|status| vec![Record::Status { id: from.id, status }]);
    solve_edits::perform(StoredEdit::new(description, changes, inverses), ctx);
}

fn move_solves(solves: &[Id], from: SessionInfo, to: SessionChoice, ctx: &mut Context) {
    let to = ensure_open(to, from.scramble_type, ctx);
    let name = session_name(to, ctx);
    let count = group_digits(solves.len());
    let description = if let [only] = solves {
        t!(ctx.text, EditSolveMoved, solve = solve_edits::describe_solve(*only, ctx), name)
    } else {
        t!(ctx.text, EditMoved, count, from = from.name, name)
    };
    // Undo returns a solve to its session from before any merge, so that undoing the merge takes it along.
    let database = &ctx.records.database;
    let move_back = |&id: &Id| {
        let (_, solve) = database.solve(id)?;
        Some(Record::Moved { id, session: database.assigned_session(id, solve.session) })
    };
    let changes = solves.iter().map(|&id| Record::Moved { id, session: to }).collect();
    let inverses = solves.iter().filter_map(move_back).collect();
    solve_edits::perform(StoredEdit::new(description, changes, inverses), ctx);
}

impl SessionCommand {
    pub fn run(self, ctx: &mut Context) {
        match self {
            SessionCommand::Pick(purpose, shown) => {
                ctx.send_to_app(AppCommand::OpenPicker(PickerKind::Sessions(purpose), shown))
            }
            SessionCommand::Use(choice) => {
                // A new session gets the current scramble type, even if that type has no scrambles.
                let scramble_type = match ctx.sessions.without_scrambles {
                    Some(_) => ctx.active_session(ctx.last_discipline).scramble_type,
                    None => ScrambleTypeId::from_event(ctx.last_discipline.event),
                };
                let id = ensure_open(choice, scramble_type, ctx);
                ctx.send_to_app(AppCommand::UseSession(id));
            }
            SessionCommand::Rename(session, name) => rename(&session, name, ctx),
            SessionCommand::Merge(from, into) => merge(&from, into, ctx),
            SessionCommand::Delete(session) => {
                if let Some(deletion) = solve_edits::session_deletion(session.id, ctx) {
                    solve_edits::perform(deletion, ctx);
                }
            }
            SessionCommand::Move { solves, from, to } => move_solves(&solves, from, to, ctx),
        }
    }
}
