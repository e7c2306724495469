//! Where a proof gets its tables from.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::budget::Budget;
use super::tables::LargeTables;
use super::time_estimate::Fraction;
use super::{Length, Table, TableSize};

/// Supplies a [`Table`]. It is asked only once a proof needs one, because loading or building takes time.
pub trait TableSource {
    /// Loads a stored table now, so that loading does not count towards a search's time limit.
    fn load(&self) {}

    /// The table with which to search one length. `report` is told how far the building of a new one has come.
    fn table(
        &self,
        length: Length,
        budget: &Budget,
        report: &mut dyn FnMut(TableBuild),
    ) -> Option<&Table>;

    /// The larger table that would repay building for these lengths, if there is one.
    fn upgrade(&self, _lengths: RangeInclusive<Length>, _budget: &Budget) -> Option<Upgrade> {
        None
    }

    /// The two-phase search's large tables, unless there is no memory for them.
    fn large_tables(&self) -> Option<&LargeTables> {
        Some(LargeTables::get())
    }
}

/// A table that is being built in memory.
#[derive(Clone, Copy, Debug)]
pub struct TableBuild {
    pub size: TableSize,
    pub done: Fraction,
}

/// A table to build, with the estimated times to build it and then to search with it.
#[derive(Clone, Copy)]
pub struct Upgrade {
    pub size: TableSize,
    pub build_time: Duration,
    pub search_time: Duration,
}

impl TableSource for Table {
    fn table(&self, _: Length, _: &Budget, _: &mut dyn FnMut(TableBuild)) -> Option<&Table> {
        Some(self)
    }
}
