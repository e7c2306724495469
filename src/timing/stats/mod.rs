//! A session's statistics: bests, current averages, totals and the histogram.
//!
//! Solves are grouped in blocks. Each block stores a prefix sum and its own bests, so an edit recomputes only the
//! blocks whose averages it can affect.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use super::average::{
    AO1000, Averages, Centis, Forecast, RollingAverages, WINDOWS, Window, average_of_sorted,
    best_of,
};
use super::tally::{Count, StatValue, Tally};

const BLOCK_SIZE: usize = 128;

/// A solve's index in its session in chronological order, counting deleted solves.
pub type SolveIndex = usize;

#[derive(Clone, Debug, Default)]
struct Block {
    /// The tally of all earlier blocks.
    before: Tally,
    /// The bests among the averages that end in this block.
    best: Averages,
    /// For each window, the averages that beat all earlier ones in this block.
    running_bests: [Vec<(SolveIndex, Centis)>; WINDOWS.len()],
}

impl Block {
    fn add(&mut self, index: SolveIndex, averages: Averages) {
        for ((running, best), average) in self.running_bests.iter_mut().zip(self.best).zip(averages)
        {
            let is_better = |average: &Centis| best.is_none_or(|best| *average < best);
            running.extend(average.filter(is_better).map(|average| (index, average)));
        }
        self.best = best_of(self.best, averages);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    values: Vec<StatValue>,
    blocks: Vec<Block>,
    latest: RollingAverages,
    pub total: Tally,
    pub best: Averages,
    /// How many finished solves have each result.
    pub histogram: BTreeMap<Centis, Count>,
}

impl Stats {
    pub fn push(&mut self, value: StatValue) {
        let block = self.values.len() / BLOCK_SIZE;
        if block == self.blocks.len() {
            self.blocks.push(Block { before: self.total, ..Block::default() });
        }
        self.values.push(value);
        self.total = self.total.plus(Tally::from_value(value));
        self.add_to_histogram(value);
        if let Some(result) = value.result() {
            self.latest.push(result);
            self.blocks[block].add(self.values.len() - 1, self.latest.current());
            self.best = best_of(self.best, self.blocks[block].best);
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
        self.best = self.blocks.iter().map(|block| block.best).fold(Averages::default(), best_of);
    }

    pub fn current(&self) -> Averages {
        self.latest.current()
    }

    /// Returns every single or average that was a PB when it was set, oldest first.
    pub fn pbs(&self, window: Window) -> Vec<(SolveIndex, Centis)> {
        let column = window.index();
        let mut pbs = Vec::new();
        let mut best = Centis::DNF;
        for block in &self.blocks {
            if let Some(block_best) = block.best[column].filter(|block_best| *block_best < best) {
                let running = block.running_bests[column].iter();
                pbs.extend(running.filter(|(_, average)| *average < best));
                best = block_best;
            }
        }
        pbs
    }

    /// Returns the solve with which the best was first reached. `None` if there is no best, or it is a DNF.
    pub fn index_of_best(&self, window: Window) -> Option<SolveIndex> {
        let column = window.index();
        let best = self.best[column].filter(|best| *best != Centis::DNF)?;
        let block = self.blocks.iter().find(|block| block.best[column] == Some(best))?;
        block.running_bests[column].last().map(|(index, _)| *index)
    }

    pub fn forecast(&self, window: Window) -> Option<Forecast> {
        let earlier = self.sorted_results_before(self.values.len(), window.length - 1);
        Forecast::new(&earlier, window, self.best[window.index()])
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
        self.best = self.blocks.iter().map(|block| block.best).fold(Averages::default(), best_of);
        later.insert(index - start, value);
        for value in later {
            self.push(value);
        }
    }

    pub fn latest_average(&self, window: Window) -> Option<Centis> {
        self.average_at(self.values.len().checked_sub(1)?, window)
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
            let mut fresh = Block { before: self.blocks[block].before, ..Block::default() };
            for index in self.block_range(block) {
                if let Some(result) = self.values[index].result() {
                    rolling.push(result);
                    fresh.add(index, rolling.current());
                }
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
