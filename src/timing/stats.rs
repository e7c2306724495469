//! A session's figures. They are kept for blocks of solves, so an edit recounts a block and not the session.

use std::collections::BTreeMap;
use std::ops::Range;

use super::average::{Centis, Figures, LONGEST, Rolling, Window, average_of_sorted, better};

const BLOCK: usize = 128;

/// A solve's place in time among all of its session, the deleted ones too.
pub type Slot = usize;
pub type Count = usize;

/// What a solve is to the figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Deleted,
    Practice,
    Counted(Centis),
}

impl Standing {
    fn result(self) -> Option<Centis> {
        match self {
            Standing::Counted(result) => Some(result),
            Standing::Deleted | Standing::Practice => None,
        }
    }

    fn finished(self) -> Option<Centis> {
        self.result().filter(|result| *result != Centis::DNF)
    }
}

/// Each count is part of the one before it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Not deleted.
    pub listed: Count,
    /// Nor practice.
    pub counted: Count,
    /// Nor a DNF.
    pub finished: Count,
    sum: u128,
}

impl Tally {
    pub fn dnfs(self) -> Count {
        self.counted - self.finished
    }

    fn of(standing: Standing) -> Tally {
        Tally {
            listed: Count::from(standing != Standing::Deleted),
            counted: Count::from(standing.result().is_some()),
            finished: Count::from(standing.finished().is_some()),
            sum: standing.finished().map_or(0, |time| time.0.into()),
        }
    }

    fn plus(self, other: Tally) -> Tally {
        Tally {
            listed: self.listed + other.listed,
            counted: self.counted + other.counted,
            finished: self.finished + other.finished,
            sum: self.sum + other.sum,
        }
    }

    fn minus(self, other: Tally) -> Tally {
        Tally {
            listed: self.listed - other.listed,
            counted: self.counted - other.counted,
            finished: self.finished - other.finished,
            sum: self.sum - other.sum,
        }
    }
}

#[derive(Clone, Debug)]
struct Block {
    /// Of all earlier blocks.
    before: Tally,
    /// Of the windows that end in this block.
    best: Figures,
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
            self.blocks.push(Block { before: self.total, best: Figures::default() });
        }
        self.standings.push(standing);
        self.total = self.total.plus(Tally::of(standing));
        self.spread_gains(standing);
        if let Some(result) = standing.result() {
            self.latest.push(result);
            self.blocks[block].best = better(self.blocks[block].best, self.latest.current());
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

        let later = (slot + 1..self.standings.len()).filter(|&at| self.is_counted(at));
        let last_in_reach = later.take(LONGEST.length).last().unwrap_or(slot);
        self.recount(own..last_in_reach / BLOCK + 1);
        self.latest = self.rolling_up_to(self.standings.len());
        self.best = self.blocks.iter().map(|block| block.best).fold(Figures::default(), better);
    }

    pub fn current(&self) -> Figures {
        self.latest.current()
    }

    /// Of all results but the DNFs.
    pub fn mean(&self) -> Option<Centis> {
        match self.total {
            Tally { counted: 0, .. } => None,
            Tally { finished: 0, .. } => Some(Centis::DNF),
            Tally { finished, sum, .. } => Some(Centis::mean(sum, finished)),
        }
    }

    pub fn latest_average(&self, window: Window) -> Option<Centis> {
        self.average_at(self.standings.len().checked_sub(1)?, window)
    }

    /// The average that ends with this solve.
    pub fn average_at(&self, slot: Slot, window: Window) -> Option<Centis> {
        let mut results: Vec<Centis> = self.results_before(slot + 1).take(window.length).collect();
        results.sort_unstable();
        average_of_sorted(&results, window)
    }

    /// The solve that has this many listed ones before it.
    pub fn listed_after(&self, earlier: Count) -> Option<Slot> {
        self.find(earlier + 1, |tally| tally.listed).map(|(slot, _)| slot)
    }

    /// The mean of some of the finished solves, numbered from 0.
    pub fn mean_of(&self, finished: Range<Count>) -> Option<Centis> {
        let sum_of_first = |count: Count| match count {
            0 => Some(0),
            1.. => self.find(count, |tally| tally.finished).map(|(_, tally)| tally.sum),
        };
        let sum = sum_of_first(finished.end)?.checked_sub(sum_of_first(finished.start)?)?;
        (!finished.is_empty()).then(|| Centis::mean(sum, finished.len()))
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

    fn is_counted(&self, slot: Slot) -> bool {
        self.standings[slot].result().is_some()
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
            let mut best = Figures::default();
            for result in self.slots_of(block).filter_map(|slot| self.standings[slot].result()) {
                rolling.push(result);
                best = better(best, rolling.current());
            }
            self.blocks[block].best = best;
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
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::timing::WINDOWS;

    fn any_standing(random: &mut StdRng) -> Standing {
        match random.random_range(0..40) {
            0 => Standing::Counted(Centis::DNF),
            1..5 => Standing::Deleted,
            5..9 => Standing::Practice,
            _ => Standing::Counted(Centis(random.random_range(500..3000))),
        }
    }

    fn every_average(results: &[Centis], window: Window) -> impl Iterator<Item = Centis> {
        results.windows(window.length).filter_map(move |results| {
            let mut sorted = results.to_vec();
            sorted.sort();
            average_of_sorted(&sorted, window)
        })
    }

    #[test]
    fn edits_leave_the_figures_of_a_count_from_scratch() {
        let mut random = StdRng::seed_from_u64(1);
        let mut stats = Stats::default();
        for step in 0..1200 {
            if step < 300 || step % 3 == 0 {
                stats.push(any_standing(&mut random));
                continue;
            }
            stats.set(random.random_range(0..stats.standings.len()), any_standing(&mut random));
            let results: Vec<_> = stats.standings.iter().filter_map(|it| it.result()).collect();
            assert_eq!(stats.best, WINDOWS.map(|window| every_average(&results, window).min()));
            assert_eq!(stats.current(), WINDOWS.map(|it| every_average(&results, it).last()));

            let mut times: Vec<_> = results.into_iter().filter(|it| *it != Centis::DNF).collect();
            assert_eq!(stats.mean_of(200..201), Some(times[200]));
            times.sort();
            assert!(stats.spread.iter().flat_map(|(time, count)| vec![*time; *count]).eq(times));
            let mut listed = (0..).filter(|&slot| stats.standings[slot] != Standing::Deleted);
            assert_eq!(stats.listed_after(200), listed.nth(200));
        }
    }
}
