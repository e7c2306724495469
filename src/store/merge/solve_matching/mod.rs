//! Finds which of a file's solves are already stored.
//!
//! The rules are tried from the most reliable to the least, each on the solves that are still unmatched: the same id,
//! the same time with the same scramble or date, the same neighbours, and then a corrected time. A stored solve matches
//! only once, so two equal solves in a file stay two.
//!
//! Here `list` indexes the file's sessions, `row` a solve in such a session, and `index` a stored solve.

mod by_neighbours;

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;

use itertools::iproduct;
use rustc_hash::FxBuildHasher;

use self::by_neighbours::Rows;
use super::signature::{Rarity, Signature, is_rounded};
use super::stored::Stored;
use crate::store::cstimer_result;
use crate::store::import::{Edits, File, Incoming};
use crate::timing::{Book, Change, Id, Millis, Record, Subject, UnixTime};

/// At most this many stored solves with one key are compared with a solve, so that a file of equal solves stays fast.
const MOST_CANDIDATES: usize = 32;

/// An index that takes four bytes, even inside an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(NonZeroU32);

impl Place {
    fn new(index: usize) -> Place {
        Place(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The matches for one of the file's sessions.
pub struct Matches {
    /// For each of the session's solves, the stored solve that it matches.
    pub places: Vec<Option<Place>>,
    /// The date of the session's newest solve, and whether that solve is already stored.
    pub newest: Option<(UnixTime, bool)>,
}

/// A queue of indices for each key. The queues are linked lists in one `Vec`, which is far smaller than a `Vec` each.
struct Queues {
    heads: HashMap<u64, Place>,
    next: Vec<Option<Place>>,
}

impl Queues {
    fn new(keyed: impl DoubleEndedIterator<Item = (u64, usize)>, values: usize) -> Queues {
        let mut queues = Queues { heads: HashMap::new(), next: vec![None; values] };
        for (key, value) in keyed.rev() {
            queues.next[value] = queues.heads.insert(key, Place::new(value));
        }
        queues
    }

    /// Removes and returns the first value under `key` that `is_wanted` accepts.
    fn take(&mut self, key: u64, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let mut before = None;
        let mut value = self.heads.get(&key)?.index();
        for _ in 0..MOST_CANDIDATES {
            if is_wanted(value) {
                match (before, self.next[value]) {
                    (Some(before), after) => self.next[before] = after,
                    (None, Some(after)) => _ = self.heads.insert(key, after),
                    (None, None) => _ = self.heads.remove(&key),
                }
                return Some(value);
            }
            before = Some(value);
            value = self.next[value]?.index();
        }
        None
    }
}

fn key_of(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// Whether two times differ only as a file format may make them: by rounding, or by an included +2.
fn is_altered(one: Millis, other: Millis) -> bool {
    is_rounded(one, other) || is_rounded(other, one) || (one / 10).abs_diff(other / 10) == 200
}

/// One of the file's sessions, while it is being matched.
struct List {
    signatures: Vec<Signature>,
    places: Vec<Option<Place>>,
    /// The stored sessions that hold an exact match of one of this session's solves.
    related: HashSet<Id>,
    /// The stored session with the same name and scramble type.
    namesake: Option<Id>,
    /// If the file is a journal, the times that its edits gave to its solves, by scramble hash.
    edited_times: HashMap<u64, Vec<Millis>>,
}

/// Returns every time that an edit has given a solve. An export made between edits has one of them.
fn edited_times(database: &Book, id: Id) -> Vec<Millis> {
    let time = |change: &Change| {
        let Record::Result { result, .. } = &change.record else { return None };
        Some(cstimer_result::ms(result))
    };
    database.changes.history(&Subject::Result(id)).iter().filter_map(time).collect()
}

struct Matcher<'a> {
    stored: &'a Stored,
    is_taken: Vec<bool>,
    lists: Vec<List>,
}

pub fn find(stored: &Stored, file: &File) -> Vec<Matches> {
    let sessions = &file.sessions;
    if stored.solves.is_empty() {
        let unmatched =
            |session: &Incoming| Matches { places: vec![None; session.solves.len()], newest: None };
        return sessions.iter().map(unmatched).collect();
    }
    let mut matcher =
        Matcher { stored, is_taken: vec![false; stored.solves.len()], lists: Vec::new() };
    for session in sessions {
        matcher.add_by_id(session, &file.edits);
    }
    matcher.match_equal_times();
    if matcher.has_work() {
        let order = matcher.rows_by_session();
        matcher.match_by_neighbours(&order);
        matcher.match_corrected_times(&order);
    }
    let finish = |list: List| {
        let solves = list.signatures.iter().zip(&list.places);
        let dated = solves.filter_map(|(sig, found)| Some((sig.date?, found.is_some())));
        Matches { newest: dated.max(), places: list.places }
    };
    matcher.lists.into_iter().map(finish).collect()
}

impl Matcher<'_> {
    fn signature(&self, index: usize) -> &Signature {
        &self.stored.solves[index].signature
    }

    fn has_work(&self) -> bool {
        self.is_taken.contains(&false) && self.lists.iter().any(|list| list.places.contains(&None))
    }

    fn pair(&mut self, list: usize, row: usize, index: usize) {
        let found = &mut self.lists[list].places[row];
        if found.is_none() && !std::mem::replace(&mut self.is_taken[index], true) {
            *found = Some(Place::new(index));
        }
    }

    /// Adds a session to be matched, and matches its solves by id. Only a journal has ids.
    fn add_by_id(&mut self, session: &Incoming, edits: &Edits) {
        let list = self.lists.len();
        let indices = vec![None; session.solves.len()];
        self.lists.push(List {
            signatures: Vec::with_capacity(indices.len()),
            places: indices,
            related: HashSet::new(),
            namesake: self.stored.labelled(&session.info),
            edited_times: HashMap::new(),
        });
        for (row, solve) in session.solves.iter().enumerate() {
            let signature = Signature::of(&solve);
            self.lists[list].signatures.push(signature);
            if let Edits::Versioned(theirs) = edits
                && let times = edited_times(theirs, solve.id)
                && !times.is_empty()
            {
                self.lists[list].edited_times.insert(signature.scramble, times);
            }
            let is_same = |index: &usize| self.signature(*index).scramble == signature.scramble;
            if let Some(index) = self.stored.place_of(solve.id).filter(is_same) {
                self.pair(list, row, index);
            }
        }
    }

    /// Pairs solves that have the same `key` and that `agree` accepts. `agree` gets the stored solve's index, and the
    /// file's session and solve.
    fn match_by<Key: Hash>(
        &mut self,
        key: impl Fn(&Signature) -> Option<Key>,
        agree: impl Fn(usize, &List, &Signature) -> bool,
    ) {
        if !self.has_work() {
            return;
        }
        let free = (0..self.is_taken.len()).filter(|index| !self.is_taken[*index]);
        let keyed = free.filter_map(|index| Some((key_of(key(self.signature(index))?), index)));
        let mut queues = Queues::new(keyed, self.is_taken.len());
        for list in 0..self.lists.len() {
            for row in 0..self.lists[list].places.len() {
                let session = &self.lists[list];
                let signature = &session.signatures[row];
                let is_unmatched = session.places[row].is_none();
                let Some(key) = key(signature).filter(|_| is_unmatched) else { continue };
                if let Some(index) = queues.take(key_of(key), |i| agree(i, session, signature)) {
                    self.pair(list, row, index);
                }
            }
        }
    }

    fn match_equal_times(&mut self) {
        let stored = self.stored;
        let ours = |index: usize| &stored.solves[index].signature;
        let is_distinctive =
            |sig: &Signature| sig.rarity > Rarity::Missing || sig.has_time_of_day();
        self.match_by(
            |sig| is_distinctive(sig).then_some((sig.content(), sig.minute()?)),
            |_, _, _| true,
        );
        self.match_by(|sig| (sig.rarity == Rarity::Unique).then(|| sig.content()), |_, _, _| true);
        self.match_by(
            |sig| (sig.rarity == Rarity::Rare).then(|| sig.content()),
            |index, _, theirs| ours(index).may_be_same_moment(theirs),
        );
        self.match_by(
            |sig| {
                (sig.rarity == Rarity::Common).then_some((sig.content(), sig.minute_in_any_zone()?))
            },
            |index, _, theirs| ours(index).is_same_moment(theirs),
        );
    }

    /// Matches solves whose time was corrected, was rounded by a spreadsheet, or includes a +2.
    fn match_corrected_times(&mut self, order: &Rows) {
        let stored = self.stored;
        // The session that a solve was recorded in, and the one that it is in now.
        let sessions_of = move |index: usize| {
            let solve = &stored.solves[index];
            [solve.session, stored.rest.home_of(solve.id, solve.session)]
        };
        for list in &mut self.lists {
            list.related =
                list.places.iter().flatten().flat_map(|found| sessions_of(found.index())).collect();
        }
        // Two people may time the same scramble in the same second, so other evidence must link the sessions too.
        let may_differ = move |index: usize, list: &List, theirs: &Signature| {
            let ours = &stored.solves[index];
            let sessions = sessions_of(index);
            let their_edits =
                list.edited_times.get(&theirs.scramble).into_iter().flatten().copied();
            let mut times = iproduct!(
                edited_times(&stored.rest, ours.id).into_iter().chain([ours.signature.ms]),
                their_edits.chain([theirs.ms])
            );
            let is_related = sessions.iter().any(|session| list.related.contains(session))
                || times.any(|(ours, theirs)| is_altered(ours, theirs));
            match (ours.signature.is_imported, theirs.is_imported) {
                (true, true) => {
                    is_related || list.namesake.is_some_and(|id| sessions.contains(&id))
                }
                (true, false) | (false, true) => is_related,
                (false, false) => false,
            }
        };
        self.match_by(
            |sig| {
                (sig.rarity > Rarity::Missing).then_some((sig.scramble, sig.minute_in_any_zone()?))
            },
            |index, list, theirs| {
                let ours = &stored.solves[index].signature;
                let is_exact = ours.has_seconds() && theirs.has_seconds();
                let is_near = match theirs.rarity {
                    Rarity::Rare | Rarity::Unique => is_exact || ours.minute() == theirs.minute(),
                    Rarity::Missing | Rarity::Common => is_exact && ours.date == theirs.date,
                };
                is_near && ours.is_same_moment(theirs) && may_differ(index, list, theirs)
            },
        );
        self.match_gaps(order, may_differ);
    }
}
