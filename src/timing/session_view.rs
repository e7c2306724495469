//! A session's figures, for all of its solves or for those that a filter lets through.

use std::ops::Deref;

use super::average::Centis;
use super::stats::{SolveIndex, Stats};
use super::tally::Count;
use super::window::{SINGLE, Window};
use super::{Rank, Session, Solve};
use crate::event::Scoring;

/// A session, with statistics in which the solves that are filtered out count as deleted.
#[derive(Clone, Copy)]
pub struct SessionView<'a> {
    pub session: &'a Session,
    pub stats: &'a Stats,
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

impl Deref for SessionView<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.session
    }
}

impl Session {
    /// The figures of all solves.
    pub fn view(&self) -> SessionView<'_> {
        SessionView { session: self, stats: self.stats() }
    }
}

impl<'a> SessionView<'a> {
    pub fn stats(&self) -> &'a Stats {
        self.stats
    }

    /// The session's target, or else a round figure just below the mean of its last hundred finished solves.
    pub fn target(&self) -> Option<Centis> {
        let stats = self.session.stats();
        let usual = || {
            let finished = stats.total.finished;
            let Centis(mean) = stats.mean_of(finished.saturating_sub(100)..finished)?;
            let step = [(200, 10), (500, 50), (3000, 100), (12_000, 500)]
                .into_iter()
                .find(|(up_to, _)| mean <= *up_to);
            let step = step.map_or(3000, |(_, step)| step);
            Some(Centis(mean / step * step)).filter(|target| target.0 > 0)
        };
        self.options().target.or_else(usual).filter(|_| self.scoring() != Scoring::Points)
    }

    pub fn listed_count(&self) -> Count {
        self.stats.total.listed
    }

    /// Iterates over the solves that are listed, oldest first.
    pub fn listed(&self) -> impl DoubleEndedIterator<Item = (SolveIndex, &'a Solve)> + use<'a> {
        let SessionView { session, stats } = *self;
        session.indexed_solves().filter(|&(index, _)| stats.value(index).is_listed())
    }

    /// Counts back from the newest solve that is listed, which is 0.
    pub fn nth_newest(&self, n: Count) -> Option<(SolveIndex, &'a Solve)> {
        let index = self.stats.nth_listed(self.listed_count().checked_sub(n + 1)?)?;
        Some((index, self.session.solve_at(index)))
    }

    /// Multi-blind is ranked by points, which `Stats` does not track.
    pub fn best_single(&self) -> Option<SolveIndex> {
        if self.scoring() != Scoring::Points {
            return self.stats.index_of_best(SINGLE);
        }
        self.pb_singles().pop()
    }

    /// Returns every single that was a PB when it was set, oldest first.
    pub fn pb_singles(&self) -> Vec<SolveIndex> {
        if self.scoring() != Scoring::Points {
            return self.stats.pbs(SINGLE).into_iter().map(|(index, _)| index).collect();
        }
        let mut best = Rank::Unranked;
        let mut pbs = Vec::new();
        for (index, solve) in self.listed().filter(|(_, solve)| self.counts(solve)) {
            let rank = self.scoring().rank(&solve.result);
            if rank < best {
                best = rank;
                pbs.push(index);
            }
        }
        pbs
    }

    /// Returns the average that ends at `end`, or at the last counted solve before it. `None` with too few solves.
    pub fn average(&self, end: SolveIndex, window: Window) -> Option<Average> {
        let result = self.stats.average_at(end, window)?;
        let mut ranked: Vec<_> = self.stats.counted_up_to(end).take(window.length).collect();
        ranked.sort_by_key(|&(index, result)| (result, index));
        let kept = window.dropped()..window.length - window.dropped();
        let member =
            |(rank, (index, _))| AverageMember { index, is_dropped: !kept.contains(&rank) };
        let mut members: Vec<AverageMember> = ranked.into_iter().enumerate().map(member).collect();
        members.sort_by_key(|member| member.index);
        Some(Average { window, result, members })
    }
}
