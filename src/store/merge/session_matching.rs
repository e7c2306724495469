//! Which stored session each of an export's sessions is. Its solves say so better than its name does.

use std::collections::{BTreeMap, HashSet};

use super::solve_matching::Matches;
use super::stored::Stored;
use crate::store::import::{Incoming, Naming};
use crate::timing::Id;

/// How many of a session's solves each stored session holds.
pub type Votes = BTreeMap<Id, usize>;

type Reason<'a> = &'a dyn Fn(&Incoming, &Votes) -> Option<Id>;

/// `None` for a new session. Each stored session is home to one of the file's at most. The better reasons choose first.
pub fn find(stored: &Stored, sessions: &[Incoming], matches: &[Matches]) -> Vec<Option<Id>> {
    let votes: Vec<Votes> = matches.iter().map(|matches| votes(stored, matches)).collect();
    // Times on a real puzzle must not join the virtual puzzle's only because both sessions are called `3x3`.
    let suits = |session: &Incoming, id: Id| {
        let holdings = stored.holdings(id);
        let is_virtual = holdings.has_unlabelled_moves && !holdings.has_real_solves;
        !is_virtual || session.solves.iter().any(|solve| !solve.moves.is_empty())
    };
    let reasons: [Reason; 4] = [
        &|session, votes| stored.labelled(&session.info).filter(|id| votes.contains_key(id)),
        &|session, votes| elected(stored, session, votes),
        &|session, _| stored.labelled(&session.info).filter(|id| suits(session, *id)),
        // An id follows from a session's first name.
        &|session, _| {
            let id = session.info.id;
            let is_stored = session.naming == Naming::ByUser && stored.rest.session(id).is_some();
            (is_stored && suits(session, id)).then_some(id)
        },
    ];
    let mut homes = vec![None; sessions.len()];
    let mut claimed = HashSet::new();
    for reason in reasons {
        for ((session, votes), home) in sessions.iter().zip(&votes).zip(&mut homes) {
            if home.is_none() && !session.solves.is_empty() {
                *home = reason(session, votes).filter(|id| claimed.insert(*id));
            }
        }
    }
    homes
}

pub fn votes(stored: &Stored, matches: &Matches) -> Votes {
    let mut votes = Votes::new();
    for place in matches.places.iter().flatten() {
        *votes.entry(stored.solves[place.index()].session).or_default() += 1;
    }
    votes
}

/// The stored session that shares at least half of the solves of either. One solve that was moved is not enough.
pub fn elected(stored: &Stored, session: &Incoming, votes: &Votes) -> Option<Id> {
    let (&id, &shared) = votes.iter().max_by_key(|(_, shared)| **shared)?;
    (2 * shared >= session.solves.len().min(stored.holdings(id).solves)).then_some(id)
}
