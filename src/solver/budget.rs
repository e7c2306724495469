//! When a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Stops a search from another thread. Its clones are all the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that was given this switch to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Returns how many threads a search may use now. It is called before each time slice that could use several.
pub type Crew<'a> = &'a (dyn Fn() -> usize + Sync);

/// A number of nodes expanded. Unlike time, it is the same on every machine.
pub type Work = u64;

/// Some tens of milliseconds.
const SLICE: Work = 100_000;
/// Up to here a search keeps to one thread, so that an ordinary cube always gets the same solution.
const LONG_SEARCH: Work = 3 * SLICE;

/// The default is unlimited.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    pub work: Work,
    most_work: Option<Work>,
    deadline: Option<Instant>,
    cancel: Option<&'a Cancel>,
    crew: Option<Crew<'a>>,
}

impl<'a> Budget<'a> {
    pub fn unless(cancel: &'a Cancel) -> Budget<'a> {
        Budget { cancel: Some(cancel), ..Budget::default() }
    }

    pub fn until(self, deadline: Option<Instant>) -> Budget<'a> {
        Budget { deadline, ..self }
    }

    pub fn within(self, work: Work) -> Budget<'a> {
        Budget { most_work: Some(work), ..self }
    }

    pub fn with_crew(self, crew: Option<Crew<'a>>) -> Budget<'a> {
        Budget { crew, ..self }
    }

    /// As much of it as is spent before the threads are counted again.
    pub fn slice(self) -> Budget<'a> {
        self.within((self.work + SLICE).min(self.most_work.unwrap_or(Work::MAX)))
    }

    pub fn spend_slice<Found>(&mut self, search: impl FnOnce(&mut Budget<'a>) -> Found) -> Found {
        let mut slice = self.slice();
        let found = search(&mut slice);
        self.work = slice.work;
        found
    }

    /// A limit on work is there to give the same answer everywhere, which takes one thread.
    pub fn threads(&self) -> usize {
        if self.most_work.is_none() && self.work >= LONG_SEARCH { self.crew_size() } else { 1 }
    }

    /// For a search whose answer does not depend on its threads.
    pub fn crew_size(&self) -> usize {
        self.crew.map_or(1, |crew| crew()).max(1)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.most_work.is_some_and(|most| self.work >= most)
            || self.cancel.is_some_and(Cancel::is_cancelled)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
