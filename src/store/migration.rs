//! Reads the lines of formats 1 and 2 as what they mean in format 3. The file itself is never rewritten.
//!
//! | In formats 1 and 2 | In format 3 |
//! |---|---|
//! | A move count is stored as seconds, and a solution or a multi-blind score as the comment | A typed result |
//! | Sessions, and solves of the same second, are listed in the order of their lines | Each has an `order` |
//! | Deleting a session hides whatever is in it | Each solve that it had then is deleted |

use std::collections::HashMap;

use super::cstimer_result::{decode, decode_moves, strip_word};
use crate::event::Scoring;
use crate::timing::{
    Change, DeletionCause, Id, JournalEntry, MultiBlindScore, Record, SessionStatus, Solve,
    SolveDatabase, SolveResult, Subject, UnixTime,
};

#[derive(Default)]
pub struct Migration {
    /// The old-format moves, deletions and session statuses read so far.
    database: SolveDatabase,
    /// Each solve with the session that it was recorded in, in the order of their lines.
    solves: Vec<(Id, Id)>,
    sessions: HashMap<Id, OldSession>,
    /// The results of multi-blind attempts, whose scores may follow in comments.
    multi_blind: HashMap<Id, SolveResult>,
    /// The `order` given to the last solve that had no date.
    last_undated: UnixTime,
    /// For each session that was ever deleted, how many solves the file had at its last deletion.
    deletions: HashMap<Id, usize>,
    has_new_statuses: bool,
}

struct OldSession {
    order: UnixTime,
    scoring: Scoring,
    /// The sort time of the session's last solve: as stored, and as migrated.
    last_sort_time: Option<(UnixTime, UnixTime)>,
}

impl Migration {
    pub fn push(&mut self, mut entry: JournalEntry, on_entry: &mut impl FnMut(JournalEntry)) {
        match &mut entry.record {
            Record::Solve(solve) => {
                self.migrate_solve(solve);
                return on_entry(entry);
            }
            Record::Session(info) => {
                let session = self.session(info.id);
                session.scoring = info.scramble_type.scoring();
                info.order = session.order;
            }
            Record::Comment { id, comment } => {
                let scored = self
                    .multi_blind
                    .get(id)
                    .and_then(|result| take_multi_blind_score(result, comment));
                if let Some(result) = scored {
                    let record = Record::Result { id: *id, result };
                    on_entry(JournalEntry { record, version: entry.version, author: entry.author });
                }
            }
            Record::Status { id, status } => {
                self.has_new_statuses = true;
                if *status == SessionStatus::Deleted {
                    self.deletions.insert(*id, self.solves.len());
                }
            }
            _unchanged => {}
        }
        if let Record::Status { .. } | Record::Moved { .. } | Record::Deleted { .. } = entry.record
        {
            self.database.apply(entry.clone());
        }
        on_entry(entry);
    }

    /// Emits a deletion for each solve that a deleted session held. Call it whenever the end of the file is reached.
    pub fn finish(&mut self, on_entry: &mut impl FnMut(JournalEntry)) {
        if !std::mem::take(&mut self.has_new_statuses) {
            return;
        }
        for (line, &(id, original)) in self.solves.iter().enumerate() {
            let session = self.database.current_session(id, original);
            let was_there = self.deletions.get(&session).is_some_and(|solves| line < *solves);
            let status = self.database.changes.latest(&Subject::Status(session));
            let Some(status) = status.filter(|_| was_there) else { continue };
            let deletion = self.database.changes.latest(&Subject::Deleted(id));
            if deletion.is_some_and(|deletion| deletion.record != Record::restoration(id)) {
                continue;
            }
            // Another machine may have imported the deletion of a session that was later restored here.
            let record = match &status.record {
                Record::Status { status: SessionStatus::Deleted, .. } => {
                    Record::deletion(id, DeletionCause::Session)
                }
                _restored => Record::restoration(id),
            };
            let after_deletion = deletion.map_or(0, |change| change.version.saturating_add(1));
            let version = status.version.max(after_deletion);
            on_entry(Change { record, version, author: status.author }.into());
        }
    }

    fn session(&mut self, id: Id) -> &mut OldSession {
        let order = self.sessions.len() as UnixTime + 1;
        let new = OldSession { order, scoring: Scoring::Time, last_sort_time: None };
        self.sessions.entry(id).or_insert(new)
    }

    fn migrate_solve(&mut self, solve: &mut Solve) {
        self.solves.push((solve.id, solve.session));
        let stored = solve.sort_time();
        self.last_undated += UnixTime::from(stored == 0);
        let undated = self.last_undated;
        let session = self.session(solve.session);
        let sort_time = match session.last_sort_time {
            _ if stored == 0 => undated,
            Some((last, migrated)) if (last..=migrated).contains(&stored) => {
                migrated.saturating_add(1)
            }
            Some(_) | None => stored,
        };
        session.last_sort_time = Some((stored, sort_time));
        if sort_time != stored {
            solve.order = Some(sort_time);
        }
        match (session.scoring, &solve.result) {
            // Only the virtual cube could store a move count over the FMC limit. Any other such result is a time.
            (Scoring::Moves, &SolveResult::Time { ms, penalty }) if !solve.moves.is_empty() => {
                decode_moves(solve, ms, penalty);
            }
            (Scoring::Moves, SolveResult::Time { .. }) => decode(solve, Scoring::Moves),
            (Scoring::Points, SolveResult::Time { .. }) => {
                self.multi_blind.insert(solve.id, solve.result.clone());
                if let Some(result) = take_multi_blind_score(&solve.result, &mut solve.comment) {
                    solve.result = result;
                }
            }
            _a_time_or_a_dnf => {}
        }
    }
}

/// Old formats kept the score as the first two numbers of the comment. A leading `3/5` is removed from the comment.
fn take_multi_blind_score(timed: &SolveResult, comment: &mut String) -> Option<SolveResult> {
    let mut numbers =
        comment.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let cubes = MultiBlindScore::new(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?)?;
    strip_word(comment, &cubes.to_string());
    Some(SolveResult::MultiBlind { cubes, ms: timed.ms()?, penalty: timed.penalty() })
}
