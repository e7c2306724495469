//! What is known about one block of a session's solves.

use std::cell::{Cell, Ref, RefCell};

use super::SolveIndex;
use super::runs::Runs;
use crate::timing::average::{Averages, Centis, SortedWindow, best_of};
use crate::timing::tally::Tally;
use crate::timing::window::{WINDOWS, Window};

/// The averages that beat all earlier ones in a block.
pub type RunningBests = Vec<(SolveIndex, Centis)>;

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The tally of all earlier blocks.
    pub before: Tally,
    /// The bests among the averages that end in this block.
    pub best: Averages,
    /// The first are those of `WINDOWS`, once the block has a result. Those of other windows follow when asked for.
    running_bests: RefCell<Vec<(Window, RunningBests)>>,
    /// The runs under the target that was last asked for.
    runs: Cell<Option<(Centis, Runs)>>,
}

impl Block {
    pub fn new(before: Tally) -> Block {
        Block { before, ..Block::default() }
    }

    pub fn add(&mut self, index: SolveIndex, averages: Averages) {
        self.runs.take();
        let running_bests = self.running_bests.get_mut();
        if running_bests.is_empty() {
            running_bests.extend(WINDOWS.map(|window| (window, Vec::new())));
        }
        running_bests.truncate(WINDOWS.len());
        for ((_, running), average) in running_bests.iter_mut().zip(averages) {
            push_if_best(running, index, average);
        }
        self.best = best_of(self.best, averages);
    }

    /// `None` if the block has no results. `compute` is called only for an unusual window, and only once.
    pub fn running_bests(
        &self,
        window: Window,
        compute: impl FnOnce() -> RunningBests,
    ) -> Option<Ref<'_, RunningBests>> {
        let mut known = self.running_bests.borrow_mut();
        if !known.is_empty() && known.iter().all(|(other, _)| *other != window) {
            known.push((window, compute()));
        }
        drop(known);
        Ref::filter_map(self.running_bests.borrow(), |known| {
            known.iter().find(|(other, _)| *other == window).map(|(_, running)| running)
        })
        .ok()
    }

    pub fn runs(&self, target: Centis, compute: impl FnOnce() -> Runs) -> Runs {
        let cached = self.runs.get().filter(|(known, _)| *known == target);
        let runs = cached.map_or_else(compute, |(_, runs)| runs);
        self.runs.set(Some((target, runs)));
        runs
    }
}

/// The running bests of one window over `results`. `earlier` are the last results before them, oldest first.
pub fn running_bests_of(
    window: Window,
    mut earlier: Vec<Centis>,
    results: impl Iterator<Item = (SolveIndex, Centis)>,
) -> RunningBests {
    let mut sorted = SortedWindow::new(&earlier);
    let mut running = Vec::new();
    for (index, result) in results {
        sorted
            .slide(earlier.len().checked_sub(window.length).map(|oldest| earlier[oldest]), result);
        earlier.push(result);
        push_if_best(&mut running, index, sorted.average(window));
    }
    running
}

fn push_if_best(running: &mut RunningBests, index: SolveIndex, average: Option<Centis>) {
    let is_better = |average: &Centis| running.last().is_none_or(|(_, best)| average < best);
    running.extend(average.filter(is_better).map(|average| (index, average)));
}
