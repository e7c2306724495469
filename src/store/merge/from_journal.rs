//! Merges another twistack journal. For each value the later change wins, so two machines that have imported each
//! other's journals end up equal.

use std::collections::{BTreeMap, HashSet};

use super::report::{Conflict, Destination, SessionReport};
use super::solve_matching::Matches;
use super::stored::initial_values;
use super::{Merger, SessionInfos};
use crate::store::import::ImportedSession;
use crate::timing::{
    Change, DeletionCause, Id, Record, SessionInfo, Solve, SolveDatabase, Subject,
};

/// Solves that two machines recorded in different sessions: each one's stored index, and its session in the file.
type SessionMismatches = Vec<(usize, Id)>;

/// The file's latest edits, by the id that their solve has in the file.
type EditsBySolve<'a> = BTreeMap<Id, Vec<&'a Change>>;

impl Merger<'_> {
    /// `theirs` holds all of the file's records except the solves.
    pub(super) fn merge_journal(
        &mut self,
        sessions: &[ImportedSession],
        theirs: &SolveDatabase,
        matches: &[Matches],
    ) {
        let infos = self.stored.database.sessions().map(|session| &session.info);
        let before: SessionInfos = infos.map(|info| (info.id, info.clone())).collect();
        let duplicates = self.find_duplicates(sessions, theirs, matches);
        self.merge_other_changes(theirs);
        self.merge_duplicates(duplicates, theirs, &before);

        let mut edited = EditsBySolve::new();
        for (subject, change) in theirs.changes.all_latest() {
            if let Some(id) = subject.solve_id() {
                edited.entry(id).or_default().push(change);
            }
        }
        let mut mismatches = SessionMismatches::new();
        let mut added = HashSet::new();
        for (session, matches) in
            sessions.iter().zip(matches).filter(|(session, _)| !session.solves.is_empty())
        {
            let mut report = self.start_report(&session.info, &before);
            for (solve, found) in session.solves.iter().zip(&matches.indices) {
                let solve = Solve { session: session.info.id, ..solve };
                let edits = edited.remove(&solve.id).unwrap_or_default();
                match found.map(|found| found.index()) {
                    Some(index) => {
                        if self.stored.solves[index].session != solve.session {
                            mismatches.push((index, solve.session));
                        }
                        self.fill_in_solve(index, &solve, Some(solve.sort_position()), &mut report);
                        self.merge_edits(index, &edits, Some(&solve), &mut report);
                    }
                    None => added.extend(self.add_solve(solve, &edits, &mut report)),
                }
            }
            self.report.sessions.push(report);
        }
        self.merge_edits_without_solves(edited);
        self.resolve_mismatches(mismatches);
        self.number_duplicate_names(added);
        for attempt in theirs.trainer_attempts_missing_from(&self.stored.database) {
            self.report.trainer_records += 1;
            self.write(attempt);
        }
        self.merge_unfinished(theirs);
    }

    /// Writes a change if it beats the stored one. If the values differ, returns the stored value and whether it lost.
    fn write_if_later(&mut self, theirs: Change) -> Option<(Option<Record>, bool)> {
        let ours = self.stored.current_value(&Subject::from_record(&theirs.record)?);
        let is_later = ours.as_ref().is_none_or(|ours| theirs.beats(ours));
        let ours = ours.map(|ours| ours.record);
        let differs = ours.as_ref() != Some(&theirs.record);
        if is_later {
            self.write(theirs.into());
        }
        differs.then_some((ours, is_later))
    }

    /// Merges the changes that are not about one solve. Each machine keeps its own active sessions, unfinished attempt,
    /// unfinished lessons and entered real puzzles.
    fn merge_other_changes(&mut self, theirs: &SolveDatabase) {
        for (subject, change) in theirs.changes.all_latest() {
            let is_shared = !matches!(
                subject,
                Subject::ActiveSession(_)
                    | Subject::Unfinished
                    | Subject::RealCube(_)
                    | Subject::Lesson(_)
            );
            if !is_shared || subject.solve_id().is_some() {
                continue;
            }
            if self.write_if_later(change.clone()).is_some_and(|(_, is_taken)| is_taken) {
                self.report.session_changes += usize::from(matches!(
                    subject,
                    Subject::Status(_) | Subject::TimingMode(_) | Subject::Options(_)
                ));
                self.report.trainer_records +=
                    usize::from(matches!(subject, Subject::Algorithm(_) | Subject::Ticked(_)));
            }
        }
    }

    fn start_report(&self, theirs: &SessionInfo, before: &SessionInfos) -> SessionReport {
        let info = self.session_info(self.stored.database.merge_target(theirs.id));
        let destination = match before.get(&info.id) {
            _ if info.name != theirs.name => Destination::OtherName(theirs.name.clone()),
            None => Destination::New,
            Some(old) if old.name == info.name && old.scramble_type == info.scramble_type => {
                Destination::SameName
            }
            Some(old) => Destination::Renamed(old.clone()),
        };
        SessionReport::new(info, destination)
    }

    /// Adds a new solve, and returns the session that lists it. A deleted solve is added too, so that it stays deleted
    /// when another file contains it, and gives `None`.
    fn add_solve(
        &mut self,
        solve: Solve,
        edits: &[&Change],
        report: &mut SessionReport,
    ) -> Option<Id> {
        let (their_id, session) = (solve.id, solve.session);
        let is_free = self.stored.index_of(their_id).is_none();
        let id = if is_free { their_id } else { (self.output.new_id)() };
        self.write(Record::Solve(Solve { id, ..solve }).into());
        for edit in edits {
            self.write_if_later(with_solve_id(id, edit));
        }
        let is_listed = !self.stored.is_deleted(id);
        report.added += usize::from(is_listed);
        is_listed.then(|| self.stored.database.current_session(id, session))
    }

    /// `solve` is the file's copy before any edits. It can differ from ours if the machines imported different exports.
    fn merge_edits(
        &mut self,
        index: usize,
        edits: &[&Change],
        solve: Option<&Solve>,
        report: &mut SessionReport,
    ) {
        let stored = &self.stored.solves[index];
        let id = stored.id;
        let label = (self.stored.current_result(stored), stored.signature.date);
        let mut changes: Vec<Change> = edits.iter().map(|edit| with_solve_id(id, edit)).collect();
        let initial = solve.map(|solve| initial_values(id, &solve.result, &solve.comment));
        for value in initial.into_iter().flatten() {
            let subject = Subject::from_record(&value);
            let is_edited =
                changes.iter().any(|edit| Subject::from_record(&edit.record) == subject);
            if !is_edited && !self.stored.has_had_value(&value) {
                changes.push(Change::initial(value));
            }
        }
        for change in changes {
            let record = change.record.clone();
            let Some((ours, is_taken)) = self.write_if_later(change) else { continue };
            match record {
                Record::Moved { .. } => self.report.session_changes += usize::from(is_taken),
                Record::Deleted { cause: DeletionCause::Session, .. } if is_taken => {
                    report.deleted_remotely += 1;
                }
                theirs => {
                    let conflict = ours.map(|ours| Conflict { ours, theirs, is_taken });
                    report.conflicts.extend(conflict.map(|conflict| (label.clone(), conflict)));
                }
            }
        }
        report.deleted += usize::from(self.stored.is_deleted(id));
    }

    /// A rescue file may have edits of solves that were saved to the journal earlier.
    fn merge_edits_without_solves(&mut self, edited: EditsBySolve) {
        let mut report = SessionReport::new(SessionInfo::placeholder(Id(0)), Destination::SameName);
        for (id, edits) in edited {
            match self.stored.index_of(id) {
                Some(index) => self.merge_edits(index, &edits, None, &mut report),
                None => self.report.orphaned_edits += 1,
            }
        }
        self.report.conflicts = report.conflicts;
    }

    /// Both machines put such a solve in the session with the lower id, unless a user has moved it.
    fn resolve_mismatches(&mut self, mismatches: SessionMismatches) {
        for (index, theirs) in mismatches {
            let solve = &self.stored.solves[index];
            let database = &self.stored.database;
            let is_moved = database.changes.latest(&Subject::Moved(solve.id)).is_some();
            let is_merged = database.merge_target(theirs) == database.merge_target(solve.session);
            if !is_moved && theirs < solve.session && !is_merged {
                self.write_derived(Record::Moved { id: solve.id, session: theirs });
            }
        }
    }

    /// Takes the file's unfinished attempt, unless one is waiting here or the same attempt has already ended here.
    fn merge_unfinished(&mut self, theirs: &SolveDatabase) {
        let latest = theirs.changes.latest(&Subject::Unfinished);
        let Some(theirs) = latest.filter(|_| theirs.unfinished.is_some()) else { return };
        if self.stored.database.unfinished.is_none() && !self.stored.has_had_value(&theirs.record) {
            self.write_change(theirs.record.clone(), self.output.now, theirs.author);
            self.report.has_unfinished = true;
        }
    }
}

/// Redirects a change to the id that its solve has here.
fn with_solve_id(id: Id, change: &Change) -> Change {
    let mut change = change.clone();
    if let Some(solve) = change.record.edited_solve_mut() {
        *solve = id;
    }
    change
}
