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

use self::by_neighbours::StoredOrder;
use super::signature::{Rarity, Signature, is_rounded};
use super::stored::StoredData;
use crate::store::cstimer_result;
use crate::store::import::{EditInfo, ImportedFile, ImportedSession};
use crate::timing::{Change, Id, Millis, Record, SolveDatabase, Subject, UnixTime};

/// At most this many stored solves with one key are compared with a solve, so that a file of equal solves stays fast.
const MAX_CANDIDATES: usize = 32;

/// An index that takes four bytes, even inside an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompactIndex(NonZeroU32);

impl CompactIndex {
    fn new(index: usize) -> CompactIndex {
        CompactIndex(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The matches for one of the file's sessions.
pub struct Matches {
    /// For each of the session's solves, the stored solve that it matches.
    pub indices: Vec<Option<CompactIndex>>,
    /// The date of the session's newest solve, and whether that solve is already stored.
    pub newest: Option<(UnixTime, bool)>,
}

/// A queue of indices for each key. The queues are linked lists in one `Vec`, which is far smaller than a `Vec` each.
struct CandidateQueues {
    heads: HashMap<u64, CompactIndex>,
    next: Vec<Option<CompactIndex>>,
}

impl CandidateQueues {
    fn new(keyed: impl DoubleEndedIterator<Item = (u64, usize)>, values: usize) -> CandidateQueues {
        let mut queues = CandidateQueues { heads: HashMap::new(), next: vec![None; values] };
        for (key, value) in keyed.rev() {
            queues.next[value] = queues.heads.insert(key, CompactIndex::new(value));
        }
        queues
    }

    /// Removes and returns the first value under `key` that `is_wanted` accepts.
    fn take(&mut self, key: u64, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let mut before = None;
        let mut value = self.heads.get(&key)?.index();
        for _ in 0..MAX_CANDIDATES {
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

fn hash_key(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// Whether two times differ only as a file format may make them: by rounding, or by an included +2.
fn is_format_difference(one: Millis, other: Millis) -> bool {
    is_rounded(one, other) || is_rounded(other, one) || (one / 10).abs_diff(other / 10) == 200
}

/// One of the file's sessions, while it is being matched.
struct SessionState {
    signatures: Vec<Signature>,
    indices: Vec<Option<CompactIndex>>,
    /// The stored sessions that hold an exact match of one of this session's solves.
    related: HashSet<Id>,
    /// The stored session with the same name and scramble type.
    same_name: Option<Id>,
    /// If the file is a journal, the times that its edits gave to its solves, by scramble hash.
    edited_times: HashMap<u64, Vec<Millis>>,
}

/// Returns every time that an edit has given a solve. An export made between edits has one of them.
fn edited_times(database: &SolveDatabase, id: Id) -> Vec<Millis> {
    let time = |change: &Change| {
        let Record::Result { result, .. } = &change.record else { return None };
        Some(cstimer_result::encode_ms(result))
    };
    database.changes.history(&Subject::Result(id)).iter().filter_map(time).collect()
}

struct Matcher<'a> {
    stored: &'a StoredData,
    is_matched: Vec<bool>,
    sessions: Vec<SessionState>,
}

pub fn match_solves(stored: &StoredData, file: &ImportedFile) -> Vec<Matches> {
    let sessions = &file.sessions;
    if stored.solves.is_empty() {
        let unmatched = |session: &ImportedSession| Matches {
            indices: vec![None; session.solves.len()],
            newest: None,
        };
        return sessions.iter().map(unmatched).collect();
    }
    let mut matcher =
        Matcher { stored, is_matched: vec![false; stored.solves.len()], sessions: Vec::new() };
    for session in sessions {
        matcher.add_and_match_by_id(session, &file.edits);
    }
    matcher.match_equal_times();
    if matcher.has_unmatched() {
        let order = matcher.stored_order();
        matcher.match_by_neighbours(&order);
        matcher.match_corrected_times(&order);
    }
    let finish = |list: SessionState| {
        let solves = list.signatures.iter().zip(&list.indices);
        let dated = solves.filter_map(|(sig, found)| Some((sig.date?, found.is_some())));
        Matches { newest: dated.max(), indices: list.indices }
    };
    matcher.sessions.into_iter().map(finish).collect()
}

impl Matcher<'_> {
    fn signature(&self, index: usize) -> &Signature {
        &self.stored.solves[index].signature
    }

    fn has_unmatched(&self) -> bool {
        self.is_matched.contains(&false)
            && self.sessions.iter().any(|list| list.indices.contains(&None))
    }

    fn pair(&mut self, list: usize, row: usize, index: usize) {
        let found = &mut self.sessions[list].indices[row];
        if found.is_none() && !std::mem::replace(&mut self.is_matched[index], true) {
            *found = Some(CompactIndex::new(index));
        }
    }

    /// Adds a session to be matched, and matches its solves by id. Only a journal has ids.
    fn add_and_match_by_id(&mut self, session: &ImportedSession, edits: &EditInfo) {
        let list = self.sessions.len();
        let indices = vec![None; session.solves.len()];
        self.sessions.push(SessionState {
            signatures: Vec::with_capacity(indices.len()),
            indices,
            related: HashSet::new(),
            same_name: self.stored.find_session(&session.info),
            edited_times: HashMap::new(),
        });
        for (row, solve) in session.solves.iter().enumerate() {
            let signature = Signature::new(&solve);
            self.sessions[list].signatures.push(signature);
            if let EditInfo::Versioned(theirs) = edits
                && let times = edited_times(theirs, solve.id)
                && !times.is_empty()
            {
                self.sessions[list].edited_times.insert(signature.scramble_hash, times);
            }
            let is_same =
                |index: &usize| self.signature(*index).scramble_hash == signature.scramble_hash;
            if let Some(index) = self.stored.index_of(solve.id).filter(is_same) {
                self.pair(list, row, index);
            }
        }
    }

    /// Pairs solves that have the same `key` and that `agree` accepts. `agree` gets the stored solve's index, and the
    /// file's session and solve.
    fn match_by<Key: Hash>(
        &mut self,
        key: impl Fn(&Signature) -> Option<Key>,
        agree: impl Fn(usize, &SessionState, &Signature) -> bool,
    ) {
        if !self.has_unmatched() {
            return;
        }
        let free = (0..self.is_matched.len()).filter(|index| !self.is_matched[*index]);
        let keyed = free.filter_map(|index| Some((hash_key(key(self.signature(index))?), index)));
        let mut queues = CandidateQueues::new(keyed, self.is_matched.len());
        for list in 0..self.sessions.len() {
            for row in 0..self.sessions[list].indices.len() {
                let session = &self.sessions[list];
                let signature = &session.signatures[row];
                let is_unmatched = session.indices[row].is_none();
                let Some(key) = key(signature).filter(|_| is_unmatched) else { continue };
                if let Some(index) = queues.take(hash_key(key), |i| agree(i, session, signature)) {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// Matches solves with the same time and scramble. The more often a scramble can come up, the more the dates must agree.
    fn match_equal_times(&mut self) {
        let stored = self.stored;
        let ours = |index: usize| &stored.solves[index].signature;
        let accept_any = |_, _: &SessionState, _: &Signature| true;
        let is_distinctive =
            |sig: &Signature| sig.rarity > Rarity::Missing || sig.has_time_of_day();
        // The same minute.
        self.match_by(
            |sig| is_distinctive(sig).then_some((sig.content_key(), sig.minute()?)),
            accept_any,
        );
        // A scramble that never comes up twice needs no date.
        self.match_by(|sig| (sig.rarity == Rarity::Unique).then(|| sig.content_key()), accept_any);
        // For a rare scramble, it is enough that the dates do not contradict each other.
        self.match_by(
            |sig| (sig.rarity == Rarity::Rare).then(|| sig.content_key()),
            |index, _, theirs| ours(index).may_be_same_moment(theirs),
        );
        // A common scramble needs the same moment, in any time zone.
        self.match_by(
            |sig| {
                (sig.rarity == Rarity::Common)
                    .then_some((sig.content_key(), sig.minute_in_any_zone()?))
            },
            |index, _, theirs| ours(index).is_same_moment(theirs),
        );
    }

    /// Matches solves whose time was corrected, was rounded by a spreadsheet, or includes a +2.
    fn match_corrected_times(&mut self, order: &StoredOrder) {
        let stored = self.stored;
        // The session that a solve was recorded in, and the one that it is in now.
        let sessions_of = move |index: usize| {
            let solve = &stored.solves[index];
            [solve.session, stored.database.current_session(solve.id, solve.session)]
        };
        for list in &mut self.sessions {
            let matched = list.indices.iter().flatten();
            list.related = matched.flat_map(|found| sessions_of(found.index())).collect();
        }
        // Two people may time the same scramble in the same second, so other evidence must link the sessions too.
        let has_other_evidence = move |index: usize, list: &SessionState, theirs: &Signature| {
            let ours = &stored.solves[index];
            let sessions = sessions_of(index);
            let their_edits =
                list.edited_times.get(&theirs.scramble_hash).into_iter().flatten().copied();
            let mut times = iproduct!(
                edited_times(&stored.database, ours.id).into_iter().chain([ours.signature.ms]),
                their_edits.chain([theirs.ms])
            );
            let is_related = sessions.iter().any(|session| list.related.contains(session))
                || times.any(|(ours, theirs)| is_format_difference(ours, theirs));
            match (ours.signature.is_imported, theirs.is_imported) {
                (true, true) => {
                    is_related || list.same_name.is_some_and(|id| sessions.contains(&id))
                }
                (true, false) | (false, true) => is_related,
                (false, false) => false,
            }
        };
        self.match_by(
            |sig| {
                (sig.rarity > Rarity::Missing)
                    .then_some((sig.scramble_hash, sig.minute_in_any_zone()?))
            },
            |index, list, theirs| {
                let ours = &stored.solves[index].signature;
                let is_exact = ours.has_seconds() && theirs.has_seconds();
                let is_near = match theirs.rarity {
                    Rarity::Rare | Rarity::Unique => is_exact || ours.minute() == theirs.minute(),
                    Rarity::Missing | Rarity::Common => is_exact && ours.date == theirs.date,
                };
                is_near && ours.is_same_moment(theirs) && has_other_evidence(index, list, theirs)
            },
        );
        self.match_gaps(order, has_other_evidence);
    }
}
