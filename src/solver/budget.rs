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

/// A number of nodes expanded. Unlike time, it is the same on every machine.
pub type Work = u64;

/// The default is unlimited.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    pub work: Work,
    most_work: Option<Work>,
    deadline: Option<Instant>,
    cancel: Option<&'a Cancel>,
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

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.most_work.is_some_and(|most| self.work >= most)
            || self.cancel.is_some_and(Cancel::is_cancelled)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
