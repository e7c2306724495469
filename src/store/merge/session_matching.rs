//! Matches each session of an export to a stored session. Shared solves count for more than an equal name.

use std::collections::{BTreeMap, HashSet};

use super::solve_matching::Matches;
use super::stored::StoredData;
use crate::store::import::{ImportedSession, NameSource};
use crate::timing::Id;

/// How many of an imported session's solves each stored session holds.
pub type SharedCounts = BTreeMap<Id, usize>;

type MatchRule<'a> = &'a dyn Fn(&ImportedSession, &SharedCounts) -> Option<Id>;

/// Returns the stored session for each imported one, or `None` for a new session. The rules are tried from the most
/// reliable to the least, and each stored session is matched at most once.
pub fn match_sessions(
    stored: &StoredData,
    sessions: &[ImportedSession],
    matches: &[Matches],
) -> Vec<Option<Id>> {
    let shared: Vec<SharedCounts> =
        matches.iter().map(|matches| count_shared(stored, matches)).collect();
    // Real solves must not join the virtual puzzle's session just because both sessions are called `3x3`.
    let suits = |session: &ImportedSession, id: Id| {
        let summary = stored.summary(id);
        let is_virtual = summary.has_unlabelled_moves && !summary.has_real_solves;
        !is_virtual || session.solves.iter().any(|solve| !solve.moves.is_empty())
    };
    let rules: [MatchRule; 4] = [
        &|session, shared| stored.find_session(&session.info).filter(|id| shared.contains_key(id)),
        &|session, shared| find_by_solves(stored, session, shared),
        &|session, _| stored.find_session(&session.info).filter(|id| suits(session, *id)),
        // An id is a hash of the session's first name, so this finds a session that was renamed here.
        &|session, _| {
            let id = session.info.id;
            let is_stored =
                session.name_source == NameSource::User && stored.database.session(id).is_some();
            (is_stored && suits(session, id)).then_some(id)
        },
    ];
    let mut targets = vec![None; sessions.len()];
    let mut claimed = HashSet::new();
    for rule in rules {
        for ((session, shared), target) in sessions.iter().zip(&shared).zip(&mut targets) {
            if target.is_none() && !session.solves.is_empty() {
                *target = rule(session, shared).filter(|id| claimed.insert(*id));
            }
        }
    }
    targets
}

pub fn count_shared(stored: &StoredData, matches: &Matches) -> SharedCounts {
    let mut shared = SharedCounts::new();
    for found in matches.indices.iter().flatten() {
        *shared.entry(stored.solves[found.index()].session).or_default() += 1;
    }
    shared
}

/// An imported session joins a stored one when they share at least half of the solves of either. One solve that was
/// moved between them is not enough.
pub fn find_by_solves(
    stored: &StoredData,
    session: &ImportedSession,
    shared: &SharedCounts,
) -> Option<Id> {
    let (&id, &count) = shared.iter().max_by_key(|(_, count)| **count)?;
    (2 * count >= session.solves.len().min(stored.summary(id).solves)).then_some(id)
}
