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

    /// The card as it stands while an attempt waits for its extra.
    pub fn without(&self, number: AttemptNumber) -> Scorecard<'a> {
        let mut card = self.clone();
        card.slots.iter_mut().skip(number - 1).take(1).for_each(Vec::clear);
        card
    }

    /// What decides the round, once it is over. A missed cutoff leaves an average without one.
    pub fn deciding_result(&self) -> Option<Centis> {
        match self.round.format.is_decided_by_average() {
            true => self.average(),
            false => self.result(self.best_attempt()?).filter(|_| self.next_attempt().is_none()),
        }
    }

    /// The solves that an extra attempt has replaced.
    pub fn replaced(&self, number: AttemptNumber) -> &[&'a Solve] {
        self.slots[number - 1].split_last().map_or(&[], |(_, earlier)| earlier)
    }

    pub fn result(&self, number: AttemptNumber) -> Option<Centis> {
        let single = self.scoring.value(&self.solve(number)?.result).unwrap_or(Centis::DNF);
        Some(self.official(single, number))
    }

    /// What is left of the cumulative limit when an attempt begins. A DNF uses up its time too (WCA A1a2).
    fn time_left(&self, number: AttemptNumber) -> Option<Centis> {
        let earlier = self.slots.iter().take(number - 1).filter_map(|slot| slot.last());
        let used = earlier.map(|solve| time_used(solve).0);
        Some(Centis(used.fold(self.round.cumulative?.0, u64::saturating_sub)))
    }

    /// The time at which an attempt becomes a DNF.
    pub fn limit(&self, number: AttemptNumber) -> Option<Centis> {
        self.round.limit.into_iter().chain(self.time_left(number)).min()
    }

    /// Whether an attempt took all the time that it had. It may be a DNF for another reason too.
    pub fn has_reached_limit(&self, number: AttemptNumber) -> bool {
        self.solve(number)
            .zip(self.limit(number))
            .is_some_and(|(solve, limit)| time_used(solve) >= limit)
    }

    /// A single as the scorecard has it, after the time limit and WCA 9f2. It is cut to hundredths already (9f1).
    fn official(&self, single: Centis, number: AttemptNumber) -> Centis {
        match single {
            _ if single == Centis::DNF
                || self.limit(number).is_some_and(|limit| single >= limit) =>
            {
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

    /// A round ends early after a missed cutoff, and when its cumulative limit is used up.
    pub fn allowed_attempts(&self) -> usize {
        let format = self.round.format;
        let is_cut_off = self.cutoff_status() == Some(CutoffStatus::Missed);
        let last = if is_cut_off { format.cutoff_attempts() } else { format.attempts() };
        (1..=last).take_while(|&number| self.time_left(number) != Some(Centis(0))).count()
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

    /// `None` until the round is over, and after a missed cutoff. An attempt that no time was left for is a DNS.
    pub fn average(&self) -> Option<Centis> {
        let has_ended =
            self.next_attempt().is_none() && self.cutoff_status() != Some(CutoffStatus::Missed);
        let not_started = self.round.format.attempts() - self.allowed_attempts();
        self.average_with(std::iter::repeat_n(Centis::DNF, not_started)).filter(|_| has_ended)
    }

    fn average_with(&self, more: impl IntoIterator<Item = Centis>) -> Option<Centis> {
        let results = self.made().filter_map(|number| self.result(number));
        let sorted = results.chain(more).sorted_unstable().collect_vec();
        Some(match average_of_sorted(&sorted, self.window()?)? {
            average @ Centis(centis) if average > TEN_MINUTES && average != Centis::DNF => {
                Centis((centis + 50) / 100 * 100)
            }
            average => average,
        })
    }

    /// With one attempt left: the best and the worst possible average, and the slowest result that beats `target`.
    pub fn forecast(&self, target: Option<Centis>) -> Option<Forecast> {
        let number = self.next_attempt()?;
        Forecast::new(|next| self.average_with([self.official(next, number)]), target)
    }

    /// In a best-of round: the slowest result of the next attempt with which the round beats `target`. As in a
    /// [`Forecast`], it is `DNF` if any result does, and `None` if none can.
    pub fn single_needed(&self, target: Centis) -> Option<Centis> {
        let number = self.next_attempt()?;
        let best = self.best_attempt().and_then(|best| self.result(best)).unwrap_or(Centis::DNF);
        Forecast::new(|next| Some(best.min(self.official(next, number))), Some(target))?.target
    }
}

/// A solve's time with its penalties, or the time at which it became a DNF.
fn time_used(solve: &Solve) -> Centis {
    Centis::from_duration(solve.result.final_time().unwrap_or(solve.time()))
}
