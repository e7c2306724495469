//! One session: its solves in chronological order, and their statistics.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::average::{Centis, SINGLE, WINDOWS, Window};
use super::record::{Fate, SessionInfo, Solve, UnixTime, Way};
use super::scoring::Rank;
use super::stats::{Slot, Stats};
use super::tally::{Count, Standing};
use crate::event::Scoring;

/// A solve's index in the order in which the session received its solves. Unlike a `SolveIndex`, it never changes.
pub type Arrival = usize;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    pub fate: Fate,
    /// `None` until the user or an import sets it.
    pub way: Option<Way>,
    /// Increases with every change to the solves, so that views know when to refresh.
    pub revision: u64,
    /// Cached from `info.scramble_type`, because working it out for every solve is slow.
    scoring: Scoring,
    recorded: Vec<Solve>,
    /// Solves that were moved to another session count as deleted here.
    deleted: BTreeSet<Arrival>,
    summary: OnceCell<Box<Summary>>,
}

#[derive(Clone, Debug, Default)]
struct Summary {
    /// The handle at each `SolveIndex`.
    arrivals: Vec<Arrival>,
    stats: Stats,
}

/// One average, with the solves that make it up.
#[derive(Clone, Debug)]
pub struct Average {
    pub window: Window,
    pub result: Centis,
    /// The oldest first.
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub slot: Slot,
    pub is_dropped: bool,
}

impl Session {
    pub(super) fn new(info: SessionInfo) -> Session {
        Session {
            scoring: info.puzzle.scoring(),
            info,
            fate: Fate::Open,
            way: None,
            revision: 0,
            recorded: Vec::new(),
            deleted: BTreeSet::new(),
            summary: OnceCell::new(),
        }
    }

    /// Returns all solves by `SolveHandle`, including those that were deleted or moved away.
    pub fn recorded(&self) -> &[Solve] {
        &self.recorded
    }

    pub fn deleted(&self) -> impl Iterator<Item = Arrival> {
        self.deleted.iter().copied()
    }

    /// The statistics are computed on first use, and then kept up to date.
    pub fn stats(&self) -> &Stats {
        &self.summary().stats
    }

    /// Iterates over the solves that are not deleted, oldest first.
    pub fn solves(&self) -> impl Iterator<Item = &Solve> {
        self.slots().map(|(_, solve)| solve)
    }

    pub fn listed(&self) -> Count {
        self.recorded.len() - self.deleted.len()
    }

    /// Like `solves`, with each solve's index.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (Slot, &Solve)> {
        let handles = self.summary().arrivals.iter().enumerate();
        handles
            .filter(|(_, handle)| !self.deleted.contains(handle))
            .map(|(index, &handle)| (index, &self.recorded[handle]))
    }

    pub fn at(&self, index: Slot) -> &Solve {
        &self.recorded[self.summary().arrivals[index]]
    }

    /// Returns the number that the list shows for a solve. It counts from 1, and skips deleted solves.
    pub fn number_of(&self, index: Slot) -> Count {
        self.stats().tally_before(index + 1).listed
    }

    /// Returns the index of the first solve at `time` or later.
    pub fn first_since(&self, time: UnixTime) -> Slot {
        self.summary().arrivals.partition_point(|&handle| self.recorded[handle].place() < time)
    }

    pub fn newest(&self) -> Option<&Solve> {
        self.before_newest(0).map(|(_, solve)| solve)
    }

    /// Multi-blind is ranked by points, which `Stats` does not track.
    pub fn best_single(&self) -> Option<Slot> {
        if self.scoring != Scoring::Points {
            return self.stats().slot_of_best(SINGLE);
        }
        self.record_singles().pop()
    }

    /// Returns every single that was a PB when it was set, oldest first.
    pub fn record_singles(&self) -> Vec<Slot> {
        if self.scoring != Scoring::Points {
            return self.stats().records(SINGLE).into_iter().map(|(index, _)| index).collect();
        }
        let mut best = Rank::Unranked;
        let mut pbs = Vec::new();
        for (index, solve) in self.slots().filter(|(_, solve)| solve.practice.is_none()) {
            let rank = self.scoring.rank(&solve.result);
            if rank < best {
                best = rank;
                pbs.push(index);
            }
        }
        pbs
    }

    /// Returns the windows in which the newest solve beat an earlier PB.
    pub fn newly_beaten(&self) -> Vec<Window> {
        let Some((index, _)) = self.before_newest(0) else { return Vec::new() };
        let stats = self.stats();
        let is_beaten = |window: &Window| match self.scoring {
            Scoring::Points => {
                *window == SINGLE && stats.total.finished > 1 && self.best_single() == Some(index)
            }
            Scoring::Time | Scoring::Moves => {
                stats.slot_of_best(*window) == Some(index) && stats.records(*window).len() > 1
            }
        };
        WINDOWS.into_iter().filter(is_beaten).collect()
    }

    /// Returns the average by which competitions rank this session's event.
    pub fn format(&self) -> Window {
        self.info.puzzle.format()
    }

    /// Counts back from the newest solve, which is 0, skipping deleted solves.
    pub fn before_newest(&self, n: Count) -> Option<(Slot, &Solve)> {
        let index = self.stats().listed_after(self.listed().checked_sub(n + 1)?)?;
        Some((index, self.at(index)))
    }

    /// Returns the average that ends at `end`, or at the last counted solve before it. `None` with too few solves.
    pub fn average(&self, end: Slot, window: Window) -> Option<Average> {
        let result = self.stats().average_at(end, window)?;
        let mut ranked: Vec<_> = self.stats().counted_up_to(end).take(window.length).collect();
        ranked.sort_by_key(|&(index, result)| (result, index));
        let kept = window.dropped()..window.length - window.dropped();
        let member = |(rank, (index, _))| Member { slot: index, is_dropped: !kept.contains(&rank) };
        let mut members: Vec<Member> = ranked.into_iter().enumerate().map(member).collect();
        members.sort_by_key(|member| member.slot);
        Some(Average { window, result, members })
    }

    pub(super) fn relabel(&mut self, info: SessionInfo) {
        if self.scoring != info.puzzle.scoring() {
            self.scoring = info.puzzle.scoring();
            self.revision += 1;
            self.forget_figures();
        }
        self.info = info;
    }

    pub(super) fn add(&mut self, solve: Solve) -> Arrival {
        let handle = self.recorded.len();
        self.recorded.push(solve);
        self.revision += 1;
        let value = self.standing(handle);
        if let Some(Summary { arrivals: handles, stats }) = self.summary.get_mut().map(Box::as_mut)
        {
            let key = self.recorded[handle].sort_key();
            let index = handles.partition_point(|&other| self.recorded[other].sort_key() < key);
            if index == handles.len() {
                stats.push(value);
            } else {
                stats.insert(index, value);
            }
            handles.insert(index, handle);
        }
        handle
    }

    /// If `change` alters the solve's sort time, call `invalidate_stats` first.
    pub(super) fn edit(&mut self, handle: Arrival, change: impl FnOnce(&mut Solve)) {
        change(&mut self.recorded[handle]);
        self.recount(handle);
    }

    pub(super) fn delete(&mut self, handle: Arrival) {
        self.deleted.insert(handle);
        self.recount(handle);
    }

    pub(super) fn restore(&mut self, handle: Arrival) {
        self.deleted.remove(&handle);
        self.recount(handle);
    }

    /// Drops the sort order and the statistics. After many changes, rebuilding them is faster than updating them.
    pub(super) fn forget_figures(&mut self) {
        self.summary = OnceCell::new();
    }

    fn recount(&mut self, handle: Arrival) {
        self.revision += 1;
        let value = self.standing(handle);
        let Some(sorted) = self.summary.get_mut() else { return };
        let key = |handle: Arrival| self.recorded[handle].sort_key();
        let index = sorted.arrivals.partition_point(|&other| key(other) < key(handle));
        sorted.stats.set(index, value);
    }

    fn standing(&self, handle: Arrival) -> Standing {
        let solve = &self.recorded[handle];
        match solve.practice {
            _ if self.deleted.contains(&handle) => Standing::Deleted,
            Some(_) => Standing::Practice,
            None => self.scoring.value(&solve.result).map_or(Standing::Unranked, Standing::Counted),
        }
    }

    fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let mut handles: Vec<Arrival> = (0..self.recorded.len()).collect();
            handles.sort_by_key(|&handle| self.recorded[handle].sort_key());
            let mut stats = Stats::default();
            for &handle in &handles {
                stats.push(self.standing(handle));
            }
            Box::new(Summary { arrivals: handles, stats })
        })
    }
}
