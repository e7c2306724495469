//! Which session a solve is in after moves and merges, and which sessions are listed.

use std::collections::HashMap;

use itertools::Itertools;

use super::{SessionIndex, SolveDatabase};
use crate::timing::{DeletionCause, Id, Record, Session, SessionStatus, Solve, Subject};

impl SolveDatabase {
    /// Moves a solve to its current session, and marks it as deleted in the session that it leaves.
    pub(super) fn relocate(&mut self, id: Id) {
        let Some(&(index, handle)) = self.solve_locations.get(&id) else { return };
        let from = &self.all_sessions[index];
        let solve = &from.recorded()[handle];
        if !self.has_pending_merges && self.current_session(id, solve.session) != from.info.id {
            let solve = solve.clone();
            self.all_sessions[index].delete(handle);
            self.former_handles.insert((id, index), handle);
            self.add_solve(solve);
        }
    }

    pub(super) fn apply_pending_merges(&mut self) {
        if !std::mem::take(&mut self.has_pending_merges) || self.solve_locations.is_empty() {
            return;
        }
        let mut misplaced: Vec<(SessionIndex, Id, Id)> = Vec::new();
        for (from, solve) in self.solves() {
            let current = self.current_session(solve.id, solve.session);
            if current != self.all_sessions[from].info.id {
                misplaced.push((from, current, solve.id));
            }
        }
        for (from, current, id) in misplaced {
            let to = self.ensure_session(current);
            self.all_sessions[from].invalidate_stats();
            self.all_sessions[to].invalidate_stats();
            self.relocate(id);
        }
    }

    /// Returns the session that a solve was last moved to, or else the `original` one. Merges are ignored.
    pub fn assigned_session(&self, solve: Id, original: Id) -> Id {
        match self.changes.latest(&Subject::Moved(solve)).map(|change| &change.record) {
            Some(&Record::Moved { session, .. }) => session,
            Some(_) | None => original,
        }
    }

    /// Returns the session that holds a solve after all moves and merges. It was recorded in `original`.
    pub fn current_session(&self, solve: Id, original: Id) -> Id {
        self.merge_target(self.assigned_session(solve, original))
    }

    /// Follows merges to the session that holds this session's solves. Returns `id` if it was not merged.
    pub fn merge_target(&self, id: Id) -> Id {
        self.merge_targets.get_or_init(|| self.find_merge_targets()).get(&id).copied().unwrap_or(id)
    }

    /// Like `merge_target`, except that pending merges are left for `apply_pending_merges` to follow.
    pub(super) fn applied_merge_target(&self, id: Id) -> Id {
        if self.has_pending_merges { id } else { self.merge_target(id) }
    }

    /// Resolves all chains of merges, visiting each merge once.
    fn find_merge_targets(&self) -> HashMap<Id, Id> {
        let mut targets: HashMap<Id, Id> = HashMap::new();
        for session in &self.all_sessions {
            // The sessions visited so far, each with its position in the chain.
            let mut chain: HashMap<Id, usize> = HashMap::new();
            let mut id = session.info.id;
            let target = loop {
                if let Some(&known) = targets.get(&id) {
                    break known;
                }
                // Two machines may each have merged one session into the other. The lowest id in the cycle survives.
                if let Some(&start) = chain.get(&id) {
                    let cycle = chain.iter().filter(|(_, position)| **position >= start);
                    break cycle.map(|(id, _)| *id).fold(id, Id::min);
                }
                let status = self.session(id).map(|session| session.status);
                let Some(SessionStatus::MergedInto(next)) = status else { break id };
                chain.insert(id, chain.len());
                id = next;
            };
            targets.extend(chain.into_keys().map(|merged| (merged, target)));
        }
        targets
    }

    /// An open session is neither merged nor deleted. A deleted session is open again as soon as it has a solve.
    pub fn is_open(&self, session: &Session) -> bool {
        (session.status != SessionStatus::Deleted || session.solve_count() > 0)
            && self.merge_target(session.info.id) == session.info.id
    }

    /// Iterates over the solves that were deleted from a session for `cause`. Solves that were moved away are skipped.
    pub fn deleted_from<'a>(
        &'a self,
        session: &'a Session,
        cause: DeletionCause,
    ) -> impl Iterator<Item = &'a Solve> {
        session.deleted_handles().map(|handle| &session.recorded()[handle]).filter(move |solve| {
            let deletion = self.changes.latest(&Subject::Deleted(solve.id));
            self.solve(solve.id).is_some_and(|(_, current)| std::ptr::eq(current, *solve))
                && deletion.is_some_and(|change| change.record == Record::deletion(solve.id, cause))
        })
    }

    /// Iterates over all sessions in list order, including deleted and merged ones.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> + Clone {
        let order = self.list_order.get_or_init(|| {
            let info = |index: SessionIndex| &self.all_sessions[index].info;
            (0..self.all_sessions.len()).sorted_by_key(|&i| (info(i).order, info(i).id)).collect()
        });
        order.iter().map(|&index| &self.all_sessions[index])
    }

    pub fn open_sessions(&self) -> impl Iterator<Item = &Session> + Clone {
        self.sessions().filter(|session| self.is_open(session))
    }

    /// Returns the session that takes new solves for `id`, following merges. `None` if it is deleted or unknown.
    pub fn open_session(&self, id: Id) -> Option<&Session> {
        self.session(self.merge_target(id)).filter(|session| self.is_open(session))
    }
}
