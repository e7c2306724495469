//! Work on all cores, with the results streamed in the order of their input.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use rayon::iter::{ParallelBridge, ParallelIterator};

/// Results that may wait for a slow reader before the workers do.
const BACKLOG: usize = 1024;

/// Waking for every single result would take a core from the workers thousands of times a second.
const GATHER: Duration = Duration::from_millis(4);

/// `threads` defaults to the number of cores. `out` is flushed whenever no result is ready.
pub fn in_order<Item: Send, Done: Send + 'static, Out: Write>(
    items: impl Iterator<Item = Item> + Send + 'static,
    threads: Option<NonZeroUsize>,
    work: impl Fn(Item) -> Done + Send + Sync + 'static,
    out: &mut Out,
    mut emit: impl FnMut(Done, &mut Out) -> Result<()>,
) -> Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?;
    let (sender, results) = mpsc::sync_channel(BACKLOG);
    // Not a scoped thread: after a closed pipe nobody should wait for more input, or for a long search.
    let workers = std::thread::spawn(move || {
        let _ = pool.install(|| {
            items
                .enumerate()
                .par_bridge()
                .try_for_each(|(index, item)| sender.send((index, work(item))).ok())
        });
    });
    let mut early = BTreeMap::new();
    let mut next = 0;
    loop {
        let received = match results.try_recv() {
            Ok(result) => Some(result),
            Err(_) => {
                out.flush()?;
                std::thread::sleep(GATHER);
                results.recv().ok()
            }
        };
        let Some((index, done)) = received else { break };
        early.insert(index, done);
        while let Some(done) = early.remove(&next) {
            emit(done, out)?;
            next += 1;
        }
    }
    workers.join().map_err(|_| anyhow!("a worker thread failed"))
}
