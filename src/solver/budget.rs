//! When a search has to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A number of nodes expanded. Unlike time, it is the same on every machine.
pub type Work = u64;

#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    pub work: Work,
    pub most_work: Option<Work>,
    pub deadline: Option<Instant>,
    pub cancelled: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    pub fn until(deadline: Option<Instant>) -> Budget<'static> {
        Budget { deadline, ..Budget::default() }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.most_work.is_some_and(|most| self.work >= most)
            || self.cancelled.is_some_and(|cancelled| cancelled.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
