//! Adds to the journal whatever an imported file has that the journal lacks. docs/importing.md gives the rules.
//!
//! `solve_matching` first finds the solves that are already stored. `from_journal` then merges another twistack
//! journal, and `from_export` any other file. Throughout, "ours" is what is stored and "theirs" is the file's.

mod duplicate_sessions;
mod from_export;
mod from_journal;
mod report;
mod session_matching;
mod signature;
mod solve_matching;
mod stored;

use std::collections::HashMap;

pub use report::MergeReport;
pub use stored::StoredData;

use self::report::SessionReport;
use super::import::{EditInfo, ImportedFile};
use crate::timing::{Author, Id, JournalEntry, Record, SessionInfo, Solve, SortPosition, UnixTime};

type SessionInfos = HashMap<Id, SessionInfo>;

/// Where a merge writes its entries, and where it gets the time and new ids.
pub struct MergeOutput<'a> {
    pub now: UnixTime,
    pub new_id: &'a mut dyn FnMut() -> Id,
    pub write: &'a mut dyn FnMut(&JournalEntry),
}

struct Merger<'a> {
    stored: StoredData,
    output: MergeOutput<'a>,
    report: MergeReport,
    /// The last number added to each session name that was already taken.
    name_numbers: HashMap<String, usize>,
}

pub fn merge(stored: StoredData, file: &ImportedFile, output: MergeOutput) -> MergeReport {
    let matches = solve_matching::match_solves(&stored, file);
    let mut merger =
        Merger { stored, output, report: MergeReport::default(), name_numbers: HashMap::new() };
    match &file.edits {
        EditInfo::Versioned(theirs) => merger.merge_journal(&file.sessions, theirs, &matches),
        EditInfo::Partial | EditInfo::Complete => merger.merge_export(file, &matches),
    }
    merger.report
}

impl Merger<'_> {
    fn write(&mut self, entry: JournalEntry) {
        (self.output.write)(&entry);
        if !matches!(entry.record, Record::Solve(_)) {
            self.stored.apply(entry);
        }
    }

    /// Writes a change that no user made. It gets the lowest possible version, so that any user's edit beats it.
    fn write_derived(&mut self, record: Record) {
        self.write_change(record, 0, Author::OtherTimer);
    }

    /// Writes `record` as an edit that was made at `time`.
    fn write_change(&mut self, record: Record, time: UnixTime, author: Author) {
        self.write(self.stored.database.changes.stamp(record, time, author));
    }

    /// Counts a solve that is already stored, and adds any moves or phases that only the file has. `position` is the
    /// solve's position on another machine, and is `None` for an export.
    fn fill_in_solve(
        &mut self,
        index: usize,
        solve: &Solve,
        position: Option<SortPosition>,
        report: &mut SessionReport,
    ) {
        let ours = &self.stored.solves[index];
        report.already_stored += 1;
        let has_more = !ours.has_moves && !solve.moves.is_empty()
            || !ours.has_label
                && solve.moves_label.is_some()
                && solve.puzzle_in(&report.info) != report.info.scramble_type.puzzle()
            || !ours.has_phases && !solve.phases.is_empty();
        let earlier = position.filter(|theirs| *theirs < ours.sort_position());
        report.filled_in += usize::from(has_more);
        if has_more || earlier.is_some() {
            let filled = Solve {
                id: ours.id,
                session: ours.session,
                order: Some(earlier.map_or(ours.sort_time, |theirs| theirs.sort_time)),
                date: if earlier.is_some() { solve.date } else { ours.signature.date },
                ..solve.clone()
            };
            self.write(Record::Solve(filled).into());
        }
    }

    /// Returns `Main (2)` for `Main`, and `Main (3)` the next time.
    fn numbered_name(&mut self, name: &str) -> String {
        let number = self.name_numbers.entry(name.into()).or_insert(1);
        *number += 1;
        format!("{name} ({number})")
    }

    fn session_info(&self, id: Id) -> SessionInfo {
        let session = self.stored.database.session(id);
        session.map_or(SessionInfo::placeholder(id), |session| session.info.clone())
    }
}
