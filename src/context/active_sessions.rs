//! The sessions that receive this window's solves. Another window's choices never change them.

use std::collections::HashMap;

use crate::timing::{Discipline, Id, PuzzleMode, SessionInfo, SolveDatabase};

/// The disciplines for which a deleted session was active, kept so that the deletion can be undone.
#[derive(Clone, Debug, Default)]
pub struct Deactivated(Vec<(Discipline, SessionInfo)>);

#[derive(Debug, Default)]
pub struct ActiveSessions {
    /// These sessions may not be in the journal yet.
    by_discipline: HashMap<Discipline, SessionInfo>,
    /// The Timer tab's session, if twistack cannot generate scrambles of that session's type.
    pub without_scrambles: Option<Id>,
}

impl ActiveSessions {
    /// A session that another window has deleted stays active, and its next solve makes it visible again.
    pub fn get(&self, discipline: Discipline, database: &SolveDatabase) -> SessionInfo {
        let active = self.by_discipline.get(&discipline);
        let unscrambled = self.without_scrambles.filter(|_| discipline.mode == PuzzleMode::Real);
        let id = unscrambled.or(active.map(|info| info.id));
        let stored = id.and_then(|id| database.session(database.merge_target(id)));
        let info = stored.map(|session| &session.info).or(active);
        info.cloned().unwrap_or_else(|| database.session_for(discipline))
    }

    /// Fixes the discipline's present session as its active one, unless it has one already.
    pub fn pin(&mut self, discipline: Discipline, database: &SolveDatabase) {
        self.by_discipline.entry(discipline).or_insert_with(|| database.session_for(discipline));
    }

    pub fn activate(&mut self, discipline: Discipline, session: SessionInfo) {
        self.by_discipline.insert(discipline, session);
    }

    /// Stops using a session that this window has deleted. [`Self::reactivate`] undoes this.
    pub fn deactivate(&mut self, session: Id, database: &SolveDatabase) -> Deactivated {
        let is_deleted = |id: Id| database.merge_target(id) == session;
        self.without_scrambles.take_if(|id| is_deleted(*id));
        Deactivated(self.by_discipline.extract_if(|_, info| is_deleted(info.id)).collect())
    }

    pub fn reactivate(&mut self, deactivated: Deactivated) {
        self.by_discipline.extend(deactivated.0);
    }
}
