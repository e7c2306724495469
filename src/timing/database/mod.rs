//! The in-memory state that the journal's records add up to.
//!
//! Applying a record twice changes nothing, so a repeated write is harmless.

mod membership;
mod session_lookup;

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::changes::{Changes, Entry, Subject};
use super::record::{
    Draft, Fate, Id, RealCube, Record, Rep, SessionInfo, Solve, Unfinished, UnixTime,
};
use super::session::{Arrival, Session};
use super::stored_names::{Kind, ScrambleType};

/// An index into `SolveDatabase::all_sessions`.
type SessionPlace = usize;

#[derive(Clone, Debug, Default)]
pub struct Book {
    /// Every session in the order first seen, including deleted and merged ones.
    pub all_sessions: Vec<Session>,
    pub unfinished: Option<Unfinished>,
    pub real_cubes: HashMap<ScrambleType, RealCube>,
    pub algorithms: HashMap<String, String>,
    pub ticked: HashSet<String>,
    pub changes: Changes,
    drafts: BTreeMap<Id, Draft>,
    reps: BTreeMap<String, Vec<Rep>>,
    rep_ids: HashSet<Id>,
    in_use: HashMap<Kind, Id>,
    session_places: HashMap<Id, SessionPlace>,
    solve_places: HashMap<Id, (SessionPlace, Arrival)>,
    /// The handle that a moved solve had in each session that it left. It gets that handle again if it returns.
    left: HashMap<(Id, SessionPlace), Arrival>,
    scrambles: HashSet<u64>,
    /// All sessions in the order in which they are listed.
    listing: OnceCell<Vec<SessionPlace>>,
    /// The highest `order` of any session.
    last_order: UnixTime,
    /// For each merged session, the session that holds its solves.
    heirs: OnceCell<HashMap<Id, Id>>,
    /// A merge was made or undone, and the solves have not been moved accordingly yet.
    has_strays: bool,
}

/// Builds a database from a whole journal. It moves the solves of merged sessions once, at the end.
#[derive(Default)]
pub struct BookBuilder(Book);

impl BookBuilder {
    pub fn push(&mut self, entry: Entry) {
        self.0.take(entry);
    }

    pub fn finish(mut self) -> Book {
        self.0.rehome_strays();
        self.0
    }
}

impl FromIterator<Entry> for Book {
    fn from_iter<Entries: IntoIterator<Item = Entry>>(entries: Entries) -> Book {
        let mut builder = BookBuilder::default();
        entries.into_iter().for_each(|entry| builder.push(entry));
        builder.finish()
    }
}

impl Book {
    pub fn apply(&mut self, entry: Entry) {
        self.take(entry);
        self.rehome_strays();
    }

    fn take(&mut self, entry: Entry) {
        if self.changes.take(&entry) {
            self.carry_out(entry.record);
        }
    }

    fn carry_out(&mut self, record: Record) {
        match record {
            Record::Session(info) => {
                let index = self.place_of(info.id);
                self.last_order = self.last_order.max(info.order);
                self.listing.take();
                self.all_sessions[index].relabel(info);
            }
            Record::Solve(solve) if self.solve_places.contains_key(&solve.id) => {
                self.edit(solve.id, |session, handle| {
                    if solve.placing() < session.recorded()[handle].placing() {
                        session.forget_figures();
                    }
                    session.edit(handle, |known| known.fill_from(solve));
                });
            }
            Record::Solve(solve) => self.add(solve),
            Record::Rep(attempt) => {
                if self.rep_ids.insert(attempt.id) {
                    self.reps.entry(attempt.case.clone()).or_default().push(attempt);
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
                self.repeat(&Subject::Penalty(id));
            }
            Record::Comment { id, comment } => self.edit_solve(id, |solve| solve.comment = comment),
            Record::Deleted { id, deleted: true, .. } => self.edit(id, Session::delete),
            Record::Deleted { id, deleted: false, .. } => self.edit(id, Session::restore),
            Record::Moved { id, .. } => self.rehome(id),
            Record::Fate { id, fate: status } => {
                let index = self.place_of(id);
                let before = std::mem::replace(&mut self.all_sessions[index].fate, status);
                if [before, status].iter().any(|status| matches!(status, Fate::Into(_))) {
                    self.heirs.take();
                    self.has_strays = true;
                }
            }
            Record::Way { id, way } => {
                let index = self.place_of(id);
                self.all_sessions[index].way = Some(way);
            }
            Record::Use { kind, session } => _ = self.in_use.insert(kind, session),
            Record::RealCube(cube) => _ = self.real_cubes.insert(cube.puzzle.clone(), cube),
            Record::Draft(draft) => _ = self.drafts.insert(draft.id, draft),
            Record::Unfinished(unfinished) => self.unfinished = unfinished,
        }
    }

    fn add(&mut self, solve: Solve) {
        let id = solve.id;
        let assigned = self.assigned_session(id, solve.session);
        let index = self.place_of(if self.has_strays { assigned } else { self.heir_of(assigned) });
        self.scrambles.insert(solve.scramble_hash());
        let session = &mut self.all_sessions[index];
        let handle = match self.left.remove(&(id, index)) {
            Some(handle) => {
                if solve.place() != session.recorded()[handle].place() {
                    session.forget_figures();
                }
                session.edit(handle, |old| *old = solve);
                session.restore(handle);
                handle
            }
            None => session.add(solve),
        };
        self.solve_places.insert(id, (index, handle));
        // In a journal that was lost and written again, an edit may come before its solve.
        for subject in [Subject::Result, Subject::Penalty, Subject::Comment, Subject::Deleted] {
            self.repeat(&subject(id));
        }
    }

    fn repeat(&mut self, subject: &Subject) {
        if let Some(change) = self.changes.latest(subject) {
            self.carry_out(change.record.clone());
        }
    }

    /// Iterates over every solve once, including deleted ones.
    fn solves(&self) -> impl Iterator<Item = (SessionPlace, &Solve)> {
        self.all_sessions.iter().enumerate().flat_map(move |(index, session)| {
            let recorded = session.recorded().iter().enumerate();
            let here = recorded.filter(move |(handle, solve)| {
                self.solve_places.get(&solve.id) == Some(&(index, *handle))
            });
            here.map(move |(_, solve)| (index, solve))
        })
    }

    /// Applies a batch. For a large one, rebuilding the statistics is faster than updating them entry by entry.
    pub fn apply_all(&mut self, entries: Vec<Entry>) {
        const MANY: usize = 32;
        let is_many = entries.len() > MANY;
        for mut entry in entries {
            if is_many {
                self.forget_figures_for(&mut entry.record);
            }
            self.take(entry);
        }
        self.rehome_strays();
    }

    /// Invalidates the statistics of the sessions in which a record adds, removes or edits a solve.
    fn forget_figures_for(&mut self, record: &mut Record) {
        let target = match &*record {
            Record::Solve(Solve { session, .. }) | Record::Moved { session, .. } => Some(*session),
            _stays_in_place => None,
        };
        let target = target.map(|id| if self.has_strays { id } else { self.heir_of(id) });
        let to = target.and_then(|id| self.session_places.get(&id));
        let from = record.edited_solve().and_then(|id| self.solve_places.get(id));
        for &index in from.map(|(index, _)| index).into_iter().chain(to) {
            self.all_sessions[index].forget_figures();
        }
    }

    pub fn is_blank(&self) -> bool {
        self.all_sessions.is_empty()
            && self.reps.is_empty()
            && self.changes.all_latest().next().is_none()
    }

    pub fn session(&self, id: Id) -> Option<&Session> {
        self.session_places.get(&id).map(|&index| &self.all_sessions[index])
    }

    pub fn solve(&self, id: Id) -> Option<(&Session, &Solve)> {
        let &(index, handle) = self.solve_places.get(&id)?;
        Some((&self.all_sessions[index], &self.all_sessions[index].recorded()[handle]))
    }

    /// Returns `info` with an `order` that lists it after every existing session.
    pub fn placed_last(&self, info: SessionInfo, now: UnixTime) -> SessionInfo {
        SessionInfo { order: now.max(self.last_order.saturating_add(1)), ..info }
    }

    /// Returns the FMC attempt that is waiting to be resumed in a session.
    pub fn draft_in(&self, session: Id) -> Option<&Draft> {
        let is_waiting = |draft: &&Draft| {
            self.solve(draft.id).is_none() && self.heir_of(draft.session) == session
        };
        self.drafts.values().find(is_waiting)
    }

    pub fn reps(&self, case: &str) -> &[Rep] {
        self.reps.get(case).map_or(&[], Vec::as_slice)
    }

    pub fn reps_missing_from<'a>(&'a self, other: &'a Book) -> impl Iterator<Item = &'a Rep> {
        self.reps.values().flatten().filter(|attempt| !other.rep_ids.contains(&attempt.id))
    }

    /// Returns the entries that `other` needs in order to hold everything that this database does.
    pub fn missing_from(&self, other: &Book) -> Vec<Entry> {
        let infos = self.all_sessions.iter().map(|session| Subject::Label(session.info.id));
        let subjects = self.changes.all_latest().map(|(subject, _)| subject.clone());
        let edits = subjects.filter(|subject| !matches!(subject, Subject::Label(_)));
        let later_change = |subject: Subject| {
            let ours = self.changes.latest(&subject)?;
            let is_known =
                other.changes.latest(&subject).is_some_and(|theirs| theirs.version >= ours.version);
            (!is_known).then(|| Entry::from(ours.clone()))
        };
        let solves = self.solves().map(|(_, solve)| solve);
        let solves = solves.filter(|solve| !other.solve_places.contains_key(&solve.id));

        let mut missing: Vec<Entry> = infos.filter_map(later_change).collect();
        missing.extend(solves.map(|solve| Record::Solve(solve.clone()).into()));
        missing.extend(self.reps_missing_from(other).cloned().map(Record::Rep).map(Entry::from));
        missing.extend(edits.filter_map(later_change));
        missing
    }

    pub fn has_scramble_of(&self, solve: &Solve) -> bool {
        self.scrambles.contains(&solve.scramble_hash())
    }

    /// Returns a session's index. An unknown session, whose own record may be damaged, gets a placeholder.
    fn place_of(&mut self, id: Id) -> SessionPlace {
        *self.session_places.entry(id).or_insert_with(|| {
            self.listing.take();
            self.all_sessions.push(Session::new(SessionInfo::nameless(id)));
            self.all_sessions.len() - 1
        })
    }

    fn edit_solve(&mut self, id: Id, change: impl FnOnce(&mut Solve)) {
        self.edit(id, |session, handle| session.edit(handle, change));
    }

    fn edit(&mut self, id: Id, change: impl FnOnce(&mut Session, Arrival)) {
        if let Some(&(index, handle)) = self.solve_places.get(&id) {
            change(&mut self.all_sessions[index], handle);
        }
    }
}
