//! Sessions that two machines made separately: the same one under two ids, or two under one name.
//!
//! What is decided here is stored as ordinary changes, so the other machine takes it over in its next import.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::solve_matching::Matches;
use super::stored::{Label, label_of};
use super::{Merge, Numbering, SessionInfos, session_matching};
use crate::store::import::Incoming;
use crate::timing::{Book, Fate, Id, Record, Session, Subject};

/// A session that only the file has, and one that only the store has.
pub type Twins = [Id; 2];

impl Merge<'_> {
    /// Two sessions are one if they share most of their solves, or if both are in use under one name.
    pub(super) fn find_twins(
        &self,
        sessions: &[Incoming],
        theirs: &Book,
        matches: &[Matches],
    ) -> Vec<Twins> {
        let stored = &self.stored;
        let is_only_here = |id: &Id| theirs.session(*id).is_none();
        let twin = |(session, matches): (&Incoming, &Matches)| {
            let info = &session.info;
            let is_in_use = theirs.session(info.id)?.fate == Fate::Open;
            let votes = session_matching::votes(stored, matches);
            let by_solves = session_matching::elected(stored, session, &votes);
            let by_name = stored.labelled(info).filter(|id| is_in_use && stored.holds_name(*id));
            let ours = by_solves.filter(is_only_here).or(by_name.filter(is_only_here))?;
            self.info_of(ours).puzzle.is_like(&info.puzzle).then_some([info.id, ours])
        };
        let is_new = |(session, _): &(&Incoming, _)| stored.rest.session(session.info.id).is_none();
        sessions.iter().zip(matches).filter(is_new).filter_map(twin).collect()
    }

    /// `before` has the sessions that were stored before this import.
    pub(super) fn join(&mut self, twins: Vec<Twins>, theirs: &Book, before: &SessionInfos) {
        let rest = &self.stored.rest;
        let is_shared = |id: Id| before.contains_key(&id) && theirs.session(id).is_some();
        // The one that stays: a shared one, a deleted one, the one renamed last, or else the older.
        let precedence = |id: &Id| {
            let is_deleted = rest.session(*id).is_some_and(|session| session.fate == Fate::Deleted);
            let renamed = rest.changes.latest(&Subject::Label(*id)).map(|it| it.version);
            (is_shared(*id), is_deleted, renamed, Reverse((self.info_of(*id).order, *id)))
        };
        let mut merges = Vec::new();
        for pair in twins {
            let mut heirs = pair.map(|id| rest.heir_of(id));
            heirs.sort_by_key(precedence);
            let [id, heir] = heirs;
            if id != heir && !is_shared(id) {
                merges.push(Record::Fate { id, fate: Fate::Into(heir) });
            }
        }
        for merge in merges {
            self.write_derived(merge);
        }
    }

    /// Each machine may have given one name to another session. `with_solves` has those that this import added to.
    pub(super) fn number_namesakes(&mut self, mut with_solves: HashSet<Id>) {
        let stored = &self.stored;
        let listed = stored.solves.iter().filter(|known| !stored.is_deleted(known.id));
        with_solves.extend(listed.map(|known| stored.rest.home_of(known.id, known.session)));
        let is_shown = |session: &&Session| {
            stored.rest.is_open(session) || with_solves.contains(&session.info.id)
        };
        let shown = stored.rest.sessions().filter(is_shown).map(|session| session.info.clone());
        let mut taken: HashSet<Label> = HashSet::new();
        let namesakes: Vec<_> = shown.filter(|info| !taken.insert(label_of(info))).collect();
        let mut numbering = Numbering::default();
        for mut info in namesakes {
            let name = info.name.clone();
            while !taken.insert(label_of(&info)) {
                info.name = numbering.next_name(&name);
            }
            self.write_derived(Record::Session(info));
        }
    }
}
