//! One session's solves, in order of time, and their figures.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::average::{AO5, Centis, SINGLE, WINDOWS, Window};
use super::event::Scoring;
use super::record::{Fate, SessionInfo, Solve, UnixTime, Way};
use super::scoring::Rank;
use super::stats::{Slot, Stats};
use super::tally::{Count, Standing};
use crate::puzzle::Event;

/// A solve's place in the order of recording. It never changes.
pub type Arrival = usize;

#[derive(Clone, Debug)]
pub struct Session {
    pub info: SessionInfo,
    pub fate: Fate,
    /// `None` unless it was set.
    pub way: Option<Way>,
    /// Grows with every change to its solves.
    pub revision: u64,
    /// That of `info.puzzle`, which is slow to work out for every solve.
    scoring: Scoring,
    recorded: Vec<Solve>,
    /// These include those that have gone to another session.
    deleted: BTreeSet<Arrival>,
    summary: OnceCell<Box<Summary>>,
}

#[derive(Clone, Debug, Default)]
struct Summary {
    /// For each slot.
    arrivals: Vec<Arrival>,
    stats: Stats,
}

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

    /// By arrival, and with those that are deleted or have gone elsewhere.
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
        self.slots().map(|(_, solve)| solve)
    }

    pub fn listed(&self) -> Count {
        self.recorded.len() - self.deleted.len()
    }

    /// Those that are listed, the oldest first.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (Slot, &Solve)> {
        let arrivals = self.summary().arrivals.iter().enumerate();
        arrivals
            .filter(|(_, arrival)| !self.deleted.contains(arrival))
            .map(|(slot, &at)| (slot, &self.recorded[at]))
    }

    pub fn at(&self, slot: Slot) -> &Solve {
        &self.recorded[self.summary().arrivals[slot]]
    }

    /// Its number in the list, from 1.
    pub fn number_of(&self, slot: Slot) -> Count {
        self.stats().tally_before(slot + 1).listed
    }

    /// The first slot at this time or later.
    pub fn first_since(&self, time: UnixTime) -> Slot {
        self.summary().arrivals.partition_point(|&at| self.recorded[at].place() < time)
    }

    pub fn newest(&self) -> Option<&Solve> {
        self.before_newest(0).map(|(_, solve)| solve)
    }

    /// Multi-blind is ranked by points, which the figures know nothing of.
    pub fn best_single(&self) -> Option<Slot> {
        if self.scoring != Scoring::Points {
            return self.stats().slot_of_best(SINGLE);
        }
        self.record_singles().pop()
    }

    /// Every single that was the best when it was made, oldest first.
    pub fn record_singles(&self) -> Vec<Slot> {
        if self.scoring != Scoring::Points {
            return self.stats().records(SINGLE).into_iter().map(|(slot, _)| slot).collect();
        }
        let mut best = Rank::Unranked;
        let mut records = Vec::new();
        for (slot, solve) in self.slots().filter(|(_, solve)| solve.practice.is_none()) {
            let rank = self.scoring.rank(&solve.result);
            if rank < best {
                best = rank;
                records.push(slot);
            }
        }
        records
    }

    /// The bests that its newest solve has beaten.
    pub fn newly_beaten(&self) -> Vec<Window> {
        let Some((slot, _)) = self.before_newest(0) else { return Vec::new() };
        let stats = self.stats();
        let is_beaten = |window: &Window| match self.scoring {
            Scoring::Points => {
                *window == SINGLE && stats.total.finished > 1 && self.best_single() == Some(slot)
            }
            Scoring::Time | Scoring::Moves => {
                stats.slot_of_best(*window) == Some(slot) && stats.records(*window).len() > 1
            }
        };
        WINDOWS.into_iter().filter(is_beaten).collect()
    }

    /// The average that competitions rank its event by.
    pub fn format(&self) -> Window {
        self.info.puzzle.event().map_or(AO5, Event::format)
    }

    /// The solve that has this many listed after it.
    pub fn before_newest(&self, later: Count) -> Option<(Slot, &Solve)> {
        let slot = self.stats().listed_after(self.listed().checked_sub(later + 1)?)?;
        Some((slot, self.at(slot)))
    }

    /// The one that ends with this solve, or with the last before it that counts. `None` if there are too few.
    pub fn average(&self, end: Slot, window: Window) -> Option<Average> {
        let result = self.stats().average_at(end, window)?;
        let mut ranked: Vec<_> = self.stats().counted_up_to(end).take(window.length).collect();
        ranked.sort_by_key(|&(slot, result)| (result, slot));
        let kept = window.dropped()..window.length - window.dropped();
        let member = |(rank, (slot, _))| Member { slot, is_dropped: !kept.contains(&rank) };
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
        let arrival = self.recorded.len();
        self.recorded.push(solve);
        self.revision += 1;
        let standing = self.standing(arrival);
        if let Some(Summary { arrivals, stats }) = self.summary.get_mut().map(Box::as_mut) {
            let key = self.recorded[arrival].sort_key();
            let slot = arrivals.partition_point(|&other| self.recorded[other].sort_key() < key);
            if slot == arrivals.len() {
                stats.push(standing);
            } else {
                stats.insert(slot, standing);
            }
            arrivals.insert(slot, arrival);
        }
        arrival
    }

    /// A change of the solve's place in time must come after `forget_figures`.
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

    /// Before many changes at once, for which counting anew is quicker.
    pub(super) fn forget_figures(&mut self) {
        self.summary = OnceCell::new();
    }

    fn recount(&mut self, arrival: Arrival) {
        self.revision += 1;
        let standing = self.standing(arrival);
        let Some(summary) = self.summary.get_mut() else { return };
        let rank = |arrival: Arrival| self.recorded[arrival].sort_key();
        let slot = summary.arrivals.partition_point(|&other| rank(other) < rank(arrival));
        summary.stats.set(slot, standing);
    }

    fn standing(&self, arrival: Arrival) -> Standing {
        let solve = &self.recorded[arrival];
        match solve.practice {
            _ if self.deleted.contains(&arrival) => Standing::Deleted,
            Some(_) => Standing::Practice,
            None => self.scoring.value(&solve.result).map_or(Standing::Unranked, Standing::Counted),
        }
    }

    fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| {
            let mut arrivals: Vec<Arrival> = (0..self.recorded.len()).collect();
            arrivals.sort_by_key(|&arrival| self.recorded[arrival].sort_key());
            let mut stats = Stats::default();
            for &arrival in &arrivals {
                stats.push(self.standing(arrival));
            }
            Box::new(Summary { arrivals, stats })
        })
    }
}
