//! What the records add up to. Applying a record twice changes nothing, so a repeated write is harmless.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::{
    Centis, Discipline, Id, Kind, Record, Rep, ScrambleType, SessionInfo, Solve, Stats, Unfinished,
};
use crate::cube::Size;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    /// As they were recorded, each with whether it is deleted.
    pub all: Vec<(Solve, bool)>,
    summary: OnceCell<Summary>,
}

/// The solves that are not deleted, oldest first, and the figures of those that count.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// A place in `all`, and how many results count up to and including it.
    pub rows: Vec<(usize, usize)>,
    pub stats: Stats,
}

impl Summary {
    fn push(&mut self, index: usize, solve: &Solve) {
        if solve.practice.is_none() {
            self.stats.push(Centis::of(solve));
        }
        self.rows.push((index, self.stats.results.len()));
    }
}

impl Session {
    pub fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let mut order: Vec<usize> =
                (0..self.all.len()).filter(|&index| !self.all[index].1).collect();
            order.sort_by_key(|&index| self.all[index].0.place());
            let mut summary = Summary::default();
            for index in order {
                summary.push(index, &self.all[index].0);
            }
            summary
        })
    }

    pub fn solves(&self) -> impl DoubleEndedIterator<Item = &Solve> + ExactSizeIterator {
        self.summary().rows.iter().map(|&(index, _)| &self.all[index].0)
    }

    /// A solve later than all the others only extends the figures.
    fn add(&mut self, solve: Solve) {
        let latest = self
            .summary
            .get()
            .and_then(|summary| summary.rows.last())
            .map(|&(index, _)| self.all[index].0.place());
        match self.summary.get_mut() {
            Some(summary) if latest <= Some(solve.place()) => summary.push(self.all.len(), &solve),
            _ => self.summary = OnceCell::new(),
        }
        self.all.push((solve, false));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Book {
    pub sessions: Vec<Session>,
    pub unfinished: Option<Unfinished>,
    /// Changes with every record.
    pub revision: u64,
    pub algorithms: HashMap<String, String>,
    reps: HashMap<String, Vec<Rep>>,
    rep_ids: HashSet<Id>,
    in_use: HashMap<Kind, Id>,
    session_places: HashMap<Id, usize>,
    solve_places: HashMap<Id, (usize, usize)>,
    scrambles: HashSet<u64>,
}

impl Book {
    pub fn apply(&mut self, record: Record) {
        self.revision += 1;
        match record {
            Record::Session(info) => {
                let place = self.place_of(info.id);
                self.sessions[place].info = info;
            }
            Record::Solve(solve) if !self.solve_places.contains_key(&solve.id) => {
                let place = self.place_of(solve.session);
                self.solve_places.insert(solve.id, (place, self.sessions[place].all.len()));
                self.scrambles.insert(solve.scramble_hash());
                self.sessions[place].add(solve);
            }
            Record::Rep(rep) if self.rep_ids.insert(rep.id) => {
                self.reps.entry(rep.case.clone()).or_default().push(rep)
            }
            Record::Solve(_) | Record::Rep(_) => {}
            Record::Algorithm { case, moves } => {
                self.algorithms.insert(case, moves);
            }
            Record::Penalty { id, penalty } => self.edit(id, |(solve, _)| solve.penalty = penalty),
            Record::Comment { id, comment } => self.edit(id, |(solve, _)| solve.comment = comment),
            Record::Deleted { id, deleted } => {
                self.edit(id, |(_, is_deleted)| *is_deleted = deleted)
            }
            Record::Use { kind, session } => {
                self.in_use.insert(kind, session);
            }
            Record::Unfinished(unfinished) => self.unfinished = unfinished,
        }
    }

    pub fn session(&self, id: Id) -> Option<&Session> {
        self.session_places.get(&id).map(|&place| &self.sessions[place])
    }

    /// The session that has this name, or had it first; or else one that is yet to be recorded.
    pub fn named(&self, name: &str, puzzle: ScrambleType) -> SessionInfo {
        let fresh = SessionInfo::new(name.into(), puzzle);
        let current = self.sessions.iter().find(|session| {
            (&session.info.name, &session.info.puzzle) == (&fresh.name, &fresh.puzzle)
        });
        current.or(self.session(fresh.id)).map_or(fresh, |session| session.info.clone())
    }

    /// Where solves of a discipline go: the session chosen for it, or one named after it.
    pub fn in_use(&self, discipline: Discipline) -> SessionInfo {
        let chosen = self.in_use.get(&discipline.into()).and_then(|&id| self.session(id));
        chosen.map_or_else(
            || self.named(&discipline.to_string(), ScrambleType::cube(discipline.event.size)),
            |session| session.info.clone(),
        )
    }

    pub fn reps(&self, case: &str) -> &[Rep] {
        self.reps.get(case).map_or(&[], Vec::as_slice)
    }

    /// The trainer's records that `other` has and this book lacks.
    pub fn training_missing_from(&self, other: &Book) -> Vec<Record> {
        let reps = other
            .reps
            .values()
            .flatten()
            .filter(|rep| !self.rep_ids.contains(&rep.id))
            .cloned()
            .map(Record::Rep);
        let own = other.algorithms.iter().filter(|(case, _)| !self.algorithms.contains_key(*case));
        reps.chain(
            own.map(|(case, moves)| Record::Algorithm { case: case.clone(), moves: moves.clone() }),
        )
        .collect()
    }

    pub fn has_scramble_of(&self, solve: &Solve) -> bool {
        self.scrambles.contains(&solve.scramble_hash())
    }

    /// If a session's own line is damaged, its solves still get a home.
    fn place_of(&mut self, id: Id) -> usize {
        *self.session_places.entry(id).or_insert_with(|| {
            let info = SessionInfo { id, name: id.into(), puzzle: ScrambleType::cube(Size::THREE) };
            self.sessions.push(Session { info, all: Vec::new(), summary: OnceCell::new() });
            self.sessions.len() - 1
        })
    }

    fn edit(&mut self, id: Id, change: impl FnOnce(&mut (Solve, bool))) {
        if let Some(&(session, index)) = self.solve_places.get(&id) {
            change(&mut self.sessions[session].all[index]);
            self.sessions[session].summary.take();
        }
    }
}

/// What went wrong with the file of records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// These lines, numbered from 1, could not be read. They are left as they are.
    Damaged(Vec<usize>),
    /// A later version has written to it, so this one must not.
    Newer,
    /// The system's own words.
    Disk(String),
}
