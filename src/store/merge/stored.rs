//! What is stored, with only as much of each solve as merging needs.

use std::collections::HashMap;

use super::signature::Signature;
use crate::timing::{
    Book, Change, Entry, Fate, Id, Placing, Record, ScrambleType, SessionInfo, Solve, SolveResult,
    Subject, UnixTime,
};

/// No solve is dated before 1973, so the places up to there are free for solves without a date.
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

/// Of one session's solves.
#[derive(Clone, Copy, Default)]
pub struct Holdings {
    pub solves: usize,
    pub newest: Option<UnixTime>,
    /// These are replayed on the session's own puzzle.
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
    /// The place of the last solve that had no date to place it by.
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
                let label = |rest: &Book| rest.session(id).map(|session| label_of(&session.info));
                if let Some(old) = label(&self.rest).filter(|old| self.labels.get(old) == Some(&id))
                {
                    self.labels.remove(&old);
                }
                self.rest.apply(entry);
                if let Some(new) = label(&self.rest)
                    && self.labels.get(&new).is_none_or(|&holder| !self.holds_name(holder))
                {
                    self.labels.insert(new, id);
                }
            }
            record => self.rest.apply(Entry { record, ..entry }),
        }
    }

    fn add(&mut self, solve: Solve) {
        if let Some(place) = self.place_of(solve.id) {
            let known = &mut self.solves[place];
            if solve.placing() < known.placing() {
                known.place = solve.place();
                known.signature.date = known.signature.date.or(solve.date);
            }
            known.has_moves |= !solve.moves.is_empty();
            known.has_label |= solve.moves_label.is_some();
            known.has_phases |= !solve.phases.is_empty();
            return;
        }
        if solve.place() < FIRST_DATE {
            self.last_undated = self.last_undated.max(solve.place());
        }
        let known = Known {
            id: solve.id,
            session: solve.session,
            signature: Signature::of(&solve),
            place: solve.place(),
            result: solve.result.clone(),
            has_moves: !solve.moves.is_empty(),
            has_label: solve.moves_label.is_some(),
            has_phases: !solve.phases.is_empty(),
        };
        let holdings = self.holdings.entry(solve.session).or_default();
        holdings.solves += 1;
        holdings.has_real_solves |= solve.imported || !known.has_moves && !known.result.is_dnf();
        holdings.newest = holdings.newest.max(solve.date);
        holdings.has_unlabelled_moves |= known.has_moves && !known.has_label;
        if !solve.comment.is_empty() {
            self.first_comments.insert(solve.id, solve.comment);
        }
        self.places.insert(solve.id, self.solves.len() as u32);
        self.solves.push(known);
    }

    pub(super) fn place_of(&self, id: Id) -> Option<usize> {
        self.places.get(&id).map(|&place| place as usize)
    }

    pub(super) fn holdings(&self, session: Id) -> Holdings {
        self.holdings.get(&session).copied().unwrap_or_default()
    }

    pub(super) fn labelled(&self, info: &SessionInfo) -> Option<Id> {
        self.labels.get(&label_of(info)).copied()
    }

    /// A session that was merged or deleted leaves its name to others.
    pub(super) fn holds_name(&self, session: Id) -> bool {
        self.rest.session(session).is_some_and(|session| session.fate == Fate::Open)
    }

    pub(super) fn is_deleted(&self, id: Id) -> bool {
        let deletion = self.rest.changes.latest(&Subject::Deleted(id));
        deletion.is_some_and(|it| matches!(it.record, Record::Deleted { deleted: true, .. }))
    }

    /// A stored solve's result with all its edits.
    pub(super) fn result_of(&self, known: &Known) -> SolveResult {
        let edit = |subject: Subject| self.rest.changes.latest(&subject).map(|it| &it.record);
        let result = match edit(Subject::Result(known.id)) {
            Some(Record::Result { result, .. }) => result.clone(),
            _unedited => known.result.clone(),
        };
        match edit(Subject::Penalty(known.id)) {
            Some(Record::Penalty { penalty, .. }) => result.with_penalty(*penalty),
            _unedited => result.with_penalty(known.result.given_penalty()),
        }
    }

    /// What a solve had before any edit.
    fn first(&self, subject: &Subject) -> Option<Record> {
        let id = subject.solve()?;
        let known = &self.solves[self.place_of(id)?];
        let comment = self.first_comments.get(&id).map_or("", String::as_str);
        let mut values = first_values(id, &known.result, comment).into_iter();
        values.find(|value| Subject::of(value).as_ref() == Some(subject))
    }

    /// A first value has version 0.
    pub(super) fn current(&self, subject: &Subject) -> Option<Change> {
        let latest = self.rest.changes.latest(subject).cloned();
        latest.or_else(|| self.first(subject).map(Change::first))
    }

    pub(super) fn has_held(&self, record: &Record) -> bool {
        Subject::of(record).is_some_and(|subject| {
            let mut history = self.rest.changes.history(&subject).iter();
            history.any(|change| change.record == *record)
                || self.first(&subject).as_ref() == Some(record)
        })
    }
}

/// What a solve has before any edit, as the records that would set it.
pub fn first_values(id: Id, result: &SolveResult, comment: &str) -> [Record; 4] {
    let [result, penalty] = Record::of_result(id, result);
    [result, penalty, Record::Comment { id, comment: comment.into() }, Record::restoration(id)]
}
