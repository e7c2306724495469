//! Scores a round by the WCA's regulations.

use itertools::Itertools;

use super::average::{Centis, Forecast, average_of_sorted};
use super::round::{AttemptNumber, Round};
use super::window::Window;
use super::{Rank, Solve};
use crate::event::Scoring;

/// Beyond this time, singles are cut and averages rounded to whole seconds (WCA 9f2).
const TEN_MINUTES: Centis = Centis(60_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutoffStatus {
    Open,
    Made,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Scorecard<'a> {
    pub round: Round,
    pub scoring: Scoring,
    /// For each attempt, the solves that were made for it, oldest first. Only the last counts.
    slots: Vec<Vec<&'a Solve>>,
}

impl<'a> Scorecard<'a> {
    /// `solves` are the round's, oldest first.
    pub fn new(round: Round, scoring: Scoring, solves: Vec<&'a Solve>) -> Scorecard<'a> {
        let slot = |number: AttemptNumber| {
            let is_for_it =
                |solve: &&Solve| solve.round.as_ref().is_some_and(|place| place.number == number);
            solves.iter().copied().filter(is_for_it).collect()
        };
        Scorecard { round, scoring, slots: (1..=round.format.attempts()).map(slot).collect() }
    }

    /// The solve that counts for an attempt. After a missed cutoff, the later attempts have none.
    pub fn solve(&self, number: AttemptNumber) -> Option<&'a Solve> {
        let is_allowed =
            number <= self.round.format.cutoff_attempts() || number <= self.allowed_attempts();
        self.slots.get(number.checked_sub(1)?).filter(|_| is_allowed)?.last().copied()
    }

    /// The solves that an extra attempt has replaced.
    pub fn replaced(&self, number: AttemptNumber) -> &[&'a Solve] {
        self.slots[number - 1].split_last().map_or(&[], |(_, earlier)| earlier)
    }

    pub fn result(&self, number: AttemptNumber) -> Option<Centis> {
        Some(self.official(self.scoring.value(&self.solve(number)?.result).unwrap_or(Centis::DNF)))
    }

    /// A single as the scorecard has it, after the time limit and WCA 9f2. It is cut to hundredths already (9f1).
    fn official(&self, single: Centis) -> Centis {
        match single {
            _ if single == Centis::DNF || self.round.limit.is_some_and(|limit| single >= limit) => {
                Centis::DNF
            }
            Centis(centis) if single > TEN_MINUTES => Centis(centis / 100 * 100),
            _ => single,
        }
    }

    pub fn cutoff_status(&self) -> Option<CutoffStatus> {
        let cutoff = self.round.cutoff?;
        let results = (1..=self.round.format.cutoff_attempts())
            .map(|number| self.result(number))
            .collect_vec();
        Some(if results.iter().flatten().any(|result| *result < cutoff) {
            CutoffStatus::Made
        } else if results.contains(&None) {
            CutoffStatus::Open
        } else {
            CutoffStatus::Missed
        })
    }

    pub fn allowed_attempts(&self) -> usize {
        let format = self.round.format;
        if self.cutoff_status() == Some(CutoffStatus::Missed) {
            format.cutoff_attempts()
        } else {
            format.attempts()
        }
    }

    /// `None` once the round is over.
    pub fn next_attempt(&self) -> Option<AttemptNumber> {
        (1..=self.allowed_attempts()).find(|&number| self.solve(number).is_none())
    }

    /// The attempts that have been made.
    pub fn made(&self) -> impl Iterator<Item = AttemptNumber> {
        (1..=self.allowed_attempts()).filter(|&number| self.solve(number).is_some())
    }

    /// The attempts that have been made, best first.
    fn ranked(&self) -> Vec<AttemptNumber> {
        let rank = |&number: &AttemptNumber| match (self.result(number), self.solve(number)) {
            (Some(Centis::DNF), _) | (_, None) => Rank::Dnf,
            (_, Some(solve)) => self.scoring.rank(&solve.result),
        };
        self.made().sorted_by_key(rank).collect()
    }

    pub fn best_attempt(&self) -> Option<AttemptNumber> {
        self.ranked().first().copied()
    }

    /// Whether a finished average of five leaves this attempt out.
    pub fn is_dropped(&self, number: AttemptNumber) -> bool {
        let ranked = self.ranked();
        self.window().is_some_and(|window| window.dropped() > 0 && ranked.len() == window.length)
            && [ranked.first(), ranked.last()].contains(&Some(&number))
    }

    /// Multi-blind has no averages.
    pub fn window(&self) -> Option<Window> {
        self.round.format.average().filter(|_| self.scoring != Scoring::Points)
    }

    /// `None` until every attempt has been made.
    pub fn average(&self) -> Option<Centis> {
        self.average_with(None)
    }

    fn average_with(&self, more: Option<Centis>) -> Option<Centis> {
        let results = self.made().filter_map(|number| self.result(number));
        let sorted =
            results.chain(more.map(|single| self.official(single))).sorted_unstable().collect_vec();
        Some(match average_of_sorted(&sorted, self.window()?)? {
            average @ Centis(centis) if average > TEN_MINUTES && average != Centis::DNF => {
                Centis((centis + 50) / 100 * 100)
            }
            average => average,
        })
    }

    /// With one attempt left: the best and the worst possible average, and the slowest result that beats `target`.
    pub fn forecast(&self, target: Option<Centis>) -> Option<Forecast> {
        Forecast::new(|next| self.average_with(Some(next)), target)
    }
}
