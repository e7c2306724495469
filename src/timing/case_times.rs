//! A training session's results, case by case.

use std::cmp::Reverse;

use super::average::Centis;
use super::session_view::SessionView;
use super::tally::Tally;
use crate::event::CaseIndex;

#[derive(Clone, Copy, Debug)]
pub struct CaseTimes {
    pub case: CaseIndex,
    pub tally: Tally,
    pub best: Centis,
}

impl SessionView<'_> {
    /// The cases that have a result among the listed solves, by their means, slowest first.
    pub fn case_times(&self) -> Vec<CaseTimes> {
        let Some(scramble_type) = self.info.scramble_type.registered() else { return Vec::new() };
        let count = scramble_type.case_table().map_or(0, |table| table.cases.len());
        let mut times: Vec<CaseTimes> = (0..count)
            .map(|case| CaseTimes { case, tally: Tally::default(), best: Centis::DNF })
            .collect();
        for (index, solve) in self.listed() {
            let value = self.stats.value(index);
            if let Some((result, case)) = value.result().zip(scramble_type.case_of(&solve.scramble))
            {
                times[case].tally = times[case].tally.plus(Tally::from_value(value));
                times[case].best = times[case].best.min(result);
            }
        }
        times.retain(|times| times.tally.counted > 0);
        times.sort_by_key(|times| Reverse(times.tally.mean()));
        times
    }
}
