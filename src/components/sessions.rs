//! Choosing, renaming, merging and deleting sessions, and moving solves between them.

use super::solve_edits;
use crate::context::input::Action;
use crate::context::input::{Argument, Catalogue, Chosen, Offers, Pick, Purpose};
use crate::context::{AppCommand, Edit, Outcome, Refusal, Shell};
use crate::text::{Phrase, grouped, printable, t};
use crate::timing::{Fate, Id, Record, ScrambleType, SessionInfo};

#[derive(Clone, Debug)]
pub enum SessionCommand {
    Pick(Purpose, Option<Id>),
    Use(Chosen),
    Rename(SessionInfo, String),
    Merge(SessionInfo, Id),
    Delete(SessionInfo),
    Move { solves: Vec<Id>, from: SessionInfo, to: Chosen },
}

/// What a tab has on screen.
#[derive(Clone)]
pub struct OnScreen<'a> {
    pub session: Option<SessionInfo>,
    /// The solves that a move is about.
    pub solves: std::rc::Rc<dyn Fn(Purpose) -> Vec<Id> + 'a>,
}

/// Those that need no session on screen.
pub fn choosing_offers(shown: Option<Id>, shell: &Shell) -> Offers<'_, SessionCommand> {
    let pick = SessionCommand::Pick(Purpose::Use, shown);
    let mut offers = shell.offers();
    offers.action(Action::Sessions, pick.clone()).label(Phrase::HintSession);
    offers.reading(Action::Session, move |name| {
        Ok(if name.is_empty() { pick.clone() } else { SessionCommand::Use(chosen(name, shell)) })
    });
    offers.pick(|pick| match pick {
        Pick::Session(Purpose::Use, chosen) => Some(Ok(SessionCommand::Use(chosen.clone()))),
        Pick::Session(Purpose::Merge | Purpose::Move | Purpose::MoveAll, _) | Pick::Event(_) => {
            None
        }
    });
    offers
}

pub fn offers<'a>(on_screen: OnScreen<'a>, shell: &'a Shell) -> Offers<'a, SessionCommand> {
    let book = &shell.records.book;
    let mut offers = choosing_offers(on_screen.session.as_ref().map(|info| info.id), shell);

    let shown = on_screen.clone();
    offers.reading(Action::Rename, move |name| {
        let session = shown.session.clone().ok_or_else(|| shell.refusal(Phrase::NoSession))?;
        if name.is_empty() || book.open_sessions().any(|other| other.info.name == name) {
            return Err(shell.refusal(Phrase::NameTaken));
        }
        Ok(SessionCommand::Rename(session, name.into()))
    });
    let shown = on_screen.clone();
    offers.checked(Action::DeleteSession, move || shown.stored(shell).map(SessionCommand::Delete));

    for (action, purpose) in [
        (Action::Merge, Purpose::Merge),
        (Action::Move, Purpose::Move),
        (Action::MoveAll, Purpose::MoveAll),
    ] {
        let shown = on_screen.clone();
        offers.reading(action, move |name| {
            // The name of a deleted session makes a new one here, since moving must not bring its solves back.
            let is_open =
                |to: &Chosen| !matches!(to, Chosen::Stored(id) if book.open_session(*id).is_none());
            let to =
                || Some(chosen(name, shell)).filter(is_open).unwrap_or(Chosen::New(name.into()));
            shown.read(purpose, (!name.is_empty()).then(to), shell)
        });
    }
    offers.pick(move |pick| match pick {
        Pick::Session(purpose, chosen) => {
            Some(on_screen.read(*purpose, Some(chosen.clone()), shell))
        }
        Pick::Event(_) => None,
    });
    offers
}

pub fn chosen(name: &Argument, shell: &Shell) -> Chosen {
    let known = shell.records.book.session_named(name, shell.discipline.event.puzzle());
    known.map_or_else(|| Chosen::New(name.into()), |session| Chosen::Stored(session.info.id))
}

impl OnScreen<'_> {
    fn stored(&self, shell: &Shell) -> Outcome<SessionInfo> {
        let stored =
            self.session.clone().filter(|info| shell.records.book.open_session(info.id).is_some());
        stored.ok_or_else(|| shell.refusal(Phrase::NoSession))
    }

    /// Without a session to go to, a picker asks for one.
    fn read(&self, purpose: Purpose, to: Option<Chosen>, shell: &Shell) -> Outcome<SessionCommand> {
        let from = self.stored(shell)?;
        let solves = if purpose == Purpose::Merge { Vec::new() } else { (self.solves)(purpose) };
        if solves.is_empty() && purpose != Purpose::Merge {
            return Err(shell.refusal(Phrase::NoSolve));
        }
        let Some(to) = to else { return Ok(SessionCommand::Pick(purpose, Some(from.id))) };
        let target =
            if let Chosen::Stored(id) = to { shell.records.book.session(id) } else { None };
        match (purpose, target.map(|session| &session.info), to) {
            (_, Some(target), _) if target.id == from.id => Err(shell.refusal(Phrase::SameSession)),
            (_, Some(target), _) if !target.puzzle.is_like(&from.puzzle) => {
                let [name, event] =
                    [printable(&target.name), shell.text.scramble_type(&target.puzzle)];
                Err(Refusal::Because(t!(shell.text, SessionOtherEvent, name = name, event = event)))
            }
            (Purpose::Merge, _, Chosen::Stored(id)) => Ok(SessionCommand::Merge(from, id)),
            (Purpose::Merge, _, Chosen::New(name)) => {
                Err(Refusal::Because(t!(shell.text, NoSuchSession, name = printable(&name))))
            }
            (Purpose::Move | Purpose::MoveAll, _, to) => {
                Ok(SessionCommand::Move { solves, from, to })
            }
            (Purpose::Use, _, to) => Ok(SessionCommand::Use(to)),
        }
    }
}

/// Makes the session if it is new, and brings it back if it is deleted.
pub fn opened(chosen: Chosen, puzzle: ScrambleType, shell: &mut Shell) -> Id {
    match chosen {
        Chosen::Stored(id) => {
            let is_deleted = shell.records.book.open_session(id).is_none();
            if let Some(restoration) =
                is_deleted.then(|| solve_edits::restoration_of(id, shell)).flatten()
            {
                shell.records.add_all(restoration.changes);
            }
            id
        }
        Chosen::New(name) => {
            let id = shell.records.new_id();
            shell.records.ensure_session(&SessionInfo { id, ..SessionInfo::new(name, puzzle) });
            id
        }
    }
}

fn name_of(id: Id, shell: &Shell) -> String {
    shell.records.book.session(id).map(|session| session.info.name.clone()).unwrap_or_default()
}

fn rename(session: &SessionInfo, name: String, shell: &mut Shell) {
    // A session's first line is no edit, and would never beat another machine's name for it.
    shell.records.ensure_session(session);
    let Some(old) = shell.records.book.session(session.id).map(|it| it.info.clone()) else {
        return;
    };
    let what = t!(shell.text, EditRenamed, name = &old.name, new = &name);
    let changes = vec![Record::Session(SessionInfo { name, ..old.clone() })];
    solve_edits::make(Edit::new(what, changes, vec![Record::Session(old)]), shell);
}

fn merge(from: &SessionInfo, into: Id, shell: &mut Shell) {
    let what = t!(shell.text, EditMerged, name = &from.name, into = name_of(into, shell));
    let [changes, inverses] =
        [Fate::Into(into), Fate::Open].map(|fate| vec![Record::Fate { id: from.id, fate }]);
    solve_edits::make(Edit::new(what, changes, inverses), shell);
}

fn move_solves(solves: &[Id], from: SessionInfo, to: Chosen, shell: &mut Shell) {
    let to = opened(to, from.puzzle, shell);
    let name = name_of(to, shell);
    let what = match solves {
        [only] => {
            t!(shell.text, EditSolveMoved, solve = solve_edits::name_of(*only, shell), name = name)
        }
        _ => {
            t!(shell.text, EditMoved, count = grouped(solves.len()), from = from.name, name = name)
        }
    };
    // A solve goes back to the session that it had before any merge, so that undoing the merge takes it along.
    let book = &shell.records.book;
    let back = |&id: &Id| {
        Some(Record::Moved { id, session: book.assigned_session(id, book.solve(id)?.1.session) })
    };
    let changes = solves.iter().map(|&id| Record::Moved { id, session: to }).collect();
    solve_edits::make(Edit::new(what, changes, solves.iter().filter_map(back).collect()), shell);
}

impl SessionCommand {
    pub fn run(self, shell: &mut Shell) {
        match self {
            SessionCommand::Pick(purpose, shown) => {
                shell.pass_on(AppCommand::Pick(Catalogue::Sessions(purpose), shown))
            }
            SessionCommand::Use(chosen) => {
                let apart =
                    shell.sessions.apart.map(|_| shell.session_for(shell.discipline).puzzle);
                let id = opened(
                    chosen,
                    apart.unwrap_or_else(|| ScrambleType::of(shell.discipline.event)),
                    shell,
                );
                shell.pass_on(AppCommand::UseSession(id));
            }
            SessionCommand::Rename(session, name) => rename(&session, name, shell),
            SessionCommand::Merge(from, into) => merge(&from, into, shell),
            SessionCommand::Delete(session) => {
                if let Some(deletion) = solve_edits::deletion_of(session.id, shell) {
                    solve_edits::make(deletion, shell);
                }
            }
            SessionCommand::Move { solves, from, to } => move_solves(&solves, from, to, shell),
        }
    }
}
