//! The report of what a merge did, and its messages.

use jiff::tz::TimeZone;

use crate::text::{Text, local_time, printable, t};
use crate::timing::{Penalty, Record, SessionInfo, SolveResult, UnixTime};

/// Identifies a solve to the user, by its result and its date.
pub type Named = (SolveResult, Option<UnixTime>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The file's value is the later one, and replaced the stored value.
    Taken,
    Kept,
}

pub struct Difference {
    pub ours: Record,
    pub theirs: Record,
    pub verdict: Verdict,
}

/// Where a session of the file went.
pub enum Destination {
    New,
    Namesake,
    /// A stored session with a different name. This is the name in the file.
    Other(String),
    /// A stored session that the import renamed. This is its old name.
    Renamed(String),
}

pub struct SessionReport {
    pub info: SessionInfo,
    pub destination: Destination,
    pub added: usize,
    pub known: usize,
    /// How many of the already stored solves are in other sessions, are deleted here, or gained moves or phases.
    pub elsewhere: usize,
    pub deleted: usize,
    pub completed: usize,
    /// Solves that this import deleted, because their session was deleted on the other machine.
    pub deleted_there: usize,
    pub differences: Vec<(Named, Difference)>,
}

#[derive(Default)]
pub struct Report {
    pub(super) sessions: Vec<SessionReport>,
    pub(super) empty_sessions: usize,
    /// Conflicts about stored solves that the file edits but does not contain.
    pub(super) differences: Vec<(Named, Difference)>,
    /// The number of solves that the file edits, but that are neither in the file nor stored.
    pub(super) stray_edits: usize,
    pub(super) training: usize,
    /// How many solves were moved, and how many session statuses and timing modes changed.
    pub(super) arranged: usize,
    pub(super) has_unfinished: bool,
}

impl SessionReport {
    pub fn new(info: SessionInfo, destination: Destination) -> SessionReport {
        SessionReport {
            info,
            destination,
            added: 0,
            known: 0,
            elsewhere: 0,
            deleted: 0,
            completed: 0,
            deleted_there: 0,
            differences: Vec::new(),
        }
    }

    fn in_words(&self, text: &Text) -> String {
        let mut facts = vec![t!(text, MergedCounts, added = self.added, known = self.known)];
        match &self.destination {
            Destination::New => facts.insert(0, t!(text, MergedNew)),
            Destination::Namesake => {}
            Destination::Other(name) => facts.push(t!(text, MergedOtherName, name = name)),
            Destination::Renamed(name) => facts.push(t!(text, MergedRenamed, name = name)),
        }
        let SessionReport { elsewhere, deleted_there, completed, .. } = *self;
        let deleted = self.deleted.saturating_sub(deleted_there);
        facts.extend((elsewhere > 0).then(|| t!(text, MergedElsewhere, count = elsewhere)));
        facts.extend(
            (deleted_there > 0).then(|| t!(text, MergedDeletedThere, count = deleted_there)),
        );
        facts.extend((deleted > 0).then(|| t!(text, MergedDeleted, count = deleted)));
        facts.extend((completed > 0).then(|| t!(text, MergedCompleted, count = completed)));
        format!("{} · {}: {}", self.info.name, self.info.puzzle.0, facts.join("; "))
    }
}

impl Report {
    pub fn added(&self) -> usize {
        self.sessions.iter().map(|session| session.added).sum()
    }

    /// Returns the lines to print, starting with the totals.
    pub fn in_words(&self, text: &Text, zone: &TimeZone) -> Vec<String> {
        let added = self.added();
        let known: usize = self.sessions.iter().map(|session| session.known).sum();
        let conflict = |(label, conflict): &(Named, Difference)| {
            format!("    {}: {}", name_in_words(label, zone), conflict.in_words(text))
        };
        let mut lines = vec![t!(text, Imported, added = added, known = known)];
        lines.extend(self.differences.iter().map(conflict));
        for session in &self.sessions {
            lines.push(format!("  {}", session.in_words(text)));
            lines.extend(session.differences.iter().map(conflict));
        }
        let Report { empty_sessions: empty, stray_edits: orphaned, training, arranged, .. } = *self;
        lines.extend((empty > 0).then(|| t!(text, MergedEmpty, count = empty)));
        lines.extend((orphaned > 0).then(|| t!(text, MergedStrayEdits, count = orphaned)));
        lines.extend((training > 0).then(|| t!(text, MergedTraining, count = training)));
        lines.extend((arranged > 0).then(|| t!(text, MergedArranged, count = arranged)));
        lines.extend(self.has_unfinished.then(|| t!(text, MergedUnfinished)));
        lines.iter().map(|line| printable(line)).collect()
    }
}

fn without_penalty(result: &SolveResult) -> String {
    result.clone().with_penalty(Penalty::None).to_string()
}

fn name_in_words((result, date): &Named, zone: &TimeZone) -> String {
    let time = without_penalty(result);
    match date.and_then(|date| local_time(date, zone)) {
        Some(date) => format!("{time} ({date})"),
        None => time,
    }
}

impl Difference {
    fn in_words(&self, text: &Text) -> String {
        let ours = value_in_words(&self.ours, text);
        let theirs = value_in_words(&self.theirs, text);
        match self.verdict {
            Verdict::Taken => format!("{ours} → {theirs}"),
            Verdict::Kept => t!(text, MergedKept, ours = ours, theirs = theirs),
        }
    }
}

fn value_in_words(value: &Record, text: &Text) -> String {
    match value {
        Record::Result { result, .. } => without_penalty(result),
        Record::Penalty { penalty, .. } => text.penalty(*penalty),
        Record::Comment { comment, .. } => text.comment(comment),
        Record::Deleted { deleted: true, .. } => t!(text, MergedIsDeleted),
        Record::Deleted { deleted: false, .. } => t!(text, MergedIsListed),
        _never_reported => String::new(),
    }
}
