//! The tables of one command's proofs: the stored table if there is one, and otherwise tables that are built in memory as
//! the work grows. Dropping them gives all their memory back.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use strum::VariantArray;

use super::{CacheError, TableCache};
use crate::platform::free_memory;
use crate::solver::budget::Budget;
use crate::solver::table_source::{TableBuild, TableSource, Upgrade};
use crate::solver::tables::LargeTables;
use crate::solver::time_estimate::{Work, search_work};
use crate::solver::{ByteCount, Cancel, Length, Table, TableError, TableSize};

/// The larger sizes take minutes to build, which is left to `twistack tables build`.
const LARGEST_IN_MEMORY: TableSize = TableSize::Gb2;
const LARGE_TABLES_BYTES: ByteCount = 170_000_000;
/// The memory that is left alone. A table takes at most half of the rest, so that other programs can go on too.
const RESERVE: ByteCount = 50_000_000;

/// What to do when no stored table can be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    BuildInMemory,
    GoWithout,
}

pub struct ProofTables {
    cache: Option<TableCache>,
    fallback: Fallback,
    threads: NonZeroUsize,
    cancel: Cancel,
    /// Loaded when a search first asks for a table.
    stored: OnceLock<Result<Table, Arc<CacheError>>>,
    /// One for each size. It holds `None` if the system refused the memory.
    built: [OnceLock<Option<Table>>; TableSize::VARIANTS.len()],
    /// The work since the last build. The lock is held while a table is built.
    searched: Mutex<Work>,
    large: OnceLock<LargeTables>,
    is_error_taken: AtomicBool,
}

impl ProofTables {
    pub fn new(
        cache: Option<TableCache>,
        fallback: Fallback,
        threads: NonZeroUsize,
        cancel: Cancel,
    ) -> ProofTables {
        let cache = cache.filter(TableCache::has_file);
        let (stored, built, searched, large, is_error_taken) = Default::default();
        ProofTables {
            cache,
            fallback,
            threads,
            cancel,
            stored,
            built,
            searched,
            large,
            is_error_taken,
        }
    }

    /// `None` if there is no table to offer, stored or built.
    pub fn source(&self) -> Option<&dyn TableSource> {
        (self.cache.is_some() || self.fallback == Fallback::BuildInMemory).then_some(self)
    }

    /// Why the stored table could not be loaded. Only the first call after that failure gets it.
    pub fn take_error(&self) -> Option<(&Arc<CacheError>, &TableCache)> {
        let error = self.stored.get()?.as_ref().err().filter(|_| !self.cancel.is_cancelled())?;
        (!self.is_error_taken.swap(true, Ordering::Relaxed))
            .then_some((error, self.cache.as_ref()?))
    }

    fn stored(&self) -> Option<&Table> {
        let cache = self.cache.as_ref()?;
        self.stored
            .get_or_init(|| cache.load(self.threads, &self.cancel).map_err(Arc::new))
            .as_ref()
            .ok()
    }

    fn largest_built(&self) -> Option<&Table> {
        self.built.iter().rev().find_map(|slot| slot.get()?.as_ref())
    }

    /// The size with which this work is soonest done, unless that is the one in use.
    fn plan(&self, work: Work, budget: &Budget) -> Option<Upgrade> {
        if self.fallback == Fallback::GoWithout || self.stored().is_some() {
            return None;
        }
        let in_use = self.largest_built().map(Table::size);
        let sizes = TableSize::VARIANTS.iter().copied().filter(|&size| {
            Some(size) > in_use
                && size <= LARGEST_IN_MEMORY
                && self.built[size as usize].get().is_none()
        });
        let upgrades = sizes.map(|size| Upgrade {
            size,
            build_time: size.time_to_build(self.threads),
            search_time: size.time_to_search(work, self.threads),
        });
        let total = |upgrade: &Upgrade| upgrade.build_time + upgrade.search_time;
        let as_it_is = in_use.map(|size| size.time_to_search(work, self.threads));
        upgrades
            .filter(|upgrade| as_it_is.is_none_or(|time| total(upgrade) < time))
            .filter(|upgrade| budget.has_time_for(upgrade.build_time) && fits(upgrade.size.bytes()))
            .min_by_key(total)
    }
}

fn fits(bytes: ByteCount) -> bool {
    free_memory().is_none_or(|free| 2 * bytes + RESERVE <= free)
}

impl TableSource for ProofTables {
    fn load(&self) {
        self.stored();
    }

    /// The work that is done counts as work ahead, so that a batch of many cubes gets a larger table than one cube would.
    fn table(
        &self,
        length: Length,
        budget: &Budget,
        report: &mut dyn FnMut(TableBuild),
    ) -> Option<&Table> {
        let mut searched = self.searched.lock().unwrap_or_else(PoisonError::into_inner);
        *searched += search_work(length);
        while let Some(Upgrade { size, .. }) = self.plan(*searched, budget) {
            let mut report = |done| report(TableBuild { size, done });
            let table = match Table::build_within(size, self.threads, budget, &mut report) {
                Err(TableError::Cancelled) => break,
                built => built.ok(),
            };
            self.built[size as usize].get_or_init(|| table);
            *searched = search_work(length);
        }
        self.stored().or_else(|| self.largest_built())
    }

    fn upgrade(&self, lengths: RangeInclusive<Length>, budget: &Budget) -> Option<Upgrade> {
        self.plan(lengths.map(search_work).sum(), budget)
    }

    fn large_tables(&self) -> Option<&LargeTables> {
        if LargeTables::is_built() {
            return Some(LargeTables::get());
        }
        self.large
            .get()
            .or_else(|| fits(LARGE_TABLES_BYTES).then(|| self.large.get_or_init(LargeTables::new)))
    }
}
