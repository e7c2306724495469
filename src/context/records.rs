//! The app's copy of what is stored. A record takes effect here at once, and goes to disk as an effect.

use super::notice::{Notice, Tone};
use crate::cube::Sequence;
use crate::method::cases::{Case, CustomAlgorithms, CustomSet};
use crate::text::{Text, t};
use crate::timing::{
    Author, Id, JournalEntry, JournalError, Record, SessionInfo, SolveDatabase, Subject, UnixTime,
};

/// What the store has to tell.
#[derive(Clone, Debug)]
pub enum StoreEvent {
    Loaded(Box<SolveDatabase>, Option<JournalError>),
    /// From another running copy.
    Added(Vec<JournalEntry>),
    /// Another file, or none, has taken the place of the one that was loaded. This is what it holds.
    Replaced(Box<SolveDatabase>),
    Saved,
    Failed(JournalError),
}

#[derive(Debug)]
pub struct Records {
    pub database: SolveDatabase,
    /// Made before the file was loaded, to be applied again on top of it. `None` once it is.
    before_load: Option<Vec<JournalEntry>>,
    outgoing: Vec<JournalEntry>,
    pub load_error: Option<JournalError>,
    /// Until a save succeeds.
    pub save_error: Option<JournalError>,
    last_id: Id,
    own_sets: &'static [CustomSet],
    /// That of the latest input.
    pub date: UnixTime,
}

impl Records {
    /// Ids count up from a random one.
    pub fn new(first_id: Id, own_sets: &'static [CustomSet]) -> Records {
        Records {
            database: SolveDatabase::default(),
            before_load: Some(Vec::new()),
            outgoing: Vec::new(),
            load_error: None,
            save_error: None,
            last_id: first_id,
            own_sets,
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

    /// No two may be about the same thing.
    pub fn add_all(&mut self, records: Vec<Record>) {
        let stamped = |record| self.database.changes.stamp(record, self.date, Author::User);
        let entries: Vec<JournalEntry> = records.into_iter().map(stamped).collect();
        if let Some(early) = &mut self.before_load {
            early.extend(entries.iter().cloned());
        }
        self.outgoing.extend(entries.iter().cloned());
        self.database.apply_all(entries);
    }

    pub fn take_outgoing(&mut self) -> Vec<JournalEntry> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn ensure_session(&mut self, info: &SessionInfo) {
        if self.database.changes.latest(&Subject::SessionInfo(info.id)).is_none() {
            self.add(Record::Session(self.database.order_last(info.clone(), self.date)));
        }
    }

    /// The stored algorithms that do solve their cases.
    pub fn own_algorithms(&self) -> CustomAlgorithms {
        let checked = |(case, moves): (&String, &String)| {
            let case = Case::from_name(case, self.own_sets)?;
            Some((case, case.check_algorithm(&Sequence::parse(moves, case.set.size).ok()?)?))
        };
        self.database.algorithms.iter().filter_map(checked).collect()
    }

    /// Returns what the user should be told.
    pub fn handle_event(&mut self, news: StoreEvent, text: &Text) -> Option<Notice> {
        match news {
            StoreEvent::Loaded(book, trouble) => {
                self.database = *book;
                self.database.apply_all(self.before_load.take().unwrap_or_default());
                self.load_error = trouble;
                let message =
                    format!("solves.jsonl: {}", text.journal_error(self.load_error.as_ref()?));
                Some(Notice { tone: Tone::Warning, message })
            }
            StoreEvent::Added(added) => {
                self.database.apply_all(added);
                None
            }
            StoreEvent::Replaced(file) => {
                let missing = self.database.entries_missing_from(&file);
                self.database.apply_all(file.entries_missing_from(&self.database));
                let notice = Notice { tone: Tone::Warning, message: t!(text, StoreReplaced) };
                let has_lost = !missing.is_empty();
                self.outgoing.extend(missing);
                has_lost.then_some(notice)
            }
            StoreEvent::Saved => {
                let had_failed = self.save_error.take().is_some();
                had_failed.then(|| Notice { tone: Tone::Good, message: t!(text, SaveRecovered) })
            }
            StoreEvent::Failed(trouble) => {
                let message = t!(text, NotSaved, reason = text.journal_error(&trouble));
                let is_first = self.save_error.replace(trouble).is_none();
                is_first.then_some(Notice { tone: Tone::Bad, message })
            }
        }
    }
}
