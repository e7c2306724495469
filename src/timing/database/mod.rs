//! The in-memory state that the journal's records add up to.
//!
//! Applying a record twice changes nothing, so a repeated write is harmless.

mod membership;
mod session_lookup;

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::changes::ChangeLog;
use super::{
    DisciplineKey, FmcDraft, Id, JournalEntry, RealCube, Record, SavedLesson, ScrambleTypeId,
    Session, SessionInfo, SessionStatus, Solve, SolveHandle, Subject, TrainerAttempt,
    UnfinishedAttempt, UnixTime,
};

/// An index into `SolveDatabase::all_sessions`.
type SessionIndex = usize;

#[derive(Clone, Debug, Default)]
pub struct SolveDatabase {
    /// Every session in the order first seen, including deleted and merged ones.
    pub all_sessions: Vec<Session>,
    pub unfinished: Option<UnfinishedAttempt>,
    pub real_cubes: HashMap<ScrambleTypeId, RealCube>,
    pub algorithms: HashMap<String, String>,
    pub ticked: HashSet<String>,
    pub changes: ChangeLog,
    lessons: HashMap<String, SavedLesson>,
    drafts: BTreeMap<Id, FmcDraft>,
    trainer_attempts: BTreeMap<String, Vec<TrainerAttempt>>,
    trainer_attempt_ids: HashSet<Id>,
    active_sessions: HashMap<DisciplineKey, Id>,
    session_indices: HashMap<Id, SessionIndex>,
    solve_locations: HashMap<Id, (SessionIndex, SolveHandle)>,
    /// The handle that a moved solve had in each session that it left. It gets that handle again if it returns.
    former_handles: HashMap<(Id, SessionIndex), SolveHandle>,
    scramble_hashes: HashSet<u64>,
    /// All sessions in the order in which they are listed.
    list_order: OnceCell<Vec<SessionIndex>>,
    /// The highest `order` of any session.
    last_order: UnixTime,
    /// For each merged session, the session that holds its solves.
    merge_targets: OnceCell<HashMap<Id, Id>>,
    /// A merge was made or undone, and the solves have not been moved accordingly yet.
    has_pending_merges: bool,
}

impl FromIterator<JournalEntry> for SolveDatabase {
    fn from_iter<Entries: IntoIterator<Item = JournalEntry>>(entries: Entries) -> SolveDatabase {
        SolveDatabase::build(|add| entries.into_iter().for_each(add)).0
    }
}

impl SolveDatabase {
    /// Builds a database from the entries that `read` adds. The solves of merged sessions move only once, at the end.
    pub fn build<T>(read: impl FnOnce(&mut dyn FnMut(JournalEntry)) -> T) -> (SolveDatabase, T) {
        let mut database = SolveDatabase::default();
        let outcome = read(&mut |entry| database.apply_entry(entry));
        database.apply_pending_merges();
        (database, outcome)
    }

    pub fn apply(&mut self, entry: JournalEntry) {
        self.apply_entry(entry);
        self.apply_pending_merges();
    }

    fn apply_entry(&mut self, entry: JournalEntry) {
        if self.changes.apply(&entry) {
            self.apply_record(entry.record);
        }
    }

    fn apply_record(&mut self, record: Record) {
        match record {
            Record::Session(info) => {
                let index = self.ensure_session(info.id);
                self.last_order = self.last_order.max(info.order);
                self.list_order.take();
                self.all_sessions[index].set_info(info);
            }
            Record::Solve(solve) if self.solve_locations.contains_key(&solve.id) => {
                self.with_solve(solve.id, |session, handle| {
                    if solve.sort_position() < session.recorded()[handle].sort_position() {
                        session.invalidate_stats();
                    }
                    session.edit(handle, |known| known.fill_from(solve));
                });
            }
            Record::Solve(solve) => self.add_solve(solve),
            Record::TrainerAttempt(attempt) => {
                if self.trainer_attempt_ids.insert(attempt.id) {
                    self.trainer_attempts.entry(attempt.case.clone()).or_default().push(attempt);
                }
            }
            Record::Algorithm { case, moves } => _ = self.algorithms.insert(case, moves),
            Record::Ticked { case, ticked: true } => _ = self.ticked.insert(case),
            Record::Ticked { case, ticked: false } => _ = self.ticked.remove(&case),
            Record::Penalty { id, penalty } => {
                self.edit_solve(id, |solve| {
                    solve.result = solve.result.clone().with_penalty(penalty)
                });
            }
            Record::Result { id, result } => {
                self.edit_solve(id, |solve| {
                    solve.result = result.with_penalty(solve.result.given_penalty())
                });
                self.reapply(&Subject::Penalty(id));
            }
            Record::Comment { id, comment } => self.edit_solve(id, |solve| solve.comment = comment),
            Record::Deleted { id, deleted: true, .. } => self.with_solve(id, Session::delete),
            Record::Deleted { id, deleted: false, .. } => self.with_solve(id, Session::restore),
            Record::Moved { id, .. } => self.relocate(id),
            Record::Status { id, status } => {
                let index = self.ensure_session(id);
                let before = std::mem::replace(&mut self.all_sessions[index].status, status);
                let is_merged = |status| matches!(status, SessionStatus::MergedInto(_));
                if is_merged(before) || is_merged(status) {
                    self.merge_targets.take();
                    self.has_pending_merges = true;
                }
            }
            Record::TimingMode { id, mode } => {
                let index = self.ensure_session(id);
                self.all_sessions[index].timing_mode = Some(mode);
            }
            Record::Options { id, options } => {
                let index = self.ensure_session(id);
                self.all_sessions[index].set_options(options);
            }
            Record::ActiveSession { kind, session } => {
                _ = self.active_sessions.insert(kind, session)
            }
            Record::RealCube(cube) => _ = self.real_cubes.insert(cube.scramble_type.clone(), cube),
            Record::Lesson(lesson) => _ = self.lessons.insert(lesson.name.clone(), lesson),
            Record::Draft(draft) => _ = self.drafts.insert(draft.id, draft),
            Record::Unfinished(unfinished) => self.unfinished = unfinished,
        }
    }

    fn add_solve(&mut self, solve: Solve) {
        let id = solve.id;
        let assigned = self.assigned_session(id, solve.session);
        let index = self.ensure_session(self.applied_merge_target(assigned));
        self.scramble_hashes.insert(solve.scramble_hash());
        let session = &mut self.all_sessions[index];
        let handle = match self.former_handles.remove(&(id, index)) {
            Some(handle) => {
                if solve.sort_time() != session.recorded()[handle].sort_time() {
                    session.invalidate_stats();
                }
                session.edit(handle, |old| *old = solve);
                session.restore(handle);
                handle
            }
            None => session.add(solve),
        };
        self.solve_locations.insert(id, (index, handle));
        // In a journal that was lost and written again, an edit may come before its solve.
        for subject in [Subject::Result, Subject::Penalty, Subject::Comment, Subject::Deleted] {
            self.reapply(&subject(id));
        }
    }

    fn reapply(&mut self, subject: &Subject) {
        if let Some(change) = self.changes.latest(subject) {
            self.apply_record(change.record.clone());
        }
    }

    /// Iterates over every solve once, including deleted ones.
    fn solves(&self) -> impl Iterator<Item = (SessionIndex, &Solve)> {
        self.all_sessions.iter().enumerate().flat_map(move |(index, session)| {
            let recorded = session.recorded().iter().enumerate();
            let here = recorded.filter(move |(handle, solve)| {
                self.solve_locations.get(&solve.id) == Some(&(index, *handle))
            });
            here.map(move |(_, solve)| (index, solve))
        })
    }

    /// Applies a batch. For a large one, rebuilding the statistics is faster than updating them entry by entry.
    pub fn apply_all(&mut self, entries: Vec<JournalEntry>) {
        const MANY: usize = 32;
        let is_many = entries.len() > MANY;
        for mut entry in entries {
            if is_many {
                self.invalidate_stats_for(&mut entry.record);
            }
            self.apply_entry(entry);
        }
        self.apply_pending_merges();
    }

    /// Invalidates the statistics of the sessions in which a record adds, removes or edits a solve.
    fn invalidate_stats_for(&mut self, record: &mut Record) {
        let target = match &*record {
            Record::Solve(Solve { session, .. }) | Record::Moved { session, .. } => Some(*session),
            _stays_in_place => None,
        };
        let target = target.map(|id| self.applied_merge_target(id));
        let to = target.and_then(|id| self.session_indices.get(&id));
        let from = record.edited_solve_mut().and_then(|id| self.solve_locations.get(id));
        for &index in from.map(|(index, _)| index).into_iter().chain(to) {
            self.all_sessions[index].invalidate_stats();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all_sessions.is_empty()
            && self.trainer_attempts.is_empty()
            && self.changes.all_latest().next().is_none()
    }

    pub fn session(&self, id: Id) -> Option<&Session> {
        self.session_indices.get(&id).map(|&index| &self.all_sessions[index])
    }

    pub fn solve(&self, id: Id) -> Option<(&Session, &Solve)> {
        let &(index, handle) = self.solve_locations.get(&id)?;
        Some((&self.all_sessions[index], &self.all_sessions[index].recorded()[handle]))
    }

    /// Returns `info` with an `order` that lists it after every existing session.
    pub fn order_last(&self, info: SessionInfo, now: UnixTime) -> SessionInfo {
        SessionInfo { order: now.max(self.last_order.saturating_add(1)), ..info }
    }

    /// Returns the FMC attempt that is waiting to be resumed in a session.
    pub fn draft_in(&self, session: Id) -> Option<&FmcDraft> {
        let is_waiting = |draft: &&FmcDraft| {
            self.solve(draft.id).is_none() && self.merge_target(draft.session) == session
        };
        self.drafts.values().find(is_waiting)
    }

    pub fn saved_lesson(&self, name: &str) -> Option<&SavedLesson> {
        self.lessons.get(name).filter(|lesson| !lesson.scramble.is_empty())
    }

    pub fn trainer_attempts(&self, case: &str) -> &[TrainerAttempt] {
        self.trainer_attempts.get(case).map_or(&[], Vec::as_slice)
    }

    /// The names under which trainer attempts are stored.
    pub fn trained_names(&self) -> impl Iterator<Item = &str> {
        self.trainer_attempts.keys().map(String::as_str)
    }

    pub fn trainer_attempts_missing_from(&self, other: &SolveDatabase) -> Vec<JournalEntry> {
        let attempts = self.trainer_attempts.values().flatten();
        let missing = attempts.filter(|attempt| !other.trainer_attempt_ids.contains(&attempt.id));
        missing.map(|attempt| Record::TrainerAttempt(attempt.clone()).into()).collect()
    }

    /// Returns the entries that `other` needs in order to hold everything that this database does.
    pub fn entries_missing_from(&self, other: &SolveDatabase) -> Vec<JournalEntry> {
        let infos = self.all_sessions.iter().map(|session| Subject::SessionInfo(session.info.id));
        let subjects = self.changes.all_latest().map(|(subject, _)| subject.clone());
        let edits = subjects.filter(|subject| !matches!(subject, Subject::SessionInfo(_)));
        let later_change = |subject: Subject| {
            let ours = self.changes.latest(&subject)?;
            let is_known =
                other.changes.latest(&subject).is_some_and(|theirs| theirs.version >= ours.version);
            (!is_known).then(|| JournalEntry::from(ours.clone()))
        };
        let solves = self.solves().map(|(_, solve)| solve);
        let solves = solves.filter(|solve| !other.solve_locations.contains_key(&solve.id));

        let mut missing: Vec<JournalEntry> = infos.filter_map(later_change).collect();
        missing.extend(solves.map(|solve| Record::Solve(solve.clone()).into()));
        missing.extend(self.trainer_attempts_missing_from(other));
        missing.extend(edits.filter_map(later_change));
        missing
    }

    pub fn has_scramble_of(&self, solve: &Solve) -> bool {
        self.scramble_hashes.contains(&solve.scramble_hash())
    }

    /// Returns a session's index. An unknown session, whose own record may be damaged, gets a placeholder.
    fn ensure_session(&mut self, id: Id) -> SessionIndex {
        *self.session_indices.entry(id).or_insert_with(|| {
            self.list_order.take();
            self.all_sessions.push(Session::new(SessionInfo::placeholder(id)));
            self.all_sessions.len() - 1
        })
    }

    fn edit_solve(&mut self, id: Id, change: impl FnOnce(&mut Solve)) {
        self.with_solve(id, |session, handle| session.edit(handle, change));
    }

    fn with_solve(&mut self, id: Id, change: impl FnOnce(&mut Session, SolveHandle)) {
        if let Some(&(index, handle)) = self.solve_locations.get(&id) {
            change(&mut self.all_sessions[index], handle);
        }
    }
}
