//! Runs a batch of independent items on several threads.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::solver;

/// How many results may wait for a slow reader of the output before the workers block.
const BACKLOG: usize = 1024;
/// How long the printing thread sleeps when no result is ready. Waking it for every result would take a core from the
/// workers thousands of times a second.
const IDLE_SLEEP: Duration = Duration::from_millis(4);

/// The number of cores, unless `TWISTACK_THREADS` says otherwise, as it does in the benchmarks.
pub fn default_threads() -> NonZeroUsize {
    let threads = std::env::var("TWISTACK_THREADS").ok().and_then(|value| value.parse().ok());
    threads.unwrap_or_else(solver::cores)
}

/// Calls `work` on each item. Every thread takes the next item when it is free, and stops if `work` returns false.
pub fn for_each<Item>(
    items: impl Iterator<Item = Item> + Send,
    threads: NonZeroUsize,
    work: impl Fn(Item) -> bool + Sync,
) {
    let items = Mutex::new(items.fuse());
    let next_item = || items.lock().ok()?.next();
    let worker = || while next_item().is_some_and(&work) {};
    thread::scope(|scope| {
        for _ in 1..threads.get() {
            // If the system has no more threads to give, the other workers take over the items.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

/// Calls `work` on the items in parallel, and streams the results to `emit` in the order of the items. `out` is flushed
/// whenever no result is ready.
pub fn in_order<Item, Output: Send + 'static, W: Write>(
    items: impl Iterator<Item = Item> + Send + 'static,
    threads: NonZeroUsize,
    work: impl Fn(Item) -> Output + Send + Sync + 'static,
    out: &mut W,
    mut emit: impl FnMut(Output, &mut W) -> Result<()>,
) -> Result<()> {
    let (sender, results) = mpsc::sync_channel(BACKLOG);
    let printer = thread::current();
    // The thread is not scoped, so that after a closed pipe we need not wait for more input or for a long search.
    let workers = thread::Builder::new().spawn(move || {
        let send = |(index, item)| sender.send((index, work(item))).is_ok();
        for_each(items.enumerate(), threads, send);
        // The last result should not wait for the printing thread's sleep to end.
        drop(sender);
        printer.unpark();
    })?;
    let mut out_of_order = BTreeMap::new();
    let mut next = 0;
    loop {
        let received = match results.try_recv() {
            Err(TryRecvError::Empty) => {
                out.flush()?;
                thread::park_timeout(IDLE_SLEEP);
                results.recv().ok()
            }
            ready => ready.ok(),
        };
        let Some((index, output)) = received else { break };
        out_of_order.insert(index, output);
        while let Some(output) = out_of_order.remove(&next) {
            emit(output, out)?;
            next += 1;
        }
    }
    workers.join().map_err(|_| anyhow!("a worker thread failed"))
}
