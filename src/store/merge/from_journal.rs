//! Takes in one of our own files. Of each value the later change stands, so two machines that have imported each
//! other's files hold the same.

use std::collections::HashSet;

use super::report::{Destination, Difference, SessionReport, Verdict};
use super::solve_matching::Matches;
use super::stored::first_values;
use super::{Merge, SessionInfos};
use crate::store::import::Incoming;
use crate::timing::{Book, Change, DeletionCause, Id, Record, SessionInfo, Solve, Subject};

/// The solves that two machines recorded in different sessions: each with its index here, and its session there.
type Strays = Vec<(usize, Id)>;

impl Merge<'_> {
    /// `theirs` is all of the file but its solves.
    pub(super) fn take_journal(
        &mut self,
        sessions: &[Incoming],
        theirs: &Book,
        matches: &[Matches],
    ) {
        let infos = self.stored.rest.sessions().map(|session| &session.info);
        let before: SessionInfos = infos.map(|info| (info.id, info.clone())).collect();
        let twins = self.find_twins(sessions, theirs, matches);
        self.take_other_changes(theirs);
        self.join(twins, theirs, &before);

        let mut edited: HashSet<Id> =
            theirs.changes.all_latest().filter_map(|(it, _)| it.solve()).collect();
        let mut strays = Strays::new();
        let mut added = HashSet::new();
        for (session, matches) in
            sessions.iter().zip(matches).filter(|(it, _)| !it.solves.is_empty())
        {
            let mut report = self.open_report(&session.info, &before);
            for (solve, place) in session.solves.iter().zip(&matches.places) {
                let solve = Solve { session: session.info.id, ..solve };
                let has_edits = edited.remove(&solve.id);
                match place.map(|place| place.index()) {
                    Some(index) => {
                        if self.stored.solves[index].session != solve.session {
                            strays.push((index, solve.session));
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
        self.settle_strays(strays);
        self.number_namesakes(added);
        self.take_training(theirs);
        self.take_unfinished(theirs);
    }

    /// Writes a change if it beats the stored one. `None` if its value is the stored one.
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

    /// Those that are not about one solve. What a machine is in the middle of, and the sessions it uses, are its own.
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

    /// A deleted solve comes along too, so that it stays deleted whichever file brings it next.
    /// Returns the session that a solve is shown in.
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

    /// `solve` is the file's copy as it was first recorded. Two machines may have it from different exports.
    fn take_edits(
        &mut self,
        index: usize,
        their_id: Id,
        solve: Option<&Solve>,
        theirs: &Book,
        report: &mut SessionReport,
    ) {
        let known = &self.stored.solves[index];
        let id = known.id;
        let named = (self.stored.result_of(known), known.signature.date);
        let edits = Subject::all_of_solve(their_id).map(|subject| theirs.changes.latest(&subject));
        let mut changes: Vec<Change> =
            edits.into_iter().flatten().map(|it| about(id, it.clone())).collect();
        for value in solve.into_iter().flat_map(|it| first_values(id, &it.result, &it.comment)) {
            let is_edited = changes.iter().any(|it| Subject::of(&it.record) == Subject::of(&value));
            if !is_edited && !self.stored.has_held(&value) {
                changes.push(Change::first(value));
            }
        }
        for change in changes {
            let record = change.record.clone();
            let Some((ours, verdict)) = self.take_if_later(change) else { continue };
            let is_taken = verdict == Verdict::Taken;
            match record {
                Record::Moved { .. } => self.report.arranged += usize::from(is_taken),
                Record::Deleted { cause: DeletionCause::Session, .. } if is_taken => {
                    report.deleted_there += 1;
                }
                theirs => {
                    let difference = ours.map(|ours| Difference { ours, theirs, verdict });
                    report.differences.extend(difference.map(|it| (named.clone(), it)));
                }
            }
        }
        report.deleted += usize::from(self.stored.is_deleted(id));
    }

    /// A rescued file has edits of solves that were saved before.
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

    /// Both machines put such a solve in the session with the lesser id, unless someone has moved it.
    fn settle_strays(&mut self, strays: Strays) {
        for (index, theirs) in strays {
            let known = &self.stored.solves[index];
            let rest = &self.stored.rest;
            let is_moved = rest.changes.latest(&Subject::Moved(known.id)).is_some();
            let is_merged = rest.heir_of(theirs) == rest.heir_of(known.session);
            if !is_moved && theirs < known.session && !is_merged {
                self.write_derived(Record::Moved { id: known.id, session: theirs });
            }
        }
    }

    fn take_training(&mut self, theirs: &Book) {
        let reps: Vec<_> = theirs.reps_missing_from(&self.stored.rest).cloned().collect();
        self.report.training += reps.len();
        for rep in reps {
            self.write(Record::Rep(rep).into());
        }
    }

    /// Unless one is waiting here, or it has ended here already.
    fn take_unfinished(&mut self, theirs: &Book) {
        let latest = theirs.changes.latest(&Subject::Unfinished);
        let Some(theirs) = latest.filter(|_| theirs.unfinished.is_some()) else { return };
        if self.stored.rest.unfinished.is_none() && !self.stored.has_held(&theirs.record) {
            self.write_change(theirs.record.clone(), self.output.now, theirs.author);
            self.report.has_unfinished = true;
        }
    }
}

/// The same change, to the solve as it is called here.
fn about(id: Id, mut change: Change) -> Change {
    if let Some(solve) = change.record.edited_solve() {
        *solve = id;
    }
    change
}
