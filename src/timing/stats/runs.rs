//! How many results are under a target, and how many of them came in a row.

use crate::timing::tally::Count;

/// A summary of consecutive results. Those of two neighbouring stretches can be joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    /// All the results, DNFs included.
    pub total: Count,
    pub under: Count,
    pub longest: Count,
    /// The run that ends with the last result.
    pub current: Count,
    /// The run that starts with the first result.
    opening: Count,
}

impl Runs {
    pub(super) fn of_one(is_under: bool) -> Runs {
        let count = Count::from(is_under);
        Runs { total: 1, under: count, longest: count, current: count, opening: count }
    }

    pub(super) fn followed_by(self, later: Runs) -> Runs {
        let is_unbroken = |runs: Runs| runs.under == runs.total;
        Runs {
            total: self.total + later.total,
            under: self.under + later.under,
            longest: self.longest.max(later.longest).max(self.current + later.opening),
            current: later.current + if is_unbroken(later) { self.current } else { 0 },
            opening: self.opening + if is_unbroken(self) { later.opening } else { 0 },
        }
    }
}
