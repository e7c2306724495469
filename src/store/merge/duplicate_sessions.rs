//! Resolves sessions that two machines created separately: one session under two ids, or two under one name.
//!
//! The outcome is stored as ordinary changes, so the other machine adopts it with its next import.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::solve_matching::Matches;
use super::stored::{SessionKey, session_key};
use super::{Merger, SessionInfos, session_matching};
use crate::store::import::ImportedSession;
use crate::timing::{Id, Record, Session, SessionStatus, SolveDatabase, Subject};

/// A session that only the file has, and its duplicate that is only stored here.
pub type DuplicatePair = [Id; 2];

impl Merger<'_> {
    /// Two sessions are duplicates if they share at least half of the solves of either, or both are open under one
    /// name.
    pub(super) fn find_duplicates(
        &self,
        sessions: &[ImportedSession],
        theirs: &SolveDatabase,
        matches: &[Matches],
    ) -> Vec<DuplicatePair> {
        let stored = &self.stored;
        let is_only_here = |id: &Id| theirs.session(*id).is_none();
        let find_pair = |(session, matches): (&ImportedSession, &Matches)| {
            let info = &session.info;
            let is_open = theirs.session(info.id)?.status == SessionStatus::Open;
            let shared = session_matching::count_shared(stored, matches);
            let by_solves = session_matching::find_by_solves(stored, session, &shared);
            let by_name = stored.name_holder(info).filter(|_| is_open);
            let ours = by_solves.filter(is_only_here).or(by_name.filter(is_only_here))?;
            let our_type = self.session_info(ours).scramble_type;
            our_type.is_compatible_with(&info.scramble_type).then_some([info.id, ours])
        };
        let is_new = |(session, _): &(&ImportedSession, _)| {
            stored.database.session(session.info.id).is_none()
        };
        sessions.iter().zip(matches).filter(is_new).filter_map(find_pair).collect()
    }

    /// `before` has the sessions that were stored before this import.
    pub(super) fn merge_duplicates(
        &mut self,
        pairs: Vec<DuplicatePair>,
        theirs: &SolveDatabase,
        before: &SessionInfos,
    ) {
        let database = &self.stored.database;
        let is_shared = |id: Id| before.contains_key(&id) && theirs.session(id).is_some();
        // The session that survives is one that both machines have, a deleted one, the one renamed last, or else the
        // older.
        let precedence = |id: &Id| {
            let is_deleted = self.stored.status(*id) == Some(SessionStatus::Deleted);
            let renamed =
                database.changes.latest(&Subject::SessionInfo(*id)).map(|change| change.version);
            (is_shared(*id), is_deleted, renamed, Reverse((self.session_info(*id).order, *id)))
        };
        let mut merges = Vec::new();
        for pair in pairs {
            let mut targets = pair.map(|id| database.merge_target(id));
            targets.sort_by_key(precedence);
            let [id, survivor] = targets;
            if id != survivor && !is_shared(id) {
                merges.push(Record::Status { id, status: SessionStatus::MergedInto(survivor) });
            }
        }
        for merge in merges {
            self.write_derived(merge);
        }
    }

    /// Adds numbers to the names of different sessions that have the same name and scramble type. `with_solves` has the
    /// sessions that this import added solves to.
    pub(super) fn number_duplicate_names(&mut self, mut with_solves: HashSet<Id>) {
        let stored = &self.stored;
        let listed = stored.solves.iter().filter(|solve| !stored.is_deleted(solve.id));
        with_solves
            .extend(listed.map(|solve| stored.database.current_session(solve.id, solve.session)));
        let is_shown = |session: &&Session| {
            stored.database.is_open(session) || with_solves.contains(&session.info.id)
        };
        let shown = stored.database.sessions().filter(is_shown).map(|session| session.info.clone());
        let mut taken: HashSet<SessionKey> = HashSet::new();
        let duplicates: Vec<_> = shown.filter(|info| !taken.insert(session_key(info))).collect();
        for mut info in duplicates {
            let name = info.name.clone();
            while !taken.insert(session_key(&info)) {
                info.name = self.numbered_name(&name);
            }
            self.write_derived(Record::Session(info));
        }
    }
}
