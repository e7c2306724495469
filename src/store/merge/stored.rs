//! The journal's content during a merge. To save memory, it keeps only what merging needs of each solve.

use std::collections::HashMap;

use super::signature::Signature;
use crate::timing::{
    Book, Change, Entry, Fate, Id, Placing, Record, ScrambleType, SessionInfo, Solve, SolveResult,
    Subject, UnixTime,
};

/// No solve is dated before 1973, so sort times below this are free for solves that have no date.
pub const FIRST_DATE: UnixTime = 100_000_000;

/// A solve as it was first recorded.
pub struct Known {
    pub id: Id,
    pub session: Id,
    pub signature: Signature,
    pub place: UnixTime,
    pub result: SolveResult,
    pub has_moves: bool,
    pub has_label: bool,
    pub has_phases: bool,
}

impl Known {
    pub fn placing(&self) -> Placing {
        Placing { is_undated: self.signature.date.is_none(), place: self.place }
    }
}

/// A summary of the solves that were recorded in one session.
#[derive(Clone, Copy, Default)]
pub struct Holdings {
    pub solves: usize,
    pub newest: Option<UnixTime>,
    /// Some solve has moves without a `MovesLabel`. Those are replayed on the session's puzzle, which must not change.
    pub has_unlabelled_moves: bool,
    /// Some solve was imported, or finished without moves, and so was not made on the virtual puzzle.
    pub has_real_solves: bool,
}

pub type Label = (String, ScrambleType);

pub fn label_of(info: &SessionInfo) -> Label {
    (info.name.clone(), info.puzzle.clone())
}

#[derive(Default)]
pub struct Stored {
    /// Everything but the solves.
    pub(super) rest: Book,
    pub(super) solves: Vec<Known>,
    /// The highest sort time given to a solve without a date.
    pub(super) last_undated: UnixTime,
    places: HashMap<Id, u32>,
    first_comments: HashMap<Id, String>,
    holdings: HashMap<Id, Holdings>,
    labels: HashMap<Label, Id>,
}

impl Stored {
    pub fn apply(&mut self, entry: Entry) {
        match entry.record {
            Record::Solve(solve) => self.add(solve),
            Record::Session(SessionInfo { id, .. }) => {
                let key =
                    |database: &Book| database.session(id).map(|session| label_of(&session.info));
                if let Some(old) = key(&self.rest).filter(|old| self.labels.get(old) == Some(&id)) {
                    self.labels.remove(&old);
                }
                self.rest.apply(entry);
                if let Some(new) = key(&self.rest)
                    && self.labels.get(&new).is_none_or(|&holder| !self.holds_name(holder))
                {
                    self.labels.insert(new, id);
                }
            }
            record => self.rest.apply(Entry { record, ..entry }),
        }
    }

    fn add(&mut self, solve: Solve) {
        if let Some(index) = self.place_of(solve.id) {
            let stored = &mut self.solves[index];
            if solve.placing() < stored.placing() {
                stored.place = solve.place();
                stored.signature.date = stored.signature.date.or(solve.date);
            }
            stored.has_moves |= !solve.moves.is_empty();
            stored.has_label |= solve.moves_label.is_some();
            stored.has_phases |= !solve.phases.is_empty();
            return;
        }
        if solve.place() < FIRST_DATE {
            self.last_undated = self.last_undated.max(solve.place());
        }
        let stored = Known {
            id: solve.id,
            session: solve.session,
            signature: Signature::of(&solve),
            place: solve.place(),
            result: solve.result.clone(),
            has_moves: !solve.moves.is_empty(),
            has_label: solve.moves_label.is_some(),
            has_phases: !solve.phases.is_empty(),
        };
        let summary = self.holdings.entry(solve.session).or_default();
        summary.solves += 1;
        summary.has_real_solves |= solve.imported || !stored.has_moves && !stored.result.is_dnf();
        summary.newest = summary.newest.max(solve.date);
        summary.has_unlabelled_moves |= stored.has_moves && !stored.has_label;
        if !solve.comment.is_empty() {
            self.first_comments.insert(solve.id, solve.comment);
        }
        self.places.insert(solve.id, self.solves.len() as u32);
        self.solves.push(stored);
    }

    pub(super) fn place_of(&self, id: Id) -> Option<usize> {
        self.places.get(&id).map(|&index| index as usize)
    }

    pub(super) fn holdings(&self, session: Id) -> Holdings {
        self.holdings.get(&session).copied().unwrap_or_default()
    }

    pub(super) fn labelled(&self, info: &SessionInfo) -> Option<Id> {
        self.labels.get(&label_of(info)).copied()
    }

    /// A merged or deleted session leaves its name free for others.
    pub(super) fn holds_name(&self, session: Id) -> bool {
        self.rest.session(session).is_some_and(|session| session.fate == Fate::Open)
    }

    pub(super) fn is_deleted(&self, id: Id) -> bool {
        let deletion = self.rest.changes.latest(&Subject::Deleted(id));
        matches!(deletion, Some(Change { record: Record::Deleted { deleted: true, .. }, .. }))
    }

    /// Returns a stored solve's result with all of its edits applied.
    pub(super) fn result_of(&self, solve: &Known) -> SolveResult {
        let edit = |subject: Subject| Some(&self.rest.changes.latest(&subject)?.record);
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
    fn first(&self, subject: &Subject) -> Option<Record> {
        let id = subject.solve()?;
        let solve = &self.solves[self.place_of(id)?];
        let comment = self.first_comments.get(&id).map_or("", String::as_str);
        let mut values = first_values(id, &solve.result, comment).into_iter();
        values.find(|value| Subject::of(value).as_ref() == Some(subject))
    }

    /// Returns the latest change, or else the initial value with version 0.
    pub(super) fn current(&self, subject: &Subject) -> Option<Change> {
        let latest = self.rest.changes.latest(subject).cloned();
        latest.or_else(|| self.first(subject).map(Change::first))
    }

    /// Whether the record's subject has, or has ever had, this value.
    pub(super) fn has_held(&self, record: &Record) -> bool {
        Subject::of(record).is_some_and(|subject| {
            let mut history = self.rest.changes.history(&subject).iter();
            history.any(|change| change.record == *record)
                || self.first(&subject).as_ref() == Some(record)
        })
    }
}

/// Returns the records that would set a solve's values as they are before any edit.
pub fn first_values(id: Id, result: &SolveResult, comment: &str) -> [Record; 4] {
    let [result, penalty] = Record::of_result(id, result);
    [result, penalty, Record::Comment { id, comment: comment.into() }, Record::restoration(id)]
}
