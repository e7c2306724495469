//! The report of what a merge did, and its messages.

use jiff::tz::TimeZone;

use crate::text::{Text, local_time, printable, t};
use crate::timing::{Penalty, Record, SessionInfo, SolveResult, UnixTime};

/// Identifies a solve to the user, by its result and its date.
pub type SolveLabel = (SolveResult, Option<UnixTime>);

pub struct Conflict {
    pub ours: Record,
    pub theirs: Record,
    /// The file's value is the later one, and replaced the stored value.
    pub is_taken: bool,
}

/// Where a session of the file went.
pub enum Destination {
    New,
    SameName,
    /// A stored session with a different name. This is the name in the file.
    OtherName(String),
    /// A stored session that the import renamed. This is how it was before.
    Renamed(SessionInfo),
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
        let counts = t!(text, ImportReportCounts, added = self.added, known = self.already_stored);
        let mut facts = match &self.destination {
            Destination::New => vec![t!(text, NewSession), counts],
            Destination::SameName => vec![counts],
            Destination::OtherName(name) => vec![counts, t!(text, ImportReportOtherName, name)],
            Destination::Renamed(old) => {
                vec![counts, t!(text, ImportReportRenamed, name = format_session(old))]
            }
        };
        let deleted = self.deleted.saturating_sub(self.deleted_remotely);
        let details = [
            if_any(self.elsewhere, |count| t!(text, ImportReportElsewhere, count)),
            if_any(self.deleted_remotely, |count| t!(text, ImportReportDeletedThere, count)),
            if_any(deleted, |count| t!(text, ImportReportDeleted, count)),
            if_any(self.filled_in, |count| t!(text, ImportReportGainedDetails, count)),
        ];
        facts.extend(details.into_iter().flatten());
        format!("{}: {}", format_session(&self.info), facts.join("; "))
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
        let mut lines = vec![t!(text, Imported, added, known)];
        lines.extend(self.conflicts.iter().map(conflict));
        for session in &self.sessions {
            lines.push(format!("  {}", session.message(text)));
            lines.extend(session.conflicts.iter().map(conflict));
        }
        let details = [
            if_any(self.empty_sessions, |count| t!(text, ImportReportEmpty, count)),
            if_any(self.orphaned_edits, |count| t!(text, ImportReportStrayEdits, count)),
            if_any(self.trainer_records, |count| t!(text, ImportReportTraining, count)),
            if_any(self.session_changes, |count| t!(text, ImportReportSessionChanges, count)),
            self.has_unfinished.then(|| t!(text, ImportReportUnfinished)),
        ];
        lines.extend(details.into_iter().flatten());
        lines.iter().map(|line| printable(line)).collect()
    }
}

fn if_any(count: usize, message: impl FnOnce(usize) -> String) -> Option<String> {
    (count > 0).then(|| message(count))
}

fn format_session(info: &SessionInfo) -> String {
    format!("{} · {}", info.name, info.scramble_type.0)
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
        let [ours, theirs] = [&self.ours, &self.theirs].map(|value| format_value(value, text));
        if self.is_taken {
            return format!("{ours} → {theirs}");
        }
        t!(text, ImportReportKept, ours, theirs)
    }
}

fn format_value(value: &Record, text: &Text) -> String {
    match value {
        Record::Result { result, .. } => format_without_penalty(result),
        Record::Penalty { penalty, .. } => text.penalty(*penalty),
        Record::Comment { comment, .. } => text.comment(comment),
        Record::Deleted { deleted: true, .. } => t!(text, MarkedDeleted),
        Record::Deleted { deleted: false, .. } => t!(text, ImportReportIsListed),
        _never_reported => String::new(),
    }
}
