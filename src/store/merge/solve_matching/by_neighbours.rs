//! Matches solves by the solves around them, where neither the scramble nor the date identifies them.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::{CandidateQueues, Matcher, SessionState, hash_key};
use crate::store::merge::signature::{Rarity, Signature};
use crate::store::merge::stored::StoredData;
use crate::timing::Id;

/// This many equal results in a row are no coincidence, if they hold `MIN_RUN_BITS`. Move counts need `LONG_RUN`.
const SHORT_RUN: usize = 5;
const LONG_RUN: usize = 16;
const MIN_RUN_BITS: u32 = 28;
/// A list with one changed result is recognised only if its other results hold this many bits of information.
const MIN_CORRECTED_LIST_BITS: u32 = 4;
/// A list with one changed result is recognised only if it is at least this long.
const MIN_CORRECTED_LIST_LEN: usize = 3;

/// The indices of each stored session's solves, in the session's order.
pub type StoredOrder = HashMap<Id, Vec<usize>>;

/// Returns a function that finds the stored solve `step` positions after another in its session.
fn neighbour_lookup<'a>(
    stored: &'a StoredData,
    order: &'a StoredOrder,
) -> impl Fn(usize, isize) -> Option<usize> + 'a {
    let mut positions = vec![0; stored.solves.len()];
    for (position, &index) in order.values().flat_map(|indices| indices.iter().enumerate()) {
        positions[index] = position;
    }
    move |index, step| {
        let indices = order.get(&stored.solves[index].session)?;
        indices.get(positions[index].checked_add_signed(step)?).copied()
    }
}

fn run_key<'a>(run: impl Iterator<Item = &'a Signature>) -> u64 {
    run.fold(0, |key, signature| hash_key((key, signature.content_key())))
}

impl Matcher<'_> {
    pub fn match_by_neighbours(&mut self, order: &StoredOrder) {
        self.match_runs(order, SHORT_RUN);
        self.match_runs(order, LONG_RUN);
        self.match_same_name(order);
        self.match_equal_neighbours(order);
    }

    pub fn stored_order(&self) -> StoredOrder {
        let solves = &self.stored.solves;
        let by_time = (0..solves.len()).sorted_by_key(|&index| solves[index].sort_time);
        by_time.into_group_map_by(|&index| solves[index].session)
    }

    /// Matches runs of `length` consecutive solves with equal results.
    fn match_runs(&mut self, order: &StoredOrder, length: usize) {
        if !self.has_unmatched() {
            return;
        }
        let mut sessions: Vec<&Vec<usize>> = order.values().collect();
        sessions.sort_by_key(|indices| indices.first());
        let is_free = |run: &&[usize]| run.iter().any(|index| !self.is_matched[*index]);
        let runs: Vec<&[usize]> =
            sessions.iter().flat_map(|indices| indices.windows(length)).filter(is_free).collect();
        let keys = runs.iter().map(|run| run_key(run.iter().map(|index| self.signature(*index))));
        let mut queues = CandidateQueues::new(keys.zip(0..runs.len()), runs.len());
        for list in 0..self.sessions.len() {
            for start in 0..self.sessions[list].indices.len().saturating_sub(length - 1) {
                let theirs = &self.sessions[list].signatures[start..start + length];
                if theirs.iter().map(Signature::information_bits).sum::<u32>() < MIN_RUN_BITS {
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

    /// Compares a list that is too short for runs with the stored session of the same name.
    fn match_same_name(&mut self, order: &StoredOrder) {
        for list in 0..self.sessions.len() {
            let Some(ours) = self.sessions[list].same_name.and_then(|id| order.get(&id)) else {
                continue;
            };
            let theirs = &self.sessions[list].signatures;
            let length = ours.len().min(theirs.len());
            let differences = |(our_start, their_start): (usize, usize)| {
                let signatures = ours[our_start..].iter().map(|index| self.signature(*index));
                let pairs = signatures.zip(&theirs[their_start..]);
                let is_equal = |(ours, theirs): &(&Signature, &Signature)| {
                    ours.content_key() == theirs.content_key()
                        && (ours.is_same_moment(theirs) || ours.date.or(theirs.date).is_none())
                };
                pairs.filter(|pair| !is_equal(pair)).count()
            };
            // A long list in which no run was found is mostly DNFs, and is compared only from its start.
            let slack = |all: usize| if length < LONG_RUN { all - length } else { 0 };
            // The shorter list may be anywhere in the longer one. With a corrected time, both must start together.
            let mut starts = iproduct!(0..=slack(ours.len()), 0..=slack(theirs.len()));
            let corrected = || {
                let pairs = ours.iter().map(|index| self.signature(*index)).zip(theirs);
                let equal =
                    pairs.filter(|(ours, theirs)| ours.content_key() == theirs.content_key());
                let bits: u32 = equal.map(|(ours, _)| ours.information_bits()).sum();
                let is_known = length >= MIN_CORRECTED_LIST_LEN && bits >= MIN_CORRECTED_LIST_BITS;
                (is_known && differences((0, 0)) == 1).then_some((0, 0))
            };
            let found = starts.find(|starts| differences(*starts) == 0).or_else(corrected);
            let Some((our_start, their_start)) = found else { continue };
            for (row, &index) in (their_start..their_start + length).zip(&ours[our_start..]) {
                if self.signature(index).content_key()
                    == self.sessions[list].signatures[row].content_key()
                {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// Extends each match to equal neighbours. This finds a series of DNFs, which says nothing by itself.
    fn match_equal_neighbours(&mut self, order: &StoredOrder) {
        if !self.has_unmatched() {
            return;
        }
        let beside = neighbour_lookup(self.stored, order);
        for (list, step) in iproduct!(0..self.sessions.len(), [1, -1]) {
            let length = self.sessions[list].indices.len();
            for count in 1..length {
                let row = if step == 1 { count } else { length - 1 - count };
                let session = &self.sessions[list];
                let theirs = &session.signatures[row];
                let previous = session.indices[row.saturating_add_signed(-step)];
                let is_equal = |index: &usize| {
                    let ours = self.signature(*index);
                    ours.content_key() == theirs.content_key() && ours.may_be_same_moment(theirs)
                };
                let candidate = previous.and_then(|found| beside(found.index(), step));
                if let Some(index) = candidate.filter(is_equal) {
                    self.pair(list, row, index);
                }
            }
        }
    }

    /// Matches a solve whose time differs to the stored solve at the same position among their matched neighbours.
    pub fn match_gaps(
        &mut self,
        order: &StoredOrder,
        has_other_evidence: impl Fn(usize, &SessionState, &Signature) -> bool,
    ) {
        let beside = neighbour_lookup(self.stored, order);
        for list in 0..self.sessions.len() {
            for row in 0..self.sessions[list].indices.len() {
                let session = &self.sessions[list];
                let theirs = &session.signatures[row];
                let neighbour = |step: isize| session.indices.get(row.checked_add_signed(step)?);
                let seen_from = |step: isize| beside((*neighbour(step)?)?.index(), -step);
                let is_unmatched = session.indices[row].is_none();
                let candidate = seen_from(-1).or_else(|| seen_from(1));
                let Some(index) = candidate.filter(|_| is_unmatched) else { continue };
                let ours = self.signature(index);
                let is_long_enough = session.indices.len() >= MIN_CORRECTED_LIST_LEN;
                let is_enclosed = [-1, 1].into_iter().all(|step| match neighbour(step) {
                    Some(_) => seen_from(step) == Some(index),
                    None => beside(index, step).is_none() && is_long_enough,
                });
                let is_identified = theirs.rarity >= Rarity::Rare
                    || ours.has_time_of_day() && ours.is_same_moment(theirs);
                if ours.scramble_hash == theirs.scramble_hash
                    && ours.may_be_same_moment(theirs)
                    && (is_enclosed || is_identified)
                    && has_other_evidence(index, session, theirs)
                {
                    self.pair(list, row, index);
                }
            }
        }
    }
}
