//! The report of what a merge did, and its messages.

use jiff::tz::TimeZone;

use crate::text::{Text, local_time, printable, t};
use crate::timing::{Penalty, Record, SessionInfo, SolveResult, UnixTime};

/// Identifies a solve to the user, by its result and its date.
pub type SolveLabel = (SolveResult, Option<UnixTime>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConflictOutcome {
    /// The file's value is the later one, and replaced the stored value.
    Taken,
    Kept,
}

pub struct Conflict {
    pub ours: Record,
    pub theirs: Record,
    pub outcome: ConflictOutcome,
}

/// Where a session of the file went.
pub enum Destination {
    New,
    SameName,
    /// A stored session with a different name. This is the name in the file.
    OtherName(String),
    /// A stored session that the import renamed. This is its old name.
    Renamed(String),
}

pub struct SessionReport {
    pub info: SessionInfo,
    pub destination: Destination,
    pub added: usize,
    pub already_stored: usize,
    /// How many of the already stored solves are in other sessions, are deleted here, or gained moves or phases.
    pub elsewhere: usize,
    pub deleted: usize,
    pub filled_in: usize,
    /// Solves that this import deleted, because their session was deleted on the other machine.
    pub deleted_remotely: usize,
    pub conflicts: Vec<(SolveLabel, Conflict)>,
}

#[derive(Default)]
pub struct MergeReport {
    pub(super) sessions: Vec<SessionReport>,
    pub(super) empty_sessions: usize,
    /// Conflicts about stored solves that the file edits but does not contain.
    pub(super) conflicts: Vec<(SolveLabel, Conflict)>,
    /// The number of solves that the file edits, but that are neither in the file nor stored.
    pub(super) orphaned_edits: usize,
    pub(super) trainer_records: usize,
    /// How many solves were moved, and how many session statuses and timing modes changed.
    pub(super) session_changes: usize,
    pub(super) has_unfinished: bool,
}

impl SessionReport {
    pub fn new(info: SessionInfo, destination: Destination) -> SessionReport {
        SessionReport {
            info,
            destination,
            added: 0,
            already_stored: 0,
            elsewhere: 0,
            deleted: 0,
            filled_in: 0,
            deleted_remotely: 0,
            conflicts: Vec::new(),
        }
    }

    fn message(&self, text: &Text) -> String {
        let mut facts =
            vec![t!(text, ImportReportCounts, added = self.added, known = self.already_stored)];
        match &self.destination {
            Destination::New => facts.insert(0, t!(text, ImportReportNew)),
            Destination::SameName => {}
            Destination::OtherName(name) => {
                facts.push(t!(text, ImportReportOtherName, name = name))
            }
            Destination::Renamed(name) => facts.push(t!(text, ImportReportRenamed, name = name)),
        }
        let SessionReport { elsewhere, deleted_remotely, filled_in, .. } = *self;
        let deleted = self.deleted.saturating_sub(deleted_remotely);
        facts.extend((elsewhere > 0).then(|| t!(text, ImportReportElsewhere, count = elsewhere)));
        facts.extend(
            (deleted_remotely > 0)
                .then(|| t!(text, ImportReportDeletedThere, count = deleted_remotely)),
        );
        facts.extend((deleted > 0).then(|| t!(text, ImportReportDeleted, count = deleted)));
        facts.extend(
            (filled_in > 0).then(|| t!(text, ImportReportGainedDetails, count = filled_in)),
        );
        format!("{} · {}: {}", self.info.name, self.info.scramble_type.0, facts.join("; "))
    }
}

impl MergeReport {
    pub fn added(&self) -> usize {
        self.sessions.iter().map(|session| session.added).sum()
    }

    /// Returns the lines to print, starting with the totals.
    pub fn lines(&self, text: &Text, zone: &TimeZone) -> Vec<String> {
        let added = self.added();
        let known: usize = self.sessions.iter().map(|session| session.already_stored).sum();
        let conflict = |(label, conflict): &(SolveLabel, Conflict)| {
            format!("    {}: {}", format_label(label, zone), conflict.message(text))
        };
        let mut lines = vec![t!(text, Imported, added = added, known = known)];
        lines.extend(self.conflicts.iter().map(conflict));
        for session in &self.sessions {
            lines.push(format!("  {}", session.message(text)));
            lines.extend(session.conflicts.iter().map(conflict));
        }
        let MergeReport {
            empty_sessions: empty,
            orphaned_edits: orphaned,
            trainer_records,
            session_changes,
            ..
        } = *self;
        lines.extend((empty > 0).then(|| t!(text, ImportReportEmpty, count = empty)));
        lines.extend((orphaned > 0).then(|| t!(text, ImportReportStrayEdits, count = orphaned)));
        lines.extend(
            (trainer_records > 0).then(|| t!(text, ImportReportTraining, count = trainer_records)),
        );
        lines.extend(
            (session_changes > 0)
                .then(|| t!(text, ImportReportSessionChanges, count = session_changes)),
        );
        lines.extend(self.has_unfinished.then(|| t!(text, ImportReportUnfinished)));
        lines.iter().map(|line| printable(line)).collect()
    }
}

fn format_without_penalty(result: &SolveResult) -> String {
    result.clone().with_penalty(Penalty::None).to_string()
}

fn format_label((result, date): &SolveLabel, zone: &TimeZone) -> String {
    let time = format_without_penalty(result);
    match date.and_then(|date| local_time(date, zone)) {
        Some(date) => format!("{time} ({date})"),
        None => time,
    }
}

impl Conflict {
    fn message(&self, text: &Text) -> String {
        let ours = format_value(&self.ours, text);
        let theirs = format_value(&self.theirs, text);
        match self.outcome {
            ConflictOutcome::Taken => format!("{ours} → {theirs}"),
            ConflictOutcome::Kept => t!(text, ImportReportKept, ours = ours, theirs = theirs),
        }
    }
}

fn format_value(value: &Record, text: &Text) -> String {
    match value {
        Record::Result { result, .. } => format_without_penalty(result),
        Record::Penalty { penalty, .. } => text.penalty(*penalty),
        Record::Comment { comment, .. } => text.comment(comment),
        Record::Deleted { deleted: true, .. } => t!(text, ImportReportIsDeleted),
        Record::Deleted { deleted: false, .. } => t!(text, ImportReportIsListed),
        _never_reported => String::new(),
    }
}
