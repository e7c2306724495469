//! Which session a solve is in, after moves, merges and deletions.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Book, SessionPlace};
use crate::timing::changes::Subject;
use crate::timing::record::{DeletionCause, Fate, Id, Record, Solve};
use crate::timing::session::Session;

impl Book {
    /// Takes a solve to where it belongs, and leaves a deleted one in its place.
    pub(super) fn rehome(&mut self, id: Id) {
        let Some(&(place, arrival)) = self.solve_places.get(&id) else { return };
        let from = &self.all_sessions[place];
        let solve = &from.recorded()[arrival];
        if !self.has_strays && self.home_of(id, solve.session) != from.info.id {
            let solve = solve.clone();
            self.all_sessions[place].delete(arrival);
            self.left.insert((id, place), arrival);
            self.add(solve);
        }
    }

    pub(super) fn rehome_strays(&mut self) {
        if !std::mem::take(&mut self.has_strays) || self.solve_places.is_empty() {
            return;
        }
        let mut strays: Vec<(SessionPlace, Id, Id)> = Vec::new();
        for (place, solve) in self.solves() {
            let home = self.home_of(solve.id, solve.session);
            if home != self.all_sessions[place].info.id {
                strays.push((place, home, solve.id));
            }
        }
        for (place, home, id) in strays {
            let target = self.place_of(home);
            self.all_sessions[place].forget_figures();
            self.all_sessions[target].forget_figures();
            self.rehome(id);
        }
    }

    /// The session that a solve was last moved to, or else `first`, in which it was recorded. Merges are left aside.
    pub fn assigned_session(&self, solve: Id, first: Id) -> Id {
        match self.changes.latest(&Subject::Moved(solve)).map(|change| &change.record) {
            Some(&Record::Moved { session, .. }) => session,
            Some(_) | None => first,
        }
    }

    /// The session that has a solve now, which was recorded in `first`.
    pub fn home_of(&self, solve: Id, first: Id) -> Id {
        self.heir_of(self.assigned_session(solve, first))
    }

    /// The session that has taken this one's solves, or else itself.
    pub fn heir_of(&self, id: Id) -> Id {
        self.heirs.get_or_init(|| self.find_heirs()).get(&id).copied().unwrap_or(id)
    }

    /// Follows each merge once, however long the chains are.
    fn find_heirs(&self) -> HashMap<Id, Id> {
        let mut heirs: HashMap<Id, Id> = HashMap::new();
        for session in &self.all_sessions {
            // The sessions that were passed, each with its place in the chain.
            let mut chain: HashMap<Id, usize> = HashMap::new();
            let mut id = session.info.id;
            let heir = loop {
                if let Some(&known) = heirs.get(&id) {
                    break known;
                }
                // Two machines may each have merged one into the other. The least id of the cycle stays.
                if let Some(&start) = chain.get(&id) {
                    let cycle = chain.iter().filter(|(_, place)| **place >= start);
                    break cycle.map(|(id, _)| *id).fold(id, Id::min);
                }
                let Some(Fate::Into(next)) = self.session(id).map(|it| it.fate) else { break id };
                chain.insert(id, chain.len());
                id = next;
            };
            heirs.extend(chain.into_keys().map(|merged| (merged, heir)));
        }
        heirs
    }

    /// A deleted session is shown again as soon as it has a solve that its deletion did not cover.
    pub fn is_open(&self, session: &Session) -> bool {
        (session.fate != Fate::Deleted || session.listed() > 0)
            && self.heir_of(session.info.id) == session.info.id
    }

    /// The solves that were deleted from a session for this cause. Those that were moved out are not among them.
    pub fn deleted_from<'a>(
        &'a self,
        session: &'a Session,
        cause: DeletionCause,
    ) -> impl Iterator<Item = &'a Solve> {
        session.deleted().map(|arrival| &session.recorded()[arrival]).filter(move |solve| {
            let deletion = self.changes.latest(&Subject::Deleted(solve.id));
            self.solve(solve.id).is_some_and(|(_, current)| std::ptr::eq(current, *solve))
                && deletion.is_some_and(|it| it.record == Record::deletion(solve.id, cause))
        })
    }

    /// In the order in which they are listed, the deleted and merged ones too.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> + Clone {
        let listing = self.listing.get_or_init(|| {
            let key = |&index: &SessionPlace| {
                (self.all_sessions[index].info.order, self.all_sessions[index].info.id)
            };
            (0..self.all_sessions.len()).sorted_by_key(key).collect()
        });
        listing.iter().map(|&place| &self.all_sessions[place])
    }

    /// Those that are neither deleted nor merged into another.
    pub fn open_sessions(&self) -> impl Iterator<Item = &Session> + Clone {
        self.sessions().filter(|session| self.is_open(session))
    }

    /// Where solves for this session go now. `None` if it is deleted, or unknown.
    pub fn open_session(&self, id: Id) -> Option<&Session> {
        self.session(self.heir_of(id)).filter(|session| self.is_open(session))
    }
}
