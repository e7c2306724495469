//! The strategy when there is a proof table: search one length after another, and try the two phases before each.

use std::time::Duration;

use super::{DEFAULT_TIMEOUT, GODS_NUMBER, HINT_NODES, SMALL_TABLE_NODES, Strategy, deadline_in};
use crate::solver::Options;
use crate::solver::budget::Budget;
use crate::solver::optimal::{Iteration, Outcome, Table};
use crate::solver::tables::{LargeTables, SMALL};
use crate::solver::time_estimate::TimeEstimate;

/// Before each length, the two-phase search gets that length's expected time divided by this. If it finds a solution of
/// that length, the length need not be searched.
const TRY_DIVISOR: u32 = 10;
/// A shorter try than this is skipped.
const MIN_TRY: Duration = Duration::from_millis(20);
/// A try of at least this long repays building the large tables.
const LARGE_TRY: Duration = Duration::from_millis(500);

impl Strategy<'_> {
    /// Finds any solution, so that there is one to show if the proof is stopped.
    pub(super) fn find_first(&mut self, options: &Options) {
        let budget = self.budget();
        let nodes = if options.max_length < GODS_NUMBER { HINT_NODES } else { SMALL_TABLE_NODES };
        if self.best.is_none() && !LargeTables::is_built() {
            self.improve(&*SMALL, budget.max_nodes(nodes), budget.max_nodes(0));
        }
        if self.best.is_none() && options.max_length >= GODS_NUMBER {
            self.improve(LargeTables::get(), budget, budget.max_nodes(0));
        }
    }

    pub(super) fn run_with_table(&mut self, options: &Options, table: &Table) {
        let deadline = options.improve_for.and_then(deadline_in);
        let give_up = deadline_in(options.improve_for.unwrap_or(DEFAULT_TIMEOUT));
        let wants_shorter = options.optimal || options.improve_for.is_some();
        self.estimate = TimeEstimate::default();
        while !self.is_done() && (wants_shorter || self.best.is_none()) {
            let end = if self.best.is_some() { deadline } else { give_up };
            let budget = self.budget().until(end);
            if budget.is_spent() {
                return;
            }
            let try_time = (self.estimate.expected() / TRY_DIVISOR).min(DEFAULT_TIMEOUT);
            let try_budget = || budget.until(deadline_in(try_time).into_iter().chain(end).min());
            if try_time >= LARGE_TRY || try_time >= MIN_TRY && LargeTables::is_built() {
                self.improve(LargeTables::get(), try_budget(), try_budget());
            } else if try_time >= MIN_TRY {
                self.improve(&*SMALL, try_budget(), try_budget());
            }
            if wants_shorter || self.best.is_none() {
                self.search_length(table, &budget);
            }
        }
    }

    /// Searches for a solution whose length is the lower bound.
    fn search_length(&mut self, table: &Table, budget: &Budget) {
        let length = self.proof.lower_bound;
        let mut iteration = Iteration::new(self.cubie, length, table);
        while !self.is_done() && self.proof.lower_bound == length && !budget.is_spent() {
            self.estimate.correct(iteration.fraction_done());
            self.advance(|proof| match iteration.advance(budget) {
                Outcome::Found(turns) => Some(turns),
                Outcome::Unfinished => None,
                Outcome::NoSolution => {
                    proof.rule_out_length();
                    None
                }
            });
        }
    }

    #[cfg(feature = "test-support")]
    pub fn bare_proof(mut self, table: Option<&Table>) -> Option<crate::cube::Sequence> {
        let budget = self.budget();
        while !self.is_done() {
            match table {
                Some(table) => self.search_length(table, &budget),
                None => self.prove(GODS_NUMBER, LargeTables::get(), budget),
            }
        }
        self.best
    }
}
