//! One session: its solves in chronological order, and their statistics.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::average::{AO5, Centis, MO3, SINGLE, WINDOWS, Window};
use super::stats::{SolveIndex, Stats};
use super::tally::{Count, StatValue};
use super::{Rank, SessionInfo, SessionStatus, Solve, TimingMode, UnixTime};
use crate::event::{Event, Scoring};

/// A solve's index in the order in which the session received its solves. Unlike a `SolveIndex`, it never changes.
pub type SolveHandle = usize;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    pub status: SessionStatus,
    /// `None` until the user or an import sets it.
    pub timing_mode: Option<TimingMode>,
    /// Increases with every change to the solves, so that views know when to refresh.
    pub revision: u64,
    /// Cached from `info.scramble_type`, because working it out for every solve is slow.
    scoring: Scoring,
    recorded: Vec<Solve>,
    /// Solves that were moved to another session count as deleted here.
    deleted: BTreeSet<SolveHandle>,
    sorted: OnceCell<Box<SortedSolves>>,
}

#[derive(Clone, Debug, Default)]
struct SortedSolves {
    /// The handle at each `SolveIndex`.
    handles: Vec<SolveHandle>,
    stats: Stats,
}

/// One average, with the solves that make it up.
#[derive(Clone, Debug)]
pub struct Average {
    pub window: Window,
    pub result: Centis,
    /// The oldest first.
    pub members: Vec<AverageMember>,
}

#[derive(Clone, Copy, Debug)]
pub struct AverageMember {
    pub index: SolveIndex,
    pub is_dropped: bool,
}

impl Session {
    pub(super) fn new(info: SessionInfo) -> Session {
        Session {
            scoring: info.scramble_type.scoring(),
            info,
            status: SessionStatus::Open,
            timing_mode: None,
            revision: 0,
            recorded: Vec::new(),
            deleted: BTreeSet::new(),
            sorted: OnceCell::new(),
        }
    }

    /// Returns all solves by `SolveHandle`, including those that were deleted or moved away.
    pub fn recorded(&self) -> &[Solve] {
        &self.recorded
    }

    pub fn deleted_handles(&self) -> impl Iterator<Item = SolveHandle> {
        self.deleted.iter().copied()
    }

    /// The statistics are computed on first use, and then kept up to date.
    pub fn stats(&self) -> &Stats {
        &self.sorted().stats
    }

    /// Iterates over the solves that are not deleted, oldest first.
    pub fn solves(&self) -> impl Iterator<Item = &Solve> {
        self.indexed_solves().map(|(_, solve)| solve)
    }

    pub fn solve_count(&self) -> Count {
        self.recorded.len() - self.deleted.len()
    }

    /// Like `solves`, with each solve's index.
    pub fn indexed_solves(&self) -> impl DoubleEndedIterator<Item = (SolveIndex, &Solve)> {
        let handles = self.sorted().handles.iter().enumerate();
        handles
            .filter(|(_, handle)| !self.deleted.contains(handle))
            .map(|(index, &handle)| (index, &self.recorded[handle]))
    }

    pub fn solve_at(&self, index: SolveIndex) -> &Solve {
        &self.recorded[self.sorted().handles[index]]
    }

    /// Returns the number that the list shows for a solve. It counts from 1, and skips deleted solves.
    pub fn solve_number(&self, index: SolveIndex) -> Count {
        self.stats().tally_before(index + 1).listed
    }

    /// Returns the index of the first solve at `time` or later.
    pub fn first_index_since(&self, time: UnixTime) -> SolveIndex {
        self.sorted().handles.partition_point(|&handle| self.recorded[handle].sort_time() < time)
    }

    pub fn newest(&self) -> Option<&Solve> {
        self.nth_newest(0).map(|(_, solve)| solve)
    }

    /// Multi-blind is ranked by points, which `Stats` does not track.
    pub fn best_single(&self) -> Option<SolveIndex> {
        if self.scoring != Scoring::Points {
            return self.stats().index_of_best(SINGLE);
        }
        self.pb_singles().pop()
    }

    /// Returns every single that was a PB when it was set, oldest first.
    pub fn pb_singles(&self) -> Vec<SolveIndex> {
        if self.scoring != Scoring::Points {
            return self.stats().pbs(SINGLE).into_iter().map(|(index, _)| index).collect();
        }
        let mut best = Rank::Unranked;
        let mut pbs = Vec::new();
        for (index, solve) in self.indexed_solves().filter(|(_, solve)| solve.practice.is_none()) {
            let rank = self.scoring.rank(&solve.result);
            if rank < best {
                best = rank;
                pbs.push(index);
            }
        }
        pbs
    }

    /// Returns the windows in which the newest solve beat an earlier PB.
    pub fn new_pbs(&self) -> Vec<Window> {
        let Some((index, _)) = self.nth_newest(0) else { return Vec::new() };
        let stats = self.stats();
        let is_beaten = |window: &Window| match self.scoring {
            Scoring::Points => {
                *window == SINGLE && stats.total.finished > 1 && self.best_single() == Some(index)
            }
            Scoring::Time | Scoring::Moves => {
                stats.index_of_best(*window) == Some(index) && stats.pbs(*window).len() > 1
            }
        };
        WINDOWS.into_iter().filter(is_beaten).collect()
    }

    /// Returns the average by which competitions rank this session's event.
    pub fn ranked_average(&self) -> Window {
        let event = self.info.scramble_type.event();
        if self.scoring == Scoring::Time { event.map_or(AO5, Event::ranking_average) } else { MO3 }
    }

    /// Counts back from the newest solve, which is 0, skipping deleted solves.
    pub fn nth_newest(&self, n: Count) -> Option<(SolveIndex, &Solve)> {
        let index = self.stats().nth_listed(self.solve_count().checked_sub(n + 1)?)?;
        Some((index, self.solve_at(index)))
    }

    /// Returns the average that ends at `end`, or at the last counted solve before it. `None` with too few solves.
    pub fn average(&self, end: SolveIndex, window: Window) -> Option<Average> {
        let result = self.stats().average_at(end, window)?;
        let mut ranked: Vec<_> = self.stats().counted_up_to(end).take(window.length).collect();
        ranked.sort_by_key(|&(index, result)| (result, index));
        let kept = window.dropped()..window.length - window.dropped();
        let member =
            |(rank, (index, _))| AverageMember { index, is_dropped: !kept.contains(&rank) };
        let mut members: Vec<AverageMember> = ranked.into_iter().enumerate().map(member).collect();
        members.sort_by_key(|member| member.index);
        Some(Average { window, result, members })
    }

    pub(super) fn set_info(&mut self, info: SessionInfo) {
        if self.scoring != info.scramble_type.scoring() {
            self.scoring = info.scramble_type.scoring();
            self.revision += 1;
            self.invalidate_stats();
        }
        self.info = info;
    }

    pub(super) fn add(&mut self, solve: Solve) -> SolveHandle {
        let handle = self.recorded.len();
        self.recorded.push(solve);
        self.revision += 1;
        let value = self.stat_value(handle);
        if let Some(SortedSolves { handles, stats }) = self.sorted.get_mut().map(Box::as_mut) {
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
    pub(super) fn edit(&mut self, handle: SolveHandle, change: impl FnOnce(&mut Solve)) {
        change(&mut self.recorded[handle]);
        self.update_stats(handle);
    }

    pub(super) fn delete(&mut self, handle: SolveHandle) {
        self.deleted.insert(handle);
        self.update_stats(handle);
    }

    pub(super) fn restore(&mut self, handle: SolveHandle) {
        self.deleted.remove(&handle);
        self.update_stats(handle);
    }

    /// Drops the sort order and the statistics. After many changes, rebuilding them is faster than updating them.
    pub(super) fn invalidate_stats(&mut self) {
        self.sorted = OnceCell::new();
    }

    fn update_stats(&mut self, handle: SolveHandle) {
        self.revision += 1;
        let value = self.stat_value(handle);
        let Some(sorted) = self.sorted.get_mut() else { return };
        let key = |handle: SolveHandle| self.recorded[handle].sort_key();
        let index = sorted.handles.partition_point(|&other| key(other) < key(handle));
        sorted.stats.set(index, value);
    }

    fn stat_value(&self, handle: SolveHandle) -> StatValue {
        let solve = &self.recorded[handle];
        match solve.practice {
            _ if self.deleted.contains(&handle) => StatValue::Deleted,
            Some(_) => StatValue::Practice,
            None => {
                self.scoring.value(&solve.result).map_or(StatValue::Unranked, StatValue::Counted)
            }
        }
    }

    fn sorted(&self) -> &SortedSolves {
        self.sorted.get_or_init(|| {
            let mut handles: Vec<SolveHandle> = (0..self.recorded.len()).collect();
            handles.sort_by_key(|&handle| self.recorded[handle].sort_key());
            let mut stats = Stats::default();
            for &handle in &handles {
                stats.push(self.stat_value(handle));
            }
            Box::new(SortedSolves { handles, stats })
        })
    }
}
