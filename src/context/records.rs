//! The app's copy of the journal. A new record is applied here at once, and is saved later through an effect.

use super::notice::{Notice, Tone};
use crate::cube::Sequence;
use crate::method::cases::{Case, CustomAlgorithms, CustomSet};
use crate::text::{Text, t};
use crate::timing::{
    Author, Id, JournalEntry, JournalError, Record, SessionInfo, SolveDatabase, Subject, UnixTime,
};

/// An event from the thread that reads and writes the journal.
#[derive(Clone, Debug)]
pub enum StoreEvent {
    Loaded(Box<SolveDatabase>, Option<JournalError>),
    /// Entries that another window has appended.
    Added(Vec<JournalEntry>),
    /// The journal's file was replaced or removed. This is what it holds now.
    Replaced(Box<SolveDatabase>),
    Saved,
    Failed(JournalError),
}

#[derive(Debug)]
pub struct Records {
    pub database: SolveDatabase,
    /// Entries made before the journal was loaded, to be applied again on top of it. `None` after loading.
    before_load: Option<Vec<JournalEntry>>,
    outgoing: Vec<JournalEntry>,
    pub load_error: Option<JournalError>,
    /// Kept until a save succeeds.
    pub save_error: Option<JournalError>,
    last_id: Id,
    custom_sets: &'static [CustomSet],
    /// The wall-clock time of the latest input.
    pub date: UnixTime,
}

impl Records {
    /// Ids count up from `first_id`, which should be random.
    pub fn new(first_id: Id, custom_sets: &'static [CustomSet]) -> Records {
        Records {
            database: SolveDatabase::default(),
            before_load: Some(Vec::new()),
            outgoing: Vec::new(),
            load_error: None,
            save_error: None,
            last_id: first_id,
            custom_sets,
            date: 0,
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.before_load.is_none()
    }

    pub fn new_id(&mut self) -> Id {
        self.last_id = Id(self.last_id.0.wrapping_add(1));
        self.last_id
    }

    pub fn add(&mut self, record: Record) {
        self.add_all(vec![record]);
    }

    /// No two of the records may have the same [`Subject`].
    pub fn add_all(&mut self, records: Vec<Record>) {
        let stamp = |record| self.database.changes.stamp(record, self.date, Author::User);
        let entries: Vec<JournalEntry> = records.into_iter().map(stamp).collect();
        if let Some(before_load) = &mut self.before_load {
            before_load.extend(entries.iter().cloned());
        }
        self.outgoing.extend(entries.iter().cloned());
        self.database.apply_all(entries);
    }

    pub fn take_outgoing(&mut self) -> Vec<JournalEntry> {
        std::mem::take(&mut self.outgoing)
    }

    /// Records the session, unless the journal has it already.
    pub fn ensure_session(&mut self, info: &SessionInfo) {
        if self.database.changes.latest(&Subject::SessionInfo(info.id)).is_none() {
            self.add(Record::Session(self.database.order_last(info.clone(), self.date)));
        }
    }

    /// The user's stored algorithms, without any that fail to solve their case.
    pub fn custom_algorithms(&self) -> CustomAlgorithms {
        let parse = |(case, moves): (&String, &String)| {
            let case = Case::from_name(case, self.custom_sets)?;
            Some((case, case.check_algorithm(&Sequence::parse(moves, case.set.size).ok()?)?))
        };
        self.database.algorithms.iter().filter_map(parse).collect()
    }

    /// The trainer's cases that have stored attempts.
    pub fn trained_cases(&self) -> impl Iterator<Item = Case> {
        self.database.trained_names().filter_map(|name| Case::from_name(name, self.custom_sets))
    }

    /// Returns the notice to show, if any.
    pub fn handle_event(&mut self, event: StoreEvent, text: &Text) -> Option<Notice> {
        match event {
            StoreEvent::Loaded(database, error) => {
                self.database = *database;
                self.database.apply_all(self.before_load.take().unwrap_or_default());
                self.load_error = error;
                let reason = text.journal_error(self.load_error.as_ref()?);
                Some(Notice { tone: Tone::Warning, message: format!("solves.jsonl: {reason}") })
            }
            StoreEvent::Added(added) => {
                self.database.apply_all(added);
                None
            }
            StoreEvent::Replaced(file) => {
                let missing = self.database.entries_missing_from(&file);
                self.database.apply_all(file.entries_missing_from(&self.database));
                let notice = Notice { tone: Tone::Warning, message: t!(text, StoreReplaced) };
                let is_incomplete = !missing.is_empty();
                self.outgoing.extend(missing);
                is_incomplete.then_some(notice)
            }
            StoreEvent::Saved => {
                let had_failed = self.save_error.take().is_some();
                had_failed.then(|| Notice { tone: Tone::Good, message: t!(text, SaveRecovered) })
            }
            StoreEvent::Failed(error) => {
                let message = t!(text, NotSaved, reason = text.journal_error(&error));
                let is_first = self.save_error.replace(error).is_none();
                is_first.then_some(Notice { tone: Tone::Bad, message })
            }
        }
    }
}
