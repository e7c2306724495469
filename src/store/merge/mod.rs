//! Adds to what is stored whatever an imported file has beyond it. docs/importing.md gives the rules.

mod duplicate_sessions;
mod from_export;
mod from_journal;
mod report;
mod session_matching;
mod signature;
mod solve_matching;
mod stored;

use std::collections::HashMap;

pub use report::Report;
pub use stored::Stored;

use self::report::SessionReport;
use super::import::{Edits, File};
use crate::timing::{Author, Entry, Id, Placing, Record, SessionInfo, Solve, UnixTime};

type SessionInfos = HashMap<Id, SessionInfo>;

/// What a merge needs from outside.
pub struct Output<'a> {
    pub now: UnixTime,
    pub new_id: &'a mut dyn FnMut() -> Id,
    pub write: &'a mut dyn FnMut(&Entry),
}

struct Merge<'a> {
    stored: Stored,
    output: Output<'a>,
    report: Report,
}

/// The last number that each name was given, for sessions whose names are taken.
#[derive(Default)]
struct Numbering(HashMap<String, usize>);

impl Numbering {
    /// `Main (2)`, and next time `Main (3)`.
    fn next_name(&mut self, name: &str) -> String {
        let number = self.0.entry(name.into()).or_insert(1);
        *number += 1;
        format!("{name} ({number})")
    }
}

pub fn merge(stored: Stored, file: &File, output: Output) -> Report {
    let matches = solve_matching::find(&stored, file);
    let mut merge = Merge { stored, output, report: Report::default() };
    match &file.edits {
        Edits::Versioned(theirs) => merge.take_journal(&file.sessions, theirs, &matches),
        Edits::Partial | Edits::Current => merge.take_export(file, &matches),
    }
    merge.report
}

impl Merge<'_> {
    fn write(&mut self, entry: Entry) {
        (self.output.write)(&entry);
        if !matches!(entry.record, Record::Solve(_)) {
            self.stored.apply(entry);
        }
    }

    /// A change that nobody made by hand. Its version is as low as it can be, so that any user's edit beats it.
    fn write_derived(&mut self, record: Record) {
        self.write_change(record, 0, Author::OtherTimer);
    }

    /// Writes `record` as an edit that was made at `time`.
    fn write_change(&mut self, record: Record, time: UnixTime, author: Author) {
        self.write(self.stored.rest.changes.stamped(record, time, author));
    }

    /// Counts a solve that is stored already, and adds the moves or phases that only the file has.
    /// `placing` is where another machine has it, which an export does not say.
    fn complete(
        &mut self,
        index: usize,
        solve: &Solve,
        placing: Option<Placing>,
        report: &mut SessionReport,
    ) {
        let known = &self.stored.solves[index];
        report.known += 1;
        let has_more = !known.has_moves && !solve.moves.is_empty()
            || !known.has_label
                && solve.moves_label.is_some()
                && solve.puzzle_in(&report.info) != report.info.puzzle.puzzle()
            || !known.has_phases && !solve.phases.is_empty();
        let earlier = placing.filter(|theirs| *theirs < known.placing());
        report.completed += usize::from(has_more);
        if has_more || earlier.is_some() {
            let fuller = Solve {
                id: known.id,
                session: known.session,
                order: Some(earlier.map_or(known.place, |theirs| theirs.place)),
                date: if earlier.is_some() { solve.date } else { known.signature.date },
                ..solve.clone()
            };
            self.write(Record::Solve(fuller).into());
        }
    }

    fn info_of(&self, id: Id) -> SessionInfo {
        let session = self.stored.rest.session(id);
        session.map_or(SessionInfo::nameless(id), |session| session.info.clone())
    }
}
