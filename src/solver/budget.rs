//! Limits on a search: cancellation, a deadline, a number of nodes, and the threads that it may use.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Stops a search from another thread. All clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that was given this flag to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Returns how many threads a search may use now. It is called before each slice that could use several.
pub type ThreadCount<'a> = &'a (dyn Fn() -> usize + Sync);

/// A number of nodes expanded. Unlike time, it is the same on every machine.
pub type NodeCount = u64;

/// A search runs in slices of this many nodes. One slice takes some tens of milliseconds.
const SLICE_NODES: NodeCount = 100_000;
/// A search stays on one thread for this many nodes, so that an ordinary cube always gets the same solution.
const SINGLE_THREAD_NODES: NodeCount = 3 * SLICE_NODES;

/// A search's limits, and the nodes that it has expanded so far. The default is unlimited.
#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    /// The nodes expanded so far. Searches add to it.
    pub nodes: NodeCount,
    max_nodes: Option<NodeCount>,
    deadline: Option<Instant>,
    cancel: Option<&'a Cancel>,
    thread_count: Option<ThreadCount<'a>>,
}

impl<'a> Budget<'a> {
    pub fn new(cancel: &'a Cancel) -> Budget<'a> {
        Budget { cancel: Some(cancel), ..Budget::default() }
    }

    pub fn until(self, deadline: Option<Instant>) -> Budget<'a> {
        Budget { deadline, ..self }
    }

    pub fn max_nodes(self, nodes: NodeCount) -> Budget<'a> {
        Budget { max_nodes: Some(nodes), ..self }
    }

    pub fn with_threads(self, thread_count: Option<ThreadCount<'a>>) -> Budget<'a> {
        Budget { thread_count, ..self }
    }

    /// The budget for one slice, after which the threads are counted again.
    pub fn slice(self) -> Budget<'a> {
        self.max_nodes((self.nodes + SLICE_NODES).min(self.max_nodes.unwrap_or(NodeCount::MAX)))
    }

    /// Runs `search` for one slice, and adds the nodes that it expanded to this budget.
    pub fn spend_slice<T>(&mut self, search: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        let mut slice = self.slice();
        let found = search(&mut slice);
        self.nodes = slice.nodes;
        found
    }

    /// The threads for the next slice. With a node limit there is only one, so that every machine gets the same answer.
    pub fn threads(&self) -> usize {
        if self.max_nodes.is_none() && self.nodes >= SINGLE_THREAD_NODES {
            self.available_threads()
        } else {
            1
        }
    }

    /// All the threads on offer, for a search whose answer does not depend on their number.
    pub fn available_threads(&self) -> usize {
        self.thread_count.map_or(1, |count| count()).max(1)
    }

    pub fn has_time_for(&self, time: Duration) -> bool {
        self.deadline
            .is_none_or(|deadline| deadline.saturating_duration_since(Instant::now()) >= time)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.max_nodes.is_some_and(|max| self.nodes >= max)
            || self.cancel.is_some_and(Cancel::is_cancelled)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
