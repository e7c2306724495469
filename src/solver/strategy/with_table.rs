//! The strategy when there is a proof table: search one length after another, and try the two phases before each.

use std::time::{Duration, Instant};

use super::{DEFAULT_TIMEOUT, GODS_NUMBER, HINT_NODES, SMALL_TABLE_NODES, Strategy, deadline_in};
use crate::solver::budget::Budget;
use crate::solver::optimal::{Iteration, Outcome, Table, Wanted};
use crate::solver::tables::{LargeTables, SMALL};
use crate::solver::time_estimate::TimeEstimate;
use crate::solver::turns::FaceTurn;
use crate::solver::{Length, Options, TableSource};

/// Before each length, the two-phase search gets that length's expected time divided by this. If it finds a solution of
/// that length, the length need not be searched.
const TRY_DIVISOR: u32 = 10;
/// A shorter try than this is skipped.
const MIN_TRY: Duration = Duration::from_millis(20);
/// A try of at least this long repays building the large tables.
const LARGE_TRY: Duration = Duration::from_millis(500);
/// Building a table takes this many times as long as the try before it.
const BUILD_DIVISOR: u32 = 5;

/// The source has no table to give.
pub(super) struct NoTable;

impl<'a> Strategy<'a> {
    /// Finds any solution, so that there is one to show if the proof is stopped.
    pub(super) fn find_first(&mut self, options: &Options, source: &dyn TableSource) {
        let budget = self.budget();
        let nodes = if options.max_length < GODS_NUMBER { HINT_NODES } else { SMALL_TABLE_NODES };
        if self.best.is_none() && !LargeTables::is_built() {
            self.improve(&*SMALL, budget.max_nodes(nodes), budget.max_nodes(0));
        }
        if self.best.is_none() && options.max_length >= GODS_NUMBER && !self.is_done() {
            match source.large_tables() {
                Some(tables) => self.improve(tables, budget, budget.max_nodes(0)),
                None => self.improve(&*SMALL, budget, budget.max_nodes(0)),
            }
        }
    }

    pub(super) fn run_with_table(
        &mut self,
        options: &Options,
        source: &'a dyn TableSource,
    ) -> Result<(), NoTable> {
        if !self.is_done() {
            source.load();
        }
        let deadline = options.improve_for.and_then(deadline_in);
        let give_up = deadline_in(options.improve_for.unwrap_or(DEFAULT_TIMEOUT));
        let wants_shorter = options.optimal || options.improve_for.is_some();
        let is_open = |this: &Self| !this.is_done() && (wants_shorter || this.best.is_none());
        self.estimate = TimeEstimate::default();
        while is_open(self) {
            let end = if self.best.is_some() { deadline } else { give_up };
            let budget = self.budget().until(end);
            if budget.is_spent() {
                break;
            }
            let length = self.proof.lower_bound;
            let try_time = match source.upgrade(length..=length, &budget) {
                Some(upgrade) => {
                    self.estimate = TimeEstimate::new(upgrade.build_time + upgrade.search_time);
                    upgrade.build_time / BUILD_DIVISOR
                }
                None => (self.estimate.expected() / TRY_DIVISOR).min(DEFAULT_TIMEOUT),
            };
            self.try_two_phases(try_time, end, source);
            if is_open(self) {
                match self.fetch_table(source, &budget) {
                    Some(table) => self.search_length(table, &budget),
                    None if budget.is_spent() => break,
                    None => return Err(NoTable),
                }
            }
        }
        Ok(())
    }

    fn try_two_phases(&mut self, time: Duration, end: Option<Instant>, source: &dyn TableSource) {
        if time < MIN_TRY {
            return;
        }
        let wants_large = time >= LARGE_TRY || LargeTables::is_built();
        let large = wants_large.then(|| source.large_tables()).flatten();
        let budget = self.budget().until(deadline_in(time).into_iter().chain(end).min());
        match large {
            Some(tables) => self.improve(tables, budget, budget),
            None => self.improve(&*SMALL, budget, budget),
        }
    }

    /// The table for the length of the lower bound. Progress is reported while one is built.
    fn fetch_table(&mut self, source: &'a dyn TableSource, budget: &Budget) -> Option<&'a Table> {
        let length = self.proof.lower_bound;
        let mut reported = None;
        source.table(length, budget, &mut |build| {
            let percent = (100.0 * build.done) as u8;
            if reported.replace(percent) != Some(percent) {
                self.report_progress(Some(build));
            }
        })
    }

    /// Every solution of a cube whose shortest has this length. `None` if it is cancelled, or gets no table.
    pub fn list(mut self, length: Length) -> Option<Vec<Vec<FaceTurn>>> {
        let budget = self.budget();
        self.proof.lower_bound = length;
        let table = self.fetch_table(self.extras.table?, &budget)?;
        let mut iteration = Iteration::new(self.cubie, length, Wanted::All, table);
        while !budget.is_spent() {
            let started = Instant::now();
            if let Outcome::Finished(solutions) = iteration.advance(&budget) {
                return Some(solutions);
            }
            self.estimate.spend(started.elapsed());
            self.estimate.correct(iteration.fraction_done());
            self.report_progress(None);
        }
        None
    }

    /// Searches for a solution whose length is the lower bound.
    fn search_length(&mut self, table: &Table, budget: &Budget) {
        let length = self.proof.lower_bound;
        let mut iteration = Iteration::new(self.cubie, length, Wanted::First, table);
        while !self.is_done() && self.proof.lower_bound == length && !budget.is_spent() {
            self.estimate.correct(iteration.fraction_done());
            self.advance(|proof| match iteration.advance(budget) {
                Outcome::Finished(solutions) if solutions.is_empty() => {
                    proof.rule_out_length();
                    None
                }
                Outcome::Finished(mut solutions) => solutions.pop(),
                Outcome::Unfinished => None,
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
