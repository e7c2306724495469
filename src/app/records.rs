//! The app's copy of what is stored. A record takes effect here at once, and goes to disk as an effect.

use super::reply::{Notice, Tone};
use crate::cube::{Sequence, Size};
use crate::method::cases::{Algorithms, Case};
use crate::text::{Text, t};
use crate::timing::{Book, Id, Record, SessionInfo, Trouble};

/// What the store has to tell.
#[derive(Clone, Debug)]
pub enum StoreNews {
    Loaded(Box<Book>, Option<Trouble>),
    /// From another running copy.
    Added(Vec<Record>),
    Saved,
    Failed(Trouble),
}

#[derive(Debug)]
pub struct Records {
    pub book: Book,
    /// Made before the file was loaded, to be applied again on top of it. `None` once it is.
    early: Option<Vec<Record>>,
    outgoing: Vec<Record>,
    pub load_trouble: Option<Trouble>,
    /// Until a save succeeds.
    pub save_trouble: Option<Trouble>,
    last_id: Id,
}

impl Records {
    /// Ids count up from a random one.
    pub fn new(first_id: Id) -> Records {
        Records {
            book: Book::default(),
            early: Some(Vec::new()),
            outgoing: Vec::new(),
            load_trouble: None,
            save_trouble: None,
            last_id: first_id,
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
        if let Some(early) = &mut self.early {
            early.push(record.clone());
        }
        self.book.apply(record.clone());
        self.outgoing.push(record);
    }

    pub fn take_outgoing(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn ensure_session(&mut self, info: &SessionInfo) {
        if self.book.session(info.id).is_none() {
            self.add(Record::Session(info.clone()));
        }
    }

    /// The stored algorithms that do solve their cases.
    pub fn own_algorithms(&self) -> Algorithms {
        let checked = |(case, moves): (&String, &String)| {
            let case = Case::named(case)?;
            Some((case, case.checked(&Sequence::parse(moves, Size::THREE).ok()?)?))
        };
        self.book.algorithms.iter().filter_map(checked).collect()
    }

    /// Returns what the user should be told.
    pub fn hear(&mut self, news: StoreNews, text: &Text) -> Option<Notice> {
        match news {
            StoreNews::Loaded(book, trouble) => {
                self.book = *book;
                for record in self.early.take().unwrap_or_default() {
                    self.book.apply(record);
                }
                self.load_trouble = trouble;
                let message =
                    format!("solves.jsonl: {}", text.trouble(self.load_trouble.as_ref()?));
                Some(Notice { tone: Tone::Warning, message })
            }
            StoreNews::Added(added) => {
                for record in added {
                    self.book.apply(record);
                }
                None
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
