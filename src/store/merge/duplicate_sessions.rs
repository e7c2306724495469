//! Resolves sessions that two machines created separately: one session under two ids, or two under one name.
//!
//! The outcome is stored as ordinary changes, so the other machine adopts it with its next import.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::solve_matching::Matches;
use super::stored::{Label, label_of};
use super::{Merge, Numbering, SessionInfos, session_matching};
use crate::store::import::Incoming;
use crate::timing::{Book, Fate, Id, Record, Session, Subject};

/// A session that only the file has, and its duplicate that is only stored here.
pub type Twins = [Id; 2];

impl Merge<'_> {
    /// Two sessions are duplicates if they share at least half of the solves of either, or both are open under one
    /// name.
    pub(super) fn find_twins(
        &self,
        sessions: &[Incoming],
        theirs: &Book,
        matches: &[Matches],
    ) -> Vec<Twins> {
        let stored = &self.stored;
        let is_only_here = |id: &Id| theirs.session(*id).is_none();
        let find_pair = |(session, matches): (&Incoming, &Matches)| {
            let info = &session.info;
            let is_open = theirs.session(info.id)?.fate == Fate::Open;
            let votes = session_matching::votes(stored, matches);
            let by_solves = session_matching::elected(stored, session, &votes);
            let by_name = stored.labelled(info).filter(|id| is_open && stored.holds_name(*id));
            let ours = by_solves.filter(is_only_here).or(by_name.filter(is_only_here))?;
            self.info_of(ours).puzzle.is_like(&info.puzzle).then_some([info.id, ours])
        };
        let is_new = |(session, _): &(&Incoming, _)| stored.rest.session(session.info.id).is_none();
        sessions.iter().zip(matches).filter(is_new).filter_map(find_pair).collect()
    }

    /// `before` has the sessions that were stored before this import.
    pub(super) fn join(&mut self, pairs: Vec<Twins>, theirs: &Book, before: &SessionInfos) {
        let database = &self.stored.rest;
        let is_shared = |id: Id| before.contains_key(&id) && theirs.session(id).is_some();
        // The session that survives is one that both machines have, a deleted one, the one renamed last, or else the
        // older.
        let precedence = |id: &Id| {
            let is_deleted =
                database.session(*id).is_some_and(|session| session.fate == Fate::Deleted);
            let renamed =
                database.changes.latest(&Subject::Label(*id)).map(|change| change.version);
            (is_shared(*id), is_deleted, renamed, Reverse((self.info_of(*id).order, *id)))
        };
        let mut merges = Vec::new();
        for pair in pairs {
            let mut targets = pair.map(|id| database.heir_of(id));
            targets.sort_by_key(precedence);
            let [id, survivor] = targets;
            if id != survivor && !is_shared(id) {
                merges.push(Record::Fate { id, fate: Fate::Into(survivor) });
            }
        }
        for merge in merges {
            self.write_derived(merge);
        }
    }

    /// Adds numbers to the names of different sessions that have the same name and scramble type. `with_solves` has the
    /// sessions that this import added solves to.
    pub(super) fn number_namesakes(&mut self, mut with_solves: HashSet<Id>) {
        let stored = &self.stored;
        let listed = stored.solves.iter().filter(|solve| !stored.is_deleted(solve.id));
        with_solves.extend(listed.map(|solve| stored.rest.home_of(solve.id, solve.session)));
        let is_shown = |session: &&Session| {
            stored.rest.is_open(session) || with_solves.contains(&session.info.id)
        };
        let shown = stored.rest.sessions().filter(is_shown).map(|session| session.info.clone());
        let mut taken: HashSet<Label> = HashSet::new();
        let duplicates: Vec<_> = shown.filter(|info| !taken.insert(label_of(info))).collect();
        let mut counter = Numbering::default();
        for mut info in duplicates {
            let name = info.name.clone();
            while !taken.insert(label_of(&info)) {
                info.name = counter.next_name(&name);
            }
            self.write_derived(Record::Session(info));
        }
    }
}
