//! Which stored session each of a file's sessions is. Its solves say so better than its name does.

use std::collections::{BTreeMap, HashSet};

use super::matching::Matches;
use super::stored::Stored;
use crate::store::import::{Edits, File, Incoming};
use crate::timing::Id;

#[derive(Default)]
pub struct Home {
    /// `None` for a new session.
    pub id: Option<Id>,
    /// The name that it had before this import.
    pub renamed_from: Option<String>,
}

/// How many of a session's solves each stored session holds.
type Votes = BTreeMap<Id, usize>;

type Reason<'a> = &'a dyn Fn(&Incoming, &Votes) -> Option<Id>;

/// Each stored session is home to one of the file's at most. The better reasons choose first.
pub fn find(stored: &Stored, file: &File, matches: &[Matches]) -> Vec<Home> {
    let votes: Vec<Votes> = matches.iter().map(|matches| votes(stored, matches)).collect();
    let is_own_file = matches!(file.edits, Edits::Versioned(_));
    let same_id =
        |session: &Incoming| Some(session.info.id).filter(|id| stored.rest.session(*id).is_some());
    let reasons: [Reason; 5] = [
        &|session, _| same_id(session).filter(|_| is_own_file),
        &|session, votes| stored.labelled(&session.info).filter(|id| votes.contains_key(id)),
        &|session, votes| elected(stored, session, votes),
        &|session, _| stored.labelled(&session.info),
        // An id follows from a session's first name.
        &|session, _| same_id(session),
    ];
    let mut homes: Vec<Home> = file.sessions.iter().map(|_| Home::default()).collect();
    let mut claimed = HashSet::new();
    for reason in reasons {
        for ((session, votes), home) in file.sessions.iter().zip(&votes).zip(&mut homes) {
            if home.id.is_none() && (is_own_file || !session.solves.is_empty()) {
                home.id = reason(session, votes).filter(|id| claimed.insert(*id));
            }
        }
    }
    homes
}

fn votes(stored: &Stored, matches: &Matches) -> Votes {
    let mut votes = Votes::new();
    for place in matches.places.iter().flatten() {
        *votes.entry(stored.solves[place.index()].session).or_default() += 1;
    }
    votes
}

/// One solve that was moved from another session does not make this the other.
fn elected(stored: &Stored, session: &Incoming, votes: &Votes) -> Option<Id> {
    let (&id, &shared) = votes.iter().max_by_key(|(_, shared)| **shared)?;
    (2 * shared >= session.solves.len().min(stored.holdings(id).solves)).then_some(id)
}
