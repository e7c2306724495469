//! Looks up the children of several search nodes together.
//!
//! One random table read takes as long as twenty prefetched ones. So a search takes several nodes off its stack,
//! prefetches the entries of all their children, and only then reads and filters them, without branches.

use super::pruning_table::Lookup;
use super::turns::{FaceTurn, Length, TURNS};

/// The most nodes expanded at once. It sets the order of the search, so seeds depend on it.
pub const BATCH_SIZE: usize = 20;
const CAPACITY: usize = (BATCH_SIZE * TURNS).next_power_of_two();

#[derive(Clone, Copy, Default)]
pub struct Child {
    pub lookup: Lookup,
    /// The parent's index in the batch.
    pub parent: u8,
    pub turn: FaceTurn,
    pub moves_left: Length,
    pub distance: Length,
    /// Used by the proof: whether the child has a move to spare along one of the other two axes.
    pub has_slack: bool,
}

pub struct Children {
    items: [Child; CAPACITY],
    count: usize,
}

impl Default for Children {
    fn default() -> Children {
        Children { items: [Child::default(); CAPACITY], count: 0 }
    }
}

impl Children {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, child: Child) {
        self.items[self.count % CAPACITY] = child;
        self.count += usize::from(is_wanted);
    }

    /// Reads each child's distance, and keeps the children whose distance exceeds their moves left by at most `slack`.
    #[inline(always)]
    pub fn read_and_prune(&mut self, slack: Length, distance: impl Fn(Lookup) -> Length) {
        self.retain(|child| {
            child.distance = distance(child.lookup);
            child.distance <= child.moves_left + slack
        });
    }

    #[inline(always)]
    pub fn retain(&mut self, mut is_wanted: impl FnMut(&mut Child) -> bool) {
        for index in 0..std::mem::take(&mut self.count).min(CAPACITY) {
            let mut child = self.items[index];
            self.push_if(is_wanted(&mut child), child);
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[Child] {
        &self.items[..self.count]
    }

    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [Child] {
        &mut self.items[..self.count]
    }
}

/// Moves up to `count` nodes from the top of `stack` into `batch`.
#[inline(always)]
pub fn pop_batch<T: Copy>(stack: &mut Vec<T>, batch: &mut Vec<T>, count: usize) {
    let rest = stack.len().saturating_sub(count.min(BATCH_SIZE));
    batch.clear();
    batch.extend_from_slice(&stack[rest..]);
    stack.truncate(rest);
}
