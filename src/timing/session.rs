//! One session's solves, in order of time, and their figures.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::average::Centis;
use super::record::{SessionInfo, Solve};
use super::stats::{Count, Slot, Standing, Stats};

/// A solve's place in the order of recording. It never changes.
pub type Arrival = usize;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    recorded: Vec<Solve>,
    deleted: BTreeSet<Arrival>,
    summary: OnceCell<Box<Summary>>,
}

#[derive(Clone, Debug, Default)]
struct Summary {
    /// For each slot.
    arrivals: Vec<Arrival>,
    stats: Stats,
}

impl Session {
    pub(super) fn new(info: SessionInfo) -> Session {
        Session { info, recorded: Vec::new(), deleted: BTreeSet::new(), summary: OnceCell::new() }
    }

    /// By arrival, and with the deleted ones.
    pub fn recorded(&self) -> &[Solve] {
        &self.recorded
    }

    pub fn deleted(&self) -> impl Iterator<Item = Arrival> {
        self.deleted.iter().copied()
    }

    /// Worked out when first asked for.
    pub fn stats(&self) -> &Stats {
        &self.summary().stats
    }

    /// The oldest first.
    pub fn solves(&self) -> impl Iterator<Item = &Solve> {
        let arrivals = self.summary().arrivals.iter();
        arrivals.filter(|arrival| !self.deleted.contains(arrival)).map(|&at| &self.recorded[at])
    }

    pub fn listed(&self) -> Count {
        self.recorded.len() - self.deleted.len()
    }

    /// The solve that has this many listed after it.
    pub fn before_newest(&self, later: Count) -> Option<(Slot, &Solve)> {
        let slot = self.stats().listed_after(self.listed().checked_sub(later + 1)?)?;
        Some((slot, &self.recorded[self.summary().arrivals[slot]]))
    }

    /// A solve later than all the others only extends the figures.
    pub(super) fn add(&mut self, solve: Solve) -> Arrival {
        let arrival = self.recorded.len();
        let latest = self.summary.get().and_then(|summary| summary.arrivals.last());
        let is_latest = latest.is_none_or(|&latest| self.recorded[latest].place() <= solve.place());
        self.recorded.push(solve);
        let standing = self.standing(arrival);
        match self.summary.get_mut() {
            Some(summary) if is_latest => {
                summary.arrivals.push(arrival);
                summary.stats.push(standing);
            }
            Some(_) | None => self.summary = OnceCell::new(),
        }
        arrival
    }

    /// The change must leave the solve's place in time alone.
    pub(super) fn edit(&mut self, arrival: Arrival, change: impl FnOnce(&mut Solve)) {
        change(&mut self.recorded[arrival]);
        self.recount(arrival);
    }

    pub(super) fn delete(&mut self, arrival: Arrival) {
        self.deleted.insert(arrival);
        self.recount(arrival);
    }

    pub(super) fn restore(&mut self, arrival: Arrival) {
        self.deleted.remove(&arrival);
        self.recount(arrival);
    }

    fn recount(&mut self, arrival: Arrival) {
        let standing = self.standing(arrival);
        let Some(summary) = self.summary.get_mut() else { return };
        let rank = |arrival: Arrival| (self.recorded[arrival].place(), arrival);
        let slot = summary.arrivals.partition_point(|&other| rank(other) < rank(arrival));
        summary.stats.set(slot, standing);
    }

    fn standing(&self, arrival: Arrival) -> Standing {
        let solve = &self.recorded[arrival];
        match solve.practice {
            _ if self.deleted.contains(&arrival) => Standing::Deleted,
            Some(_) => Standing::Practice,
            None => Standing::Counted(Centis::of(solve)),
        }
    }

    fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let mut arrivals: Vec<Arrival> = (0..self.recorded.len()).collect();
            arrivals.sort_by_key(|&arrival| self.recorded[arrival].place());
            let mut stats = Stats::default();
            for &arrival in &arrivals {
                stats.push(self.standing(arrival));
            }
            Box::new(Summary { arrivals, stats })
        })
    }
}
