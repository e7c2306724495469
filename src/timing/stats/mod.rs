//! A session's statistics: bests, current averages, totals and the histogram.
//!
//! Solves are grouped in blocks. Each block stores a prefix sum and its own bests, so an edit recomputes only the
//! blocks whose averages it can affect.

mod block;
mod runs;

use std::cell::Ref;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use self::block::{Block, RunningBests};
use super::average::{Averages, Centis, Forecast, RollingAverages, average_of_sorted, best_of};
use super::tally::{Count, StatValue, Tally};
use super::window::{AO1000, Window};

pub use self::runs::Runs;

const BLOCK_SIZE: usize = 128;

/// A solve's index in its session in chronological order, counting deleted solves.
pub type SolveIndex = usize;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    values: Vec<StatValue>,
    blocks: Vec<Block>,
    latest: RollingAverages,
    pub total: Tally,
    bests: Averages,
    /// How many finished solves have each result.
    pub histogram: BTreeMap<Centis, Count>,
}

impl Stats {
    pub fn push(&mut self, value: StatValue) {
        let block = self.values.len() / BLOCK_SIZE;
        if block == self.blocks.len() {
            self.blocks.push(Block::new(self.total));
        }
        self.values.push(value);
        self.total = self.total.plus(Tally::from_value(value));
        self.add_to_histogram(value);
        if let Some(result) = value.result() {
            self.latest.push(result);
            self.blocks[block].add(self.values.len() - 1, self.latest.current());
            self.bests = best_of(self.bests, self.blocks[block].best);
        }
    }

    pub fn set(&mut self, index: SolveIndex, value: StatValue) {
        let old = std::mem::replace(&mut self.values[index], value);
        if old == value {
            return;
        }
        let first_block = index / BLOCK_SIZE;
        let corrected =
            |tally: Tally| tally.plus(Tally::from_value(value)).minus(Tally::from_value(old));
        self.total = corrected(self.total);
        for block in &mut self.blocks[first_block + 1..] {
            block.before = corrected(block.before);
        }
        self.remove_from_histogram(old);
        self.add_to_histogram(value);

        let later = (index + 1..self.values.len()).filter(|&i| self.values[i].result().is_some());
        let last_in_reach = later.take(AO1000.length).last().unwrap_or(index);
        self.recompute(first_block..last_in_reach / BLOCK_SIZE + 1);
        self.latest = self.rolling_up_to(self.values.len());
        self.bests = self.blocks.iter().map(|block| block.best).fold(Averages::default(), best_of);
    }

    pub fn value(&self, index: SolveIndex) -> StatValue {
        self.values[index]
    }

    pub fn best(&self, window: Window) -> Option<Centis> {
        match window.index() {
            Some(column) => self.bests[column],
            None => (0..self.blocks.len()).filter_map(|block| self.block_best(block, window)).min(),
        }
    }

    /// Returns every single or average that was a PB when it was set, oldest first.
    pub fn pbs(&self, window: Window) -> Vec<(SolveIndex, Centis)> {
        let mut pbs = Vec::new();
        let mut best = Centis::DNF;
        for block in 0..self.blocks.len() {
            if let Some(better) = self.block_best(block, window).filter(|found| *found < best)
                && let Some(running) = self.running_bests(block, window)
            {
                pbs.extend(running.iter().filter(|(_, average)| *average < best));
                best = better;
            }
        }
        pbs
    }

    /// Returns the solve with which the best was first reached. `None` if there is no best, or it is a DNF.
    pub fn index_of_best(&self, window: Window) -> Option<SolveIndex> {
        let best = self.best(window).filter(|best| *best != Centis::DNF)?;
        let block =
            (0..self.blocks.len()).find(|&block| self.block_best(block, window) == Some(best))?;
        self.running_bests(block, window)?.last().map(|(index, _)| *index)
    }

    #[inline]
    fn block_best(&self, block: usize, window: Window) -> Option<Centis> {
        match window.index() {
            Some(column) => self.blocks[block].best[column],
            None => self.running_bests(block, window)?.last().map(|(_, best)| *best),
        }
    }

    fn running_bests(&self, block: usize, window: Window) -> Option<Ref<'_, RunningBests>> {
        self.blocks[block].running_bests(window, || {
            let mut earlier =
                self.results_before(block * BLOCK_SIZE).take(window.length).collect_vec();
            earlier.reverse();
            block::running_bests_of(window, earlier, self.results_in(block))
        })
    }

    /// A result is under the target only if it is faster, so 15.00 is not under 15.
    pub fn runs_under(&self, target: Centis) -> Runs {
        let of_block = |(index, block): (usize, &Block)| {
            let results = self.results_in(index).map(|(_, result)| Runs::of_one(result < target));
            block.runs(target, || results.fold(Runs::default(), Runs::followed_by))
        };
        self.blocks.iter().enumerate().map(of_block).fold(Runs::default(), Runs::followed_by)
    }

    pub fn forecast(&self, window: Window) -> Option<Forecast> {
        let earlier = self.sorted_results_before(self.values.len(), window.length - 1);
        let average_with = |next: Centis| {
            let (faster, slower) = earlier.split_at(earlier.partition_point(|known| *known < next));
            average_of_sorted(&[faster, &[next], slower].concat(), window)
        };
        Forecast::new(average_with, self.best(window))
    }

    /// Iterates over the counted solves from `index` backwards.
    pub fn counted_up_to(&self, index: SolveIndex) -> impl Iterator<Item = (SolveIndex, Centis)> {
        (0..=index).rev().filter_map(|index| Some((index, self.values[index].result()?)))
    }

    /// Returns the tally of the solves before `end`.
    pub fn tally_before(&self, end: SolveIndex) -> Tally {
        let Some(block) = self.blocks.get(end / BLOCK_SIZE) else { return self.total };
        let within = &self.values[end / BLOCK_SIZE * BLOCK_SIZE..end.min(self.values.len())];
        within.iter().fold(block.before, |tally, value| tally.plus(Tally::from_value(*value)))
    }

    /// Returns the index of the `n`th finished solve, counting from 0.
    pub fn nth_finished(&self, n: Count) -> Option<SolveIndex> {
        self.find(n + 1, |tally| tally.finished).map(|(index, _)| index)
    }

    /// Inserts a solve before newer ones. The cost grows with the number of newer solves.
    pub fn insert(&mut self, index: SolveIndex, value: StatValue) {
        let start = index / BLOCK_SIZE * BLOCK_SIZE;
        self.total = self.tally_before(start);
        let mut later = self.values.split_off(start);
        for &old in &later {
            self.remove_from_histogram(old);
        }
        self.blocks.truncate(index / BLOCK_SIZE);
        self.latest = self.rolling_up_to(start);
        self.bests = self.blocks.iter().map(|block| block.best).fold(Averages::default(), best_of);
        later.insert(index - start, value);
        for value in later {
            self.push(value);
        }
    }

    pub fn latest_average(&self, window: Window) -> Option<Centis> {
        match window.index() {
            Some(column) => self.latest.current()[column],
            None => self.average_at(self.values.len().checked_sub(1)?, window),
        }
    }

    /// Returns the average of the last counted solves up to and including `index`.
    pub fn average_at(&self, index: SolveIndex, window: Window) -> Option<Centis> {
        average_of_sorted(&self.sorted_results_before(index + 1, window.length), window)
    }

    /// Returns the index of the `n`th solve that is not deleted, counting from 0.
    pub fn nth_listed(&self, n: Count) -> Option<SolveIndex> {
        self.find(n + 1, |tally| tally.listed).map(|(index, _)| index)
    }

    /// Returns the mean of a range of the finished solves, which are numbered from 0.
    pub fn mean_of(&self, finished: Range<Count>) -> Option<Centis> {
        let of_first = |count: Count| match count {
            0 => Some(Tally::default()),
            1.. => self.find(count, |tally| tally.finished).map(|(_, tally)| tally),
        };
        of_first(finished.end)?.minus(of_first(finished.start.min(finished.end))?).mean()
    }

    /// Returns the index at which `count` first reaches `wanted`, and the tally up to and including that solve.
    fn find(&self, wanted: Count, count: impl Fn(&Tally) -> Count) -> Option<(SolveIndex, Tally)> {
        let block =
            self.blocks.partition_point(|block| count(&block.before) < wanted).checked_sub(1)?;
        let mut tally = self.blocks[block].before;
        for index in self.block_range(block) {
            tally = tally.plus(Tally::from_value(self.values[index]));
            if count(&tally) == wanted {
                return Some((index, tally));
            }
        }
        None
    }

    fn block_range(&self, block: usize) -> Range<SolveIndex> {
        block * BLOCK_SIZE..self.values.len().min((block + 1) * BLOCK_SIZE)
    }

    fn results_in(&self, block: usize) -> impl Iterator<Item = (SolveIndex, Centis)> {
        self.block_range(block).filter_map(|index| Some((index, self.values[index].result()?)))
    }

    /// Returns the last `count` results before `end`, fastest first.
    fn sorted_results_before(&self, end: SolveIndex, count: usize) -> Vec<Centis> {
        self.results_before(end).take(count).sorted_unstable().collect()
    }

    /// Iterates over the counted results before `end`, newest first.
    fn results_before(&self, end: SolveIndex) -> impl Iterator<Item = Centis> {
        self.values[..end].iter().rev().filter_map(|value| value.result())
    }

    fn rolling_up_to(&self, end: SolveIndex) -> RollingAverages {
        let recent: Vec<Centis> = self.results_before(end).take(AO1000.length).collect();
        let mut rolling = RollingAverages::default();
        for result in recent.into_iter().rev() {
            rolling.push(result);
        }
        rolling
    }

    fn recompute(&mut self, blocks: Range<usize>) {
        let mut rolling = self.rolling_up_to(blocks.start * BLOCK_SIZE);
        for block in blocks {
            let mut fresh = Block::new(self.blocks[block].before);
            for (index, result) in self.results_in(block) {
                rolling.push(result);
                fresh.add(index, rolling.current());
            }
            self.blocks[block] = fresh;
        }
    }

    fn add_to_histogram(&mut self, value: StatValue) {
        if let Some(time) = value.finished() {
            *self.histogram.entry(time).or_default() += 1;
        }
    }

    fn remove_from_histogram(&mut self, value: StatValue) {
        let Some(time) = value.finished() else { return };
        if let Some(count @ 2..) = self.histogram.remove(&time) {
            self.histogram.insert(time, count - 1);
        }
    }
}

#[cfg(test)]
mod tests;
