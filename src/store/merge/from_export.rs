//! Merges another timer's export. It has no ids and no edit times, so its age is estimated from its newest solve.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::report::{Conflict, Destination, SessionReport};
use super::signature::is_rounded;
use super::solve_matching::Matches;
use super::stored::{FIRST_DATE, StoredData};
use super::{Merger, session_matching};
use crate::store::cstimer_result;
use crate::store::import::{EditInfo, ImportedFile, ImportedSession, NameSource, PuzzleSource};
use crate::timing::{
    Author, Id, Penalty, Record, SessionInfo, SessionOptions, Solve, SolveResult, Subject, UnixTime,
};

/// An export does not say when it was made, so the date of its newest solve stands in for that.
#[derive(Clone, Copy)]
struct ExportAge {
    date: Option<UnixTime>,
    /// Whether the export is older than what is stored, as old, or newer.
    ordering: Ordering,
    /// The export has every penalty and comment, so one that it lacks was removed.
    is_complete: bool,
}

impl ExportAge {
    fn estimate(
        stored: &StoredData,
        file: &ImportedFile,
        matches: &[Matches],
        targets: &[Option<Id>],
    ) -> ExportAge {
        let newest = matches.iter().filter_map(|matches| matches.newest).max();
        let date = newest.map(|(date, _)| date);
        let newest_stored =
            targets.iter().filter_map(|target| stored.summary((*target)?).newest).max();
        // The file's dates may have been read in another time zone, so compare the stored dates of its solves.
        let indices = matches.iter().flat_map(|matches| matches.indices.iter().flatten());
        let newest_matched = indices.filter_map(|i| stored.solves[i.index()].signature.date).max();
        // Newer stored solves may be from another device, so a file that ends with an unknown solve still counts as
        // newer.
        let ordering = match newest {
            Some((_, false)) => Ordering::Greater,
            Some((_, true)) | None => newest_matched.cmp(&newest_stored).min(Ordering::Equal),
        };
        ExportAge { date, ordering, is_complete: matches!(file.edits, EditInfo::Complete) }
    }
}

impl Merger<'_> {
    pub(super) fn merge_export(&mut self, file: &ImportedFile, matches: &[Matches]) {
        let targets = session_matching::match_sessions(&self.stored, &file.sessions, matches);
        let age = ExportAge::estimate(&self.stored, file, matches, &targets);
        // Renaming comes first, since it may free a name that a new session wants.
        let mut reports = Vec::new();
        for ((session, target), matches) in file.sessions.iter().zip(targets).zip(matches) {
            reports.push(target.and_then(|id| self.use_stored_session(id, session, matches, age)));
        }
        let reserved = file.sessions.iter().map(|session| session.info.name.as_str()).collect();
        for ((session, report), matches) in file.sessions.iter().zip(reports).zip(matches) {
            if session.solves.is_empty() {
                self.report.empty_sessions += 1;
                continue;
            }
            let report = report.unwrap_or_else(|| {
                if matches.indices.contains(&None) {
                    let info = self.create_session(&session.info, &reserved);
                    SessionReport::new(info, Destination::New)
                } else {
                    SessionReport::new(session.info.clone(), Destination::SameName)
                }
            });
            let id = report.info.id;
            if let Some(mode) = session.timing_mode
                && let Some(stored) = self.stored.database.session(id)
                && stored.timing_mode.is_none()
            {
                self.write_derived(Record::TimingMode { id, mode });
            }
            let database = &self.stored.database;
            if session.options != SessionOptions::default()
                && database.session(id).is_some()
                && database.changes.latest(&Subject::Options(id)).is_none()
            {
                self.write_derived(Record::Options { id, options: session.options.clone() });
            }
            self.merge_solves(session, matches, age, report);
        }
    }

    /// Returns `None` if the stored session is for another event, and cannot be changed to the file's.
    fn use_stored_session(
        &mut self,
        id: Id,
        session: &ImportedSession,
        matches: &Matches,
        age: ExportAge,
    ) -> Option<SessionReport> {
        let before = self.session_info(id);
        if self.stored.database.session(id).is_none() {
            // The stored session's own record is damaged, so write a new one.
            let info = SessionInfo { id, ..session.info.clone() };
            let info = self.stored.database.order_last(info, self.output.now);
            self.write_derived(Record::Session(info));
        } else {
            self.update_session_info(&before, session, matches, age);
        }
        // The other timer does not know which sessions were merged here.
        let info = self.session_info(self.stored.database.merge_target(id));
        let has_stated_name_and_puzzle =
            session.name_source == NameSource::User && session.puzzle_source == PuzzleSource::File;
        if !has_stated_name_and_puzzle
            && !info.scramble_type.is_compatible_with(&session.info.scramble_type)
        {
            return None;
        }
        let destination = if self.session_info(id) != before {
            Destination::Renamed(before)
        } else if info.name == session.info.name {
            Destination::SameName
        } else {
            Destination::OtherName(session.info.name.clone())
        };
        Some(SessionReport::new(info, destination))
    }

    /// Gives a stored session the file's name and scramble type, if those are newer and no other session has them.
    fn update_session_info(
        &mut self,
        ours: &SessionInfo,
        session: &ImportedSession,
        matches: &Matches,
        age: ExportAge,
    ) {
        let summary = self.stored.summary(ours.id);
        let theirs = &session.info;
        // A file that has all of a session's solves can correct the session's event.
        let has_all_solves = session_matching::count_shared(&self.stored, matches).get(&ours.id)
            == Some(&summary.solves);
        let is_other_puzzle = theirs.scramble_type.puzzle() != ours.scramble_type.puzzle();
        let takes_puzzle = match session.puzzle_source {
            _ if summary.has_unlabelled_moves && is_other_puzzle => false,
            PuzzleSource::File => has_all_solves || session.name_source == NameSource::User,
            PuzzleSource::Flag => has_all_solves,
            PuzzleSource::Scrambles => {
                has_all_solves && !theirs.scramble_type.is_compatible_with(&ours.scramble_type)
            }
        };
        let takes_name = session.name_source == NameSource::User
            && age.is_complete
            && theirs.name.trim() != ours.name.trim();
        let wanted = SessionInfo {
            name: if takes_name { theirs } else { ours }.name.clone(),
            scramble_type: if takes_puzzle { theirs } else { ours }.scramble_type.clone(),
            ..ours.clone()
        };
        if wanted == *ours || self.stored.name_holder(&wanted).is_some_and(|id| id != ours.id) {
            return;
        }
        if session.puzzle_source == PuzzleSource::Flag && takes_puzzle && !takes_name {
            self.write_change(Record::Session(wanted), self.output.now, Author::User);
        } else {
            self.resolve(Record::Session(wanted), age);
        }
    }

    /// Stores a new session. If its name is taken, a number is added that gives none of the `reserved` names.
    fn create_session(&mut self, asked: &SessionInfo, reserved: &HashSet<&str>) -> SessionInfo {
        let mut info = self.stored.database.order_last(asked.clone(), self.output.now);
        while self.stored.name_holder(&info).is_some()
            || info.name != asked.name && reserved.contains(&*info.name)
        {
            info.name = self.numbered_name(&asked.name);
        }
        if self.stored.database.session(info.id).is_some() {
            info.id = (self.output.new_id)();
        }
        self.write_derived(Record::Session(info.clone()));
        info
    }

    fn merge_solves(
        &mut self,
        session: &ImportedSession,
        matches: &Matches,
        age: ExportAge,
        mut report: SessionReport,
    ) {
        // The last sort time so far. An export lists practice after the other solves, so practice is tracked
        // separately.
        let mut latest = [UnixTime::MIN; 2];
        for (solve, stored) in session.solves.iter().zip(&matches.indices) {
            let latest = &mut latest[usize::from(solve.practice.is_some())];
            if let Some(index) = stored.map(|found| found.index()) {
                *latest = self.stored.solves[index].sort_time.max(*latest);
                self.update_solve(index, solve, age, &mut report);
                continue;
            }
            let earliest = solve.date.unwrap_or(self.stored.last_undated + 1);
            *latest = earliest.max(latest.saturating_add(1));
            if *latest < FIRST_DATE {
                self.stored.last_undated = self.stored.last_undated.max(*latest);
            }
            let id = (self.output.new_id)();
            let order = Some(*latest).filter(|_| Some(*latest) != solve.date);
            report.added += 1;
            self.write(Record::Solve(Solve { id, session: report.info.id, order, ..solve }).into());
        }
        self.report.sessions.push(report);
    }

    fn update_solve(
        &mut self,
        index: usize,
        solve: Solve,
        age: ExportAge,
        report: &mut SessionReport,
    ) {
        self.fill_in_solve(index, &solve, None, report);
        let stored = &self.stored.solves[index];
        let id = stored.id;
        let ours = self.stored.current_result(stored);
        let result_and_date = (ours.clone(), stored.signature.date);
        let is_deleted = self.stored.is_deleted(id);
        report.deleted += usize::from(is_deleted);
        let session = self.stored.database.current_session(id, stored.session);
        report.elsewhere += usize::from(session != report.info.id && !is_deleted);

        let penalty = solve.result.penalty();
        let mut values = Vec::new();
        let has_hidden_penalty = hides_penalty(&ours, &solve.result);
        if !has_hidden_penalty && !adds_nothing(&ours, &solve.result) {
            let is_first = adds_nothing(&stored.result, &solve.result);
            let result = if is_first { stored.result.clone() } else { solve.result };
            values.push(Record::Result { id, result: result.with_penalty(Penalty::None) });
        }
        let states_penalty = age.is_complete || penalty != Penalty::None;
        if states_penalty && !has_hidden_penalty && penalty != ours.penalty() {
            values.push(Record::Penalty { id, penalty });
        }
        if age.is_complete || !solve.comment.is_empty() {
            values.push(Record::Comment { id, comment: solve.comment });
        }
        for value in values {
            let Some(conflict) = self.resolve(value, age) else { continue };
            report.conflicts.push((result_and_date.clone(), conflict));
        }
    }

    /// Writes the export's value if it is the later one. Returns `None` if it equals the stored value.
    fn resolve(&mut self, theirs: Record, age: ExportAge) -> Option<Conflict> {
        let subject = Subject::from_record(&theirs)?;
        let ours = self.stored.current_value(&subject)?;
        if is_same_value(&ours.record, &theirs) {
            return None;
        }
        let edited_here = (ours.author == Author::User && ours.version > 0).then_some(ours.version);
        let is_later = if age.ordering.is_lt() || edited_here > age.date {
            false
        } else if self.stored.has_had_value(&theirs) {
            // Only a newer export can show that an edit was undone in the other timer. A name never goes back, or two
            // devices' names for one session would alternate with each import.
            edited_here.is_none()
                && age.ordering.is_gt()
                && !matches!(subject, Subject::SessionInfo(_))
        } else {
            true
        };
        if is_later {
            // The edit gets the export's date, so that it does not beat a later edit on another machine.
            let date = age.date.unwrap_or(0).min(self.output.now);
            self.write_change(theirs.clone(), date, Author::OtherTimer);
        }
        Some(Conflict { ours: ours.record, theirs, is_taken: is_later })
    }
}

/// Twisty Timer's short export includes a +2 in the time without marking it.
fn hides_penalty(ours: &SolveResult, theirs: &SolveResult) -> bool {
    let times = ours.final_time().zip(theirs.final_time());
    matches!((ours.penalty(), theirs.penalty()), (Penalty::Plus(_), Penalty::None))
        && times.is_some_and(|(ours, theirs)| {
            is_rounded(ours.as_millis() as u64, theirs.as_millis() as u64)
        })
}

/// Whether the file's result, ignoring penalties, is the stored one or a less detailed copy of it.
fn adds_nothing(ours: &SolveResult, theirs: &SolveResult) -> bool {
    use SolveResult::{Dnf, Dns, Moves, MultiBlind, Time};
    match (ours, theirs) {
        (_, Dnf) | (Dns, Dns) => true,
        (Time { ms: ours, .. } | MultiBlind { ms: ours, .. }, Time { ms: theirs, .. }) => {
            is_rounded(*ours, *theirs)
        }
        (MultiBlind { cubes, ms, .. }, MultiBlind { cubes: their_cubes, ms: their_ms, .. }) => {
            cubes == their_cubes && ms / 1000 == their_ms / 1000
        }
        (Moves { count, .. }, Moves { count: their_count, solution, .. }) => {
            count == their_count && (solution.is_empty() || !ours.solution().is_empty())
        }
        (Moves { .. }, Time { ms, .. }) => cstimer_result::encode_ms(ours) == *ms,
        _of_other_kinds => false,
    }
}

/// Comments are compared word by word, because a CSV loses the spaces around them and changes their line ends.
fn is_same_value(ours: &Record, theirs: &Record) -> bool {
    match (ours, theirs) {
        (Record::Comment { comment: ours, .. }, Record::Comment { comment: theirs, .. }) => {
            ours.split_whitespace().eq(theirs.split_whitespace())
        }
        _exactly => ours == theirs,
    }
}
