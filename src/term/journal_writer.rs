//! The thread that loads and saves the journal, so that the screen never waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::LoopEvent;
use crate::app::Input;
use crate::context::StoreNews;
use crate::store::{Journal, Reading};
use crate::timing::{Book, Entry};

/// After the first save, the journal is synced this often, to retry a failed save and to notice a replaced file.
const ROUND: Duration = Duration::from_secs(2);
/// How long a save waits for the file lock before the user is told.
const PATIENCE: Duration = Duration::from_millis(500);

/// The records that are not saved yet. They are shared, so that they can be rescued even if the thread hangs.
#[derive(Clone, Default)]
struct Unsaved(Arc<Mutex<Vec<Entry>>>);

impl Unsaved {
    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A request to read the journal and save to it. The sender, if any, is dropped when that is done.
type Request = Option<Sender<()>>;

pub struct Keeper {
    requests: Sender<Request>,
    unsaved: Unsaved,
}

impl Keeper {
    pub fn spawn(journal: Journal, events: Sender<LoopEvent>) -> Keeper {
        let (requests, received) = mpsc::channel();
        let unsaved = Unsaved::default();
        let worker = Worker { journal, messages: events, unsaved: unsaved.clone() };
        std::thread::spawn(move || worker.run(&received));
        Keeper { requests, unsaved }
    }

    pub fn save(&self, entry: Entry) {
        self.unsaved.entries().push(entry);
        self.refresh();
    }

    /// Asks for the records that other running instances have added.
    pub fn refresh(&self) {
        let _ = self.requests.send(None);
    }

    /// Waits until the journal has been read and a save has been tried, or until the deadline.
    pub fn wait_for_round(&self, deadline: Instant) {
        let (done, waiting) = mpsc::channel();
        let _ = self.requests.send(Some(done));
        let _ = waiting.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.entries().is_empty()
    }

    pub fn into_unsaved(self) -> Vec<Entry> {
        self.unsaved.entries().clone()
    }
}

struct Worker {
    journal: Journal,
    messages: Sender<LoopEvent>,
    unsaved: Unsaved,
}

impl Worker {
    fn run(mut self, requests: &Receiver<Request>) {
        // The first request comes after the first frame, which loading must not delay.
        let mut request = requests.recv().map_err(RecvTimeoutError::from);
        self.load();
        let mut pause = Duration::MAX;
        while !matches!(request, Err(RecvTimeoutError::Disconnected)) {
            let served: Vec<Request> = request.into_iter().chain(requests.try_iter()).collect();
            if !self.unsaved.entries().is_empty() {
                pause = ROUND;
            }
            self.round();
            drop(served);
            request = requests.recv_timeout(pause);
        }
    }

    fn tell(&self, event: StoreNews) {
        let _ = self.messages.send(LoopEvent::Input(Input::Store(event), Instant::now()));
    }

    fn load(&mut self) {
        let (database, read) = self.journal.load();
        // Statistics are computed on first use, which is better done here than on the main thread.
        for session in &database.all_sessions {
            session.stats();
        }
        self.tell(StoreNews::Loaded(Box::new(database), read.err().or(self.journal.trouble())));
    }

    fn round(&mut self) {
        let batch = self.unsaved.entries().clone();
        let mut found = Vec::new();
        if batch.is_empty() {
            let outcome = self.journal.read(|entry| found.push(entry));
            return self.tell_of(found, outcome.unwrap_or(Reading::Continued));
        }
        let mut outcome = Reading::Continued;
        let writer = self.journal.writer(PATIENCE, |entry| found.push(entry));
        let saved = writer.and_then(|(mut writer, read_outcome)| {
            outcome = read_outcome;
            for entry in &batch {
                writer.push(entry);
            }
            writer.commit()
        });
        match saved {
            Ok(()) => {
                self.unsaved.entries().drain(..batch.len());
                self.tell(StoreNews::Saved);
            }
            Err(error) => self.tell(StoreNews::Failed(error)),
        }
        // The batch is either saved or still queued, so it belongs among the replaced journal's records.
        if outcome == Reading::StartedOver {
            found.extend(batch);
        }
        self.tell_of(found, outcome);
    }

    fn tell_of(&self, found: Vec<Entry>, outcome: Reading) {
        if outcome == Reading::StartedOver {
            self.tell(StoreNews::Replaced(Box::new(Book::from_iter(found))));
        } else if !found.is_empty() {
            self.tell(StoreNews::Added(found));
        }
    }
}
