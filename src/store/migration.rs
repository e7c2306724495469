//! Reads the lines of formats 1 and 2 as what they mean in format 3. The file itself is never rewritten.
//!
//! | In formats 1 and 2 | In format 3 |
//! |---|---|
//! | A move count is stored as seconds, and a solution or a multi-blind score as the comment | A typed result |
//! | Sessions, and solves of the same second, are listed in the order of their lines | Each has an `order` |
//! | Deleting a session hides whatever is in it | Each solve that it had then is deleted |

use std::collections::HashMap;

use super::cstimer_result::{decode, decode_moves, strip_word};
use crate::timing::{
    Book, Change, Cubes, DeletionCause, Entry, Fate, Id, Record, Scoring, Solve, SolveResult,
    Subject, UnixTime,
};

#[derive(Default)]
pub struct Migration {
    /// The old lines so far, without the solves.
    book: Book,
    /// Each solve with the session that it was recorded in, in the order of their lines.
    solves: Vec<(Id, Id)>,
    sessions: HashMap<Id, OldSession>,
    /// The results of multi-blind attempts, whose scores may follow in comments.
    multi_blind: HashMap<Id, SolveResult>,
    /// The order of the last solve that had no date.
    undated: UnixTime,
    /// For each session that was ever deleted, how many solves the file had at its last deletion.
    deletions: HashMap<Id, usize>,
    has_new_fates: bool,
}

struct OldSession {
    order: UnixTime,
    scoring: Scoring,
    /// The place of its last solve, as it was stored and as it was migrated.
    last_place: Option<(UnixTime, UnixTime)>,
}

impl Migration {
    pub fn push(&mut self, mut entry: Entry, each: &mut impl FnMut(Entry)) {
        match &mut entry.record {
            Record::Solve(solve) => {
                self.migrate_solve(solve);
                return each(entry);
            }
            Record::Session(info) => {
                let session = self.session(info.id);
                session.scoring = info.puzzle.scoring();
                info.order = session.order;
            }
            Record::Comment { id, comment } => {
                let scored = self.multi_blind.get(id).and_then(|it| with_score(it, comment));
                if let Some(result) = scored {
                    let record = Record::Result { id: *id, result };
                    each(Entry { record, version: entry.version, author: entry.author });
                }
            }
            Record::Fate { id, fate } => {
                self.has_new_fates = true;
                if *fate == Fate::Deleted {
                    self.deletions.insert(*id, self.solves.len());
                }
            }
            _unchanged => {}
        }
        if let Record::Fate { .. } | Record::Moved { .. } | Record::Deleted { .. } = entry.record {
            self.book.apply(entry.clone());
        }
        each(entry);
    }

    /// After the last line that there is for now: the deletions of the solves of deleted sessions.
    pub fn finish(&mut self, each: &mut impl FnMut(Entry)) {
        if !std::mem::take(&mut self.has_new_fates) {
            return;
        }
        for (line, &(id, first)) in self.solves.iter().enumerate() {
            let home = self.book.home_of(id, first);
            let was_there = self.deletions.get(&home).is_some_and(|solves| line < *solves);
            let fate = self.book.changes.latest(&Subject::Fate(home));
            let Some(fate) = fate.filter(|_| was_there) else { continue };
            let own = self.book.changes.latest(&Subject::Deleted(id));
            if own.is_some_and(|own| own.record != Record::restoration(id)) {
                continue;
            }
            // Another machine may have taken the deletion of a session that was brought back here.
            let record = match &fate.record {
                Record::Fate { fate: Fate::Deleted, .. } => {
                    Record::deletion(id, DeletionCause::Session)
                }
                _brought_back => Record::restoration(id),
            };
            let version = fate.version.max(own.map_or(0, |own| own.version.saturating_add(1)));
            each(Change { record, version, author: fate.author }.into());
        }
    }

    fn session(&mut self, id: Id) -> &mut OldSession {
        let order = self.sessions.len() as UnixTime + 1;
        let new = OldSession { order, scoring: Scoring::Time, last_place: None };
        self.sessions.entry(id).or_insert(new)
    }

    fn migrate_solve(&mut self, solve: &mut Solve) {
        self.solves.push((solve.id, solve.session));
        let stored = solve.place();
        self.undated += UnixTime::from(stored == 0);
        let undated = self.undated;
        let session = self.session(solve.session);
        let place = match session.last_place {
            _ if stored == 0 => undated,
            Some((last, migrated)) if (last..=migrated).contains(&stored) => {
                migrated.saturating_add(1)
            }
            Some(_) | None => stored,
        };
        session.last_place = Some((stored, place));
        if place != stored {
            solve.order = Some(place);
        }
        match (session.scoring, &solve.result) {
            // Only the virtual cube could store a count over the limit. Any other such result is a time.
            (Scoring::Moves, &SolveResult::Time { ms, penalty }) if !solve.moves.is_empty() => {
                decode_moves(solve, ms, penalty);
            }
            (Scoring::Moves, SolveResult::Time { .. }) => decode(solve, Scoring::Moves),
            (Scoring::Points, SolveResult::Time { .. }) => {
                self.multi_blind.insert(solve.id, solve.result.clone());
                if let Some(result) = with_score(&solve.result, &mut solve.comment) {
                    solve.result = result;
                }
            }
            _a_time_or_a_dnf => {}
        }
    }
}

/// The score was the first two numbers of the comment. A comment that only spells it out loses that word.
fn with_score(timed: &SolveResult, comment: &mut String) -> Option<SolveResult> {
    let mut numbers =
        comment.split(|mark: char| !mark.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let cubes = Cubes::new(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?)?;
    strip_word(comment, &cubes.to_string());
    Some(SolveResult::MultiBlind { cubes, ms: timed.ms()?, penalty: timed.penalty() })
}
