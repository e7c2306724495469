//! A session's figures. They are kept for blocks of solves, so an edit recounts a block and not the session.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use super::average::{
    Centis, Figures, LONGEST, Outlook, Rolling, WINDOWS, Window, average_of_sorted, better,
};
use super::tally::{Count, Standing, Tally};

const BLOCK: usize = 128;

/// A solve's place in time among all of its session, the deleted ones too.
pub type Slot = usize;

#[derive(Clone, Debug, Default)]
struct Block {
    /// Of all earlier blocks.
    before: Tally,
    /// Of the windows that end in this block.
    best: Figures,
    /// For each window, the results that beat all before them in this block.
    lows: [Vec<(Slot, Centis)>; WINDOWS.len()],
}

impl Block {
    fn note(&mut self, slot: Slot, figures: Figures) {
        for ((lows, best), figure) in self.lows.iter_mut().zip(self.best).zip(figures) {
            if let Some(figure) = figure.filter(|figure| best.is_none_or(|best| *figure < best)) {
                lows.push((slot, figure));
            }
        }
        self.best = better(self.best, figures);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    standings: Vec<Standing>,
    blocks: Vec<Block>,
    latest: Rolling,
    pub total: Tally,
    pub best: Figures,
    /// How often each time was reached.
    pub spread: BTreeMap<Centis, Count>,
}

impl Stats {
    pub fn push(&mut self, standing: Standing) {
        let block = self.standings.len() / BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Block { before: self.total, ..Block::default() });
        }
        self.standings.push(standing);
        self.total = self.total.plus(Tally::of(standing));
        self.spread_gains(standing);
        if let Some(result) = standing.result() {
            self.latest.push(result);
            self.blocks[block].note(self.standings.len() - 1, self.latest.current());
            self.best = better(self.best, self.blocks[block].best);
        }
    }

    pub fn set(&mut self, slot: Slot, standing: Standing) {
        let old = std::mem::replace(&mut self.standings[slot], standing);
        if old == standing {
            return;
        }
        let own = slot / BLOCK;
        let corrected = |tally: Tally| tally.plus(Tally::of(standing)).minus(Tally::of(old));
        self.total = corrected(self.total);
        for block in &mut self.blocks[own + 1..] {
            block.before = corrected(block.before);
        }
        self.spread_loses(old);
        self.spread_gains(standing);

        let later =
            (slot + 1..self.standings.len()).filter(|&at| self.standings[at].result().is_some());
        let last_in_reach = later.take(LONGEST.length).last().unwrap_or(slot);
        self.recount(own..last_in_reach / BLOCK + 1);
        self.latest = self.rolling_up_to(self.standings.len());
        self.best = self.blocks.iter().map(|block| block.best).fold(Figures::default(), better);
    }

    pub fn current(&self) -> Figures {
        self.latest.current()
    }

    pub fn mean(&self) -> Option<Centis> {
        self.total.mean()
    }

    /// Every result that was the best of its kind when it was made, oldest first.
    pub fn records(&self, window: Window) -> Vec<(Slot, Centis)> {
        let place = window.index();
        let mut records = Vec::new();
        let mut best = Centis::DNF;
        for block in &self.blocks {
            if block.best[place].is_some_and(|own| own < best) {
                records.extend(block.lows[place].iter().filter(|(_, low)| *low < best));
                best = block.best[place].unwrap_or(best);
            }
        }
        records
    }

    /// Where the best was first reached.
    pub fn slot_of_best(&self, window: Window) -> Option<Slot> {
        let place = window.index();
        let best = self.best[place].filter(|best| *best != Centis::DNF)?;
        let block = self.blocks.iter().find(|block| block.best[place] == Some(best))?;
        block.lows[place].last().map(|(slot, _)| *slot)
    }

    pub fn outlook(&self, window: Window) -> Option<Outlook> {
        let earlier = self.sorted_results_before(self.standings.len(), window.length - 1);
        Outlook::of(&earlier, window, self.best[window.index()])
    }

    /// The solves that count, from this one back.
    pub fn counted_up_to(&self, slot: Slot) -> impl Iterator<Item = (Slot, Centis)> {
        (0..=slot).rev().filter_map(|slot| Some((slot, self.standings[slot].result()?)))
    }

    /// Of the solves before `end`.
    pub fn tally_before(&self, end: Slot) -> Tally {
        let Some(block) = self.blocks.get(end / BLOCK) else { return self.total };
        let within = &self.standings[end / BLOCK * BLOCK..end.min(self.standings.len())];
        within.iter().fold(block.before, |tally, standing| tally.plus(Tally::of(*standing)))
    }

    /// The slot of the finished solve that has this many before it.
    pub fn finished_after(&self, earlier: Count) -> Option<Slot> {
        self.find(earlier + 1, |tally| tally.finished).map(|(slot, _)| slot)
    }

    /// Makes room for a solve that is older than others. It costs as much as those others do.
    pub fn insert(&mut self, slot: Slot, standing: Standing) {
        let start = slot / BLOCK * BLOCK;
        self.total = self.tally_before(start);
        let mut later = self.standings.split_off(start);
        for &old in &later {
            self.spread_loses(old);
        }
        self.blocks.truncate(slot / BLOCK);
        self.latest = self.rolling_up_to(start);
        self.best = self.blocks.iter().map(|block| block.best).fold(Figures::default(), better);
        later.insert(slot - start, standing);
        for standing in later {
            self.push(standing);
        }
    }

    pub fn latest_average(&self, window: Window) -> Option<Centis> {
        self.average_at(self.standings.len().checked_sub(1)?, window)
    }

    /// The average that ends with this solve.
    pub fn average_at(&self, slot: Slot, window: Window) -> Option<Centis> {
        average_of_sorted(&self.sorted_results_before(slot + 1, window.length), window)
    }

    /// The solve that has this many listed ones before it.
    pub fn listed_after(&self, earlier: Count) -> Option<Slot> {
        self.find(earlier + 1, |tally| tally.listed).map(|(slot, _)| slot)
    }

    /// The mean of some of the finished solves, numbered from 0.
    pub fn mean_of(&self, finished: Range<Count>) -> Option<Centis> {
        let of_first = |count: Count| match count {
            0 => Some(Tally::default()),
            1.. => self.find(count, |tally| tally.finished).map(|(_, tally)| tally),
        };
        of_first(finished.end)?.minus(of_first(finished.start.min(finished.end))?).mean()
    }

    /// Where a count first reaches `wanted`, and the tally there.
    fn find(&self, wanted: Count, count: impl Fn(&Tally) -> Count) -> Option<(Slot, Tally)> {
        let block =
            self.blocks.partition_point(|block| count(&block.before) < wanted).checked_sub(1)?;
        let mut tally = self.blocks[block].before;
        for slot in self.slots_of(block) {
            tally = tally.plus(Tally::of(self.standings[slot]));
            if count(&tally) == wanted {
                return Some((slot, tally));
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

    /// The latest first.
    fn results_before(&self, end: Slot) -> impl Iterator<Item = Centis> {
        self.standings[..end].iter().rev().filter_map(|standing| standing.result())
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
            for slot in self.slots_of(block) {
                if let Some(result) = self.standings[slot].result() {
                    rolling.push(result);
                    fresh.note(slot, rolling.current());
                }
            }
            self.blocks[block] = fresh;
        }
    }

    fn spread_gains(&mut self, standing: Standing) {
        if let Some(time) = standing.finished() {
            *self.spread.entry(time).or_default() += 1;
        }
    }

    fn spread_loses(&mut self, standing: Standing) {
        let Some(time) = standing.finished() else { return };
        if let Some(count @ 2..) = self.spread.remove(&time) {
            self.spread.insert(time, count - 1);
        }
    }
}

#[cfg(test)]
mod tests;
