//! The app's copy of what is stored. A record takes effect here at once, and goes to disk as an effect.

use super::notice::{Notice, Tone};
use crate::cube::Sequence;
use crate::method::cases::{Algorithms, Case, OwnSet};
use crate::text::{Text, t};
use crate::timing::{Author, Book, Entry, Id, Record, SessionInfo, Subject, Trouble, UnixTime};

/// What the store has to tell.
#[derive(Clone, Debug)]
pub enum StoreNews {
    Loaded(Box<Book>, Option<Trouble>),
    /// From another running copy.
    Added(Vec<Entry>),
    /// Another file, or none, has taken the place of the one that was loaded. This is what it holds.
    Replaced(Box<Book>),
    Saved,
    Failed(Trouble),
}

#[derive(Debug)]
pub struct Records {
    pub book: Book,
    /// Made before the file was loaded, to be applied again on top of it. `None` once it is.
    early: Option<Vec<Entry>>,
    outgoing: Vec<Entry>,
    pub load_trouble: Option<Trouble>,
    /// Until a save succeeds.
    pub save_trouble: Option<Trouble>,
    last_id: Id,
    own_sets: &'static [OwnSet],
    /// That of the latest input.
    pub date: UnixTime,
}

impl Records {
    /// Ids count up from a random one.
    pub fn new(first_id: Id, own_sets: &'static [OwnSet]) -> Records {
        Records {
            book: Book::default(),
            early: Some(Vec::new()),
            outgoing: Vec::new(),
            load_trouble: None,
            save_trouble: None,
            last_id: first_id,
            own_sets,
            date: 0,
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.early.is_none()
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
        let stamped = |record| self.book.changes.stamped(record, self.date, Author::User);
        let entries: Vec<Entry> = records.into_iter().map(stamped).collect();
        if let Some(early) = &mut self.early {
            early.extend(entries.iter().cloned());
        }
        self.outgoing.extend(entries.iter().cloned());
        self.book.apply_all(entries);
    }

    pub fn take_outgoing(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn ensure_session(&mut self, info: &SessionInfo) {
        if self.book.changes.latest(&Subject::Label(info.id)).is_none() {
            self.add(Record::Session(self.book.placed_last(info.clone(), self.date)));
        }
    }

    /// The stored algorithms that do solve their cases.
    pub fn own_algorithms(&self) -> Algorithms {
        let checked = |(case, moves): (&String, &String)| {
            let case = Case::named(case, self.own_sets)?;
            Some((case, case.checked(&Sequence::parse(moves, case.set.size).ok()?)?))
        };
        self.book.algorithms.iter().filter_map(checked).collect()
    }

    /// Returns what the user should be told.
    pub fn hear(&mut self, news: StoreNews, text: &Text) -> Option<Notice> {
        match news {
            StoreNews::Loaded(book, trouble) => {
                self.book = *book;
                self.book.apply_all(self.early.take().unwrap_or_default());
                self.load_trouble = trouble;
                let message =
                    format!("solves.jsonl: {}", text.trouble(self.load_trouble.as_ref()?));
                Some(Notice { tone: Tone::Warning, message })
            }
            StoreNews::Added(added) => {
                self.book.apply_all(added);
                None
            }
            StoreNews::Replaced(file) => {
                let missing = self.book.missing_from(&file);
                self.book.apply_all(file.missing_from(&self.book));
                let notice = Notice { tone: Tone::Warning, message: t!(text, StoreReplaced) };
                let has_lost = !missing.is_empty();
                self.outgoing.extend(missing);
                has_lost.then_some(notice)
            }
            StoreNews::Saved => {
                let had_failed = self.save_trouble.take().is_some();
                had_failed.then(|| Notice { tone: Tone::Good, message: t!(text, SavedAfterAll) })
            }
            StoreNews::Failed(trouble) => {
                let message = t!(text, NotSaved, reason = text.trouble(&trouble));
                let is_first = self.save_trouble.replace(trouble).is_none();
                is_first.then_some(Notice { tone: Tone::Bad, message })
            }
        }
    }
}
