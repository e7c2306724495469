//! The sessions that this window's solves go to. Another window's choices never change them.

use std::collections::HashMap;

use crate::timing::{Discipline, Id, SessionInfo, SolveDatabase, Timing};

/// The disciplines that used a session until it was deleted.
#[derive(Clone, Debug, Default)]
pub struct Deactivated(Vec<(Discipline, SessionInfo)>);

#[derive(Debug, Default)]
pub struct ActiveSessions {
    /// A session here may be yet to be recorded.
    by_discipline: HashMap<Discipline, SessionInfo>,
    /// The Timer tab's session, while that is one for which there are no scrambles.
    pub without_scrambles: Option<Id>,
}

impl ActiveSessions {
    /// A session that another window has deleted is still used, and its next solve brings it back into view.
    pub fn get(&self, discipline: Discipline, book: &SolveDatabase) -> SessionInfo {
        let own = self.by_discipline.get(&discipline);
        let apart = self.without_scrambles.filter(|_| discipline.timing == Timing::Stopwatch);
        let stored =
            apart.or(own.map(|info| info.id)).and_then(|id| book.session(book.merge_target(id)));
        let info = stored.map(|session| &session.info).or(own);
        info.cloned().unwrap_or_else(|| book.session_for(discipline))
    }

    /// Keeps to the session that a discipline has now.
    pub fn pin(&mut self, discipline: Discipline, book: &SolveDatabase) {
        self.by_discipline.entry(discipline).or_insert_with(|| book.session_for(discipline));
    }

    pub fn activate(&mut self, discipline: Discipline, session: SessionInfo) {
        self.by_discipline.insert(discipline, session);
    }

    /// Stops using a session that this window has deleted. Returns what [`ActiveSessions::go_back`] needs.
    pub fn deactivate(&mut self, session: Id, book: &SolveDatabase) -> Deactivated {
        let is_it = |id: Id| book.merge_target(id) == session;
        self.without_scrambles.take_if(|id| is_it(*id));
        Deactivated(self.by_discipline.extract_if(|_, info| is_it(info.id)).collect())
    }

    pub fn reactivate(&mut self, left: Deactivated) {
        self.by_discipline.extend(left.0);
    }
}
