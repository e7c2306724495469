//! Shares work among threads. A long search splits its stack, runs for one time slice, and merges the stacks again.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::thread::ScopedJoinHandle;

use super::budget::{Budget, NodeCount};
use super::turns::Length;

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Splits a stack round-robin, so that each worker gets some of the large subtrees at the bottom.
pub fn split_stack<Node>(stack: &mut Vec<Node>, workers: usize) -> Vec<Vec<Node>> {
    let mut stacks: Vec<Vec<Node>> = (0..workers).map(|_| Vec::new()).collect();
    for (i, node) in stack.drain(..).enumerate() {
        stacks[i % workers].push(node);
    }
    stacks
}

/// Merges stacks with the deepest nodes on top, which keeps the stack small.
pub fn merge_stacks<Node>(
    stacks: impl Iterator<Item = Vec<Node>>,
    moves_left: impl Fn(&Node) -> Length,
) -> Vec<Node> {
    let mut stack: Vec<Node> = stacks.flatten().collect();
    stack.sort_by_key(|node| Reverse(moves_left(node)));
    stack
}

/// Runs each worker on its own thread for one time slice of the budget, and returns what they found.
pub fn run_slice<Worker: Send, Found: Send>(
    workers: &mut [Worker],
    budget: &mut Budget,
    search: impl Fn(&mut Worker, &mut Budget) -> Option<Found> + Sync,
) -> Vec<Found> {
    let slice = budget.slice();
    let results = map_on_threads(workers, |worker| {
        let mut own = slice;
        (search(worker, &mut own), own.nodes - slice.nodes)
    });
    budget.nodes += results.iter().map(|(_, work)| work).sum::<NodeCount>();
    results.into_iter().filter_map(|(found, _)| found).collect()
}

/// Maps each item on a thread of its own, and returns the results in order. The first item stays on this thread.
pub fn map_on_threads<Item: Send, Output: Send>(
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Output + Sync,
) -> Vec<Output> {
    let mut items = items.into_iter();
    let first = items.next();
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        let joined = threads.into_iter().map(wait);
        first.map(&work).into_iter().chain(joined).collect()
    })
}

/// Runs `here` on this thread while `there` runs on another.
pub fn join<A, B: Send>(here: impl FnOnce() -> A, there: impl FnOnce() -> B + Send) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = scope.spawn(there);
        (here(), wait(thread))
    })
}

/// Waits for a thread's result, and passes its panic on.
fn wait<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
