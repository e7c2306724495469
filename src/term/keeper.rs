//! The thread that loads and saves records, so that the screen never waits for the disk.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Message;
use crate::app::{Input, StoreNews};
use crate::store::Journal;
use crate::timing::{Book, Record};

const RETRY: Duration = Duration::from_secs(2);

pub struct Keeper {
    /// `None` only asks for what other running copies have added.
    requests: Sender<Option<Record>>,
    thread: JoinHandle<Vec<Record>>,
}

impl Keeper {
    pub fn spawn(mut journal: Journal, messages: Sender<Message>) -> Keeper {
        let (requests, received) = mpsc::channel::<Option<Record>>();
        let thread = std::thread::spawn(move || {
            let tell =
                |news| drop(messages.send(Message::Input(Input::Store(news), Instant::now())));
            // The first request comes after the first frame, which loading must not delay.
            let first = received.recv();
            let mut book = Book::default();
            let trouble = journal.read(|record| book.apply(record)).err().or(journal.trouble());
            for session in book.sessions.iter() {
                session.summary();
            }
            tell(StoreNews::Loaded(Box::new(book), trouble));

            let mut unsaved = Vec::new();
            let mut is_last = false;
            let mut first = Some(first.map_err(|_| RecvTimeoutError::Disconnected));
            while !is_last {
                let request = first.take().unwrap_or_else(|| {
                    received.recv_timeout(if unsaved.is_empty() { Duration::MAX } else { RETRY })
                });
                is_last = request == Err(RecvTimeoutError::Disconnected);
                unsaved.extend(request.into_iter().chain(received.try_iter()).flatten());
                let mut added = Vec::new();
                if unsaved.is_empty() {
                    let _ = journal.read(|record| added.push(record));
                } else {
                    let saved = journal
                        .append(&mut added, Vec::push, |_| unsaved.clone())
                        .inspect(|()| unsaved.clear());
                    tell(saved.map_or_else(StoreNews::Failed, |()| StoreNews::Saved));
                }
                if !added.is_empty() {
                    tell(StoreNews::Added(added));
                }
            }
            unsaved
        });
        Keeper { requests, thread }
    }

    pub fn send(&self, record: Option<Record>) {
        let _ = self.requests.send(record);
    }

    /// Waits for the last save, and returns what could not be saved.
    pub fn finish(self) -> Vec<Record> {
        drop(self.requests);
        self.thread.join().unwrap_or_default()
    }
}
