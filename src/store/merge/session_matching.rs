//! Matches each session of an export to a stored session. Shared solves count for more than an equal name.

use std::collections::{BTreeMap, HashSet};

use super::solve_matching::Matches;
use super::stored::Stored;
use crate::store::import::{Incoming, Naming};
use crate::timing::Id;

/// How many of an imported session's solves each stored session holds.
pub type Votes = BTreeMap<Id, usize>;

type Reason<'a> = &'a dyn Fn(&Incoming, &Votes) -> Option<Id>;

/// Returns the stored session for each imported one, or `None` for a new session. The rules are tried from the most
/// reliable to the least, and each stored session is matched at most once.
pub fn find(stored: &Stored, sessions: &[Incoming], matches: &[Matches]) -> Vec<Option<Id>> {
    let shared: Vec<Votes> = matches.iter().map(|matches| votes(stored, matches)).collect();
    // Real solves must not join the virtual puzzle's session just because both sessions are called `3x3`.
    let suits = |session: &Incoming, id: Id| {
        let summary = stored.holdings(id);
        let is_virtual = summary.has_unlabelled_moves && !summary.has_real_solves;
        !is_virtual || session.solves.iter().any(|solve| !solve.moves.is_empty())
    };
    let rules: [Reason; 4] = [
        &|session, shared| stored.labelled(&session.info).filter(|id| shared.contains_key(id)),
        &|session, shared| elected(stored, session, shared),
        &|session, _| stored.labelled(&session.info).filter(|id| suits(session, *id)),
        // An id is a hash of the session's first name, so this finds a session that was renamed here.
        &|session, _| {
            let id = session.info.id;
            let is_stored = session.naming == Naming::ByUser && stored.rest.session(id).is_some();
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

pub fn votes(stored: &Stored, matches: &Matches) -> Votes {
    let mut shared = Votes::new();
    for found in matches.places.iter().flatten() {
        *shared.entry(stored.solves[found.index()].session).or_default() += 1;
    }
    shared
}

/// An imported session joins a stored one when they share at least half of the solves of either. One solve that was
/// moved between them is not enough.
pub fn elected(stored: &Stored, session: &Incoming, shared: &Votes) -> Option<Id> {
    let (&id, &count) = shared.iter().max_by_key(|(_, count)| **count)?;
    (2 * count >= session.solves.len().min(stored.holdings(id).solves)).then_some(id)
}
