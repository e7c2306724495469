//! The thread that loads and saves the journal, so that the screen never waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::LoopEvent;
use crate::app::Input;
use crate::context::StoreEvent;
use crate::store::{Journal, ReadOutcome};
use crate::timing::{JournalEntry, SolveDatabase};

/// After the first save, the journal is synced this often, to retry a failed save and to notice a replaced file.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);
/// How long a save waits for the file lock before the user is told.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// The records that are not saved yet. They are shared, so that they can be rescued even if the thread hangs.
#[derive(Clone, Default)]
struct Unsaved(Arc<Mutex<Vec<JournalEntry>>>);

impl Unsaved {
    fn entries(&self) -> MutexGuard<'_, Vec<JournalEntry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A request to read the journal and save to it. The sender, if any, is dropped when that is done.
type SyncRequest = Option<Sender<()>>;

pub struct JournalWriter {
    requests: Sender<SyncRequest>,
    unsaved: Unsaved,
}

impl JournalWriter {
    pub fn spawn(journal: Journal, events: Sender<LoopEvent>) -> JournalWriter {
        let (requests, received) = mpsc::channel();
        let unsaved = Unsaved::default();
        let worker = WriterThread { journal, events, unsaved: unsaved.clone() };
        std::thread::spawn(move || worker.run(&received));
        JournalWriter { requests, unsaved }
    }

    pub fn save(&self, entry: JournalEntry) {
        self.unsaved.entries().push(entry);
        self.refresh();
    }

    /// Asks for the records that other running instances have added.
    pub fn refresh(&self) {
        let _ = self.requests.send(None);
    }

    /// Waits until the journal has been read and a save has been tried, or until the deadline.
    pub fn wait_for_sync(&self, deadline: Instant) {
        let (done, waiting) = mpsc::channel();
        let _ = self.requests.send(Some(done));
        let _ = waiting.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    }

    pub fn unsaved(&self) -> Vec<JournalEntry> {
        self.unsaved.entries().clone()
    }
}

struct WriterThread {
    journal: Journal,
    events: Sender<LoopEvent>,
    unsaved: Unsaved,
}

impl WriterThread {
    fn run(mut self, requests: &Receiver<SyncRequest>) {
        // The first request comes after the first frame, which loading must not delay.
        let mut request = requests.recv().map_err(RecvTimeoutError::from);
        self.load();
        let mut pause = Duration::MAX;
        while !matches!(request, Err(RecvTimeoutError::Disconnected)) {
            let served: Vec<SyncRequest> = request.into_iter().chain(requests.try_iter()).collect();
            if !self.unsaved.entries().is_empty() {
                pause = SYNC_INTERVAL;
            }
            self.sync();
            drop(served);
            request = requests.recv_timeout(pause);
        }
    }

    fn send(&self, event: StoreEvent) {
        let _ = self.events.send(LoopEvent::Input(Input::Store(event), Instant::now()));
    }

    fn load(&mut self) {
        let (database, read) = self.journal.load();
        // Statistics are computed on first use, which is better done here than on the main thread.
        for session in &database.all_sessions {
            session.stats();
        }
        self.send(StoreEvent::Loaded(Box::new(database), read.err().or(self.journal.error())));
    }

    fn sync(&mut self) {
        let batch = self.unsaved.entries().clone();
        let mut found = Vec::new();
        if batch.is_empty() {
            let outcome = self.journal.read(|entry| found.push(entry));
            return self.send_records(found, outcome.unwrap_or(ReadOutcome::Continued));
        }
        let mut outcome = ReadOutcome::Continued;
        let writer = self.journal.begin_write(LOCK_TIMEOUT, |entry| found.push(entry));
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
                self.send(StoreEvent::Saved);
            }
            Err(error) => self.send(StoreEvent::Failed(error)),
        }
        // The batch is either saved or still queued, so it belongs among the replaced journal's records.
        if outcome == ReadOutcome::Restarted {
            found.extend(batch);
        }
        self.send_records(found, outcome);
    }

    fn send_records(&self, found: Vec<JournalEntry>, outcome: ReadOutcome) {
        if outcome == ReadOutcome::Restarted {
            self.send(StoreEvent::Replaced(Box::new(SolveDatabase::from_iter(found))));
        } else if !found.is_empty() {
            self.send(StoreEvent::Added(found));
        }
    }
}
