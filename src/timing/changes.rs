//! The history of everything that can be edited, so that the later of two edits wins wherever they meet.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::inspection::Penalty;
use super::record::{Fate, Id, Record, SessionInfo, UnixTime};
use super::stored_names::Kind;

/// When an edit was made, or just after the edit before it if that is later: a wrong clock cannot undo one.
pub type Version = UnixTime;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Author {
    #[default]
    User,
    /// It was made in another timer, and came with an import.
    OtherTimer,
}

/// One line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub record: Record,
    /// An edit without one follows whatever stands before it in the file.
    pub version: Option<Version>,
    pub author: Author,
}

impl From<Record> for Entry {
    fn from(record: Record) -> Entry {
        Entry { record, version: None, author: Author::User }
    }
}

/// What a record gives a new value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Label(Id),
    Result(Id),
    Penalty(Id),
    Comment(Id),
    Deleted(Id),
    Moved(Id),
    Fate(Id),
    Way(Id),
    Algorithm(String),
    Ticked(String),
    Use(Kind),
    Unfinished,
    Draft(Id),
    RealCube(String),
}

impl Subject {
    /// `None` for a record that only adds something.
    pub fn of(record: &Record) -> Option<Subject> {
        Some(match record {
            Record::Session(info) => Subject::Label(info.id),
            Record::Result { id, .. } => Subject::Result(*id),
            Record::Penalty { id, .. } => Subject::Penalty(*id),
            Record::Comment { id, .. } => Subject::Comment(*id),
            Record::Deleted { id, .. } => Subject::Deleted(*id),
            Record::Moved { id, .. } => Subject::Moved(*id),
            Record::Fate { id, .. } => Subject::Fate(*id),
            Record::Way { id, .. } => Subject::Way(*id),
            Record::Algorithm { case, .. } => Subject::Algorithm(case.clone()),
            Record::Ticked { case, .. } => Subject::Ticked(case.clone()),
            Record::Use { kind, .. } => Subject::Use(kind.clone()),
            Record::Unfinished(_) => Subject::Unfinished,
            Record::Draft(draft) => Subject::Draft(draft.id),
            Record::RealCube(cube) => Subject::RealCube(cube.puzzle.0.clone()),
            Record::Solve(_) | Record::Rep(_) => return None,
        })
    }

    pub fn all_of_solve(id: Id) -> [Subject; 5] {
        [Subject::Result, Subject::Penalty, Subject::Comment, Subject::Deleted, Subject::Moved]
            .map(|subject| subject(id))
    }

    /// The solve that it is a part of.
    pub fn solve(&self) -> Option<Id> {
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
    /// 0 for a first value, such as a session's first name.
    pub version: Version,
    pub author: Author,
}

impl Change {
    /// A value that was never edited.
    pub fn first(record: Record) -> Change {
        Change { record, version: 0, author: Author::OtherTimer }
    }

    /// The later change stands. A tie is broken by the values alone, so that every window and machine agrees.
    pub fn beats(&self, other: &Change) -> bool {
        if self.version != other.version || self.record == other.record {
            return self.version > other.version;
        }
        tie_break(&self.record) > tie_break(&other.record)
    }
}

/// Of two values with one version, the one that hides or forgets less is greater.
fn tie_break(record: &Record) -> (u8, Reverse<i64>, String) {
    let (merit, lesser) = match record {
        // A session's id follows from its first name, so any other name is a later one.
        Record::Session(info) => {
            let is_renamed = SessionInfo::new(info.name.clone(), info.puzzle.clone()).id != info.id;
            (is_renamed.into(), info.order)
        }
        // A table has fewer decimals than the timer's own file, and may have a +2 in the time.
        Record::Result { result, .. } => result
            .ms()
            .map_or((0, 0), |ms| (1 + u8::from(ms % 100 != 0) + u8::from(ms % 10 != 0), ms as i64)),
        Record::Penalty { penalty, .. } => ((*penalty != Penalty::None).into(), 0),
        Record::Comment { comment, .. } => ((!comment.is_empty()).into(), 0),
        Record::Deleted { deleted, .. } => ((!deleted).into(), 0),
        Record::Fate { fate, .. } => ((*fate == Fate::Open).into(), 0),
        _any_other => (0, 0),
    };
    (merit, Reverse(lesser), serde_json::to_string(record).unwrap_or_default())
}

impl From<Change> for Entry {
    fn from(Change { record, version, author }: Change) -> Entry {
        Entry { record, version: Some(version), author }
    }
}

/// For each subject, the changes that took effect, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Changes(BTreeMap<Subject, Vec<Change>>);

impl Changes {
    pub fn history(&self, subject: &Subject) -> &[Change] {
        self.0.get(subject).map_or(&[], Vec::as_slice)
    }

    pub fn latest(&self, subject: &Subject) -> Option<&Change> {
        self.history(subject).last()
    }

    pub fn all_latest(&self) -> impl Iterator<Item = (&Subject, &Change)> {
        self.0.iter().filter_map(|(subject, history)| Some((subject, history.last()?)))
    }

    /// The entry for a record that is made now.
    pub fn stamped(&self, record: Record, now: UnixTime, author: Author) -> Entry {
        let next = Subject::of(&record).map(|subject| self.next_version(&subject));
        let version = next.map(|next| if next == 0 { next } else { next.max(now) });
        Entry { record, version, author }
    }

    /// Whether the entry takes effect: it does unless a later change is known.
    pub(super) fn take(&mut self, entry: &Entry) -> bool {
        let Some(subject) = Subject::of(&entry.record) else { return true };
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
            None => Version::from(!matches!(subject, Subject::Label(_))),
        }
    }
}
