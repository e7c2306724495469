//! Merges another twistack journal. For each value the later change wins, so two machines that have imported each
//! other's journals end up equal.

use std::collections::HashSet;

use super::report::{Destination, Difference, SessionReport, Verdict};
use super::solve_matching::Matches;
use super::stored::first_values;
use super::{Merge, SessionInfos};
use crate::store::import::Incoming;
use crate::timing::{Book, Change, DeletionCause, Id, Record, SessionInfo, Solve, Subject};

/// Solves that two machines recorded in different sessions: each one's stored index, and its session in the file.
type Strays = Vec<(usize, Id)>;

impl Merge<'_> {
    /// `theirs` holds all of the file's records except the solves.
    pub(super) fn take_journal(
        &mut self,
        sessions: &[Incoming],
        theirs: &Book,
        matches: &[Matches],
    ) {
        let infos = self.stored.rest.sessions().map(|session| &session.info);
        let before: SessionInfos = infos.map(|info| (info.id, info.clone())).collect();
        let duplicates = self.find_twins(sessions, theirs, matches);
        self.take_other_changes(theirs);
        self.join(duplicates, theirs, &before);

        let mut edited: HashSet<Id> =
            theirs.changes.all_latest().filter_map(|(subject, _)| subject.solve()).collect();
        let mut mismatches = Strays::new();
        let mut added = HashSet::new();
        for (session, matches) in
            sessions.iter().zip(matches).filter(|(session, _)| !session.solves.is_empty())
        {
            let mut report = self.open_report(&session.info, &before);
            for (solve, found) in session.solves.iter().zip(&matches.places) {
                let solve = Solve { session: session.info.id, ..solve };
                let has_edits = edited.remove(&solve.id);
                match found.map(|found| found.index()) {
                    Some(index) => {
                        if self.stored.solves[index].session != solve.session {
                            mismatches.push((index, solve.session));
                        }
                        self.complete(index, &solve, Some(solve.placing()), &mut report);
                        self.take_edits(index, solve.id, Some(&solve), theirs, &mut report);
                    }
                    None => added.extend(self.add(solve, has_edits.then_some(theirs), &mut report)),
                }
            }
            self.report.sessions.push(report);
        }
        self.take_edits_without_solves(edited.into_iter().collect(), theirs);
        self.settle_strays(mismatches);
        self.number_namesakes(added);
        self.take_training(theirs);
        self.take_unfinished(theirs);
    }

    /// Writes a change if it beats the stored one. If the values differ, returns the stored value and which one won.
    fn take_if_later(&mut self, theirs: Change) -> Option<(Option<Record>, Verdict)> {
        let ours = self.stored.current(&Subject::of(&theirs.record)?);
        let is_later = ours.as_ref().is_none_or(|ours| theirs.beats(ours));
        let ours = ours.map(|ours| ours.record);
        let differs = ours.as_ref() != Some(&theirs.record);
        if is_later {
            self.write(theirs.into());
        }
        differs.then_some((ours, if is_later { Verdict::Taken } else { Verdict::Kept }))
    }

    /// Merges the changes that are not about one solve. Each machine keeps its own active sessions, unfinished attempt
    /// and entered real cube.
    fn take_other_changes(&mut self, theirs: &Book) {
        for (subject, change) in theirs.changes.all_latest() {
            let is_shared =
                !matches!(subject, Subject::Use(_) | Subject::Unfinished | Subject::RealCube(_));
            if !is_shared || subject.solve().is_some() {
                continue;
            }
            if let Some((_, Verdict::Taken)) = self.take_if_later(change.clone()) {
                self.report.arranged +=
                    usize::from(matches!(subject, Subject::Fate(_) | Subject::Way(_)));
                self.report.training +=
                    usize::from(matches!(subject, Subject::Algorithm(_) | Subject::Ticked(_)));
            }
        }
    }

    fn open_report(&self, theirs: &SessionInfo, before: &SessionInfos) -> SessionReport {
        let info = self.info_of(self.stored.rest.heir_of(theirs.id));
        let destination = match before.get(&info.id) {
            _ if info.name != theirs.name => Destination::Other(theirs.name.clone()),
            None => Destination::New,
            Some(old) if old.name == info.name && old.puzzle == info.puzzle => {
                Destination::Namesake
            }
            Some(old) => Destination::Renamed(format!("{} · {}", old.name, old.puzzle.0)),
        };
        SessionReport::new(info, destination)
    }

    /// Adds a new solve, and returns the session that lists it. A deleted solve is added too, so that it stays deleted
    /// when another file contains it, and gives `None`.
    fn add(
        &mut self,
        solve: Solve,
        edits: Option<&Book>,
        report: &mut SessionReport,
    ) -> Option<Id> {
        let (their_id, session) = (solve.id, solve.session);
        let is_free = self.stored.place_of(their_id).is_none();
        let id = if is_free { their_id } else { (self.output.new_id)() };
        self.write(Record::Solve(Solve { id, ..solve }).into());
        for subject in Subject::all_of_solve(their_id) {
            if let Some(change) = edits.and_then(|theirs| theirs.changes.latest(&subject)) {
                self.take_if_later(about(id, change.clone()));
            }
        }
        let is_listed = !self.stored.is_deleted(id);
        report.added += usize::from(is_listed);
        is_listed.then(|| self.stored.rest.home_of(id, session))
    }

    /// `solve` is the file's copy before any edits. It can differ from ours if the machines imported different exports.
    fn take_edits(
        &mut self,
        index: usize,
        their_id: Id,
        solve: Option<&Solve>,
        theirs: &Book,
        report: &mut SessionReport,
    ) {
        let stored = &self.stored.solves[index];
        let id = stored.id;
        let label = (self.stored.result_of(stored), stored.signature.date);
        let edits = Subject::all_of_solve(their_id).map(|subject| theirs.changes.latest(&subject));
        let mut changes: Vec<Change> =
            edits.into_iter().flatten().map(|edit| about(id, edit.clone())).collect();
        let initial = solve.map(|solve| first_values(id, &solve.result, &solve.comment));
        for value in initial.into_iter().flatten() {
            let subject = Subject::of(&value);
            let is_edited = changes.iter().any(|edit| Subject::of(&edit.record) == subject);
            if !is_edited && !self.stored.has_held(&value) {
                changes.push(Change::first(value));
            }
        }
        for change in changes {
            let record = change.record.clone();
            let Some((ours, outcome)) = self.take_if_later(change) else { continue };
            let is_taken = outcome == Verdict::Taken;
            match record {
                Record::Moved { .. } => self.report.arranged += usize::from(is_taken),
                Record::Deleted { cause: DeletionCause::Session, .. } if is_taken => {
                    report.deleted_there += 1;
                }
                theirs => {
                    let conflict = ours.map(|ours| Difference { ours, theirs, verdict: outcome });
                    report.differences.extend(conflict.map(|conflict| (label.clone(), conflict)));
                }
            }
        }
        report.deleted += usize::from(self.stored.is_deleted(id));
    }

    /// A rescue file may have edits of solves that were saved to the journal earlier.
    fn take_edits_without_solves(&mut self, mut ids: Vec<Id>, theirs: &Book) {
        ids.sort();
        let mut report = SessionReport::new(SessionInfo::nameless(Id(0)), Destination::Namesake);
        for id in ids {
            match self.stored.place_of(id) {
                Some(index) => self.take_edits(index, id, None, theirs, &mut report),
                None => self.report.stray_edits += 1,
            }
        }
        self.report.differences = report.differences;
    }

    /// Both machines put such a solve in the session with the lower id, unless a user has moved it.
    fn settle_strays(&mut self, mismatches: Strays) {
        for (index, theirs) in mismatches {
            let solve = &self.stored.solves[index];
            let database = &self.stored.rest;
            let is_moved = database.changes.latest(&Subject::Moved(solve.id)).is_some();
            let is_merged = database.heir_of(theirs) == database.heir_of(solve.session);
            if !is_moved && theirs < solve.session && !is_merged {
                self.write_derived(Record::Moved { id: solve.id, session: theirs });
            }
        }
    }

    fn take_training(&mut self, theirs: &Book) {
        let attempts: Vec<_> = theirs.reps_missing_from(&self.stored.rest).cloned().collect();
        self.report.training += attempts.len();
        for attempt in attempts {
            self.write(Record::Rep(attempt).into());
        }
    }

    /// Takes the file's unfinished attempt, unless one is waiting here or the same attempt has already ended here.
    fn take_unfinished(&mut self, theirs: &Book) {
        let latest = theirs.changes.latest(&Subject::Unfinished);
        let Some(theirs) = latest.filter(|_| theirs.unfinished.is_some()) else { return };
        if self.stored.rest.unfinished.is_none() && !self.stored.has_held(&theirs.record) {
            self.write_change(theirs.record.clone(), self.output.now, theirs.author);
            self.report.has_unfinished = true;
        }
    }
}

/// Redirects a change to the id that its solve has here.
fn about(id: Id, mut change: Change) -> Change {
    if let Some(solve) = change.record.edited_solve() {
        *solve = id;
    }
    change
}
