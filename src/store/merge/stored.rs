//! The journal's content during a merge. To save memory, it keeps only what merging needs of each solve.

use std::collections::HashMap;

use super::signature::Signature;
use crate::timing::{
    Change, Id, JournalEntry, Record, ScrambleTypeId, SessionInfo, SessionStatus, Solve,
    SolveDatabase, SolveResult, SortPosition, Subject, UnixTime,
};

/// No solve is dated before 1973, so sort times below this are free for solves that have no date.
pub const FIRST_DATE: UnixTime = 100_000_000;

/// A solve as it was first recorded.
pub struct StoredSolve {
    pub id: Id,
    pub session: Id,
    pub signature: Signature,
    pub sort_time: UnixTime,
    pub result: SolveResult,
    pub has_moves: bool,
    pub has_label: bool,
    pub has_phases: bool,
}

impl StoredSolve {
    pub fn sort_position(&self) -> SortPosition {
        SortPosition { is_undated: self.signature.date.is_none(), sort_time: self.sort_time }
    }
}

/// A summary of the solves that were recorded in one session.
#[derive(Clone, Copy, Default)]
pub struct SessionSummary {
    pub solves: usize,
    pub newest: Option<UnixTime>,
    /// Some solve has moves without a `MovesLabel`. Those are replayed on the session's puzzle, which must not change.
    pub has_unlabelled_moves: bool,
    /// Some solve was imported, or finished without moves, and so was not made on the virtual puzzle.
    pub has_real_solves: bool,
}

pub type SessionKey = (String, ScrambleTypeId);

pub fn session_key(info: &SessionInfo) -> SessionKey {
    (info.name.clone(), info.scramble_type.clone())
}

#[derive(Default)]
pub struct StoredData {
    /// Everything but the solves.
    pub(super) database: SolveDatabase,
    pub(super) solves: Vec<StoredSolve>,
    /// The highest sort time given to a solve without a date.
    pub(super) last_undated: UnixTime,
    indices: HashMap<Id, u32>,
    initial_comments: HashMap<Id, String>,
    summaries: HashMap<Id, SessionSummary>,
    sessions_by_key: HashMap<SessionKey, Id>,
}

impl StoredData {
    pub fn apply(&mut self, entry: JournalEntry) {
        match entry.record {
            Record::Solve(solve) => self.add_solve(solve),
            Record::Session(SessionInfo { id, .. }) => {
                if let Some(old) = self.database.session(id)
                    && self.find_session(&old.info) == Some(id)
                {
                    self.sessions_by_key.remove(&session_key(&old.info));
                }
                self.database.apply(entry);
                if let Some(session) = self.database.session(id)
                    && self.name_holder(&session.info).is_none()
                {
                    self.sessions_by_key.insert(session_key(&session.info), id);
                }
            }
            _ => self.database.apply(entry),
        }
    }

    fn add_solve(&mut self, solve: Solve) {
        if let Some(index) = self.index_of(solve.id) {
            let stored = &mut self.solves[index];
            if solve.sort_position() < stored.sort_position() {
                stored.sort_time = solve.sort_time();
                stored.signature.date = stored.signature.date.or(solve.date);
            }
            stored.has_moves |= !solve.moves.is_empty();
            stored.has_label |= solve.moves_label.is_some();
            stored.has_phases |= !solve.phases.is_empty();
            return;
        }
        if solve.sort_time() < FIRST_DATE {
            self.last_undated = self.last_undated.max(solve.sort_time());
        }
        let stored = StoredSolve {
            id: solve.id,
            session: solve.session,
            signature: Signature::new(&solve),
            sort_time: solve.sort_time(),
            result: solve.result.clone(),
            has_moves: !solve.moves.is_empty(),
            has_label: solve.moves_label.is_some(),
            has_phases: !solve.phases.is_empty(),
        };
        let summary = self.summaries.entry(solve.session).or_default();
        summary.solves += 1;
        summary.has_real_solves |= solve.imported || !stored.has_moves && !stored.result.is_dnf();
        summary.newest = summary.newest.max(solve.date);
        summary.has_unlabelled_moves |= stored.has_moves && !stored.has_label;
        if !solve.comment.is_empty() {
            self.initial_comments.insert(solve.id, solve.comment);
        }
        self.indices.insert(solve.id, self.solves.len() as u32);
        self.solves.push(stored);
    }

    pub(super) fn index_of(&self, id: Id) -> Option<usize> {
        self.indices.get(&id).map(|&index| index as usize)
    }

    pub(super) fn summary(&self, session: Id) -> SessionSummary {
        self.summaries.get(&session).copied().unwrap_or_default()
    }

    pub(super) fn find_session(&self, info: &SessionInfo) -> Option<Id> {
        self.sessions_by_key.get(&session_key(info)).copied()
    }

    /// Like `find_session`, but a merged or deleted session leaves its name free for others.
    pub(super) fn name_holder(&self, info: &SessionInfo) -> Option<Id> {
        self.find_session(info).filter(|&id| self.status(id) == Some(SessionStatus::Open))
    }

    pub(super) fn status(&self, session: Id) -> Option<SessionStatus> {
        self.database.session(session).map(|session| session.status)
    }

    pub(super) fn is_deleted(&self, id: Id) -> bool {
        let deletion = self.database.changes.latest(&Subject::Deleted(id));
        matches!(deletion, Some(Change { record: Record::Deleted { deleted: true, .. }, .. }))
    }

    /// Returns a stored solve's result with all of its edits applied.
    pub(super) fn current_result(&self, solve: &StoredSolve) -> SolveResult {
        let edit = |subject: Subject| Some(&self.database.changes.latest(&subject)?.record);
        let result = match edit(Subject::Result(solve.id)) {
            Some(Record::Result { result, .. }) => result.clone(),
            _unedited => solve.result.clone(),
        };
        match edit(Subject::Penalty(solve.id)) {
            Some(Record::Penalty { penalty, .. }) => result.with_penalty(*penalty),
            _unedited => result.with_penalty(solve.result.given_penalty()),
        }
    }

    /// Returns the value that a solve had for `subject` before any edit.
    fn initial_value(&self, subject: &Subject) -> Option<Record> {
        let id = subject.solve_id()?;
        let solve = &self.solves[self.index_of(id)?];
        let comment = self.initial_comments.get(&id).map_or("", String::as_str);
        let mut values = initial_values(id, &solve.result, comment).into_iter();
        values.find(|value| Subject::from_record(value).as_ref() == Some(subject))
    }

    /// Returns the latest change, or else the initial value with version 0.
    pub(super) fn current_value(&self, subject: &Subject) -> Option<Change> {
        let latest = self.database.changes.latest(subject).cloned();
        latest.or_else(|| self.initial_value(subject).map(Change::initial))
    }

    /// Whether the record's subject has, or has ever had, this value.
    pub(super) fn has_had_value(&self, record: &Record) -> bool {
        Subject::from_record(record).is_some_and(|subject| {
            let mut history = self.database.changes.history(&subject).iter();
            history.any(|change| change.record == *record)
                || self.initial_value(&subject).as_ref() == Some(record)
        })
    }
}

/// Returns the records that would set a solve's values as they are before any edit.
pub fn initial_values(id: Id, result: &SolveResult, comment: &str) -> [Record; 4] {
    let [result, penalty] = Record::result_edits(id, result);
    [result, penalty, Record::Comment { id, comment: comment.into() }, Record::restoration(id)]
}
