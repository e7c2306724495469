//! The rules for solves that neither a scramble nor a date tells apart, and that are known by those around them.

use std::collections::HashMap;

use itertools::iproduct;

use super::{List, Matcher, Queues, key_of};
use crate::store::merge::signature::{Rarity, Signature};
use crate::store::merge::stored::Stored;
use crate::timing::Id;

/// So many equal results in a row are no coincidence, if they hold `ENOUGH_BITS`. Move counts need the longer run.
const RUN: usize = 5;
const LONG_RUN: usize = 16;
const ENOUGH_BITS: u32 = 28;
/// What the other results of a list must hold, for it to be known again with one of them changed.
const BITS_OF_CORRECTED_LIST: u32 = 4;
/// A list of this many times is known again with one of them changed.
const SHORTEST_CORRECTED_LIST: usize = 3;

/// The indices of each stored session's solves, in the session's order.
pub type Rows = HashMap<Id, Vec<usize>>;

/// Gives the stored solve that is so many places after another in its session.
fn neighbours<'a>(
    stored: &'a Stored,
    rows: &'a Rows,
) -> impl Fn(usize, isize) -> Option<usize> + 'a {
    let mut positions = vec![0; stored.solves.len()];
    for (position, &index) in rows.values().flat_map(|indices| indices.iter().enumerate()) {
        positions[index] = position;
    }
    move |index, step| {
        let indices = rows.get(&stored.solves[index].session)?;
        indices.get(positions[index].checked_add_signed(step)?).copied()
    }
}

fn run_key<'a>(run: impl Iterator<Item = &'a Signature>) -> u64 {
    run.fold(0, |key, signature| key_of((key, signature.content())))
}

impl Matcher<'_> {
    pub fn match_by_neighbours(&mut self, rows: &Rows) {
        self.match_runs(rows, RUN);
        self.match_runs(rows, LONG_RUN);
        self.match_namesakes(rows);
        self.match_equal_neighbours(rows);
    }

    pub fn rows_by_session(&self) -> Rows {
        let mut rows = Rows::new();
        for (index, known) in self.stored.solves.iter().enumerate() {
            rows.entry(known.session).or_default().push(index);
        }
        for indices in rows.values_mut() {
            indices.sort_by_key(|index| self.stored.solves[*index].place);
        }
        rows
    }

    /// Without a telling scramble, it takes a solve's neighbours to know it.
    fn match_runs(&mut self, rows: &Rows, length: usize) {
        if !self.has_work() {
            return;
        }
        let mut sessions: Vec<&Vec<usize>> = rows.values().collect();
        sessions.sort_by_key(|indices| indices.first());
        let is_free = |run: &&[usize]| run.iter().any(|index| !self.is_taken[*index]);
        let runs: Vec<&[usize]> =
            sessions.iter().flat_map(|indices| indices.windows(length)).filter(is_free).collect();
        let keys = runs.iter().map(|run| run_key(run.iter().map(|index| self.signature(*index))));
        let mut queues = Queues::new(keys.zip(0..runs.len()), runs.len());
        for list in 0..self.lists.len() {
            for start in 0..self.lists[list].places.len().saturating_sub(length - 1) {
                let theirs = &self.lists[list].signatures[start..start + length];
                if theirs.iter().map(Signature::information).sum::<u32>() < ENOUGH_BITS {
                    continue;
                }
                let agrees = |run: usize| {
                    let mut pairs = runs[run].iter().zip(theirs);
                    pairs.all(|(index, theirs)| self.signature(*index).may_be_same_moment(theirs))
                };
                let Some(run) = queues.take(run_key(theirs.iter()), agrees) else { continue };
                for (row, &index) in (start..).zip(runs[run]) {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// A list that is too short for runs is compared with the stored session of its name.
    fn match_namesakes(&mut self, rows: &Rows) {
        for list in 0..self.lists.len() {
            let Some(ours) = self.lists[list].namesake.and_then(|id| rows.get(&id)) else {
                continue;
            };
            let theirs = &self.lists[list].signatures;
            let length = ours.len().min(theirs.len());
            let differences = |(own, other): (usize, usize)| {
                let pairs =
                    ours[own..].iter().map(|index| self.signature(*index)).zip(&theirs[other..]);
                let is_equal = |(ours, theirs): &(&Signature, &Signature)| {
                    ours.content() == theirs.content()
                        && (ours.is_same_moment(theirs) || ours.date.or(theirs.date).is_none())
                };
                pairs.filter(|pair| !is_equal(pair)).count()
            };
            if length == 0 {
                continue;
            }
            // A long list that runs did not find is mostly DNFs, and is known only as a whole.
            let slack = |all: usize| if length < LONG_RUN { all - length } else { 0 };
            // The shorter list may stand anywhere in the longer. With a corrected time it must be as long, or at the start.
            let mut starts = iproduct!(0..=slack(ours.len()), 0..=slack(theirs.len()));
            let corrected = || {
                let pairs = ours.iter().map(|index| self.signature(*index)).zip(theirs);
                let equal = pairs.filter(|(ours, theirs)| ours.content() == theirs.content());
                let bits: u32 = equal.map(|(ours, _)| ours.information()).sum();
                let is_known = length >= SHORTEST_CORRECTED_LIST && bits >= BITS_OF_CORRECTED_LIST;
                (is_known && differences((0, 0)) == 1).then_some((0, 0))
            };
            let found = starts.find(|starts| differences(*starts) == 0).or_else(corrected);
            let Some((own, other)) = found else { continue };
            for (row, &index) in (other..other + length).zip(&ours[own..]) {
                if self.signature(index).content() == self.lists[list].signatures[row].content() {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// A row of DNFs says nothing by itself, but is known by the solves on either side of it.
    fn match_equal_neighbours(&mut self, rows: &Rows) {
        if !self.has_work() {
            return;
        }
        let beside = neighbours(self.stored, rows);
        for (list, step) in iproduct!(0..self.lists.len(), [1, -1]) {
            let length = self.lists[list].places.len();
            for count in 1..length {
                let row = if step == 1 { count } else { length - 1 - count };
                let own = &self.lists[list];
                let theirs = &own.signatures[row];
                let known = own.places[row.saturating_add_signed(-step)];
                let is_equal = |index: &usize| {
                    let ours = self.signature(*index);
                    ours.content() == theirs.content() && ours.may_be_same_moment(theirs)
                };
                if let Some(index) = known.and_then(|it| beside(it.index(), step)).filter(is_equal)
                {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// A solve is the stored one that stands at the same place among their matched neighbours.
    pub fn match_gaps(
        &mut self,
        rows: &Rows,
        may_differ: impl Fn(usize, &List, &Signature) -> bool,
    ) {
        let beside = neighbours(self.stored, rows);
        for list in 0..self.lists.len() {
            for row in 0..self.lists[list].places.len() {
                let own = &self.lists[list];
                let theirs = &own.signatures[row];
                let neighbour = |step: isize| own.places.get(row.checked_add_signed(step)?);
                let seen_from = |step: isize| beside((*neighbour(step)?)?.index(), -step);
                let candidate = seen_from(-1).or_else(|| seen_from(1));
                let Some(index) = candidate.filter(|_| own.places[row].is_none()) else { continue };
                let ours = self.signature(index);
                let is_enclosed = [-1, 1].into_iter().all(|step| match neighbour(step) {
                    Some(_) => seen_from(step) == Some(index),
                    None => {
                        beside(index, step).is_none() && own.places.len() >= SHORTEST_CORRECTED_LIST
                    }
                });
                let is_told = theirs.rarity >= Rarity::Rare
                    || ours.has_time_of_day() && ours.is_same_moment(theirs);
                if ours.scramble == theirs.scramble
                    && ours.may_be_same_moment(theirs)
                    && (is_enclosed || is_told)
                    && may_differ(index, own, theirs)
                {
                    self.pair(list, row, index);
                }
            }
        }
    }
}
