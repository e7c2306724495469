//! What the records add up to. Applying a record twice changes nothing, so a repeated write is harmless.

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

/// A session's index in the book.
type SessionPlace = usize;

#[derive(Clone, Debug, Default)]
pub struct Book {
    /// In the order of their arrival, the deleted and merged ones too.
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
    /// Where solves were before they were moved, since one that comes back has its old place.
    left: HashMap<(Id, SessionPlace), Arrival>,
    scrambles: HashSet<u64>,
    /// The places of all sessions, in the order in which they are listed.
    listing: OnceCell<Vec<SessionPlace>>,
    /// The highest `order` of any session.
    last_order: UnixTime,
    /// For each session that was merged, the one that has its solves now.
    heirs: OnceCell<HashMap<Id, Id>>,
    /// A merge was made or undone, and the solves have yet to follow it.
    has_strays: bool,
}

/// Makes a book of a whole file. Solves follow its merges once, at the end, and not after each merge.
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
                let place = self.place_of(info.id);
                self.last_order = self.last_order.max(info.order);
                self.listing.take();
                self.all_sessions[place].relabel(info);
            }
            Record::Solve(solve) if self.solve_places.contains_key(&solve.id) => {
                self.edit(solve.id, |session, at| {
                    if solve.placing() < session.recorded()[at].placing() {
                        session.forget_figures();
                    }
                    session.edit(at, |known| known.fill_from(solve));
                });
            }
            Record::Solve(solve) => self.add(solve),
            Record::Rep(rep) => {
                if self.rep_ids.insert(rep.id) {
                    self.reps.entry(rep.case.clone()).or_default().push(rep);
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
            Record::Fate { id, fate } => {
                let place = self.place_of(id);
                let before = std::mem::replace(&mut self.all_sessions[place].fate, fate);
                if [before, fate].iter().any(|fate| matches!(fate, Fate::Into(_))) {
                    self.heirs.take();
                    self.has_strays = true;
                }
            }
            Record::Way { id, way } => {
                let place = self.place_of(id);
                self.all_sessions[place].way = Some(way);
            }
            Record::Use { kind, session } => _ = self.in_use.insert(kind, session),
            Record::RealCube(cube) => _ = self.real_cubes.insert(cube.puzzle.clone(), cube),
            Record::Draft(draft) => _ = self.drafts.insert(draft.id, draft),
            Record::Unfinished(unfinished) => self.unfinished = unfinished,
        }
    }

    fn add(&mut self, solve: Solve) {
        let id = solve.id;
        let home = self.assigned_session(id, solve.session);
        let place = self.place_of(if self.has_strays { home } else { self.heir_of(home) });
        self.scrambles.insert(solve.scramble_hash());
        let session = &mut self.all_sessions[place];
        let arrival = match self.left.remove(&(id, place)) {
            Some(arrival) => {
                if solve.place() != session.recorded()[arrival].place() {
                    session.forget_figures();
                }
                session.edit(arrival, |old| *old = solve);
                session.restore(arrival);
                arrival
            }
            None => session.add(solve),
        };
        self.solve_places.insert(id, (place, arrival));
        // In a file that was lost and written again, an edit may stand before its solve.
        for subject in [Subject::Result, Subject::Penalty, Subject::Comment, Subject::Deleted] {
            self.repeat(&subject(id));
        }
    }

    fn repeat(&mut self, subject: &Subject) {
        if let Some(change) = self.changes.latest(subject) {
            self.carry_out(change.record.clone());
        }
    }

    /// Each once, the deleted ones too.
    fn solves(&self) -> impl Iterator<Item = (SessionPlace, &Solve)> {
        self.all_sessions.iter().enumerate().flat_map(move |(place, session)| {
            let recorded = session.recorded().iter().enumerate();
            let here = recorded.filter(move |(arrival, solve)| {
                self.solve_places.get(&solve.id) == Some(&(place, *arrival))
            });
            here.map(move |(_, solve)| (place, solve))
        })
    }

    /// For many entries, counting anew is quicker than keeping the figures up.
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

    /// Of the sessions that a record takes a solve to, takes it from, or changes it in.
    fn forget_figures_for(&mut self, record: &mut Record) {
        let target = match &*record {
            Record::Solve(Solve { session, .. }) | Record::Moved { session, .. } => Some(*session),
            _stays_in_place => None,
        };
        let target = target.map(|id| if self.has_strays { id } else { self.heir_of(id) });
        let to = target.and_then(|id| self.session_places.get(&id));
        let from = record.edited_solve().and_then(|id| self.solve_places.get(id));
        for &place in from.map(|(place, _)| place).into_iter().chain(to) {
            self.all_sessions[place].forget_figures();
        }
    }

    /// Whether there is nothing in it to show.
    pub fn is_blank(&self) -> bool {
        self.all_sessions.is_empty()
            && self.reps.is_empty()
            && self.changes.all_latest().next().is_none()
    }

    pub fn session(&self, id: Id) -> Option<&Session> {
        self.session_places.get(&id).map(|&place| &self.all_sessions[place])
    }

    pub fn solve(&self, id: Id) -> Option<(&Session, &Solve)> {
        let &(place, arrival) = self.solve_places.get(&id)?;
        Some((&self.all_sessions[place], &self.all_sessions[place].recorded()[arrival]))
    }

    /// The same session, placed after all that there are.
    pub fn placed_last(&self, info: SessionInfo, now: UnixTime) -> SessionInfo {
        SessionInfo { order: now.max(self.last_order.saturating_add(1)), ..info }
    }

    /// The fewest-moves attempt that waits to be resumed in a session.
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
        self.reps.values().flatten().filter(|rep| !other.rep_ids.contains(&rep.id))
    }

    /// What `other` needs in order to hold all that this book does.
    pub fn missing_from(&self, other: &Book) -> Vec<Entry> {
        let labels = self.all_sessions.iter().map(|session| Subject::Label(session.info.id));
        let subjects = self.changes.all_latest().map(|(subject, _)| subject.clone());
        let edits = subjects.filter(|subject| !matches!(subject, Subject::Label(_)));
        let later_change = |subject: Subject| {
            let own = self.changes.latest(&subject)?;
            let is_known =
                other.changes.latest(&subject).is_some_and(|it| it.version >= own.version);
            (!is_known).then(|| Entry::from(own.clone()))
        };
        let solves = self.solves().map(|(_, solve)| solve);
        let solves = solves.filter(|solve| !other.solve_places.contains_key(&solve.id));

        let mut missing: Vec<Entry> = labels.filter_map(later_change).collect();
        missing.extend(solves.map(|solve| Record::Solve(solve.clone()).into()));
        missing.extend(self.reps_missing_from(other).map(|rep| Record::Rep(rep.clone()).into()));
        missing.extend(edits.filter_map(later_change));
        missing
    }

    pub fn has_scramble_of(&self, solve: &Solve) -> bool {
        self.scrambles.contains(&solve.scramble_hash())
    }

    /// If a session's own line is damaged, its solves still get a home.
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
        if let Some(&(session, arrival)) = self.solve_places.get(&id) {
            change(&mut self.all_sessions[session], arrival);
        }
    }
}
