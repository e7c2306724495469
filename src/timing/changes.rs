//! The edit history, which resolves conflicts between windows and machines.
//!
//! Every editable value, such as one solve's penalty, is a `Subject`. Each edit of it has a version, and the highest
//! version wins, in whatever order the edits arrive.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{DisciplineKey, Id, Penalty, Record, SessionInfo, SessionStatus, UnixTime};

/// The time of an edit, or one more than the previous edit's version if that is greater. A wrong clock therefore cannot
/// make a new edit lose.
pub type Version = UnixTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Author {
    #[default]
    User,
    /// The edit was made in another timer and came with an import, or the import itself made it.
    OtherTimer,
}

/// A record with its version and author: everything that one line of the journal holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalEntry {
    pub record: Record,
    /// An edit without a version overrides whatever comes before it in the journal.
    pub version: Option<Version>,
    pub author: Author,
}

impl From<Record> for JournalEntry {
    fn from(record: Record) -> JournalEntry {
        JournalEntry { record, version: None, author: Author::User }
    }
}

/// The value that a record edits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    SessionInfo(Id),
    Result(Id),
    Penalty(Id),
    Comment(Id),
    Deleted(Id),
    Moved(Id),
    Status(Id),
    TimingMode(Id),
    Options(Id),
    Algorithm(String),
    Ticked(String),
    ActiveSession(DisciplineKey),
    Unfinished,
    Draft(Id),
    RealCube(String),
    Lesson(String),
}

impl Subject {
    /// Returns `None` for a record that only adds something.
    pub fn from_record(record: &Record) -> Option<Subject> {
        Some(match record {
            Record::Session(info) => Subject::SessionInfo(info.id),
            Record::Result { id, .. } => Subject::Result(*id),
            Record::Penalty { id, .. } => Subject::Penalty(*id),
            Record::Comment { id, .. } => Subject::Comment(*id),
            Record::Deleted { id, .. } => Subject::Deleted(*id),
            Record::Moved { id, .. } => Subject::Moved(*id),
            Record::Status { id, .. } => Subject::Status(*id),
            Record::TimingMode { id, .. } => Subject::TimingMode(*id),
            Record::Options { id, .. } => Subject::Options(*id),
            Record::Algorithm { case, .. } => Subject::Algorithm(case.clone()),
            Record::Ticked { case, .. } => Subject::Ticked(case.clone()),
            Record::ActiveSession { kind, .. } => Subject::ActiveSession(kind.clone()),
            Record::Unfinished(_) => Subject::Unfinished,
            Record::Draft(draft) => Subject::Draft(draft.id),
            Record::RealCube(cube) => Subject::RealCube(cube.scramble_type.0.clone()),
            Record::Lesson(lesson) => Subject::Lesson(lesson.name.clone()),
            Record::Solve(_) | Record::TrainerAttempt(_) => return None,
        })
    }

    /// Returns the solve that this value belongs to, if any.
    pub fn solve_id(&self) -> Option<Id> {
        match *self {
            Subject::Result(id)
            | Subject::Penalty(id)
            | Subject::Comment(id)
            | Subject::Deleted(id)
            | Subject::Moved(id) => Some(id),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub record: Record,
    /// 0 for an initial value, such as a session's first name.
    pub version: Version,
    pub author: Author,
}

impl Change {
    /// Wraps a value that was never edited.
    pub fn initial(record: Record) -> Change {
        Change { record, version: 0, author: Author::OtherTimer }
    }

    /// The higher version wins. A tie is broken by the values alone, so that every window and machine agrees.
    pub fn beats(&self, other: &Change) -> bool {
        if self.version != other.version || self.record == other.record {
            return self.version > other.version;
        }
        tie_break(&self.record) > tie_break(&other.record)
    }
}

/// Orders two values that have the same version. The one that hides or loses less information is greater.
fn tie_break(record: &Record) -> (u8, Reverse<i64>, String) {
    let (priority, prefer_low) = match record {
        // A session's id is a hash of its first name, so a name that does not match the id is a later one.
        Record::Session(info) => {
            let is_renamed =
                SessionInfo::new(info.name.clone(), info.scramble_type.clone()).id != info.id;
            (is_renamed.into(), info.order)
        }
        // Prefer more decimals and then the shorter time, because a CSV rounds times and may include a +2 in them.
        Record::Result { result, .. } => result
            .ms()
            .map_or((0, 0), |ms| (1 + u8::from(ms % 100 != 0) + u8::from(ms % 10 != 0), ms as i64)),
        Record::Penalty { penalty, .. } => ((*penalty != Penalty::None).into(), 0),
        Record::Comment { comment, .. } => ((!comment.is_empty()).into(), 0),
        Record::Deleted { deleted, .. } => ((!deleted).into(), 0),
        Record::Status { status, .. } => ((*status == SessionStatus::Open).into(), 0),
        _any_other => (0, 0),
    };
    (priority, Reverse(prefer_low), serde_json::to_string(record).unwrap_or_default())
}

impl From<Change> for JournalEntry {
    fn from(Change { record, version, author }: Change) -> JournalEntry {
        JournalEntry { record, version: Some(version), author }
    }
}

/// For each subject, the changes that took effect, oldest first.
#[derive(Clone, Debug, Default)]
pub struct ChangeLog(BTreeMap<Subject, Vec<Change>>);

impl ChangeLog {
    pub fn history(&self, subject: &Subject) -> &[Change] {
        self.0.get(subject).map_or(&[], Vec::as_slice)
    }

    pub fn latest(&self, subject: &Subject) -> Option<&Change> {
        self.history(subject).last()
    }

    pub fn all_latest(&self) -> impl Iterator<Item = (&Subject, &Change)> {
        self.0.iter().filter_map(|(subject, history)| Some((subject, history.last()?)))
    }

    /// Gives a new record its version.
    pub fn stamp(&self, record: Record, now: UnixTime, author: Author) -> JournalEntry {
        let next = Subject::from_record(&record).map(|subject| self.next_version(&subject));
        let version = next.map(|next| if next == 0 { next } else { next.max(now) });
        JournalEntry { record, version, author }
    }

    /// Logs the entry unless it is a repeat or a later change is known, and returns whether it takes effect.
    pub(super) fn apply(&mut self, entry: &JournalEntry) -> bool {
        let Some(subject) = Subject::from_record(&entry.record) else { return true };
        let version = entry.version.unwrap_or_else(|| self.next_version(&subject));
        let history = self.0.entry(subject).or_insert_with(|| Vec::with_capacity(1));
        let change = Change { record: entry.record.clone(), version, author: entry.author };
        let takes_effect = history.last().is_none_or(|latest| {
            let is_repeat = entry.version.is_none() && latest.record == change.record;
            !is_repeat && change.beats(latest)
        });
        history.extend(takes_effect.then_some(change));
        takes_effect
    }

    fn next_version(&self, subject: &Subject) -> Version {
        match self.latest(subject) {
            Some(latest) => latest.version.saturating_add(1),
            None => Version::from(!matches!(subject, Subject::SessionInfo(_))),
        }
    }
}
