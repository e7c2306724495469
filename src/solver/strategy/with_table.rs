//! The plan where there is a table: sweep one length after another, with a try of the two phases before each.

use std::time::Duration;

use super::{GODS_NUMBER, HINT_WORK, PATIENCE, Plan, SMALL_TABLES_WORK, after};
use crate::solver::Options;
use crate::solver::budget::Budget;
use crate::solver::optimal::{Sweep, Swept, Table};
use crate::solver::tables::{Large, SMALL};
use crate::solver::time_estimate::Pace;

/// Before a length is swept, two phases get this part of its time. A solution that long would spare the sweep.
const GAMBLE: u32 = 10;
const LEAST_GAMBLE: Duration = Duration::from_millis(20);
/// From this much on, it repays building the large tables.
const LARGE_GAMBLE: Duration = Duration::from_millis(500);

impl Plan<'_> {
    /// Something to show, should a proof be stopped.
    pub(super) fn find_first(&mut self, options: &Options) {
        let budget = self.budget();
        let work = if options.max_length < GODS_NUMBER { HINT_WORK } else { SMALL_TABLES_WORK };
        if self.best.is_none() && !Large::is_built() {
            self.improve(&*SMALL, budget.within(work), budget.within(0));
        }
        if self.best.is_none() && options.max_length >= GODS_NUMBER {
            self.improve(Large::get(), budget, budget.within(0));
        }
    }

    pub(super) fn run_sweeps(&mut self, options: &Options, table: &Table) {
        let deadline = options.improve_for.and_then(after);
        let give_up = after(options.improve_for.unwrap_or(PATIENCE));
        let wants_shorter = options.optimal || options.improve_for.is_some();
        self.pace = Pace::default();
        while !self.is_settled() && (wants_shorter || self.best.is_none()) {
            let end = if self.best.is_some() { deadline } else { give_up };
            let budget = self.budget().until(end);
            if budget.is_spent() {
                return;
            }
            let gamble = (self.pace.expected() / GAMBLE).min(PATIENCE);
            let a_while = || budget.until(after(gamble).into_iter().chain(end).min());
            if gamble >= LARGE_GAMBLE || gamble >= LEAST_GAMBLE && Large::is_built() {
                // Building the tables must not count against the time, so they are evaluated first.
                self.improve(Large::get(), a_while(), a_while());
            } else if gamble >= LEAST_GAMBLE {
                self.improve(&*SMALL, a_while(), a_while());
            }
            if wants_shorter || self.best.is_none() {
                self.sweep(table, &budget);
            }
        }
    }

    /// Looks for a solution as long as the lower bound.
    fn sweep(&mut self, table: &Table, budget: &Budget) {
        let length = self.proof.lower_bound;
        let mut sweep = Sweep::new(self.cubie, length, table);
        while !self.is_settled() && self.proof.lower_bound == length && !budget.is_spent() {
            self.pace.correct(sweep.part_done());
            self.advance(|proof| match sweep.advance(budget) {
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
