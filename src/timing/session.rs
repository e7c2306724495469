//! One session: its solves in chronological order, and their statistics.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::stats::{SolveIndex, Stats};
use super::tally::{Count, StatValue};
use super::window::{AO5, MO3, SINGLE, Window};
use super::{
    Round, Scorecard, SessionInfo, SessionOptions, SessionStatus, Solve, TimingMode, UnixTime,
};
use crate::event::{CaseChoice, Event, Scoring};

/// How many of the latest edits are remembered, for [`Session::edited_since`].
const REMEMBERED_EDITS: usize = 16;

/// A solve's index in the order in which the session received its solves. Unlike a `SolveIndex`, it never changes.
pub type SolveHandle = usize;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    pub status: SessionStatus,
    /// `None` until the user or an import sets it.
    pub timing_mode: Option<TimingMode>,
    options: SessionOptions,
    /// The cases that `options` names, looked up on first use.
    case_choice: OnceCell<CaseChoice>,
    /// The attempts of each round, by when the round started.
    rounds: BTreeMap<UnixTime, Vec<SolveHandle>>,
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
    /// The solves that the latest revisions changed, newest last. Adding a solve shifts indices, and so empties this.
    edited: VecDeque<SolveIndex>,
}

impl Session {
    pub(super) fn new(info: SessionInfo) -> Session {
        Session {
            scoring: info.scramble_type.scoring(),
            info,
            status: SessionStatus::Open,
            timing_mode: None,
            options: SessionOptions::default(),
            case_choice: OnceCell::new(),
            rounds: BTreeMap::new(),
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

    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    pub fn options(&self) -> &SessionOptions {
        &self.options
    }

    pub fn case_choice(&self) -> &CaseChoice {
        self.case_choice.get_or_init(|| self.options.case_choice(&self.info.scramble_type))
    }

    /// Statistics of their own for the solves that pass a test.
    pub fn stats_where(&self, is_listed: impl Fn(&Solve) -> bool) -> Stats {
        let mut stats = Stats::default();
        for index in 0..self.recorded.len() {
            stats.push(self.value_if(index, &is_listed));
        }
        stats
    }

    /// How a solve enters the statistics of those that pass a test.
    pub fn value_if(&self, index: SolveIndex, is_listed: impl Fn(&Solve) -> bool) -> StatValue {
        if is_listed(self.solve_at(index)) { self.stats().value(index) } else { StatValue::Deleted }
    }

    /// The solves that have changed since a revision. `None` if the changes were many, or more than edits.
    pub fn edited_since(&self, revision: u64) -> Option<impl Iterator<Item = SolveIndex>> {
        let edited = &self.sorted().edited;
        let count = usize::try_from(self.revision.checked_sub(revision)?).ok()?;
        Some(edited.range(edited.len().checked_sub(count)?..).copied())
    }

    pub fn handle_at(&self, index: SolveIndex) -> SolveHandle {
        self.sorted().handles[index]
    }

    pub fn scorecard(&self, round: Round) -> Scorecard<'_> {
        let handles = self.rounds.get(&round.started).into_iter().flatten();
        let kept = handles.filter(|handle| !self.deleted.contains(handle));
        let mut solves: Vec<&Solve> = kept.map(|&handle| &self.recorded[handle]).collect();
        solves.sort_by_key(|solve| solve.sort_key());
        Scorecard::new(round, self.scoring, solves)
    }

    /// The other solves that were made for the same attempt of the same round, the last received first.
    fn in_same_place(&self, solve: &Solve) -> impl Iterator<Item = SolveHandle> {
        let handles = solve.round.as_ref().and_then(|place| self.rounds.get(&place.round.started));
        handles.into_iter().flatten().rev().copied().filter(move |handle| {
            let other = &self.recorded[*handle];
            other.round == solve.round && other.id != solve.id && !self.deleted.contains(handle)
        })
    }

    /// Whether an extra attempt has taken the solve's place in its round.
    pub fn is_replaced(&self, solve: &Solve) -> bool {
        self.in_same_place(solve).any(|other| self.recorded[other].sort_key() > solve.sort_key())
    }

    /// Practice is left out of the statistics, and so is an attempt that was replaced.
    pub fn counts(&self, solve: &Solve) -> bool {
        solve.practice.is_none() && !self.is_replaced(solve)
    }

    /// When the latest round started, even if its attempts have been deleted.
    pub fn last_round_start(&self) -> Option<UnixTime> {
        self.rounds.last_key_value().map(|(started, _)| *started)
    }

    /// The rounds that have an attempt, newest first.
    pub fn scorecards(&self) -> impl Iterator<Item = Scorecard<'_>> {
        let round = |handles: &Vec<SolveHandle>| {
            Some(self.recorded[*handles.first()?].round.as_ref()?.round)
        };
        let cards = self.rounds.values().rev().filter_map(round).map(|round| self.scorecard(round));
        cards.filter(|card| card.best_attempt().is_some())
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
        self.view().nth_newest(0).map(|(_, solve)| solve)
    }

    /// Returns those of `windows` in which the newest solve beat an earlier PB.
    pub fn new_pbs(&self, windows: &[Window]) -> Vec<Window> {
        let Some((index, _)) = self.view().nth_newest(0) else { return Vec::new() };
        let stats = self.stats();
        let is_beaten = |window: &Window| match self.scoring {
            Scoring::Points => {
                *window == SINGLE
                    && stats.total.finished > 1
                    && self.view().best_single() == Some(index)
            }
            Scoring::Time | Scoring::Moves => {
                stats.index_of_best(*window) == Some(index) && stats.pbs(*window).len() > 1
            }
        };
        windows.iter().copied().filter(is_beaten).collect()
    }

    /// Returns the average by which competitions rank this session's event.
    pub fn ranked_average(&self) -> Window {
        let event = self.info.scramble_type.event();
        if self.scoring == Scoring::Time { event.map_or(AO5, Event::ranking_average) } else { MO3 }
    }

    pub(super) fn set_info(&mut self, info: SessionInfo) {
        if self.scoring != info.scramble_type.scoring() {
            self.scoring = info.scramble_type.scoring();
            self.revision += 1;
            self.invalidate_stats();
        }
        self.case_choice.take();
        self.info = info;
    }

    pub(super) fn set_options(&mut self, options: SessionOptions) {
        self.case_choice.take();
        self.options = options;
    }

    pub(super) fn add(&mut self, solve: Solve) -> SolveHandle {
        let handle = self.recorded.len();
        if let Some(attempt) = &solve.round {
            self.rounds.entry(attempt.round.started).or_default().push(handle);
        }
        self.recorded.push(solve);
        self.revision += 1;
        let value = self.sorted.get().map(|_| self.stat_value(handle));
        if let Some((value, SortedSolves { handles, stats, edited })) =
            value.zip(self.sorted.get_mut().map(Box::as_mut))
        {
            edited.clear();
            let key = self.recorded[handle].sort_key();
            let index = handles.partition_point(|&other| self.recorded[other].sort_key() < key);
            if index == handles.len() {
                stats.push(value);
            } else {
                stats.insert(index, value);
            }
            handles.insert(index, handle);
        }
        self.update_other_attempts(handle);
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
        self.update_other_attempts(handle);
    }

    pub(super) fn restore(&mut self, handle: SolveHandle) {
        self.deleted.remove(&handle);
        self.update_stats(handle);
        self.update_other_attempts(handle);
    }

    /// Drops the sort order and the statistics. After many changes, rebuilding them is faster than updating them.
    pub(super) fn invalidate_stats(&mut self) {
        self.sorted = OnceCell::new();
    }

    /// An extra attempt that comes or goes decides whether the others in its place count.
    fn update_other_attempts(&mut self, handle: SolveHandle) {
        if self.sorted.get().is_some() {
            let others: Vec<SolveHandle> = self.in_same_place(&self.recorded[handle]).collect();
            others.into_iter().for_each(|other| self.update_stats(other));
        }
    }

    fn update_stats(&mut self, handle: SolveHandle) {
        self.revision += 1;
        let value = self.stat_value(handle);
        let Some(sorted) = self.sorted.get_mut() else { return };
        let key = |handle: SolveHandle| self.recorded[handle].sort_key();
        let index = sorted.handles.partition_point(|&other| key(other) < key(handle));
        sorted.stats.set(index, value);
        if sorted.edited.len() == REMEMBERED_EDITS {
            sorted.edited.pop_front();
        }
        sorted.edited.push_back(index);
    }

    fn stat_value(&self, handle: SolveHandle) -> StatValue {
        let solve = &self.recorded[handle];
        if self.deleted.contains(&handle) {
            StatValue::Deleted
        } else if self.counts(solve) {
            self.scoring.value(&solve.result).map_or(StatValue::Unranked, StatValue::Counted)
        } else {
            StatValue::Practice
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
            Box::new(SortedSolves { handles, stats, edited: VecDeque::new() })
        })
    }
}
