//! A session's statistics: bests, current averages, totals and the histogram.
//!
//! Solves are grouped in blocks. Each block stores a prefix sum and its own bests, so an edit recomputes only the
//! blocks whose averages it can affect.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use super::average::{
    Centis, Figures, LONGEST, Outlook, Rolling, WINDOWS, Window, average_of_sorted, better,
};
use super::tally::{Count, Standing, Tally};

const BLOCK: usize = 128;

/// A solve's index in its session in chronological order, counting deleted solves.
pub type Slot = usize;

#[derive(Clone, Debug, Default)]
struct Block {
    /// The tally of all earlier blocks.
    before: Tally,
    /// The bests among the averages that end in this block.
    best: Figures,
    /// For each window, the averages that beat all earlier ones in this block.
    lows: [Vec<(Slot, Centis)>; WINDOWS.len()],
}

impl Block {
    fn note(&mut self, index: Slot, averages: Figures) {
        for ((running, best), average) in self.lows.iter_mut().zip(self.best).zip(averages) {
            let is_better = |average: &Centis| best.is_none_or(|best| *average < best);
            running.extend(average.filter(is_better).map(|average| (index, average)));
        }
        self.best = better(self.best, averages);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    standings: Vec<Standing>,
    blocks: Vec<Block>,
    latest: Rolling,
    pub total: Tally,
    pub best: Figures,
    /// How many finished solves have each result.
    pub spread: BTreeMap<Centis, Count>,
}

impl Stats {
    pub fn push(&mut self, value: Standing) {
        let block = self.standings.len() / BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Block { before: self.total, ..Block::default() });
        }
        self.standings.push(value);
        self.total = self.total.plus(Tally::of(value));
        self.spread_gains(value);
        if let Some(result) = value.result() {
            self.latest.push(result);
            self.blocks[block].note(self.standings.len() - 1, self.latest.current());
            self.best = better(self.best, self.blocks[block].best);
        }
    }

    pub fn set(&mut self, index: Slot, value: Standing) {
        let old = std::mem::replace(&mut self.standings[index], value);
        if old == value {
            return;
        }
        let first_block = index / BLOCK;
        let corrected = |tally: Tally| tally.plus(Tally::of(value)).minus(Tally::of(old));
        self.total = corrected(self.total);
        for block in &mut self.blocks[first_block + 1..] {
            block.before = corrected(block.before);
        }
        self.spread_loses(old);
        self.spread_gains(value);

        let later =
            (index + 1..self.standings.len()).filter(|&i| self.standings[i].result().is_some());
        let last_in_reach = later.take(LONGEST.length).last().unwrap_or(index);
        self.recount(first_block..last_in_reach / BLOCK + 1);
        self.latest = self.rolling_up_to(self.standings.len());
        self.best = self.blocks.iter().map(|block| block.best).fold(Figures::default(), better);
    }

    pub fn current(&self) -> Figures {
        self.latest.current()
    }

    pub fn mean(&self) -> Option<Centis> {
        self.total.mean()
    }

    /// Returns every single or average that was a PB when it was set, oldest first.
    pub fn records(&self, window: Window) -> Vec<(Slot, Centis)> {
        let column = window.index();
        let mut pbs = Vec::new();
        let mut best = Centis::DNF;
        for block in &self.blocks {
            if block.best[column].is_some_and(|block_best| block_best < best) {
                pbs.extend(block.lows[column].iter().filter(|(_, average)| *average < best));
                best = block.best[column].unwrap_or(best);
            }
        }
        pbs
    }

    /// Returns the solve with which the best was first reached. `None` if there is no best, or it is a DNF.
    pub fn slot_of_best(&self, window: Window) -> Option<Slot> {
        let column = window.index();
        let best = self.best[column].filter(|best| *best != Centis::DNF)?;
        let block = self.blocks.iter().find(|block| block.best[column] == Some(best))?;
        block.lows[column].last().map(|(index, _)| *index)
    }

    pub fn outlook(&self, window: Window) -> Option<Outlook> {
        let earlier = self.sorted_results_before(self.standings.len(), window.length - 1);
        Outlook::of(&earlier, window, self.best[window.index()])
    }

    /// Iterates over the counted solves from `index` backwards.
    pub fn counted_up_to(&self, index: Slot) -> impl Iterator<Item = (Slot, Centis)> {
        (0..=index).rev().filter_map(|index| Some((index, self.standings[index].result()?)))
    }

    /// Returns the tally of the solves before `end`.
    pub fn tally_before(&self, end: Slot) -> Tally {
        let Some(block) = self.blocks.get(end / BLOCK) else { return self.total };
        let within = &self.standings[end / BLOCK * BLOCK..end.min(self.standings.len())];
        within.iter().fold(block.before, |tally, value| tally.plus(Tally::of(*value)))
    }

    /// Returns the index of the `n`th finished solve, counting from 0.
    pub fn finished_after(&self, n: Count) -> Option<Slot> {
        self.find(n + 1, |tally| tally.finished).map(|(index, _)| index)
    }

    /// Inserts a solve before newer ones. The cost grows with the number of newer solves.
    pub fn insert(&mut self, index: Slot, value: Standing) {
        let start = index / BLOCK * BLOCK;
        self.total = self.tally_before(start);
        let mut later = self.standings.split_off(start);
        for &old in &later {
            self.spread_loses(old);
        }
        self.blocks.truncate(index / BLOCK);
        self.latest = self.rolling_up_to(start);
        self.best = self.blocks.iter().map(|block| block.best).fold(Figures::default(), better);
        later.insert(index - start, value);
        for value in later {
            self.push(value);
        }
    }

    pub fn latest_average(&self, window: Window) -> Option<Centis> {
        self.average_at(self.standings.len().checked_sub(1)?, window)
    }

    /// Returns the average of the last counted solves up to and including `index`.
    pub fn average_at(&self, index: Slot, window: Window) -> Option<Centis> {
        average_of_sorted(&self.sorted_results_before(index + 1, window.length), window)
    }

    /// Returns the index of the `n`th solve that is not deleted, counting from 0.
    pub fn listed_after(&self, n: Count) -> Option<Slot> {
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
    fn find(&self, wanted: Count, count: impl Fn(&Tally) -> Count) -> Option<(Slot, Tally)> {
        let block =
            self.blocks.partition_point(|block| count(&block.before) < wanted).checked_sub(1)?;
        let mut tally = self.blocks[block].before;
        for index in self.slots_of(block) {
            tally = tally.plus(Tally::of(self.standings[index]));
            if count(&tally) == wanted {
                return Some((index, tally));
            }
        }
        None
    }

    fn slots_of(&self, block: usize) -> Range<Slot> {
        block * BLOCK..self.standings.len().min((block + 1) * BLOCK)
    }

    /// Returns the last `count` results before `end`, fastest first.
    fn sorted_results_before(&self, end: Slot, count: usize) -> Vec<Centis> {
        self.results_before(end).take(count).sorted_unstable().collect()
    }

    /// Iterates over the counted results before `end`, newest first.
    fn results_before(&self, end: Slot) -> impl Iterator<Item = Centis> {
        self.standings[..end].iter().rev().filter_map(|value| value.result())
    }

    fn rolling_up_to(&self, end: Slot) -> Rolling {
        let recent: Vec<Centis> = self.results_before(end).take(LONGEST.length).collect();
        let mut rolling = Rolling::default();
        for result in recent.into_iter().rev() {
            rolling.push(result);
        }
        rolling
    }

    fn recount(&mut self, blocks: Range<usize>) {
        let mut rolling = self.rolling_up_to(blocks.start * BLOCK);
        for block in blocks {
            let mut fresh = Block { before: self.blocks[block].before, ..Block::default() };
            for index in self.slots_of(block) {
                if let Some(result) = self.standings[index].result() {
                    rolling.push(result);
                    fresh.note(index, rolling.current());
                }
            }
            self.blocks[block] = fresh;
        }
    }

    fn spread_gains(&mut self, value: Standing) {
        if let Some(time) = value.finished() {
            *self.spread.entry(time).or_default() += 1;
        }
    }

    fn spread_loses(&mut self, value: Standing) {
        let Some(time) = value.finished() else { return };
        if let Some(count @ 2..) = self.spread.remove(&time) {
            self.spread.insert(time, count - 1);
        }
    }
}

#[cfg(test)]
mod tests;
