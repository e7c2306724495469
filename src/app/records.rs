//! The app's copy of what is stored. A record takes effect here at once, and goes to disk as an effect.

use super::{Effect, Shell, Tone};
use crate::cube::{Sequence, Size};
use crate::method::cases::{Algorithms, Case};
use crate::text::t;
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
}

impl Shell {
    pub fn record(&mut self, record: Record) {
        self.records.early.iter_mut().for_each(|early| early.push(record.clone()));
        self.records.book.apply(record.clone());
        self.request(Effect::Save(record));
    }

    /// The stored algorithms that do solve their cases.
    pub fn own_algorithms(&self) -> Algorithms {
        let checked = |(case, moves): (&String, &String)| {
            let case = Case::named(case)?;
            Some((case, case.checked(&Sequence::parse(moves, Size::THREE).ok()?)?))
        };
        self.records.book.algorithms.iter().filter_map(checked).collect()
    }

    pub fn ensure_session(&mut self, info: &SessionInfo) {
        if self.records.book.session(info.id).is_none() {
            self.record(Record::Session(info.clone()));
        }
    }

    pub(super) fn hear(&mut self, news: StoreNews) {
        let records = &mut self.records;
        match news {
            StoreNews::Loaded(book, trouble) => {
                records.book = *book;
                records
                    .early
                    .take()
                    .into_iter()
                    .flatten()
                    .for_each(|record| records.book.apply(record));
                records.load_trouble.clone_from(&trouble);
                if let Some(trouble) = trouble {
                    self.say(
                        Tone::Warning,
                        format!("solves.jsonl: {}", self.text.trouble(&trouble)),
                    );
                }
            }
            StoreNews::Added(added) => {
                added.into_iter().for_each(|record| records.book.apply(record))
            }
            StoreNews::Saved if records.save_trouble.take().is_some() => {
                self.say(Tone::Good, t!(self.text, SavedAfterAll))
            }
            StoreNews::Saved => {}
            StoreNews::Failed(trouble) => {
                let message = t!(self.text, NotSaved, reason = self.text.trouble(&trouble));
                if records.save_trouble.replace(trouble).is_none() {
                    self.say(Tone::Bad, message);
                }
            }
        }
    }
}
