//! Shares a long search among threads: its stack is dealt out, worked on for a slice, and gathered again.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::thread::ScopedJoinHandle;

use super::budget::{Budget, Work};
use super::turns::Length;

pub fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Like cards, so that each hand gets some of the large subtrees at the bottom.
pub fn deal<Node>(stack: &mut Vec<Node>, hands: usize) -> Vec<Vec<Node>> {
    let mut dealt: Vec<Vec<Node>> = (0..hands).map(|_| Vec::new()).collect();
    for (place, node) in stack.drain(..).enumerate() {
        dealt[place % hands].push(node);
    }
    dealt
}

/// The deepest nodes go on top, which keeps the stack small.
pub fn gather<Node>(
    hands: impl Iterator<Item = Vec<Node>>,
    moves_left: impl Fn(&Node) -> Length,
) -> Vec<Node> {
    let mut stack: Vec<Node> = hands.flatten().collect();
    stack.sort_by_key(|node| Reverse(moves_left(node)));
    stack
}

/// Works on each hand for one slice of the budget, and returns what they found.
pub fn work<Hand: Send, Found: Send>(
    hands: &mut [Hand],
    budget: &mut Budget,
    search: impl Fn(&mut Hand, &mut Budget) -> Option<Found> + Sync,
) -> Vec<Found> {
    let slice = budget.slice();
    let results = each(hands, |hand| {
        let mut own = slice;
        (search(hand, &mut own), own.work - slice.work)
    });
    budget.work += results.iter().map(|(_, work)| work).sum::<Work>();
    results.into_iter().filter_map(|(found, _)| found).collect()
}

/// Works on each part in a thread of its own. The first stays in this one.
pub fn each<Part: Send, Done: Send>(
    parts: impl IntoIterator<Item = Part>,
    work: impl Fn(Part) -> Done + Sync,
) -> Vec<Done> {
    let mut parts = parts.into_iter();
    let first = parts.next();
    std::thread::scope(|scope| {
        let threads: Vec<_> = parts.map(|part| scope.spawn(|| work(part))).collect();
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
