//! The strategy when there is a proof table: search one length after another, and try the two phases before each.

use std::time::Duration;

use super::{GODS_NUMBER, HINT_WORK, PATIENCE, Plan, SMALL_TABLES_WORK, after};
use crate::solver::Options;
use crate::solver::budget::Budget;
use crate::solver::optimal::{Sweep, Swept, Table};
use crate::solver::tables::{Large, SMALL};
use crate::solver::time_estimate::Pace;

/// Before each length, the two-phase search gets that length's expected time divided by this. If it finds a solution of
/// that length, the length need not be searched.
const GAMBLE: u32 = 10;
/// A shorter try than this is skipped.
const LEAST_GAMBLE: Duration = Duration::from_millis(20);
/// A try of at least this long repays building the large tables.
const LARGE_GAMBLE: Duration = Duration::from_millis(500);

impl Plan<'_> {
    /// Finds any solution, so that there is one to show if the proof is stopped.
    pub(super) fn find_first(&mut self, options: &Options) {
        let budget = self.budget();
        let nodes = if options.max_length < GODS_NUMBER { HINT_WORK } else { SMALL_TABLES_WORK };
        if self.best.is_none() && !Large::is_built() {
            self.improve(&*SMALL, budget.within(nodes), budget.within(0));
        }
        if self.best.is_none() && options.max_length >= GODS_NUMBER {
            self.improve(Large::get(), budget, budget.within(0));
        }
    }

    pub(super) fn run_sweeps(&mut self, options: &Options, table: &Table) {
        let deadline = options.improve_for.and_then(after);
        let give_up = after(options.improve_for.unwrap_or(PATIENCE));
        let wants_shorter = options.optimal || options.improve_for.is_some();
        self.estimate = Pace::default();
        while !self.is_settled() && (wants_shorter || self.best.is_none()) {
            let end = if self.best.is_some() { deadline } else { give_up };
            let budget = self.budget().until(end);
            if budget.is_spent() {
                return;
            }
            let try_time = (self.estimate.expected() / GAMBLE).min(PATIENCE);
            let try_budget = || budget.until(after(try_time).into_iter().chain(end).min());
            if try_time >= LARGE_GAMBLE || try_time >= LEAST_GAMBLE && Large::is_built() {
                self.improve(Large::get(), try_budget(), try_budget());
            } else if try_time >= LEAST_GAMBLE {
                self.improve(&*SMALL, try_budget(), try_budget());
            }
            if wants_shorter || self.best.is_none() {
                self.sweep(table, &budget);
            }
        }
    }

    /// Searches for a solution whose length is the lower bound.
    fn sweep(&mut self, table: &Table, budget: &Budget) {
        let length = self.proof.lower_bound;
        let mut iteration = Sweep::new(self.cubie, length, table);
        while !self.is_settled() && self.proof.lower_bound == length && !budget.is_spent() {
            self.estimate.correct(iteration.part_done());
            self.advance(|proof| match iteration.advance(budget) {
                Swept::Found(turns) => Some(turns),
                Swept::NotYet => None,
                Swept::Nothing => {
                    proof.rule_out_length();
                    None
                }
            });
        }
    }

    #[cfg(feature = "test-support")]
    pub fn bare_proof(mut self, table: Option<&Table>) -> Option<crate::cube::Sequence> {
        let budget = self.budget();
        while !self.is_settled() {
            match table {
                Some(table) => self.sweep(table, &budget),
                None => self.prove(GODS_NUMBER, Large::get(), budget),
            }
        }
        self.best
    }
}
